//! The settings that a version 1 link or file leaves out. They are frozen, so that changing a default in
//! the core changes no link. A new setting is added to the file with the value that keeps old links as they were.

use serde_json::{Map, Value};
use trilha_playground::Settings;

use crate::Result;

fn frozen() -> Value {
    serde_json::from_str(include_str!("defaults-v1.json")).expect("the frozen defaults are JSON")
}

pub(crate) fn to_value(settings: &impl serde::Serialize) -> Value {
    serde_json::to_value(settings).expect("settings are plain data")
}

/// Just the settings that differ from the frozen ones.
pub(crate) fn changes(settings: &Settings) -> Value {
    difference(to_value(settings), Some(&frozen())).unwrap_or_else(|| Map::new().into())
}

/// The frozen settings with these changes.
pub(crate) fn complete(changes: Value) -> Result<Settings> {
    changed(frozen(), changes)
}

pub(crate) fn changed(mut settings: Value, changes: Value) -> Result<Settings> {
    if !changes.is_null() {
        merge(&mut settings, changes);
    }
    crate::from_value(settings)
}

pub(crate) fn difference(value: Value, base: Option<&Value>) -> Option<Value> {
    match (value, base) {
        (value, Some(base)) if value == *base => None,
        (Value::Object(members), Some(Value::Object(base))) => {
            let changed = |(key, value)| difference(value, base.get(&key)).map(|value| (key, value));
            Some(Value::Object(members.into_iter().filter_map(changed).collect()))
        }
        (value, _) => Some(value),
    }
}

fn merge(base: &mut Value, changes: Value) {
    match (base, changes) {
        (Value::Object(base), Value::Object(changes)) => {
            for (key, change) in changes {
                merge(base.entry(key).or_insert(Value::Null), change);
            }
        }
        (base, change) => *base = change,
    }
}
