//! Options from JSON, with errors that name the option in its user's terms.

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Error, Result};

/// Reads options, of which any that are left out take today's defaults. It fails on one that is unknown, or of the
/// wrong kind.
pub fn from_value<T: DeserializeOwned>(value: Value) -> Result<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let (path, fault) = (error.path().to_string(), error.inner().to_string());
        Error::malformed(reworded(&path, &fault).unwrap_or_else(|| format!("{path}: {fault}")))
    })
}

fn reworded(path: &str, fault: &str) -> Option<String> {
    let (found, expected) = fault.rsplit_once(", expected ")?;
    let names = || expected.trim_start_matches("one of ").replace('`', "");
    if found.starts_with("unknown field") {
        let (group, name) =
            path.rsplit_once('.').map_or((String::new(), path), |it| (format!(" in {}", it.0), it.1));
        return Some(format!("there is no option \"{name}\"{group}; expected {}", names()));
    }
    let expected = match expected {
        _ if found.starts_with("unknown variant") => format!("one of {}", names()),
        "u8" => "a whole number from 0 to 255".into(),
        "u32" | "u64" | "usize" => "a whole number from 0".into(),
        "i32" => "a whole number".into(),
        "f64" => "a number".into(),
        "a boolean" => "true or false".into(),
        "a sequence" => "a list".into(),
        "a string" | "string or map" => "text".into(),
        "a tuple of size 2" => "a pair such as [x, y]".into(),
        other => other.strip_prefix("struct ").map(|_| "an object".to_owned())?,
    };
    let found = match found.split_once(['`', '"']) {
        Some((_, value)) if value.ends_with('"') => format!("\"{value}"),
        Some((_, value)) => value.trim_end_matches('`').into(),
        None if found.ends_with("null") => "null".into(),
        None => if found.ends_with("map") { "an object" } else { "a list" }.into(),
    };
    Some(format!("{path} must be {expected}, not {found}"))
}
