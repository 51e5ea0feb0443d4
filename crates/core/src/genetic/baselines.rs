//! Three ways to improve a route without breeding. They have the same genome, founders and fitness as `plain`.

use super::context::Context;
use super::counter::Cause;
use super::generation::Optimiser;
use super::initialisation::Initialiser;
use super::operators::by_fitness;
use super::routes::{RandomWalks, neighbour};
use super::trajectory::{Neighbourhood, anneal, climb};
use super::{Individual, Origin};

/// The temperature at the end of a run, as a share of that at its beginning.
const COOLING: f64 = 0.01;

impl Neighbourhood for Context<'_> {
    fn neighbour(&mut self, current: &Individual, origin: Origin) -> Individual {
        let genes = neighbour(&current.genes, current.arrived, self);
        self.evaluate_after(Cause::LocalSearch, genes, origin)
    }
}

pub(super) struct HillClimbing {
    pub tries: u64,
}

impl Optimiser for HillClimbing {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual> {
        climb(ranked, self.tries.min(context.counter.remaining()), context)
    }
}

pub(super) struct Annealing {
    pub tries: u64,
    /// The evaluations over which it cools.
    pub span: u64,
    /// At the beginning. If it is not given, it follows the losses met so far, so that a formula's scale does not matter.
    pub temperature: Option<f64>,
}

impl Optimiser for Annealing {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual> {
        anneal(
            ranked,
            self.tries.min(context.counter.remaining()),
            context,
            |loss, Context { counter, .. }| {
                counter.losses = (counter.losses.0 + loss, counter.losses.1 + 1);
                let progress = (counter.evaluations as f64 / self.span as f64).min(1.0);
                let hot = self.temperature.unwrap_or(counter.losses.0 / counter.losses.1 as f64);
                *counter.temperature.insert(hot * libm::pow(COOLING, progress))
            },
        )
    }
}

/// Makes fresh founders, and learns nothing from them. Its population is the best so far and the latest.
pub(super) struct RandomSearch {
    pub tries: u64,
}

impl Optimiser for RandomSearch {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual> {
        let mut population = vec![ranked[0].carried_over(0)];
        for _ in 0..self.tries.min(context.counter.remaining()) {
            let genes = RandomWalks.genome(0, context);
            population.push(context.evaluate_after(Cause::Initialisation, genes, Origin::Founder));
        }
        by_fitness(population)
    }
}
