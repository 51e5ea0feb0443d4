//! A scenario as a JSON file.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use trilha_core::Grid;
use trilha_core::map::{GraphData, Hex, MAX_SIDE, NamedGraph, Portal};
use trilha_core::terrain::Heights;
use trilha_playground::{Scenario, Settings};

use crate::link::defaults;
use crate::text::at_line;
use crate::{Error, Result};

const VERSION: u64 = 1;

/// Read first and alone, since other programs' files have a `version` of their own.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
}

/// Read next and alone, since a newer version may change all the rest.
#[derive(Deserialize)]
struct Version {
    version: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    map: Map,
    #[serde(rename = "settings")]
    _settings: Option<IgnoredAny>,
}

/// Read only so that an error in the settings has its line.
#[derive(Deserialize)]
struct TypedSettings {
    #[serde(rename = "settings")]
    _settings: Option<Settings>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a map with \"rows\"")]
struct Map {
    rows: Option<Side<String>>,
    costs: Option<Matrix>,
    heights: Option<Levels>,
    edges: Option<Side<String>>,
    opacity: Option<Side<String>>,
    hex: Option<Hex>,
    portals: Option<Vec<Portal>>,
    graph: Option<GraphData>,
}

type Matrix = Side<Side<f64>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Levels {
    levels: Matrix,
    white: Option<f64>,
    relief: Option<f64>,
}

fn flatten<T>(what: &str, Side(rows): Side<Side<T>>, width: usize) -> Result<Vec<T>> {
    if let Some(y) = rows.iter().position(|row| row.0.len() != width) {
        let count = rows[y].0.len();
        return Err(Error::malformed(format!("row {y} has {count} {what}, but the map is {width} wide")));
    }
    Ok(rows.into_iter().flat_map(|row| row.0).collect())
}

#[derive(Deserialize)]
struct Given {
    #[serde(default)]
    settings: Value,
}

/// A list that is refused as soon as it outgrows the side of a map.
struct Side<T>(Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Side<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_seq(SideVisitor(PhantomData))
    }
}

struct SideVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for SideVisitor<T> {
    type Value = Side<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> std::result::Result<Side<T>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == MAX_SIDE {
                return Err(de::Error::custom("the map is past the limit of 4,096 × 4,096 cells"));
            }
            items.push(item);
        }
        Ok(Side(items))
    }
}

/// What went wrong, without the position that serde adds.
pub(crate) fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).into()
}

pub(crate) fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        at_line(error.line(), if error.is_eof() { "the file is cut off".to_owned() } else { cause(&error) })
    })
}

/// The same JSON with 5 for each 5.0, which some languages write for every number.
pub(crate) fn with_whole_numbers(text: &str) -> Cow<'_, str> {
    let (bytes, mut whole) = (text.as_bytes(), String::new());
    let (mut at, mut copied, mut is_string) = (0, 0, false);
    while at < bytes.len() {
        match bytes[at] {
            b'\\' => at += 1,
            b'"' => is_string = !is_string,
            b'.' if !is_string => {
                let end = at + 1 + bytes[at + 1..].iter().take_while(|&&byte| byte == b'0').count();
                if end > at + 1 && !bytes.get(end).is_some_and(u8::is_ascii_alphanumeric) {
                    whole += &text[copied..at];
                    copied = end;
                }
            }
            _ => (),
        }
        at += 1;
    }
    if copied == 0 { text.into() } else { (whole + &text[copied..]).into() }
}

/// Reads a saved scenario and nothing else. It fails on text that is damaged, of another format or from a newer
/// version, and on settings that do not suit the map.
pub fn from_json(text: &str) -> Result<Scenario> {
    read_scenario(text, |text| parse::<TypedSettings>(text).map(drop))
}

/// The same for text whose lines mean nothing to a user, such as part of a lesson. An error names just the setting.
pub fn from_embedded_json(text: &str) -> Result<Scenario> {
    read_scenario(text, |_| Ok(()))
}

fn read_scenario(text: &str, check_settings: fn(&str) -> Result<()>) -> Result<Scenario> {
    let text = &*with_whole_numbers(text);
    if parse::<Label>(text)?.format.as_deref() != Some("trilha") {
        return Err(Error::malformed(
            "this JSON is not a Trilha scenario, which has \"format\": \"trilha\", nor a Tiled or LDtk map, or an array",
        ));
    }
    match parse::<Version>(text)?.version {
        Some(VERSION) => (),
        Some(version) if version > VERSION => {
            let cause =
                format!("it was saved by a newer version of Trilha (format {version}); update to open it");
            return Err(Error::unsupported(cause));
        }
        _ => return Err(Error::malformed(format!("expected \"version\": {VERSION}"))),
    }
    let file = parse::<File>(text)?;
    check_settings(text)?;
    let grid = read_map(file.map)?;
    let given = parse::<Given>(text)?.settings;
    let (has_start, has_goal) = (given.get("start").is_some(), given.get("goal").is_some());
    let settings = defaults::complete(given)?;
    let (start, goal) = (has_start.then_some(settings.start), has_goal.then_some(settings.goal));
    Ok(Scenario::on_map(grid, start, goal, settings)?)
}

fn read_map(Map { rows, costs, heights, edges, opacity, hex, portals, graph }: Map) -> Result<Grid> {
    let mut grid = match (rows, graph) {
        (Some(rows), None) => Grid::from_rows(&rows.0)?,
        (None, Some(graph)) => NamedGraph::new(graph)?.into(),
        _ => return Err(Error::malformed("the map must have either `rows` or a `graph`")),
    };
    let width = grid.width();
    if let Some(costs) = costs {
        grid = grid.with_costs(flatten("costs", costs, width)?)?;
    }
    if let Some(Levels { levels, white, relief }) = heights {
        let levels = flatten("heights", levels, width)?;
        let heights = match white {
            Some(white) => Heights::scaled(levels, white, white)?,
            None => Heights::new(levels)?,
        };
        let relief = relief.unwrap_or(heights.relief());
        grid = grid.with_heights(heights.with_relief(relief)?)?;
    }
    if let Some(Side(rows)) = edges {
        let digit = |symbol: char| {
            let value = symbol.to_digit(16).map(|value| value as u8);
            value.ok_or_else(|| {
                Error::malformed(format!("the edges hold {symbol:?}; expected 0 to 9, or a to f"))
            })
        };
        let rows = rows.iter().map(|row| row.chars().map(digit).collect::<Result<_>>().map(Side));
        grid = grid.with_edges(flatten("edges", Side(rows.collect::<Result<_>>()?), width)?)?;
    }
    if let Some(Side(rows)) = opacity {
        let setting = |symbol| match symbol {
            '.' => Ok(None),
            '#' => Ok(Some(true)),
            'o' => Ok(Some(false)),
            _ => Err(Error::malformed(format!("the opacity holds {symbol:?}; expected '.', '#' or 'o'"))),
        };
        let rows = rows.iter().map(|row| row.chars().map(setting).collect::<Result<_>>().map(Side));
        grid = grid.with_opacity(flatten("opacities", Side(rows.collect::<Result<_>>()?), width)?)?;
    }
    Ok(grid.with_hex(hex)?.with_portals(portals.into_iter().flatten())?)
}

/// Writes a scenario with every setting spelled out, and a row of the map on each line.
pub fn to_json(scenario: &Scenario) -> String {
    let map = scenario.grid.named().map_or_else(|| cell_members(&scenario.grid), graph_members);
    let members = [
        "\"format\": \"trilha\"".into(),
        format!("\"version\": {VERSION}"),
        format!("\"map\": {}", block("{}", map, 1)),
        format!("\"settings\": {}", pretty(&defaults::to_value(&scenario.settings), 1)),
    ];
    block("{}", members, 0) + "\n"
}

fn cell_members(grid: &Grid) -> Vec<String> {
    let mut map = vec![format!("\"rows\": {}", block("[]", quoted_rows(grid), 2))];
    let matrix = |values: &[f64], depth| {
        block("[]", values.chunks(grid.width()).map(|row| inline(row.iter().map(f64::to_string))), depth)
    };
    if let Some(costs) = grid.costs().filter(|costs| costs.iter().any(|&cost| cost != 1.0)) {
        map.push(format!("\"costs\": {}", matrix(costs, 2)));
    }
    if let Some(heights) = grid.heights() {
        let members = [
            format!("\"white\": {}", heights.white()),
            format!("\"relief\": {}", heights.relief()),
            format!("\"levels\": {}", matrix(heights.levels(), 3)),
        ];
        map.push(format!("\"heights\": {}", block("{}", members, 2)));
    }
    if let Some(edges) = grid.edges() {
        let digits = |row: &[u8]| {
            String::from_iter(row.iter().filter_map(|&sides| char::from_digit(sides.into(), 16)))
        };
        let rows = edges.chunks(grid.width()).map(|row| format!("\"{}\"", digits(row)));
        map.push(format!("\"edges\": {}", block("[]", rows, 2)));
    }
    if let Some(opacity) = grid.opacity() {
        let symbol = |cell: &Option<bool>| cell.map_or('.', |opaque| if opaque { '#' } else { 'o' });
        let quoted = |row: &[Option<bool>]| format!("\"{}\"", String::from_iter(row.iter().map(symbol)));
        map.push(format!("\"opacity\": {}", block("[]", opacity.chunks(grid.width()).map(quoted), 2)));
    }
    map.extend(grid.hex().map(|hex| format!("\"hex\": \"{hex}\"")));
    if grid.portals().next().is_some() {
        map.push(format!("\"portals\": {}", block("[]", grid.portals().map(|it| one_line(&it)), 2)));
    }
    map
}

fn graph_members(graph: &NamedGraph) -> Vec<String> {
    let GraphData { nodes, edges, h_goal, metric, .. } = graph.data();
    let mut members = vec![
        format!("\"nodes\": {}", block("[]", nodes.iter().map(one_line), 3)),
        format!("\"edges\": {}", block("[]", edges.iter().map(one_line), 3)),
    ];
    members.extend(h_goal.as_deref().map(|name| format!("\"h_goal\": {}", Value::from(name))));
    members.extend(metric.map(|metric| format!("\"metric\": \"{metric}\"")));
    vec![format!("\"graph\": {}", block("{}", members, 2))]
}

fn one_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("a map is plain data")
}

/// The walls, as a string in quotes for each row.
pub(crate) fn quoted_rows(grid: &Grid) -> impl Iterator<Item = String> {
    let symbols = |row: &[bool]| String::from_iter(row.iter().map(|&wall| if wall { '#' } else { '.' }));
    grid.walls().chunks(grid.width()).map(move |row| format!("\"{}\"", symbols(row)))
}

fn pretty(value: &Value, depth: usize) -> String {
    let member = |(key, value)| format!("\"{key}\": {}", pretty(value, depth + 1));
    match value {
        Value::Object(members) => block("{}", members.iter().map(member), depth),
        Value::Array(items) => inline(items.iter().map(|item| pretty(item, depth))),
        other => other.to_string(),
    }
}

fn inline(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn block(brackets: &str, items: impl IntoIterator<Item = String>, depth: usize) -> String {
    let ((open, close), indent) = (brackets.split_at(1), "  ".repeat(depth));
    let lines: Vec<String> = items.into_iter().map(|item| format!("{indent}  {item}")).collect();
    format!("{open}\n{}\n{indent}{close}", lines.join(",\n"))
}

/// Whether an object says that it is one of ours, whatever other programs' words its title or note may hold.
pub(crate) fn has_format(text: &str, format: &str) -> bool {
    let quoted = format!("\"{format}\"");
    let values = text.match_indices("\"format\"").map(|(at, key)| text[at + key.len()..].trim_start());
    values.filter_map(|rest| rest.strip_prefix(':')).any(|value| value.trim_start().starts_with(&quoted))
}

/// Whether an object has a scenario's `version`, and its `map` of `rows`.
pub(crate) fn is_unlabelled_scenario(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Outline {
        #[serde(rename = "version")]
        _version: IgnoredAny,
        map: std::collections::BTreeMap<String, IgnoredAny>,
    }
    text.contains("\"rows\"") && parse::<Outline>(text).is_ok_and(|outline| outline.map.contains_key("rows"))
}

/// Whether text begins as a JSON object does, and not as a C array.
pub(crate) fn is_object(text: &str) -> bool {
    let Some(inside) = text.trim_start().strip_prefix('{').map(str::trim_start) else { return false };
    let after_key =
        inside.strip_prefix('"').map(|key| key.split_once('"').map_or("", |(_, rest)| rest.trim_start()));
    match after_key {
        Some(rest) => !rest.starts_with([',', '}']),
        None => !inside.starts_with(|first: char| first.is_ascii_digit() || matches!(first, '{' | '-' | '/')),
    }
}

/// A JSON object without the title, comment or code fence round it, on the lines where it stood.
pub(crate) fn unwrapped(text: &str) -> Cow<'_, str> {
    const MOST_PREAMBLE: usize = 1024;
    let Some(start) = text.bytes().take(MOST_PREAMBLE).position(|byte| byte == b'{') else {
        return text.into();
    };
    let (before, object) = text.split_at(start);
    let begins_line = before.trim_end_matches([' ', '\t']).ends_with('\n');
    if before.trim().is_empty() || !begins_line || !is_object(object) {
        return text.into();
    }
    ("\n".repeat(before.matches('\n').count()) + object.trim_end().trim_end_matches('`')).into()
}
