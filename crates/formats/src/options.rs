//! What settles a file that can be read in more than one way.

use serde::{Deserialize, Serialize};

/// What a matrix's numbers, or an image's greys, stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reading {
    /// 0 or a light pixel is open, and anything else is a wall.
    Walls,
    /// 0 or a light pixel is a wall, and anything else is open.
    Inverted,
    /// The cost of each cell; 0 or less is a wall.
    Costs,
    /// The height of each cell.
    Heights,
}

/// Answers to what a file leaves open.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ReadOptions {
    /// For a matrix or an image.
    pub read_as: Option<Reading>,
    /// The layers or groups of a Tiled map whose tiles and objects are walls.
    pub layers: Vec<String>,
    /// With these, only tiles of these global ids are walls.
    pub wall_tiles: Vec<u32>,
    /// Global tile ids that are open ground, each with its cost.
    pub tile_costs: Vec<(u32, f64)>,
    /// The text of the `.yaml` file that goes with a ROS occupancy image.
    pub ros_yaml: Option<String>,
}

/// What a file leaves open. All of it is empty if there is only one way to read the file.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Choices {
    /// What its values could stand for.
    pub readings: Vec<Reading>,
    /// A Tiled map's layers.
    pub layers: Vec<String>,
    /// Its global tile ids, the commonest first, each with its count.
    pub tiles: Vec<(u32, u32)>,
}
