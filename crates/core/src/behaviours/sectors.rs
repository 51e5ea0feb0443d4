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

/// The bearings that divide a circle equally, beginning with `first`.
pub(super) fn equal_bearings(first: f64, count: usize) -> impl Iterator<Item = f64> {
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
pub(super) fn share_sides(own: &[f64], sides: &[f64]) -> Vec<f64> {
    let turns =
        Vec::from_iter(own.iter().flat_map(|own| sides.iter().map(move |side| 1.0 - libm::cos(own - side))));
    assign(own.len(), &turns).into_iter().map(|side| sides[side]).collect()
}

/// A cell in the outer circle.
#[derive(Clone, Debug)]
struct Member {
    cell: Cell,
    /// From the target.
    offset: [f64; 2],
    is_inner: bool,
    /// How far it lies along the side that it is nearest to.
    nearest: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Sectors {
    pub ring: Ring,
    sides: Vec<[f64; 2]>,
    members: Vec<Member>,
}

fn along(side: [f64; 2], offset: [f64; 2]) -> f64 {
    side[0] * offset[0] + side[1] * offset[1]
}

impl Sectors {
    pub fn new(grid: &Grid, ring: Ring) -> Self {
        let sides = Vec::from_iter(ring.bearings.iter().map(|&angle| [libm::cos(angle), libm::sin(angle)]));
        let member = |(cell, distance)| {
            let offset = grid.offset(ring.target, cell);
            let nearest = sides.iter().map(|&side| along(side, offset)).fold(f64::MIN, f64::max);
            Member { cell, offset, is_inner: distance < ring.inner, nearest }
        };
        let members = disc(grid, ring.target, ring.outer).map(member).collect();
        Self { ring, sides, members }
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
        self.members.iter().map(move |&Member { cell, offset, is_inner, nearest }| {
            let foreign = along(self.sides[agent], offset) < nearest - 1e-9;
            (cell, if is_inner { INNER_CIRCLE } else { f64::from(u8::from(foreign)) })
        })
    }
}
