//! A world that is edited, against one made afresh and against the oracle.

use pathfinding::prelude::bfs_reach;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::live::Request;
use trilha_core::map::{Generator, Patch};
use trilha_core::search::RouteOptions;
use trilha_core::{Algorithm, Cell, Graph, Grid, Movement, Query, Rect, Search, World};

use crate::common::oracle::Oracle;
use crate::common::{cases, cell_costs, close, movements, must_refuse, seeded};

pub type Edit = (Index, Option<f64>);

pub fn edits(most: usize) -> impl Strategy<Value = Vec<Edit>> {
    vec((any::<Index>(), prop::option::weighted(0.25, cell_costs())), 0..most)
}

/// Sets a cost, or else swings a door.
pub fn apply(world: &mut World, (place, cost): Edit) {
    let cell = world.graph().grid().cell(place.index(world.graph().grid().area()));
    match cost {
        Some(cost) => world.set_cost(cell, cost),
        None => world.set_wall(cell, !world.is_wall(cell).unwrap()),
    }
    .unwrap();
}

fn same(ours: Option<f64>, theirs: Option<f64>) -> bool {
    ours.zip(theirs).map_or(ours == theirs, |(ours, theirs)| close(ours, theirs))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_repaired_field_and_updated_labels_equal_fresh_ones(case in cases(), movement in select(movements()), batches in vec(edits(4), 8)) {
        let mut world = World::new(case.graph(movement));
        let goals = [case.goal, case.start];
        let mut field = world.flow_field(&goals).unwrap();
        world.connected(case.start, case.goal).unwrap();
        for batch in batches {
            batch.into_iter().for_each(|edit| apply(&mut world, edit));
            let grid = world.graph().grid().clone();
            let (fresh, oracle) = (World::new(Graph::new(grid.clone(), movement)), Oracle(&grid, movement));
            prop_assert_eq!(field.distances(&world).unwrap(), fresh.flow_field(&goals).unwrap().distances(&fresh).unwrap());
            for from in [case.start, case.goal, grid.cell(grid.area() / 2)] {
                let reached = oracle.reachable(from);
                for to in grid.bounds().cells() {
                    prop_assert_eq!(world.connected(from, to).unwrap(), reached.contains(&to) && !grid.is_wall(to));
                }
            }
            let from = grid.cell(grid.area() / 2);
            let open = goals.iter().filter(|&&goal| !grid.is_wall(goal) && !grid.is_wall(from));
            let truth = open.filter_map(|&goal| oracle.cheapest(from, goal)).reduce(f64::min);
            prop_assert!(same(Some(field.distance(&world, from).unwrap()).filter(|it| it.is_finite()), truth));
            if let Some(truth) = truth {
                let path = Vec::from_iter(std::iter::successors(Some(from), |&cell| field.next(&world, cell).unwrap()));
                prop_assert!(close(oracle.check(&path, from, path[path.len() - 1]), truth));
            }
        }
    }

    #[test]
    fn regions_follow_large_edits_for_large_units_among_ledges(
        case in cases(), movement in select(movements()), size in 1..4u8, ledges in vec((any::<Index>(), 0..16u8), 0..20),
        blocks in vec((any::<Index>(), 1..50, 1..6, prop::bool::weighted(0.4)), 1..8),
    ) {
        let mut world = World::new(case.graph(movement.size(size)));
        let grid = &case.grid;
        let shut = ledges.iter().map(|&(place, sides)| {
            let mut patch = Patch::new(Rect::of(grid.cell(place.index(grid.area()))));
            patch.edges = Some(vec![sides]);
            patch
        });
        let built = blocks.iter().map(|&(place, width, height, wall)| {
            let Cell { x, y } = grid.cell(place.index(grid.area()));
            let mut patch = Patch::new(Rect { x, y, width, height }.clipped(grid.bounds()));
            patch.walls = Some(vec![wall; patch.area.cells().count()]);
            patch
        });
        for patch in shut.chain(built) {
            world.edit(&patch).unwrap();
            let fresh = Graph::new(world.graph().grid().clone(), movement.size(size));
            for from in [case.start, case.goal].into_iter().filter(|&cell| fresh.is_passable(cell)) {
                let reached = Vec::from_iter(bfs_reach(from, |&cell| fresh.neighbours(cell)));
                for to in grid.bounds().cells() {
                    prop_assert_eq!(world.connected(from, to).unwrap(), reached.contains(&to));
                }
            }
        }
    }

    #[test]
    fn the_flow_field_that_is_stepped_is_the_one_that_a_game_gets(case in cases(), movement in select(movements())) {
        let (world, mut search) = (World::new(case.graph(movement)), Search::new());
        let mut field = world.flow_field(&[case.goal]).unwrap();
        search.solve(world.graph(), &case.query().algorithm(Algorithm::Flow)).unwrap();
        for cell in case.grid.bounds().cells().filter(|&cell| !case.grid.is_wall(cell)) {
            let stepped = search.node(cell).map_or((f64::INFINITY, None), |node| (node.g, node.parent));
            prop_assert_eq!(stepped, (field.distance(&world, cell).unwrap(), field.next(&world, cell).unwrap()));
        }
    }

    #[test]
    fn sliced_results_equal_whole_ones(case in cases(), movement in select(movements()), slice in 1..40u32) {
        let mut world = World::new(case.graph(movement));
        let algorithms = Algorithm::ALL.iter().filter(|&&it| !must_refuse(it, world.graph()));
        let requests = Vec::from_iter(algorithms.map(|&algorithm| {
            let query = case.query().algorithm(algorithm);
            Request::from(query.clone().options(query.options.max_steps(500))).blocked(vec![case.grid.cell(case.grid.area() / 2)])
        }));
        requests.iter().for_each(|request| _ = world.request(request.clone()).unwrap());
        let mut finished = Vec::new();
        while world.pending() > 0 {
            finished.extend(world.update(slice));
        }
        for (request, job) in requests.iter().zip(finished) {
            prop_assert_eq!(job.result, world.find(request));
        }
        prop_assert_eq!(world.graph().grid(), &case.grid);
    }

    #[test]
    fn a_job_that_edits_overtake_ends_on_a_legal_route(
        case in cases(), movement in select(movements()), algorithm in select(&[Algorithm::AStar, Algorithm::BidirectionalAStar, Algorithm::Flow, Algorithm::JumpPoint][..]), edits in edits(40),
    ) {
        let mut world = World::new(case.graph(movement));
        prop_assume!(!must_refuse(algorithm, world.graph()));
        world.request(case.query().algorithm(algorithm).into()).unwrap();
        let (few, mut edits) = (edits.len() <= 8, edits.into_iter());
        let finished = loop {
            edits.next().inspect(|&edit| apply(&mut world, edit));
            if let Some(finished) = world.update(2).pop() {
                break finished;
            }
        };
        let oracle = Oracle(world.graph().grid(), movement);
        match finished.result {
            Ok(outcome) => {
                let truth = oracle.cheapest(case.start, case.goal);
                prop_assert_eq!(outcome.found, truth.is_some());
                let cost = outcome.found.then(|| oracle.check(&outcome.path, case.start, case.goal));
                prop_assert!(same(cost, outcome.cost) && (!few || same(cost, truth)));
            }
            Err(error) => prop_assert_eq!(Err(error), world.find(&case.query().algorithm(algorithm).into())),
        }
    }

    #[test]
    fn landmarks_keep_routes_optimal_through_edits(case in cases(), movement in select(movements()), edits in edits(12), prepared: bool) {
        let mut world = World::new(case.graph(movement));
        if prepared {
            world.prepare();
        }
        for edit in edits {
            let grid = world.graph().grid().clone();
            let open = Vec::from_iter(grid.bounds().cells().filter(|&cell| !grid.is_wall(cell)));
            for (turn, &start) in open.iter().step_by(open.len() / 6 + 1).enumerate() {
                let goal = open[edit.0.index(open.len())];
                let algorithm = if turn % 2 == 0 && world.graph().is_uniform() { Algorithm::JumpPoint } else { Algorithm::AStar };
                let route = world.route(&Query::new(start, goal).algorithm(algorithm).into()).unwrap();
                let cost = route.map(|(_, path)| Oracle(&grid, movement).check(&path, start, goal));
                prop_assert!(same(cost, Oracle(&grid, movement).cheapest(start, goal)));
            }
            apply(&mut world, edit);
        }
    }

    #[test]
    fn every_search_can_leave_a_wall(case in cases(), movement in select(movements())) {
        prop_assume!(case.start != case.goal);
        let mut graph = case.graph(movement);
        graph.edit(&Patch::wall(case.start, true)).unwrap();
        let (before, after) = (Oracle(&case.grid, movement), Oracle(graph.grid(), movement));
        let onward = |next| Some(before.check(&[case.start, next], case.start, next) + after.cheapest(next, case.goal)?);
        let truth = before.neighbours(case.start).into_iter().filter_map(onward).reduce(f64::min);
        for &algorithm in Algorithm::ALL.iter().filter(|&&it| !must_refuse(it, &graph)) {
            let query = case.query().algorithm(algorithm).route(RouteOptions::default().leave_wall(true));
            let outcome = Search::new().solve(&graph, &query.clone().options(query.options.max_steps(2000))).unwrap();
            prop_assert!(outcome.gave_up || outcome.found == truth.is_some(), "{algorithm}");
            prop_assert!(!(outcome.found && algorithm.metadata().exact) || same(outcome.cost, truth), "{algorithm}");
        }
    }
}

#[test]
fn the_cheapest_cell_is_followed_through_edits_anywhere_on_a_large_map() {
    let mut graph = Graph::new(Grid::new(700, 90).unwrap(), Movement::default());
    for cell in [(0, 0), (699, 89), (511, 63), (512, 64)].map(Cell::from) {
        for cost in [0.5, 3.0, 1.0] {
            let mut patch = Patch::new(Rect::of(cell));
            patch.costs = Some(vec![cost]);
            graph.edit(&patch).unwrap();
            let trace =
                Search::new().solve(&graph, &Query::new(Cell::new(9, 9), Cell::new(11, 9)).trace(true));
            assert_eq!(
                (graph.is_uniform(), trace.unwrap().trace.unwrap()[0].h),
                (cost == 1.0, 2.0 * cost.min(1.0))
            );
        }
    }
}

#[test]
fn landmarks_save_most_expansions_on_costs() {
    let (grid, start, goal) = Generator::default().draw(64, 64).unwrap();
    let costs = (0..grid.area()).map(|index| 1.0 + (index * index / 7 % 9) as f64).collect();
    let mut graph = Graph::new(grid.with_costs(costs).unwrap(), Movement::default().moves(8));
    let plain = Search::new().solve(&graph, &Query::new(start, goal)).unwrap();
    graph.prepare_landmarks();
    let guided = Search::new().solve(&graph, &Query::new(start, goal)).unwrap();
    assert!(close(guided.cost.unwrap(), plain.cost.unwrap()));
    assert!(3 * guided.expanded < plain.expanded, "{} against {}", guided.expanded, plain.expanded);
}

#[test]
fn costs_that_barely_differ_do_not_make_landmarks_thrash() {
    let grid = Grid::new(96, 96).unwrap();
    let costs = (0..grid.area()).map(|index| 1.0 + 1e-6 * (index * index / 7 % 97) as f64).collect();
    let mut graph = Graph::new(grid.with_costs(costs).unwrap(), Movement::default().moves(8));
    let query = Query::new(Cell::new(0, 10), Cell::new(95, 60));
    let plain = Search::new().solve(&graph, &query).unwrap();
    graph.prepare_landmarks();
    let guided = Search::new().solve(&graph, &query).unwrap();
    assert!((guided.cost.unwrap() - plain.cost.unwrap()).abs() < 1e-9);
    assert!(guided.expanded < 2 * plain.expanded, "{} against {}", guided.expanded, plain.expanded);
}

#[test]
fn theta_does_not_search_the_whole_map_for_a_goal_that_is_cut_off() {
    let mut graph = Graph::new(Grid::new(300, 300).unwrap(), Movement::default());
    [(298, 299), (299, 298)]
        .into_iter()
        .for_each(|cell| graph.edit(&Patch::wall(cell.into(), true)).unwrap());
    let query = Query::new(Cell::new(0, 0), Cell::new(299, 299)).algorithm(Algorithm::Theta);
    let outcome = Search::new().solve(&graph, &query).unwrap();
    assert_eq!((outcome.found, outcome.nearest, outcome.expanded), (false, Some(Cell::new(298, 298)), 4096));
}

#[test]
fn another_map_is_refused() {
    let world = || World::new(Graph::new(Grid::new(9, 9).unwrap(), Movement::default()));
    let (mut own, other, cell) = (world(), world(), Cell::new(8, 8));
    let (mut crowd, mut field) = (own.crowd().unwrap(), own.flow_field(&[cell]).unwrap());
    assert!(crowd.step(&other).is_err() && crowd.add(&other, cell, Default::default()).is_err());
    assert!(field.distance(&other, cell).is_err() && crowd.step(&own.clone()).is_ok());
    let mut search = Search::new();
    search.begin(own.graph(), &Query::new(Cell::new(0, 0), cell)).unwrap();
    assert!(search.advance(other.graph(), 1).is_err() && search.advance(own.graph(), 1).is_ok());
    own.set_wall(Cell::new(4, 4), true).unwrap();
    assert!(search.advance(own.graph(), 1).is_err() && search.outcome(own.graph()).is_err());
    assert!(crowd.step(&own).is_ok());
}
