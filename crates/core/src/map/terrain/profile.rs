use crate::Result;
use crate::error::check_range;

options! {
    /// How a unit takes to terrain. The defaults are the walker's.
    #[derive(Copy)]
    Profile {
        /// A cell steeper than this many degrees cannot be entered.
        max_slope: f64 = 45.0,
        /// The extra cost of ground that slopes at 45°, whichever way it is crossed.
        slope: f64 = 3.0,
        /// The extra cost of climbing at 45°.
        uphill: f64 = 2.0,
        /// The extra cost of descending at 45°.
        downhill: f64 = 0.5,
        /// The extra cost of the map's highest ground or, if negative, of its lowest.
        altitude: f64 = 0.0,
        /// Slope is averaged over this many cells each way; with 0 it is the steepest triangle's.
        neighbourhood: u32 = 0,
    }
}

impl Profile {
    /// Refuses a profile that makes no sense.
    pub fn validate(&self) -> Result<()> {
        check_range("the slope limit", self.max_slope, 0.0..=90.0)?;
        for (what, cost) in [("slope", self.slope), ("climbing", self.uphill), ("descending", self.downhill)]
        {
            check_range(&format!("the cost of {what}"), cost, 0.0..=1000.0)?;
        }
        check_range("the cost of altitude", self.altitude, -1000.0..=1000.0)?;
        check_range("the neighbourhood", self.neighbourhood, 0..=16)
    }
}

choice! {
    ProfileName {
        /// Avoids slopes, and climbing most.
        Walker = "walker",
        /// Has a low slope limit.
        Vehicle = "vehicle",
        /// Keeps to high ground.
        Archer = "archer",
        /// Keeps to valleys.
        Scout = "scout",
    }
}

options! {
    /// The four profiles, each of which can be changed.
    #[derive(Copy)]
    Profiles {
        walker: Profile = Profile::default(),
        vehicle: Profile = Profile::default().max_slope(20.0).slope(4.0).uphill(4.0).downhill(1.0),
        archer: Profile = Profile::default().slope(0.5).uphill(0.5).downhill(0.25).altitude(-16.0),
        scout: Profile = Profile::default().max_slope(55.0).slope(0.5).uphill(0.5).downhill(0.25).altitude(16.0),
    }
}

impl Profiles {
    pub fn get(mut self, name: ProfileName) -> Profile {
        *self.get_mut(name)
    }

    pub fn get_mut(&mut self, name: ProfileName) -> &mut Profile {
        match name {
            ProfileName::Walker => &mut self.walker,
            ProfileName::Vehicle => &mut self.vehicle,
            ProfileName::Archer => &mut self.archer,
            ProfileName::Scout => &mut self.scout,
        }
    }
}
