//! The space of jump point search (Harabor and Grastien), without the intermediate jump points.
//!
//! A *sweep* runs diagonally, or up or down with 4 moves, and scans to both sides of itself at each cell.
//! So every jump is some moves of a sweep and then some straight ones.

use crate::map::{Jumps, OFFSETS, Stretch, Sweeps, directions, length_of, sides_of, swept_directions};
use crate::search::Space;
use crate::search::grid::node_id::NodeId;
use crate::{Cell, GraphView};

/// What is told of the lines that an expansion looks along.
trait ScanVisitor {
    /// A jump point or a goal: where it is, how far along the jump, and the direction of the last move.
    fn point(&mut self, index: usize, cell: Cell, length: f64, direction: u8);

    const WANTS_SCANS: bool = false;

    fn scanned(&mut self, _from: Cell, _to: Cell) {}
}

pub(crate) struct JumpPoints<'a, Goals> {
    view: GraphView<'a>,
    /// How far each straight scan goes, so that a scan is one look-up.
    jumps: &'a Jumps,
    sweeps: &'a Sweeps,
    goals: Goals,
    unit_cost: f64,
}

#[inline(always)]
fn ahead(cell: Cell, direction: u8, moves: i32) -> Cell {
    let (x, y) = OFFSETS[usize::from(direction & 7)];
    Cell::new(cell.x + moves * x, cell.y + moves * y)
}

impl<'a, Goals: AsRef<[Cell]>> JumpPoints<'a, Goals> {
    pub fn new(view: GraphView<'a>, goals: Goals) -> Self {
        let (jumps, sweeps) = (view.graph.jumps(), view.graph.sweeps(view.has_diagonals()));
        Self { view, jumps, sweeps, goals, unit_cost: view.graph.cheapest() }
    }

    /// The lines that an expansion looks along, each as its two ends.
    pub fn scans(&self, node: NodeId) -> Vec<[Cell; 2]> {
        let mut scans = Vec::new();
        self.expand(node, &mut scans);
        scans
    }

    #[inline(always)]
    fn scan<W: ScanVisitor>(&self, index: usize, from: Cell, direction: u8, length: f64, visitor: &mut W) {
        let (graph, (x, y)) = (self.view.graph, OFFSETS[usize::from(direction & 3)]);
        let (mut moves, mut found) =
            (self.jumps.reach(graph, index, direction), self.jumps.finds_point(index, direction));
        for goal in self.goals.as_ref() {
            let (across, down) = (goal.x - from.x, goal.y - from.y);
            if (across == 0 || down == 0) && (1..=moves).contains(&(across * x + down * y)) {
                (moves, found) = (across * x + down * y, true);
            }
        }
        visitor.scanned(from, ahead(from, direction, moves));
        if found {
            let (index, cell) = (graph.ahead(index, direction, moves), ahead(from, direction, moves));
            visitor.point(index, cell, length + f64::from(moves), direction);
        }
    }

    #[inline(always)]
    fn sweep<W: ScanVisitor>(&self, index: usize, from: Cell, direction: u8, visitor: &mut W) {
        let (graph, sides) = (self.view.graph, sides_of(direction));
        let at = |moves: i32| {
            let length = f64::from(moves) * length_of(direction);
            (graph.ahead(index, direction, moves), ahead(from, direction, moves), length)
        };
        for swept in (0..).step_by(Stretch::CELLS as usize) {
            let stretch = self.stretch::<W>(ahead(from, direction, swept), direction);
            for (moves, side) in stretch.finds() {
                let (index, here, length) = at(swept + moves);
                self.scan(index, here, sides[side], length, visitor);
            }
            if let Some((moves, is_point)) = stretch.end() {
                let (index, here, length) = at(swept + moves);
                if is_point {
                    visitor.point(index, here, length, direction);
                }
                return visitor.scanned(from, here);
            }
        }
    }

    /// The next cells of a sweep, with the goals marked on them.
    #[inline(always)]
    fn stretch<W: ScanVisitor>(&self, from: Cell, direction: u8) -> Stretch {
        let (mut stretch, (x, y)) = (self.sweeps.after(from, direction), OFFSETS[usize::from(direction & 7)]);
        for &goal in self.goals.as_ref() {
            // A goal can only be seen from where the sweep first comes level with it.
            let (across, down) = ((goal.x - from.x) * x, (goal.y - from.y) * y);
            let level = if x == 0 { down } else { across.min(down) };
            if (1..=Stretch::CELLS).contains(&level) {
                let is_on_goal = ahead(from, direction, level) == goal;
                stretch.mark(level, if is_on_goal { Stretch::POINT } else { Stretch::SIDES });
            }
        }
        if W::WANTS_SCANS {
            (1..=Stretch::CELLS).for_each(|moves| stretch.mark(moves, Stretch::SIDES));
        }
        stretch
    }

    #[inline(always)]
    fn expand<W: ScanVisitor>(&self, node: NodeId, visitor: &mut W) {
        let (index, arrival, graph) = (node.index(), node.direction(), self.view.graph);
        let sweeps = swept_directions(self.view.has_diagonals());
        let onward = graph.canonical_exits(index, arrival) & self.view.exits(index);
        let is_level = |goal: &Cell| goal.x == node.cell().x || goal.y == node.cell().y;
        let looks = W::WANTS_SCANS || self.goals.as_ref().iter().any(is_level);
        directions(onward & !sweeps & if looks { 15 } else { self.jumps.finding(index) }).for_each(
            #[inline(always)]
            |direction| self.scan(index, node.cell(), direction, 0.0, visitor),
        );
        directions(onward & sweeps).for_each(
            #[inline(always)]
            |direction| self.sweep(index, node.cell(), direction, visitor),
        );
    }
}

impl<Goals: AsRef<[Cell]>> Space for JumpPoints<'_, Goals> {
    type Node = NodeId;

    #[inline(always)]
    fn is_goal(&self, node: NodeId) -> bool {
        self.goals.as_ref().contains(&node.cell())
    }

    #[inline(always)]
    fn successors(&self, node: NodeId, visit: impl FnMut(NodeId, f64)) {
        self.expand(node, &mut Visitor { visit, unit_cost: self.unit_cost });
    }
}

struct Visitor<Visit> {
    visit: Visit,
    unit_cost: f64,
}

impl<Visit: FnMut(NodeId, f64)> ScanVisitor for Visitor<Visit> {
    #[inline(always)]
    fn point(&mut self, index: usize, cell: Cell, length: f64, direction: u8) {
        (self.visit)(NodeId::new(index, cell, direction), length * self.unit_cost);
    }
}

impl ScanVisitor for Vec<[Cell; 2]> {
    const WANTS_SCANS: bool = true;

    fn point(&mut self, _: usize, _: Cell, _: f64, _: u8) {}

    fn scanned(&mut self, from: Cell, to: Cell) {
        self.extend((from != to).then_some([from, to]));
    }
}
