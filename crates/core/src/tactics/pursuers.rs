//! The pursuers' tasks for one tick.

use super::planner::Teamwork;
use super::sectors::{Sectors, assign, bearing, equal_bearings};
use super::{ChaseOptions, CostLayer, Planner, Ring, Strategy};
use crate::sort::sort_by;
use crate::{Cell, Graph, Query};

/// Sectors count for less than round a still target, since a long way round lets the evader go.
const SECTOR_SCALE: f64 = 1.0 / 16.0;

/// Only the approach is claimed. Farther back it gains little, and makes every later search flood the map.
const CLAIMED_CELLS: usize = 24;

/// Briefs the planner, the nearest pursuer first, and tells which pursuer has each task.
pub(super) fn brief(
    planner: &mut Planner,
    graph: &Graph,
    pursuers: &[Cell],
    evader: Cell,
    options: &ChaseOptions,
) -> Vec<usize> {
    let able = |&pursuer: &usize| graph.is_passable(pursuers[pursuer]) && graph.is_passable(evader);
    let mut order: Vec<usize> = (0..pursuers.len()).filter(able).collect();
    sort_by(&mut order, |&a, &b| pursuers[a].distance(evader).total_cmp(&pursuers[b].distance(evader)));
    let mut teamwork =
        Teamwork { backwards: true, claimed_cells: Some(CLAIMED_CELLS), ..Teamwork::default() };
    if options.strategy != Strategy::Direct {
        teamwork.claim = Some((CostLayer::Claims, 1));
    }
    if options.strategy == Strategy::Surround && !order.is_empty() {
        let own: Vec<f64> = order.iter().map(|&pursuer| bearing(evader, pursuers[pursuer])).collect();
        let sides: Vec<f64> = equal_bearings(own[0], own.len()).collect();
        let turns: Vec<f64> =
            own.iter().flat_map(|own| sides.iter().map(move |side| 1.0 - libm::cos(own - side))).collect();
        let bearings = assign(own.len(), &turns).into_iter().map(|side| sides[side]).collect();
        let ring = Ring { target: evader, inner: 0.0, outer: options.radius, bearings };
        teamwork.sectors = Some((Sectors::new(graph.grid(), ring), SECTOR_SCALE));
    }
    planner.brief(order.iter().map(|&pursuer| Query::new(pursuers[pursuer], evader)).collect(), teamwork);
    order
}
