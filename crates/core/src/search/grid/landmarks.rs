//! Builds landmarks, and the ALT heuristic that uses them.

use std::sync::Arc;

use super::distance_field::{DistanceField, Pricing};
use super::frontier::{Frontier, Priority};
use super::leg::Leg;
use super::node_id::NodeId;
use crate::map::{Landmarks, Row, TABLES, far_apart_cells};
use crate::search::generic::astar::Revisit;
use crate::search::{HeuristicFn, Space, Status};
use crate::{Graph, GraphView};

/// They take 64 bytes a cell.
const MOST_CELLS: usize = 2048 * 2048;
/// No table holds more, so that a difference cannot overflow.
const CEILING: f64 = (1 << 30) as f64;

/// `None` for a map that is too large, all walls, or not just squares.
fn build(graph: &Graph) -> Option<Landmarks> {
    let grid = Some(graph.grid()).filter(|grid| grid.area() <= MOST_CELLS && graph.is_square_lattice())?;
    let (mut landmark, _) = far_apart_cells(graph)?;
    let flood_from = |landmark, pricing| {
        let mut flood = DistanceField::default();
        flood.pricing = pricing;
        flood.begin(graph, &[landmark]);
        flood.finish(graph);
        flood
    };
    let first = flood_from(landmark, Pricing::default());
    let costs = grid.bounds().cells().map(|cell| first.known(cell)).filter(|cost| cost.is_finite());
    // A power of two, so that dividing by it is exact.
    let unit = libm::exp2(libm::log2(4.0 * costs.fold(graph.cheapest(), f64::max) / CEILING).ceil());
    let mut rows = vec![Row::default(); grid.area()];
    for table in 0..TABLES {
        let outwards = table % 2 == 1;
        let (flood, mut remotest) =
            (flood_from(landmark, Pricing { outwards, unit: Some(unit), ..Pricing::default() }), 0);
        for (row, cell) in rows.iter_mut().zip(grid.bounds().cells()) {
            let cost = flood.known(cell).min(CEILING - 1.0) as i32;
            row.0[table] = if outwards { -cost } else { cost };
            // The next landmark is the cell farthest from all the others.
            let apart = row.0[..=table].iter().step_by(2).copied().min().unwrap_or_default();
            if outwards && apart > remotest && flood.known(cell).is_finite() {
                (remotest, landmark) = (apart, cell);
            }
        }
    }
    Some(Landmarks { rows, unit })
}

impl Graph {
    /// Prepares for many queries: from now until the next edit, A* and jump point search with their usual options
    /// use eight landmarks as their heuristic, and so do the tactics. Routes cost the same, and take fewer expansions.
    ///
    /// It takes as long as 17 floods of the map, and 64 bytes a cell. It does nothing past 2,048 × 2,048 cells, or
    /// with hexagons, portals, named nodes or another length of diagonal.
    pub fn prepare_landmarks(&mut self) {
        self.landmarks = build(self).map(Arc::new);
    }
}

/// The higher of a leg's own heuristic and the landmarks' bound.
pub(crate) struct AltHeuristic<'a> {
    landmarks: &'a Landmarks,
    leg: &'a Leg,
    goal: Row,
    reversed: bool,
    step: f64,
}

impl<'a> AltHeuristic<'a> {
    pub fn of(view: GraphView<'a>, leg: &'a Leg) -> Option<Self> {
        let landmarks = view.landmarks().filter(|_| leg.may_use_landmarks && leg.goals.len() == 1)?;
        Some(Self {
            landmarks,
            leg,
            goal: landmarks.row(view.graph, leg.goals[0]),
            reversed: view.is_reversed(),
            // A power of two, from the exponent alone.
            step: f64::from_bits(view.graph.cheapest().to_bits() & f64::INFINITY.to_bits()) / 128.0,
        })
    }

    /// Runs A* in rounded order. Where costs differ by less than a step that reopens cell after cell, so it then
    /// goes on in exact order.
    pub fn run(&self, frontier: &mut Frontier, space: &impl Space<Node = NodeId>, mut steps: u32) -> Status {
        const STRIDE: u32 = 64;
        /// A count of reopenings that no number of pushes excuses.
        const THRASHING: u32 = u32::MAX / 2;
        loop {
            // It is judged at fixed counts of expansions, so that slicing the search does not change its route.
            let (pool, pushes) = (&mut frontier.pool, frontier.queue.pushes);
            let stride = STRIDE - pool.expanded % STRIDE;
            if stride == STRIDE && pool.reopened > STRIDE + pushes / 32 {
                pool.reopened = THRASHING;
            }
            let order = RoundedF {
                wait: 2.0 * self.step,
                large: if pool.reopened >= THRASHING { 0.0 } else { self.step * (1u64 << 52) as f64 },
            };
            let status = frontier.run_unobserved(space, self, order, steps.min(stride));
            steps = steps.saturating_sub(stride);
            if status != Status::Running || steps == 0 {
                return status;
            }
        }
    }
}

impl HeuristicFn<NodeId> for AltHeuristic<'_> {
    #[inline(always)]
    fn h(&self, node: NodeId) -> f64 {
        let row = &self.landmarks.rows[node.index()];
        let (from, to) = if self.reversed { (&self.goal, row) } else { (row, &self.goal) };
        let (bound, plain) =
            (self.landmarks.bound(from, to), self.leg.built_in.between(node.cell(), self.leg.goals[0]));
        if bound > plain { bound } else { plain }
    }
}

/// The lowest f, to the nearest small step. Under so tight a heuristic most open cells have nearly the same f, and
/// putting those in order would take longer than expanding them.
///
/// The route is still the cheapest: a cell that is closed too early opens again, and the goal waits two steps, until no
/// cell with a lower f is left.
struct RoundedF {
    /// Adding this to f drops the bits below a step.
    large: f64,
    wait: f64,
}

impl Priority for RoundedF {
    const REVISIT: Revisit = Revisit::Reopen;

    #[inline(always)]
    fn of(&self, _: NodeId, g: f64, h: f64, _: u32) -> f64 {
        (g + if h == 0.0 { self.wait } else { h } + self.large) - self.large
    }
}
