//! Graphs with named nodes, as people type them and as other programs save them.

mod adjacency;
pub(crate) mod dot;
mod draft;
pub(crate) mod edge_list;
pub(crate) mod tsplib;
pub(crate) mod typed;
mod words;

use trilha_playground::Scenario;

use crate::diagnostics::Diagnostics;
use crate::{Content, MapFile, ReadOptions, Result, json};

/// Whether some text resembles a graph in any format. A grid may do so too.
pub(crate) fn is_graph(text: &str) -> bool {
    match json::unwrapped(text) {
        _ if dot::is_dot(text) => true,
        inside if json::is_object(&inside) => adjacency::is_graph(&inside),
        _ => edge_list::is_graph(text) || typed::is_graph(text),
    }
}

pub(crate) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    match json::unwrapped(text) {
        _ if dot::is_dot(text) => dot::read(text, diagnostics),
        inside if json::is_object(&inside) => adjacency::read(&inside, diagnostics),
        _ if let Some(layout) = edge_list::Layout::of(text) => layout.read(diagnostics),
        _ => typed::read(text, diagnostics),
    }
}

/// Reads text as a typed graph, even if it could be a grid. It fails on a line that makes no sense, and names it.
pub fn read_graph(text: &str) -> Result<Scenario> {
    let options = ReadOptions::default();
    let map = typed::read(text.trim_start_matches('\u{feff}'), &mut Diagnostics::new(&options))?;
    Ok(Content::Map(map).open()?.scenario)
}

/// The number of the line on which a slice of `text` begins.
fn line_of(text: &str, slice: &str) -> usize {
    1 + text[..slice.as_ptr().addr() - text.as_ptr().addr()].matches('\n').count()
}
