//! A stage for every kind of run, races and the experiments. The page fetches this when it first needs one of them.

mod experiment;

use trilha_core::run::{self, Finish};
use trilha_core::{Method, Settings};
use trilha_wasm_data::{JsResult, ScenarioData, now, settings};
use trilha_wasm_stage::Stage;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = openStage)]
pub fn open_stage(scenario: Ts<ScenarioData>) -> JsResult<Stage> {
    Ok(run::Stage::new(scenario.to_rust()?.scenario()?).into())
}

#[wasm_bindgen]
pub fn race(stage: &Stage, settings: Ts<Settings>, method: Ts<Method>) -> JsResult<Ts<Finish>> {
    Ok(run::race(stage.graph(), &settings::read(settings)?, method.to_rust()?, now).into_ts()?)
}
