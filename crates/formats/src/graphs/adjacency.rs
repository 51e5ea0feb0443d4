//! JSON adjacency lists: `{"A": {"B": 2}}`, `{"A": [["B", 2]]}` or `{"A": ["B"]}`.

use std::collections::BTreeMap;

use serde_json::Value;
use serde_json::value::RawValue;

use super::draft::{Draft, number, number_for};
use super::line_of;
use crate::diagnostics::Diagnostics;
use crate::text::quoted;
use crate::{Error, MapFile, Result, json};

/// An object's members, in the order of the file. Raw values keep their place in it.
fn members(text: &str) -> Result<Vec<(String, &str)>> {
    let members = json::parse::<BTreeMap<String, &RawValue>>(text)?;
    let mut members = Vec::from_iter(members.into_iter().map(|(name, value)| (name, value.get())));
    members.sort_by_key(|(_, value)| value.as_ptr());
    Ok(members)
}

fn name_in(value: &Value) -> Option<String> {
    value.as_str().map(String::from).or_else(|| value.as_i64().map(|number| number.to_string()))
}

/// A number or, as NetworkX writes it, an object that may hold one.
fn cost_in(value: &Value) -> Result<f64> {
    match value {
        Value::Object(members) => members.get("cost").or(members.get("weight")).map_or(Ok(1.0), cost_in),
        Value::String(text) => number_for("the cost", text),
        other => number_for("the cost", &other.to_string()),
    }
}

fn listed_edge(entry: &Value) -> Result<(String, f64)> {
    let (name, cost) = match entry.as_array().map(Vec::as_slice) {
        Some([name, cost]) => (name, cost_in(cost)?),
        _ => (entry, 1.0),
    };
    Ok((name_in(name).ok_or_else(|| Error::malformed("expected \"B\" or [\"B\", 2] for a neighbour"))?, cost))
}

/// Visits each neighbour of a node, with its cost. An error comes with the text that it is about.
fn each_edge(
    list: &str,
    mut visit: impl FnMut(String, f64) -> Result<()>,
) -> std::result::Result<(), (Error, &str)> {
    let value = |text| json::parse::<Value>(text);
    if let Ok(entries) = json::parse::<Vec<&RawValue>>(list) {
        return entries.into_iter().map(RawValue::get).try_for_each(|entry| {
            let edge = value(entry).and_then(|entry| listed_edge(&entry));
            edge.and_then(|(name, cost)| visit(name, cost)).map_err(|error| (error, entry))
        });
    }
    let refusal = |_| (Error::malformed(format!("expected a node's neighbours, not {}", quoted(list))), list);
    members(list).map_err(refusal)?.into_iter().try_for_each(|(name, entry)| {
        let cost = value(entry).and_then(|entry| cost_in(&entry));
        cost.and_then(|cost| visit(name, cost)).map_err(|error| (error, entry))
    })
}

/// Whether every member is a list or an object, and the first ones name nodes, as a grid's rows do not.
pub(super) fn is_graph(text: &str) -> bool {
    let nodes = members(text).unwrap_or_default();
    let mut neighbours = Vec::new();
    for (_, list) in nodes.iter().take(16) {
        // What is wrong with a list is for the reader to say.
        _ = each_edge(list, |name, _| {
            neighbours.push(name);
            Ok(())
        });
    }
    let is_node = |name: &String| nodes.iter().any(|(node, _)| node == name);
    let is_proper = |name: &String| name.len() == 1 || name.starts_with(char::is_uppercase);
    let are_proper = nodes.iter().all(|(name, _)| is_proper(name))
        && neighbours.first().is_some_and(|name| is_proper(name) && number(name).is_none());
    nodes.iter().all(|(_, list)| list.starts_with(['[', '{']))
        && (are_proper || neighbours.iter().take(64).any(is_node))
}

pub(super) fn read(text: &str, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let mut draft = Draft::default();
    for (from, list) in members(text)? {
        let named = draft.node(&from).map_err(|error| (error, list));
        named
            .and_then(|()| each_edge(list, |to, cost| draft.edge(&from, &to, cost, true)))
            .map_err(|(error, place)| error.at_line(line_of(text, place)))?;
    }
    draft.finish(diagnostics)
}
