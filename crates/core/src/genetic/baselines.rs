//! Three ways to improve a route without breeding. They have the same genome, founders and fitness as `plain`.

use super::context::Context;
use super::counter::Cause;
use super::generation::Optimiser;
use super::initialisation::Initialiser;
use super::operators::survival::by_fitness;
use super::routes::{RandomWalks, neighbour};
use super::{Individual, Origin};

/// The temperature at the beginning of a run and at its end, in mean losses.
const HOT: f64 = 1.0;
const COLD: f64 = 0.01;

/// Tries a neighbour of a route. `parent` is the rank that the route had when this step began.
fn try_neighbour(current: &Individual, parent: usize, context: &mut Context) -> Individual {
    let genes = neighbour(&current.genes, current.arrived, context);
    context.evaluate(genes, Origin::Child { parents: [parent as u32; 2], cut: None }, &[], Cause::LocalSearch)
}

/// Keeps one route, and moves to any neighbour that is no worse.
pub(super) struct HillClimbing {
    pub tries: u64,
}

impl Optimiser for HillClimbing {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual> {
        let mut current = ranked[0].carried_over(0);
        for _ in 0..self.tries.min(context.counter.remaining()) {
            let tried = try_neighbour(&current, 0, context);
            if tried.fitness >= current.fitness && tried.genes != current.genes {
                current = tried;
            }
        }
        vec![current]
    }
}

/// Also moves to a worse neighbour, less and less often. Its population is the best so far, then the current route.
pub(super) struct Annealing {
    pub tries: u64,
    /// The evaluations over which it cools.
    pub span: u64,
}

impl Annealing {
    /// It follows the losses met so far, so that the scale of a formula does not matter.
    fn temperature(&self, loss: f64, Context { counter, .. }: &mut Context) -> f64 {
        counter.losses = (counter.losses.0 + loss, counter.losses.1 + 1);
        let progress = (counter.evaluations as f64 / self.span as f64).min(1.0);
        let mean_loss = counter.losses.0 / counter.losses.1 as f64;
        *counter.temperature.insert(mean_loss * HOT * libm::pow(COLD / HOT, progress))
    }
}

impl Optimiser for Annealing {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual> {
        let last = ranked.len() - 1;
        let (mut best, mut current) = (ranked[0].carried_over(0), ranked[last].carried_over(last));
        for _ in 0..self.tries.min(context.counter.remaining()) {
            let tried = try_neighbour(&current, last, context);
            let loss = current.fitness - tried.fitness;
            let accepted = loss <= 0.0 || {
                let temperature = self.temperature(loss, context);
                context.random.chance(libm::exp(-loss / temperature))
            };
            if accepted && tried.genes != current.genes {
                current = tried;
            }
            if current.fitness > best.fitness {
                best = current.clone();
            }
        }
        vec![best, current]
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
            population.push(context.evaluate(genes, Origin::Founder, &[], Cause::Initialisation));
        }
        by_fitness(population)
    }
}
