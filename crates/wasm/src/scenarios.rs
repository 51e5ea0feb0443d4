//! Where scenarios come from: saved files, links and generators.

use trilha_playground::{Scenario, Settings};
use trilha_wasm_data::{JsResult, ScenarioData, settings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = readJson)]
pub fn read_json(text: &str) -> JsResult<Ts<ScenarioData>> {
    Ok(ScenarioData::new(trilha_formats::from_embedded_json(text)?).into_ts()?)
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> JsResult<Ts<ScenarioData>> {
    Ok(ScenarioData::new(trilha_formats::link::decode(link)?).into_ts()?)
}

/// Reads a typed graph. It throws on a line that makes no sense, and names it.
#[wasm_bindgen(js_name = readGraph)]
pub fn read_graph(text: &str) -> JsResult<Ts<ScenarioData>> {
    Ok(ScenarioData::new(trilha_formats::read_graph(text)?).into_ts()?)
}

/// The text that `readGraph` reads. It throws on a map of cells.
#[wasm_bindgen(js_name = writeGraph)]
pub fn write_graph(scenario: Ts<ScenarioData>) -> JsResult<String> {
    Ok(trilha_formats::write_graph(&scenario.to_rust()?.scenario()?)?)
}

/// Draws the map that the settings' recipe describes, and moves their start and goal onto it.
#[wasm_bindgen(js_name = generateMap)]
pub fn generate_map(
    settings: Ts<Settings>,
    width: usize,
    height: usize,
    hex: Option<String>,
) -> JsResult<Ts<ScenarioData>> {
    let settings = settings::read(settings)?;
    let hex = hex.map(|name| name.parse()).transpose()?;
    let (grid, start, goal) = settings.generator.draw_on(hex, width, height)?;
    Ok(ScenarioData::new(Scenario::new(grid, settings.start(start).goal(goal))?).into_ts()?)
}

/// Gives a scenario the terrain that its recipe describes.
#[wasm_bindgen(js_name = generateTerrain)]
pub fn generate_terrain(scenario: Ts<ScenarioData>) -> JsResult<Ts<ScenarioData>> {
    let scenario = scenario.to_rust()?.scenario()?;
    let heights = scenario.settings.terrain.landscape.draw(scenario.grid.width(), scenario.grid.height())?;
    Ok(ScenarioData::new(scenario.with_heights(heights)?).into_ts()?)
}

/// Throws if a map and its settings make no sense together.
#[wasm_bindgen(js_name = checkScenario)]
pub fn check_scenario(scenario: Ts<ScenarioData>) -> JsResult<()> {
    scenario.to_rust()?.scenario().map(drop)
}

/// 1 for each cell on which a unit can stand. Throws as `checkScenario` does.
#[wasm_bindgen]
pub fn passable(scenario: Ts<ScenarioData>) -> JsResult<Vec<u8>> {
    let graph = scenario.to_rust()?.scenario()?.graph();
    Ok(graph.grid().bounds().cells().map(|cell| u8::from(graph.is_passable(cell))).collect())
}

/// The same link under another title.
#[wasm_bindgen]
pub fn retitle(link: &str, title: String) -> JsResult<String> {
    let Scenario { grid, settings, .. } = trilha_formats::link::decode(link)?;
    Ok(trilha_formats::link::encode(&Scenario::new(grid, settings.title(title))?))
}
