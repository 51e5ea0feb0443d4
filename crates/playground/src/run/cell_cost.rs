//! What it takes to enter the cell that the viewer points at.

use super::Focus;
use trilha_core::{Cell, Graph};

choice! {
    /// Why a unit cannot stand on a cell.
    Obstacle {
        Wall = "wall",
        /// It is over the profile's slope limit.
        TooSteep = "too-steep",
        /// The unit is too large to fit there.
        NoRoom = "no-room",
    }
}

report! {
    /// What a straight move into a cell costs. On terrain that depends on the side that it comes from.
    #[derive(Copy)]
    pub struct CellCost {
        pub cell: Cell,
        /// Why it cannot be entered at all, if so.
        pub obstacle: Option<Obstacle>,
        /// From the cheapest side.
        pub least: f64,
        /// From the most expensive.
        pub most: f64,
    }
}

impl CellCost {
    pub(super) fn in_focus(graph: &Graph, focus: &Focus) -> Option<Self> {
        let cell = focus.cell.filter(|&cell| graph.grid().bounds().contains(cell))?;
        let obstacle = match graph.is_passable(cell) {
            true => None,
            false if graph.grid().is_wall(cell) => Some(Obstacle::Wall),
            false if graph.is_too_steep(cell) => Some(Obstacle::TooSteep),
            false => Some(Obstacle::NoRoom),
        };
        let sides = [(1, 0), (0, 1), (-1, 0), (0, -1)]
            .into_iter()
            .map(|(x, y)| Cell::new(cell.x + x, cell.y + y))
            .filter(|&side| graph.is_passable(side) && graph.edges_allow(side, cell));
        let costs = sides.map(|side| graph.route_cost(&[side, cell]));
        let [least, most] = [f64::min, f64::max]
            .map(|pick| costs.clone().reduce(pick).unwrap_or_else(|| graph.level_cost(cell)));
        Some(Self { cell, obstacle, least, most })
    }
}
