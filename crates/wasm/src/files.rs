//! Where scenarios come from: files, links and generators.

use serde::Serialize;
use trilha_core::{Scenario, Settings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::JsResult;
use crate::data::ScenarioData;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OpenedFile {
    scenario: ScenarioData,
    /// Whether the file carried its own settings, as against a bare map.
    whole: bool,
}

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(name: &str, bytes: &[u8]) -> JsResult<Ts<OpenedFile>> {
    let opened = trilha_formats::read(name, bytes)?;
    Ok(OpenedFile { scenario: ScenarioData::new(opened.scenario), whole: opened.whole }.into_ts()?)
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> JsResult<Ts<ScenarioData>> {
    Ok(ScenarioData::new(trilha_formats::link::decode(link)?).into_ts()?)
}

/// Draws the map that the settings' recipe describes, and moves their start and goal onto it.
#[wasm_bindgen(js_name = generateMap)]
pub fn generate_map(settings: Ts<Settings>, width: usize, height: usize) -> JsResult<Ts<ScenarioData>> {
    let settings = settings.to_rust()?;
    let (grid, start, goal) = settings.generator.draw(width, height)?;
    Ok(ScenarioData::new(Scenario::new(grid, settings.start(start).goal(goal))?).into_ts()?)
}

/// Refuses a size beyond the limits.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(width: f64, height: f64) -> JsResult<()> {
    Ok(trilha_core::Grid::check_size(width as u64, height as u64)?)
}
