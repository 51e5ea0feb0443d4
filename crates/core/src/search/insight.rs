//! What a search in progress knows, for anything that explains it.

use std::collections::HashSet;

use super::labels::{Label, representative};
use super::place::Place;
use super::{CellState, Direction, Search, Status};
use crate::{Cell, Field, Graph};

/// Priorities this near, as a share of their size, differ only by rounding.
pub(super) const TIE_SLACK: f64 = 1e-9;

report! {
    /// A cell that a search has reached or, with a turn penalty, a state: a cell and a heading.
    #[derive(Copy)]
    pub struct Node {
        /// Which.
        pub cell: Cell,
        /// With a turn penalty, the direction in which the cell was entered. The start has none.
        pub heading: Option<Direction>,
        /// The cost of the best known way to it.
        pub g: f64,
        /// The estimate of the rest, with its weight.
        pub h: f64,
        /// The cell that the way comes from; `None` at a root.
        pub parent: Option<Cell>,
        /// The heading that it had there.
        pub parent_heading: Option<Direction>,
        /// Whether it has been expanded.
        pub closed: bool,
        /// Whether it was reached from the goal's end.
        pub backward: bool,
    }
}

impl Search {
    /// A cell's labels, with their keys. Only with a turn penalty can there be several.
    #[inline]
    fn labels_at(&self, graph: &Graph, cell: Cell) -> impl Iterator<Item = (u32, Label)> {
        let begun = self.expanded() > 0 || self.status() == Status::Running;
        let index = (begun && graph.grid().bounds().contains(cell)).then(|| graph.grid().index(cell));
        index.into_iter().flat_map(|index| self.frontier.labels.of_cell(index as u32))
    }

    pub(super) fn has_headings(&self) -> bool {
        self.frontier.labels.heading_bits > 0
    }

    pub(super) fn heading(&self, key: u32) -> Option<Direction> {
        let labels = &self.frontier.labels;
        let is_root = labels.get(key as usize).is_some_and(|label| label.parent == key);
        let mut passed = self.query.route.waypoints.iter().take(self.finished.len());
        let is_start = is_root && passed.all(|&waypoint| waypoint == self.query.start);
        (self.has_headings() && !is_start)
            .then(|| Direction::ALL[(key % (1 << labels.heading_bits)) as usize])
    }

    /// What the search has made of a cell. With a turn penalty, that is what it has made of its cheapest state.
    #[inline]
    pub fn state(&self, graph: &Graph, cell: Cell) -> CellState {
        representative(self.labels_at(graph, cell)).map_or(CellState::Unseen, |(_, label)| label.state())
    }

    /// The cost of the best known way to a cell or, in a flow field, from it to the goal.
    pub fn cost_to(&self, graph: &Graph, cell: Cell) -> Option<f64> {
        self.labels_at(graph, cell).map(|(_, label)| label.g).reduce(f64::min)
    }

    pub(super) fn estimate(&self, cell: Cell, backward: bool) -> f64 {
        if backward { self.leg.estimator.between(cell, self.leg.start) } else { self.leg.estimate(cell) }
    }

    pub(super) fn describe(&self, key: u32, Label { g, parent, closed, backward }: Label) -> Node {
        let (cell, parent) = (self.frontier.labels.cell(key), (parent != key).then_some(parent));
        Node {
            cell,
            heading: self.heading(key),
            g,
            h: self.estimate(cell, backward),
            parent: parent.map(|key| self.frontier.labels.cell(key)),
            parent_heading: parent.and_then(|key| self.heading(key)),
            closed,
            backward: backward || self.stepper.is_backward(),
        }
    }

    /// A cell's values, if the search has reached it. In a flow field, the parent is the cell to move to.
    /// With a turn penalty, they are those of its cheapest state.
    pub fn node(&self, graph: &Graph, cell: Cell) -> Option<Node> {
        representative(self.labels_at(graph, cell)).map(|(key, label)| self.describe(key, label))
    }

    /// The cell that was expanded last.
    pub fn current(&self, _graph: &Graph) -> Option<Node> {
        Some(self.describe(self.frontier.labels.current?.key, self.stepper.current(&self.frontier)?))
    }

    /// The first `count` of the open list, in order. From both ends, it is that of the side that moves next.
    pub fn next_up(&self, _graph: &Graph, count: usize) -> Vec<Node> {
        self.waiting().take(count).map(|(_, place, label)| self.describe(place.key, label)).collect()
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

    /// With a turn penalty, how many cells are open. Other open states lie in cells that are closed.
    pub(crate) fn open_cells(&self, graph: &Graph) -> Option<u32> {
        let cells = self.waiting().map(|(_, place, _)| place.cell());
        let cells =
            || HashSet::<Cell>::from_iter(cells.filter(|&cell| self.state(graph, cell) == CellState::Open));
        self.has_headings().then(|| cells().len() as u32)
    }

    /// Every node that this leg has reached, row by row, unless they lie in more than `most` cells.
    pub(crate) fn tree(&self, graph: &Graph, most: usize) -> Option<Vec<Node>> {
        let labels =
            self.frontier.labels.cells(most)?.into_iter().flat_map(|cell| self.labels_at(graph, cell));
        Some(labels.map(|(key, label)| self.describe(key, label)).collect())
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
