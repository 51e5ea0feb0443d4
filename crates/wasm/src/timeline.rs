use trilha_core::Rect;
use trilha_core::tactics::{ChaseOptions, MapLayer, Tactics};
use trilha_playground::timeline::{self, CellEdit, MapChange};
use trilha_wasm_data::JsResult;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::json;

/// A chase's or a crowd's orders and timed changes. No map crosses, so no call grows with the map.
#[wasm_bindgen]
pub struct Timeline(Tactics);

#[wasm_bindgen]
impl Timeline {
    #[wasm_bindgen(constructor)]
    pub fn new(tactics: Ts<Tactics>) -> JsResult<Self> {
        json::read(&tactics).map(Self)
    }

    /// How many changes are still to come once a tick has been played.
    #[wasm_bindgen(js_name = changesAfter)]
    pub fn changes_after(&self, tick: u32) -> usize {
        self.0.chase.changes_after(tick).iter().sum()
    }

    /// What to write over a layer of the last map to get that of a tick, flat: a cell's index, then its value.
    #[wasm_bindgen(js_name = earlierValues)]
    pub fn earlier_values(
        &self,
        layer: Ts<MapLayer>,
        tick: u32,
        width: i32,
        height: i32,
    ) -> JsResult<Vec<f64>> {
        let values = self.0.chase.earlier_values(layer.to_rust()?, tick);
        let on_map = values.filter(|&(cell, _)| Rect { x: 0, y: 0, width, height }.contains(cell));
        Ok(on_map.flat_map(|(cell, value)| [(cell.y * width + cell.x).into(), value]).collect())
    }

    /// Records edits from a tick on, and gives the chase that results.
    pub fn record(mut self, tick: u32, edits: Vec<Ts<CellEdit>>) -> JsResult<Ts<ChaseOptions>> {
        let edits = edits.iter().map(Ts::to_rust).collect::<Result<Vec<_>, _>>()?;
        timeline::record(&mut self.0.chase, tick, &edits);
        json::write(&self.0.chase)
    }

    /// Drops what no longer fits a changed map, and names it.
    pub fn refit(&mut self, change: Ts<MapChange>) -> JsResult<Vec<String>> {
        Ok(timeline::refit(&mut self.0, &json::read(&change)?))
    }

    #[wasm_bindgen(js_name = intoTactics)]
    pub fn into_tactics(self) -> JsResult<Ts<Tactics>> {
        json::write(&self.0)
    }
}
