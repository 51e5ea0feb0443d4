use super::selection::Selector;
use super::species::Species;
use super::{GeneticOptions, Selection};
use crate::Graph;
use crate::random::Random;
use crate::sort::sort_by;

report! {
    /// Where two parents were crossed.
    #[derive(Copy)]
    pub struct Cut {
        /// How many genes the first parent gave.
        pub head: u32,
        /// The second parent's first gene to be taken.
        pub tail: u32,
        /// Whether the cut fell between the two bits of that gene.
        pub splits_gene: bool,
    }

    /// How an individual came to be. Parents are given by their rank in the generation before.
    #[derive(Copy)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Origin {
        /// It belongs to the first population.
        Founder,
        /// It passed on unchanged.
        Elite {
            /// Its earlier self.
            parent: u32,
        },
        /// It was bred, then mutated.
        Child {
            /// The parent of its beginning, and the parent of its end.
            parents: [u32; 2],
            /// Where they were crossed; `None` for a copy of the first.
            cut: Option<Cut>,
        },
    }

    /// One member of a population.
    pub struct Individual {
        /// Its moves: 0 to 3 are east, south, west and north; 4 to 7 are south-east and on clockwise.
        pub genes: Vec<u8>,
        /// Higher is better.
        pub fitness: f64,
        /// Whether it reaches the goal.
        pub arrived: bool,
        /// How it came to be.
        pub origin: Origin,
    }

    /// One generation in figures.
    pub struct GenerationStats {
        /// Its number, from 0.
        pub generation: u32,
        /// The highest fitness.
        pub best: f64,
        /// The mean fitness.
        pub mean: f64,
        /// The standard deviation of fitness.
        pub spread: f64,
        /// The chance that two individuals differ at a place in the genome; 0 when all are alike.
        pub diversity: f64,
        /// How many individuals reach the goal.
        pub arrivals: u32,
        /// The cost of the fittest one's route, if it arrives.
        pub cost: Option<f64>,
    }
}

/// A population from the fittest down, with the generator as it stood once they were made.
#[derive(Clone, Debug)]
pub(super) struct Generation {
    pub number: u32,
    pub ranked: Vec<Individual>,
    random: Random,
}

pub(super) fn born(species: &dyn Species, graph: &Graph, genes: Vec<u8>, origin: Origin) -> Individual {
    let score = species.score(graph, &genes);
    Individual { genes, fitness: score.fitness, arrived: score.arrived, origin }
}

impl Generation {
    pub fn rank(number: u32, mut ranked: Vec<Individual>, random: Random) -> Self {
        // Stable, so an elite keeps its place against an equal newcomer.
        sort_by(&mut ranked, |a, b| b.fitness.total_cmp(&a.fitness));
        Self { number, ranked, random }
    }

    pub fn breed(
        &self,
        species: &mut dyn Species,
        graph: &Graph,
        options: &GeneticOptions,
        selection: Selection,
    ) -> Self {
        let mut random = self.random.clone();
        let size = self.ranked.len();
        let fitness: Vec<f64> = self.ranked.iter().map(|individual| individual.fitness).collect();
        let selector = Selector::new(selection, &fitness);
        let mut next = Vec::with_capacity(size);
        for (parent, elite) in (0..).zip(&self.ranked).take(options.elite_count()) {
            next.push(Individual { origin: Origin::Elite { parent }, ..elite.clone() });
        }
        while next.len() < size {
            let [mother, father] = [selector.pick(&mut random), selector.pick(&mut random)];
            let genes_of = |ranks: [usize; 2]| ranks.map(|rank| self.ranked[rank].genes.as_slice());
            let crossed = random.chance(options.crossover);
            let cut = crossed
                .then(|| species.choose_cut(graph, genes_of([mother, father]), self.number, &mut random));
            let cut = cut.flatten();
            let mirrored = cut.map(|cut| Cut { head: cut.tail, tail: cut.head, ..cut });
            for (ranks, cut) in
                [([mother, father], cut), ([father, mother], mirrored)].into_iter().take(size - next.len())
            {
                let parents = genes_of(ranks);
                let mut genes =
                    cut.map_or_else(|| parents[0].to_vec(), |cut| species.splice(graph, parents, cut));
                species.mutate(graph, &mut genes, &mut random);
                next.push(born(
                    species,
                    graph,
                    genes,
                    Origin::Child { parents: ranks.map(|rank| rank as u32), cut },
                ));
            }
        }
        Self::rank(self.number + 1, next, random)
    }

    pub fn stats(&self, species: &dyn Species, graph: &Graph) -> GenerationStats {
        let size = self.ranked.len() as f64;
        let fitness = || self.ranked.iter().map(|individual| individual.fitness);
        let mean = fitness().sum::<f64>() / size;
        let best = &self.ranked[0];
        GenerationStats {
            generation: self.number,
            best: best.fitness,
            mean,
            spread: (fitness().map(|value| (value - mean) * (value - mean)).sum::<f64>() / size).sqrt(),
            diversity: super::inspect::diversity(&self.ranked),
            arrivals: self.ranked.iter().filter(|individual| individual.arrived).count() as u32,
            cost: best.arrived.then(|| graph.route_cost(&species.path(graph, &best.genes))),
        }
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.ranked.iter().map(|individual| individual.genes.capacity() + size_of::<Individual>()).sum()
    }
}
