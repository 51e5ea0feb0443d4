use pathfinding::prelude::dijkstra;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::map::Patch;
use trilha_core::tactics::{Tactics, spread};
use trilha_core::terrain::{Heights, Landform, Landscape, Mesh, Profile, ProfileName, Profiles};
use trilha_core::{Cell, GeneticOptions, Graph, Grid, Movement, Preset, Query, Rect, Search, evolve};
use trilha_playground::{Scenario, Settings};

use crate::common::{cases, close, movements, seeded};

fn shaped(side: usize, height: impl Fn(f64, f64) -> f64) -> Grid {
    let grid = Grid::new(side, side).unwrap();
    let heights = grid.bounds().cells().map(|cell| height(cell.x.into(), cell.y.into())).collect();
    grid.with_heights(Heights::new(heights).unwrap()).unwrap()
}

fn averaged(grid: &Grid, neighbourhood: u32) -> Graph {
    Graph::with_profile(grid.clone(), Movement::default(), Profile::default().neighbourhood(neighbourhood))
}

#[test]
fn planes_have_their_analytic_slope_and_normal_up_to_the_edges() {
    for (east, south, degrees) in
        [(0.0, 0.0, 0.0), (1.0, 0.0, 45.0), (0.0, -3f64.sqrt(), 60.0), (-0.6, 0.8, 45.0)]
    {
        let grid = shaped(7, |x, y| east * x + south * y);
        for graph in [0, 1, 3].map(|neighbourhood| averaged(&grid, neighbourhood)) {
            assert!(grid.bounds().cells().all(|cell| close(graph.slope(cell), degrees)));
            assert_eq!(graph.is_passable(Cell::new(3, 3)), degrees <= 45.0);
        }
        for [x, y, up] in Mesh(&grid).normals(Cell::new(2, 4)) {
            assert!(
                close(up, degrees.to_radians().cos())
                    && close(x + east * up, 0.0)
                    && close(y + south * up, 0.0)
            );
        }
    }
}

#[test]
fn a_cone_has_its_analytic_slope_away_from_the_tip() {
    let grid = shaped(101, |x, y| -30f64.to_radians().tan() * (x - 50.0).hypot(y - 50.0));
    let flank = grid.bounds().cells().filter(|cell| (25.0..45.0).contains(&cell.distance(Cell::new(50, 50))));
    for (graph, tolerance) in
        [(averaged(&grid, 0), 0.5), (averaged(&grid, 1), 0.05), (averaged(&grid, 2), 0.1)]
    {
        assert!(flank.clone().all(|cell| (graph.slope(cell) - 30.0).abs() < tolerance));
    }
}

/// The formula in docs/terrain.md, searched by another crate.
fn oracle(graph: &Graph, start: Cell, goal: Cell) -> Option<f64> {
    let (grid, profile) = (graph.grid(), graph.profile());
    let heights = grid.bounds().cells().map(|cell| grid.height_at(cell));
    let (low, high) = (heights.clone().fold(f64::MAX, f64::min), heights.fold(f64::MIN, f64::max));
    let open = |cell| !grid.is_wall(cell) && graph.slope(cell) <= profile.max_slope;
    let moves = |&from: &Cell| {
        let near = (0..9).map(move |place| Cell::new(from.x + place % 3 - 1, from.y + place / 3 - 1));
        let legal = near.filter(move |&to| {
            to != from && open(to) && open(Cell::new(from.x, to.y)) && open(Cell::new(to.x, from.y))
        });
        legal.map(move |to| {
            let (run, rise) = (from.distance(to), grid.height_at(to) - grid.height_at(from));
            let up = if high > low {
                (grid.height_at(to) - low) / (high - low)
            } else {
                f64::from(profile.altitude < 0.0)
            };
            let altitude = profile.altitude.abs() * if profile.altitude > 0.0 { up } else { 1.0 - up };
            let effort = rise.abs() / run * if rise > 0.0 { profile.uphill } else { profile.downhill };
            let rate = 1.0 + profile.slope * graph.slope(to).to_radians().tan() + effort + altitude;
            (to, (run.hypot(rise) * grid.cost(to) * rate * 1e12) as u128)
        })
    };
    dijkstra(&start, moves, |&cell| cell == goal).map(|(_, cost)| cost as f64 / 1e12)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_star_equals_dijkstra_for_each_profile_both_ways(
        case in cases(), bumps in prop::collection::vec(0.0..0.4, 700), scale in select(&[0.3, 1.0, 2.5][..]), neighbourhood in 0..3u32,
    ) {
        let heights = Heights::new(bumps[..case.grid.area()].iter().map(|bump| bump * scale).collect()).unwrap();
        let grid = case.grid.clone().with_heights(heights).unwrap();
        for &name in ProfileName::ALL {
            let profile = Profiles::default().get(name).neighbourhood(neighbourhood);
            let graph = Graph::with_profile(grid.clone(), Movement::default().moves(8), profile);
            for (from, to) in [(case.start, case.goal), (case.goal, case.start)] {
                match Search::new().solve(&graph, &Query::new(from, to)) {
                    Err(error) => prop_assert!(error.to_string().contains("too steep") && graph.slope(from).max(graph.slope(to)) > profile.max_slope),
                    Ok(outcome) => {
                        prop_assert!(close(outcome.cost.unwrap_or(-1.0), oracle(&graph, from, to).unwrap_or(-1.0)));
                        prop_assert!(outcome.path.iter().all(|&cell| graph.slope(cell) <= profile.max_slope));
                    }
                }
            }
        }
    }

    #[test]
    fn flat_terrain_gives_the_walker_the_plain_map(case in cases(), movement in select(movements())) {
        let plateau = case.grid.clone().with_heights(Heights::new(vec![7.5; case.grid.area()]).unwrap()).unwrap();
        let solve = |graph| Search::new().solve(&graph, &case.query()).unwrap();
        prop_assert_eq!(solve(Graph::new(plateau, movement)), solve(case.graph(movement)));
    }

    #[test]
    fn sculpting_equals_preparing_afresh(places in any::<[Index; 6]>(), neighbourhood in 0..4u32) {
        let mut graph = averaged(&shaped(12, |x, y| 0.1 * x + 0.2 * y), neighbourhood);
        for place in places {
            let mut patch = Patch::new(Rect::of(graph.grid().cell(place.index(144))));
            patch.levels = Some(vec![place.index(40) as f64 - 10.0]);
            graph.edit(&patch).unwrap();
        }
        let state = |graph: &Graph| Vec::from_iter(graph.grid().bounds().cells().map(|cell| (graph.level_cost(cell), graph.is_passable(cell))));
        prop_assert_eq!(state(&graph), state(&averaged(graph.grid(), neighbourhood)));
    }
}

#[test]
fn every_planner_keeps_off_the_cliffs_of_every_landform() {
    for &landform in Landform::ALL {
        let flat =
            Scenario::new(Grid::new(40, 30).unwrap(), Settings::default().goal(Cell::new(39, 29))).unwrap();
        let scenario =
            flat.with_heights(Landscape::default().landform(landform).draw(40, 30).unwrap()).unwrap();
        let (graph, Settings { start, goal, .. }) = (scenario.graph(), scenario.settings.clone());
        assert_eq!((start, goal), (Cell::new(0, 0), Cell::new(39, 29)), "{landform} can be crossed");
        let mut routes = spread(&graph, start, goal, &Tactics::default()).unwrap().paths;
        for &preset in Preset::ALL {
            let result = evolve(&graph, start, goal, preset, &GeneticOptions::default()).unwrap();
            assert!(
                preset == Preset::Paper || result.cost.unwrap() < 1.1 * result.optimal.unwrap(),
                "{preset} on {landform}"
            );
            routes.push(result.path);
        }
        assert!(routes.concat().iter().all(|&cell| graph.slope(cell) <= 45.0));
    }
}
