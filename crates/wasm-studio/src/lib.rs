//! A stage for every kind of run, and the experiments. The page fetches this when it first needs one of them.

mod experiment;

use trilha_core::run;
use trilha_wasm_data::{JsResult, ScenarioData};
use trilha_wasm_stage::Stage;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = openStage)]
pub fn open_stage(scenario: Ts<ScenarioData>) -> JsResult<Stage> {
    Ok(run::Stage::new(scenario.to_rust()?.scenario()?).into())
}
