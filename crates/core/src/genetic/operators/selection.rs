use crate::random::Random;

choice! {
    /// How parents are chosen.
    Selection {
        /// In proportion to fitness, less the generation's lowest.
        Roulette = "roulette",
        /// The fittest of three drawn at random.
        Tournament = "tournament",
        /// In proportion to place in the ranking, counted from the bottom.
        Rank = "rank",
    }
}

const TOURNAMENT_SIZE: usize = 3;

/// Draws parents, by rank, from one generation.
pub(in crate::genetic) struct Selector {
    selection: Option<Selection>,
    running_totals: Vec<f64>,
}

impl Selector {
    /// `fitness` runs from the best to the worst. With no `selection`, all are as likely.
    pub fn new(selection: Option<Selection>, fitness: &[f64]) -> Self {
        let lowest = fitness.last().copied().unwrap_or_default();
        let weights = fitness.iter().enumerate().map(|(rank, value)| match selection {
            Some(Selection::Roulette) if fitness[0] > lowest => value - lowest,
            Some(Selection::Rank) => (fitness.len() - rank) as f64,
            _ => 1.0,
        });
        let running_totals = weights.scan(0.0, |total, weight| {
            *total += weight;
            Some(*total)
        });
        Self { selection, running_totals: running_totals.collect() }
    }

    pub fn pick(&self, random: &mut Random) -> usize {
        let last = self.running_totals.len() - 1;
        if self.selection == Some(Selection::Tournament) {
            return (0..TOURNAMENT_SIZE).fold(last, |best, _| best.min(random.below(last + 1)));
        }
        let ball = random.fraction() * self.running_totals[last];
        self.running_totals.partition_point(|&total| total <= ball).min(last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_shares(selection: Selection, fitness: [f64; 3], expected: [f64; 3]) {
        let (selector, mut random) = (Selector::new(Some(selection), &fitness), Random::new(1));
        let mut shares = [0.0; 3];
        for _ in 0..20_000 {
            shares[selector.pick(&mut random)] += 1.0 / 20_000.0;
        }
        assert!(
            shares.iter().zip(expected).all(|(share, expected)| (share - expected).abs() < 0.015),
            "{shares:?}"
        );
    }

    #[test]
    fn roulette_works_when_every_fitness_is_negative() {
        assert_shares(Selection::Roulette, [-10.0, -30.0, -40.0], [0.75, 0.25, 0.0]);
    }

    #[test]
    fn roulette_is_even_when_every_fitness_is_equal() {
        assert_shares(Selection::Roulette, [-5.0; 3], [1.0 / 3.0; 3]);
    }

    #[test]
    fn rank_ignores_how_far_ahead_the_best_is() {
        assert_shares(Selection::Rank, [1e9, 2.0, 1.0], [3.0 / 6.0, 2.0 / 6.0, 1.0 / 6.0]);
    }

    #[test]
    fn a_tournament_takes_the_best_of_three() {
        assert_shares(Selection::Tournament, [3.0, 2.0, 1.0], [19.0 / 27.0, 7.0 / 27.0, 1.0 / 27.0]);
    }
}
