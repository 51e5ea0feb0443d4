use trilha_core::Cell;
use trilha_core::live::FlowField;
use trilha_wasm_data::JsResult;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::flat;
use crate::slot::Slot;
use crate::world::Pathfinder;

#[wasm_bindgen]
pub struct Flow(Slot<FlowField>);

#[wasm_bindgen]
impl Flow {
    #[wasm_bindgen(constructor)]
    pub fn new(on: &Pathfinder, goals: Vec<Ts<Cell>>) -> JsResult<Self> {
        let goals = goals.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        Ok(Self(Slot::new(on.world.get().flow_field(&goals)?)))
    }

    pub fn release(&self) {
        self.0.release();
    }

    pub fn distance(&self, on: &Pathfinder, x: i32, y: i32) -> JsResult<f64> {
        Ok(self.0.get_mut().distance(&on.world.get(), Cell::new(x, y))?)
    }

    pub fn next(&self, on: &Pathfinder, x: i32, y: i32) -> JsResult<Vec<i32>> {
        Ok(flat(self.0.get_mut().next(&on.world.get(), Cell::new(x, y))?.as_slice()))
    }

    pub fn distances(&self, on: &Pathfinder) -> JsResult<Vec<f64>> {
        Ok(self.0.get_mut().distances(&on.world.get())?)
    }

    pub fn directions(&self, on: &Pathfinder) -> JsResult<Vec<i8>> {
        Ok(self.0.get_mut().directions(&on.world.get())?)
    }
}
