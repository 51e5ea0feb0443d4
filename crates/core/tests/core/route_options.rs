use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::map::Patch;
use trilha_core::search::{RouteOptions, Status};
use trilha_core::{Algorithm, Cell, Corners, Graph, Grid, Heuristic, Movement, Query, Search, SearchOptions};
use trilha_playground::Settings;
use trilha_playground::run::{Detail, Focus, Side, Stage};

use crate::common::oracle::Oracle;
use crate::common::{Case, cases, close, eight_way, map, movements, must_refuse, seeded};
use crate::searches::OPTIMAL;

fn open_cells(case: &Case, places: &[Index]) -> Vec<Cell> {
    let open: Vec<Cell> = case.grid.bounds().cells().filter(|&cell| !case.grid.is_wall(cell)).collect();
    places.iter().map(|place| *place.get(&open)).collect()
}

#[track_caller]
fn assert_same(ours: Option<f64>, theirs: Option<f64>) {
    assert!(close(ours.unwrap_or(-1.0), theirs.unwrap_or(-1.0)), "{ours:?}, not {theirs:?}");
}

/// The last stop is the goal.
fn brute_force_with_turns(oracle: &Oracle, start: Cell, stops: &[Cell], penalty: f64) -> Option<f64> {
    brute_force_by_cell(oracle, start, stops, penalty).into_values().reduce(f64::min)
}

/// Each cell's cost after all the stops. It relaxes every (cell, last move, stops made) until nothing changes.
fn brute_force_by_cell(oracle: &Oracle, start: Cell, stops: &[Cell], penalty: f64) -> HashMap<Cell, f64> {
    let made =
        |so_far: usize, cell: Cell| so_far + stops[so_far..].iter().take_while(|&&stop| stop == cell).count();
    let first = (start, None, made(0, start));
    let (mut best, mut changed) = (HashMap::from([(first, 0.0)]), vec![first]);
    while !changed.is_empty() {
        for state @ (cell, heading, so_far) in std::mem::take(&mut changed) {
            for next in oracle.neighbours(cell) {
                let step = Some((next.x - cell.x, next.y - cell.y));
                let turn = if heading.is_some() && heading != step { penalty } else { 0.0 };
                let cost = best[&state] + oracle.check(&[cell, next], cell, next) + turn;
                let after = (next, step, made(so_far, next));
                if best.get(&after).is_none_or(|&known| cost < known - 1e-12) {
                    best.insert(after, cost);
                    changed.push(after);
                }
            }
        }
    }
    let mut by_cell = HashMap::new();
    for ((cell, ..), cost) in best.into_iter().filter(|((.., made), _)| *made == stops.len()) {
        let least: &mut f64 = by_cell.entry(cell).or_insert(cost);
        *least = least.min(cost);
    }
    by_cell
}

/// Whether a segment meets a wall's square, even at one point: the separating axis test, in whole numbers.
fn touches(from: Cell, to: Cell, wall: Cell) -> bool {
    let in_span = |a: i32, b: i32, at: i32| (a.min(b)..=a.max(b)).contains(&at);
    let (across, down) = (to.x - from.x, to.y - from.y);
    let offside = 2 * (across * (wall.y - from.y) - down * (wall.x - from.x)).abs();
    in_span(from.x, to.x, wall.x) && in_span(from.y, to.y, wall.y) && offside <= across.abs() + down.abs()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn waypoints_and_several_goals_add_up(case in cases(), movement in select(movements()), places in any::<[Index; 4]>()) {
        let (graph, oracle, cells) = (case.graph(movement), Oracle(&case.grid, movement), open_cells(&case, &places));
        let route = RouteOptions::default().waypoints(cells[..2].to_vec()).goals(cells[2..].to_vec());
        let last = [case.goal, cells[2], cells[3]].into_iter().filter_map(|goal| oracle.cheapest(cells[1], goal)).reduce(f64::min);
        let best = [oracle.cheapest(case.start, cells[0]), oracle.cheapest(cells[0], cells[1]), last].into_iter().sum();
        for algorithm in OPTIMAL.into_iter().filter(|&algorithm| !must_refuse(algorithm, &graph)) {
            let outcome = Search::new().solve(&graph, &case.query().algorithm(algorithm).route(route.clone())).unwrap();
            if outcome.expanded < 1_000_000 {
                assert_same(outcome.cost, best);
                assert_same(outcome.path.last().map(|&end| oracle.check(&outcome.path, case.start, end)), best);
            }
        }
    }

    #[test]
    fn a_cut_off_goal_gives_the_best_route_to_the_nearest_cell(case in cases(), movement in select(movements()), goal in any::<Index>()) {
        let (graph, oracle, goal) = (case.graph(movement), Oracle(&case.grid, movement), case.grid.cell(goal.index(case.grid.area())));
        let least = oracle.reachable(case.start).iter().map(|cell| cell.distance(goal)).fold(f64::MAX, f64::min);
        for algorithm in OPTIMAL.into_iter().filter(|&algorithm| !must_refuse(algorithm, &graph)) {
            let query = case.query().goal(goal).algorithm(algorithm).route(RouteOptions::default().or_nearest(true));
            let outcome = Search::new().solve(&graph, &query).unwrap();
            if outcome.expanded < 1_000_000 {
                let end = *outcome.path.last().unwrap();
                prop_assert_eq!((end.distance(goal), outcome.found), (least, least == 0.0));
                let ties = oracle.reachable(case.start).into_iter().filter(|cell| cell.distance(goal) == least);
                assert_same(outcome.cost, ties.filter_map(|tie| oracle.cheapest(case.start, tie)).reduce(f64::min));
            }
        }
    }

    #[test]
    fn turn_penalties_equal_brute_force(
        case in cases(), movement in select(movements()), penalty in select(&[0.1, 1.0, 30.0][..]),
        places in prop::collection::vec(any::<Index>(), 0..4),
    ) {
        let (graph, oracle, waypoints) = (case.graph(movement), Oracle(&case.grid, movement), open_cells(&case, &places));
        let stops = [&waypoints[..], &[case.goal]].concat();
        let best = brute_force_with_turns(&oracle, case.start, &stops, penalty);
        for algorithm in [Algorithm::AStar, Algorithm::Dijkstra] {
            let route = RouteOptions::default().turn_penalty(penalty).waypoints(waypoints.clone());
            let (mut search, query) = (Search::new(), case.query().algorithm(algorithm).route(route));
            let outcome = search.solve(&graph, &query).unwrap();
            assert_same(outcome.cost, best);
            if outcome.found {
                oracle.check(&outcome.path, case.start, case.goal);
                prop_assert!(waypoints.iter().all(|waypoint| outcome.path.contains(waypoint)));
            }
            search.begin(&graph, &query).unwrap();
            while search.advance(&graph, 1).unwrap() == Status::Running {}
            prop_assert_eq!(search.outcome(&graph).unwrap(), outcome);
        }
    }

    #[test]
    fn large_units_equal_brute_force(case in cases(), movement in select(movements()), size in 2..4u8, cleared in any::<[Index; 60]>()) {
        let mut graph = case.graph(movement.size(size));
        graph.prepare_jumps();
        for place in cleared {
            graph.edit(&Patch::wall(case.grid.cell(place.index(case.grid.area())), false)).unwrap();
        }
        let (grid, side) = (graph.grid(), i32::from(size));
        let collides = |cell: Cell| (0..side * side).any(|part| grid.is_wall(Cell::new(cell.x + part % side, cell.y + part / side)));
        let shrunk = Grid::from_walls(grid.width(), grid.height(), grid.bounds().cells().map(collides).collect()).unwrap();
        let shrunk = shrunk.with_costs(grid.bounds().cells().map(|cell| grid.cost(cell)).collect()).unwrap();
        let mut fits = grid.bounds().cells().filter(|&cell| !collides(cell));
        if let Some((start, goal)) = fits.next().zip(fits.last()) {
            for algorithm in [Algorithm::AStar, Algorithm::JumpPoint].into_iter().filter(|&algorithm| !must_refuse(algorithm, &graph)) {
                let outcome = Search::new().solve(&graph, &Query::new(start, goal).algorithm(algorithm)).unwrap();
                assert_same(outcome.cost, Oracle(&shrunk, movement).cheapest(start, goal));
            }
        }
    }

    #[test]
    fn jump_point_search_equals_the_oracle_after_each_edit(
        walls in prop::collection::vec(prop::bool::weighted(0.04), 1500), width in select(&[5, 30, 300][..]),
        movement in select(movements()), edits in any::<[(Index, Index, Index); 6]>(),
    ) {
        let mut graph = Graph::new(Grid::from_walls(width, 1500 / width, walls).unwrap(), movement);
        for (wall, start, goal) in edits {
            let [wall, start, goal] = [wall, start, goal].map(|place| graph.grid().cell(place.index(1500)));
            for (cell, built) in [(wall, true), (start, false), (goal, false)] {
                graph.edit(&Patch::wall(cell, built)).unwrap();
            }
            let outcome = Search::new().solve(&graph, &Query::new(start, goal).algorithm(Algorithm::JumpPoint)).unwrap();
            let oracle = Oracle(graph.grid(), movement);
            assert_same(outcome.found.then(|| oracle.check(&outcome.path, start, goal)), oracle.cheapest(start, goal));
        }
    }

    #[test]
    fn a_budget_gives_just_the_cells_within_it(case in cases(), movement in select(movements()), budget in 0..6u8) {
        let (oracle, budget) = (Oracle(&case.grid, movement), f64::from(budget));
        let query = Query::new(case.start, case.start).route(RouteOptions::default().budget(Some(budget)));
        let cells: HashMap<Cell, f64> = Search::new().within_budget(&case.graph(movement), &query).unwrap().unwrap().into_iter().collect();
        for cell in case.grid.bounds().cells().filter(|cell| cell.distance(case.start) < 9.0) {
            assert_same(cells.get(&cell).copied(), oracle.cheapest(case.start, cell).filter(|&cost| cost <= budget + 1e-9));
        }
    }

    #[test]
    fn a_budget_pays_for_its_turns(case in cases(), movement in select(movements()), budget in 0..5u8, penalty in select(&[0.5, 2.0][..])) {
        let (oracle, budget) = (Oracle(&case.grid, movement), f64::from(budget));
        let query = case.query().route(RouteOptions::default().turn_penalty(penalty).budget(Some(budget)));
        let listed = Search::new().within_budget(&case.graph(movement), &query).unwrap().unwrap();
        let cells: HashMap<Cell, f64> = listed.iter().copied().collect();
        prop_assert_eq!(cells.len(), listed.len());
        let cheapest = brute_force_by_cell(&oracle, case.start, &[], penalty);
        for cell in case.grid.bounds().cells() {
            assert_same(cells.get(&cell).copied(), cheapest.get(&cell).copied().filter(|&cost| cost <= budget + 1e-9));
        }
    }

    #[test]
    fn the_cheapest_of_the_nearest_cells_counts_its_turns(case in cases(), movement in select(movements()), goal in any::<Index>(), via in any::<Index>()) {
        let (oracle, goal) = (Oracle(&case.grid, movement), case.grid.cell(goal.index(case.grid.area())));
        let mut reachable = Vec::from_iter(oracle.reachable(case.start));
        reachable.sort();
        let (via, least) = (*via.get(&reachable), reachable.iter().map(|cell| cell.distance(goal)).fold(f64::MAX, f64::min));
        let route = RouteOptions::default().or_nearest(true).turn_penalty(3.0).waypoints(vec![via]);
        let outcome = Search::new().solve(&case.graph(movement), &case.query().goal(goal).route(route)).unwrap();
        let ties = brute_force_by_cell(&oracle, case.start, &[via], 3.0).into_iter().filter(|(cell, _)| cell.distance(goal) == least);
        assert_same(outcome.cost, ties.map(|(_, cost)| cost).reduce(f64::min));
    }

    #[test]
    fn straight_lines_clip_no_wall_and_cost_no_more(case in cases(), movement in select(movements()[..2].to_vec())) {
        let (graph, oracle) = (case.graph(movement), Oracle(&case.grid, movement));
        let smoothed = case.query().route(RouteOptions::default().smooth(true));
        for query in [smoothed.clone(), smoothed.algorithm(Algorithm::Theta), case.query().algorithm(Algorithm::Theta)] {
            let Ok(outcome) = Search::new().solve(&graph, &query) else { continue };
            let Some(cost) = outcome.cost else { continue };
            oracle.check(&outcome.path, case.start, case.goal);
            prop_assert!(cost <= oracle.cheapest(case.start, case.goal).unwrap() + 1e-6);
            for line in outcome.corners.windows(2) {
                prop_assert!(!case.grid.bounds().cells().any(|cell| case.grid.is_wall(cell) && touches(line[0], line[1], cell)));
            }
        }
    }
}

#[test]
fn any_angle_routes_cross_open_ground_in_one_line() {
    let (graph, query) = (
        Graph::new(Grid::new(13, 6).unwrap(), Movement::default()),
        Query::new(Cell::new(0, 0), Cell::new(12, 5)),
    );
    for query in
        [query.clone().algorithm(Algorithm::Theta), query.route(RouteOptions::default().smooth(true))]
    {
        let outcome = Search::new().solve(&graph, &query).unwrap();
        assert_eq!((outcome.cost, outcome.segments()), (Some(13.0), Some(1)));
    }
}

#[test]
fn a_frame_explains_its_step_and_owns_up_to_overestimating() {
    let case = Case { grid: map("000/010/000"), start: Cell::new(0, 0), goal: Cell::new(2, 2) };
    let detail = |settings, step| {
        let frame = Stage::new(case.scenario(settings)).frame(
            Side::Left,
            step,
            &Focus::default().cell(Some(Cell::new(0, 2))),
        );
        let Detail::Search(detail) = frame.unwrap().report.detail else { panic!("not a search") };
        detail
    };
    let first = detail(Settings::default(), 1);
    let queue: Vec<_> = first.next_up.iter().map(|node| (node.cell.x, node.cell.y, node.g, node.h)).collect();
    assert_eq!((first.opened, queue), (2, vec![(0, 1, 1.0, 3.0), (1, 0, 1.0, 3.0)]));
    assert_eq!(first.story.map(|story| (story.opened, story.closed)), Some((Some(2), Some(3))));
    assert!(!first.overestimates);
    let mut lying = Settings::default().movement(eight_way(Corners::Never));
    lying.left.search = SearchOptions::default().heuristic(Heuristic::Manhattan);
    assert_eq!((detail(lying.clone(), 0).overestimates, detail(lying, 0).optimal), (true, Some(4.0)));
}

#[test]
fn the_way_to_a_waypoint_is_chosen_for_the_turn_that_follows() {
    let graph = Graph::new(Grid::new(5, 5).unwrap(), Movement::default());
    for goal in [Cell::new(4, 2), Cell::new(2, 4)] {
        let route = RouteOptions::default().turn_penalty(10.0).waypoints(vec![Cell::new(2, 2)]);
        let outcome = Search::new().solve(&graph, &Query::new(Cell::new(0, 0), goal).route(route)).unwrap();
        assert_eq!(outcome.cost, Some(16.0), "six moves and one turn");
    }
}

#[test]
fn segments_end_where_the_route_turns() {
    let graph = Graph::new(Grid::new(9, 6).unwrap(), Movement::default());
    let segments = |smooth, via: (i32, i32), goal: (i32, i32)| {
        let route = RouteOptions::default().smooth(smooth).waypoints(vec![via.into()]);
        Search::new()
            .solve(&graph, &Query::new(Cell::new(0, 0), goal.into()).route(route))
            .unwrap()
            .segments()
    };
    assert_eq!(segments(true, (4, 2), (8, 4)), Some(1));
    assert_eq!(segments(true, (4, 2), (8, 0)), Some(2));
    assert_eq!(segments(true, (8, 4), (4, 2)), Some(2), "going back is a turn");
    assert_eq!(segments(true, (0, 0), (0, 0)), Some(0));
    assert_eq!(segments(false, (4, 2), (8, 4)), None);
}

#[test]
fn of_equally_near_cells_every_search_takes_the_cheapest() {
    let graph = Graph::new(map("0000000/0111110/0000000/0000000"), Movement::default());
    for &algorithm in Algorithm::ALL {
        let query = Query::new(Cell::new(3, 3), Cell::new(3, 1)).algorithm(algorithm);
        let outcome =
            Search::new().solve(&graph, &query.route(RouteOptions::default().or_nearest(true))).unwrap();
        assert_eq!((outcome.nearest, outcome.cost), (Some(Cell::new(3, 2)), Some(1.0)), "{algorithm}");
    }
}

#[test]
fn a_budget_too_small_for_a_turn_reaches_only_straight_lines() {
    let graph = Graph::new(Grid::new(10, 7).unwrap(), Movement::default());
    let route = RouteOptions::default().turn_penalty(5.0).budget(Some(3.0));
    let query = Query::new(Cell::new(0, 3), Cell::new(9, 3)).route(route);
    assert_eq!(Search::new().within_budget(&graph, &query).unwrap().unwrap().len(), 10);
}

#[test]
fn a_walled_in_waypoint_is_named_and_a_cut_off_goal_is_not() {
    let graph = Graph::new(map("00010/00011/00000"), Movement::default());
    let (start, open, shut) = (Cell::new(0, 0), Cell::new(1, 1), Cell::new(4, 0));
    for (&algorithm, or_nearest) in Algorithm::ALL.iter().flat_map(|it| [(it, false), (it, true)]) {
        let unreached = |waypoints: &[Cell], goal| {
            let route = RouteOptions::default().waypoints(waypoints.to_vec()).or_nearest(or_nearest);
            let outcome =
                Search::new().solve(&graph, &Query::new(start, goal).algorithm(algorithm).route(route));
            outcome.unwrap().unreached.map(|waypoint| (waypoint.number, waypoint.cell))
        };
        assert_eq!(unreached(&[open, shut], start), Some((2, shut)), "{algorithm}");
        assert_eq!((unreached(&[open], shut), unreached(&[open], start)), (None, None), "{algorithm}");
    }
}

#[test]
fn theta_passes_one_wall_where_the_rules_allow_it() {
    let rules = Movement::default().moves(8).corners(trilha_core::Corners::OneWall);
    let graph = Graph::new(Grid::from_rows(&["..", ".#"]).unwrap(), rules);
    let query = Query::new(Cell::new(1, 0), Cell::new(0, 1)).algorithm(Algorithm::Theta);
    assert_eq!(Search::new().solve(&graph, &query).unwrap().cost, Some(2f64.sqrt()));
}
