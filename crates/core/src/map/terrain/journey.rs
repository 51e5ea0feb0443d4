use crate::{Cell, Graph};

const MOST_POINTS: usize = 300;

report! {
    /// A route over the ground, in figures. Lengths and heights are in cell widths.
    pub struct Journey {
        /// Its length in three dimensions.
        pub length: f64,
        /// The sum of its rises.
        pub climb: f64,
        /// The slope of the steepest cell on it, in degrees.
        pub steepest: f64,
        pub mean_altitude: f64,
        /// The distance travelled and the height, at up to a few hundred points.
        pub elevations: Vec<(f64, f64)>,
    }
}

impl Journey {
    /// Measures a route on the map; `None` if it is empty.
    pub fn along(graph: &Graph, route: &[Cell]) -> Option<Self> {
        let height = |cell| graph.grid().height_at(cell);
        let (mut points, mut length, mut climb) = (vec![(0.0, height(*route.first()?))], 0.0, 0.0);
        for pair in route.windows(2) {
            let (run, rise) = (pair[0].distance(pair[1]), height(pair[1]) - height(pair[0]));
            length += (run * run + rise * rise).sqrt();
            climb += rise.max(0.0);
            points.push((length, height(pair[1])));
        }
        let ((last, earlier), stride) = (points.split_last()?, points.len().div_ceil(MOST_POINTS));
        Some(Self {
            length,
            climb,
            steepest: route.iter().map(|&cell| graph.slope(cell)).fold(0.0, f64::max),
            mean_altitude: points.iter().map(|point| point.1).sum::<f64>() / points.len() as f64,
            elevations: earlier.iter().step_by(stride).chain([last]).copied().collect(),
        })
    }
}
