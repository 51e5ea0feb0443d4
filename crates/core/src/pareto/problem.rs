//! A route's two objectives, worked out from its moves.

use std::sync::OnceLock;

use super::moves::Toll;
use super::{ParetoOptions, Tradeoff};
use crate::formula::Formula;
use crate::genetic::Objectives;
use crate::measures::{Gauge, climb};
use crate::{Cell, Error, Graph, Result, sight};

pub(super) struct Problem {
    pub gauge: Gauge,
    objective: Formula,
    toll: Option<Toll>,
    /// The mean of the values above 0 that walkers shun: the cells' exposure, or the climb of the moves east.
    typical: f64,
    /// The steps and cost of the first route for which the objective was not a number.
    undefined: OnceLock<(usize, f64)>,
}

fn mean_above_zero(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.filter(|&value| value > 0.0).fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    if count > 0.0 { sum / count } else { 1.0 }
}

impl Problem {
    pub fn new(graph: &Graph, start: Cell, options: &ParetoOptions) -> Result<Self> {
        let (grid, objective) = (graph.grid(), Gauge::parse(&options.objective)?);
        let exposure =
            options.exposure.clone().map_or_else(|| sight::exposure(grid, &options.watchers), Ok)?;
        let toll = [("exposure", Toll::Exposure), ("turns", Toll::Turns), ("climb", Toll::Climb)]
            .into_iter()
            .find_map(|(name, toll)| Gauge::parse(name).is_ok_and(|bare| bare == objective).then_some(toll));
        let typical = match toll {
            Some(Toll::Climb) => {
                mean_above_zero((1..grid.area()).map(|index| climb(graph, index - 1, index)))
            }
            _ => mean_above_zero(exposure.iter().copied()),
        };
        Ok(Self { gauge: Gauge { start, exposure }, objective, toll, typical, undefined: OnceLock::new() })
    }

    /// The objective as a price for each move, if it is one.
    pub fn toll(&self) -> Option<Toll> {
        self.toll
    }

    pub fn describe(&self, graph: &Graph, moves: &[u8]) -> Tradeoff {
        let measures @ [cost, _, _, _, exposure, _] = self.gauge.measure(graph, moves);
        let mut path = vec![self.gauge.start];
        moves.iter().enumerate().for_each(|(place, &direction)| path.push(path[place].step(direction)));
        Tradeoff { cost, exposure, objective: self.objective.value(&measures), path }
    }

    pub fn check(&self) -> Result<()> {
        self.undefined.get().map_or(Ok(()), |(steps, cost)| {
            Err(Error::invalid(format!(
                "the objective is not a number for a route of {steps} steps and cost {cost}; look for a division by 0, or the root of a negative"
            )))
        })
    }
}

impl Objectives for Problem {
    fn of(&self, graph: &Graph, moves: &[u8]) -> [f64; 2] {
        let measures = self.gauge.measure(graph, moves);
        let second = self.objective.value(&measures);
        if !second.is_finite() {
            self.undefined.get_or_init(|| (moves.len(), measures[0]));
            return [measures[0], 0.0];
        }
        [measures[0], second]
    }

    fn aversion(&self, graph: &Graph, from: usize, to: usize) -> f64 {
        match self.toll {
            Some(Toll::Turns) => 0.0,
            Some(Toll::Climb) => climb(graph, from, to) / self.typical,
            _ => self.gauge.exposure[to] / self.typical,
        }
    }
}
