//! Share links and map files for Trilha, from bytes and to bytes.
//!
//! ```
//! let opened = trilha_formats::read("tiny.txt", b"-9 0\n-1 9")?;
//! let fragment = trilha_formats::link::encode(&opened.scenario);
//! assert_eq!(trilha_formats::link::decode(&fragment)?, opened.scenario);
//! # Ok::<(), trilha_core::Error>(())
//! ```

mod heightmap;
mod json;
pub mod link;
mod matrix;
mod movingai;
mod open;
mod picture;
mod results;
mod scen;
mod table;
mod text;

pub use heightmap::heights_to_png;
pub use json::to_json;
pub use open::{
    MAX_BYTES, MapFile, Opened, check_file_size, read, read_costs, read_heights, read_map, read_problems,
};
pub use picture::to_png;
pub use results::to_csv;
pub use scen::Problem;
