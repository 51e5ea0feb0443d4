//! Heights from an image or a matrix, and back.
//!
//! Greys say neither how high white is nor where the route ran, and rounding to them can tip a route another way.
//! So our own PNGs carry two notes, which other programs pass over.

use image::DynamicImage;
use serde::{Deserialize, Serialize};
use trilha_core::scenario::{END, Position, View};
use trilha_core::terrain::Heights;
use trilha_core::{Error, Grid, Result, Scenario, Settings};

use crate::link::defaults::to_value;
use crate::picture::{self, WHITE};
use crate::table::Table;
use crate::{json, link};

/// Holds a [`Scale`].
const SCALE_NOTE: &str = "Trilha scale";
/// Holds a link to the exact map, with the settings that decide its route.
const TERRAIN_NOTE: &str = "Trilha terrain";

/// The heights that black and white stand for, in cell widths.
#[derive(Serialize, Deserialize)]
struct Scale {
    black: f64,
    white: f64,
}

/// Most images do not say how high white is. In real mountains it is about this fraction of the map's side.
const SIDES_A_RELIEF: f64 = 14.0;

/// Puts heights on a map of their shape or, with none, on open ground.
fn place(heights: Heights, width: usize, onto: Option<Grid>) -> Result<Grid> {
    let height = heights.levels().len() / width;
    let grid = onto.map_or_else(|| Grid::new(width, height), Ok)?;
    if (width, height) != (grid.width(), grid.height()) {
        return Err(Error::invalid(format!(
            "the heights are {width} × {height}, but the map is {} × {}",
            grid.width(),
            grid.height()
        )));
    }
    grid.with_heights(heights)
}

/// Whether a file says of itself that it holds heights.
pub(crate) fn has_scale(bytes: &[u8]) -> bool {
    picture::note(bytes, SCALE_NOTE).is_some()
}

/// Whether a file was written with the whole of its terrain.
pub(crate) fn has_terrain(bytes: &[u8]) -> bool {
    picture::note(bytes, TERRAIN_NOTE).is_some()
}

/// The scenario in a PNG of heights that Trilha wrote; `None` for any other file, and once its pixels are changed.
pub fn terrain_in(bytes: &[u8]) -> Result<Option<Scenario>> {
    let Some(note) = picture::note(bytes, TERRAIN_NOTE) else { return Ok(None) };
    let (scenario, image) = (link::decode(&note)?, picture::decode(bytes)?.into_luma16());
    let unchanged = scenario.grid.heights().is_some_and(|heights| {
        let (low, high) = span(heights);
        image.width() as usize == scenario.grid.width()
            && picture::greys(heights.levels(), low, high).eq(image.iter().copied())
    });
    Ok(unchanged.then_some(scenario))
}

/// Reads the heights in `image`, which `bytes` decode to.
pub(crate) fn from_image(bytes: &[u8], image: &DynamicImage, onto: Option<Grid>) -> Result<Grid> {
    if let Some(exact) = terrain_in(bytes)?.and_then(|scenario| scenario.grid.heights().cloned()) {
        return place(exact, image.width() as usize, onto);
    }
    let Scale { black, white } = match picture::note(bytes, SCALE_NOTE) {
        Some(note) => {
            json::parse(&note).map_err(|_| Error::malformed("the image's note of its scale is damaged"))?
        }
        None => Scale {
            black: 0.0,
            white: (f64::from(image.width().max(image.height())) / SIDES_A_RELIEF).ceil(),
        },
    };
    let lowest = if white > black { black / (white - black) * WHITE } else { 0.0 };
    let levels = image.to_luma16().iter().map(|&grey| lowest + f64::from(grey)).collect();
    place(Heights::scaled(levels, WHITE, white - black)?, image.width() as usize, onto)
}

pub(crate) fn from_matrix(text: &str, onto: Option<Grid>) -> Result<Grid> {
    let table = Table::read(text, onto.as_ref().map(|grid| (grid.width(), grid.height())))?;
    place(Heights::new(table.values)?, table.width, onto)
}

/// The levels that are drawn black and white.
fn span(heights: &Heights) -> (f64, f64) {
    heights
        .levels()
        .iter()
        .fold((0.0, heights.white()), |(low, high), &level| (level.min(low), level.max(high)))
}

fn encode(grid: &Grid, terrain: Option<String>) -> Result<Vec<u8>> {
    let heights = grid.heights().ok_or_else(|| Error::invalid("the map has no heights"))?;
    let (low, high) = span(heights);
    let [black, white] = [low, high].map(|level| level / heights.white() * heights.relief());
    let mut notes = vec![(SCALE_NOTE, to_value(&Scale { black, white }).to_string())];
    notes.extend(terrain.map(|link| (TERRAIN_NOTE, link)));
    Ok(picture::encode(grid.width(), picture::greys(heights.levels(), low, high), &notes))
}

/// A map's heights as a 16-bit PNG that knows its scale. Levels below 0 or above white widen its range.
pub fn heights_to_png(grid: &Grid) -> Result<Vec<u8>> {
    encode(grid, None)
}

/// As [`heights_to_png`], with all that is needed to reopen on the same route.
pub(crate) fn terrain_to_png(Scenario { grid, settings, .. }: &Scenario) -> Result<Vec<u8>> {
    let kept = Settings::default()
        .start(settings.start)
        .goal(settings.goal)
        .movement(settings.movement)
        .route(settings.route.clone())
        .terrain(settings.terrain.clone().tactic(false))
        .view(View::Terrain)
        .position(Position::default().terrain(END));
    encode(grid, Some(link::encode(&Scenario::new(grid.clone(), kept)?)))
}
