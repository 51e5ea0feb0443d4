use trilha_core::{Error, Result, check_range};

use super::PaneSide;

choice! {
    /// What is drawn for each student.
    DrawKind {
        /// Walls at random, on squares or on the step's own kind of hexagon.
        Grid = "grid",
        /// Named nodes, with costs and a consistent table of h.
        Graph = "graph",
    }
}

options! {
    /// The limits within which a step's map is drawn from a student's number. These defaults are part of the format.
    Draw {
        kind: DrawKind = DrawKind::Grid,
        /// A grid's columns.
        width: u32 = 7,
        /// A grid's rows.
        height: u32 = 5,
        /// A grid's share of walls.
        density: f64 = 0.25,
        /// A graph's nodes.
        nodes: u32 = 8,
        /// Whether it must have a route or must have none; with `null`, either will do.
        route: Option<bool> = Some(true),
        /// The least and the most expansions that the search in `pane` may take.
        expansions: Option<[u32; 2]> = None,
        pane: PaneSide = PaneSide::Left,
        /// Steps that agree in this, their limits and their search give a student the same problem.
        variant: u32 = 1,
    }
}

impl Draw {
    /// Refuses limits that are out of range.
    pub fn validate(&self) -> Result<()> {
        check_range("a drawn grid's width", self.width, 3..=30)?;
        check_range("a drawn grid's height", self.height, 2..=30)?;
        check_range("a drawn grid's share of walls", self.density, 0.0..=0.6)?;
        check_range("a drawn graph's number of nodes", self.nodes, 4..=26)?;
        match self.expansions {
            Some([least, most]) if least > most => Err(Error::invalid(format!(
                "the least number of expansions, {least}, is above the most, {most}"
            ))),
            _ => Ok(()),
        }
    }
}
