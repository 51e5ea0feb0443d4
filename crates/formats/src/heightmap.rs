//! Heights from an image or a matrix, and back.
//!
//! Greys say neither how high white is nor where the route ran, and rounding to them can tip a route another way.
//! So our own PNGs carry two notes, which other programs pass over.

use serde::{Deserialize, Serialize};
use trilha_core::scenario::{END, Position, View};
use trilha_core::terrain::Heights;
use trilha_core::{Error, Graph, Grid, Movement, Result, Scenario, Settings};

use crate::inquiry::Inquiry;
use crate::legend::Tokens;
use crate::link::defaults::to_value;
use crate::picture::{self, Picture, WHITE};
use crate::{ReadOptions, Setting, json, link};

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
/// A rise from cell to cell, in cell widths, that anyone can walk.
const GENTLE_RISE: f64 = 0.15;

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
    let scenario = link::decode(&note)?;
    let image = Picture::decode(bytes, &mut Inquiry::new(&ReadOptions::default()))?.image.into_luma16();
    let unchanged = scenario.grid.heights().is_some_and(|heights| {
        let (low, high) = span(heights);
        image.width() as usize == scenario.grid.width()
            && picture::greys(heights.levels(), low, high).eq(image.iter().copied())
    });
    Ok(unchanged.then_some(scenario))
}

fn cell_width(inquiry: &mut Inquiry) -> Result<Option<f64>> {
    inquiry.heed(Setting::CellWidth);
    match inquiry.options.cell_width {
        Some(width) if !(1e-6..=1e9).contains(&width) => {
            Err(Error::invalid(format!("a cell's width must be from 0.000001 to 1,000,000,000, not {width}")))
        }
        width => Ok(width),
    }
}

/// Reads the heights in `picture`, which `bytes` decode to.
pub(crate) fn from_image(
    bytes: &[u8],
    picture: &Picture,
    onto: Option<Grid>,
    inquiry: &mut Inquiry,
) -> Result<Grid> {
    let (width, given) = (picture.width as usize, cell_width(inquiry)?);
    if given.is_none()
        && inquiry.options.cell_pixels.unwrap_or(1) == 1
        && let Some(exact) = terrain_in(bytes)?.and_then(|scenario| scenario.grid.heights().cloned())
    {
        return place(exact, width, onto);
    }
    let Scale { black, white } = match (given, picture::note(bytes, SCALE_NOTE)) {
        // An image's own units are its levels of grey.
        (Some(cell), _) => Scale { black: 0.0, white: if picture.is_deep() { WHITE } else { 255.0 } / cell },
        (_, Some(note)) => {
            json::parse(&note).map_err(|_| Error::malformed("the image's note of its scale is damaged"))?
        }
        _ => Scale {
            black: 0.0,
            white: (f64::from(picture.width.max(picture.height)) / SIDES_A_RELIEF).ceil(),
        },
    };
    let lowest = if white > black { black / (white - black) * WHITE } else { 0.0 };
    let greys = picture.image.to_luma16().into_raw();
    let levels = picture.middles().map(|index| lowest + f64::from(greys[index])).collect();
    place(Heights::scaled(levels, WHITE, white - black)?, width, onto)
}

/// Heights are in cell widths unless a width is given, or they would then leave nowhere to stand.
pub(crate) fn from_matrix(tokens: &Tokens, onto: Option<Grid>, inquiry: &mut Inquiry) -> Result<Grid> {
    let heights = Heights::new(tokens.numbers()?)?;
    let with_width =
        |cell: f64| place(heights.clone().with_relief(heights.white() / cell)?, tokens.width, onto.clone());
    let (given, rise) = (cell_width(inquiry)?, mean_rise(heights.levels(), tokens.width));
    let grid = with_width(given.unwrap_or(1.0))?;
    inquiry.choices.cell_width = given.or(Some(1.0));
    if given.is_some() || rise <= GENTLE_RISE {
        return Ok(grid);
    }
    let graph =
        Graph::with_profile(grid.clone(), Movement::default(), inquiry.options.profile.unwrap_or_default());
    let steep = grid.bounds().cells().filter(|&cell| graph.is_too_steep(cell)).count();
    // A ramp that is merely too steep is not taken for one in other units.
    let is_out_of_scale = heights.white() > 4.0 * grid.width().max(grid.height()) as f64;
    if steep < grid.area() || !is_out_of_scale {
        if 2 * steep > grid.area() && is_out_of_scale {
            let text =
                "the heights were read in cell widths, which makes most cells too steep; how wide is a cell?";
            inquiry.doubt(Setting::CellWidth, text);
        }
        return Ok(grid);
    }
    let round = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    let guess = round.take_while(|&cell| cell * GENTLE_RISE < 2.5 * rise).last().unwrap_or(1.0);
    inquiry.choices.cell_width = Some(guess);
    let text = format!(
        "in cell widths these heights are all too steep, so a cell was taken to be {guess} wide; how wide is one?"
    );
    inquiry.doubt(Setting::CellWidth, text);
    with_width(guess)
}

/// The mean difference between a cell and those east and south of it.
fn mean_rise(levels: &[f64], width: usize) -> f64 {
    let across = levels.chunks(width).flat_map(|row| row.iter().zip(&row[1..]));
    let steps = across.chain(levels.iter().zip(&levels[width..]));
    let (count, sum) = steps.fold((0.0, 0.0), |(count, sum), (a, b)| (count + 1.0, sum + (a - b).abs()));
    sum / f64::max(count, 1.0)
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
