//! The pursuers' tasks for one tick.

use super::planner::Coordination;
use super::sectors::{Sectors, equal_bearings, share_sides};
use super::{ChaseOptions, CostLayer, Planner, Ring, Strategy};
use crate::{Cell, Graph, Query};

/// Sectors count for less than round a still target, since a long way round lets the evader go.
pub(crate) const SECTOR_SCALE: f64 = 1.0 / 16.0;

/// Only the approach is claimed. Farther back it gains little, and makes every later search flood the map.
pub(crate) const CLAIMED_CELLS: usize = 24;

/// Briefs the planner, the nearest pursuer first, and tells which pursuer has each task.
pub(super) fn assign(
    planner: &mut Planner,
    graph: &Graph,
    pursuers: &[Cell],
    evader: Cell,
    options: &ChaseOptions,
) -> Vec<usize> {
    let grid = graph.grid();
    let able = |&pursuer: &usize| graph.is_passable(pursuers[pursuer]) && graph.is_passable(evader);
    let mut order: Vec<usize> = (0..pursuers.len()).filter(able).collect();
    order.sort_by(|&a, &b| grid.distance(pursuers[a], evader).total_cmp(&grid.distance(pursuers[b], evader)));
    let mut coordination =
        Coordination { backwards: true, claimed_cells: Some(CLAIMED_CELLS), ..Coordination::default() };
    if options.strategy != Strategy::Direct {
        coordination.claim = Some((CostLayer::Claims, 1));
    }
    if options.strategy == Strategy::Surround && !order.is_empty() {
        let own: Vec<f64> = order.iter().map(|&pursuer| grid.bearing(evader, pursuers[pursuer])).collect();
        let sides: Vec<f64> = equal_bearings(own[0], own.len()).collect();
        let bearings = share_sides(&own, &sides);
        let ring = Ring { target: evader, inner: 0.0, outer: options.radius, bearings };
        coordination.sectors = Some((Sectors::new(grid, ring), SECTOR_SCALE));
    }
    planner
        .assign(order.iter().map(|&pursuer| Query::new(pursuers[pursuer], evader)).collect(), coordination);
    order
}

/// Cuts one pursuer's stride short of the others, who stand at the ends of theirs. If its very first move is barred,
/// it steps round towards the rest of its `route`.
pub(super) fn keep_apart(graph: &Graph, strides: &mut [Vec<Cell>], pursuer: usize, route: &[Cell]) {
    let mut own = std::mem::take(&mut strides[pursuer]);
    let is_barred = |from: Cell, to: Cell| {
        let across = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
        let crosses =
            |step: &[Cell]| from.x != to.x && from.y != to.y && step.iter().all(|cell| across.contains(cell));
        strides.iter().any(|other| other.last() == Some(&to) || other.windows(2).any(crosses))
    };
    if let Some(barred) = own.windows(2).position(|step| is_barred(step[0], step[1])) {
        let (here, beyond) = (own[0], route[route.len().min(4) - 1]);
        let left = |cell| graph.grid().distance(cell, beyond);
        let aside = graph.neighbours(here).filter(|&cell| !is_barred(here, cell) && left(cell) < left(here));
        own.truncate(barred + 1);
        own.extend(aside.min_by(|&a, &b| left(a).total_cmp(&left(b))).filter(|_| barred == 0));
    }
    strides[pursuer] = own;
}
