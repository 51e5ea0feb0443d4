use trilha_core::Cell;
use trilha_core::live::{Crowd, Pursuit, Subject, Unit, UnitOptions, UnitState};
use trilha_wasm_data::{JsResult, Options};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::slot::Slot;
use crate::world::Pathfinder;

#[wasm_bindgen]
pub struct Units(Slot<Crowd>);

/// Each is three numbers: 0 and a cell, or 1, a unit and a spare.
fn subjects(numbers: &[i32]) -> Vec<Subject> {
    let subject = |&[kind, x, y]: &[i32; 3]| match kind {
        0 => Subject::Cell(Cell::new(x, y)),
        _ => Subject::Unit(Unit(x as u32)),
    };
    numbers.as_chunks().0.iter().map(subject).collect()
}

#[wasm_bindgen]
impl Units {
    #[wasm_bindgen(constructor)]
    pub fn new(on: &Pathfinder) -> JsResult<Self> {
        Ok(Self(Slot::new(on.world.get().crowd()?)))
    }

    pub fn release(&self) {
        self.0.release();
    }

    pub fn add(&self, on: &Pathfinder, x: i32, y: i32, speed: f64) -> JsResult<u32> {
        Ok(self.0.get_mut().add(&on.world.get(), Cell::new(x, y), UnitOptions::default().speed(speed))?.0)
    }

    pub fn remove(&self, unit: u32) -> JsResult<()> {
        Ok(self.0.get_mut().remove(Unit(unit))?)
    }

    pub fn place(&self, on: &Pathfinder, unit: u32, x: i32, y: i32) -> JsResult<()> {
        Ok(self.0.get_mut().place(&on.world.get(), Unit(unit), Cell::new(x, y))?)
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&self, unit: u32, x: i32, y: i32) -> JsResult<()> {
        Ok(self.0.get_mut().go_to(Unit(unit), Cell::new(x, y))?)
    }

    pub fn flee(&self, unit: u32, threats: &[i32], safe_distance: f64) -> JsResult<()> {
        Ok(self.0.get_mut().flee(Unit(unit), &subjects(threats), safe_distance)?)
    }

    pub fn chase(&self, units: Vec<u32>, target: &[i32], pursuit: &str) -> JsResult<()> {
        let (units, pursuit) =
            (Vec::from_iter(units.into_iter().map(Unit)), Options::read(pursuit, Pursuit::NAMES)?);
        Ok(match subjects(target)[..] {
            [target] => self.0.get_mut().chase(&units, target, pursuit),
            _ => units.into_iter().try_for_each(|unit| self.0.get_mut().stop(unit)),
        }?)
    }

    pub fn stop(&self, unit: u32) -> JsResult<()> {
        Ok(self.0.get_mut().stop(Unit(unit))?)
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&self, unit: u32, speed: f64) -> JsResult<()> {
        Ok(self.0.get_mut().set_speed(Unit(unit), speed)?)
    }

    pub fn step(&self, on: &Pathfinder) -> JsResult<()> {
        Ok(self.0.get_mut().step(&on.world.get())?)
    }

    /// With y in the high half.
    pub fn cell(&self, unit: u32) -> JsResult<i32> {
        Ok(self.0.get().cell(Unit(unit)).map(|cell| cell.y << 16 | cell.x)?)
    }

    pub fn state(&self, unit: u32) -> JsResult<Ts<UnitState>> {
        Ok(self.0.get().state(Unit(unit))?.into_ts()?)
    }

    #[wasm_bindgen(js_name = unitAt)]
    pub fn unit_at(&self, x: i32, y: i32) -> Option<u32> {
        self.0.get().unit_at(Cell::new(x, y)).map(|unit| unit.0)
    }

    pub fn jammed(&self) -> Vec<u32> {
        self.0.get().units().filter(|unit| unit.2 == UnitState::Jammed).map(|(unit, ..)| unit.0).collect()
    }
}
