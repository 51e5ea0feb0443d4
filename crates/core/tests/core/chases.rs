use std::collections::BTreeSet;
use trilha_core::terrain::Heights;
use trilha_playground::experiment::{ExperimentName, ExperimentOptions, Plan};

use trilha_core::map::Generator;
use trilha_core::tactics::{
    Behaviour, ChaseOptions, Chased, Evader, GroundChange, Order, Strategy, Tactics, WallChange, Weight,
    chase,
};
use trilha_core::{Cell, Graph, Grid, Movement};
use trilha_playground::run::{Role, Side, Stage};
use trilha_playground::{Scenario, Settings};

use crate::common::map;
use crate::common::oracle::Oracle;

fn play(grid: &Grid, pursuers: Vec<Cell>, evader: Cell, options: ChaseOptions) -> Chased {
    let graph = Graph::new(grid.clone(), Movement::default());
    chase(&graph, evader, &Tactics::default().agents(pursuers).chase(options)).unwrap()
}

fn arena(seed: u64, options: ChaseOptions) -> (Grid, Chased) {
    let (grid, centre) = Generator::default().seed(seed).draw_arena(24).unwrap();
    let game = play(&grid, vec![Cell::new(0, 0); 3], centre, options);
    (grid, game)
}

#[test]
fn from_distinct_cells_surround_catches_nine_in_ten_and_twice_as_many_as_direct() {
    let settings = Settings::default().experiment(ExperimentOptions::default().name(ExperimentName::Chase));
    let plan = Plan::new(&Scenario::new(Grid::new(1, 1).unwrap(), settings).unwrap()).unwrap();
    let captures = |strategy| {
        let games = (0..plan.len()).filter(|&index| {
            let Tactics { agents, chase, .. } = plan.scenario(index).unwrap().settings.tactics;
            assert_eq!(BTreeSet::from_iter(&agents).len(), 3);
            (chase.strategy, chase.evader) == (strategy, Evader::Cunning)
        });
        games.filter(|&index| plan.run(index, || 0.0).unwrap().found).count()
    };
    let (direct, surround) = (captures(Strategy::Direct), captures(Strategy::Surround));
    assert!(surround >= 180 && surround >= 2 * direct, "{direct} and {surround} of 200");
}

#[test]
fn the_cunning_evader_is_never_caught_while_a_move_would_have_saved_it() {
    let beside =
        play(&Grid::new(9, 9).unwrap(), vec![Cell::new(3, 4)], Cell::new(4, 4), ChaseOptions::default());
    assert!(beside.ticks > 4 && beside.evader[1] != beside.evader[0]);
    for (seed, &strategy) in (0..30).zip(Strategy::ALL.iter().cycle()) {
        let (grid, game) = arena(seed, ChaseOptions::default().strategy(strategy));
        let Some(before) = game.captured.then(|| game.ticks as usize - 1) else { continue };
        let steps = |a: Cell, b: Cell| (a.x - b.x).abs() + (a.y - b.y).abs();
        let mut ways = grid
            .bounds()
            .cells()
            .filter(|&cell| !grid.is_wall(cell) && steps(cell, game.evader[before]) <= 1);
        assert!(ways.all(|cell| game.paths.iter().any(|path| steps(path[before], cell) <= 1)), "seed {seed}");
    }
}

#[test]
fn everyone_moves_legally_and_direct_pursuers_take_shortest_routes() {
    for (seed, &evader) in (0..6).zip(Evader::ALL.iter().cycle()) {
        let (grid, game) =
            arena(seed, ChaseOptions::default().strategy(Strategy::Direct).evader(evader).ticks(40));
        let moves = |from, to| Oracle(&grid, Movement::default()).fewest_cells(from, to).unwrap() - 1;
        for tick in 1..=game.ticks as usize {
            let quarry = game.evader[tick];
            assert!(moves(game.evader[tick - 1], quarry) <= 1);
            for path in &game.paths {
                assert!(moves(path[tick - 1], path[tick]) <= 1);
            }
            // The others may have to wait for the nearest, which stops beside the evader.
            let nearest =
                |tick: usize| game.paths.iter().map(|path| moves(path[tick], quarry)).min().unwrap();
            assert_eq!(nearest(tick), nearest(tick - 1).max(2) - 1);
        }
    }
}

#[test]
fn sectors_change_the_sides_from_which_pursuers_come() {
    let (graph, target) = (Graph::new(Grid::new(41, 41).unwrap(), Movement::default()), Cell::new(20, 20));
    let sides = |strategy| {
        let options = ChaseOptions::default().strategy(strategy).evader_speed(0.0);
        let mut tactics = Tactics::default()
            .agents(vec![Cell::new(0, 20), Cell::new(0, 19), Cell::new(0, 21)])
            .chase(options);
        tactics.weights.claims = Weight::default();
        let mut stage = Stage::new(
            Scenario::new(
                graph.grid().clone(),
                Settings::default().goal(target).tactics(tactics.behaviour(Behaviour::Chase)),
            )
            .unwrap(),
        );
        let lines = stage.frame(Side::Tactic, 10, &Default::default()).unwrap().picture.lines;
        let plans = lines.iter().filter(|line| line.role == Role::Plan);
        plans.map(|plan| plan.cells[plan.cells.len() - 2]).collect::<BTreeSet<_>>()
    };
    assert_eq!(sides(Strategy::Surround).len(), 3);
    assert!(sides(Strategy::Spread).len() < 3);
}

#[test]
fn speeds_add_up_over_the_ticks() {
    let corridor = Grid::new(21, 1).unwrap();
    let ticks = |speed| {
        play(&corridor, vec![Cell::new(0, 0)], Cell::new(20, 0), ChaseOptions::default().pursuer_speed(speed))
            .ticks
    };
    assert_eq!([0.0, 0.5, 1.0, 2.5].map(ticks), [200, 39, 20, 8]);
}

#[test]
fn a_wall_drawn_during_a_chase_leaves_its_past_alone() {
    let built = |tick| {
        let changes = vec![WallChange::default().tick(tick).cell(Cell::new(3, 0))];
        play(
            &map("00010000"),
            vec![Cell::new(0, 0)],
            Cell::new(7, 0),
            ChaseOptions::default().wall_changes(changes),
        )
    };
    assert_eq!((built(2).captured, built(2).paths[0][200]), (false, Cell::new(2, 0)));
    assert_eq!((built(5).captured, built(5).ticks), (true, 7));
}

#[test]
fn the_evader_obeys_orders_even_up_to_a_pursuer() {
    let orders = vec![Order::default().tick(2).to(Cell::new(0, 0))];
    let game = play(
        &Grid::new(12, 1).unwrap(),
        vec![Cell::new(0, 0)],
        Cell::new(5, 0),
        ChaseOptions::default().orders(orders),
    );
    assert_eq!(game.evader.iter().map(|cell| cell.x).collect::<Vec<_>>(), [5, 6, 7, 6, 5, 5]);
    assert!(game.captured);
}

#[test]
fn costs_and_heights_apply_from_their_tick() {
    let (across, hill) = (Cell::new(3, 0), vec![0.0, 0.0, 0.0, 9.0, 0.0, 0.0, 0.0, 0.0]);
    let track = |grid: &Grid, change: GroundChange| {
        let options = ChaseOptions::default().evader_speed(0.0).ticks(20).ground_changes(vec![change]);
        play(grid, vec![Cell::new(0, 0)], Cell::new(7, 0), options).paths.remove(0)
    };
    let swamp = Grid::new(8, 2)
        .unwrap()
        .with_costs((0..16).map(|index| if index == 3 { 9.0 } else { 1.0 }).collect());
    let painted =
        |tick| track(swamp.as_ref().unwrap(), GroundChange::default().tick(tick).costs(vec![(across, 1.0)]));
    assert!(!painted(2).contains(&across) && painted(3).contains(&across));
    let cliff = Grid::new(8, 1).unwrap().with_heights(Heights::new(hill).unwrap()).unwrap();
    let raised =
        |tick| *track(&cliff, GroundChange::default().tick(tick).levels(vec![(across, 0.0)])).last().unwrap();
    assert_eq!([raised(1), raised(5)], [Cell::new(1, 0), Cell::new(6, 0)]);
}

#[test]
fn an_ordered_evader_runs_until_something_stops_it() {
    let cliff = Grid::new(8, 1)
        .unwrap()
        .with_heights(Heights::new([vec![0.0; 7], vec![9.0]].concat()).unwrap())
        .unwrap();
    for order in [Order::default().heading(Some(Cell::new(1, 0))), Order::default().to(Cell::new(7, 0))] {
        let options = ChaseOptions::default().pursuer_speed(0.0).ticks(5).orders(vec![order]);
        let game = play(&cliff, vec![Cell::new(0, 0)], Cell::new(2, 0), options);
        assert_eq!(Vec::from_iter(game.evader.iter().map(|cell| cell.x)), [2, 3, 4, 5, 5, 5]);
    }
}
