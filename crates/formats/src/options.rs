//! What settles a file that can be read in more than one way.

use serde::{Deserialize, Serialize};
use trilha_core::terrain::Profile;

use crate::{Assumption, Error, Legend, Meaning, Result, Setting};

trilha_core::choice! {
    /// What a matrix's numbers, or an image's greys, stand for.
    #[non_exhaustive]
    Reading {
        /// 0 or a light pixel is open, and anything else is a wall.
        Walls = "walls",
        /// 0 or a light pixel is a wall, and anything else is open.
        Inverted = "inverted",
        /// The cost of each cell; 0 or less is a wall.
        Costs = "costs",
        /// The height of each cell.
        Heights = "heights",
        /// The ends and the cost of an edge in each row, or any other graph, however like a grid it looks.
        Graph = "graph",
    }
}

/// Answers to what a file leaves open.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReadOptions {
    /// For a matrix or an image.
    pub read_as: Option<Reading>,
    /// The layers of an editor's map, or groups of them, whose tiles and objects are walls.
    pub layers: Vec<String>,
    /// With these, only tiles of these global ids are walls.
    pub wall_tiles: Vec<u32>,
    /// Global tile ids that are open ground, each with its cost.
    pub tile_costs: Vec<(u32, f64)>,
    /// The text of the `.yaml` file that goes with a ROS occupancy image.
    pub ros_yaml: Option<String>,
    /// What symbols, numbers, colours or tiles mean.
    pub legend: Legend,
    /// The property of a Tiled tile that makes it a wall.
    pub wall_property: Option<String>,
    /// Which of a file's levels to read, by its name or its number from 1.
    pub level: Option<String>,
    /// How many values of a flat array make a row.
    pub row_width: Option<u32>,
    /// How many pixels of an image make the side of a cell.
    pub cell_pixels: Option<u32>,
    /// The width of a cell, in the units of the heights.
    pub cell_width: Option<f64>,
    /// The reader's assumptions that are to go the other way.
    pub overrule: Vec<Assumption>,
    /// The name and text of each file that the map refers to: tilesets, templates and levels.
    pub dependencies: Vec<(String, String)>,
    /// Gives a map even if the file leaves a question open, for showing beside that question.
    pub preview: bool,
    /// Whether the caller scales the heights afterwards, so that their unit does not matter.
    #[serde(skip)]
    pub has_relief: bool,
    /// Who must be able to cross heights that come with no `cell_width`; a walker by default.
    #[serde(skip)]
    pub profile: Option<Profile>,
    /// The node that a graph's table of h is for, if its file does not show that.
    #[serde(skip)]
    pub goal: Option<String>,
}

/// The last part of a path, from any system.
pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

impl ReadOptions {
    /// The options that a user may give by name. The rest are for the program that calls a reader.
    pub const NAMES: &[&str] = &[
        "read_as",
        "legend",
        "overrule",
        "level",
        "row_width",
        "cell_pixels",
        "cell_width",
        "wall_property",
        "layers",
        "wall_tiles",
        "tile_costs",
        "ros_yaml",
    ];

    /// The text of a dependency, by the path that a map gives. A browser knows only a file's name, which is enough
    /// unless another of the `wanted` paths, or another given file, ends in it too.
    pub(crate) fn dependency(&self, path: &str, wanted: &[String]) -> Result<Option<&str>> {
        let is_namesake = |other: &str| file_name(other).eq_ignore_ascii_case(file_name(path));
        let given = Vec::from_iter(self.dependencies.iter().filter(|(name, _)| is_namesake(name)));
        let is_unique = !wanted.iter().any(|other| other != path && is_namesake(other));
        match (&given[..], given.iter().find(|(name, _)| name == path)) {
            ([], _) => Ok(None),
            (_, Some((_, text))) if given.iter().filter(|(name, _)| name == path).count() == 1 => {
                Ok(Some(text))
            }
            ([(_, text)], None) if is_unique => Ok(Some(text)),
            _ => Err(Error::invalid(format!(
                "several files are called {:?}, and nothing shows which is {path:?}; rename them, or embed them in the map",
                file_name(path)
            ))),
        }
    }
}

/// One of the symbols, numbers, colours or tiles in a file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct TokenUse {
    /// What a legend calls it.
    pub name: String,
    /// What the file calls it, if anything.
    pub label: Option<String>,
    /// How many cells have it.
    pub count: u32,
    /// What it was read as; nothing if it is unknown.
    pub meaning: Option<Meaning>,
}

/// What a file leaves open. All of it is empty if there is only one way to read the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Choices {
    /// What its values could stand for.
    pub readings: Vec<Reading>,
    /// An editor's layers.
    pub layers: Vec<String>,
    /// The options that have a bearing on it.
    pub settings: Vec<Setting>,
    /// Its tokens, the commonest first.
    pub tokens: Vec<TokenUse>,
    /// How many rarer ones are not listed.
    pub more_tokens: usize,
    /// The layers that were read.
    pub layers_read: Vec<String>,
    /// Its levels, or the grids in a program.
    pub levels: Vec<String>,
    /// The place among them of the one that was read.
    pub level: Option<usize>,
    /// How many pixels wide a picture's cells seem to be, if more than one.
    pub cell_pixels: Option<u32>,
    /// The width of a cell that its heights were read with.
    pub cell_width: Option<f64>,
}
