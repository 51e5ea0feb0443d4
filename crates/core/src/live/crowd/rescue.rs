//! A search over the joint moves of a few units (LaCAM: Okumura, 2023).
//!
//! It goes depth first, and the board proposes each move. When it comes back to a position, it asks again with more and
//! more of the units' moves dictated, so in the end it tries every one.

use std::collections::{BTreeMap, VecDeque};

use super::board::{Board, Wishes};
use crate::{Cell, Graph};

/// The most units' moves that one search may ask the board for.
const MOST_MOVES: usize = 40_000;

pub(super) enum Verdict {
    /// The positions on the way, the last first.
    Found(Vec<Vec<Cell>>),
    Impossible,
    /// It ran out of tries.
    Unknown,
}

/// A cell for each member.
struct Position {
    cells: Vec<Cell>,
    /// The moves since each member was content, and the members by that.
    waits: Vec<u32>,
    order: Vec<usize>,
    /// Moves still to dictate, each for so many of the first in that order.
    dictates: VecDeque<Vec<Cell>>,
    /// The positions that were seen to follow it.
    next: Vec<usize>,
}

impl Position {
    fn new(cells: Vec<Cell>, waits: Vec<u32>) -> Self {
        let mut order = Vec::from_iter(0..cells.len());
        order.sort_by(|&a, &b| waits[b].cmp(&waits[a]));
        Self { cells, waits, order, dictates: [Vec::new()].into(), next: Vec::new() }
    }
}

/// Everyone may be pushed in a rescue, even by one that has been found jammed.
struct Eager<'a>(&'a mut dyn Wishes);

impl Wishes for Eager<'_> {
    fn distance(&mut self, unit: usize, cell: Cell) -> f64 {
        self.0.distance(unit, cell)
    }

    fn price(&mut self, unit: usize, from: Cell, direction: u8) -> f64 {
        self.0.price(unit, from, direction)
    }

    fn may_push(&self, _: usize, _: usize) -> bool {
        true
    }

    fn makes_way(&self, unit: usize) -> bool {
        self.0.makes_way(unit)
    }
}

/// Looks for moves that bring each unit of the `party` within its distance at once. The board holds only the
/// `fixed` units, before and after.
pub(super) fn search(
    graph: &Graph,
    board: &mut Board,
    wishes: &mut dyn Wishes,
    party: &[(usize, f64)],
    start: Vec<Cell>,
    fixed: &[usize],
) -> Verdict {
    let (wishes, units) = (&mut Eager(wishes), Vec::from_iter(party.iter().map(|member| member.0)));
    let mut numbers = BTreeMap::from([(start.clone(), 0)]);
    let (mut positions, mut stack) = (vec![Position::new(start, vec![0; party.len()])], vec![0]);
    fixed.iter().for_each(|&unit| _ = board.reserve(unit, board.cell(unit)));
    let mut verdict = Verdict::Unknown;
    for _ in 0..MOST_MOVES / party.len() {
        let Some(&number) = stack.last() else {
            verdict = Verdict::Impossible;
            break;
        };
        let position = &mut positions[number];
        let Some(dictate) = position.dictates.pop_front() else {
            stack.pop();
            continue;
        };
        units.iter().zip(&position.cells).for_each(|(&unit, &cell)| board.put(unit, cell));
        if let Some(&member) = position.order.get(dictate.len()) {
            let choices = board.choices(graph, wishes, units[member], None);
            position.dictates.extend(choices.cells().map(|cell| [&dictate[..], &[cell]].concat()));
        }
        let is_possible =
            position.order.iter().zip(&dictate).all(|(&member, &cell)| board.reserve(units[member], cell))
                && position.order.iter().all(|&member| board.decide(graph, wishes, units[member]));
        if is_possible {
            board.advance(&units);
        }
        board.undo(&units);
        let cells = Vec::from_iter(units.iter().map(|&unit| board.cell(unit)));
        units.iter().for_each(|&unit| board.lift(unit));
        if !is_possible {
            continue;
        }

        let is_content = Vec::from_iter(
            party.iter().zip(&cells).map(|(&(unit, wanted), &cell)| wishes.distance(unit, cell) <= wanted),
        );
        let waits = position
            .waits
            .iter()
            .zip(&is_content)
            .map(|(wait, &is_content)| if is_content { 0 } else { wait + 1 })
            .collect();
        let count = numbers.len();
        let next = *numbers.entry(cells.clone()).or_insert(count);
        position.next.push(next);
        if next == count {
            positions.push(Position::new(cells, waits));
            stack.push(next);
        }
        if !is_content.contains(&false) {
            verdict = Verdict::Found(shortest_way(&positions, next));
            break;
        }
    }
    board.undo(fixed);
    verdict
}

/// Depth first wanders, so the way is taken from all the moves that were seen.
fn shortest_way(positions: &[Position], last: usize) -> Vec<Vec<Cell>> {
    let (mut before, mut queue) = (vec![None; positions.len()], VecDeque::from([0]));
    while let Some(number) = queue.pop_front() {
        for &next in positions[number].next.iter().filter(|&&next| next != 0) {
            if before[next].is_none() {
                before[next] = Some(number);
                queue.push_back(next);
            }
        }
    }
    std::iter::successors(Some(last), |&number| before[number])
        .map(|number| positions[number].cells.clone())
        .collect()
}
