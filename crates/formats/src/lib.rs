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
mod diagnostics;
mod editors;
mod error;
mod export;
mod foreign;
mod graphs;
pub mod hand_in;
mod images;
mod json;
mod legend;
pub mod lesson;
pub mod link;
pub mod marking;
mod movingai;
mod naming;
mod open;
mod options;
pub mod saved_maps;
mod scen;
mod tables;
mod text;
mod text_formats;
mod tiled;
mod values;

pub use code::{to_rust, to_typescript};
pub use diagnostics::{Assumption, Remark, Setting};
pub use error::{Error, ErrorKind, ReadErrorKind, Result};
pub use export::omissions::left_out;
pub use export::results::{curves_to_csv, runs_to_csv, to_csv, trace_to_csv};
pub use export::write::{flow_to_png, layer_to_csv, write_dependency, write_map};
pub use graphs::read_graph;
pub use graphs::typed::write_graph;
pub use images::heightmap::{heights_to_png, terrain_in};
pub use images::picture::to_png;
pub use images::ros::ros_image;
pub use json::{from_embedded_json, from_json, to_json};
pub use legend::{Legend, Meaning};
pub use open::{
    Content, MAX_BYTES, MapFile, Opened, ReadReport, check_file_size, dependencies, holds_problems, read,
    read_content, read_costs, read_exposure, read_heights, read_map, read_map_with, read_problems, to_text,
};
pub use options::{Choices, ReadOptions, Reading, TokenUse, file_name};
pub use scen::Problem;
pub use values::from_value;
