//! Fences and one-way edges, against the oracle's own Dijkstra.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::live::{Request, UnitOptions, UnitState};
use trilha_core::map::{Generator, Layout, Patch};
use trilha_core::pareto::{ParetoMethod, ParetoOptions, pareto};
use trilha_core::search::RouteOptions;
use trilha_core::sight::Watch;
use trilha_core::tactics::{self, GroundChange, Tactics};
use trilha_core::{
    Algorithm, Cell, Corners, GeneticOptions, Graph, Grid, Movement, Preset, Query, Search, World, evolve,
};

use crate::common::oracle::Oracle;
use crate::common::{Case, cases, close, eight_way, map, movements, must_refuse, one_move_a_tick, seeded};

const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A cell, one of its sides, whether the move is open, and whether the move back changes too.
type Change = (Index, usize, bool, bool);

fn changes(most: usize, open: f64) -> impl Strategy<Value = Vec<Change>> {
    vec((any::<Index>(), 0..4usize, prop::bool::weighted(open), any::<bool>()), 1..most)
}

fn moves_of(grid: &Grid, &(place, side, open, both): &Change) -> Vec<(Cell, Cell, bool)> {
    let from = grid.cell(place.index(grid.area()));
    let to = Cell::new(from.x + SIDES[side].0, from.y + SIDES[side].1);
    let count = if grid.bounds().contains(to) { 1 + usize::from(both) } else { 0 };
    [(from, to, open), (to, from, open)][..count].into()
}

fn fenced() -> impl Strategy<Value = Case> {
    (cases(), changes(60, 0.0)).prop_map(|(mut case, changes)| {
        for change in changes.iter().take(case.grid.area() / 2 + 1) {
            for (from, to, open) in moves_of(&case.grid, change) {
                case.grid.edit(&Patch::edge(&case.grid, from, to, open).unwrap()).unwrap();
            }
        }
        case
    })
}

fn assert_legal(oracle: &Oracle, track: &[Cell]) {
    for step in track.windows(2).filter(|step| step[0] != step[1]) {
        oracle.check(step, step[0], step[1]);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_search_honours_edges_or_refuses_them(case in fenced(), movement in select(movements()), smooth: bool) {
        let (graph, oracle) = (case.graph(movement), Oracle(&case.grid, movement));
        let (best, reachable) = (oracle.cheapest(case.start, case.goal), oracle.reachable(case.start));
        for &algorithm in Algorithm::ALL {
            let query = case.query().algorithm(algorithm).route(RouteOptions::default().smooth(smooth));
            let result = Search::new().solve(&graph, &query);
            if must_refuse(algorithm, &graph) || algorithm == Algorithm::JumpPoint && case.grid.edges().is_some() {
                prop_assert!(result.is_err());
                continue;
            }
            let outcome = result.unwrap();
            prop_assert!(outcome.gave_up || outcome.found == best.is_some(), "{}", algorithm);
            if outcome.found {
                let cost = oracle.check(&outcome.path, case.start, case.goal);
                prop_assert!(smooth || !algorithm.metadata().exact || close(cost, best.unwrap()), "{}", algorithm);
            } else if let Some(nearest) = outcome.nearest {
                prop_assert!(reachable.contains(&nearest), "{}", algorithm);
                prop_assert!(reachable.iter().all(|cell| cell.distance(case.goal) >= nearest.distance(case.goal)));
            }
        }
    }

    #[test]
    fn fields_labels_and_landmarks_follow_edited_edges(
        case in fenced(), movement in select(movements()), rounds in vec(changes(6, 0.4), 4), probes in vec(any::<[Index; 2]>(), 6),
    ) {
        let mut world = World::new(case.graph(movement));
        let mut field = world.flow_field(&[case.goal]).unwrap();
        for round in rounds {
            world.prepare();
            for (from, to, open) in round.iter().flat_map(|change| moves_of(&case.grid, change)) {
                world.set_edge(from, to, open).unwrap();
            }
            let grid = world.graph().grid().clone();
            let oracle = Oracle(&grid, movement);
            for [from, to] in probes.iter().map(|ends| ends.map(|end| grid.cell(end.index(grid.area())))) {
                if grid.is_wall(from) || grid.is_wall(to) {
                    continue;
                }
                let (best, to_goal) = (oracle.cheapest(from, to), oracle.cheapest(from, case.goal));
                prop_assert_eq!(world.connected(from, to).unwrap(), best.is_some());
                let route = world.route(&Request::from(Query::new(from, to))).unwrap();
                prop_assert!(route.as_ref().zip(best).map_or(route.is_none() == best.is_none(), |(route, best)| close(route.0, best)));
                let distance = field.distance(&world, from).unwrap();
                prop_assert!(to_goal.map_or(distance.is_infinite(), |cost| close(cost, distance)));
            }
        }
    }

    #[test]
    fn a_large_unit_takes_every_cell_under_it_along(case in fenced(), size in 2..4i32, edits in changes(8, 0.5)) {
        let (mut graph, single) = (case.graph(Movement::default().size(size as u8)), Movement::default());
        for (from, to, open) in edits.iter().flat_map(|change| moves_of(&case.grid, change)) {
            graph.edit(&Patch::edge(graph.grid(), from, to, open).unwrap()).unwrap();
        }
        let (grid, oracle) = (graph.grid(), Oracle(graph.grid(), single));
        let under = |at: Cell| (0..size * size).map(move |it| Cell::new(at.x + it % size, at.y + it / size));
        let is_joined = |one, other| oracle.is_open(one, other) || oracle.is_open(other, one);
        let fits = |at: Cell| under(at).all(|one| !grid.is_wall(one) && under(at).all(|other| is_joined(one, other)));
        for cell in grid.bounds().cells() {
            prop_assert_eq!(graph.is_passable(cell), fits(cell), "{}", cell);
            let shifted = |at: Cell, (x, y): (i32, i32)| Cell::new(at.x + x, at.y + y);
            let is_legal = |&side: &(i32, i32)| {
                fits(shifted(cell, side)) && under(cell).all(|part| oracle.is_open(part, shifted(part, side)))
            };
            let expected = Vec::from_iter(SIDES.into_iter().filter(is_legal).map(|side| shifted(cell, side)));
            prop_assert!(!fits(cell) || Vec::from_iter(graph.neighbours(cell)) == expected, "{}", cell);
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn evolved_routes_tactics_and_crowds_keep_to_legal_moves(case in fenced(), movement in select(movements()), places in vec(any::<Index>(), 1..9)) {
        let (graph, oracle, Case { start, goal, .. }) = (case.graph(movement), Oracle(&case.grid, movement), case.clone());
        let best = oracle.cheapest(start, goal);
        for &preset in Preset::ALL {
            let options = GeneticOptions::default().population(12).generations(4);
            assert_legal(&oracle, &evolve(&graph, start, goal, preset, &options).unwrap().path);
        }
        let options = ParetoOptions::default().objective("turns".into());
        for &method in ParetoMethod::ALL {
            let found = pareto(&graph, start, goal, method, &options.clone().population(8).generations(3), &Watch::default());
            found.into_iter().flat_map(|it| it.front).for_each(|it| assert_legal(&oracle, &it.path));
        }
        let front = pareto(&graph, start, goal, ParetoMethod::Exact, &options, &Watch::default()).unwrap().front;
        prop_assert!(front.first().zip(best).map_or(front.is_empty() == best.is_none(), |(it, best)| close(it.cost, best)));

        let open = Vec::from_iter(case.grid.bounds().cells().filter(|&cell| !case.grid.is_wall(cell)));
        let mut agents = Vec::from_iter(places.iter().map(|place| *place.get(&open)));
        agents.sort();
        agents.dedup();
        let mut plan = Tactics::default().agents(agents.clone());
        (plan.chase.ticks, plan.threats) = (25, vec![tactics::Threat::new(goal, 3.0)]);
        let speed = one_move_a_tick(graph.grid());
        [plan.chase.pursuer_speed, plan.chase.evader_speed] = [speed; 2];
        let (ring, chase) = (tactics::surround(&graph, goal, &plan).unwrap(), tactics::chase(&graph, goal, &plan).unwrap());
        let cut_off = (0..).zip(&agents).filter(|&(_, &agent)| oracle.cheapest(agent, goal).is_none());
        prop_assert_eq!(ring.cut_off, Vec::from_iter(cut_off.map(|(agent, _)| agent)));
        let flight = tactics::Planner::flee(&graph, start, goal, &plan).unwrap().escape(&graph, &plan.threats).unwrap();
        let spread = tactics::spread(&graph, start, goal, &plan).unwrap();
        let tracks = [ring.paths, chase.paths, spread.paths, vec![chase.evader, flight.path]];
        tracks.iter().flatten().for_each(|track| assert_legal(&oracle, track));

        let world = World::new(graph);
        let mut crowd = world.crowd().unwrap();
        let units = Vec::from_iter(agents.iter().map(|&cell| crowd.add(&world, cell, UnitOptions::default().speed(speed)).unwrap()));
        units.iter().skip(1).for_each(|&unit| crowd.go_to(unit, goal).unwrap());
        for _ in 0..60 {
            crowd.step(&world).unwrap();
            let now = Vec::from_iter(units.iter().map(|&unit| crowd.cell(unit).unwrap()));
            agents.iter().zip(&now).for_each(|(&from, &to)| assert_legal(&oracle, &[from, to]));
            prop_assert_eq!(HashSet::<_>::from_iter(&now).len(), now.len());
            agents = now;
        }
    }
}

fn cost(grid: &Grid, movement: Movement, start: (i32, i32), goal: (i32, i32)) -> Option<f64> {
    Search::new()
        .solve(&Graph::new(grid.clone(), movement), &Query::new(start.into(), goal.into()))
        .unwrap()
        .cost
}

#[test]
fn a_diagonal_never_slips_past_the_end_of_a_fence() {
    let fence = map("00/00").with_edges(vec![1, 4, 0, 0]).unwrap();
    for &corners in Corners::ALL {
        assert_eq!(cost(&fence, eight_way(corners), (0, 0), (1, 1)), Some(2.0));
        assert_eq!(cost(&fence, eight_way(corners), (0, 0), (1, 0)), Some(3.0));
    }
    let refusal = Patch::edge(&fence, Cell::new(0, 0), Cell::new(1, 1), false).unwrap_err();
    assert!(refusal.to_string().contains("share no side"));
    assert_eq!(map("00").with_edges(vec![14, 11]).unwrap(), map("00"));
}

#[test]
fn a_thin_maze_is_a_tree_over_every_cell() {
    let (grid, start, goal) = Generator::default().layout(Layout::ThinMaze).draw(13, 9).unwrap();
    let oracle = Oracle(&grid, eight_way(Corners::Always));
    assert_eq!((oracle.reachable(start).len(), oracle.reachable(goal).len()), (117, 117));
    assert_eq!(grid.bounds().cells().map(|cell| oracle.neighbours(cell).len()).sum::<usize>(), 2 * 116);
}

#[test]
fn a_fence_drawn_during_a_chase_holds_from_its_tick() {
    let graph = Graph::new(map("000000").with_edges(vec![0, 0, 1, 4, 0, 0]).unwrap(), Movement::default());
    let caught = |tick| {
        let mut plan = Tactics::default().agents(vec![Cell::new(0, 0)]);
        let before = vec![(Cell::new(2, 0), 0), (Cell::new(3, 0), 0)];
        (plan.chase.ticks, plan.chase.ground_changes) =
            (9, vec![GroundChange::default().tick(tick).edges(before)]);
        tactics::chase(&graph, Cell::new(5, 0), &plan).unwrap().captured
    };
    assert_eq!([caught(2), caught(3)], [false, true]);
}

#[test]
fn a_crowd_goes_over_a_ledge_and_gathers_below_it() {
    let ledge = (0..30).map(|index| if index / 6 == 3 { 8 } else { 0 }).collect();
    let world =
        World::new(Graph::new(Grid::new(6, 5).unwrap().with_edges(ledge).unwrap(), Movement::default()));
    let mut crowd = world.crowd().unwrap();
    let units =
        Vec::from_iter((0..6).map(|x| crowd.add(&world, Cell::new(x, 0), UnitOptions::default()).unwrap()));
    units.iter().for_each(|&unit| crowd.go_to(unit, Cell::new(2, 3)).unwrap());
    (0..40).for_each(|_| _ = crowd.step(&world).unwrap());
    assert!(units.iter().all(|&unit| crowd.state(unit).unwrap() == UnitState::Arrived));
    crowd.go_to(units[0], Cell::new(0, 0)).unwrap();
    crowd.step(&world).unwrap();
    assert_eq!(crowd.state(units[0]).unwrap(), UnitState::CutOff);
}
