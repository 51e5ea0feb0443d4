//! Blocked cells and extra costs, against a map on which they are real.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::live::{ExtraCosts, Request};
use trilha_core::map::{Generator, Patch};
use trilha_core::search::RouteOptions;
use trilha_core::{Algorithm, Cell, Graph, Grid, Movement, Query, Rect, Search, SearchOptions, World};

use crate::common::oracle::Oracle;
use crate::common::{cases, close, map, movements, seeded};

fn same(ours: Option<f64>, theirs: Option<f64>) -> bool {
    ours.zip(theirs).map_or(ours == theirs, |(ours, theirs)| close(ours, theirs))
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn blocked_cells_act_as_walls_would(
        case in cases(), movement in select(movements()), size in select(&[1, 1, 2, 3][..]),
        clearance in select(&[0.0, 0.0, 1.5][..]), places in vec(any::<Index>(), 1..12), smooth: bool,
    ) {
        let movement = movement.size(size).clearance(clearance);
        let blocked = Vec::from_iter(places.iter().map(|place| case.grid.cell(place.index(case.grid.area()))));
        let under = |Cell { x, y }| Rect { x, y, width: size.into(), height: size.into() };
        let (mut open, mut walled) = (case.grid.clone(), case.grid.clone());
        for &cell in &blocked {
            walled.edit(&Patch::wall(cell, true)).unwrap();
        }
        for cell in [case.start, case.goal].into_iter().flat_map(|end| under(end).clipped(case.grid.bounds()).cells()) {
            [&mut open, &mut walled].into_iter().for_each(|grid| grid.edit(&Patch::wall(cell, false)).unwrap());
        }
        let (mut world, built) = (World::new(Graph::new(open, movement)), Graph::new(walled, movement));
        for &algorithm in Algorithm::ALL {
            let options = SearchOptions::default().max_steps(300);
            let route = RouteOptions::default().smooth(smooth && algorithm == Algorithm::BreadthFirst);
            let query = case.query().algorithm(algorithm).options(options).route(route);
            let found = world.find(&Request::from(query.clone()).blocked(blocked.clone()));
            // Blocking a map's one expensive cell does not make its ground even, as a wall there would.
            let (Ok(found), expected) = (found, Search::new().solve(&built, &query)) else {
                prop_assert!(!built.is_passable(case.start) || !built.is_passable(case.goal)
                    || matches!(algorithm, Algorithm::JumpPoint | Algorithm::Theta));
                continue;
            };
            let expected = expected.unwrap();
            if found.gave_up || expected.gave_up {
                continue;
            }
            prop_assert_eq!(found.found, expected.found, "{}", algorithm);
            prop_assert!(found.path.windows(2).all(|step| built.neighbours(step[0]).any(|cell| cell == step[1])));
            let is_fixed = algorithm.metadata().exact || matches!(algorithm, Algorithm::BreadthFirst | Algorithm::Theta);
            prop_assert!(!is_fixed || same(found.cost, expected.cost), "{}", algorithm);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_range_holds_just_the_cells_whose_routes_cost_within_it(
        case in cases(), movement in select(movements()), extras in vec((any::<Index>(), 1..5u8), 1..30),
        budget in 0..9u8, penalty in select(&[0.0, 0.0, 0.5][..]),
    ) {
        let cells = Vec::from_iter(extras.iter().map(|(place, extra)| (case.grid.cell(place.index(case.grid.area())), f64::from(*extra))));
        let extra = |cell| cells.iter().filter(|it| it.0 == cell).map(|it| it.1).sum::<f64>();
        let route = RouteOptions::default().budget(Some(budget.into())).turn_penalty(penalty);
        let request = |goal| Request::from(Query::new(case.start, goal).route(route.clone())).layers(vec![ExtraCosts::default().cells(cells.clone())]);
        let (mut world, oracle) = (World::new(case.graph(movement)), Oracle(&case.grid, movement));
        let range = world.within_budget(&request(case.start)).unwrap().unwrap();
        for goal in case.grid.bounds().cells().filter(|&cell| !case.grid.is_wall(cell)) {
            let found = world.find(&request(goal)).unwrap();
            let listed = range.iter().find(|it| it.0 == goal).map(|it| it.1);
            prop_assert!(same(listed, found.cost.filter(|&cost| cost <= f64::from(budget) + 1e-9)), "{}", goal);
            if goal == case.goal && penalty == 0.0 {
                let paid = found.path.windows(2).map(|step| step[0].distance(step[1]) * extra(step[1])).sum::<f64>();
                prop_assert!(same(found.cost.map(|cost| cost + paid), oracle.cheapest_with(case.start, goal, extra)));
            }
        }
    }
}

#[test]
fn blocked_cells_and_layers_hold_for_one_query() {
    let mut world = World::new(Graph::new(map("000/000"), Movement::default()));
    let (plain, middle) = (Request::from(Query::new(Cell::new(0, 0), Cell::new(2, 0))), Cell::new(1, 0));
    let layer = |weight| vec![ExtraCosts::default().cells(vec![(middle, 1.0)]).weight(weight)];
    let everyone = vec![Cell::new(0, 0), middle, Cell::new(2, 0)];
    let requests = [
        plain.clone().blocked(everyone),
        plain.clone().layers(layer(3.0)),
        plain.clone().layers(layer(1.0)),
        plain,
    ];
    assert_eq!(requests.map(|request| world.find(&request).unwrap().cost.unwrap()), [4.0, 4.0, 2.0, 2.0]);
}

#[test]
fn another_goal_that_is_blocked_is_skipped() {
    let mut world = World::new(Graph::new(Grid::new(7, 3).unwrap(), Movement::default()));
    let (taken, goal) = (Cell::new(3, 1), Cell::new(6, 1));
    for &algorithm in Algorithm::ALL {
        let query = Query::new(Cell::new(0, 1), goal).algorithm(algorithm);
        let request =
            Request::from(query.route(RouteOptions::default().goals(vec![taken]))).blocked(vec![taken]);
        let path = world.find(&request).unwrap().path;
        assert!(path.last() == Some(&goal) && !path.contains(&taken), "{algorithm}");
    }
}

#[test]
fn a_route_is_the_same_whatever_was_asked_before_and_however_it_is_asked() {
    let (grid, start, goal) = Generator::default().draw(40, 40).unwrap();
    let mut world = World::new(Graph::new(grid, Movement::default().moves(8)));
    let request = Request::from(Query::new(start, goal));
    for is_prepared in [false, true] {
        if is_prepared {
            world.prepare();
        }
        let first = world.find(&request).unwrap();
        for _ in 0..100 {
            assert_eq!(world.route(&request).unwrap().unwrap().1, first.path);
        }
        world.request(request.clone()).unwrap();
        let finished = std::iter::repeat_with(|| world.update(7)).flatten().next().unwrap();
        assert_eq!(finished.result, Ok(first));
    }
}

#[test]
fn a_finished_job_keeps_its_open_and_closed_cells() {
    // A short search lists what it touched, and a long one scans the map.
    for reach in [2, 30] {
        let mut world = World::new(Graph::new(Grid::new(40, 40).unwrap(), Movement::default()));
        let query = Query::new(Cell::new(0, 0), Cell::new(reach, 0)).algorithm(Algorithm::BreadthFirst);
        world.request(query.into()).unwrap();
        let (explored, bounds) = (world.update(u32::MAX).remove(0).explored, world.graph().grid().bounds());
        let closed = bounds.cells().filter(|cell| cell.x + cell.y < reach || *cell == Cell::new(reach, 0));
        assert_eq!(explored.closed.cells(), Vec::from_iter(closed));
        assert_eq!(explored.open.cells(), Vec::from_iter((1..=reach).map(|y| Cell::new(reach - y, y))));
    }
}
