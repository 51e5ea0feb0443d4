//! Results without frames: the core behind the npm library.

mod crowd;
mod evolution;
mod flow_field;
mod planners;
mod searches;
mod slot;
mod world;

use serde::Serialize;
use trilha_core::sight::Watcher;
use trilha_core::tactics::{Errand, GroundChange, Order, Threat, WallChange};
use trilha_core::{Capability, Cell, Settings};
use trilha_wasm_data::JsResult;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = defaultSettings)]
pub fn default_settings() -> JsResult<Ts<Settings>> {
    Ok(Settings::default().into_ts()?)
}

/// An item of each option that is a list of groups, which the empty defaults do not show.
#[derive(Default, Serialize, Tsify)]
pub struct Items {
    watchers: Watcher,
    threats: Threat,
    wall_changes: WallChange,
    ground_changes: GroundChange,
    orders: Order,
    errands: Errand,
}

#[wasm_bindgen(js_name = defaultItems)]
pub fn default_items() -> JsResult<Ts<Items>> {
    Ok(Items::default().into_ts()?)
}

#[wasm_bindgen]
pub fn capabilities() -> JsResult<Vec<Ts<Capability>>> {
    Ok(trilha_core::capabilities().iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}

/// Cells as x, y, x, y, which cross to JavaScript in one copy.
fn flat(cells: &[Cell]) -> Vec<i32> {
    cells.iter().flat_map(|cell| [cell.x, cell.y]).collect()
}
