use crate::genetic::Founders;
use crate::genetic::context::Context;
use crate::genetic::initialisation::Initialiser;

/// Chromosomes of one length, drawn move by move.
pub struct RandomMoves {
    pub kind: Founders,
    pub moves: usize,
}

impl Initialiser for RandomMoves {
    fn genome(&mut self, _: usize, Context { graph, start, random, .. }: &mut Context) -> Vec<u8> {
        let bounds = graph.grid().bounds();
        let anywhere = self.kind == Founders::Bits || graph.grid().area() == 1;
        let mut here = *start;
        let genes = std::iter::repeat_with(|| random.below(4) as u8).filter(|&gene| {
            let inside = bounds.contains(here.step(gene));
            if inside {
                here = here.step(gene);
            }
            inside || anywhere
        });
        let mut chromosome = Vec::with_capacity(self.moves);
        chromosome.extend(genes.take(self.moves));
        chromosome
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genetic::bits::on_open_map;

    #[test]
    fn only_walking_founders_stay_on_the_map() {
        for (kind, stays) in [(Founders::Walks, true), (Founders::Bits, false)] {
            let inside = on_open_map(|context| {
                let mut here = context.start;
                RandomMoves { kind, moves: 1000 }.genome(0, context).into_iter().all(|gene| {
                    here = here.step(gene);
                    context.graph.grid().bounds().contains(here)
                })
            });
            assert_eq!(inside, stays);
        }
    }
}
