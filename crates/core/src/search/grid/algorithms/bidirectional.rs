//! A search from both ends. Each side adds half its own heuristic and takes off half the other's, which keeps
//! both consistent, so that the two can stop as Dijkstra's would (Ikeda and others, 1994).

use std::cell::Cell as Shared;
use std::collections::BTreeMap;

use super::prelude::*;
use crate::search::generic::astar::{self, Progress};
use crate::search::grid::bucket_queue::BucketQueue;
use crate::search::grid::frontier::Ordered;
use crate::search::grid::pool::{GridPool, NodeRecord};
use crate::search::grid::stepper::OpenEntries;
use crate::search::{CandidateEdge, CellState, NodePool, OpenList, Space};

/// The side that reaches a cell first keeps its record in the frontier. The few that both reach have a second.
type SecondRecords = BTreeMap<u32, NodeRecord>;

fn record_of(first: &GridPool, second: &SecondRecords, key: u32, backward: bool) -> Option<NodeRecord> {
    let record = first.get(key as usize)?;
    if record.backward == backward { Some(record) } else { second.get(&key).copied() }
}

/// How near the two sides are to being done. Pairs are the start's side, then the goal's.
#[derive(Clone, Copy, Debug, Default)]
struct Meeting {
    open: [u32; 2],
    last_priorities: [f64; 2],
    /// The cheapest route so far, and the key of the cell where its halves meet.
    meeting: Option<(f64, u32)>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Bidirectional {
    second_records: SecondRecords,
    backward_queue: BucketQueue,
    meeting: Meeting,
    /// The sizes of the open sets before the last expansion, and whether the goal's side made it.
    last_turn: Option<([u32; 2], bool)>,
}

/// The side with fewer open cells moves, and on a tie the start's.
fn is_goals_turn(open: [u32; 2]) -> bool {
    (1..open[0]).contains(&open[1])
}

fn balanced_h(leg: &Leg, node: NodeId, backward: bool) -> f64 {
    let pull = (leg.h(node.cell()) - leg.backward_h(node.cell())) / 2.0;
    if backward { -pull } else { pull }
}

/// One side's space. Its goal is any node whose pop shows that no cheaper meeting is left.
struct Towards<'a>(Neighbours<'a>, &'a Shared<Meeting>);

impl Space for Towards<'_> {
    type Node = NodeId;

    fn is_goal(&self, _: NodeId) -> bool {
        let Meeting { last_priorities: [near, far], meeting, .. } = self.1.get();
        meeting.is_some_and(|(cost, _)| near + far >= cost)
    }

    fn successors(&self, node: NodeId, visit: impl FnMut(NodeId, f64)) {
        self.0.successors(node, visit);
    }
}

/// One side's node pool, which notes where it meets the other's.
struct Side<'a> {
    backward: bool,
    leg: &'a Leg,
    first: &'a mut GridPool,
    second: &'a mut SecondRecords,
    meeting: &'a Shared<Meeting>,
}

impl Side<'_> {
    fn record(&self, node: NodeId) -> Option<NodeRecord> {
        record_of(self.first, self.second, node.key, self.backward)
    }

    fn update(&mut self, node: NodeId, record: NodeRecord, meeting: Meeting) {
        match self.first.get(node.index()) {
            Some(first) if first.backward != self.backward => _ = self.second.insert(node.key, record),
            _ => self.first.set(node.key, record),
        }
        self.first.open = meeting.open.iter().sum();
        self.meeting.set(meeting);
    }
}

impl NodePool<NodeId> for Side<'_> {
    fn g(&self, node: NodeId) -> f64 {
        self.record(node).map_or(f64::INFINITY, |record| record.g)
    }

    fn state(&self, node: NodeId) -> CellState {
        self.record(node).map_or(CellState::Unseen, NodeRecord::state)
    }

    fn parent(&self, node: NodeId) -> Option<NodeId> {
        let key = self.record(node).map(|record| record.parent).filter(|&key| key != node.key)?;
        Some(NodeId::new(key as usize, self.first.cell(key), NodeId::NO_DIRECTION))
    }

    fn open(&mut self, node: NodeId, CandidateEdge { parent, g }: CandidateEdge<NodeId>) {
        let mut meeting = self.meeting.get();
        meeting.open[usize::from(self.backward)] += u32::from(self.record(node).is_none());
        if let Some(other) = record_of(self.first, self.second, node.key, !self.backward)
            && meeting.meeting.is_none_or(|(best, _)| g + other.g < best)
        {
            meeting.meeting = Some((g + other.g, node.key));
        }
        let record = NodeRecord { g, parent: parent.key, closed: false, backward: self.backward };
        self.update(node, record, meeting);
    }

    fn close(&mut self, node: NodeId) {
        let Some(record) = self.record(node) else { return };
        let (mut meeting, side) = (self.meeting.get(), usize::from(self.backward));
        meeting.open[side] -= 1;
        meeting.last_priorities[side] = record.g + balanced_h(self.leg, node, self.backward);
        (self.first.current, self.first.expanded) = (Some(node), self.first.expanded + 1);
        self.update(node, NodeRecord { closed: true, ..record }, meeting);
    }

    fn has_open(&self) -> bool {
        !self.meeting.get().open.contains(&0)
    }
}

impl Bidirectional {
    /// The cells from one side's root to a node.
    fn half(&self, pool: &GridPool, key: u32, backward: bool) -> Vec<Cell> {
        let parent = |&key: &u32| {
            Some(record_of(pool, &self.second_records, key, backward)?.parent).filter(|&it| it != key)
        };
        let mut cells = Vec::from_iter(std::iter::successors(Some(key), parent).map(|key| pool.cell(key)));
        cells.reverse();
        cells
    }

    fn moved_backward(&self) -> bool {
        self.last_turn.is_some_and(|(_, backward)| backward)
    }
}

impl Stepper for Bidirectional {
    fn begin(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView) {
        frontier.reset(view, 0, typical_rise(view));
        self.backward_queue.reset(typical_rise(view));
        self.second_records.clear();
        let meeting = Shared::default();
        for (&cell, backward) in leg.goals.iter().map(|goal| (goal, true)).chain([(&leg.start, false)]) {
            let root = NodeId::root(view.graph.grid(), cell);
            let queue = if backward { &mut self.backward_queue } else { &mut frontier.queue };
            let (first, second) = (&mut frontier.pool, &mut self.second_records);
            let mut side = Side { backward, leg, first, second, meeting: &meeting };
            if side.state(root) == CellState::Unseen {
                side.open(root, CandidateEdge { parent: root, g: 0.0 });
                Ordered(queue, LowestF).push(root, 0.0, balanced_h(leg, root, backward));
            }
        }
        (self.meeting, self.last_turn) = (meeting.get(), None);
    }

    fn advance(&mut self, frontier: &mut Frontier, leg: &Leg, view: GraphView, steps: u32) -> Status {
        for _ in 0..steps {
            let (meeting, backward) = (Shared::new(self.meeting), is_goals_turn(self.meeting.open));
            let (view, queue) = if backward {
                (view.reversed(), &mut self.backward_queue)
            } else {
                (view, &mut frontier.queue)
            };
            let (first, second) = (&mut frontier.pool, &mut self.second_records);
            let progress = astar::advance(
                &Towards(Neighbours { view, leg }, &meeting),
                &|node| balanced_h(leg, node, backward),
                &mut Ordered(queue, LowestF),
                &mut Side { backward, leg, first, second, meeting: &meeting },
                Revisit::WhileOpen,
                &mut frontier.log,
                1,
            );
            (self.last_turn, self.meeting) = (Some((self.meeting.open, backward)), meeting.get());
            if !matches!(progress, Progress::Paused) {
                return Status::after(false, self.meeting.meeting.is_some());
            }
        }
        Status::Running
    }

    fn trail(&self, Frontier { pool, .. }: &Frontier) -> Vec<Cell> {
        pool.current.map(|node| self.half(pool, node.key, self.moved_backward())).unwrap_or_default()
    }

    fn route(&self, Frontier { pool, .. }: &Frontier, _: &Leg) -> Vec<Cell> {
        let Some((_, meeting)) = self.meeting.meeting else { return Vec::new() };
        let onward = self.half(pool, meeting, true).into_iter().rev().skip(1);
        self.half(pool, meeting, false).into_iter().chain(onward).collect()
    }

    fn current(&self, Frontier { pool, .. }: &Frontier) -> Option<NodeRecord> {
        record_of(pool, &self.second_records, pool.current?.key, self.moved_backward())
    }

    fn open_list<'a>(&'a self, frontier: &'a Frontier) -> OpenEntries<'a> {
        let backward = is_goals_turn(self.meeting.open);
        let queued = if backward { &self.backward_queue } else { &frontier.queue }.in_order();
        let record = move |node: NodeId| record_of(&frontier.pool, &self.second_records, node.key, backward);
        Box::new(queued.filter_map(move |(priority, node)| Some((priority, node, record(node)?))))
    }

    fn put_first(&mut self, frontier: &mut Frontier, node: NodeId) {
        let backward = is_goals_turn(self.meeting.open);
        let record = |it: NodeId| record_of(&frontier.pool, &self.second_records, it.key, backward);
        let queue = if backward { &mut self.backward_queue } else { &mut frontier.queue };
        queue.put_first(node, &|it| record(it).is_some_and(|record| record.closed));
    }

    fn sides(&self) -> Option<[u32; 2]> {
        self.last_turn.map(|(open, _)| open)
    }

    fn bytes(&self) -> usize {
        // A tree's nodes are at least half full.
        2 * self.second_records.len() * size_of::<(u32, NodeRecord)>() + self.backward_queue.bytes()
    }
}
