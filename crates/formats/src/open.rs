//! The way in: tells a file's format from its content, and puts its name on any error.

use trilha_core::{Cell, Grid, Movement};
use trilha_playground::{Scenario, Settings};

use crate::diagnostics::Diagnostics;
use crate::editors::{ldtk, ogmo, rpg_maker};
use crate::images::picture::Picture;
use crate::images::{colours, heightmap, picture, ros};
use crate::legend::{Tokens, conventions};
use crate::tables::{esri, matrix, numpy, workbook};
use crate::text_formats::Size;
use crate::{
    Choices, Error, Problem, ReadOptions, Reading, Remark, Result, collection, foreign, graphs, hand_in,
    json, link, movingai, scen, text_formats, tiled,
};

/// The most that a file may hold, or a link unpack to.
pub const MAX_BYTES: u64 = 256 << 20;

/// A file, ready to run.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Opened {
    pub scenario: Scenario,
    /// Whether the file carried its own settings, as a saved scenario or a link does and a bare map does not.
    pub whole: bool,
}

/// A map, and what its file says about travelling on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MapFile {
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

/// What a file of either kind holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Content {
    Map(MapFile),
    Scenario(Box<Scenario>),
}

/// The result of reading a file, with what the reader learnt whether it opened or not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReadReport<T> {
    /// What was read, or why nothing was.
    pub result: Result<T>,
    /// What the reader skipped, shifted or took for granted.
    pub remarks: Vec<Remark>,
    /// The file's tokens, and the other ways to read it.
    pub choices: Choices,
}

impl<T> ReadReport<T> {
    fn of(name: &str, options: &ReadOptions, read: impl FnOnce(&mut Diagnostics) -> Result<T>) -> Self {
        let mut diagnostics = Diagnostics::new(options);
        let result = read(&mut diagnostics);
        let question = diagnostics.question.take().filter(|_| !options.preview);
        let result = question.map_or(result, Err).map_err(|error| error.in_file(name));
        if result.is_ok() {
            diagnostics.note_idle_options();
        }
        Self { result, remarks: diagnostics.remarks, choices: diagnostics.choices }
    }
}

impl Content {
    /// Makes a scenario of it, choosing any end that it does not mark. It fails if a unit cannot stand on a marked end,
    /// or anywhere.
    pub fn open(self) -> Result<Opened> {
        match self {
            Self::Scenario(scenario) => Ok(Opened { scenario: *scenario, whole: true }),
            Self::Map(MapFile { grid, start, goal, moves }) => {
                let settings = Settings::default().movement(Movement::default().moves(moves));
                Ok(Opened { scenario: Scenario::on_map(grid, start, goal, settings)?, whole: false })
            }
        }
    }

    pub fn into_map(self) -> MapFile {
        match self {
            Self::Map(map) => map,
            Self::Scenario(scenario) => {
                let Settings { start, goal, movement, .. } = scenario.settings;
                MapFile { grid: scenario.grid, start: Some(start), goal: Some(goal), moves: movement.moves }
            }
        }
    }
}

/// Refuses a file that is too large, so that a caller need not load it.
pub fn check_file_size(name: &str, bytes: u64) -> Result<()> {
    if bytes <= MAX_BYTES {
        return Ok(());
    }
    let reason = format!("a file of {} MB is past the limit of 256 MB", bytes.div_ceil(1 << 20));
    Err(Error::too_large(reason).in_file(name))
}

/// Reads a map, a saved scenario or text that holds a link. `name` is only for messages. It fails on a file that is
/// damaged, too large or of no known format, on one that can be read in more than one way, and where [`Content::open`]
/// does.
pub fn read(name: &str, bytes: &[u8]) -> Result<Opened> {
    read_content(name, bytes, &ReadOptions::default()).result?.open().map_err(|error| error.in_file(name))
}

/// Reads just the map of anything that [`read`] takes, without choosing a start or a goal for it. It fails on a file
/// that is damaged, too large, ambiguous or of no known format.
pub fn read_map(name: &str, bytes: &[u8]) -> Result<MapFile> {
    read_map_with(name, bytes, &ReadOptions::default())
}

/// As [`read_map`], for a file that can be read in more than one way. It fails on an option that the file contradicts,
/// too.
pub fn read_map_with(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<MapFile> {
    read_content(name, bytes, options).result.map(Content::into_map)
}

/// Reads anything that [`read`] takes, under some options. It also gives what the reader skipped or took for granted,
/// and the tokens of a file that a legend has yet to explain.
pub fn read_content(name: &str, bytes: &[u8], options: &ReadOptions) -> ReadReport<Content> {
    ReadReport::of(name, options, |diagnostics| content(bytes, diagnostics))
}

/// Gives `grid` the cell costs in a matrix of its size. It fails on another size, and on a value that is no cost.
pub fn read_costs(name: &str, bytes: &[u8], grid: Grid) -> ReadReport<Grid> {
    ReadReport::of(name, &ReadOptions::default(), |diagnostics| matrix::read_costs(bytes, grid, diagnostics))
}

/// Reads each cell's exposure from a matrix of the size of `grid`, row by row. It fails on another size, and on a value
/// that is out of range.
pub fn read_exposure(name: &str, bytes: &[u8], grid: &Grid) -> ReadReport<Vec<f64>> {
    ReadReport::of(name, &ReadOptions::default(), |diagnostics| {
        matrix::read_exposure(bytes, grid, diagnostics)
    })
}

/// Reads heights from an image or a matrix, onto a map of their shape or onto open ground. It fails on another shape,
/// on a value that is no height, and if the options must give a cell's width and do not.
pub fn read_heights(name: &str, bytes: &[u8], onto: Option<Grid>, options: &ReadOptions) -> ReadReport<Grid> {
    ReadReport::of(name, options, |diagnostics| {
        if picture::is_image(bytes) {
            return heightmap::from_image(bytes, &Picture::decode(bytes, diagnostics)?, onto, diagnostics);
        }
        let size = onto.as_ref().map(|grid| (grid.width(), grid.height()));
        heightmap::from_matrix(&tokens_of(bytes, size, diagnostics)?, onto, diagnostics)
    })
}

/// Reads the problems that a Moving AI `.scen` file sets on `grid`, and counts those skipped for an end on a wall.
/// It fails on a damaged line, and on a problem that does not fit the map.
pub fn read_problems(name: &str, bytes: &[u8], grid: &Grid) -> ReadReport<(Vec<Problem>, usize)> {
    ReadReport::of(name, &ReadOptions::default(), |diagnostics| {
        scen::read(&text_of(bytes)?, grid, diagnostics)
    })
}

/// A text file's text: UTF-8, or UTF-16 with a byte-order mark.
pub fn to_text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Whether a file is a Moving AI list of problems, and not a map.
pub fn holds_problems(bytes: &[u8]) -> bool {
    scen::is_scen(&to_text(&bytes[..bytes.len().min(4096)]))
}

fn text_of(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>> {
    check_file_size("", bytes.len() as u64)?;
    foreign::check(bytes)?;
    match to_text(bytes) {
        text if text.trim().is_empty() => Err(Error::malformed("the file is empty")),
        text if text.contains('\0') => {
            Err(Error::malformed("this is not a text file; save it as UTF-8 text"))
        }
        text => Ok(text),
    }
}

/// The values in a file that is only a table of them.
pub(crate) fn tokens_of(bytes: &[u8], size: Size, diagnostics: &mut Diagnostics) -> Result<Tokens> {
    check_file_size("", bytes.len() as u64)?;
    if numpy::is_array(bytes) {
        return numpy::read(bytes, diagnostics);
    } else if workbook::is_archive(bytes) {
        return workbook::read(bytes, size, diagnostics);
    }
    let text = text_of(bytes)?;
    if esri::is_raster(&text) { esri::read(&text) } else { text_formats::read(&text, size, diagnostics) }
}

fn table(bytes: &[u8], diagnostics: &mut Diagnostics) -> Result<Content> {
    let tokens = tokens_of(bytes, None, diagnostics)?;
    diagnostics.uses(crate::Setting::ReadAs);
    diagnostics.choices.readings = vec![Reading::Walls, Reading::Inverted, Reading::Costs, Reading::Heights];
    Ok(Content::Map(match diagnostics.options.read_as {
        Some(Reading::Heights) => MapFile::bare(heightmap::from_matrix(&tokens, None, diagnostics)?, 8),
        _ => conventions::apply(tokens, diagnostics)?,
    }))
}

/// Tries each format in turn, from the most distinctive to plain text.
fn text_content(text: &str, diagnostics: &mut Diagnostics) -> Result<Content> {
    let (is_object, whole) = (json::is_object(text), |scenario| Content::Scenario(Box::new(scenario)));
    let has_key = |key: &str| is_object && text.contains(&format!("\"{key}\""));
    match text {
        _ if is_object && json::has_format(text, "trilha") => json::from_json(text).map(whole),
        _ if hand_in::holds_hand_ins(text) => {
            Err(Error::malformed("this is a student's hand-in, and no map; mark it together with its lesson"))
        }
        _ if collection::is_collection(text) => collection::read(text, diagnostics).map(whole),
        _ if ldtk::is_ldtk(text) => ldtk::read(text, diagnostics).map(Content::Map),
        _ if has_key("gridCellsX") => ogmo::read(text, diagnostics).map(Content::Map),
        _ if has_key("tilesetId") && has_key("events") => {
            rpg_maker::read(text, diagnostics).map(Content::Map)
        }
        _ if tiled::is_tiled(text) => tiled::read(text, diagnostics).map(Content::Map),
        _ if ros::is_yaml(text) => Err(ros::refusal(text)),
        // Some other program's JSON may hold a grid, but a scenario that has lost its label is damaged.
        _ if is_object && (json::is_unlabelled_scenario(text) || !text_formats::holds_array(text)) => {
            json::from_json(text).map(whole)
        }
        _ if graphs::tsplib::is_tsplib(text) => graphs::tsplib::read(text).map(whole),
        _ if movingai::is_map(text) => movingai::read(text, diagnostics).map(Content::Map),
        _ if scen::is_scen(text) => {
            Err(Error::malformed("this is a Moving AI list of problems; open the .map file that it is for"))
        }
        _ if link::is_link(text) => link::decode(text).map(whole),
        _ => table(text.as_bytes(), diagnostics),
    }
}

fn content(bytes: &[u8], diagnostics: &mut Diagnostics) -> Result<Content> {
    if diagnostics.options.read_as == Some(Reading::Graph) {
        diagnostics.uses(crate::Setting::ReadAs);
        return graphs::read(&text_of(bytes)?, diagnostics).map(Content::Map);
    }
    if picture::is_image(bytes) {
        check_file_size("", bytes.len() as u64)?;
        let ReadOptions { read_as, cell_width, cell_pixels, .. } = diagnostics.options;
        if matches!((read_as, cell_width, cell_pixels), (None | Some(Reading::Heights), None, None))
            && let Some(scenario) = heightmap::terrain_in(bytes)?
        {
            diagnostics.uses(crate::Setting::ReadAs);
            return Ok(Content::Scenario(Box::new(scenario)));
        }
        return colours::read(bytes, diagnostics).map(Content::Map);
    }
    if numpy::is_array(bytes) || workbook::is_archive(bytes) {
        return table(bytes, diagnostics);
    }
    let whole = text_of(bytes)?;
    let content = any_text(&whole, diagnostics);
    // Whatever opens as a grid is one, however like a graph it looks.
    if content.is_ok() && diagnostics.question.is_none() || !graphs::is_graph(&whole) {
        return content;
    }
    *diagnostics = Diagnostics::new(diagnostics.options);
    graphs::read(&whole, diagnostics).map(Content::Map)
}

fn any_text(whole: &str, diagnostics: &mut Diagnostics) -> Result<Content> {
    let text = &*json::unwrapped(whole);
    if text.len() != whole.len() {
        diagnostics.say("the text round the JSON was skipped");
    }
    text_content(text, diagnostics)
}

/// The paths of the tilesets, templates and levels that a map keeps in other files, for [`ReadOptions::dependencies`].
pub fn dependencies(bytes: &[u8]) -> Vec<String> {
    let text = if picture::is_image(bytes) { "".into() } else { text_of(bytes).unwrap_or_default() };
    match &*json::unwrapped(&text) {
        text if ldtk::is_ldtk(text) => ldtk::dependencies(text),
        text if tiled::is_tiled(text) => tiled::dependencies(text),
        _ => Vec::new(),
    }
}
