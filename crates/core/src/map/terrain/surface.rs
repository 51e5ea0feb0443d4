use super::{Heights, Mesh, Profile};
use crate::map::MinMax;
use crate::{Grid, Rect};

/// A map's heights, prepared for one profile.
#[derive(Clone, Debug)]
pub(crate) struct Surface {
    profile: Profile,
    /// The tangent of each cell's slope.
    steepness: Vec<f64>,
    limit: f64,
    altitudes: MinMax,
}

impl Surface {
    pub fn new(grid: &Grid, profile: Profile) -> Self {
        // With some slack, so that a slope of exactly the limit is not lost to rounding.
        let tangent = libm::tan(profile.max_slope.to_radians()) + 1e-9;
        let limit = if profile.max_slope >= 90.0 { f64::INFINITY } else { tangent };
        Self { profile, steepness: vec![0.0; grid.area()], limit, altitudes: MinMax::new(0.0) }
    }

    /// Redoes the slopes that a change of heights bears on, and tells which cells those are.
    pub fn refresh(&mut self, grid: &Grid, edited: Rect) -> Rect {
        let area = edited.grown(self.profile.neighbourhood.max(1) as i32).clipped(grid.bounds());
        for cell in area.cells() {
            self.steepness[grid.index(cell)] = Mesh(grid).steepness(cell, self.profile.neighbourhood);
        }
        self.altitudes.refresh(grid.bounds(), edited, |cell| Some(grid.height_at(cell)));
        area
    }

    pub fn is_flat(&self) -> bool {
        self.altitudes.is_even()
    }

    #[inline]
    pub fn is_too_steep(&self, index: usize) -> bool {
        self.steepness[index] > self.limit
    }

    pub fn degrees(&self, index: usize) -> f64 {
        libm::atan(self.steepness[index]).to_degrees()
    }

    /// What one unit of length costs on a cell, before any climbing. It is at least 1.
    #[inline]
    pub fn rate(&self, heights: &Heights, index: usize) -> f64 {
        let (Profile { slope, altitude, .. }, (low, high)) = (self.profile, self.altitudes.range());
        let rate = 1.0 + slope * self.steepness[index];
        if altitude == 0.0 || self.is_flat() {
            return rate;
        }
        rate + altitude * (heights.at(index) - if altitude > 0.0 { low } else { high }) / (high - low)
    }

    /// What a move costs, given its length on the flat.
    #[inline]
    pub fn move_cost(&self, heights: &Heights, from: usize, to: usize, length: f64) -> f64 {
        let rise = heights.at(to) - heights.at(from);
        let effort = if rise > 0.0 { self.profile.uphill * rise } else { -self.profile.downhill * rise };
        (length * length + rise * rise).sqrt() * (self.rate(heights, to) + effort / length)
    }
}
