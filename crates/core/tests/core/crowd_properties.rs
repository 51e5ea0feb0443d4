//! Crowds under random orders, sizes, speeds, teams and edits, on every kind of map.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::live::{Flight, Kind, Pursuit, Reach, Subject, Target, UnitOptions, UnitState};
use trilha_core::map::{Generator, Hex};
use trilha_core::tactics::{Evader, Influence, Strategy as Teamwork};
use trilha_core::{Cell, Graph, Grid, Movement, Rect, World};

use crate::common::{cases, movements, seeded};
use crate::game::Game;
use crate::live_world::{Edit, apply, edits};

/// A place, a speed, a size, a team, and whether it flies.
type Recruit = (Index, f64, u8, u8, bool);
type Order = (u8, [Index; 3]);
type Round = (Vec<Order>, Vec<Edit>, usize);

/// One in five is too large for a field for each unit, so that its units follow routes.
fn worlds() -> impl Strategy<Value = (Grid, Movement)> {
    let large = (0..1000u64).prop_map(|seed| Generator::default().seed(seed).draw(64, 48).unwrap().0);
    let grids = prop_oneof![4 => cases().prop_map(|case| case.grid), 1 => large];
    let portals = prop_oneof![2 => Just(Vec::new()), 1 => vec(any::<[Index; 2]>(), 1..6)];
    (grids, select(movements()), prop::option::weighted(0.25, select(Hex::ALL)), portals).prop_map(
        |(grid, movement, hex, portals)| {
            let mut grid = grid.with_hex(hex).unwrap();
            for [from, to] in portals {
                let [from, to] = [from, to].map(|end| grid.cell(end.index(grid.area())));
                grid.set_portal(from, to, (from != to).then_some(2.0)).unwrap();
            }
            (grid, if hex.is_some() { Movement::default() } else { movement })
        },
    )
}

fn recruits() -> impl Strategy<Value = Vec<Recruit>> {
    let speeds = select(&[0.0, 0.3, 0.5, 1.0, 1.0, 1.0, 1.5, 2.0, 8.0][..]);
    let (sizes, teams) = (select(&[1, 1, 1, 1, 2, 3][..]), select(&[0, 0, 0, 1][..]));
    vec((any::<Index>(), speeds, sizes, teams, prop::bool::weighted(0.1)), 1..40)
}

fn rounds() -> impl Strategy<Value = Vec<Round>> {
    vec((vec((0..16u8, any::<[Index; 3]>()), 0..10), edits(3), 1..25usize), 5)
}

fn begin((grid, movement): (Grid, Movement), recruits: &[Recruit]) -> Game {
    let mut game = Game::new(grid.clone(), movement, &[]);
    for &(place, speed, size, team, flies) in recruits {
        let kind = game.crowd.kind(Kind::default().flies(flies)).unwrap();
        let options = UnitOptions::default().speed(speed).size(Some(size)).team(team).kind(kind);
        game.units.extend(game.crowd.add(&game.world, grid.cell(place.index(grid.area())), options).ok());
    }
    game
}

fn give(Game { world, crowd, units }: &mut Game, (kind, [who, whom, place]): Order) {
    if units.is_empty() {
        return;
    }
    let (grid, number, other) = (world.graph().grid(), who.index(units.len()), *whom.get(units));
    let (unit, cell) = (units[number], grid.cell(place.index(grid.area())));
    let subject = if unit == other { Subject::Cell(cell) } else { Subject::Unit(other) };
    let squad = Vec::from_iter(units[number..].iter().copied().filter(|&it| it != other).take(4));
    let flight = Flight::default().influence(*place.get(Influence::ALL));
    let area = Rect { width: 3, height: 2, ..Rect::of(cell) }.clipped(grid.bounds());
    match kind {
        0 | 1 => crowd.go_to(unit, cell),
        2 => units.iter().step_by(2).try_for_each(|&unit| crowd.go_to(unit, cell)),
        3 => crowd.evade(unit, &[subject], flight),
        4 => crowd.evade(unit, &[subject], flight.evader(Some(*whom.get(Evader::ALL)))),
        5 => crowd.chase(&squad, subject, Pursuit::default().strategy(*place.get(Teamwork::ALL))),
        6 => crowd.chase(&squad, subject, Pursuit::default().radius(Some(3.0))),
        7 => {
            crowd.go_near(unit, subject.into(), Reach::default().within(*place.get(&[0.0, 3.0])).sight(true))
        }
        8 => squad.iter().try_for_each(|&unit| crowd.go_near(unit, Target::Area(area), Reach::default())),
        9 => crowd.patrol(unit, &[cell, grid.cell(whom.index(grid.area()))]),
        10 => crowd.steer(unit, *place.get(&[Cell::new(1, 0), Cell::new(0, -1), Cell::new(-1, 1)])),
        11 => crowd.stop(unit),
        12 => crowd.hold(unit),
        13 => crowd.set_speed(unit, *place.get(&[0.0, 0.2, 1.0, 3.0])),
        14 => crowd.place(world, unit, cell).or(Ok(())),
        _ => crowd.remove(units.remove(number)),
    }
    .unwrap();
}

fn prepare(game: &mut Game, (orders, edits, _): &Round) {
    orders.iter().for_each(|&order| give(game, order));
    edits.iter().for_each(|&edit| apply(&mut game.world, edit));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nobody_touches_another_or_outruns_the_top_speed(world in worlds(), recruits in recruits(), rounds in rounds()) {
        let mut game = begin(world, &recruits);
        for round in rounds {
            prepare(&mut game, &round);
            for _ in 0..round.2 {
                game.tick();
                for &unit in game.units.iter().filter(|&&unit| !game.crowd.has_jumped(unit).unwrap()) {
                    let at = |sixteenths: u8| game.crowd.position_at(unit, f64::from(sixteenths) / 16.0).unwrap();
                    let is_smooth = |part| [0, 1].iter().all(|&axis| (at(part)[axis] - at(part + 1)[axis]).abs() <= 1.0 + 1e-9);
                    prop_assert!((0..16).all(is_smooth));
                }
            }
        }
    }

    #[test]
    fn a_restored_run_equals_an_unbroken_one(world in worlds(), recruits in recruits(), rounds in rounds(), budget in select(&[1024, 65_536][..])) {
        let (mut unbroken, mut restored) = (begin(world.clone(), &recruits), begin(world.clone(), &recruits));
        [&mut unbroken, &mut restored].into_iter().for_each(|game| game.crowd.set_budget(budget).unwrap());
        for round in rounds {
            [&mut unbroken, &mut restored].into_iter().for_each(|game| prepare(game, &round));
            let bytes = restored.crowd.snapshot(&restored.world).unwrap();
            restored.world = World::new(Graph::new(restored.world.graph().grid().clone(), world.1));
            restored.crowd = restored.world.crowd().unwrap();
            restored.crowd.restore(&restored.world, &bytes).unwrap();
            prop_assert!(restored.crowd.roster().eq(unbroken.units.iter().copied()));
            for _ in 0..round.2 {
                let [one, other] = [&mut unbroken, &mut restored].map(|game| {
                    (game.crowd.step(&game.world).unwrap(), game.crowd.positions(1.0).unwrap(), game.states())
                });
                prop_assert_eq!(one, other);
            }
        }
    }

    /// Nobody is on its way for ever: each arrives, or says why not.
    #[test]
    fn once_all_are_sent_somewhere_all_come_to_rest(world in worlds(), recruits in recruits(), rounds in rounds(), goals in vec(any::<Index>(), 40)) {
        let mut game = begin(world, &recruits[..recruits.len().min(12)]);
        for round in rounds {
            prepare(&mut game, &round);
            game.play(round.2);
        }
        let grid = game.world.graph().grid().clone();
        game.units.iter().for_each(|&unit| game.crowd.set_speed(unit, game.crowd.options(unit).unwrap().speed.max(0.5)).unwrap());
        game.send(&Vec::from_iter(goals.iter().map(|goal| grid.cell(goal.index(grid.area())).into())));
        let is_at_rest = |_| {
            game.crowd.step(&game.world).unwrap();
            !game.states().contains(&UnitState::Moving)
        };
        prop_assert!((0..6000).any(is_at_rest), "{:?} {:?}", game.states(), game.cells());
    }
}
