//! What a game asks of its units, each with the result that can be worked out by hand.

use trilha_core::live::{Flight, Kind, Pursuit, Reach, Request, Subject, Target, UnitOptions, UnitState};
use trilha_core::map::Generator;
use trilha_core::tactics::{self, Influence, Strategy, Tactics};
use trilha_core::{Cell, Graph, Grid, Movement, Query, Rect, World};

use crate::common::map;
use crate::game::Game;

fn open(width: usize, height: usize) -> Grid {
    Grid::new(width, height).unwrap()
}

fn four(grid: Grid, cells: &[(i32, i32)]) -> Game {
    Game::new(grid, Movement::default(), cells)
}

fn eight(grid: Grid, cells: &[(i32, i32)]) -> Game {
    Game::new(grid, Movement::default().moves(8), cells)
}

fn at_speed(speed: f64) -> UnitOptions {
    UnitOptions::default().speed(speed)
}

#[test]
fn a_move_takes_its_cost_over_the_speed() {
    for side in [21, 80] {
        let mud = open(side, side).with_costs(vec![5.0; side * side]).unwrap();
        let trips = [(open(side, side), (20, 0)), (open(side, side), (20, 20)), (mud, (20, 0))];
        let ticks = trips.map(|(grid, goal)| {
            let mut game = eight(grid, &[(0, 0)]);
            game.send(&[goal]);
            game.time(game.units[0])
        });
        assert_eq!(ticks, [20, 29, 100]);
    }
}

#[test]
fn a_unit_tells_its_position_its_heading_and_the_cells_ahead() {
    let mut game = four(map("01/01/00"), &[]);
    let unit = game.add((0, 0), at_speed(0.75));
    game.send(&[(1, 2)]);
    game.play(3);
    let close = |[x, y]: [f64; 2], to: [f64; 2]| (x - to[0]).hypot(y - to[1]) < 1e-9;
    assert!(close(game.crowd.position(unit).unwrap(), [0.25, 2.0]));
    assert!(close(game.crowd.position_at(unit, 0.5).unwrap(), [0.0, 1.875]), "it cuts no corner");
    assert_eq!((game.cells(), game.crowd.heading(unit).unwrap()), (vec![(0, 2)], 0.0));
    assert_eq!(game.crowd.ahead(unit, 8).unwrap(), [Cell::new(1, 2)]);
}

#[test]
fn a_move_is_retimed_for_a_new_speed_and_turned_back_by_a_new_wall() {
    let mut game = four(open(3, 1), &[]);
    let unit = game.add((0, 0), at_speed(0.001));
    game.send(&[(2, 0)]);
    game.play(1);
    game.crowd.set_speed(unit, 0.25).unwrap();
    game.play(1);
    game.world.set_wall(Cell::new(1, 0), true).unwrap();
    for _ in 0..4 {
        game.play(1);
        assert_eq!(game.cells(), [(0, 0)]);
    }
    assert_eq!(game.crowd.position(unit).unwrap(), [0.0, 0.0]);
}

#[test]
fn a_fast_unit_overtakes() {
    for mut game in
        [four(open(20, 3), &[(0, 1)]), eight(open(20, 3), &[(0, 1)]), four(open(20, 300), &[(0, 1)])]
    {
        game.add((2, 1), at_speed(0.25));
        game.send(&[(19, 1), (18, 1)]);
        assert!(game.time(game.units[0]) <= 22);
    }
}

#[test]
fn units_that_cannot_be_pushed_are_planned_round() {
    let doors = "00000100000/00000000000/".to_owned() + &"00000100000/".repeat(6) + "00000000000";
    for (options, holds) in [(at_speed(0.0), false), (at_speed(1.0), true), (at_speed(1.0).team(1), false)] {
        let mut game = four(map(&doors), &[(0, 1)]);
        let parked = game.add((5, 1), options);
        holds.then(|| game.crowd.hold(parked).unwrap());
        game.send(&[(10, 1)]);
        assert_eq!((game.time(game.units[0]), game.cells()[1]), (24, (5, 1)));

        let mut game = four(map(&doors), &Vec::from_iter((0..20).map(|unit| (unit % 4, unit / 4))));
        game.send(&[(9, 2); 20]);
        let parked = game.add((5, 1), options);
        holds.then(|| game.crowd.hold(parked).unwrap());
        game.play(90);
        assert_eq!(game.states()[..20], [UnitState::Arrived; 20]);
    }
}

#[test]
fn a_patrol_never_pushes_another_team_and_goes_on_once_the_way_is_free() {
    let mut game = four(open(12, 1), &[(0, 0)]);
    let player = game.add((4, 0), UnitOptions::default().team(1));
    game.crowd.patrol(game.units[0], &[Cell::new(11, 0), Cell::new(0, 0)]).unwrap();
    game.play(30);
    assert_eq!(game.cells()[1], (4, 0));
    game.crowd.remove(player).unwrap();
    game.units.pop();
    let track = Vec::from_iter((0..70).map(|_| (game.tick(), game.cells()[0].0).1));
    let ends = Vec::from_iter((0..70).filter(|&tick| track[tick] == 11));
    assert!(ends.len() >= 2 && ends.windows(2).all(|pair| pair[1] - pair[0] == 22), "{track:?}");
}

#[test]
fn one_that_only_units_bar_is_jammed_and_one_that_walls_bar_is_cut_off() {
    let mut game = four(map("0000010"), &[(0, 0)]);
    game.add((3, 0), at_speed(0.0));
    for (goal, state) in [((4, 0), UnitState::Jammed), ((6, 0), UnitState::CutOff)] {
        game.send(&[goal]);
        let events = game.tick();
        assert_eq!([events.jammed, events.cut_off].concat(), [game.units[0]]);
        game.play(5);
        assert_eq!((game.cells()[0], game.states()[0]), ((2, 0), state));
    }
}

#[test]
fn a_unit_goes_as_near_as_it_can() {
    let mut game = four(map("00000000/00000100/00000000"), &[(0, 1)]);
    game.send(&[(5, 1)]);
    assert_eq!((game.time(game.units[0]), game.cells()), (4, vec![(4, 1)]));
    game.world.set_wall(Cell::new(5, 1), false).unwrap();
    game.play(2);
    assert_eq!((game.cells(), game.states()), (vec![(5, 1)], vec![UnitState::Arrived]));

    let mut game = four(map("0001000/0001000/0001000/0001000/0000000"), &[(0, 0)]);
    let direct = Pursuit::default().strategy(Strategy::Direct);
    game.crowd.chase(&game.units, Subject::Cell(Cell::new(3, 0)), direct).unwrap();
    assert_eq!((game.time(game.units[0]), game.cells()), (2, vec![(2, 0)]));

    let mut game = four(open(90, 90), &[(2, 70)]);
    (0..90).for_each(|y| game.world.set_wall(Cell::new(10, y), true).unwrap());
    game.send(&[(80, 40)]);
    game.play(50);
    assert_eq!((game.cells(), game.states()), (vec![(9, 40)], vec![UnitState::CutOff]));
}

#[test]
fn a_unit_walks_out_from_under_a_building() {
    let mut game = four(open(11, 11), &[(5, 4), (5, 5), (4, 5)]);
    game.crowd.hold(game.units[1]).unwrap();
    game.crowd.go_to(game.units[2], Cell::new(4, 5)).unwrap();
    game.play(2);
    Rect { x: 3, y: 3, width: 5, height: 5 }
        .cells()
        .for_each(|cell| game.world.set_wall(cell, true).unwrap());
    game.play(12);
    assert!(
        game.cells().into_iter().all(|cell| !game.world.is_wall(cell.into()).unwrap()),
        "{:?}",
        game.cells()
    );
    assert_eq!(game.states(), [UnitState::Idle, UnitState::Idle, UnitState::Arrived]);
}

#[test]
fn a_flight_leaves_by_the_way_that_the_threat_does_not_bar() {
    let mut game = four(map("000000000/011111110/000000000"), &[(7, 0)]);
    let player = game.add((5, 0), at_speed(0.0));
    game.crowd.flee(game.units[0], &[Subject::Unit(player)], 5.0).unwrap();
    game.play(30);
    assert_eq!((game.cells()[0], game.states()[0]), ((0, 2), UnitState::Arrived));
}

#[test]
fn a_threat_that_acts_by_sight_is_not_feared_behind_a_wall() {
    let mut game = four(map("0100000/0100000/0100000"), &[(2, 0), (2, 2)]);
    for (&unit, influence) in game.units.iter().zip([Influence::Sight, Influence::Anywhere]) {
        game.crowd
            .evade(unit, &[Subject::Cell(Cell::new(0, 1))], Flight::default().influence(influence))
            .unwrap();
    }
    game.play(9);
    assert_eq!(game.cells(), [(2, 0), (5, 2)]);
}

#[test]
fn pursuers_fill_the_cells_beside_their_target_first_and_settle() {
    for (count, &strategy) in
        [9, 40].into_iter().flat_map(|count| Strategy::ALL.iter().map(move |it| (count, it)))
    {
        let mut game = eight(open(40, 30), &Vec::from_iter((0..count).map(|unit| (unit % 4, 8 + unit / 4))));
        let (pursuers, target) = (game.units.clone(), game.add((25, 15), at_speed(1.0)));
        game.crowd.chase(&pursuers, Subject::Unit(target), Pursuit::default().strategy(strategy)).unwrap();
        game.play(120);
        let cells = game.cells();
        let beside = cells.iter().filter(|cell| (cell.0 - 25).abs().max((cell.1 - 15).abs()) == 1).count();
        assert_eq!((beside, cells[count as usize]), (8, (25, 15)), "{count} {strategy}");
        assert!(
            game.states()[..count as usize].iter().all(|&it| it == UnitState::Arrived),
            "{count} {strategy}"
        );
    }
    let mut game = four(map("0000000/0111110/0111110/0000000"), &[(0, 3), (1, 3), (2, 3), (3, 3), (3, 0)]);
    game.crowd.chase(&game.units[..4], Subject::Unit(game.units[4]), Pursuit::default()).unwrap();
    game.play(40);
    let still = game.cells();
    game.play(7);
    assert_eq!((game.cells(), &game.states()[..4]), (still, &[UnitState::Arrived; 4][..]));
}

#[test]
fn a_pursuer_goes_by_route_and_steps_round_a_parked_unit() {
    let mut game = four(map("1101100/0000110/1010100/0010000/0110110/0001101/0010101"), &[(6, 4)]);
    game.crowd.chase(&game.units, Subject::Cell(Cell::new(2, 5)), Pursuit::default()).unwrap();
    game.time(game.units[0]);
    assert_eq!(game.cells(), [(1, 5)]);

    let mut game = four(open(9, 3), &[(0, 1)]);
    game.add((1, 1), at_speed(0.0));
    game.crowd.chase(&game.units[..1], Subject::Cell(Cell::new(8, 1)), Pursuit::default()).unwrap();
    assert_eq!(game.time(game.units[0]), 9);
}

#[test]
fn a_range_is_a_range() {
    for chases in [true, false] {
        let mut game = eight(open(40, 40), &[(22, 21), (0, 0), (1, 0), (0, 1), (39, 20), (3, 36), (20, 20)]);
        let (archers, target) = (game.units[..6].to_vec(), game.units[6]);
        match chases {
            true => game.crowd.chase(&archers, Subject::Unit(target), Pursuit::default().radius(Some(5.0))),
            false => archers.iter().try_for_each(|&it| {
                game.crowd.go_near(it, Target::Unit(target), Reach::default().within(5.0))
            }),
        }
        .unwrap();
        game.play(50);
        let apart =
            Vec::from_iter(game.cells()[1..6].iter().map(|&it| Cell::from(it).distance(Cell::new(20, 20))));
        assert!(apart.iter().all(|it| (3.5..=5.0).contains(it)), "{apart:?}");
        assert_eq!((game.cells()[0], &game.states()[..6]), ((22, 21), &[UnitState::Arrived; 6][..]));
    }
}

#[test]
fn a_route_and_a_unit_end_at_the_cheapest_cell_within_reach() {
    for seed in 0..40 {
        let (grid, start, goal) = Generator::default().seed(seed).draw(18, 14).unwrap();
        let area = Rect { x: goal.x - 2, y: goal.y - 1, width: 1 + seed as i32 % 3, height: 2 }
            .clipped(grid.bounds());
        let reach = Reach::default().within([1.0, 2.5, 6.0][seed as usize / 3 % 3]).sight(seed % 2 == 0);
        let mut game = four(grid.clone(), &[start.into()]);
        let world = &mut game.world;
        let is_near = |world: &World, cell: Cell| {
            area.cells().any(|aim| {
                cell.distance(aim) <= reach.within && (!reach.sight || world.can_see(cell, aim).unwrap())
            })
        };
        let ends =
            Vec::from_iter(grid.bounds().cells().filter(|&cell| !grid.is_wall(cell) && is_near(world, cell)));
        let oracle = crate::common::oracle::Oracle(&grid, Movement::default());
        let least = ends.iter().filter_map(|&end| oracle.cheapest(start, end)).reduce(f64::min);
        let request = Request::from(Query::new(start, start)).area(Some(area)).reach(reach);
        assert_eq!(world.find(&request).unwrap().cost, least, "seed {seed}");
        game.crowd.go_near(game.units[0], Target::Area(area), reach).unwrap();
        assert!(least.is_none_or(|least| game.time(game.units[0]) as f64 == least), "seed {seed}");
    }
}

#[test]
fn a_formation_through_a_gate_settles_and_each_arrives_once() {
    for (width, movement) in
        [(44, Movement::default()), (44, Movement::default().moves(8)), (130, Movement::default().moves(8))]
    {
        let starts = Vec::from_iter((0..100).map(|unit| (2 + unit % 10, 7 + unit / 10)));
        let goals = Vec::from_iter(starts.iter().map(|&(x, y)| (x + 28, y)));
        let mut game = Game::new(open(width, 24), movement, &starts);
        (0..24)
            .filter(|y| !(11..14).contains(y))
            .for_each(|y| game.world.set_wall(Cell::new(20, y), true).unwrap());
        game.send(&goals);
        let (mut arrivals, mut departures) = (0, 0);
        for _ in 0..300 {
            let before = game.states();
            arrivals += game.tick().arrived.len();
            let left =
                |(was, is): (&UnitState, UnitState)| *was == UnitState::Arrived && is != UnitState::Arrived;
            departures += before.iter().zip(game.states()).filter(|&it| left(it)).count();
        }
        assert_eq!((arrivals, departures, game.cells()), (100, 0, goals), "{width} {movement:?}");
    }
}

#[test]
fn those_that_have_arrived_stay_still_while_others_pass() {
    let mut game = four(open(12, 3), &[(0, 1), (5, 1)]);
    game.send(&[(0, 1), (6, 1)]);
    game.play(2);
    game.send(&[(11, 1)]);
    for _ in 0..13 {
        game.play(1);
        assert_eq!(game.cells()[1], (6, 1));
    }
    assert_eq!(game.states(), [UnitState::Arrived; 2]);
}

#[test]
fn kinds_share_one_map_and_one_edit_reaches_them_all() {
    let mut game = four(map("000010000/000000000/000010000/000000000/000000000"), &[]);
    let large = game.add((0, 0), UnitOptions::default().size(Some(2)));
    game.send(&[(7, 0)]);
    assert_eq!(game.time(large), 13);

    let river = (0..28).map(|index| if (7..14).contains(&index) { 9.0 } else { 1.0 }).collect();
    let mut game = four(open(7, 4).with_costs(river).unwrap(), &[(0, 3)]);
    let boat = game.crowd.kind(Kind::default().costs(vec![(9.0, Some(1.0))]).only(true)).unwrap();
    let bird = game.crowd.kind(Kind::default().flies(true)).unwrap();
    assert!(game.crowd.add(&game.world, Cell::new(0, 0), UnitOptions::default().kind(boat)).is_err());
    game.add((0, 1), UnitOptions::default().kind(boat));
    game.add((0, 0), UnitOptions::default().kind(bird));
    (0..4).for_each(|y| game.world.set_wall(Cell::new(3, y), true).unwrap());
    game.send(&[(6, 3), (6, 1), (6, 0)]);
    game.play(6);
    assert_eq!(game.cells(), [(2, 3), (2, 1), (6, 0)]);
    [1, 3].into_iter().for_each(|y| game.world.set_wall(Cell::new(3, y), false).unwrap());
    game.play(4);
    assert_eq!((game.cells(), game.states()), (vec![(6, 3), (6, 1), (6, 0)], vec![UnitState::Arrived; 3]));
}

#[test]
fn units_file_through_a_portal() {
    for height in [3, 300] {
        let mut game = four(open(11, height), &[(0, 0), (0, 1), (0, 2)]);
        (0..height as i32).for_each(|y| game.world.set_wall(Cell::new(5, y), true).unwrap());
        game.world.set_portal(Cell::new(3, 1), Cell::new(7, 1), Some(2.0)).unwrap();
        game.send(&[(10, 0), (10, 1), (10, 2)]);
        game.play(16);
        assert_eq!(game.cells(), [(10, 0), (10, 1), (10, 2)]);
    }
}

#[test]
fn a_game_loop_plays_the_very_chase_of_the_playground() {
    for seed in 0..12 {
        let (grid, centre) = Generator::default().seed(seed).draw_arena(24).unwrap();
        let graph = Graph::new(grid.clone(), Movement::default());
        let corner =
            trilha_core::map::Region::around(&graph, centre).cells(&graph).take(3).collect::<Vec<_>>();
        let mut saved = Tactics::default().agents(corner.clone());
        (saved.chase.strategy, saved.weights.claims.weight) = (Strategy::ALL[seed as usize % 3], 2.0);
        let played = tactics::chase(&graph, centre, &saved).unwrap();
        let mut game = four(grid, &Vec::from_iter(corner.into_iter().map(Into::into)));
        for tick in 1..played.ticks as usize {
            game.crowd.chase(&game.units, Subject::Cell(played.evader[tick]), Pursuit::from(&saved)).unwrap();
            game.play(1);
            assert!(
                game.cells().into_iter().eq(played.paths.iter().map(|path| path[tick].into())),
                "{seed} {tick}"
            );
        }
    }
}

#[test]
fn work_is_spread_over_ticks_and_everyone_sets_off() {
    let starts = Vec::from_iter((0..60).map(|unit| (0, 2 * unit)));
    let mut game = four(open(120, 120), &starts);
    game.crowd.set_budget(4096).unwrap();
    game.send(&Vec::from_iter(starts.iter().map(|&(_, y)| (119, y))));
    let set_off = |game: &Game| game.cells().iter().filter(|cell| cell.0 > 0).count();
    game.play(1);
    assert!((1..20).contains(&set_off(&game)));
    game.play(30);
    assert_eq!(set_off(&game), 60);
}

#[test]
fn a_handle_never_comes_to_name_another_unit() {
    let mut game = four(open(2, 1), &[(0, 0)]);
    let (first, mut last) = (game.units[0], game.units[0]);
    for _ in 0..70_000 {
        game.crowd.remove(last).unwrap();
        last = game.crowd.add(&game.world, Cell::new(0, 0), UnitOptions::default()).unwrap();
        assert!(game.crowd.cell(first).is_err());
    }
}

#[test]
fn bytes_that_are_damaged_or_of_another_map_are_refused_and_change_nothing() {
    let mut game = four(open(6, 2), &[(0, 0)]);
    game.send(&[(5, 0)]);
    let bytes = game.crowd.snapshot(&game.world).unwrap();
    game.play(2);
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 4;
        assert!([&damaged, &bytes[..place]].iter().all(|it| game.crowd.restore(&game.world, it).is_err()));
    }
    game.world.set_cost(Cell::new(0, 1), 2.0).unwrap();
    assert!(game.crowd.restore(&game.world, &bytes).unwrap_err().to_string().contains("another map"));
    assert_eq!(game.cells(), [(2, 0)]);
    game.world.set_cost(Cell::new(0, 1), 1.0).unwrap();
    game.crowd.restore(&game.world, &bytes).unwrap();
    assert_eq!((game.cells(), game.time(game.units[0])), (vec![(0, 0)], 5));
}

#[test]
fn a_snapshot_of_version_1_is_restored_whole() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/formats/crowd-1/orders.bin");
    let mut game = eight(open(60, 50), &[]);
    game.crowd.restore(&game.world, &std::fs::read(path).unwrap()).unwrap();
    game.units = game.crowd.roster().collect();
    assert_eq!((game.crowd.ticks(), game.crowd.position(game.units[0]).unwrap()), (5, [0.0, 2.5]));
    assert_eq!(
        game.crowd.options(game.units[8]).unwrap(),
        UnitOptions::default().size(Some(2)).team(1).kind(1)
    );
    game.play(120);
    let (cells, states) = (game.cells(), game.states());
    assert_eq!([cells[0], cells[1], cells[3], cells[7]], [(0, 40), (2, 0), (6, 49), (38, 0)]);
    assert_eq!((states[2], &states[3..8]), (UnitState::Moving, &[UnitState::Arrived; 5][..]));
}

#[test]
fn a_large_group_follows_a_cell_that_moves_on_every_tick() {
    let mut game = four(open(200, 200), &Vec::from_iter((0..60).map(|unit| (unit % 6, unit / 6))));
    for tick in 0..60 {
        game.send(&[(30 + tick % 2, 20 + tick / 2); 60]);
        game.play(1);
    }
    assert!(game.cells().iter().all(|cell| cell.0 + cell.1 > 40), "{:?}", game.cells());
}
