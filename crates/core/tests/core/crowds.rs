//! Crowds: what must never happen, and what must in the end.

use std::collections::HashSet;

use trilha_core::live::{Pursuit, Subject, UnitState};
use trilha_core::map::{Generator, Region};
use trilha_core::tactics::{self, Strategy as Teamwork, Tactics};
use trilha_core::{Cell, Graph, Grid, Movement};

use crate::common::map;
use crate::game::Game;

#[test]
fn speeds_add_up_over_the_ticks() {
    let mut game =
        Game::new(Grid::new(40, 4).unwrap(), Movement::default(), &[(0, 0), (0, 1), (0, 2), (0, 3)]);
    game.units
        .iter()
        .zip([0.25, 1.0, 1.5, 3.0])
        .for_each(|(&unit, speed)| game.crowd.set_speed(unit, speed).unwrap());
    game.send(&[(39, 0), (39, 1), (39, 2), (39, 3)]);
    game.play(12);
    assert_eq!(game.cells(), [(3, 0), (12, 1), (18, 2), (36, 3)]);
}

#[test]
fn an_idle_unit_steps_aside_and_returns() {
    let mut game = Game::new(map("0000000/1111011"), Movement::default(), &[(0, 0), (2, 0)]);
    game.send(&[(6, 0)]);
    game.play(12);
    assert_eq!(
        (game.cells(), game.states()),
        (vec![(6, 0), (2, 0)], vec![UnitState::Arrived, UnitState::Idle])
    );
}

#[test]
fn three_reverse_their_order_in_a_dead_end() {
    let mut game = Game::new(map("000000/001111/001111"), Movement::default(), &[(5, 0), (4, 0), (3, 0)]);
    game.send(&[(3, 0), (4, 0), (5, 0)]);
    game.play(80);
    assert_eq!(game.cells(), [(3, 0), (4, 0), (5, 0)]);
}

#[test]
fn a_unit_goes_round_one_that_cannot_be_pushed() {
    let mut game = Game::new(Grid::new(5, 3).unwrap(), Movement::default(), &[(0, 1), (2, 1)]);
    game.crowd.set_speed(game.units[1], 0.0).unwrap();
    game.send(&[(4, 1)]);
    game.play(25);
    assert_eq!(game.cells(), [(4, 1), (2, 1)]);
}

#[test]
fn a_jam_is_reported_keeps_still_and_ends_when_a_door_opens() {
    let mut game = Game::new(map("00000/11111"), Movement::default(), &[(0, 0), (4, 0)]);
    game.send(&[(4, 0), (0, 0)]);
    game.play(100);
    assert!(
        game.states().contains(&UnitState::Jammed) && !game.states().contains(&UnitState::Moving),
        "{:?}",
        game.states()
    );
    let still = game.cells();
    for _ in 0..50 {
        game.play(1);
        assert_eq!(game.cells(), still);
    }
    game.world.set_wall(Cell::new(2, 1), false).unwrap();
    game.play(60);
    assert_eq!(game.cells(), [(4, 0), (0, 0)]);
}

#[test]
fn a_unit_steps_out_of_a_door_and_waits_while_it_is_cut_off() {
    let mut game = Game::new(map("00000"), Movement::default(), &[(2, 0)]);
    game.world.set_wall(Cell::new(2, 0), true).unwrap();
    game.send(&[(0, 0)]);
    game.play(2);
    game.send(&[(4, 0)]);
    game.play(3);
    assert_eq!((game.cells(), game.states()), (vec![(1, 0)], vec![UnitState::CutOff]));
    game.world.set_wall(Cell::new(2, 0), false).unwrap();
    game.play(4);
    assert_eq!(game.states(), [UnitState::Arrived]);
}

#[test]
fn many_sent_to_one_cell_fill_the_cells_nearest_to_it() {
    for (movement, reach) in [(Movement::default(), 5), (Movement::default().moves(8), 4)] {
        let mut game = Game::new(
            Grid::new(40, 20).unwrap(),
            movement,
            &Vec::from_iter((0..61).map(|unit| (unit % 4, unit / 4))),
        );
        game.send(&[(30, 10); 61]);
        game.play(90);
        let moves = |(x, y): (i32, i32)| {
            if movement.moves == 4 {
                (x - 30).abs() + (y - 10).abs()
            } else {
                (x - 30).abs().max((y - 10).abs())
            }
        };
        assert!(game.cells().into_iter().all(|cell| moves(cell) <= reach), "{:?}", game.cells());
        assert_eq!(game.states(), [UnitState::Arrived; 61]);
    }
}

#[test]
fn those_in_danger_flee_their_own_ways_and_the_safe_stay_put() {
    let mut game =
        Game::new(Grid::new(41, 41).unwrap(), Movement::default(), &[(18, 20), (22, 20), (20, 23), (2, 38)]);
    game.units
        .iter()
        .for_each(|&unit| game.crowd.flee(unit, &[Subject::Cell(Cell::new(20, 20))], 8.0).unwrap());
    game.play(20);
    assert_eq!(game.cells(), [(12, 20), (28, 20), (20, 28), (2, 38)]);

    let mut cornered = Game::new(map("000000"), Movement::default(), &[(2, 0)]);
    cornered.crowd.flee(cornered.units[0], &[Subject::Cell(Cell::new(0, 0))], 9.0).unwrap();
    cornered.play(9);
    assert_eq!((cornered.cells(), cornered.states()), (vec![(5, 0)], vec![UnitState::CutOff]));
}

#[test]
fn every_strategy_closes_on_a_target_that_has_moved_and_only_surround_from_all_sides() {
    for &strategy in Teamwork::ALL {
        let mut game = Game::new(
            Grid::new(60, 30).unwrap(),
            Movement::default(),
            &[(20, 5), (0, 13), (0, 14), (0, 15), (0, 16)],
        );
        game.send(&[(45, 15)]);
        game.crowd
            .chase(&game.units[1..], Subject::Unit(game.units[0]), Pursuit::default().strategy(strategy))
            .unwrap();
        game.play(90);
        let cells = game.cells();
        let apart = Vec::from_iter(cells[1..].iter().map(|cell| (cell.0 - 45).abs() + (cell.1 - 15).abs()));
        assert_eq!(
            (cells[0], game.states()),
            ((45, 15), vec![UnitState::Arrived; 5]),
            "{strategy} {cells:?}"
        );
        assert!(
            apart.contains(&1)
                && apart.iter().all(|&moves| moves <= if strategy == Teamwork::Surround { 1 } else { 4 }),
            "{strategy} {cells:?}"
        );
    }
}

#[test]
fn a_hundred_units_cross_a_cluttered_map() {
    for seed in 0..10 {
        let (grid, corner, _) = Generator::default().seed(seed).draw(32, 32).unwrap();
        let graph = Graph::new(grid.clone(), Movement::default());
        let mut open = Vec::from_iter(Region::around(&graph, corner).cells(&graph).map(<(i32, i32)>::from));
        let mut scattered = |by: i32| {
            open.sort_by_key(|&(x, y)| (x * 131 + y * 977 + 7) * (x + by * y + by) % 1009);
            open[..100].to_vec()
        };
        let (mut game, goals) = (Game::new(grid, Movement::default(), &scattered(3)), scattered(17));
        game.send(&goals);
        game.play(400);
        assert_eq!(game.cells(), goals, "seed {seed}");
    }
}

#[test]
fn the_pursuers_of_a_chase_never_share_a_cell() {
    let (grid, centre) = Generator::default().draw_arena(24).unwrap();
    let graph = Graph::new(grid, Movement::default());
    let mut tactics =
        Tactics::default().agents(Region::around(&graph, centre).cells(&graph).take(5).collect());
    tactics.chase.strategy = Teamwork::Direct;
    let game = tactics::chase(&graph, centre, &tactics).unwrap();
    for tick in 0..=game.ticks as usize {
        assert_eq!(HashSet::<_>::from_iter(game.paths.iter().map(|path| path[tick])).len(), 5);
    }
}
