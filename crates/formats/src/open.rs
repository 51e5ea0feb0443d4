//! The way in: tells a file's format from its content, and puts its name on any error.

use trilha_core::{Cell, Error, Grid, Movement, Result, Scenario, Settings};

use crate::{Problem, heightmap, json, link, matrix, movingai, picture, scen};

/// The most that a file may hold, or a link unpack to.
pub const MAX_BYTES: u64 = 256 << 20;

/// A file, ready to run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Opened {
    /// Its map and settings.
    pub scenario: Scenario,
    /// Whether the file carried its own settings, as a saved scenario or a link does and a bare map does not.
    pub whole: bool,
}

/// A map, and what its file says about travelling on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapFile {
    /// The map.
    pub grid: Grid,
    /// The start, if the file marks one.
    pub start: Option<Cell>,
    /// The goal, if the file marks one.
    pub goal: Option<Cell>,
    /// 4 or 8, as is usual for the format.
    pub moves: u8,
}

impl MapFile {
    pub(crate) fn bare(grid: Grid, moves: u8) -> Self {
        Self { grid, start: None, goal: None, moves }
    }
}

enum Content {
    Map(MapFile),
    Scenario(Box<Scenario>),
}

/// Refuses a file that is too large, so that a caller need not load it.
pub fn check_file_size(name: &str, bytes: u64) -> Result<()> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    Err(Error::new(format!("{name}: a file of {} MB is past the limit of 256 MB", bytes.div_ceil(1 << 20))))
}

/// Reads a map, a saved scenario or text that holds a link. `name` is only for messages.
pub fn read(name: &str, bytes: &[u8]) -> Result<Opened> {
    match content(name, bytes)? {
        Content::Scenario(scenario) => Ok(Opened { scenario: *scenario, whole: true }),
        Content::Map(map) => {
            let settings = Settings::default().movement(Movement::default().moves(map.moves));
            Ok(Opened {
                scenario: named(name, || Scenario::on_map(map.grid, map.start, map.goal, settings))?,
                whole: false,
            })
        }
    }
}

/// Reads just the map of anything that [`read`] takes, without choosing a start or a goal for it.
pub fn read_map(name: &str, bytes: &[u8]) -> Result<MapFile> {
    Ok(match content(name, bytes)? {
        Content::Map(map) => map,
        Content::Scenario(scenario) => {
            let Settings { start, goal, movement, .. } = scenario.settings;
            MapFile { grid: scenario.grid, start: Some(start), goal: Some(goal), moves: movement.moves }
        }
    })
}

/// Gives `grid` the cell costs in a matrix of its size.
pub fn read_costs(name: &str, bytes: &[u8], grid: Grid) -> Result<Grid> {
    with_text(name, bytes, |text| matrix::read_costs(text, grid))
}

/// Reads heights from an image, or from a matrix in cell widths, onto a map of their shape or onto open ground.
pub fn read_heights(name: &str, bytes: &[u8], onto: Option<Grid>) -> Result<Grid> {
    if picture::is_image(bytes) {
        return named(name, || heightmap::from_image(&picture::decode(bytes)?, onto));
    }
    with_text(name, bytes, |text| heightmap::from_matrix(text, onto))
}

/// Reads the problems that a Moving AI `.scen` file sets on `grid`.
pub fn read_problems(name: &str, bytes: &[u8], grid: &Grid) -> Result<Vec<Problem>> {
    with_text(name, bytes, |text| scen::read(text, grid))
}

fn with_text<T>(name: &str, bytes: &[u8], parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    check_file_size(name, bytes.len() as u64)?;
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let parsed = if text.trim().is_empty() {
        Err(Error::new("the file is empty"))
    } else if text.contains('\0') {
        Err(Error::new("this is not a text file; save it as UTF-8 text"))
    } else {
        parse(&text)
    };
    named(name, || parsed)
}

fn named<T>(name: &str, read: impl FnOnce() -> Result<T>) -> Result<T> {
    read().map_err(|error| Error::new(format!("{name}: {error}")))
}

fn content(name: &str, bytes: &[u8]) -> Result<Content> {
    if picture::is_image(bytes) {
        return Ok(Content::Map(MapFile::bare(read_heights(name, bytes, None)?, 8)));
    }
    with_text(name, bytes, text_content)
}

fn text_content(text: &str) -> Result<Content> {
    Ok(if text.trim_start().starts_with('{') {
        Content::Scenario(Box::new(json::read(text)?))
    } else if movingai::is_map(text) {
        Content::Map(movingai::read(text)?)
    } else if scen::is_scen(text) {
        return Err(Error::new("this is a Moving AI list of problems; open the .map file that it is for"));
    } else if link::is_link(text) {
        Content::Scenario(Box::new(link::decode(text)?))
    } else {
        Content::Map(matrix::read_map(text)?)
    })
}
