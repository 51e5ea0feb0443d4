//! Where each edge of a child came from.

use super::problem::Birth;
use super::{Legs, Order};
use crate::genetic::{Individual, Origin};

choice! {
    /// Where an edge of a child came from.
    EdgeSource {
        /// Both parents have it.
        Both = "both",
        First = "first",
        Second = "second",
        /// Neither has it, and crossover made it.
        Crossover = "crossover",
        /// Mutation made it.
        Mutation = "mutation",
    }
}

/// How a child was bred.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inheritance {
    /// Those that it took after. A child that began as a copy has one.
    pub parents: Vec<Order>,
    /// The child before it was mutated.
    pub crossed: Order,
    /// For each of its [legs](Legs::of).
    pub sources: Vec<EdgeSource>,
}

impl Inheritance {
    pub(super) fn of(
        legs: &Legs,
        elders: &[Individual<Order>],
        Birth { crossed, child }: &Birth,
    ) -> Option<Self> {
        let Origin::Child { parents, cut } = child.origin else { return None };
        let parents = parents.iter().take(1 + usize::from(cut.is_some()));
        let parents = Vec::from_iter(parents.map(|&rank| elders[rank as usize].genes.clone()));
        let has = |order: &Order, leg| legs.of(order).any(|own| legs.edge(own) == legs.edge(leg));
        let source = |leg| match (has(&parents[0], leg), parents.get(1).is_some_and(|it| has(it, leg))) {
            _ if !has(crossed, leg) => EdgeSource::Mutation,
            (true, true) => EdgeSource::Both,
            (true, false) => EdgeSource::First,
            (false, true) => EdgeSource::Second,
            (false, false) => EdgeSource::Crossover,
        };
        let sources = legs.of(&child.genes).map(source).collect();
        Some(Self { parents, crossed: crossed.clone(), sources })
    }
}
