//! All that the page's first view needs: a stage for searches and presets.

use trilha_core::run;
use trilha_wasm_data::{JsResult, ScenarioData};
use trilha_wasm_stage::Stage;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = openStage)]
pub fn open_stage(scenario: Ts<ScenarioData>) -> JsResult<Stage> {
    Ok(run::Stage::lean(scenario.to_rust()?.scenario()?).into())
}
