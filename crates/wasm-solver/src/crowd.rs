//! A crowd. Units cross as their ids, and cells and lists as typed arrays.

use trilha_core::live::{Crowd, Flight, Subject, Target, Unit, UnitState};
use trilha_core::{Cell, Rect};
use trilha_wasm_data::JsResult;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::slot::Slot;
use crate::world::Pathfinder;
use crate::{cells, flat, options};

#[wasm_bindgen]
pub struct Units {
    crowd: Slot<Crowd>,
    /// The options last read, with their text. When a threat moves, all who flee it are given the same again.
    last_flight: std::cell::Cell<Option<(String, Flight)>>,
}

/// It is three numbers: 0 and a cell, or 1, a unit and a spare.
fn subject(&[tag, x, y]: &[i32; 3]) -> Subject {
    match tag {
        0 => Subject::Cell(Cell::new(x, y)),
        _ => Subject::Unit(Unit(x as u32)),
    }
}

fn subjects(numbers: &[i32]) -> Vec<Subject> {
    numbers.as_chunks().0.iter().map(subject).collect()
}

#[wasm_bindgen]
impl Units {
    #[wasm_bindgen(constructor)]
    pub fn new(on: &Pathfinder, options: &str) -> JsResult<Self> {
        let (budget, mut crowd) = (options::budget(options)?, on.world.get().crowd()?);
        if let Some(budget) = budget {
            crowd.set_budget(budget)?;
        }
        Ok(Self { crowd: Slot::new(crowd), last_flight: None.into() })
    }

    pub fn release(&self) {
        self.crowd.release();
    }

    pub fn add(&self, on: &Pathfinder, x: i32, y: i32, options: &str) -> JsResult<u32> {
        let ((mut options, kind), mut crowd) = (options::unit(options)?, self.crowd.get_mut());
        if let Some(kind) = kind {
            options.kind = crowd.kind(kind)?;
        }
        Ok(crowd.add(&on.world.get(), Cell::new(x, y), options)?.0)
    }

    pub fn remove(&self, unit: u32) -> JsResult<()> {
        Ok(self.crowd.get_mut().remove(Unit(unit))?)
    }

    pub fn place(&self, on: &Pathfinder, unit: u32, x: i32, y: i32) -> JsResult<()> {
        Ok(self.crowd.get_mut().place(&on.world.get(), Unit(unit), Cell::new(x, y))?)
    }

    /// The target is a rectangle's four numbers, or a subject. If it has gone, the unit stops.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&self, unit: u32, target: &[i32], reach: &str) -> JsResult<()> {
        let target = match (target, subjects(target).pop()) {
            (&[x, y, width, height], _) => Target::Area(Rect { x, y, width, height }),
            (_, Some(Subject::Cell(cell))) => Target::Cell(cell),
            (_, Some(Subject::Unit(other))) => Target::Unit(other),
            (_, None) => return self.stop(unit),
        };
        Ok(self.crowd.get_mut().go_near(Unit(unit), target, options::reach(reach)?)?)
    }

    pub fn patrol(&self, unit: u32, stops: &[i32]) -> JsResult<()> {
        Ok(self.crowd.get_mut().patrol(Unit(unit), &cells(stops))?)
    }

    pub fn steer(&self, unit: u32, x: i32, y: i32) -> JsResult<()> {
        Ok(self.crowd.get_mut().steer(Unit(unit), Cell::new(x, y))?)
    }

    pub fn flee(&self, unit: u32, threats: &[i32], options: String) -> JsResult<()> {
        let flight = match self.last_flight.take() {
            Some((text, flight)) if text == options => flight,
            _ => options::flight(&options)?,
        };
        self.last_flight.set(Some((options, flight)));
        Ok(self.crowd.get_mut().evade(Unit(unit), &subjects(threats), flight)?)
    }

    /// If the target has gone, the units stop.
    pub fn chase(&self, units: Vec<u32>, target: &[i32], options: &str) -> JsResult<()> {
        let (units, pursuit) = (Vec::from_iter(units.into_iter().map(Unit)), options::pursuit(options)?);
        Ok(match subjects(target)[..] {
            [target] => self.crowd.get_mut().chase(&units, target, pursuit),
            _ => units.into_iter().try_for_each(|unit| self.crowd.get_mut().stop(unit)),
        }?)
    }

    pub fn hold(&self, unit: u32) -> JsResult<()> {
        Ok(self.crowd.get_mut().hold(Unit(unit))?)
    }

    pub fn stop(&self, unit: u32) -> JsResult<()> {
        Ok(self.crowd.get_mut().stop(Unit(unit))?)
    }

    pub fn speed(&self, unit: u32) -> JsResult<f64> {
        Ok(self.crowd.get().options(Unit(unit))?.speed)
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&self, unit: u32, speed: f64) -> JsResult<()> {
        Ok(self.crowd.get_mut().set_speed(Unit(unit), speed)?)
    }

    pub fn team(&self, unit: u32) -> JsResult<u8> {
        Ok(self.crowd.get().options(Unit(unit))?.team)
    }

    /// The team comes as an option, since a bare 256 would wrap round to 0.
    #[wasm_bindgen(js_name = setTeam)]
    pub fn set_team(&self, on: &Pathfinder, unit: u32, options: &str) -> JsResult<()> {
        Ok(self.crowd.get_mut().set_team(&on.world.get(), Unit(unit), options::unit(options)?.0.team)?)
    }

    pub fn size(&self, unit: u32) -> JsResult<u8> {
        Ok(self.crowd.get().options(Unit(unit))?.size.unwrap_or(1))
    }

    /// Those who arrived, were cut off, were jammed and were caught: each list's length, and then its units.
    pub fn step(&self, on: &Pathfinder) -> JsResult<Vec<u32>> {
        let events = self.crowd.get_mut().step(&on.world.get())?;
        let mut numbers = Vec::new();
        for units in [events.arrived, events.cut_off, events.jammed, events.caught] {
            numbers.push(units.len() as u32);
            numbers.extend(units.iter().map(|unit| unit.0));
        }
        Ok(numbers)
    }

    pub fn ticks(&self) -> f64 {
        self.crowd.get().ticks() as f64
    }

    /// With y in the high half.
    pub fn cell(&self, unit: u32) -> JsResult<i32> {
        Ok(self.crowd.get().cell(Unit(unit)).map(|cell| cell.y << 16 | cell.x)?)
    }

    pub fn state(&self, unit: u32) -> JsResult<Ts<UnitState>> {
        Ok(self.crowd.get().state(Unit(unit))?.into_ts()?)
    }

    pub fn position(&self, unit: u32, fraction: f64) -> JsResult<Vec<f64>> {
        Ok(self.crowd.get().position_at(Unit(unit), fraction)?.to_vec())
    }

    pub fn positions(&self, fraction: f64) -> JsResult<Vec<f64>> {
        Ok(self.crowd.get().positions(fraction)?.into_flattened())
    }

    pub fn heading(&self, unit: u32) -> JsResult<f64> {
        Ok(self.crowd.get().heading(Unit(unit))?)
    }

    pub fn ahead(&self, unit: u32, count: usize) -> JsResult<Vec<i32>> {
        Ok(flat(&self.crowd.get().ahead(Unit(unit), count)?))
    }

    #[wasm_bindgen(js_name = unitAt)]
    pub fn unit_at(&self, x: i32, y: i32) -> Option<u32> {
        self.crowd.get().unit_at(Cell::new(x, y)).map(|unit| unit.0)
    }

    pub fn jammed(&self) -> Vec<u32> {
        let crowd = self.crowd.get();
        crowd.units().filter(|unit| unit.2 == UnitState::Jammed).map(|(unit, ..)| unit.0).collect()
    }

    pub fn snapshot(&self, on: &Pathfinder) -> JsResult<Vec<u8>> {
        Ok(self.crowd.get().snapshot(&on.world.get())?)
    }

    /// Gives the units that it then has.
    pub fn restore(&self, on: &Pathfinder, bytes: &[u8]) -> JsResult<Vec<u32>> {
        let mut crowd = self.crowd.get_mut();
        crowd.restore(&on.world.get(), bytes)?;
        Ok(crowd.roster().map(|unit| unit.0).collect())
    }
}
