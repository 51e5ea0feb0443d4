use crate::genetic::context::Context;
use crate::genetic::operators::Mutate;

/// Flips each bit with the same chance.
pub struct BitFlip {
    pub rate: f64,
}

impl Mutate<Context<'_>> for BitFlip {
    fn mutate(&self, genes: &mut Vec<u8>, Context { random, .. }: &mut Context) {
        let mut bit = random.failures(self.rate);
        while bit < 2 * genes.len() {
            genes[bit / 2] ^= 0b10 >> (bit % 2);
            bit = (bit + 1).saturating_add(random.failures(self.rate));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::genetic::bits::on_open_map;

    #[test]
    fn mutation_flips_its_share_of_the_bits() {
        for (rate, expected) in [(0.0, 0..1), (0.015, 2800..3200), (1.0, 200_000..200_001)] {
            let mut genes = vec![0; 100_000];
            on_open_map(|context| BitFlip { rate }.mutate(&mut genes, context));
            assert!(expected.contains(&genes.iter().map(|gene| gene.count_ones()).sum::<u32>()), "{rate}");
        }
    }
}
