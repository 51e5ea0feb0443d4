//! Random walks that lean towards a target. A walker knows only the cell that it stands on.

use crate::map::{directions, length_of, opposite};
use crate::random::Random;
use crate::{Cell, Graph, GraphView};

/// A list of legal moves that never visits a cell twice: a move that would close a loop erases the loop.
#[derive(Default)]
pub struct Track {
    pub moves: Vec<u8>,
    cells: Vec<u32>,
    /// Where each cell stood in `cells` when it was last visited, which is stale unless `cells` agrees.
    places: Vec<u32>,
}

/// How hard a walk is pulled towards its target, and how long it may go on.
#[derive(Clone, Copy)]
pub struct WalkBias {
    pub pull: f64,
    pub steps: usize,
}

impl Track {
    pub fn begin(&mut self, graph: &Graph, index: usize) {
        if self.places.is_empty() {
            self.places = vec![0; graph.grid().area()];
        }
        self.moves.clear();
        self.cells.clear();
        self.cells.push(index as u32);
        self.places[index] = 0;
    }

    fn end(&self) -> usize {
        self.cells[self.moves.len()] as usize
    }

    /// How many moves lead to a cell, if the track passes through it.
    #[inline]
    pub fn place_of(&self, index: usize) -> Option<usize> {
        let position = self.places[index] as usize;
        (self.cells.get(position) == Some(&(index as u32))).then_some(position)
    }

    #[inline]
    fn push(&mut self, graph: &Graph, direction: u8) {
        let next = graph.neighbour(self.end(), direction);
        if let Some(position) = self.place_of(next) {
            self.moves.truncate(position);
            self.cells.truncate(position + 1);
        } else {
            self.places[next] = self.cells.len() as u32;
            self.moves.push(direction);
            self.cells.push(next as u32);
        }
    }

    pub fn follow(&mut self, graph: &Graph, moves: &[u8]) {
        moves.iter().for_each(|&direction| self.push(graph, direction));
    }

    /// Walks on at random, never straight back unless it must, and tells whether it came to `target`.
    pub fn wander(&mut self, graph: &Graph, target: Cell, bias: WalkBias, random: &mut Random) -> bool {
        self.wander_warily(graph, target, bias, random, |_, _| 0.0)
    }

    /// The same, where a move between two cells seems more expensive by its `aversion`.
    pub fn wander_warily(
        &mut self,
        graph: &Graph,
        target: Cell,
        bias: WalkBias,
        random: &mut Random,
        aversion: impl Fn(usize, usize) -> f64,
    ) -> bool {
        let view = GraphView::from(graph);
        let (mut here, mut way_back) = (graph.grid().cell(self.end()), 0u8);
        for _ in 0..bias.steps {
            let (index, mut totals, mut total) = (self.end(), [0.0; 8], 0.0);
            let exits = view.exits(index);
            if here == target || exits == 0 {
                break;
            }
            let choices = if exits == way_back { exits } else { exits & !way_back };
            let left = view.open_length(here, target);
            for direction in directions(choices) {
                let next = here.step(direction);
                let length = view.open_length(here, next);
                let progress = ((left - view.open_length(next, target)) / length).max(0.0);
                let beyond = graph.neighbour(index, direction);
                let cost = graph.move_cost(index, beyond, length_of(direction));
                let price = cost / length + aversion(index, beyond);
                total += (1.0 + bias.pull * progress * progress * progress) / (price * price);
                totals[usize::from(direction)] = total;
            }
            let ball = random.fraction() * total;
            let Some(direction) = directions(choices).find(|&it| totals[usize::from(it)] >= ball) else {
                break;
            };
            self.push(graph, direction);
            (here, way_back) = (here.step(direction), 1 << opposite(direction));
        }
        here == target
    }
}
