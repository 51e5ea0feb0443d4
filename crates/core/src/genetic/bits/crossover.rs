use crate::genetic::context::Context;
use crate::genetic::operators::two_places;
use crate::genetic::splicing::Splice;
use crate::genetic::{Cut, CutRule};

const FIRST_CUT: u32 = 10;

/// Cuts both parents at the same bit.
pub struct OnePoint {
    pub rule: CutRule,
    /// The length of the run, for the first 5% of which a moving cut rests.
    pub generations: u32,
}

impl OnePoint {
    fn moving_cut(&self, bits: u32, generation: u32) -> u32 {
        let first = if FIRST_CUT < bits { FIRST_CUT } else { 2 };
        let advances = (generation + 1).saturating_sub(self.generations.div_ceil(20));
        first + 2 * (advances % ((bits - first) / 2).max(1))
    }
}

impl Splice for OnePoint {
    fn choose_cut(&self, parents: [&[u8]; 2], context: &mut Context) -> Option<Cut> {
        let bits = 2 * parents[0].len() as u32;
        let bit = match self.rule {
            CutRule::Moving => self.moving_cut(bits, context.generation),
            CutRule::Midpoint => bits / 2,
            CutRule::Random => 1 + context.random.below(bits as usize - 1) as u32,
        };
        Some(Cut { head: bit / 2, tail: bit / 2, splits_gene: bit % 2 == 1, ..Cut::default() })
    }

    fn splice(&self, parents: [&[u8]; 2], cut: Cut, _: &mut Context) -> Vec<u8> {
        splice(parents, cut)
    }
}

/// Cuts both parents between the same two pairs of moves, and exchanges what lies between the cuts.
pub struct TwoPoint;

impl Splice for TwoPoint {
    fn choose_cut(&self, parents: [&[u8]; 2], context: &mut Context) -> Option<Cut> {
        let [first, second] = two_places(parents[0].len().saturating_sub(1), context.random)?;
        let [head, until] = [first.min(second), first.max(second)].map(|gap| gap as u32 + 1);
        Some(Cut { head, tail: head, until: Some(until), ..Cut::default() })
    }

    fn splice(&self, parents: [&[u8]; 2], cut: Cut, _: &mut Context) -> Vec<u8> {
        splice(parents, cut)
    }
}

/// Takes each move from either parent, by the toss of a coin.
pub struct UniformCrossover;

impl Splice for UniformCrossover {
    fn choose_cut(&self, _: [&[u8]; 2], context: &mut Context) -> Option<Cut> {
        Some(Cut { mask: Some(context.random.below(1 << 31) as u32), ..Cut::default() })
    }

    fn splice(&self, parents: [&[u8]; 2], cut: Cut, _: &mut Context) -> Vec<u8> {
        splice(parents, cut)
    }
}

pub fn splice([first, second]: [&[u8]; 2], cut: Cut) -> Vec<u8> {
    let (at, mut genes) = (cut.head as usize, first.to_vec());
    if cut.mask.is_some() {
        let given = genes.iter_mut().zip(second).zip(cut.takes_second());
        given.filter(|&(_, is_second)| is_second).for_each(|((gene, &second), _)| *gene = second);
    } else {
        // Going gene by gene here would add a sixth to a run's time.
        let stretch = at..cut.until.map_or(genes.len(), |until| until as usize);
        genes[stretch.clone()].copy_from_slice(&second[stretch]);
    }
    if cut.splits_gene {
        genes[at] = first[at] & 0b10 | second[at] & 0b01;
    }
    genes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genetic::bits::on_open_map;

    #[test]
    fn the_cut_rests_then_moves_then_wraps() {
        let moving = OnePoint { rule: CutRule::Moving, generations: 100 };
        assert_eq!(
            [0, 4, 5, 6, 33, 34].map(|generation| moving.moving_cut(70, generation)),
            [10, 10, 12, 14, 68, 10]
        );
        assert_eq!([4, 5, 6, 7].map(|generation| moving.moving_cut(8, generation)), [2, 4, 6, 2]);
    }

    #[test]
    fn two_cuts_exchange_an_inner_stretch_and_a_coin_about_half_the_moves() {
        let parents: [&[u8]; 2] = [&[0; 1000], &[1; 1000]];
        on_open_map(|context| {
            for _ in 0..50 {
                let child = splice(parents, TwoPoint.choose_cut(parents, context).unwrap());
                assert_eq!(Vec::from_iter(child.chunk_by(|a, b| a == b).map(|run| run[0])), [0, 1, 0]);
                let child = splice(parents, UniformCrossover.choose_cut(parents, context).unwrap());
                assert!((430..570).contains(&child.iter().filter(|&&gene| gene == 1).count()));
            }
        });
    }

    #[test]
    fn the_midpoint_of_70_bits_splits_a_gene() {
        let midpoint = OnePoint { rule: CutRule::Midpoint, generations: 100 };
        let parents: [&[u8]; 2] = [&[0b11; 35], &[0b00; 35]];
        let cut = on_open_map(|context| midpoint.choose_cut(parents, context)).unwrap();
        assert_eq!(splice(parents, cut)[16..19], [0b11, 0b10, 0b00]);
    }
}
