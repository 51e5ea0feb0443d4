//! The distances of TSPLIB (Reinelt, 1991). Its published optima depend on their rounding.

choice! {
    /// How far apart the cities of a travelling-salesman problem are. Every two are joined, and a tour goes straight from
    /// each to the next.
    Metric {
        /// The graph's edges say.
        Explicit = "explicit",
        /// The straight line, to the nearest whole number.
        Euclidean = "euc_2d",
        /// The straight line, rounded up.
        Ceiling = "ceil_2d",
        /// Across plus down, to the nearest whole number.
        Manhattan = "man_2d",
        /// The larger of across and down, to the nearest whole number.
        Maximum = "max_2d",
        /// The straight line over √10, rounded up.
        Att = "att",
        /// Kilometres over the globe. A position is degrees east and south, with minutes after the point.
        Geo = "geo",
    }
}

/// The most cities in a graph that has a metric, since every two have an edge.
pub const MAX_CITIES: usize = 1000;

#[expect(clippy::approx_constant, reason = "TSPLIB's distances are defined with these digits")]
fn radians(degrees_and_minutes: f64) -> f64 {
    3.141592 * (degrees_and_minutes.trunc() + 5.0 * degrees_and_minutes.fract() / 3.0) / 180.0
}

fn over_the_globe(a: [f64; 2], b: [f64; 2]) -> f64 {
    let [[east_a, south_a], [east_b, south_b]] = [a, b].map(|position| position.map(radians));
    let [q1, q2, q3] = [east_a - east_b, south_a - south_b, south_a + south_b].map(libm::cos);
    (6378.388 * libm::acos((0.5 * ((1.0 + q1) * q2 - (1.0 - q1) * q3)).clamp(-1.0, 1.0)) + 1.0).trunc()
}

impl Metric {
    /// The distance between two positions, unless the edges say.
    pub fn between(self, a: [f64; 2], b: [f64; 2]) -> Option<f64> {
        let [dx, dy] = [(a[0] - b[0]).abs(), (a[1] - b[1]).abs()];
        let square = dx * dx + dy * dy;
        Some(match self {
            Self::Explicit => return None,
            Self::Euclidean => square.sqrt().round(),
            Self::Ceiling => square.sqrt().ceil(),
            Self::Manhattan => (dx + dy).round(),
            Self::Maximum => dx.max(dy).round(),
            Self::Att => (square / 10.0).sqrt().ceil(),
            Self::Geo => over_the_globe(a, b),
        })
    }
}
