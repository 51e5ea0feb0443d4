use super::Heights;
use crate::random::{Random, check_seed};
use crate::{Grid, Result};

/// Generated levels are whole numbers up to this, which keeps a link short.
const WHITE: f64 = 1000.0;
/// The side of the table of random values that noise is read from.
const LATTICE: usize = 32;

choice! {
    /// A style of generated terrain.
    Landform {
        Hills = "hills",
        /// Two steep ridges, with passes.
        Ridges = "ridges",
        /// High ground that falls to a level shore.
        Island = "island",
    }
}

options! {
    /// A recipe for terrain.
    #[derive(Copy)]
    Landscape {
        landform: Landform = Landform::Hills,
        /// Fixes it.
        seed: u64 = 1,
    }
}

fn smooth(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// 1 at an offset of 0, falling smoothly to nothing at `width`.
fn bump(offset: f64, width: f64) -> f64 {
    smooth(1.0 - offset.abs() / width)
}

struct ValueNoise(Vec<f64>);

impl ValueNoise {
    fn octave(&self, x: f64, y: f64) -> f64 {
        let value = |across: usize, down: usize| {
            self.0[(y as usize + down) % LATTICE * LATTICE + (x as usize + across) % LATTICE]
        };
        let blend = |from: f64, to: f64, at: f64| from + (to - from) * smooth(at.fract());
        blend(blend(value(0, 0), value(1, 0), x), blend(value(0, 1), value(1, 1), x), y)
    }

    /// From 0 to 1, for a point of the unit square.
    fn at(&self, x: f64, y: f64) -> f64 {
        let octaves = [(3.5, 0.68), (8.0, 0.24), (17.0, 0.08)];
        octaves.iter().map(|(scale, share)| share * self.octave((x + 1.0) * scale, (y + 1.0) * scale)).sum()
    }
}

impl Landscape {
    /// Draws heights for a map of this size. Links rely on it, so what a recipe draws must never change. It fails on a
    /// seed, size or relief out of range.
    pub fn draw(&self, width: usize, height: usize) -> Result<Heights> {
        check_seed(self.seed)?;
        let (bounds, mut random) = (Grid::new(width, height)?.bounds(), Random::new(self.seed));
        let noise = ValueNoise((0..LATTICE * LATTICE).map(|_| random.fraction()).collect());
        let ridges = [0.33, 0.67].map(|x| (x, [0.15, 0.6].map(|y| y + 0.25 * random.fraction())));
        let level = |x: f64, y: f64| match self.landform {
            Landform::Hills => 0.75 * noise.at(x, y),
            Landform::Ridges => {
                let wall = |&(middle, passes): &(f64, [f64; 2])| {
                    let gap =
                        passes.iter().map(|pass| smooth(1.5 * bump(y - pass, 0.14))).fold(0.0, f64::max);
                    bump(x - middle + 0.2 * (noise.at(middle, y) - 0.5), 0.13) * (1.0 - 0.85 * gap)
                };
                0.25 * noise.at(x, y) + 0.65 * ridges.iter().map(wall).fold(0.0, f64::max)
            }
            Landform::Island => {
                let from_centre = ((x - 0.5) * (x - 0.5) + (y - 0.5) * (y - 0.5)).sqrt();
                (bump(from_centre, 0.62) * (0.3 + 0.85 * noise.at(x, y)) - 0.12).max(0.0)
            }
        };
        let levels = bounds
            .cells()
            .map(|cell| level(f64::from(cell.x) / width as f64, f64::from(cell.y) / height as f64));
        let relief = (width.min(height) as f64 / 4.0).ceil();
        let mut heights =
            Heights::scaled(levels.map(|level| (level * WHITE).round()).collect(), WHITE, relief)?;
        heights.origin = Some(*self);
        Ok(heights)
    }
}
