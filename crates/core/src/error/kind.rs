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
    /// A map or some options make no sense in another way.
    #[error("{reason}")]
    Invalid { reason: String },
    /// Some text or data is damaged, or is not what it was taken for.
    #[error("{reason}")]
    Malformed { reason: String },
    /// Something is past a limit of size or work.
    #[error("{reason}")]
    TooLarge { reason: String },
    /// The input is sound, but this algorithm, format or version cannot honour it.
    #[error("{reason}")]
    Unsupported { reason: String },
}
