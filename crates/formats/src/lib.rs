//! Share links and map files for Trilha, from bytes and to bytes.
//!
//! ```
//! let opened = trilha_formats::read("tiny.txt", b"-9 0\n-1 9")?;
//! let fragment = trilha_formats::link::encode(&opened.scenario);
//! assert_eq!(trilha_formats::link::decode(&fragment)?, opened.scenario);
//! # Ok::<(), trilha_core::Error>(())
//! ```

mod array;
mod art;
mod code;
mod heightmap;
mod json;
pub mod link;
mod matrix;
mod movingai;
mod occupancy;
mod omissions;
mod open;
mod options;
mod picture;
mod results;
mod scen;
mod table;
mod text;
mod tiled;
mod write;

pub use code::{to_rust, to_typescript};
pub use heightmap::{heights_to_png, terrain_in};
pub use json::{from_json, settings_from_json, settings_to_json, to_json};
pub use occupancy::ros_image;
pub use omissions::left_out;
pub use open::{
    MAX_BYTES, MapFile, Opened, check_file_size, choices, holds_problems, read, read_costs, read_exposure,
    read_heights, read_map, read_map_with, read_problems, read_with, to_text,
};
pub use options::{Choices, ReadOptions, Reading};
pub use picture::to_png;
pub use results::to_csv;
pub use scen::Problem;
pub use write::{flow_to_png, layer_to_csv, write_map};
