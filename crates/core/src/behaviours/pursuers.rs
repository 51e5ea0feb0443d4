//! The pursuers' tasks for one tick.

use super::planner::Coordination;
use super::sectors::{Sectors, equal_bearings, share_sides};
use super::{CostLayer, Planner, Ring, Strategy};
use crate::{Cell, Graph, Query};

/// Sectors count for less than round a still target, since a long way round lets the evader go.
const SECTOR_SCALE: f64 = 1.0 / 16.0;

/// Only the approach is claimed. Farther back it gains little, and makes every later search flood the map.
const CLAIMED_CELLS: usize = 24;

impl Planner {
    /// Hands out the tasks of some pursuers, who are listed from the nearest. Their sectors have a radius of `outer`.
    pub(crate) fn assign_pursuit(
        &mut self,
        graph: &Graph,
        pursuers: &[Cell],
        target: Cell,
        strategy: Strategy,
        outer: f64,
    ) {
        let mut coordination =
            Coordination { backwards: true, claimed_cells: Some(CLAIMED_CELLS), ..Coordination::default() };
        if strategy != Strategy::Direct {
            coordination.claim = Some((CostLayer::Claims, 1));
        }
        if strategy == Strategy::Surround {
            let own = Vec::from_iter(pursuers.iter().map(|&pursuer| graph.grid().bearing(target, pursuer)));
            let bearings = share_sides(&own, &Vec::from_iter(equal_bearings(own[0], own.len())));
            let ring = Ring { target, inner: 0.0, outer, bearings };
            coordination.sectors = Some((Sectors::new(graph.grid(), ring), SECTOR_SCALE));
        }
        self.assign(pursuers.iter().map(|&pursuer| Query::new(pursuer, target)).collect(), coordination);
    }
}
