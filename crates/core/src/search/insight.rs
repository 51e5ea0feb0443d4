//! What a search in progress knows, for anything that explains it.

use super::frontier::Label;
use super::jump_point::Scanner;
use super::open_list::Entry;
use super::{Algorithm, CellState, Search, Status};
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
    fn label(&self, graph: &Graph, cell: Cell) -> Option<(Label, bool)> {
        let begun = self.leg.expanded > 0 || self.status() == Status::Running;
        let index = (begun && graph.grid().bounds().contains(cell)).then(|| graph.grid().index(cell))?;
        match self.heading_bits() {
            0 => self.leg.frontier.label(index),
            bits => (index << bits..(index + 1) << bits)
                .filter_map(|node| self.leg.frontier.label(node))
                .min_by(|a, b| a.0.cost.total_cmp(&b.0.cost)),
        }
    }

    /// What the search has made of a cell.
    #[inline]
    pub fn state(&self, graph: &Graph, cell: Cell) -> CellState {
        self.label(graph, cell).map_or(CellState::Unseen, |(label, _)| {
            if label.closed { CellState::Closed } else { CellState::Open }
        })
    }

    /// The cost of the best known way to a cell or, in a flow field, from it to the goal.
    pub fn cost_to(&self, graph: &Graph, cell: Cell) -> Option<f64> {
        self.label(graph, cell).map(|(label, _)| label.cost)
    }

    fn describe(&self, graph: &Graph, cell: Cell, label: Label, backward: bool) -> Node {
        let parent = graph.grid().cell(label.parent as usize >> self.heading_bits());
        let h =
            if backward { self.leg.estimator.between(cell, self.leg.start) } else { self.leg.estimate(cell) };
        let backward = backward || self.query.algorithm == Algorithm::Flow;
        Node {
            cell,
            g: label.cost,
            h,
            parent: (parent != cell).then_some(parent),
            closed: label.closed,
            backward,
        }
    }

    /// A cell's values, if the search has reached it. In a flow field, the parent is the cell to move to.
    pub fn node(&self, graph: &Graph, cell: Cell) -> Option<Node> {
        self.label(graph, cell).map(|(label, backward)| self.describe(graph, cell, label, backward))
    }

    fn node_of(&self, graph: &Graph, entry: Entry, backward: bool) -> Option<Node> {
        let (frontier, node) = (&self.leg.frontier, entry.node as usize);
        let label = if self.is_bidirectional() {
            self.sides.label(frontier, node, backward)?
        } else {
            frontier.label(node)?.0
        };
        Some(self.describe(graph, entry.cell(), label, backward))
    }

    /// The cell that was expanded last.
    pub fn current(&self, graph: &Graph) -> Option<Node> {
        self.node_of(graph, self.leg.current?, self.is_bidirectional() && self.sides.backward)
    }

    /// The first `count` of the open list, in order. From both ends, it is that of the side that moves next.
    pub fn next_up(&self, graph: &Graph, count: usize) -> Vec<Node> {
        let backward = self.is_bidirectional() && self.sides.is_goals_turn();
        let queue = if self.is_bidirectional() {
            &self.sides.queues[usize::from(backward)]
        } else {
            &self.leg.frontier.queue
        };
        let mut nodes: Vec<Node> = Vec::new();
        for node in queue.in_order().filter_map(|entry| self.node_of(graph, entry, backward)) {
            if nodes.len() == count {
                break;
            }
            if !node.closed && !nodes.contains(&node) {
                nodes.push(node);
            }
        }
        nodes
    }

    /// IDA*'s bound in this round.
    pub fn bound(&self) -> Option<f64> {
        (self.query.algorithm == Algorithm::IdaStar).then_some(self.bounds.current)
    }

    /// The lines that jump point search looked along in its last expansion, each as its two ends.
    pub fn scans<'a>(&self, field: impl Into<Field<'a>>) -> Vec<[Cell; 2]> {
        let (field, mut scans) = (field.into(), Vec::new());
        if let Some(entry) = self.leg.current.filter(|_| self.query.algorithm == Algorithm::JumpPoint) {
            Scanner { field, jumps: field.graph.jumps(), goals: &self.leg.goals }.expand(entry, &mut scans);
        }
        scans
    }

    /// About how much memory the search holds.
    pub fn bytes(&self) -> usize {
        self.leg.frontier.bytes() + self.sides.bytes()
    }
}
