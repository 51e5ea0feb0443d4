//! The genetic algorithm of Appolinario and Pereira (2007). A gene is a pair of bits.

use std::hint::select_unpredictable;

use super::species::{Score, Species};
use super::{Cut, CutRule, Distance, Equation, FitnessTerm, Founders, GeneticOptions, Walk};
use crate::map::opposite;
use crate::random::Random;
use crate::{Cell, Graph, Grid};

const MOST_TABULATED_CELLS: usize = 1 << 20;
const FIRST_CUT: u32 = 10;
const STREAK_REWARD: f64 = 100.0;

pub(super) struct Paper {
    start: Cell,
    goal: Cell,
    options: GeneticOptions,
    moves: usize,
    /// What a valid move earns one cell from the goal.
    numerator: f64,
    /// What any move loses.
    penalty: f64,
    /// What a valid move into each cell earns. It is left empty on a large map, of which little is ever walked.
    rewards: Vec<f64>,
}

/// The sums that a fitness is made of.
#[derive(Default)]
struct Tally {
    nearness: f64,
    scored: usize,
    longest_streak: u32,
    arrived: bool,
}

impl Paper {
    pub fn new(graph: &Graph, start: Cell, goal: Cell, options: &GeneticOptions) -> Self {
        let grid = graph.grid();
        let (numerator, penalty) = match options.equation {
            Equation::Five => (1000.0, 100.0),
            Equation::Six => (10.0 * grid.area() as f64, 20.0 * grid.width() as f64),
        };
        let mut paper = Self {
            start,
            goal,
            options: options.clone(),
            moves: options.paper_moves(grid),
            numerator,
            penalty,
            rewards: Vec::new(),
        };
        if grid.area() <= MOST_TABULATED_CELLS {
            paper.rewards = (0..grid.area()).map(|index| paper.reward(grid, index)).collect();
        }
        paper
    }

    /// Acts out a chromosome, telling `visit` where each gene leaves the agent and whether it was valid.
    #[inline]
    fn tally(&self, graph: &Graph, genes: &[u8], mut visit: impl FnMut(usize, bool)) -> Tally {
        let mut tally = Tally { arrived: self.start == self.goal, ..Tally::default() };
        let (grid, goal) = (graph.grid(), graph.grid().index(self.goal));
        let (mut index, mut way_back, mut streak) = (grid.index(self.start), 0u8, 0u32);
        // Whether a gene is valid is all but random, so the loop selects and does not branch on it.
        for &gene in genes {
            if tally.arrived {
                break;
            }
            let valid = (graph.exits(index) & !way_back) >> (gene & 7) & 1 == 1;
            index = select_unpredictable(valid, graph.neighbour(index, gene), index);
            way_back = select_unpredictable(valid, 1 << (opposite(gene) & 7), way_back);
            streak = select_unpredictable(valid, streak + 1, 0);
            tally.nearness += f64::from(u8::from(valid)) * self.reward(grid, index);
            tally.longest_streak = tally.longest_streak.max(streak);
            (tally.scored, tally.arrived) = (tally.scored + 1, index == goal);
            visit(index, valid);
        }
        tally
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
        match self.options.distance {
            Distance::CityBlock => across + down,
            Distance::Chessboard => across.max(down),
            Distance::Euclidean => cell.distance(self.goal),
        }
    }

    fn terms(&self, tally: &Tally, moves: usize) -> [f64; 4] {
        // More than any walk can earn without arriving.
        let bonus = moves as f64 * (self.numerator + STREAK_REWARD);
        [
            tally.nearness,
            0.0 - self.penalty * tally.scored as f64,
            STREAK_REWARD * f64::from(tally.longest_streak),
            if tally.arrived { bonus } else { 0.0 },
        ]
    }

    fn moving_cut(&self, generation: u32) -> u32 {
        let bits = 2 * self.moves as u32;
        let first = if FIRST_CUT < bits { FIRST_CUT } else { 2 };
        let advances = (generation + 1).saturating_sub(self.options.generations.div_ceil(20));
        first + 2 * (advances % ((bits - first) / 2).max(1))
    }
}

impl Species for Paper {
    fn spawn(&mut self, graph: &Graph, _index: usize, random: &mut Random) -> Vec<u8> {
        let bounds = graph.grid().bounds();
        let anywhere = self.options.founders == Founders::Bits || graph.grid().area() == 1;
        let mut here = self.start;
        let genes = std::iter::repeat_with(|| random.below(4) as u8).filter(|&gene| {
            let inside = bounds.contains(here.step(gene));
            if inside {
                here = here.step(gene);
            }
            inside || anywhere
        });
        let mut chromosome = Vec::with_capacity(self.moves);
        chromosome.extend(genes.take(self.moves));
        chromosome
    }

    fn choose_cut(&mut self, _: &Graph, _: [&[u8]; 2], generation: u32, random: &mut Random) -> Option<Cut> {
        let bit = match self.options.cut {
            CutRule::Moving => self.moving_cut(generation),
            CutRule::Midpoint => self.moves as u32,
            CutRule::Random => 1 + random.below(2 * self.moves - 1) as u32,
        };
        Some(Cut { head: bit / 2, tail: bit / 2, splits_gene: bit % 2 == 1 })
    }

    fn splice(&mut self, _: &Graph, [first, second]: [&[u8]; 2], cut: Cut) -> Vec<u8> {
        let at = cut.head as usize;
        let mut genes = [&first[..at], &second[at..]].concat();
        if cut.splits_gene {
            genes[at] = first[at] & 0b10 | second[at] & 0b01;
        }
        genes
    }

    fn mutate(&mut self, _: &Graph, genes: &mut Vec<u8>, random: &mut Random) {
        let mut bit = random.failures(self.options.mutation);
        while bit < 2 * genes.len() {
            genes[bit / 2] ^= 0b10 >> (bit % 2);
            bit = (bit + 1).saturating_add(random.failures(self.options.mutation));
        }
    }

    fn score(&self, graph: &Graph, genes: &[u8]) -> Score {
        let tally = self.tally(graph, genes, |_, _| ());
        Score { fitness: self.terms(&tally, genes.len()).iter().sum(), arrived: tally.arrived }
    }

    fn walk(&self, graph: &Graph, genes: &[u8]) -> Walk {
        let (mut path, mut valid) = (vec![self.start], Vec::new());
        let tally = self.tally(graph, genes, |index, moved| {
            valid.push(moved);
            path.extend(moved.then(|| graph.grid().cell(index)));
        });
        let labels = [
            format!("Valid moves: {} × {} / distance", path.len() - 1, self.numerator),
            format!("Moves scored: {} × −{}", tally.scored, self.penalty),
            format!("Longest valid run: {} × {STREAK_REWARD}", tally.longest_streak),
            "Bonus for arriving".into(),
        ];
        let terms = labels.into_iter().zip(self.terms(&tally, genes.len()));
        Walk { path, valid, terms: terms.map(|(label, value)| FitnessTerm::new(label, value)).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Movement;

    fn paper(options: GeneticOptions) -> (Graph, Paper) {
        let graph = Graph::new(Grid::new(10, 10).unwrap(), Movement::default());
        let paper = Paper::new(&graph, Cell::new(0, 0), Cell::new(9, 9), &options);
        (graph, paper)
    }

    #[test]
    fn the_cut_rests_then_moves_then_wraps() {
        let (_, long) = paper(GeneticOptions::default());
        assert_eq!(
            [0, 4, 5, 6, 33, 34].map(|generation| long.moving_cut(generation)),
            [10, 10, 12, 14, 68, 10]
        );
        let (_, short) = paper(GeneticOptions::default().bits(Some(8)));
        assert_eq!([4, 5, 6, 7].map(|generation| short.moving_cut(generation)), [2, 4, 6, 2]);
    }

    #[test]
    fn the_midpoint_of_70_bits_splits_a_gene() {
        let (graph, mut paper) = paper(GeneticOptions::default().cut(CutRule::Midpoint));
        let parents: [&[u8]; 2] = [&[0b11; 35], &[0b00; 35]];
        let cut = paper.choose_cut(&graph, parents, 0, &mut Random::new(1)).unwrap();
        assert_eq!(paper.splice(&graph, parents, cut)[16..19], [0b11, 0b10, 0b00]);
    }

    #[test]
    fn mutation_flips_its_share_of_the_bits() {
        for (rate, expected) in [(0.0, 0..1), (0.015, 2800..3200), (1.0, 200_000..200_001)] {
            let (graph, mut paper) = paper(GeneticOptions::default().mutation(rate));
            let mut genes = vec![0; 100_000];
            paper.mutate(&graph, &mut genes, &mut Random::new(1));
            assert!(expected.contains(&genes.iter().map(|gene| gene.count_ones()).sum::<u32>()), "{rate}");
        }
    }

    #[test]
    fn only_walking_founders_stay_on_the_map() {
        for (founders, stays) in [(Founders::Walks, true), (Founders::Bits, false)] {
            let (graph, mut paper) = paper(GeneticOptions::default().founders(founders).bits(Some(2000)));
            let mut here = Cell::new(0, 0);
            let inside = paper.spawn(&graph, 0, &mut Random::new(1)).into_iter().all(|gene| {
                here = here.step(gene);
                graph.grid().bounds().contains(here)
            });
            assert_eq!(inside, stays);
        }
    }
}
