//! Maps to test on, and an independent judge of routes.

pub mod oracle;
pub mod shared;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use trilha_core::{Algorithm, Cell, Corners, Graph, Grid, Movement, Query};
use trilha_playground::{Scenario, Settings};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A map from rows separated by `/`, in which 1 is a wall.
pub fn map(rows: &str) -> Grid {
    Grid::from_rows(&rows.replace('1', "#").replace('0', ".").split('/').collect::<Vec<_>>()).unwrap()
}

pub fn eight_way(corners: Corners) -> Movement {
    Movement::default().moves(8).corners(corners)
}

/// 4 moves, then 8 under each corner rule.
pub fn movements() -> Vec<Movement> {
    [Movement::default()].into_iter().chain(Corners::ALL.iter().copied().map(eight_way)).collect()
}

/// The highest speed at which a unit's cells, tick by tick, leave none out.
pub fn one_move_a_tick(grid: &Grid) -> f64 {
    grid.bounds()
        .cells()
        .map(|cell| grid.cost(cell))
        .chain(grid.portals().map(|it| it.cost))
        .fold(1.0, f64::min)
}

pub fn close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-8 * a.abs().max(1.0)
}

pub fn cell_costs() -> impl Strategy<Value = f64> {
    prop_oneof![Just(1.0), select(&[0.25, 0.5, 2.0, 9.0][..]), 0.05..20.0]
}

/// A map with two open cells on it, which may be the same or cut off from each other.
#[derive(Clone, Debug)]
pub struct Case {
    pub grid: Grid,
    pub start: Cell,
    pub goal: Cell,
}

impl Case {
    pub fn graph(&self, movement: Movement) -> Graph {
        Graph::new(self.grid.clone(), movement)
    }

    pub fn query(&self) -> Query {
        Query::new(self.start, self.goal)
    }

    pub fn scenario(&self, settings: Settings) -> Scenario {
        Scenario::new(self.grid.clone(), settings.start(self.start).goal(self.goal)).unwrap()
    }
}

/// Small maps, and thin ones that span several words of the graph's bit rows. Half have costs.
pub fn cases() -> impl Strategy<Value = Case> {
    let sizes = prop_oneof![4 => (1..16usize, 1..16usize), 1 => (45..135usize, 1..6usize)];
    (sizes, 0.0..0.4).prop_flat_map(|((width, height), density)| {
        let walls = prop::collection::vec(prop::bool::weighted(density), width * height);
        let costs = prop::option::weighted(0.5, prop::collection::vec(cell_costs(), width * height));
        (walls, costs, any::<[Index; 2]>()).prop_map(move |(mut walls, costs, ends)| {
            let [start, goal] = ends.map(|end| end.index(width * height));
            (walls[start], walls[goal]) = (false, false);
            let grid = Grid::from_walls(width, height, walls).unwrap();
            let grid = grid.with_costs(costs.unwrap_or_else(|| vec![1.0; width * height])).unwrap();
            Case { start: grid.cell(start), goal: grid.cell(goal), grid }
        })
    })
}

/// Whether an algorithm must say that it cannot honour a map, in place of searching it.
pub fn must_refuse(algorithm: Algorithm, graph: &Graph) -> bool {
    let (grid, movement) = (graph.grid(), graph.movement());
    let costs: Vec<f64> =
        grid.bounds().cells().filter(|&cell| !grid.is_wall(cell)).map(|cell| grid.cost(cell)).collect();
    let uneven = costs.iter().any(|&cost| cost != costs[0]);
    algorithm == Algorithm::JumpPoint && uneven
        || algorithm == Algorithm::Theta && (uneven || movement == eight_way(Corners::Always))
}
