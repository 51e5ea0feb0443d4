//! The genetic algorithm itself: how one generation breeds the next.

use super::{Child, Cross, Improve, Individual, Mating, Mutate, Origin, Problem, Replace, Select, Stage};

/// The operators that breed a generation, in the order in which they act.
pub struct Breeding<P: Problem> {
    pub selection: Box<dyn Select>,
    /// The chance that two parents are crossed, and not copied.
    pub crossover_rate: f64,
    pub crossover: Box<dyn Cross<P>>,
    pub local_search: Option<Box<dyn Improve<P>>>,
    pub mutation: Box<dyn Mutate<P>>,
    pub replacement: Box<dyn Replace<P>>,
}

type Population<P> = Vec<Individual<<P as Problem>::Genome>>;

/// The parents' ranks, and what crossover made of them. With nothing, the child begins as a copy of the first.
type Crossed<Genome> = ([usize; 2], Option<Child<Genome>>);

impl<P: Problem> Breeding<P> {
    /// Scores and ranks a first population.
    pub fn first(&self, genomes: Vec<P::Genome>, problem: &mut P) -> Population<P> {
        let founders = genomes.into_iter().map(|genes| problem.evaluate(genes, Origin::Founder)).collect();
        self.replacement.survivors(&[], founders, problem)
    }

    /// The generation after this one. Both run from the fittest down.
    pub fn next(&self, ranked: &[Individual<P::Genome>], problem: &mut P) -> Population<P> {
        let wheel = self.selection.wheel(&Vec::from_iter(ranked.iter().map(|it| it.fitness)));
        let mut children = Vec::new();
        for mating in self.replacement.matings(ranked.len()) {
            if !problem.has_budget() {
                break;
            }
            let first =
                mating.first_parent().unwrap_or_else(|| self.selection.pick(&wheel, problem.random()));
            let second = self.selection.pick(&wheel, problem.random());
            for (parents, crossed) in self.cross(ranked, [first, second], mating, problem) {
                if problem.has_budget() {
                    children.push(self.child(ranked, parents, crossed, problem));
                }
            }
        }
        self.replacement.survivors(ranked, children, problem)
    }

    fn cross(
        &self,
        ranked: &[Individual<P::Genome>],
        [first, second]: [usize; 2],
        mating: Mating,
        problem: &mut P,
    ) -> Vec<Crossed<P::Genome>> {
        let parents = [&ranked[first].genes, &ranked[second].genes];
        let is_crossed = problem.random().chance(self.crossover_rate);
        let mut child =
            || ([first, second], is_crossed.then(|| self.crossover.child(parents, problem)).flatten());
        match mating {
            Mating::Single => vec![child()],
            Mating::Brood { children, .. } => (0..children).map(|_| child()).collect(),
            Mating::Pair => {
                let [a, b] = if is_crossed { self.crossover.pair(parents, problem) } else { [None, None] };
                vec![([first, second], a), ([second, first], b)]
            }
        }
    }

    fn child(
        &self,
        ranked: &[Individual<P::Genome>],
        parents: [usize; 2],
        crossed: Option<Child<P::Genome>>,
        problem: &mut P,
    ) -> Individual<P::Genome> {
        let origin =
            Origin::Child { parents: parents.map(|it| it as u32), cut: crossed.as_ref().map(|it| it.cut) };
        let mut genes = crossed.map_or_else(|| ranked[parents[0]].genes.clone(), |it| it.genes);
        problem.observe(Stage::Crossover, &genes);
        if let Some(local_search) = &self.local_search {
            local_search.improve(&mut genes, problem);
            problem.observe(Stage::LocalSearch, &genes);
        }
        self.mutation.mutate(&mut genes, problem);
        problem.evaluate(genes, origin)
    }
}
