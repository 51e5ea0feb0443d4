//! Share links and map files for Trilha, from bytes and to bytes.
//!
//! ```
//! let opened = trilha_formats::read("tiny.txt", b"-9 0\n-1 9")?;
//! let fragment = trilha_formats::link::encode(&opened.scenario);
//! assert_eq!(trilha_formats::link::decode(&fragment)?, opened.scenario);
//! # Ok::<(), trilha_formats::Error>(())
//! ```

mod code;
mod collection;
mod colours;
mod diagnostics;
mod editors;
mod error;
mod esri;
mod foreign;
mod heightmap;
mod json;
mod legend;
pub mod link;
mod matrix;
mod movingai;
mod naming;
mod numpy;
mod omissions;
mod open;
mod options;
mod picture;
mod results;
mod ros;
mod scen;
mod text;
mod text_formats;
mod tiled;
mod values;
mod workbook;
mod write;

pub use code::{to_rust, to_typescript};
pub use diagnostics::{Assumption, Remark, Setting};
pub use error::{Error, ErrorKind, ReadErrorKind, Result};
pub use heightmap::{heights_to_png, terrain_in};
pub use json::{from_json, to_json};
pub use legend::{Legend, Meaning};
pub use omissions::left_out;
pub use open::{
    Content, MAX_BYTES, MapFile, Opened, Survey, check_file_size, choices, dependencies, holds_problems,
    read, read_costs, read_exposure, read_heights, read_map, read_map_with, read_problems, read_with, survey,
    survey_costs, survey_exposure, survey_heights, survey_problems, to_text,
};
pub use options::{Choices, ReadOptions, Reading, TokenUse};
pub use picture::to_png;
pub use results::to_csv;
pub use ros::ros_image;
pub use scen::Problem;
pub use values::from_value;
pub use write::{flow_to_png, layer_to_csv, write_dependency, write_map};
