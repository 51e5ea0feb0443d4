//! Graphs with named nodes, as people type them and as other programs save them.

mod draft;
pub(crate) mod typed;
mod words;

use trilha_playground::Scenario;

use crate::diagnostics::Diagnostics;
use crate::{Content, MapFile, ReadOptions, Result};

type Reader = fn(&str, &mut Diagnostics) -> Result<MapFile>;

/// The reader of the format that some text resembles. A grid may resemble one too.
pub(crate) fn reader_for(text: &str) -> Option<Reader> {
    typed::is_graph(text).then_some(typed::read)
}

/// Reads text as a typed graph, even if it could be a grid. It fails on a line that makes no sense, and names it.
pub fn read_graph(text: &str) -> Result<Scenario> {
    let options = ReadOptions::default();
    let map = typed::read(text.trim_start_matches('\u{feff}'), &mut Diagnostics::new(&options))?;
    Ok(Content::Map(map).open()?.scenario)
}
