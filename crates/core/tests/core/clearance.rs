//! The cost that keeps a unit off walls.

use proptest::prelude::*;
use proptest::sample::select;
use trilha_core::pareto::{ParetoMethod, ParetoOptions, pareto};
use trilha_core::sight::{Watch, Watcher};
use trilha_core::{Cell, Graph, Movement, Query, Search, World};
use trilha_playground::Settings;
use trilha_playground::run::{Focus, LayerKind, Side, Stage};

use crate::common::oracle::Oracle;
use crate::common::{Case, cases, close, map, movements, seeded};
use crate::live_world::{apply, edits};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn it_fades_from_the_nearest_wall_whatever_was_edited(
        case in cases(), movement in select(movements()), reach in 0.5..5.0, weight in 0.1..9.0, edits in edits(6),
    ) {
        let mut world = World::new(case.graph(movement.clearance(reach).clearance_weight(weight)));
        let mut field = world.flow_field(&[case.goal]).unwrap();
        edits.into_iter().for_each(|edit| apply(&mut world, edit));
        let (graph, grid) = (world.graph(), world.graph().grid());
        let walls = Vec::from_iter(grid.bounds().cells().filter(|&cell| grid.is_wall(cell)));
        let extra = |cell: Cell| {
            let octile = |wall: &Cell| {
                let (across, down) = (f64::from((wall.x - cell.x).abs()), f64::from((wall.y - cell.y).abs()));
                across.max(down) + (2f64.sqrt() - 1.0) * across.min(down)
            };
            weight * ((reach + 1.0 - walls.iter().map(octile).fold(f64::INFINITY, f64::min)) / reach).max(0.0)
        };
        for cell in grid.bounds().cells().filter(|&cell| !grid.is_wall(cell)) {
            prop_assert!((graph.clearance_cost(cell) - extra(cell)).abs() < 1e-8, "{}", cell);
        }
        if !grid.is_wall(case.start) && !grid.is_wall(case.goal) {
            let best = Oracle(grid, movement).cheapest_with(case.start, case.goal, |cell| graph.clearance_cost(cell));
            let found = Search::new().solve(graph, &case.query()).unwrap().cost;
            let [best, found] = [best, found].map(|cost| cost.unwrap_or(f64::INFINITY));
            let distance = field.distance(&world, case.start).unwrap();
            prop_assert!([found, distance].iter().all(|&cost| cost == best || close(cost, best)));
        }
    }
}

#[test]
fn a_route_leaves_the_wall_for_the_middle_and_the_layer_shows_why() {
    let grid = map("111111111/000000000/000000000/000000000/111111111");
    let (start, goal, movement) = (Cell::new(0, 1), Cell::new(8, 1), Movement::default().clearance(1.0));
    let route = Search::new().solve(&Graph::new(grid.clone(), movement), &Query::new(start, goal)).unwrap();
    assert_eq!((route.cost, route.path[5].y), (Some(11.0), 2));
    let mut stage = Stage::new(Case { grid, start, goal }.scenario(Settings::default().movement(movement)));
    let layer = &stage.frame(Side::Left, 0, &Focus::default()).unwrap().picture.layers[0];
    assert_eq!((layer.kind, [9, 18].map(|index| layer.values[index])), (LayerKind::Clearance, [255, 0]));
}

#[test]
fn routes_of_equal_cost_tie_on_a_front() {
    let graph = Graph::new(map("010000/000000/000000/010000"), Movement::default().clearance(2.0));
    let watch = Watch::default().watchers(vec![Watcher::default().cell(Cell::new(4, 1)).range(2.0)]);
    let (start, goal, options) = (Cell::new(0, 0), Cell::new(5, 3), ParetoOptions::default());
    let front = pareto(&graph, start, goal, ParetoMethod::Exact, &options, &watch).unwrap().front;
    let tied = front.iter().filter(|route| (route.cost - 11.671_572_9).abs() < 1e-6);
    assert_eq!(Vec::from_iter(tied.map(|route| route.exposure)), [3.0]);
}
