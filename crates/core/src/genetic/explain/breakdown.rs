//! One individual taken apart: what each gene does, and where it came from.

use std::collections::HashSet;

use super::{FitnessTerm, walk};
use crate::genetic::encoding::Encoding;
use crate::genetic::generation::Generation;
use crate::genetic::presets::Parts;
use crate::genetic::{Cut, Individual, Origin, bits};
use crate::{Cell, Graph};

choice! {
    /// What came of a gene.
    Effect {
        Moved = "moved",
        /// The move was off the map, into a wall or straight back, and the agent stayed.
        Invalid = "invalid",
        /// The agent had already arrived.
        Unused = "unused",
    }
}

choice! {
    /// Where a gene came from.
    Source {
        First = "first",
        Second = "second",
        /// Mutation, or local search.
        Mutation = "mutation",
        /// Neither: its owner is a founder, or it is a parent's gene that was not passed on.
        Own = "own",
    }
}

report! {
    /// A gene, acted out.
    #[derive(Copy)]
    pub struct Gene {
        /// Its move, numbered as in [`Individual::genes`]. On hexagons it is the nearest compass direction.
        pub direction: u8,
        /// Where the agent stands before it.
        pub from: Cell,
        /// The cell that it leads to, or would.
        pub to: Cell,
        pub effect: Effect,
        /// Where it came from. In a parent, the genes that were passed on are marked as that parent's.
        pub source: Source,
    }

    /// An individual and its parents, gene by gene.
    pub struct Breakdown {
        pub genes: Vec<Gene>,
        /// Those of the parents that it took after: none, one or two.
        pub parents: Vec<Vec<Gene>>,
        /// Its fitness, term by term.
        pub terms: Vec<FitnessTerm>,
    }
}

fn act_out(parts: &Parts, graph: &Graph, genes: &[u8]) -> Vec<Gene> {
    let walk = walk(parts, graph, genes);
    let mut here = walk.path[0];
    let acted = genes.iter().enumerate().map(|(index, &number)| {
        let effect = walk
            .valid
            .get(index)
            .map_or(Effect::Unused, |&valid| if valid { Effect::Moved } else { Effect::Invalid });
        let to = if parts.encoding == Encoding::Route { walk.path[index + 1] } else { here.step(number) };
        let direction = graph.heading(graph.grid().index(here), number).unwrap_or(number);
        let gene = Gene { direction, from: here, to, effect, source: Source::Own };
        here = if effect == Effect::Moved { gene.to } else { here };
        gene
    });
    acted.collect()
}

/// Mutations are not stored: they are whatever a child has that its parents did not give it.
pub(in crate::genetic) fn break_down(
    parts: &Parts,
    graph: &Graph,
    individual: &Individual,
    previous: Option<&Generation>,
) -> Breakdown {
    let mut genes = act_out(parts, graph, &individual.genes);
    let terms = walk(parts, graph, &individual.genes).terms;
    let (ranks, cut) = match individual.origin {
        Origin::Founder => (Vec::new(), None),
        Origin::Elite { parent } | Origin::Child { parents: [parent, _], cut: None } => (vec![parent], None),
        Origin::Child { parents, cut } => (parents.to_vec(), cut),
    };
    let ranked = previous.map_or(&[][..], |generation| &generation.ranked);
    let genomes =
        Vec::from_iter(ranks.iter().filter_map(|&rank| Some(&ranked.get(rank as usize)?.genes[..])));
    let mut parents: Vec<Vec<Gene>> = genomes.iter().map(|genome| act_out(parts, graph, genome)).collect();
    let Some(&first) = genomes.first() else { return Breakdown { genes, parents, terms } };

    if parts.encoding == Encoding::Bits {
        let inherited = cut.map_or_else(|| first.to_vec(), |cut| bits::splice([first, genomes[1]], cut));
        let takes_second = cut.into_iter().flat_map(Cut::takes_second).chain(std::iter::repeat(false));
        for (index, (inherited, is_second)) in inherited.into_iter().zip(takes_second).enumerate() {
            let parent = if is_second { Source::Second } else { Source::First };
            parents[usize::from(is_second)][index].source = parent;
            genes[index].source = if genes[index].direction == inherited { parent } else { Source::Mutation };
        }
    } else {
        let (head, tail) = cut.map_or((first.len(), 0), |cut| (cut.head as usize, cut.tail as usize));
        let shares = [(0..head, Source::First), (tail..usize::MAX, Source::Second)];
        for (parent, (given, source)) in parents.iter_mut().zip(shares) {
            parent.iter_mut().take(given.end).skip(given.start).for_each(|gene| gene.source = source);
        }
        let given = [Source::First, Source::Second].map(|source| {
            let passed_on = parents.iter().flatten().filter(|gene| gene.source == source);
            (source, HashSet::<_>::from_iter(passed_on.map(|gene| (gene.from, gene.to))))
        });
        for gene in &mut genes {
            let giver = given.iter().find(|(_, moves)| moves.contains(&(gene.from, gene.to)));
            gene.source = giver.map_or(Source::Mutation, |&(source, _)| source);
        }
    }
    Breakdown { genes, parents, terms }
}
