use super::Random;

/// Selection: draws parents, by rank, from one generation. `fitness` always runs from the best to the worst.
pub trait Select {
    /// How likely each individual is to be drawn, on any scale.
    fn weights(&self, fitness: &[f64]) -> Vec<f64>;

    /// Each individual's chance in one draw.
    fn chances(&self, fitness: &[f64]) -> Vec<f64> {
        let weights = self.weights(fitness);
        let total: f64 = weights.iter().sum();
        weights.iter().map(|weight| weight / total).collect()
    }

    /// The running totals of the weights, which are worked out once for a generation.
    fn wheel(&self, fitness: &[f64]) -> Vec<f64> {
        let totals = self.weights(fitness).into_iter().scan(0.0, |total, weight| {
            *total += weight;
            Some(*total)
        });
        totals.collect()
    }

    /// Draws one rank.
    fn pick(&self, wheel: &[f64], random: &mut Random) -> usize {
        let last = wheel.len() - 1;
        let ball = random.fraction() * wheel[last];
        wheel.partition_point(|&total| total <= ball).min(last)
    }
}

/// In proportion to fitness, less the generation's lowest.
pub struct Roulette;

impl Select for Roulette {
    fn weights(&self, fitness: &[f64]) -> Vec<f64> {
        let lowest = fitness.last().copied().unwrap_or_default();
        fitness.iter().map(|value| if fitness[0] > lowest { value - lowest } else { 1.0 }).collect()
    }
}

/// In proportion to place in the ranking, counted from the bottom.
pub struct ByRank;

impl Select for ByRank {
    fn weights(&self, fitness: &[f64]) -> Vec<f64> {
        (1..=fitness.len()).rev().map(|place| place as f64).collect()
    }
}

/// All alike.
pub struct Uniform;

impl Select for Uniform {
    fn weights(&self, fitness: &[f64]) -> Vec<f64> {
        vec![1.0; fitness.len()]
    }
}

/// The fittest of some that are drawn at random, with replacement.
pub struct Tournament {
    pub size: u32,
}

impl Select for Tournament {
    fn weights(&self, fitness: &[f64]) -> Vec<f64> {
        let all = fitness.len() as f64;
        let none_above = |rank: usize| libm::pow((all - rank as f64) / all, self.size.into());
        (0..fitness.len()).map(|rank| none_above(rank) - none_above(rank + 1)).collect()
    }

    fn pick(&self, wheel: &[f64], random: &mut Random) -> usize {
        (0..self.size).fold(wheel.len() - 1, |best, _| best.min(random.below(wheel.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Both what it says and what it draws.
    fn assert_shares(selection: impl Select, fitness: [f64; 3], expected: [f64; 3]) {
        let (wheel, mut random) = (selection.wheel(&fitness), Random::new(1));
        let mut shares = [0.0; 3];
        for _ in 0..20_000 {
            shares[selection.pick(&wheel, &mut random)] += 1.0 / 20_000.0;
        }
        for (rank, chance) in selection.chances(&fitness).into_iter().enumerate() {
            assert!((shares[rank] - expected[rank]).abs() < 0.015, "{shares:?}");
            assert!((chance - expected[rank]).abs() < 1e-12);
        }
    }

    #[test]
    fn roulette_works_when_every_fitness_is_negative() {
        assert_shares(Roulette, [-10.0, -30.0, -40.0], [0.75, 0.25, 0.0]);
    }

    #[test]
    fn roulette_is_even_when_every_fitness_is_equal() {
        assert_shares(Roulette, [-5.0; 3], [1.0 / 3.0; 3]);
    }

    #[test]
    fn rank_ignores_how_far_ahead_the_best_is() {
        assert_shares(ByRank, [1e9, 2.0, 1.0], [3.0 / 6.0, 2.0 / 6.0, 1.0 / 6.0]);
    }

    #[test]
    fn a_tournament_takes_the_best_of_its_size() {
        assert_shares(Tournament { size: 1 }, [3.0, 2.0, 1.0], [1.0 / 3.0; 3]);
        assert_shares(Tournament { size: 2 }, [3.0, 2.0, 1.0], [5.0 / 9.0, 3.0 / 9.0, 1.0 / 9.0]);
        assert_shares(Tournament { size: 3 }, [3.0, 2.0, 1.0], [19.0 / 27.0, 7.0 / 27.0, 1.0 / 27.0]);
    }

    #[test]
    fn random_selection_ignores_fitness() {
        assert_shares(Uniform, [1e9, 2.0, 1.0], [1.0 / 3.0; 3]);
    }
}
