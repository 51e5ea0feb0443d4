//! A search from both ends. Each side adds half its own estimate and takes off half the other's, which keeps
//! both consistent, so that the two can stop as Dijkstra's would (Ikeda and others, 1994).

use std::collections::BTreeMap;

use super::Status;
use super::frontier::{Frontier, Label};
use super::leg::Leg;
use super::open_list::{Entry, OpenList};
use crate::map::directions;
use crate::{Cell, Field};

/// The side that reaches a cell first keeps its label in the frontier. The few that both reach have a second.
#[derive(Clone, Debug, Default)]
pub(super) struct Sides {
    second_labels: BTreeMap<u32, Label>,
    pub queues: [OpenList; 2],
    open: [u32; 2],
    last_priorities: [f64; 2],
    /// The cheapest route so far, and the cell where its halves meet.
    pub meeting: Option<(f64, usize)>,
    /// Whether the last expansion was from the goal's end.
    pub backward: bool,
    /// The sizes of the two open sets before it.
    pub chosen_from: [u32; 2],
}

fn label_of(
    frontier: &Frontier,
    second_labels: &BTreeMap<u32, Label>,
    node: usize,
    backward: bool,
) -> Option<Label> {
    let (label, owner) = frontier.label(node)?;
    if owner == backward { Some(label) } else { second_labels.get(&(node as u32)).copied() }
}

impl Sides {
    pub fn label(&self, frontier: &Frontier, node: usize, backward: bool) -> Option<Label> {
        label_of(frontier, &self.second_labels, node, backward)
    }

    fn set_label(&mut self, frontier: &mut Frontier, node: usize, backward: bool, label: Label) {
        match frontier.label(node) {
            Some((_, owner)) if owner != backward => _ = self.second_labels.insert(node as u32, label),
            _ => frontier.set_label(node, label, backward),
        }
    }

    fn reach(&mut self, leg: &mut Leg, (node, cell): (usize, Cell), backward: bool, parent: u32, cost: f64) {
        let known = self.label(&leg.frontier, node, backward);
        if known.is_some_and(|known| known.closed || known.cost <= cost) {
            return;
        }
        self.set_label(&mut leg.frontier, node, backward, Label { cost, parent, closed: false });
        let pull = (leg.estimate(cell) - leg.estimator.between(cell, leg.start)) / 2.0;
        self.queues[usize::from(backward)].push(Entry::new(
            cost + if backward { -pull } else { pull },
            node,
            cell,
            0,
        ));
        self.open[usize::from(backward)] += u32::from(known.is_none());
        leg.frontier.open = self.open[0] + self.open[1];
        if let Some(other) = self.label(&leg.frontier, node, !backward)
            && self.meeting.is_none_or(|(best, _)| cost + other.cost < best)
        {
            self.meeting = Some((cost + other.cost, node));
        }
    }

    pub fn begin(&mut self, leg: &mut Leg, field: Field) {
        let grid = field.graph.grid();
        leg.reset(grid.area());
        self.second_labels.clear();
        self.queues.iter_mut().for_each(|queue| queue.reset(leg.bucket_width));
        (self.open, self.last_priorities, self.meeting, self.backward) = ([0; 2], [0.0; 2], None, false);
        for (cell, backward) in
            leg.goals.clone().into_iter().map(|goal| (goal, true)).chain([(leg.start, false)])
        {
            self.reach(leg, (grid.index(cell), cell), backward, grid.index(cell) as u32, 0.0);
        }
        leg.roots = leg.frontier.open;
    }

    /// The side with fewer open cells moves, and on a tie the start's.
    pub fn is_goals_turn(&self) -> bool {
        (1..self.open[0]).contains(&self.open[1])
    }

    pub fn advance(&mut self, leg: &mut Leg, field: Field, until: u32) -> Status {
        while leg.expanded < until {
            let backward = self.is_goals_turn();
            self.chosen_from = self.open;
            let (side, field) = (usize::from(backward), if backward { field.reversed() } else { field });
            let open_label = |entry: &Entry| {
                label_of(&leg.frontier, &self.second_labels, entry.node as usize, backward)
                    .filter(|label| !label.closed)
            };
            let mut entries = std::iter::from_fn(|| self.queues[side].pop());
            let Some((entry, label)) = entries.find_map(|entry| Some((entry, open_label(&entry)?))) else {
                return Status::NoRoute;
            };
            let node = entry.node as usize;
            self.set_label(&mut leg.frontier, node, backward, Label { closed: true, ..label });
            (self.open[side], self.last_priorities[side], self.backward) =
                (self.open[side] - 1, entry.priority, backward);
            (leg.current, leg.expanded, leg.frontier.open) =
                (Some(entry), leg.expanded + 1, leg.frontier.open - 1);
            if self.meeting.is_some_and(|(best, _)| self.last_priorities[0] + self.last_priorities[1] >= best)
            {
                return Status::Found;
            }
            for direction in directions(field.exits(node)) {
                let next = field.graph.neighbour(node, direction);
                let cost = label.cost + field.move_cost(node, next, direction);
                self.reach(leg, (next, entry.cell().step(direction)), backward, entry.node, cost);
            }
            if self.open.contains(&0) {
                return Status::after(false, self.meeting.is_some());
            }
        }
        Status::Running
    }

    /// A node and its ancestors on one side.
    pub fn ancestry(&self, frontier: &Frontier, node: usize, backward: bool) -> impl Iterator<Item = usize> {
        let parent = move |&node: &usize| {
            Some(self.label(frontier, node, backward)?.parent as usize).filter(|&parent| parent != node)
        };
        std::iter::successors(Some(node), parent)
    }

    pub fn bytes(&self) -> usize {
        // A tree's nodes are at least half full.
        2 * self.second_labels.len() * size_of::<(u32, Label)>()
            + self.queues.iter().map(OpenList::bytes).sum::<usize>()
    }
}
