//! Heights from an image or a matrix, and back.
//!
//! Greys say neither how high white is nor where the route ran, and rounding to them can tip a route another way.
//! So our own PNGs carry two notes, which other programs pass over.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use trilha_core::terrain::Heights;
use trilha_core::{Graph, Grid, Movement};
use trilha_playground::scenario::{END, Position, View};
use trilha_playground::{Scenario, Settings};

use crate::diagnostics::Diagnostics;
use crate::images::picture::{self, Picture, WHITE};
use crate::legend::Tokens;
use crate::link::defaults::to_value;
use crate::tables::matrix::add_walls;
use crate::text::counted;
use crate::{Error, ReadOptions, Result, Setting, json, link};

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
/// What rasters have where nothing was measured.
const NO_DATA: [f64; 2] = [-9999.0, -32768.0];

/// Puts heights on a map of their shape or, with none, on open ground.
fn place(heights: Heights, width: usize, onto: Option<Grid>) -> Result<Grid> {
    let height = heights.levels().len() / width;
    let grid = onto.map_or_else(|| Grid::new(width, height), Ok)?;
    if (width, height) != (grid.width(), grid.height()) {
        let map = format!("{} × {}", grid.width(), grid.height());
        return Err(Error::invalid(format!("the heights are {width} × {height}, but the map is {map}")));
    }
    Ok(grid.with_heights(heights)?)
}

/// Gives each cell that has no height the mean of its neighbours', so that a hole makes no cliff. Tells which they were.
fn fill_holes(levels: &mut [f64], width: usize, diagnostics: &mut Diagnostics) -> Result<Vec<bool>> {
    let (holes, area) = (Vec::from_iter(levels.iter().map(|&level| level == f64::INFINITY)), levels.len());
    match holes.iter().filter(|&&is_hole| is_hole).count() {
        0 => return Ok(holes),
        count if count == area => return Err(Error::malformed("no cell has a height")),
        count => diagnostics.say(format!("{} made a wall, for lack of a height", counted(count, "cell"))),
    }
    let beside = |index: usize| {
        let across =
            [index.wrapping_sub(1), index + 1].into_iter().filter(move |it| it / width == index / width);
        across.chain([index.wrapping_sub(width), index + width]).filter(move |&it| it < area)
    };
    let mut queue = VecDeque::from_iter((0..area).filter(|&it| holes[it] && beside(it).any(|it| !holes[it])));
    while let Some(index) = queue.pop_front() {
        if levels[index] == f64::INFINITY {
            let known = || beside(index).map(|it| levels[it]).filter(|&level| level != f64::INFINITY);
            levels[index] = known().sum::<f64>() / known().count() as f64;
            queue.extend(beside(index).filter(|&it| levels[it] == f64::INFINITY));
        }
    }
    Ok(holes)
}

/// Whether a file says of itself that it holds heights.
pub(crate) fn has_scale(bytes: &[u8]) -> bool {
    picture::note(bytes, SCALE_NOTE).is_some()
}

/// Whether a file was written with the whole of its terrain.
pub(crate) fn has_terrain(bytes: &[u8]) -> bool {
    picture::note(bytes, TERRAIN_NOTE).is_some()
}

/// The scenario in a PNG of heights that Trilha wrote; `None` for any other file, and once its pixels are changed. It
/// fails if the image, or the link in it, is damaged.
pub fn terrain_in(bytes: &[u8]) -> Result<Option<Scenario>> {
    let Some(note) = picture::note(bytes, TERRAIN_NOTE) else { return Ok(None) };
    let scenario = link::decode(&note)?;
    let image = Picture::decode(bytes, &mut Diagnostics::new(&ReadOptions::default()))?.image.into_luma16();
    let unchanged = scenario.grid.heights().is_some_and(|heights| {
        let (low, high) = span(heights);
        image.width() as usize == scenario.grid.width()
            && picture::greys(heights.levels(), low, high).eq(image.iter().copied())
    });
    Ok(unchanged.then_some(scenario))
}

fn cell_width(diagnostics: &mut Diagnostics) -> Result<Option<f64>> {
    diagnostics.uses(Setting::CellWidth);
    match diagnostics.options.cell_width {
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
    diagnostics: &mut Diagnostics,
) -> Result<Grid> {
    let (width, given) = (picture.width as usize, cell_width(diagnostics)?);
    if given.is_none()
        && diagnostics.options.cell_pixels.unwrap_or(1) == 1
        && let Some(exact) = terrain_in(bytes)?.and_then(|scenario| scenario.grid.heights().cloned())
    {
        return place(exact, width, onto);
    }
    let top = picture.white.unwrap_or(WHITE);
    let (black, white) = match (given, picture::note(bytes, SCALE_NOTE)) {
        // An image's own units are its levels of grey.
        (Some(cell), _) => {
            (0.0, picture.white.unwrap_or(if picture.is_deep() { WHITE } else { 255.0 }) / cell)
        }
        (_, Some(note)) => json::parse(&note)
            .map(|Scale { black, white }| (black, white))
            .map_err(|_| Error::malformed("the image's note of its scale is damaged"))?,
        _ => (0.0, (f64::from(picture.width.max(picture.height)) / SIDES_A_RELIEF).ceil()),
    };
    let lowest = if white > black { black / (white - black) * top } else { 0.0 };
    let pixels = picture.image.to_luma_alpha16().into_raw();
    let level = |index: usize| match pixels.as_chunks().0[index] {
        [_, ..0x8000] => f64::INFINITY,
        [grey, _] => lowest + (f64::from(grey) * top / WHITE).round(),
    };
    let mut levels = Vec::from_iter(picture.middles().map(level));
    let holes = fill_holes(&mut levels, width, diagnostics)?;
    let mut grid = place(Heights::scaled(levels, top, white - black)?, width, onto)?;
    add_walls(&mut grid, holes.into_iter()).map(|_| grid)
}

/// Heights are in cell widths, unless the user or a header gives a cell's width. If that cannot be, the user is asked.
pub(crate) fn from_matrix(
    tokens: &Tokens,
    onto: Option<Grid>,
    diagnostics: &mut Diagnostics,
) -> Result<Grid> {
    let (options, given, mut levels) = (diagnostics.options, cell_width(diagnostics)?, tokens.numbers()?);
    levels.iter_mut().filter(|level| NO_DATA.contains(level)).for_each(|level| *level = f64::INFINITY);
    let holes = fill_holes(&mut levels, tokens.width, diagnostics)?;
    // Cells this small are in degrees, which the heights are not.
    let stated =
        tokens.cell_size.filter(|&(across, down)| across == down && across >= 0.01).map(|size| size.0);
    let (heights, cell) = (Heights::new(levels)?, given.or(stated));
    let (white, rise) = (heights.white(), mean_rise(heights.levels(), tokens.width));
    let mut grid = place(heights.with_relief(white / cell.unwrap_or(1.0))?, tokens.width, onto)?;
    add_walls(&mut grid, holes.into_iter())?;
    let is_mostly_steep = || {
        let graph =
            Graph::with_profile(grid.clone(), Movement::default(), options.profile.unwrap_or_default());
        2 * grid.bounds().cells().filter(|&cell| graph.is_too_steep(cell)).count() > grid.area()
    };
    // A ramp that is merely too steep is not taken for one in other units.
    let is_out_of_scale = rise > GENTLE_RISE && white > 4.0 * grid.width().max(grid.height()) as f64;
    let cause = match tokens.cell_size {
        _ if cell.is_some() || options.has_relief => None,
        Some(_) => Some("the header's cells are not square, or are in degrees"),
        None => (is_out_of_scale && is_mostly_steep())
            .then_some("in cell widths, most of these heights are too steep"),
    };
    match cause {
        Some(cause) => diagnostics
            .ask_for("--cell-width", format!("{cause}; say how wide a cell is in the heights' unit")),
        None => diagnostics.choices.cell_width = cell.or(Some(1.0)),
    }
    Ok(grid)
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
    let widen = |(low, high), &level: &f64| (level.min(low), level.max(high));
    heights.levels().iter().fold((0.0, heights.white()), widen)
}

fn encode(grid: &Grid, terrain: Option<String>) -> Result<Vec<u8>> {
    let heights = grid.heights().ok_or_else(|| Error::invalid("the map has no heights"))?;
    let (low, high) = span(heights);
    let [black, white] = [low, high].map(|level| level / heights.white() * heights.relief());
    let mut notes = vec![(SCALE_NOTE, to_value(&Scale { black, white }).to_string())];
    notes.extend(terrain.map(|link| (TERRAIN_NOTE, link)));
    Ok(picture::encode(grid.width(), picture::greys(heights.levels(), low, high), &notes))
}

/// A map's heights as a 16-bit PNG that knows its scale. Levels below 0 or above white widen its range. It fails on a
/// map that has no heights.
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
