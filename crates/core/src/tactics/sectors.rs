//! A circle round a target, shared out among agents.

use std::f64::consts::TAU;

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::layers::disc;
use super::{CostLayer, CostLayers};
use crate::{Cell, Grid};

/// What the inner circle costs, in other agents' sectors.
const INNER_CIRCLE: f64 = 16.0;

report! {
    /// Two circles round a target.
    pub struct Ring {
        pub target: Cell,
        /// The radius that agents keep out of.
        pub inner: f64,
        /// The radius of the sectors.
        pub outer: f64,
        /// Each agent's side, in radians clockwise from east. A cell is in the sector of the nearest side.
        pub bearings: Vec<f64>,
    }
}

pub(crate) fn bearing(from: Cell, to: Cell) -> f64 {
    libm::atan2(f64::from(to.y - from.y), f64::from(to.x - from.x))
}

/// The bearings that divide a circle equally, beginning with `first`.
pub(crate) fn equal_bearings(first: f64, count: usize) -> impl Iterator<Item = f64> {
    (0..count).map(move |slot| first + TAU * slot as f64 / count as f64)
}

/// The widest angle between neighbouring bearings, in degrees.
pub(super) fn largest_gap(bearings: &[f64]) -> f64 {
    let mut sorted = bearings.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.extend(sorted.first().map(|first| first + TAU));
    sorted.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max).to_degrees()
}

/// The slot for each agent at the least total cost, from a row of costs an agent. Infinity is a last resort.
pub(super) fn assign(count: usize, costs: &[f64]) -> Vec<usize> {
    const STEPS: f64 = 1e12;
    let highest = costs.iter().copied().filter(|cost| cost.is_finite()).fold(f64::MIN_POSITIVE, f64::max);
    let whole = |cost: f64| (STEPS * (cost / highest).min(2.0 * count as f64)) as i64;
    kuhn_munkres_min(&Matrix::from_fn(count, count, |(agent, slot)| whole(costs[agent * count + slot]))).1
}

/// One of the `sides` for each of some bearings, with the least turning in all.
pub(crate) fn share_sides(own: &[f64], sides: &[f64]) -> Vec<f64> {
    let turns =
        Vec::from_iter(own.iter().flat_map(|own| sides.iter().map(move |side| 1.0 - libm::cos(own - side))));
    assign(own.len(), &turns).into_iter().map(|side| sides[side]).collect()
}

pub(crate) struct Sectors {
    pub ring: Ring,
    sides: Vec<(f64, f64)>,
    /// The cells in the outer circle, each with how far it lies along the side that it is nearest to.
    cells: Vec<(Cell, f64)>,
}

impl Sectors {
    pub fn new(grid: &Grid, ring: Ring) -> Self {
        let sides = ring.bearings.iter().map(|&angle| (libm::cos(angle), libm::sin(angle))).collect();
        let mut sectors = Self { ring, sides, cells: Vec::new() };
        let nearest =
            |cell| (0..sectors.sides.len()).map(|agent| sectors.along(agent, cell)).fold(f64::MIN, f64::max);
        let cells =
            disc(grid, sectors.ring.target, sectors.ring.outer).map(|(cell, _)| (cell, nearest(cell)));
        sectors.cells = cells.collect();
        sectors
    }

    fn along(&self, agent: usize, cell: Cell) -> f64 {
        let ((across, down), target) = (self.sides[agent], self.ring.target);
        across * f64::from(cell.x - target.x) + down * f64::from(cell.y - target.y)
    }

    /// Makes the sectors layer what this agent sees, which is `scale` in another's sector.
    pub fn apply(&self, grid: &Grid, agent: usize, scale: f64, layers: &mut CostLayers) {
        layers.clear(CostLayer::Sectors);
        for (cell, amount) in self.seen_by(agent) {
            layers.add(CostLayer::Sectors, grid.index(cell), scale * amount);
        }
    }

    /// Each cell in the outer circle, with its value in the layer as this agent sees it.
    pub fn seen_by(&self, agent: usize) -> impl Iterator<Item = (Cell, f64)> {
        self.cells.iter().map(move |&(cell, nearest)| {
            let inner = cell.distance(self.ring.target) < self.ring.inner;
            let foreign = self.along(agent, cell) < nearest - 1e-9;
            (cell, if inner { INNER_CIRCLE } else { f64::from(u8::from(foreign)) })
        })
    }
}
