use super::{Legs, Order};
use crate::genetic::Mutation;
use crate::genetic::operators::{Individual, Insert, Mutate, Origin, Problem, Random, Reverse, Stage, Swap};
use crate::genetic::trajectory::Neighbourhood;

/// A child as crossover left it, and as it was scored.
pub(super) struct Birth {
    pub crossed: Order,
    pub child: Individual<Order>,
}

/// What the operators work with. A tour's fitness is its cost, negated.
pub(super) struct Salesman<'a> {
    pub legs: &'a Legs,
    /// The few places nearest to each.
    pub near: &'a [Vec<usize>],
    /// The small change that leads to a neighbour.
    pub change: Mutation,
    pub random: Random,
    pub evaluations: u64,
    pub budget: u64,
    /// Each child so far, if they are being recorded.
    pub births: Option<Vec<Birth>>,
    pub crossed: Order,
}

impl Problem for Salesman<'_> {
    type Genome = Order;

    fn fitness(&mut self, order: &Order) -> f64 {
        self.evaluations += 1;
        -self.legs.total(order)
    }

    fn random(&mut self) -> &mut Random {
        &mut self.random
    }

    fn has_budget(&self) -> bool {
        self.evaluations < self.budget
    }

    fn observe(&mut self, _: Stage, order: &Order) {
        if self.births.is_some() {
            self.crossed.clone_from(order);
            self.legs.repair(&mut self.crossed);
        }
    }

    fn evaluate(&mut self, mut genes: Order, origin: Origin) -> Individual<Order> {
        self.legs.repair(&mut genes);
        let child =
            Individual { fitness: self.fitness(&genes), genes, arrived: true, origin, standing: None };
        if let Some(births) = &mut self.births {
            births.push(Birth { crossed: std::mem::take(&mut self.crossed), child: child.clone() });
        }
        child
    }
}

pub(super) fn mutator<'a>(mutation: Mutation, rate: f64) -> Box<dyn Mutate<Salesman<'a>>> {
    match mutation {
        Mutation::Swap => Box::new(Swap { rate }),
        Mutation::Insert => Box::new(Insert { rate }),
        _ => Box::new(Reverse { rate }),
    }
}

impl Neighbourhood for Salesman<'_> {
    fn neighbour(&mut self, current: &Individual<Order>, origin: Origin) -> Individual<Order> {
        let mut genes = current.genes.clone();
        mutator(self.change, 1.0).mutate(&mut genes, self);
        self.evaluate(genes, origin)
    }
}
