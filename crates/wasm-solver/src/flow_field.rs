use trilha_core::Cell;
use trilha_core::live::FlowField;
use trilha_wasm_data::JsResult;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::flat;
use crate::world::Pathfinder;

#[wasm_bindgen]
pub struct Flow(FlowField);

#[wasm_bindgen]
impl Flow {
    #[wasm_bindgen(constructor)]
    pub fn new(on: &Pathfinder, goals: Vec<Ts<Cell>>) -> JsResult<Self> {
        let goals = goals.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        Ok(Self(on.world.flow_field(&goals)?))
    }

    pub fn distance(&mut self, on: &Pathfinder, x: i32, y: i32) -> JsResult<f64> {
        Ok(self.0.distance(&on.world, Cell::new(x, y))?)
    }

    pub fn next(&mut self, on: &Pathfinder, x: i32, y: i32) -> JsResult<Vec<i32>> {
        Ok(flat(self.0.next(&on.world, Cell::new(x, y))?.as_slice()))
    }

    pub fn distances(&mut self, on: &Pathfinder) -> Vec<f64> {
        self.0.distances(&on.world)
    }

    pub fn directions(&mut self, on: &Pathfinder) -> Vec<i8> {
        self.0.directions(&on.world)
    }
}
