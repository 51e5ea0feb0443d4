//! What a search in progress knows, for anything that explains it.

use std::collections::BTreeSet;

use super::labels::Label;
use super::{CellState, Search, Status};
use crate::{Cell, Field, Graph};

report! {
    /// A cell that a search has reached.
    #[derive(Copy)]
    pub struct Node {
        /// Which.
        pub cell: Cell,
        /// The cost of the best known way to it.
        pub g: f64,
        /// The estimate of the rest, with its weight.
        pub h: f64,
        /// The cell that the way comes from; `None` at a root.
        pub parent: Option<Cell>,
        /// Whether it has been expanded.
        pub closed: bool,
        /// Whether it was reached from the goal's end.
        pub backward: bool,
    }
}

impl Search {
    /// With a turn penalty a cell has several labels, of which this gives the cheapest.
    #[inline]
    fn label(&self, graph: &Graph, cell: Cell) -> Option<Label> {
        let begun = self.expanded() > 0 || self.status() == Status::Running;
        let index = (begun && graph.grid().bounds().contains(cell)).then(|| graph.grid().index(cell))?;
        self.frontier.labels.of_cell(index)
    }

    /// What the search has made of a cell.
    #[inline]
    pub fn state(&self, graph: &Graph, cell: Cell) -> CellState {
        self.label(graph, cell).map_or(CellState::Unseen, Label::state)
    }

    /// The cost of the best known way to a cell or, in a flow field, from it to the goal.
    pub fn cost_to(&self, graph: &Graph, cell: Cell) -> Option<f64> {
        self.label(graph, cell).map(|label| label.g)
    }

    fn describe(&self, cell: Cell, Label { g, parent, closed, backward }: Label) -> Node {
        let (leg, parent) = (&self.leg, self.frontier.labels.cell(parent));
        let h = if backward { leg.estimator.between(cell, leg.start) } else { leg.estimate(cell) };
        let backward = backward || self.stepper.is_backward();
        Node { cell, g, h, parent: (parent != cell).then_some(parent), closed, backward }
    }

    /// A cell's values, if the search has reached it. In a flow field, the parent is the cell to move to.
    pub fn node(&self, graph: &Graph, cell: Cell) -> Option<Node> {
        self.label(graph, cell).map(|label| self.describe(cell, label))
    }

    /// The cell that was expanded last.
    pub fn current(&self, _graph: &Graph) -> Option<Node> {
        Some(self.describe(self.frontier.labels.current?.cell(), self.stepper.current(&self.frontier)?))
    }

    /// The first `count` of the open list, in order. From both ends, it is that of the side that moves next.
    pub fn next_up(&self, _graph: &Graph, count: usize) -> Vec<Node> {
        let mut listed = BTreeSet::new();
        let open = self
            .stepper
            .waiting(&self.frontier)
            .filter(|(place, label)| !label.closed && listed.insert(place.key));
        open.take(count).map(|(place, label)| self.describe(place.cell(), label)).collect()
    }

    /// The bound of this round, in a search that deepens.
    pub fn bound(&self) -> Option<f64> {
        self.stepper.bound()
    }

    /// The lines that jump point search looked along in its last expansion, each as its two ends.
    pub fn scans<'a>(&self, field: impl Into<Field<'a>>) -> Vec<[Cell; 2]> {
        self.stepper.scans(&self.frontier, &self.leg, field.into())
    }

    /// About how much memory the search holds.
    pub fn bytes(&self) -> usize {
        self.frontier.labels.bytes() + self.frontier.queue.bytes() + self.stepper.bytes()
    }
}
