//! LaCAM, lazy constraints addition search (Okumura, 2023), over the joint moves of a few units.
//!
//! The high level goes depth first through configurations, and PIBT generates each successor. When it returns to a
//! configuration, the low level constrains more and more of the units' moves, so in the end it tries every successor.

use std::collections::{BTreeMap, VecDeque};

use super::pibt::{Pibt, Preferences};
use crate::{Cell, Graph};

/// The most units' moves that one search may ask PIBT for.
const MOST_MOVES: usize = 40_000;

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

/// Everyone may be pushed during this search, even by one that has been found jammed.
struct PushAnyone<'a>(&'a mut dyn Preferences);

impl Preferences for PushAnyone<'_> {
    fn distance(&mut self, unit: usize, cell: Cell) -> f64 {
        self.0.distance(unit, cell)
    }

    fn move_cost(&mut self, unit: usize, from: Cell, direction: u8) -> f64 {
        self.0.move_cost(unit, from, direction)
    }

    fn may_push(&self, _: usize, _: usize) -> bool {
        true
    }

    fn can_swap(&self, unit: usize) -> bool {
        self.0.can_swap(unit)
    }
}

/// Looks for moves that bring each unit of the `group` within its distance at once. `pibt` holds only the
/// `fixed` units, before and after.
pub(super) fn search(
    graph: &Graph,
    pibt: &mut Pibt,
    preferences: &mut dyn Preferences,
    group: &[(usize, f64)],
    start: Vec<Cell>,
    fixed: &[usize],
) -> Solution {
    let (preferences, units) =
        (&mut PushAnyone(preferences), Vec::from_iter(group.iter().map(|member| member.0)));
    let mut explored = BTreeMap::from([(start.clone(), 0)]);
    let (mut nodes, mut open) = (vec![Node::new(start, vec![0; group.len()])], vec![0]);
    fixed.iter().for_each(|&unit| _ = pibt.reserve(unit, pibt.cell(unit)));
    let mut solution = Solution::Unknown;
    for _ in 0..MOST_MOVES / group.len() {
        let Some(&id) = open.last() else {
            solution = Solution::Impossible;
            break;
        };
        let node = &mut nodes[id];
        let Some(constraint) = node.constraints.pop_front() else {
            open.pop();
            continue;
        };
        units.iter().zip(&node.configuration).for_each(|(&unit, &cell)| pibt.insert(unit, cell));
        if let Some(&member) = node.order.get(constraint.len()) {
            let candidates = pibt.candidates(graph, preferences, units[member], None);
            node.constraints.extend(candidates.cells().map(|cell| [&constraint[..], &[cell]].concat()));
        }
        let is_possible =
            node.order.iter().zip(&constraint).all(|(&member, &cell)| pibt.reserve(units[member], cell))
                && node.order.iter().all(|&member| pibt.plan_move(graph, preferences, units[member]));
        if is_possible {
            pibt.advance(&units);
        }
        pibt.undo(&units);
        let configuration = Vec::from_iter(units.iter().map(|&unit| pibt.cell(unit)));
        units.iter().for_each(|&unit| pibt.remove(unit));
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
            solution = Solution::Found(backtrack(&nodes, next));
            break;
        }
    }
    pibt.undo(fixed);
    solution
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
