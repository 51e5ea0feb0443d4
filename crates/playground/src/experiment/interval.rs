report! {
    /// A measured figure and its 95% interval.
    #[derive(Copy)]
    pub struct ConfidenceInterval {
        /// The mean, or the rate as a fraction.
        pub mean: f64,
        /// The interval's lower end; `None` for a mean of one sample, which has no interval.
        pub low: Option<f64>,
        pub high: Option<f64>,
    }
}

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

impl ConfidenceInterval {
    /// Wilson's score interval.
    pub(super) fn of_rate(successes: usize, tries: usize) -> Option<Self> {
        (tries > 0).then(|| {
            let (hits, n) = (successes as f64, tries as f64);
            let centre = (hits + Z * Z / 2.0) / (n + Z * Z);
            let margin = Z * (hits * (n - hits) / n + Z * Z / 4.0).sqrt() / (n + Z * Z);
            // Rounding must not leave a rate of 0 or 1 outside its own interval.
            let low = if successes == 0 { 0.0 } else { centre - margin };
            let high = if successes == tries { 1.0 } else { centre + margin };
            Self { mean: hits / n, low: Some(low), high: Some(high) }
        })
    }

    /// Student's interval, for a quantity that cannot be negative.
    pub(super) fn of_mean(samples: &[f64]) -> Option<Self> {
        Self::of_signed_mean(samples).map(|it| Self { low: it.low.map(|low| low.max(0.0)), ..it })
    }

    /// The same for one that can.
    pub(super) fn of_signed_mean(samples: &[f64]) -> Option<Self> {
        let (mean, n) = (mean(samples)?, samples.len() as f64);
        let squares: f64 = samples.iter().map(|sample| (sample - mean) * (sample - mean)).sum();
        let margin = (n > 1.0).then(|| student(samples.len() - 1) * (squares / (n - 1.0) / n).sqrt());
        Some(Self { mean, low: margin.map(|by| mean - by), high: margin.map(|by| mean + by) })
    }
}

/// A share out of 100, to so many decimals or as many more as keep it from passing for 0 or 100.
pub fn percentage(share: f64, decimals: usize) -> String {
    let written = |decimals: usize| format!("{:.decimals$}", 100.0 * share);
    let is_true =
        |text: &String| [0.0, 1.0].into_iter().all(|end| text.parse() != Ok(100.0 * end) || share == end);
    (decimals..=6).map(written).find(is_true).unwrap_or_else(|| written(decimals))
}

/// Summed as offsets from the first, so that equal samples give exactly their value.
pub(super) fn mean(samples: &[f64]) -> Option<f64> {
    let first = samples.first()?;
    Some(first + samples.iter().map(|sample| sample - first).sum::<f64>() / samples.len() as f64)
}

/// The 97.5th percentile of Student's t: tabulated, then Fisher's expansion (Abramowitz and Stegun, 26.7.5).
fn student(freedom: usize) -> f64 {
    [12.706_205, 4.302_653, 3.182_446, 2.776_445, 2.570_582].get(freedom - 1).copied().unwrap_or_else(|| {
        let square = Z * Z;
        let terms = [
            ((((79.0 * square + 776.0) * square + 1482.0) * square - 1920.0) * square - 945.0) / 92160.0,
            (((3.0 * square + 19.0) * square + 17.0) * square - 15.0) / 384.0,
            ((5.0 * square + 16.0) * square + 3.0) / 96.0,
            (square + 1.0) / 4.0,
            1.0,
        ];
        Z * terms.iter().fold(0.0, |sum, term| sum / freedom as f64 + term)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_spans(interval: Option<ConfidenceInterval>, low: f64, high: f64) {
        let ours = interval.unwrap();
        assert!(
            (ours.low.unwrap() - low).abs() < 1e-4 && (ours.high.unwrap() - high).abs() < 1e-4,
            "{ours:?}"
        );
    }

    #[test]
    fn rates_match_newcombes_examples() {
        assert_spans(ConfidenceInterval::of_rate(81, 263), 0.2553, 0.3662);
        assert_spans(ConfidenceInterval::of_rate(15, 148), 0.0624, 0.1605);
        assert_spans(ConfidenceInterval::of_rate(0, 20), 0.0, 0.1611);
        assert_spans(ConfidenceInterval::of_rate(29, 29), 0.8830, 1.0);
        assert_eq!(ConfidenceInterval::of_rate(0, 0), None);
    }

    #[test]
    fn only_all_or_none_is_100_or_0_percent() {
        let written = [0.0, 0.000_01, 0.5, 0.995, 0.999_6, 1.0].map(|share| percentage(share, 1));
        assert_eq!(written, ["0.0", "0.001", "50.0", "99.5", "99.96", "100.0"]);
    }

    #[test]
    fn means_match_the_t_table() {
        for (freedom, t) in [(1, 12.706), (5, 2.571), (6, 2.447), (9, 2.262), (29, 2.045), (120, 1.980)] {
            assert!((student(freedom) - t).abs() < 6e-4, "{freedom}: {}", student(freedom));
        }
        assert_spans(ConfidenceInterval::of_mean(&[1.0, 2.0, 3.0, 4.0, 5.0]), 1.0368, 4.9632);
        assert_eq!(
            ConfidenceInterval::of_mean(&[7.0]),
            Some(ConfidenceInterval { mean: 7.0, low: None, high: None })
        );
        assert_eq!(ConfidenceInterval::of_mean(&[]), None);
    }
}
