use super::{Individual, Origin, Problem};

/// What two parents are to breed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mating {
    /// Two drawn parents, and a child that takes after each.
    Pair,
    /// Two drawn parents, and one child.
    Single,
    /// The parent of this rank and a drawn mate. All the children take after that parent.
    Brood { parent: usize, children: usize },
}

impl Mating {
    /// Pairs, and a single if the number of children is odd.
    pub fn for_children(children: usize) -> Vec<Self> {
        [vec![Self::Pair; children / 2], vec![Self::Single; children % 2]].concat()
    }

    pub(super) fn first_parent(self) -> Option<usize> {
        if let Self::Brood { parent, .. } = self { Some(parent) } else { None }
    }

    /// How many children it makes.
    pub fn children(self) -> usize {
        match self {
            Self::Pair => 2,
            Self::Single => 1,
            Self::Brood { children, .. } => children,
        }
    }
}

/// Replacement: decides who makes up the next generation, and so how many children are bred.
pub trait Replace<P: Problem> {
    /// Those of one generation, for a population of this size.
    fn matings(&self, size: usize) -> Vec<Mating>;

    /// The next population, from the best down. The founders come as children with no parents.
    ///
    /// Unless it is overridden, the children take the places of the worst.
    fn survivors(
        &self,
        parents: &[Individual<P::Genome>],
        children: Vec<Individual<P::Genome>>,
        _problem: &mut P,
    ) -> Vec<Individual<P::Genome>> {
        let kept = parents.iter().enumerate().take(parents.len().saturating_sub(children.len()));
        by_fitness(kept.map(|(rank, it)| it.carried_over(rank)).chain(children).collect())
    }
}

/// The fittest few pass on unchanged, and children replace the rest.
pub struct Generational {
    pub elites: usize,
}

impl<P: Problem> Replace<P> for Generational {
    fn matings(&self, size: usize) -> Vec<Mating> {
        Mating::for_children(size.saturating_sub(self.elites))
    }
}

/// In each generation, one pair of children replaces the two worst. The best always stays.
pub struct SteadyState;

impl<P: Problem> Replace<P> for SteadyState {
    fn matings(&self, size: usize) -> Vec<Mating> {
        Mating::for_children(size.saturating_sub(1).min(2))
    }
}

/// Each individual breeds some children, and the best of them replaces it if it is better. No family can take over, so
/// the population stays diverse.
pub struct AgainstParent {
    pub children: usize,
    /// If not, the last child replaces its parent whatever it is worth, unless that parent is the fittest.
    pub selective: bool,
}

impl<P: Problem> Replace<P> for AgainstParent {
    fn matings(&self, size: usize) -> Vec<Mating> {
        (0..size).map(|parent| Mating::Brood { parent, children: self.children }).collect()
    }

    fn survivors(
        &self,
        parents: &[Individual<P::Genome>],
        children: Vec<Individual<P::Genome>>,
        _: &mut P,
    ) -> Vec<Individual<P::Genome>> {
        let mut next = Vec::from_iter(parents.iter().enumerate().map(|(rank, it)| it.carried_over(rank)));
        for child in children {
            let Origin::Child { parents: [parent, _], .. } = child.origin else {
                next.push(child);
                continue;
            };
            if child.fitness > next[parent as usize].fitness || !self.selective && parent > 0 {
                next[parent as usize] = child;
            }
        }
        by_fitness(next)
    }
}

/// From the fittest down. It is stable, so an elite keeps its place against an equal newcomer.
pub(crate) fn by_fitness<Genome>(mut population: Vec<Individual<Genome>>) -> Vec<Individual<Genome>> {
    population.sort_by(|a, b| b.fitness.total_cmp(&a.fitness));
    population
}
