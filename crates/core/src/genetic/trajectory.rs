//! Hill climbing and simulated annealing, which improve one genome and do not breed. One step is many tries.

use super::operators::{Individual, Origin, Problem};

/// A problem in which each genome has others that are a small change away.
pub(crate) trait Neighbourhood: Problem<Genome: PartialEq> {
    /// One of them, scored.
    fn neighbour(&mut self, current: &Individual<Self::Genome>, origin: Origin) -> Individual<Self::Genome>;
}

fn copy_of(rank: usize) -> Origin {
    Origin::Child { parents: [rank as u32; 2], cut: None }
}

/// Moves to any neighbour that is no worse. Its population is the current genome.
pub(crate) fn climb<P: Neighbourhood>(
    ranked: &[Individual<P::Genome>],
    tries: u64,
    problem: &mut P,
) -> Vec<Individual<P::Genome>> {
    let mut current = ranked[0].carried_over(0);
    for _ in 0..tries {
        let tried = problem.neighbour(&current, copy_of(0));
        if tried.fitness >= current.fitness && tried.genes != current.genes {
            current = tried;
        }
    }
    vec![current]
}

/// Also takes a loss, with chance exp(−loss / T). Its population is the best so far, then the current genome.
pub(crate) fn anneal<P: Neighbourhood>(
    ranked: &[Individual<P::Genome>],
    tries: u64,
    problem: &mut P,
    temperature: impl Fn(f64, &mut P) -> f64,
) -> Vec<Individual<P::Genome>> {
    let last = ranked.len() - 1;
    let (mut best, mut current) = (ranked[0].carried_over(0), ranked[last].carried_over(last));
    for _ in 0..tries {
        let tried = problem.neighbour(&current, copy_of(last));
        let loss = current.fitness - tried.fitness;
        let accepted = loss <= 0.0 || {
            let temperature = temperature(loss, problem);
            problem.random().chance(libm::exp(-loss / temperature))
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
