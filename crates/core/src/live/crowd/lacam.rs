//! LaCAM, lazy constraints addition search (Okumura, 2023), over the joint moves of a few units.
//!
//! The high level goes depth first through configurations, and PIBT generates each successor. When it returns to a
//! configuration, the low level constrains more and more of the units' moves, so in the end it tries every successor.

use std::collections::{BTreeMap, VecDeque};

use super::pibt::{Moves, Pibt, Preferences};
use crate::Cell;

pub(super) enum Solution {
    /// The configurations on the way, the last first.
    Found(Vec<Vec<Cell>>),
    Impossible,
    /// It ran out of tries.
    Unknown,
}

/// A node of the high level. Its configuration is a cell for each member.
struct Node {
    configuration: Vec<Cell>,
    /// The moves since each member was at its goal, and the members in that order.
    priorities: Vec<u32>,
    order: Vec<usize>,
    /// The low level's queue. A constraint fixes the moves of so many of the first members in that order.
    constraints: VecDeque<Vec<Cell>>,
    /// The nodes that were seen to follow it.
    next: Vec<usize>,
}

impl Node {
    fn new(configuration: Vec<Cell>, priorities: Vec<u32>) -> Self {
        let mut order = Vec::from_iter(0..configuration.len());
        order.sort_by(|&a, &b| priorities[b].cmp(&priorities[a]));
        Self { configuration, priorities, order, constraints: [Vec::new()].into(), next: Vec::new() }
    }
}

/// In this search the members, and nobody else, are ready and may be pushed, even by one that has been found jammed.
struct PushMembers<'a>(&'a dyn Preferences, &'a [usize]);

impl Preferences for PushMembers<'_> {
    fn moves(&self, unit: usize, from: Cell) -> Moves {
        self.0.moves(unit, from)
    }

    fn can_stay(&self, unit: usize, cell: Cell) -> bool {
        self.0.can_stay(unit, cell)
    }

    fn distance(&self, unit: usize, cell: Cell) -> f64 {
        self.0.distance(unit, cell)
    }

    fn move_cost(&self, unit: usize, to: Cell, cost: f64) -> f64 {
        self.0.move_cost(unit, to, cost)
    }

    fn is_ready(&self, unit: usize) -> bool {
        self.1.contains(&unit)
    }

    fn may_push(&self, _: usize, _: usize) -> bool {
        true
    }

    fn can_swap(&self, unit: usize, with: usize) -> bool {
        self.0.can_swap(unit, with)
    }
}

/// Looks for moves that bring each unit of the `group` within its distance at once, and asks PIBT for at most
/// `most_moves` units' moves. `pibt` holds the group and the units that it must get round. It leaves the group anywhere.
pub(super) fn search(
    pibt: &mut Pibt,
    preferences: &dyn Preferences,
    group: &[(usize, f64)],
    most_moves: usize,
) -> Solution {
    let units = Vec::from_iter(group.iter().map(|member| member.0));
    let preferences = &PushMembers(preferences, &units);
    let start = Vec::from_iter(units.iter().map(|&unit| pibt.cell(unit)));
    let mut explored = BTreeMap::from([(start.clone(), 0)]);
    let (mut nodes, mut open) = (vec![Node::new(start, vec![0; group.len()])], vec![0]);
    for _ in 0..most_moves / group.len() {
        let Some(&id) = open.last() else { return Solution::Impossible };
        let node = &mut nodes[id];
        let Some(constraint) = node.constraints.pop_front() else {
            open.pop();
            continue;
        };
        units.iter().zip(&node.configuration).for_each(|(&unit, &cell)| pibt.relocate(unit, cell));
        if let Some(&member) = node.order.get(constraint.len()) {
            let candidates = pibt.candidates(preferences, units[member], None);
            let is_free = |&cell: &Cell| {
                pibt.blocker_among(units[member], cell, |other| !units.contains(&other)).is_none()
            };
            node.constraints.extend(
                candidates.into_iter().filter(is_free).map(|cell| [&constraint[..], &[cell]].concat()),
            );
        }
        let is_possible =
            node.order.iter().zip(&constraint).all(|(&member, &cell)| pibt.reserve(units[member], cell))
                && node.order.iter().all(|&member| pibt.plan_move(preferences, units[member]))
                && units.iter().all(|&unit| pibt.holds_reservation(unit));
        let configuration = Vec::from_iter(units.iter().filter_map(|&unit| pibt.next(unit)));
        pibt.undo();
        if !is_possible {
            continue;
        }

        let is_near = |(&(unit, wanted), &cell)| preferences.distance(unit, cell) <= wanted;
        let is_satisfied = Vec::from_iter(group.iter().zip(&configuration).map(is_near));
        let waited = |(&priority, &is_satisfied): (&u32, &bool)| if is_satisfied { 0 } else { priority + 1 };
        let priorities = node.priorities.iter().zip(&is_satisfied).map(waited).collect();
        let count = explored.len();
        let next = *explored.entry(configuration.clone()).or_insert(count);
        node.next.push(next);
        if next == count {
            nodes.push(Node::new(configuration, priorities));
            open.push(next);
        }
        if !is_satisfied.contains(&false) {
            return Solution::Found(backtrack(&nodes, next));
        }
    }
    Solution::Unknown
}

/// Depth first wanders, so the plan is taken from all the moves that were seen.
fn backtrack(nodes: &[Node], last: usize) -> Vec<Vec<Cell>> {
    let (mut before, mut queue) = (vec![None; nodes.len()], VecDeque::from([0]));
    while let Some(id) = queue.pop_front() {
        for &next in nodes[id].next.iter().filter(|&&next| next != 0) {
            if before[next].is_none() {
                before[next] = Some(id);
                queue.push_back(next);
            }
        }
    }
    std::iter::successors(Some(last), |&id| before[id]).map(|id| nodes[id].configuration.clone()).collect()
}
