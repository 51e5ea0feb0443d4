use std::hint::select_unpredictable;

use super::act_out;
use crate::genetic::scoring::{Fitness, Score};
use crate::genetic::{Distance, Equation, GeneticOptions};
use crate::{Cell, Graph, Grid};

const MOST_TABULATED_CELLS: usize = 1 << 20;

/// The paper's fitness: each valid move earns more the nearer it ends to the goal.
pub struct PaperFitness {
    start: Cell,
    goal: Cell,
    distance: Distance,
    /// What a valid move earns one cell from the goal.
    pub numerator: f64,
    /// What any move loses.
    pub penalty: f64,
    /// What a valid move into each cell earns. It is left empty on a large map, of which little is ever walked.
    rewards: Vec<f64>,
}

/// The sums that a fitness is made of.
#[derive(Default)]
pub struct Tally {
    nearness: f64,
    pub scored: usize,
    pub longest_streak: u32,
    arrived: bool,
}

impl PaperFitness {
    pub const STREAK_REWARD: f64 = 100.0;

    pub fn new(graph: &Graph, start: Cell, goal: Cell, options: &GeneticOptions) -> Self {
        let grid = graph.grid();
        let (numerator, penalty) = match options.equation {
            Equation::Five => (1000.0, 100.0),
            Equation::Six => (10.0 * grid.area() as f64, 20.0 * grid.width() as f64),
        };
        let mut fitness =
            Self { start, goal, distance: options.distance, numerator, penalty, rewards: Vec::new() };
        if grid.area() <= MOST_TABULATED_CELLS {
            fitness.rewards = (0..grid.area()).map(|index| fitness.reward(grid, index)).collect();
        }
        fitness
    }

    #[inline]
    pub fn tally(&self, graph: &Graph, genes: &[u8]) -> Tally {
        let (mut tally, mut streak) = (Tally::default(), 0u32);
        let arrived = act_out(graph, self.start, self.goal, genes, |index, valid| {
            streak = select_unpredictable(valid, streak + 1, 0);
            tally.nearness += f64::from(u8::from(valid)) * self.reward(graph.grid(), index);
            tally.longest_streak = tally.longest_streak.max(streak);
            tally.scored += 1;
        });
        Tally { arrived, ..tally }
    }

    #[inline]
    fn reward(&self, grid: &Grid, index: usize) -> f64 {
        self.rewards
            .get(index)
            .copied()
            .unwrap_or_else(|| self.numerator / self.distance(grid.cell(index)).max(1.0))
    }

    #[inline]
    fn distance(&self, cell: Cell) -> f64 {
        let (across, down) = cell.span(self.goal);
        match self.distance {
            Distance::CityBlock => across + down,
            Distance::Chessboard => across.max(down),
            Distance::Euclidean => cell.distance(self.goal),
        }
    }

    pub fn terms(&self, tally: &Tally, moves: usize) -> [f64; 4] {
        // More than any walk can earn without arriving.
        let bonus = moves as f64 * (self.numerator + Self::STREAK_REWARD);
        [
            tally.nearness,
            0.0 - self.penalty * tally.scored as f64,
            Self::STREAK_REWARD * f64::from(tally.longest_streak),
            if tally.arrived { bonus } else { 0.0 },
        ]
    }
}

impl Fitness for PaperFitness {
    fn score(&self, graph: &Graph, genes: &[u8]) -> Score {
        let tally = self.tally(graph, genes);
        Score { fitness: self.terms(&tally, genes.len()).iter().sum(), arrived: tally.arrived }
    }
}
