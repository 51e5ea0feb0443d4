//! How the flat options of each call become the core's groups.

use js_sys::Float64Array;
use serde::Deserialize;
use trilha_core::live::{ExtraCosts, Request};
use trilha_core::pareto::{ParetoMethod, ParetoOptions};
use trilha_core::search::RouteOptions;
use trilha_core::sight::Watch;
use trilha_core::{Algorithm, Cell, GeneticOptions, Preset, Query, SearchOptions};
use trilha_formats::Result;
use trilha_wasm_data::Options;

/// What a call takes besides the core's groups.
#[derive(Deserialize)]
struct Own {
    algorithm: Option<Algorithm>,
    #[serde(default)]
    trace: bool,
    #[serde(default)]
    layers: Vec<ExtraCosts>,
    preset: Option<Preset>,
    method: Option<ParetoMethod>,
}

/// The library takes `blocked` out of the text, and it is listed only so that errors mention it.
const SEARCH: &[&str] = &["algorithm", "trace", "blocked", "layers"];
pub const ROUTE: &[&[&str]] = &[SearchOptions::NAMES, RouteOptions::NAMES, SEARCH];
pub const RANGE: &[&[&str]] = &[&["blocked", "layers", "leave_wall", "turn_penalty", "facing"]];
pub const HEURISTIC: &[&[&str]] = &[&["heuristic", "weight", "formula", "goals"]];

/// `cells` is the start, the goal and then each blocked cell, as x, y. `values` are those of each layer.
pub fn request(text: &str, allowed: &[&[&str]], cells: &[i32], values: &[Float64Array]) -> Result<Request> {
    let (mut options, mut blocked) = (Options::parse(text, allowed)?, crate::cells(cells));
    let Own { algorithm, trace, mut layers, .. } = options.take(SEARCH)?;
    layers.iter_mut().zip(values).for_each(|(layer, values)| layer.values = values.to_vec());
    let ends = Vec::<Cell>::from_iter(blocked.drain(..2));
    let query = Query::new(ends[0], ends[1])
        .algorithm(algorithm.unwrap_or(Algorithm::AStar))
        .options(options.take(SearchOptions::NAMES)?)
        .route(options.take(RouteOptions::NAMES)?)
        .trace(trace);
    Ok(Request::from(query).blocked(blocked).layers(layers))
}

pub fn genetic(text: &str, exposure: Option<Vec<f64>>) -> Result<(Preset, GeneticOptions)> {
    let own = Vec::from_iter(GeneticOptions::NAMES.iter().copied().filter(|&name| name != "watch"));
    let mut options = Options::parse(text, &[&own, Watch::NAMES, &["preset"]])?;
    let watch = options.take::<Watch>(Watch::NAMES)?.exposure(exposure);
    let preset = options.take::<Own>(&["preset"])?.preset.unwrap_or(Preset::Modern);
    Ok((preset, options.take::<GeneticOptions>(&own)?.watch(watch)))
}

pub fn tradeoff(text: &str, exposure: Option<Vec<f64>>) -> Result<(ParetoMethod, ParetoOptions, Watch)> {
    let mut options = Options::parse(text, &[ParetoOptions::NAMES, Watch::NAMES, &["method"]])?;
    let method = options.take::<Own>(&["method"])?.method.unwrap_or(ParetoMethod::Nsga2);
    Ok((method, options.take(ParetoOptions::NAMES)?, options.take::<Watch>(Watch::NAMES)?.exposure(exposure)))
}
