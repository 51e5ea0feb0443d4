//! The genetic algorithm itself: how one generation breeds the next.

use super::context::Context;
use super::counter::Cause;
use super::generation::Optimiser;
use super::operators::crossover::Crossover;
use super::operators::local_search::LocalSearch;
use super::operators::mutation::Mutation;
use super::operators::selection::Selector;
use super::operators::survival::Survival;
use super::{Cut, Individual, Origin, Selection};

/// The parts that breed a generation, in the order in which they act.
pub(super) struct Breeding {
    pub selection: Option<Selection>,
    pub crossover_rate: f64,
    pub crossover: Box<dyn Crossover>,
    pub local_search: Option<Box<dyn LocalSearch>>,
    pub mutation: Box<dyn Mutation>,
    pub survival: Box<dyn Survival>,
}

impl Optimiser for Breeding {
    fn next(&self, ranked: &[Individual], context: &mut Context) -> Vec<Individual> {
        let selector = Selector::new(self.selection, &Vec::from_iter(ranked.iter().map(|it| it.fitness)));
        let needed = self.survival.children_needed(ranked.len());
        let is_wanted =
            |children: &[_], context: &Context| children.len() < needed && context.counter.remaining() > 0;
        let mut children = Vec::with_capacity(needed);
        while is_wanted(&children, context) {
            let [mother, father] = [selector.pick(context.random), selector.pick(context.random)];
            let crossed = context.random.chance(self.crossover_rate);
            let parents = [mother, father].map(|rank| &ranked[rank].genes[..]);
            let cut = if crossed { self.crossover.choose_cut(parents, context) } else { None };
            children.push(self.child(ranked, [mother, father], cut, context));
            if is_wanted(&children, context) {
                children.push(self.child(ranked, [father, mother], cut.map(Cut::mirrored), context));
            }
        }
        self.survival.survivors(ranked, children, context)
    }

    fn rank_initial(&self, founders: Vec<Individual>, context: &mut Context) -> Vec<Individual> {
        self.survival.survivors(&[], founders, context)
    }
}

impl Breeding {
    fn child(
        &self,
        ranked: &[Individual],
        ranks: [usize; 2],
        cut: Option<Cut>,
        context: &mut Context,
    ) -> Individual {
        let parents = ranks.map(|rank| &ranked[rank].genes[..]);
        let crossed = match cut {
            Some(cut) => self.crossover.splice(parents, cut, context),
            None => parents[0].to_vec(),
        };
        let mut improved = crossed.clone();
        if let Some(local_search) = &self.local_search {
            local_search.improve(&mut improved, context);
        }
        let mut genes = improved.clone();
        self.mutation.mutate(&mut genes, context);

        let origin = Origin::Child { parents: ranks.map(|rank| rank as u32), cut };
        let earlier = [(Cause::Crossover, &crossed[..]), (Cause::LocalSearch, &improved[..])];
        context.evaluate(genes, origin, &earlier, Cause::Mutation)
    }
}
