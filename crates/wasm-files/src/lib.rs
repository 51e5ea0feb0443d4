//! Other programs' files, in and out. The page loads this module only when it first needs one.

use serde::Serialize;
use trilha_core::Scenario;
use trilha_formats::{Choices, Problem, ReadOptions};
use trilha_wasm_data::{JsResult, MapData, ScenarioData};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OpenedFile {
    scenario: ScenarioData,
    /// Whether the file carried its own settings, as against a bare map.
    whole: bool,
    remark: Option<String>,
}

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(name: &str, bytes: &[u8], options: Ts<ReadOptions>) -> JsResult<Ts<OpenedFile>> {
    let opened = trilha_formats::read_with(name, bytes, &options.to_rust()?)?;
    Ok(OpenedFile {
        scenario: ScenarioData::new(opened.scenario),
        whole: opened.whole,
        remark: opened.remark,
    }
    .into_ts()?)
}

#[wasm_bindgen]
pub fn choices(bytes: &[u8]) -> JsResult<Ts<Choices>> {
    Ok(trilha_formats::choices(bytes).into_ts()?)
}

/// The text of a ROS map's `.yaml`, if that is what the file is.
#[wasm_bindgen(js_name = rosYaml)]
pub fn ros_yaml(bytes: &[u8]) -> Option<String> {
    let text = trilha_formats::to_text(bytes);
    trilha_formats::ros_image(&text).is_some().then(|| text.into())
}

#[wasm_bindgen(js_name = holdsProblems)]
pub fn holds_problems(bytes: &[u8]) -> bool {
    trilha_formats::holds_problems(bytes)
}

#[wasm_bindgen(js_name = readProblems)]
pub fn read_problems(name: &str, bytes: &[u8], map: Ts<MapData>) -> JsResult<Vec<Ts<Problem>>> {
    let problems = trilha_formats::read_problems(name, bytes, &map.to_rust()?.grid()?)?;
    Ok(problems.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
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
    if !onto_map && let Some(Scenario { grid, settings: saved, .. }) = trilha_formats::terrain_in(bytes)? {
        let terrain = saved.terrain.tactic(settings.terrain.tactic);
        let settings =
            settings.start(saved.start).goal(saved.goal).movement(saved.movement).route(saved.route);
        return Ok(ScenarioData::new(Scenario::new(grid, settings.terrain(terrain))?).into_ts()?);
    }
    let scenario = match grid.heights().filter(|_| onto_map).cloned() {
        Some(heights) => Scenario::new(grid, settings)?.with_heights(heights)?,
        None => {
            let movement = settings.movement.moves(8);
            Scenario::on_map(grid, None, None, settings.movement(movement))?
        }
    };
    Ok(ScenarioData::new(scenario).into_ts()?)
}

#[wasm_bindgen(js_name = writeMap)]
pub fn write_map(scenario: Ts<ScenarioData>, extension: &str) -> JsResult<Vec<u8>> {
    Ok(trilha_formats::write_map(&scenario.to_rust()?.scenario()?, extension)?)
}

#[wasm_bindgen(js_name = leftOut)]
pub fn left_out(scenario: Ts<ScenarioData>, extension: &str) -> JsResult<Vec<String>> {
    let parts = trilha_formats::left_out(&scenario.to_rust()?.scenario()?, extension);
    Ok(parts.into_iter().map(String::from).collect())
}

#[wasm_bindgen(js_name = layerToCsv)]
pub fn layer_to_csv(width: usize, values: &[f64]) -> String {
    trilha_formats::layer_to_csv(width.max(1), values)
}

/// White stands for `peak`; without one, the values are directions.
#[wasm_bindgen(js_name = layerToPng)]
pub fn layer_to_png(width: usize, values: &[f64], peak: Option<f64>) -> Vec<u8> {
    peak.map_or_else(
        || trilha_formats::flow_to_png(width, values),
        |peak| trilha_formats::to_png(width, values, 0.0, peak),
    )
}

#[wasm_bindgen(js_name = toCode)]
pub fn to_code(scenario: Ts<ScenarioData>, rust: bool) -> JsResult<String> {
    let write = if rust { trilha_formats::to_rust } else { trilha_formats::to_typescript };
    Ok(write(&scenario.to_rust()?.scenario()?))
}
