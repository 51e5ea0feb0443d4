//! The genetic algorithm itself: how one generation breeds the next.

use super::context::Context;
use super::crossover::Crossover;
use super::local_search::LocalSearch;
use super::mutation::Mutation;
use super::selection::Selector;
use super::survival::Survival;
use super::{Cut, Individual, Origin, Selection};
use crate::random::Random;

/// The parts that breed a generation, in the order in which they act.
pub(super) struct Operators {
    pub selection: Selection,
    pub crossover_rate: f64,
    pub crossover: Box<dyn Crossover>,
    pub local_search: Option<Box<dyn LocalSearch>>,
    pub mutation: Box<dyn Mutation>,
    pub survival: Box<dyn Survival>,
}

/// A population from the fittest down, with the generator as it stood once they were made.
#[derive(Clone, Debug)]
pub(super) struct Generation {
    pub number: u32,
    pub ranked: Vec<Individual>,
    pub random: Random,
}

impl Generation {
    pub fn breed(&self, operators: &Operators, context: &mut Context) -> Self {
        let Operators { selection, crossover, crossover_rate, survival, .. } = operators;
        let selector = Selector::new(*selection, &Vec::from_iter(self.ranked.iter().map(|it| it.fitness)));
        let needed = survival.children_needed(self.ranked.len());
        let mut children = Vec::with_capacity(needed);
        while children.len() < needed {
            let [mother, father] = [selector.pick(context.random), selector.pick(context.random)];
            let crossed = context.random.chance(*crossover_rate);
            let cut =
                if crossed { crossover.choose_cut(self.genes([mother, father]), context) } else { None };
            children.push(self.child([mother, father], cut, operators, context));
            if children.len() < needed {
                children.push(self.child([father, mother], cut.map(Cut::mirrored), operators, context));
            }
        }
        let ranked = survival.survivors(&self.ranked, children, context);
        Self { number: self.number + 1, ranked, random: context.random.clone() }
    }

    fn child(
        &self,
        ranks: [usize; 2],
        cut: Option<Cut>,
        operators: &Operators,
        context: &mut Context,
    ) -> Individual {
        let parents = self.genes(ranks);
        let mut genes = match cut {
            Some(cut) => operators.crossover.splice(parents, cut, context),
            None => parents[0].to_vec(),
        };
        if let Some(local_search) = &operators.local_search {
            local_search.improve(&mut genes, context);
        }
        operators.mutation.mutate(&mut genes, context);
        let score = context.score(&genes);
        Individual::new(genes, score, Origin::Child { parents: ranks.map(|rank| rank as u32), cut })
    }

    fn genes(&self, ranks: [usize; 2]) -> [&[u8]; 2] {
        ranks.map(|rank| self.ranked[rank].genes.as_slice())
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.ranked.iter().map(|individual| individual.genes.capacity() + size_of::<Individual>()).sum()
    }
}
