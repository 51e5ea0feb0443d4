//! What a search in progress knows, for anything that explains it.

use std::collections::HashSet;

use crate::search::grid::node_id::NodeId;
use crate::search::grid::pool::{FIRST_PATH, NodeRecord, representative};
use crate::search::{CellState, Direction, Search};
use crate::{Algorithm, Cell, GraphView, Result};

/// Priorities this near, as a share of their size, differ only by rounding.
pub(crate) const TIE_SLACK: f64 = 1e-9;

choice! {
    /// What orders a search's open list. The lowest value comes first.
    PriorityKind {
        /// g + h.
        F = "f",
        /// The cost so far.
        G = "g",
        /// The heuristic.
        H = "h",
        /// g, plus half of what the heuristic to the other end exceeds that to its own by.
        Balanced = "balanced",
        /// First in, first out.
        Queue = "queue",
        /// Last in, first out.
        Stack = "stack",
    }
}

impl Algorithm {
    /// What orders its open list.
    pub fn priority_kind(self) -> PriorityKind {
        match self {
            Self::AStar | Self::JumpPoint | Self::Theta => PriorityKind::F,
            Self::Dijkstra | Self::BidirectionalDijkstra | Self::Flow => PriorityKind::G,
            Self::Greedy | Self::Beam => PriorityKind::H,
            Self::BidirectionalAStar => PriorityKind::Balanced,
            Self::BreadthFirst => PriorityKind::Queue,
            Self::DepthFirst | Self::IdaStar | Self::IterativeDeepening => PriorityKind::Stack,
        }
    }
}

report! {
    /// A cell that a search has reached or, with a turn penalty, a state: a cell and a heading.
    #[derive(Copy)]
    pub struct Node {
        pub cell: Cell,
        /// With a turn penalty, the direction in which the cell was entered. The start has only its facing.
        pub heading: Option<Direction>,
        /// The cost of the best known way to it.
        pub g: f64,
        /// The heuristic for the rest, with its weight.
        pub h: f64,
        /// The value that its [`PriorityKind`] names. It is 0 in a queue or a stack, where only arrival counts.
        pub priority: f64,
        /// The cell that the way comes from; `None` at a root.
        pub parent: Option<Cell>,
        /// The heading that it had there.
        pub parent_heading: Option<Direction>,
        /// In a tree search, the number of the path that it ends. Paths count from 0, as they are generated.
        pub path: Option<u32>,
        /// The number of its parent's.
        pub parent_path: Option<u32>,
        /// In beam search, how many moves it lies from the root.
        pub level: Option<u32>,
        pub closed: bool,
        /// Whether it was reached from the goal's end.
        pub backward: bool,
    }
}

impl Search {
    /// A cell's records, with their keys. Only with a turn penalty can there be several.
    #[inline]
    fn records_at(&self, cell: Cell) -> impl Iterator<Item = (u32, NodeRecord)> {
        let pool = &self.frontier.pool;
        pool.key_of(cell).into_iter().flat_map(|index| pool.of_cell(index))
    }

    pub(crate) fn has_headings(&self) -> bool {
        self.frontier.pool.heading_bits > 0
    }

    pub(crate) fn heading(&self, key: u32) -> Option<Direction> {
        let pool = &self.frontier.pool;
        let is_root = pool.get(key as usize).is_some_and(|record| record.parent == key);
        let mut passed = self.query.route.waypoints.iter().take(self.finished.len());
        let is_start = is_root
            && self.query.route.facing.is_none()
            && passed.all(|&waypoint| waypoint == self.query.start);
        (self.has_headings() && !is_start).then(|| Direction::ALL[(key % (1 << pool.heading_bits)) as usize])
    }

    /// What the search has made of a cell. With a turn penalty, that is what it has made of its cheapest state.
    #[inline]
    pub fn state(&self, cell: Cell) -> CellState {
        representative(self.records_at(cell)).map_or(CellState::Unseen, |(_, record)| record.state())
    }

    /// The cost of the best known way to a cell or, in a flow field, from it to the goal.
    pub fn cost_to(&self, cell: Cell) -> Option<f64> {
        self.records_at(cell).map(|(_, record)| record.g).reduce(f64::min)
    }

    pub(crate) fn h(&self, cell: Cell, backward: bool) -> f64 {
        if backward { self.leg.backward_h(cell) } else { self.leg.h(cell) }
    }

    pub(crate) fn priority(&self, cell: Cell, g: f64, backward: bool) -> f64 {
        let h = self.h(cell, backward);
        match self.query.algorithm.priority_kind() {
            PriorityKind::F => g + h,
            PriorityKind::G => g,
            PriorityKind::H => h,
            PriorityKind::Balanced => g + (h - self.h(cell, !backward)) / 2.0,
            PriorityKind::Queue | PriorityKind::Stack => 0.0,
        }
    }

    pub(crate) fn describe(&self, key: u32, NodeRecord { g, parent, closed, backward }: NodeRecord) -> Node {
        let (cell, parent) = (self.frontier.pool.cell(key), (parent != key).then_some(parent));
        Node {
            cell,
            heading: self.heading(key),
            g,
            h: self.h(cell, backward),
            priority: self.priority(cell, g, backward),
            parent: parent.map(|key| self.frontier.pool.cell(key)),
            parent_heading: parent.and_then(|key| self.heading(key)),
            path: key.checked_sub(FIRST_PATH),
            parent_path: parent.and_then(|key| key.checked_sub(FIRST_PATH)),
            level: (self.query.algorithm == Algorithm::Beam)
                .then(|| parent.map_or(0, |key| self.frontier.pool.ancestry(key).count() as u32)),
            closed,
            backward: backward || self.stepper.is_backward(),
        }
    }

    /// A cell's values, if the search has reached it. In a flow field, the parent is the cell to move to.
    /// With a turn penalty, they are those of its cheapest state. In a tree search, they are those of its cheapest
    /// open path, or else of the one that was expanded last.
    pub fn node(&self, cell: Cell) -> Option<Node> {
        let pool = &self.frontier.pool;
        let path = pool.paths.standing_for(pool.key_of(cell)?, u32::MAX);
        path.or_else(|| representative(self.records_at(cell))).map(|(key, record)| self.describe(key, record))
    }

    /// The cell that was expanded last.
    pub fn current(&self) -> Option<Node> {
        Some(self.describe(self.frontier.pool.current?.key, self.stepper.current(&self.frontier)?))
    }

    /// The first `count` of the open list, in order. From both ends, it is that of the side that moves next.
    pub fn next_up(&self, count: usize) -> Vec<Node> {
        self.open_list().take(count).map(|(_, node, record)| self.describe(node.key, record)).collect()
    }

    fn open_list(&self) -> impl Iterator<Item = (f64, NodeId, NodeRecord)> {
        let mut listed = HashSet::new();
        self.stepper
            .open_list(&self.frontier)
            .filter(move |(_, node, record)| !record.closed && listed.insert(node.key))
    }

    /// The first of the open list, and those whose priority is within `slack` of its own.
    pub(crate) fn equals(&self, slack: f64) -> Vec<(NodeId, NodeRecord)> {
        let most = if self.query.algorithm.metadata().stack { 1 } else { usize::MAX };
        let mut open_list = self.open_list().take(most).peekable();
        let least = open_list.peek().map_or(0.0, |first| first.0);
        let equals = open_list.take_while(|next| next.0 - least <= slack * least.abs());
        equals.map(|(_, node, record)| (node, record)).collect()
    }

    /// With a turn penalty, how many cells are open. Other open states lie in cells that are closed.
    pub fn open_cells(&self) -> Option<u32> {
        let cells = self.open_list().map(|(_, node, _)| node.cell());
        let cells = || HashSet::<Cell>::from_iter(cells.filter(|&cell| self.state(cell) == CellState::Open));
        self.has_headings().then(|| cells().len() as u32)
    }

    /// Every node that this leg has reached, row by row, unless they lie in more than `most` cells. Of a tree
    /// search it gives the paths as they were generated, unless there are more than `most`.
    pub fn tree(&self, most: usize) -> Option<Vec<Node>> {
        let pool = &self.frontier.pool;
        if let paths @ 1.. = pool.paths.count() {
            let describe = |key: u32| Some(self.describe(key, pool.get(key as usize)?));
            return (paths as usize <= most)
                .then(|| (FIRST_PATH..FIRST_PATH + paths).filter_map(describe).collect());
        }
        let records = self.frontier.pool.cells(most)?.into_iter().flat_map(|cell| self.records_at(cell));
        Some(records.map(|(key, record)| self.describe(key, record)).collect())
    }

    /// The goal or waypoint that the last expansion generated, if an early goal test ended the leg there.
    pub fn generated_goal(&self) -> Option<Cell> {
        self.stepper.generated_goal().map(NodeId::cell)
    }

    /// Whether a cell has opened again in this leg, after it was closed.
    pub fn has_reopened(&self, cell: Cell) -> bool {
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

    /// The lines that jump point search looked along in its last expansion, each as its two ends. It fails on another
    /// graph than the one that the search began on.
    pub fn scans<'a>(&self, view: impl Into<GraphView<'a>>) -> Result<Vec<[Cell; 2]>> {
        let view = view.into();
        self.check_graph(view).map(|()| self.stepper.scans(&self.frontier, &self.leg, view))
    }

    /// Has a cell be expanded next, if it ties for that.
    pub fn prefer(&mut self, cell: Cell) {
        self.preferred = Some(cell);
    }

    pub(crate) fn put_preferred_first(&mut self) {
        let Some(cell) = self.preferred.take() else { return };
        if let Some((node, _)) = self.equals(TIE_SLACK).into_iter().find(|(node, _)| node.cell() == cell) {
            self.stepper.put_first(&mut self.frontier, node);
        }
    }

    /// About how much memory the search holds.
    pub fn bytes(&self) -> usize {
        self.frontier.pool.bytes() + self.frontier.queue.bytes() + self.stepper.bytes()
    }
}
