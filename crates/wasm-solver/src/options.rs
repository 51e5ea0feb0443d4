//! How the flat options of each call become the core's groups.

use std::str::FromStr;

use js_sys::Float64Array;
use serde::Deserialize;
use trilha_core::live::{ExtraCosts, Flight, Kind, Pursuit, Reach, Request, UnitOptions};
use trilha_core::pareto::{ParetoMethod, ParetoOptions};
use trilha_core::search::RouteOptions;
use trilha_core::sight::Watch;
use trilha_core::tactics::Tactics;
use trilha_core::tour::{TourMethod, TourOptions};
use trilha_core::{Algorithm, Cell, Error, GeneticOptions, Preset, Query, Rect, SearchOptions};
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
    method: Option<String>,
    budget: Option<u32>,
    kind: Option<Kind>,
    #[serde(rename = "safeDistance")]
    safe_distance: Option<f64>,
}

/// The library takes `blocked` out of the text, and it is listed only so that errors mention it.
const SEARCH: &[&str] = &["algorithm", "trace", "blocked", "layers"];
pub const ROUTE: &[&[&str]] = &[SearchOptions::NAMES, RouteOptions::NAMES, Reach::NAMES, SEARCH];
pub const RANGE: &[&[&str]] = &[&["blocked", "layers", "leave_wall", "turn_penalty", "facing"]];
pub const HEURISTIC: &[&[&str]] = &[&["heuristic", "weight", "formula", "goals"]];

/// `cells` is the start, the goal, the goal's width and height or else zeros, and then each blocked cell. `values` are
/// those of each layer.
pub fn request(text: &str, allowed: &[&[&str]], cells: &[i32], values: &[Float64Array]) -> Result<Request> {
    let (mut options, mut blocked) = (Options::parse(text, allowed)?, crate::cells(cells));
    let Own { algorithm, trace, mut layers, .. } = options.take(SEARCH)?;
    layers.iter_mut().zip(values).for_each(|(layer, values)| layer.values = values.to_vec());
    let ends = Vec::<Cell>::from_iter(blocked.drain(..3));
    let area = Rect { x: ends[1].x, y: ends[1].y, width: ends[2].x, height: ends[2].y };
    let query = Query::new(ends[0], ends[1])
        .algorithm(algorithm.unwrap_or(Algorithm::AStar))
        .options(options.take(SearchOptions::NAMES)?)
        .route(options.take(RouteOptions::NAMES)?)
        .trace(trace);
    Ok(Request::from(query)
        .blocked(blocked)
        .layers(layers)
        .area((area.width > 0).then_some(area))
        .reach(options.take(Reach::NAMES)?))
}

pub fn genetic(text: &str, exposure: Option<Vec<f64>>) -> Result<(Preset, GeneticOptions)> {
    let own = Vec::from_iter(GeneticOptions::NAMES.iter().copied().filter(|&name| name != "watch"));
    let mut options = Options::parse(text, &[&own, Watch::NAMES, &["preset"]])?;
    let watch = options.take::<Watch>(Watch::NAMES)?.exposure(exposure);
    let preset = options.take::<Own>(&["preset"])?.preset.unwrap_or(Preset::Modern);
    Ok((preset, options.take::<GeneticOptions>(&own)?.watch(watch)))
}

fn method<T: FromStr<Err = Error>>(options: &mut Options, usual: T) -> Result<T> {
    let named = options.take::<Own>(&["method"])?.method.map(|name| name.parse()).transpose();
    Ok(named.map_err(|error| Error::invalid(format!("method: {error}")))?.unwrap_or(usual))
}

/// The library takes `to` out of the text, and it is listed only so that errors mention it.
pub fn tour(text: &str) -> Result<(TourMethod, TourOptions)> {
    let mut options = Options::parse(text, &[TourOptions::NAMES, &["method", "to"]])?;
    Ok((method(&mut options, TourMethod::Genetic)?, options.take(TourOptions::NAMES)?))
}

pub fn tradeoff(text: &str, exposure: Option<Vec<f64>>) -> Result<(ParetoMethod, ParetoOptions, Watch)> {
    let mut options = Options::parse(text, &[ParetoOptions::NAMES, Watch::NAMES, &["method"]])?;
    let method = method(&mut options, ParetoMethod::Nsga2)?;
    Ok((method, options.take(ParetoOptions::NAMES)?, options.take::<Watch>(Watch::NAMES)?.exposure(exposure)))
}

pub fn budget(text: &str) -> Result<Option<u32>> {
    Ok(Options::read::<Own>(text, &["budget"])?.budget)
}

pub fn reach(text: &str) -> Result<Reach> {
    Options::read(text, Reach::NAMES)
}

/// The kind comes whole, and not as its number in the crowd.
pub fn unit(text: &str) -> Result<(UnitOptions, Option<Kind>)> {
    let mut options = Options::parse(text, &[UnitOptions::NAMES])?;
    let kind = options.take::<Own>(&["kind"])?.kind;
    Ok((options.take(UnitOptions::NAMES)?, kind))
}

/// A scenario's tactics, if the text has any option that only they have.
fn tactics(text: &str, own: &[&str]) -> Result<Option<Tactics>> {
    let theirs = Vec::from_iter(Tactics::NAMES.iter().copied().filter(|name| !own.contains(name)));
    let options = Options::parse(text, &[own, &theirs])?;
    if !theirs.iter().any(|name| options.has(name)) {
        return Ok(None);
    }
    let tactics: Tactics = Options::read(text, Tactics::NAMES)?;
    tactics.validate()?;
    Ok(Some(tactics))
}

pub fn pursuit(text: &str) -> Result<Pursuit> {
    match tactics(text, Pursuit::NAMES)? {
        Some(tactics) => Ok(Pursuit::from(&tactics)),
        None => Options::read(text, Pursuit::NAMES),
    }
}

pub fn flight(text: &str) -> Result<Flight> {
    let spelt = |&name| if name == "safe_distance" { "safeDistance" } else { name };
    let names = Vec::from_iter(Flight::NAMES.iter().map(spelt));
    if let Some(tactics) = tactics(text, &names)? {
        return Ok(Flight::from(&tactics));
    }
    let mut options = Options::parse(text, &[&names])?;
    let flight: Flight = options.take(Flight::NAMES)?;
    let Own { safe_distance, .. } = options.take(&["safeDistance"])?;
    Ok(flight.safe_distance(safe_distance.unwrap_or(flight.safe_distance)))
}
