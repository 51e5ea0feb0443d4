//! Other programs' files, in and out. The page loads this module only when it first needs one.

use serde::{Deserialize, Serialize};
use trilha_formats::{Choices, Content, Error, Problem, ReadOptions, Remark};
use trilha_playground::Scenario;
use trilha_wasm_data::{JsResult, MapData, Options, ScenarioData};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OpenedFile {
    scenario: ScenarioData,
    /// Whether the file carried its own settings, as against a bare map.
    whole: bool,
    findings: Findings,
}

/// What a reader learns of a file, whether or not it opens.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Findings {
    remarks: Vec<Remark>,
    choices: Choices,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ProblemFile {
    problems: Vec<Problem>,
    remarks: Vec<Remark>,
}

fn open(name: &str, bytes: &[u8], options: &ReadOptions) -> trilha_formats::Result<OpenedFile> {
    let report = trilha_formats::read_content(name, bytes, options);
    let opened = report.result.and_then(Content::open).map_err(|error| error.in_file(name))?;
    let findings = Findings { remarks: report.remarks, choices: report.choices };
    Ok(OpenedFile { scenario: ScenarioData::new(opened.scenario), whole: opened.whole, findings })
}

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(name: &str, bytes: &[u8], options: Ts<ReadOptions>) -> JsResult<Ts<OpenedFile>> {
    Ok(open(name, bytes, &options.to_rust()?)?.into_ts()?)
}

/// The npm library's `open`, whose options come unchecked, as JSON text.
#[wasm_bindgen(js_name = openFile)]
pub fn open_file(bytes: &[u8], options: &str) -> JsResult<Ts<OpenedFile>> {
    #[derive(Deserialize)]
    struct Source {
        name: String,
        files: Vec<(String, String)>,
    }
    const SOURCE: &[&str] = &["name", "files"];
    let mut given = Options::parse(options, &[SOURCE, ReadOptions::NAMES])?;
    let (Source { name, files }, mut options) =
        (given.take(SOURCE)?, given.take::<ReadOptions>(ReadOptions::NAMES)?);
    options.dependencies = files;
    Ok(open(&name, bytes, &options).map_err(Error::naming_options)?.into_ts()?)
}

#[wasm_bindgen(js_name = inspectFile)]
pub fn inspect_file(bytes: &[u8], options: Ts<ReadOptions>) -> JsResult<Ts<Findings>> {
    let report = trilha_formats::read_content("", bytes, &options.to_rust()?);
    Ok(Findings { remarks: report.remarks, choices: report.choices }.into_ts()?)
}

/// The paths of the tilesets, templates and levels that a map keeps in other files.
#[wasm_bindgen]
pub fn dependencies(bytes: &[u8]) -> Vec<String> {
    trilha_formats::dependencies(bytes)
}

#[wasm_bindgen(js_name = toText)]
pub fn to_text(bytes: &[u8]) -> String {
    trilha_formats::to_text(bytes).into()
}

/// The path of the image that a file names, if it is a ROS map's `.yaml`.
#[wasm_bindgen(js_name = rosImage)]
pub fn ros_image(bytes: &[u8]) -> Option<String> {
    trilha_formats::ros_image(&trilha_formats::to_text(bytes)).map(String::from)
}

#[wasm_bindgen(js_name = holdsProblems)]
pub fn holds_problems(bytes: &[u8]) -> bool {
    trilha_formats::holds_problems(bytes)
}

#[wasm_bindgen(js_name = readProblems)]
pub fn read_problems(name: &str, bytes: &[u8], map: Ts<MapData>) -> JsResult<Ts<ProblemFile>> {
    let report = trilha_formats::read_problems(name, bytes, &map.to_rust()?.grid()?);
    Ok(ProblemFile { problems: report.result?.0, remarks: report.remarks }.into_ts()?)
}

/// Reads heights onto a scenario's map or, without `onto_map`, onto open ground of their own size.
#[wasm_bindgen(js_name = readHeights)]
pub fn read_heights(
    name: &str,
    bytes: &[u8],
    scenario: Ts<ScenarioData>,
    onto_map: bool,
    options: Ts<ReadOptions>,
) -> JsResult<Ts<OpenedFile>> {
    let (Scenario { grid, settings, .. }, mut options) =
        (scenario.to_rust()?.scenario()?, options.to_rust()?);
    options.profile = Some(settings.terrain.chosen());
    let report = trilha_formats::read_heights(name, bytes, onto_map.then_some(grid), &options);
    let (grid, findings) = (report.result?, Findings { remarks: report.remarks, choices: report.choices });
    let opened =
        |scenario| Ok(OpenedFile { scenario: ScenarioData::new(scenario), whole: true, findings }.into_ts()?);
    if !onto_map && let Some(Scenario { grid, settings: saved, .. }) = trilha_formats::terrain_in(bytes)? {
        let terrain = saved.terrain.tactic(settings.terrain.tactic);
        let settings =
            settings.start(saved.start).goal(saved.goal).movement(saved.movement).route(saved.route);
        return opened(Scenario::new(grid, settings.terrain(terrain))?);
    }
    let scenario = match grid.heights().filter(|_| onto_map).cloned() {
        Some(heights) => Scenario::new(grid, settings)?.with_heights(heights)?,
        None => {
            let movement = settings.movement.moves(8);
            Scenario::on_map(grid, None, None, settings.movement(movement))?
        }
    };
    opened(scenario)
}

#[wasm_bindgen(js_name = writeMap)]
pub fn write_map(scenario: Ts<ScenarioData>, extension: &str) -> JsResult<Vec<u8>> {
    Ok(trilha_formats::write_map(&scenario.to_rust()?.scenario()?, extension)?)
}

#[wasm_bindgen(getter_with_clone)]
pub struct Dependency {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The file that must lie beside `writeMap`'s, if any.
#[wasm_bindgen(js_name = writeDependency)]
pub fn write_dependency(extension: &str) -> Option<Dependency> {
    trilha_formats::write_dependency(extension).map(|(name, bytes)| Dependency { name: name.into(), bytes })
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
    match peak {
        Some(peak) => trilha_formats::to_png(width, values, 0.0, peak),
        None => trilha_formats::flow_to_png(width, values),
    }
}

#[wasm_bindgen(js_name = toCode)]
pub fn to_code(scenario: Ts<ScenarioData>, rust: bool) -> JsResult<String> {
    let write = if rust { trilha_formats::to_rust } else { trilha_formats::to_typescript };
    Ok(write(&scenario.to_rust()?.scenario()?))
}
