//! The whole of My maps as one file.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Error, Result, json};

const FORMAT: &str = "trilha-maps";
const VERSION: u64 = 1;
const MAX_TITLE: usize = 400;

/// A map or a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ExportedMap {
    pub title: String,
    /// The time of its last edit, in ISO 8601.
    pub edited: String,
    pub link: String,
}

/// Whether text begins as an export of My maps does.
pub fn is_export(text: &str) -> bool {
    json::is_object(text) && json::has_format(text, FORMAT)
}

pub fn to_json(maps: &[ExportedMap]) -> String {
    format!("{:#}\n", json!({ "format": FORMAT, "version": VERSION, "maps": maps }))
}

/// Lists an export. A field that is missing comes empty, so that one damaged entry spoils no other. It fails on a
/// file that is no export, is damaged, or is from a newer version.
pub fn read(text: &str) -> Result<Vec<ExportedMap>> {
    if !is_export(text) {
        return Err(Error::malformed("this is no export of My maps. For one map, use Open"));
    }
    let file: Value =
        serde_json::from_str(text).map_err(|_| Error::malformed("the file is cut off or damaged"))?;
    if file["version"].as_f64() != Some(VERSION as f64) {
        return Err(Error::unsupported("the file is from a newer version of Trilha; update to open it"));
    }
    let maps = file["maps"].as_array().ok_or_else(|| Error::malformed("the file has no list of maps"))?;
    let entry = |map: &Value| {
        let [title, edited, link] =
            ["title", "edited", "link"].map(|name| map[name].as_str().unwrap_or_default());
        let title = title.chars().take(MAX_TITLE).collect();
        ExportedMap { title, edited: edited.into(), link: link.into() }
    };
    Ok(maps.iter().map(entry).collect())
}
