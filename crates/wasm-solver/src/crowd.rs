use trilha_core::Cell;
use trilha_core::live::{Crowd, Pursuit, Subject, Unit, UnitOptions, UnitState};
use trilha_wasm_data::JsResult;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::world::Pathfinder;

#[wasm_bindgen]
pub struct Units(Crowd);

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
        Ok(Self(on.world.crowd()?))
    }

    pub fn add(&mut self, on: &Pathfinder, x: i32, y: i32, speed: f64) -> JsResult<u32> {
        Ok(self.0.add(&on.world, Cell::new(x, y), UnitOptions::default().speed(speed))?.0)
    }

    pub fn remove(&mut self, unit: u32) -> JsResult<()> {
        Ok(self.0.remove(Unit(unit))?)
    }

    pub fn place(&mut self, on: &Pathfinder, unit: u32, x: i32, y: i32) -> JsResult<()> {
        Ok(self.0.place(&on.world, Unit(unit), Cell::new(x, y))?)
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, unit: u32, x: i32, y: i32) -> JsResult<()> {
        Ok(self.0.go_to(Unit(unit), Cell::new(x, y))?)
    }

    pub fn flee(&mut self, unit: u32, threats: &[i32], safe_distance: f64) -> JsResult<()> {
        Ok(self.0.flee(Unit(unit), &subjects(threats), safe_distance)?)
    }

    pub fn chase(&mut self, units: Vec<u32>, target: &[i32], pursuit: Ts<Pursuit>) -> JsResult<()> {
        let (units, pursuit) = (Vec::from_iter(units.into_iter().map(Unit)), pursuit.to_rust()?);
        Ok(match subjects(target)[..] {
            [target] => self.0.chase(&units, target, pursuit),
            _ => units.into_iter().try_for_each(|unit| self.0.stop(unit)),
        }?)
    }

    pub fn stop(&mut self, unit: u32) -> JsResult<()> {
        Ok(self.0.stop(Unit(unit))?)
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, unit: u32, speed: f64) -> JsResult<()> {
        Ok(self.0.set_speed(Unit(unit), speed)?)
    }

    pub fn step(&mut self, on: &Pathfinder) {
        self.0.step(&on.world);
    }

    /// With y in the high half.
    pub fn cell(&self, unit: u32) -> JsResult<i32> {
        Ok(self.0.cell(Unit(unit)).map(|cell| cell.y << 16 | cell.x)?)
    }

    pub fn state(&self, unit: u32) -> JsResult<Ts<UnitState>> {
        Ok(self.0.state(Unit(unit))?.into_ts()?)
    }

    #[wasm_bindgen(js_name = unitAt)]
    pub fn unit_at(&self, x: i32, y: i32) -> Option<u32> {
        self.0.unit_at(Cell::new(x, y)).map(|unit| unit.0)
    }

    pub fn jammed(&self) -> Vec<u32> {
        self.0.units().filter(|unit| unit.2 == UnitState::Jammed).map(|(unit, ..)| unit.0).collect()
    }
}
