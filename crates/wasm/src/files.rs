//! Where scenarios come from: files, links and generators.

use serde::Serialize;
use trilha_core::{Scenario, Settings};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::JsResult;
use crate::data::{MapData, ScenarioData};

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

/// Reads heights onto a scenario's map or, without `onto_map`, onto open ground of their own size.
#[wasm_bindgen(js_name = readHeights)]
pub fn read_heights(
    name: &str,
    bytes: &[u8],
    scenario: Ts<ScenarioData>,
    onto_map: bool,
) -> JsResult<Ts<ScenarioData>> {
    let Scenario { grid, settings, .. } = scenario.to_rust()?.scenario()?;
    let grid = trilha_formats::read_heights(name, bytes, onto_map.then_some(grid))?;
    let scenario = match grid.heights().filter(|_| onto_map).cloned() {
        Some(heights) => Scenario::new(grid, settings)?.with_heights(heights)?,
        None => {
            let movement = settings.movement.moves(8);
            Scenario::on_map(grid, None, None, settings.movement(movement))?
        }
    };
    Ok(ScenarioData::new(scenario).into_ts()?)
}

/// Gives a scenario the terrain that its recipe describes.
#[wasm_bindgen(js_name = generateTerrain)]
pub fn generate_terrain(scenario: Ts<ScenarioData>) -> JsResult<Ts<ScenarioData>> {
    let scenario = scenario.to_rust()?.scenario()?;
    let heights = scenario.settings.terrain.landscape.draw(scenario.grid.width(), scenario.grid.height())?;
    Ok(ScenarioData::new(scenario.with_heights(heights)?).into_ts()?)
}

#[wasm_bindgen(js_name = heightsToPng)]
pub fn heights_to_png(map: Ts<MapData>) -> JsResult<Vec<u8>> {
    Ok(trilha_formats::heights_to_png(&map.to_rust()?.grid()?)?)
}

/// Throws if a map and its settings make no sense together.
#[wasm_bindgen(js_name = checkScenario)]
pub fn check_scenario(scenario: Ts<ScenarioData>) -> JsResult<()> {
    scenario.to_rust()?.scenario().map(drop)
}
