//! The way in: tells a file's format from its content, and puts its name on any error.

use trilha_core::{Cell, Error, Grid, Movement, Result, Scenario, Settings};

use crate::table::Table;
use crate::{
    Choices, Problem, ReadOptions, Reading, art, heightmap, json, link, matrix, movingai, occupancy, picture,
    scen, tiled,
};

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
    /// What the reader took for granted, if that may surprise.
    pub remark: Option<String>,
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
    /// What the reader took for granted, if that may surprise.
    pub remark: Option<String>,
}

impl MapFile {
    pub(crate) fn bare(grid: Grid, moves: u8) -> Self {
        Self { grid, start: None, goal: None, moves, remark: None }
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
    let reason = format!("a file of {} MB is past the limit of 256 MB", bytes.div_ceil(1 << 20));
    Err(Error::too_large(reason).in_file(name))
}

/// Reads a map, a saved scenario or text that holds a link. `name` is only for messages.
pub fn read(name: &str, bytes: &[u8]) -> Result<Opened> {
    read_with(name, bytes, &ReadOptions::default())
}

/// As [`read`], for a file that can be read in more than one way.
pub fn read_with(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Opened> {
    match content(name, bytes, options)? {
        Content::Scenario(scenario) => Ok(Opened { scenario: *scenario, whole: true, remark: None }),
        Content::Map(map) => {
            let settings = Settings::default().movement(Movement::default().moves(map.moves));
            Ok(Opened {
                scenario: named(name, || Scenario::on_map(map.grid, map.start, map.goal, settings))?,
                whole: false,
                remark: map.remark,
            })
        }
    }
}

/// Reads just the map of anything that [`read`] takes, without choosing a start or a goal for it.
pub fn read_map(name: &str, bytes: &[u8]) -> Result<MapFile> {
    read_map_with(name, bytes, &ReadOptions::default())
}

/// As [`read_map`], for a file that can be read in more than one way.
pub fn read_map_with(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<MapFile> {
    Ok(match content(name, bytes, options)? {
        Content::Map(map) => map,
        Content::Scenario(scenario) => {
            let Settings { start, goal, movement, .. } = scenario.settings;
            MapFile {
                grid: scenario.grid,
                start: Some(start),
                goal: Some(goal),
                moves: movement.moves,
                remark: None,
            }
        }
    })
}

/// Gives `grid` the cell costs in a matrix of its size.
pub fn read_costs(name: &str, bytes: &[u8], grid: Grid) -> Result<Grid> {
    with_text(name, bytes, |text| matrix::read_costs(text, grid))
}

/// Reads each cell's exposure from a matrix of the size of `grid`, row by row.
pub fn read_exposure(name: &str, bytes: &[u8], grid: &Grid) -> Result<Vec<f64>> {
    with_text(name, bytes, |text| matrix::read_exposure(text, grid))
}

/// Reads heights from an image, or from a matrix in cell widths, onto a map of their shape or onto open ground.
pub fn read_heights(name: &str, bytes: &[u8], onto: Option<Grid>) -> Result<Grid> {
    if picture::is_image(bytes) {
        return named(name, || heightmap::from_image(bytes, &picture::decode(bytes)?, onto));
    }
    with_text(name, bytes, |text| heightmap::from_matrix(text, onto))
}

/// Reads the problems that a Moving AI `.scen` file sets on `grid`.
pub fn read_problems(name: &str, bytes: &[u8], grid: &Grid) -> Result<Vec<Problem>> {
    with_text(name, bytes, |text| scen::read(text, grid))
}

/// A text file's text: UTF-8, or UTF-16 with a byte-order mark.
pub fn to_text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Whether a file is a Moving AI list of problems, and not a map.
pub fn holds_problems(bytes: &[u8]) -> bool {
    scen::is_scen(&to_text(&bytes[..bytes.len().min(4096)]))
}

fn with_text<T>(name: &str, bytes: &[u8], parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    check_file_size(name, bytes.len() as u64)?;
    let text = to_text(bytes);
    let parsed = if text.trim().is_empty() {
        Err(Error::malformed("the file is empty"))
    } else if text.contains('\0') {
        Err(Error::malformed("this is not a text file; save it as UTF-8 text"))
    } else {
        parse(&text)
    };
    named(name, || parsed)
}

fn named<T>(name: &str, read: impl FnOnce() -> Result<T>) -> Result<T> {
    read().map_err(|error| error.in_file(name))
}

enum Format {
    Tiled,
    Scenario,
    MovingAi,
    Problems,
    Link,
    RosYaml,
    Art,
    Matrix,
}

fn format_of(text: &str) -> Format {
    match text {
        _ if tiled::is_tiled(text) => Format::Tiled,
        _ if text.trim_start().starts_with('{') => Format::Scenario,
        _ if movingai::is_map(text) => Format::MovingAi,
        _ if scen::is_scen(text) => Format::Problems,
        _ if link::is_link(text) => Format::Link,
        _ if occupancy::ros_image(text).is_some() => Format::RosYaml,
        _ if art::is_art(text) => Format::Art,
        _ => Format::Matrix,
    }
}

fn content(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Content> {
    if picture::is_image(bytes) {
        check_file_size(name, bytes.len() as u64)?;
        return named(name, || {
            if matches!(options.read_as, None | Some(Reading::Heights))
                && let Some(scenario) = heightmap::terrain_in(bytes)?
            {
                return Ok(Content::Scenario(Box::new(scenario)));
            }
            occupancy::read(bytes, options).map(Content::Map)
        });
    }
    with_text(name, bytes, |text| {
        let text = &*json::unwrapped(text);
        Ok(match format_of(text) {
            Format::Tiled => Content::Map(tiled::read(text, options)?),
            Format::Scenario => Content::Scenario(Box::new(json::from_json(text)?)),
            Format::MovingAi => Content::Map(movingai::read(text)?),
            Format::Link => Content::Scenario(Box::new(link::decode(text)?)),
            Format::Art => Content::Map(art::read(text)?),
            Format::Matrix => Content::Map(matrix::read_map(text, options.read_as)?),
            Format::Problems => {
                return Err(Error::malformed(
                    "this is a Moving AI list of problems; open the .map file that it is for",
                ));
            }
            Format::RosYaml => {
                return Err(Error::malformed("this describes a ROS map; open it together with its image"));
            }
        })
    })
}

/// The ways in which a file could be read. A file that cannot be read at all has none.
pub fn choices(bytes: &[u8]) -> Choices {
    let readings = |all: &[Reading]| Choices { readings: all.into(), ..Choices::default() };
    let found = if picture::is_image(bytes) {
        picture::decode(bytes).map(|_| readings(&[Reading::Walls, Reading::Inverted, Reading::Heights]))
    } else {
        with_text("", bytes, |text| {
            let text = &*json::unwrapped(text);
            match format_of(text) {
                Format::Tiled => tiled::choices(text),
                Format::Matrix => Table::read(text, None).map(|_| {
                    readings(&[Reading::Walls, Reading::Inverted, Reading::Costs, Reading::Heights])
                }),
                _ => Ok(Choices::default()),
            }
        })
    };
    found.unwrap_or_default()
}
