//! Random walks that lean towards a target. A walker knows only the cell that it stands on.

use crate::map::{Estimate, FIRST_ARC, directions, opposite};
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
    fn push(&mut self, graph: &Graph, gene: u8) {
        let next = graph.after(self.end(), gene);
        if let Some(position) = self.place_of(next) {
            self.moves.truncate(position);
            self.cells.truncate(position + 1);
        } else {
            self.places[next] = self.cells.len() as u32;
            self.moves.push(gene);
            self.cells.push(next as u32);
        }
    }

    pub fn follow(&mut self, graph: &Graph, moves: &[u8]) {
        moves.iter().for_each(|&gene| self.push(graph, gene));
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
        let (view, grid) = (GraphView::from(graph), graph.grid());
        let (mut here, mut way_back, mut before) = (grid.cell(self.end()), 0u8, None);
        // Leaving out the portals that are farther off than the target keeps a short walk quick.
        let is_near = |entrance| view.open_length(here, entrance) < view.open_length(here, target);
        let estimate = Estimate::through(view, target, |portal| is_near(portal.from));
        let appeal =
            |progress: f64, price: f64| (1.0 + bias.pull * progress * progress * progress) / (price * price);
        let mut arcs = Vec::new();
        for _ in 0..bias.steps {
            let (index, mut totals, mut total) = (self.end(), [0.0; 8], 0.0);
            let exits = view.exits(index);
            if graph.has_arcs() {
                arcs = Vec::from_iter(graph.moves_from(index).filter(|it| it.0 >= FIRST_ARC));
            }
            if here == target || exits == 0 && arcs.is_empty() {
                break;
            }
            let must_return = exits & !way_back == 0 && arcs.iter().all(|arc| Some(arc.1) == before);
            let choices = if must_return { exits } else { exits & !way_back };
            arcs.retain(|arc| must_return || Some(arc.1) != before);
            let left = estimate.from(view, here);
            for direction in directions(choices) {
                let next = here.step(direction);
                let length = view.open_length(here, next);
                let progress = ((left - estimate.from(view, next)) / length).max(0.0);
                let beyond = graph.neighbour(index, direction);
                let cost = graph.move_cost(index, beyond, graph.length_of(direction));
                total += appeal(progress, cost / length + aversion(index, beyond));
                totals[usize::from(direction)] = total;
            }
            // An arc counts as a stretch of the cheapest ground. Its running total takes the place of its cost.
            for (_, beyond, cost) in &mut arcs {
                let next = grid.cell(*beyond);
                let (gain, length) = (left - estimate.from(view, next), graph.length_of_arc(*cost));
                let progress = if next == target || gain > length { 1.0 } else { (gain / length).max(0.0) };
                total += appeal(progress, graph.cheapest() + aversion(index, *beyond));
                *cost = total;
            }
            let ball = random.fraction() * total;
            if let Some(direction) = directions(choices).find(|&it| totals[usize::from(it)] >= ball) {
                self.push(graph, direction);
                (here, way_back) = (here.step(direction), 1 << opposite(direction));
            } else if let Some(&(gene, beyond, _)) = arcs.iter().find(|arc| arc.2 >= ball) {
                self.push(graph, gene);
                (here, way_back) = (grid.cell(beyond), 0);
            } else {
                break;
            }
            before = Some(index);
        }
        here == target
    }
}
