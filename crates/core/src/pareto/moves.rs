//! The map as the searches for trade-offs see it: each move has two costs.

use crate::measures::{climb, is_turn};
use crate::search::generic::astar::{self, Revisit};
use crate::search::{CandidateEdge, HashPool, Heap, NodePool, OpenList, Space};
use crate::{Cell, Graph, GraphView, Topology};

/// A second objective that adds up move by move.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum AdditiveObjective {
    Exposure,
    Turns,
    Climb,
}

/// A cell by its index and, where turns count, the heading that entered it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct State {
    pub index: u32,
    heading: Option<u8>,
}

pub(super) struct Moves<'a> {
    view: GraphView<'a>,
    exposure: &'a [f64],
    additive: AdditiveObjective,
    pub start: State,
    goal: u32,
    /// For each cell, the least of each objective that the rest of the way can have.
    bounds: Vec<[f64; 2]>,
}

impl<'a> Moves<'a> {
    pub fn new(graph: &'a Graph, ends: [Cell; 2], exposure: &'a [f64], additive: AdditiveObjective) -> Self {
        let [start, goal] = ends.map(|cell| graph.grid().index(cell) as u32);
        let start = State { index: start, heading: None };
        let mut moves = Self { view: graph.into(), exposure, additive, start, goal, bounds: Vec::new() };
        let [first, second] = [0, 1].map(|axis| Backwards { moves: &moves, axis }.flood());
        moves.bounds = first.into_iter().zip(second).map(Into::into).collect();
        moves
    }

    fn second(&self, from: State, to: State) -> f64 {
        match self.additive {
            AdditiveObjective::Exposure => self.exposure[to.index as usize],
            AdditiveObjective::Turns => f64::from(is_turn(from.heading, to.heading)),
            AdditiveObjective::Climb => climb(self.view.graph, from.index as usize, to.index as usize),
        }
    }

    /// Each move's number, where it leads, and its costs.
    pub fn from(&self, state: State) -> impl Iterator<Item = (u8, State, [f64; 2])> {
        let (graph, index) = (self.view.graph, state.index as usize);
        graph.moves_from(index).map(move |(number, to, cost)| {
            let heading = graph.heading(index, number).filter(|_| self.additive == AdditiveObjective::Turns);
            let next = State { index: to as u32, heading };
            (number, next, [cost, self.second(state, next)])
        })
    }

    pub fn is_goal(&self, state: State) -> bool {
        state.index == self.goal
    }

    pub fn bound(&self, state: State) -> [f64; 2] {
        self.bounds[state.index as usize]
    }

    /// A number for each state, below [`Moves::slots`].
    pub fn slot(&self, State { index, heading }: State) -> usize {
        index as usize + heading.map_or(0, |heading| self.bounds.len() * (usize::from(heading) + 1))
    }

    pub fn slots(&self) -> usize {
        self.bounds.len() * if self.additive == AdditiveObjective::Turns { 9 } else { 1 }
    }
}

/// One objective alone, from the goal outwards.
struct Backwards<'a> {
    moves: &'a Moves<'a>,
    axis: usize,
}

impl Space for Backwards<'_> {
    type Node = u32;

    fn is_goal(&self, _: u32) -> bool {
        false
    }

    fn successors(&self, to: u32, mut visit: impl FnMut(u32, f64)) {
        self.moves.view.predecessors(to as usize, &mut |from, cost| {
            let [from, to] = [from as u32, to].map(|index| State { index, heading: None });
            visit(from.index, [cost, self.moves.second(from, to)][self.axis]);
        });
    }
}

impl Backwards<'_> {
    /// Dijkstra's search, to every cell.
    fn flood(&self) -> Vec<f64> {
        let (mut open, mut pool, goal) = (Heap::default(), HashPool::default(), self.moves.goal);
        pool.open(goal, CandidateEdge { parent: goal, g: 0.0 });
        open.push(goal, 0.0, 0.0);
        astar::advance(self, &|_| 0.0, &mut open, &mut pool, Revisit::WhileOpen, &mut (), u32::MAX);
        (0..self.moves.view.graph.grid().area() as u32).map(|index| pool.g(index)).collect()
    }
}
