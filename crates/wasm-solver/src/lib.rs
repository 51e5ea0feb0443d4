//! Results without frames: the planners behind the npm library.

mod pathfinder;

use trilha_core::sight::Watcher;
use trilha_core::{Capability, Settings};
use trilha_wasm_data::JsResult;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = defaultSettings)]
pub fn default_settings() -> JsResult<Ts<Settings>> {
    Ok(Settings::default().into_ts()?)
}

#[wasm_bindgen(js_name = defaultWatcher)]
pub fn default_watcher() -> JsResult<Ts<Watcher>> {
    Ok(Watcher::default().into_ts()?)
}

#[wasm_bindgen]
pub fn capabilities() -> JsResult<Vec<Ts<Capability>>> {
    Ok(trilha_core::capabilities().iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}
