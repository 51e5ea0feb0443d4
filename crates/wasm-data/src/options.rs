//! The options of a call to the npm library. They cross as JSON text, and are checked here alone.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use trilha_formats::{Error, Result, from_value};

/// One flat object, from which each group of the core's options takes its own.
pub struct Options {
    given: Map<String, Value>,
}

impl Options {
    /// Refuses any option that none of the `groups` names.
    pub fn parse(text: &str, groups: &[&[&str]]) -> Result<Self> {
        let mut given: Map<_, _> =
            serde_json::from_str(text).map_err(|error| Error::malformed(error.to_string()))?;
        if let Some(stray) =
            given.keys().find(|name| !groups.iter().any(|group| group.contains(&name.as_str())))
        {
            let known = groups.concat().join(", ");
            return Err(Error::malformed(format!("there is no option \"{stray}\"; expected {known}")));
        }
        ["threats", "watchers"].into_iter().try_for_each(|name| place(name, given.get_mut(name)))?;
        if let Some(order) = given.get_mut("order")
            && let Some(text) = order.as_str()
        {
            *order = json!(trilha_core::search::Direction::list(text)?);
        }
        Ok(Self { given })
    }

    pub fn has(&self, name: &str) -> bool {
        self.given.contains_key(name)
    }

    /// Reads the group whose options have these names.
    pub fn take<T: DeserializeOwned>(&mut self, names: &[&str]) -> Result<T> {
        from_value(Map::from_iter(names.iter().filter_map(|&name| self.given.remove_entry(name))).into())
    }

    /// Reads options that are all of one group.
    pub fn read<T: DeserializeOwned>(text: &str, names: &[&str]) -> Result<T> {
        Self::parse(text, &[names])?.take(names)
    }
}

/// A threat or a watcher may be just its cell, and is never without one.
fn place(name: &str, list: Option<&mut Value>) -> Result<()> {
    for item in list.and_then(Value::as_array_mut).into_iter().flatten() {
        if item.is_array() {
            *item = json!({ "cell": item });
        } else if item.as_object().is_some_and(|it| !it.contains_key("cell")) {
            return Err(Error::malformed(format!(
                "each of {name} needs a cell, as in {{ cell: [3, 4] }}, not {item}"
            )));
        }
    }
    Ok(())
}
