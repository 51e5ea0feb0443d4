/// What went wrong, with the values concerned. `what` is the thing at fault, as a sentence would name it.
#[derive(Clone, Debug, PartialEq, serde::Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "values", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// A number lies outside its range.
    #[error("{what} must be from {least} to {most}, not {value}")]
    OutOfRange { what: String, value: f64, least: f64, most: f64 },
    /// A fraction lies outside 0 to 1. The text speaks of a percentage, as the page shows it.
    #[error("{what} must be from 0% to 100% (0 to 1), not {}%", (value * 1e8).round() / 1e6)]
    NotAShare { what: String, value: f64 },
    /// A seed is more than a JavaScript number holds exactly.
    #[error("the seed must be from 0 to {most}, not {seed}")]
    SeedTooLarge { seed: u64, most: u64 },
    /// A name is none of the alternatives.
    #[error("\"{name}\" is not one of {}", known.join(", "))]
    UnknownName { name: String, known: Vec<String> },
    /// A cell lies beyond the map, of which `last` is the lower right corner.
    #[error("{what} {cell:?} is off the map, which runs from (0, 0) to {last:?}")]
    OffMap { what: String, cell: (i32, i32), last: (i32, i32) },
    /// A cell that must be open is a wall.
    #[error("{what} {cell:?} is on a wall")]
    OnWall { what: String, cell: (i32, i32) },
    /// A cell slopes by more degrees than the profile allows.
    #[error("{what} {cell:?} is too steep: its slope of {slope:.1}° is over the limit of {limit}°")]
    TooSteep { what: String, cell: (i32, i32), slope: f64, limit: f64 },
    /// A large unit does not fit on a cell.
    #[error("{what} {cell:?} has no room for a unit of {size} × {size}, which extends right and down")]
    NoRoom { what: String, cell: (i32, i32), size: u32 },
    /// A cell has a cost outside the range.
    #[error("cell {cell:?} costs {cost}; a cost must be from {least} to {most}")]
    BadCost { cell: (i32, i32), cost: f64, least: f64, most: f64 },
    /// A map has no cells.
    #[error("a map needs at least one cell, but this is {width} × {height}")]
    EmptyMap { width: u64, height: u64 },
    /// A map has too long a side.
    #[error("a map of {width} × {height} is past the limit of 4,096 × 4,096 cells")]
    MapTooLarge { width: u64, height: u64 },
    /// A layer has more or fewer values than its map has cells.
    #[error("{width} × {height} cells need {} {what}, not {count}", width * height)]
    WrongCount { what: String, count: usize, width: usize, height: usize },
    /// A population would not fit in memory.
    #[error(
        "a population of {population} with {moves} moves each needs {megabytes} MB, past the limit of 512 MB"
    )]
    PopulationTooLarge { population: u32, moves: usize, megabytes: u64 },
    /// A formula has a mistake, which is `length` characters long and begins `at` so many from its start.
    #[error("{problem} (at character {})", at + 1)]
    Formula { at: u32, length: u32, problem: String },
    /// A heuristic's formula has no value for a cell.
    #[error("the formula is not a number at {cell:?}; look for a division by 0, or the root of a negative")]
    NotANumber { cell: (i32, i32) },
    /// A fitness formula has no value for an individual, counted from 1 in the order of their making.
    #[error(
        "the fitness is not a number for individual {individual} of generation {generation}{measures}; look for a division by 0, or the root of a negative"
    )]
    NoFitness { generation: u32, individual: u32, measures: String },
    /// No legend says what some of a file's tokens mean. The first, `found`, is at `place`; a dozen are listed.
    /// `measures` are numbers, which could be costs or heights.
    #[error(
        "{place} is {found}, and nothing gives a meaning to {}{}; give one with --legend '{}=wall'{}",
        listed(tokens),
        if *more > 0 { format!(" and {more} more") } else { String::new() },
        tokens.first().map_or("", |token| token),
        if *measures { ", or say with --read-as that these are costs or heights" } else { "" }
    )]
    UnknownTokens { place: String, found: String, tokens: Vec<String>, more: usize, measures: bool },
    /// A flat array does not show where its rows end.
    #[error("the array has {count} values, and nothing shows how many make a row; say so with --row-width")]
    UnknownWidth { count: usize },
    /// An image has more pixels than a map may have cells.
    #[error(
        "an image of {width} × {height} is past the limit of 4,096 × 4,096 cells; scale it down with --cell-pixels"
    )]
    ImageTooLarge { width: u32, height: u32 },
    /// An image could be walls or heights.
    #[error("the image has many greys, so it may be walls or heights; say which with --read-as")]
    AmbiguousImage,
    /// A file can be read in more than one way, and nothing in it says which. `flags` are what would.
    #[error("{question} with {flags}")]
    Ambiguous { question: String, flags: String },
    /// A map has several layers that could be its walls. The first 40 are listed.
    #[error("the map has several layers ({}); say which are walls with --layer", listed(layers))]
    SeveralLayers { layers: Vec<String> },
    /// A map lacks the layer that was asked for. Its name is quoted, and cut short if long.
    #[error("there is no layer {name}; the layers are {}", listed(layers))]
    UnknownLayer { name: String, layers: Vec<String> },
    /// The chosen layers of a Tiled map leave no cell open.
    #[error(
        "every cell has a tile; choose other layers with --layer, or name the walls' ids with --wall-tiles"
    )]
    NoOpenCell,
    /// A map or some options make no sense in another way.
    #[error("{reason}")]
    Invalid { reason: String },
    /// A file, a link or other text is damaged, or is not what it was taken for.
    #[error("{reason}")]
    Malformed { reason: String },
    /// Something is past a limit of size or work.
    #[error("{reason}")]
    TooLarge { reason: String },
    /// The input is sound, but this algorithm, format or version cannot honour it.
    #[error("{reason}")]
    Unsupported { reason: String },
}

fn listed(names: &[String]) -> String {
    Vec::from_iter(names.iter().map(|name| format!("{name:?}"))).join(", ")
}
