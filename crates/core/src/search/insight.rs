//! What a search in progress knows, for anything that explains it.

use std::collections::HashSet;

use super::labels::Label;
use super::place::Place;
use super::{CellState, Search, Status};
use crate::{Cell, Field, Graph};

/// Priorities this near, as a share of their size, differ only by rounding.
pub(super) const TIE_SLACK: f64 = 1e-9;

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

    pub(super) fn estimate(&self, cell: Cell, backward: bool) -> f64 {
        if backward { self.leg.estimator.between(cell, self.leg.start) } else { self.leg.estimate(cell) }
    }

    pub(super) fn describe(&self, cell: Cell, Label { g, parent, closed, backward }: Label) -> Node {
        let (h, parent) = (self.estimate(cell, backward), self.frontier.labels.cell(parent));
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
        self.waiting().take(count).map(|(_, place, label)| self.describe(place.cell(), label)).collect()
    }

    fn waiting(&self) -> impl Iterator<Item = (f64, Place, Label)> {
        let mut listed = HashSet::new();
        self.stepper
            .waiting(&self.frontier)
            .filter(move |(_, place, label)| !label.closed && listed.insert(place.key))
    }

    /// The first of the open list, and those whose priority is within `slack` of its own.
    pub(super) fn equals(&self, slack: f64) -> Vec<(Place, Label)> {
        let mut waiting =
            self.waiting().take(if self.query.algorithm.facts().stack { 1 } else { usize::MAX }).peekable();
        let least = waiting.peek().map_or(0.0, |first| first.0);
        waiting
            .take_while(|next| next.0 - least <= slack * least.abs())
            .map(|(_, place, label)| (place, label))
            .collect()
    }

    /// Every cell that this leg has reached, row by row, unless there are more than `most`.
    pub(crate) fn tree(&self, graph: &Graph, most: usize) -> Option<Vec<Node>> {
        let cells = self.frontier.labels.cells(most)?;
        Some(cells.into_iter().filter_map(|cell| self.node(graph, cell)).collect())
    }

    /// Whether a cell has opened again in this leg, after it was closed.
    pub(crate) fn has_reopened(&self, cell: Cell) -> bool {
        self.frontier.log.reopened.contains(&cell)
    }

    /// How many times a closed cell has opened again, if the query allows that.
    pub fn reopenings(&self) -> Option<u32> {
        self.frontier.log.reopenings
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
