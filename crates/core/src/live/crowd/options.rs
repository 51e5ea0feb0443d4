//! What callers tell a crowd, and what it tells them.

use serde::{Deserialize, Serialize};

use crate::behaviours::{Behaviour, Evader, Influence, Refuge, Strategy, Tactics, Weights};
use crate::error::check_range;
use crate::map::{MAX_COST, MAX_SIDE, MIN_COST};
use crate::sight::MAX_RANGE;
use crate::{Cell, Rect, Result};

/// A member of a [`Crowd`](super::Crowd). No other unit of that crowd ever has its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Unit(pub u32);

impl Unit {
    /// A small number that no other unit of its crowd has now, for indexing arrays.
    pub fn slot(self) -> usize {
        (self.0 & 0xffff) as usize
    }
}

/// What is chased or fled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    /// A unit of the same crowd, wherever it goes.
    Unit(Unit),
    /// A cell. To move it, give the order again, which costs little.
    Cell(Cell),
}

/// Where a unit is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Cell(Cell),
    /// A block, any cell of which will do.
    Area(Rect),
    /// A unit of the same crowd, wherever it goes.
    Unit(Unit),
}

impl From<Subject> for Target {
    fn from(subject: Subject) -> Self {
        match subject {
            Subject::Unit(unit) => Self::Unit(unit),
            Subject::Cell(cell) => Self::Cell(cell),
        }
    }
}

options! {
    /// What a unit is like.
    #[derive(Copy)]
    UnitOptions {
        /// The cost that it covers in a tick, up to 8. With 0 it is an obstacle.
        speed: f64 = 1.0,
        /// It never pushes a unit of another team, and plans round one that stands.
        team: u8 = 0,
        /// The side of the square that it fills; by default, the world's.
        size: Option<u8> = None,
        /// A number from [`Crowd::kind`](super::Crowd::kind). With 0 it takes the map as it is.
        kind: u32 = 0,
    }
}

options! {
    /// What some units make of the ground. Ground is known by its cost on the map, so one edit reaches every kind.
    Kind {
        /// A cost on the map, and what such cells cost this kind. With none, it cannot enter them.
        costs: Vec<(f64, Option<f64>)> = Vec::new(),
        /// Whether it can enter only the ground that is listed, as a boat can.
        only: bool = false,
        /// Whether walls, fences, heights and the costs that are not listed mean nothing to it.
        flies: bool = false,
    }
}

impl Kind {
    pub(super) fn validate(&self) -> Result<()> {
        check_range("the number of a kind's costs", self.costs.len(), 0..=256)?;
        let mut costs = self.costs.iter().flat_map(|&(on_map, own)| [on_map].into_iter().chain(own));
        costs.try_for_each(|cost| check_range("a kind's cost", cost, MIN_COST..=MAX_COST))
    }

    /// What ground of some cost on the map costs it, if it can enter that.
    pub(super) fn cost_of(&self, on_map: f64) -> Option<f64> {
        match self.costs.iter().find(|listed| listed.0 == on_map) {
            Some(&(_, own)) => own,
            None => (!self.only).then_some(if self.flies { 1.0 } else { on_map }),
        }
    }
}

options! {
    /// How some units chase.
    #[derive(Copy)]
    Pursuit {
        strategy: Strategy = Strategy::Surround,
        /// They stop within this distance of the target, in a straight line; by default, beside it.
        radius: Option<f64> = None,
        /// How far beyond that the sectors of `Surround` reach.
        sector_radius: f64 = 5.0,
        weights: Weights = Weights::default(),
    }
}

impl Pursuit {
    pub(super) fn validate(&self) -> Result<()> {
        check_range("the ring's radius", self.radius.unwrap_or(1.0), 1.0..=64.0)?;
        check_range("the sectors' radius", self.sector_radius, 0.0..=1e6)?;
        self.weights.validate()
    }
}

impl From<&Tactics> for Pursuit {
    fn from(Tactics { chase, weights, .. }: &Tactics) -> Self {
        Self::default().strategy(chase.strategy).sector_radius(chase.radius).weights(*weights)
    }
}

options! {
    /// How a unit flees.
    #[derive(Copy)]
    Flight {
        /// How far it keeps from every threat, in a straight line. While it is safe it stays put.
        safe_distance: f64 = 5.0,
        /// In place of keeping that distance, it runs as this evader of a chase does.
        evader: Option<Evader> = None,
        /// Where a threat is felt. The cunning evader goes by routes alone.
        influence: Influence = Influence::Anywhere,
        /// Of each threat's influence on the paper's evader.
        radius: f64 = 5.0,
        /// An evader weighs so many of the cells nearest to it and to its threats. With none, it weighs them all.
        lookout: Option<u32> = Some(65_536),
        weights: Weights = Weights::default(),
    }
}

impl Flight {
    pub(super) fn validate(&self) -> Result<()> {
        let by_sight = self.influence == Influence::Sight;
        let farthest = |otherwise| if by_sight { MAX_RANGE } else { otherwise };
        check_range("the safe distance", self.safe_distance, 0.0..=farthest(MAX_SIDE as f64))?;
        check_range("a threat's radius", self.radius, 0.0..=farthest(1e6))?;
        check_range("the evader's lookout", self.lookout.unwrap_or(1), 1..=u32::MAX)?;
        self.weights.validate()
    }
}

/// The flight of a scenario whose behaviour is to flee, and of any other its chase's evader.
impl From<&Tactics> for Flight {
    fn from(Tactics { behaviour, chase, flee, threats, weights, .. }: &Tactics) -> Self {
        let flight = Self::default().lookout(chase.lookout).weights(*weights);
        if *behaviour != Behaviour::Flee {
            return flight.evader(Some(chase.evader)).radius(chase.radius);
        }
        let radius = threats.iter().map(|threat| threat.radius).reduce(f64::max).unwrap_or(flight.radius);
        let evader = match flee.refuge {
            Refuge::Farthest => Some(Evader::Paper),
            Refuge::Cunning => Some(Evader::Cunning),
            Refuge::Safe => None,
        };
        flight.evader(evader).influence(flee.influence).radius(radius).safe_distance(radius)
    }
}

choice! {
    /// How a unit stands.
    UnitState {
        /// It has no order or holds, and is where it was left.
        Idle = "idle",
        /// It is on its way, or waiting for others to pass.
        Moving = "moving",
        /// It is at its goal or gathered round it, safe, or as near to its target as there is room for.
        Arrived = "arrived",
        /// No route leads where it wants, so it goes as near as it can and waits for the map to change.
        CutOff = "cut-off",
        /// Other units bar its way, and no way past them was found.
        Jammed = "jammed",
    }
}

/// What happened in one tick. Each list is in the order of the units' slots.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// Those that have just arrived. One that steps aside and returns does not arrive again.
    pub arrived: Vec<Unit>,
    pub cut_off: Vec<Unit>,
    pub jammed: Vec<Unit>,
    /// The targets of chases that a pursuer stands beside, or has in range, with time to spare.
    pub caught: Vec<Unit>,
}
