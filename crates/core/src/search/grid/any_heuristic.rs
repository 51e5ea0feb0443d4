//! The built-in heuristic on a map that is not just squares: with hexagons, with portals, or of any nodes.

use std::sync::Arc;

use super::heuristic::BuiltInHeuristic;
use crate::map::{Hex, Portal, Shortcuts};
use crate::search::Heuristic;
use crate::{Cell, GraphView, Topology};

/// A guess at the cost between two cells, without portals.
#[derive(Clone, Debug)]
enum Distance {
    Squares(BuiltInHeuristic),
    Hexagons { hex: Hex, scale: f64, straight_line: bool },
    Nodes { topology: Arc<dyn Topology>, width: usize, weight: f64 },
}

impl Distance {
    #[inline]
    fn between(&self, from: Cell, to: Cell) -> f64 {
        match self {
            Self::Squares(built_in) => built_in.between(from, to),
            Self::Hexagons { hex, scale, straight_line: true } => scale * hex.distance(from, to),
            Self::Hexagons { hex, scale, .. } => scale * f64::from(hex.moves_between(from, to)),
            Self::Nodes { topology, width, weight } => {
                let [from, to] = [from, to].map(|cell| cell.y as usize * width + cell.x as usize);
                weight * topology.heuristic(from, to)
            }
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct AnyHeuristic {
    distance: Distance,
    to_goals: Shortcuts,
    from_start: Shortcuts,
}

impl AnyHeuristic {
    /// `None` where the plain heuristic will do.
    pub fn new(
        view: GraphView,
        heuristic: Heuristic,
        weight: f64,
        start: Cell,
        goals: &[Cell],
    ) -> Option<Self> {
        let grid = view.graph.grid();
        let distance = match (&view.graph.nodes, grid.hex()) {
            _ if weight == 0.0 => return None,
            (Some(nodes), _) => {
                Distance::Nodes { topology: nodes.topology.clone(), width: grid.width(), weight }
            }
            (_, Some(hex)) => Distance::Hexagons {
                hex,
                scale: weight * view.graph.cheapest(),
                straight_line: heuristic == Heuristic::Euclidean,
            },
            _ if view.graph.has_arcs() => Distance::Squares(BuiltInHeuristic::new(view, heuristic, weight)),
            _ => return None,
        };
        let portals = |backward: bool| {
            grid.portals().map(move |Portal { from, to, cost }| {
                let (from, to) = if backward != view.is_reversed() { (to, from) } else { (from, to) };
                Portal { from, to, cost: weight * cost }
            })
        };
        Some(Self {
            to_goals: Shortcuts::new(portals(false), goals, |from, to| distance.between(from, to)),
            from_start: Shortcuts::new(portals(true), &[start], |to, from| distance.between(from, to)),
            distance,
        })
    }

    #[inline(never)]
    pub fn to_goals(&self, cell: Cell) -> f64 {
        self.to_goals.from(cell, |from, to| self.distance.between(from, to))
    }

    #[inline(never)]
    pub fn since_start(&self, cell: Cell) -> f64 {
        self.from_start.from(cell, |to, from| self.distance.between(from, to))
    }
}
