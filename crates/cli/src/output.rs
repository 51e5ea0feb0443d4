//! What a command has to say, for people and as JSON.

use std::io::{BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::Value;
use trilha_core::capability::Feature;
use trilha_core::map::Hex;
use trilha_core::{Cell, Grid};
use trilha_playground::Scenario;

use crate::names::noun;
use crate::remarks;

/// The largest map that is drawn, in columns and rows.
const DRAWN_UP_TO: (usize, usize) = (80, 60);

/// A result that can be large keeps its own type, since a `Value` takes many times its memory.
pub struct Report<Json = Value> {
    /// Whether the exit status is 0 and not 1.
    pub success: bool,
    pub lines: Vec<String>,
    pub json: Json,
}

#[derive(Serialize)]
struct Remarked<'a, Json> {
    #[serde(flatten)]
    result: &'a Json,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<String>,
}

impl<Json: Serialize> Report<Json> {
    pub fn print(self, json: bool) -> Result<ExitCode> {
        let mut out = BufWriter::new(std::io::stdout().lock());
        let remarked = Remarked { result: &self.json, remarks: remarks::take_remarks() };
        let written = match json {
            true => serde_json::to_writer(&mut out, &remarked).map_err(Into::into),
            false => out.write_all(self.lines.join("\n").as_bytes()),
        };
        match written.and_then(|()| writeln!(out)).and_then(|()| out.flush()) {
            // A reader such as `head` may leave once it has seen enough.
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                Err(error).context("cannot write the result")
            }
            _ => Ok(ExitCode::from(u8::from(!self.success))),
        }
    }
}

pub fn warn(warning: &str) {
    _ = writeln!(std::io::stderr(), "warning: {warning}");
}

/// Says on standard error what a method ran without, in words and by the names that JSON has.
pub fn warn_of_ignored(title: &str, ignored: &[Feature]) {
    if let Some(remark) = trilha_playground::remark(title, ignored) {
        let names = Vec::from_iter(ignored.iter().map(|feature| feature.name())).join(", ");
        warn(&format!("{} (ignored: {names})", remark.trim_end_matches('.')));
    }
}

/// A number to six decimals, without zeros at the end.
pub fn figure(value: f64) -> String {
    match format!("{value:.6}").trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        digits => digits.into(),
    }
}

/// A number of things, such as "1 move" or "2 moves".
pub fn count(many: usize, noun: &str) -> String {
    format!("{many} {noun}{}", if many == 1 { "" } else { "s" })
}

pub fn route_found(cost: f64, path: &[Cell]) -> String {
    format!("Cost {} in {}", figure(cost), count(path.len() - 1, "move"))
}

pub fn no_route(grid: &Grid, nearest: Cell) -> String {
    format!("No route; the reachable {} nearest to the goal is {}", noun(grid), grid.name_of(nearest))
}

/// The map with a route on it, or nothing if a terminal cannot show the map. On a graph, it is the route's names.
pub fn drawing(scenario: &Scenario, path: &[Cell]) -> Option<String> {
    let Scenario { grid, settings, .. } = scenario;
    if grid.named().is_some() {
        let names = Vec::from_iter(path.iter().map(|&cell| grid.name_of(cell)));
        return (!path.is_empty()).then(|| format!("\n{}", names.join(" -> ")));
    }
    // A symbol a cell has no room for what lies between cells.
    if grid.edges().is_some() || grid.width() > DRAWN_UP_TO.0 || grid.height() > DRAWN_UP_TO.1 {
        return None;
    }
    let mut symbols: Vec<char> = grid.walls().iter().map(|&wall| if wall { '#' } else { '.' }).collect();
    let portals = grid.portals().flat_map(|it| [it.from, it.to]).filter(|&end| !grid.is_wall(end));
    let stops = settings.tour.stops.iter().filter(|stop| path.contains(stop)).map(|&stop| (stop, '@'));
    let marks = path.iter().map(|&cell| (cell, '*')).chain(stops).chain(portals.map(|end| (end, 'O')));
    for (cell, symbol) in marks.chain([(settings.goal, 'G'), (settings.start, 'S')]) {
        symbols[grid.index(cell)] = symbol;
    }
    if let Some(hex) = grid.hex() {
        return Some(hexagons(grid, hex, &symbols));
    }
    Some(symbols.chunks(grid.width()).flat_map(|row| ['\n'].iter().chain(row)).collect())
}

/// Symbols two apart, so that a row can be shifted by one character, or a column by one line.
fn hexagons(grid: &Grid, hex: Hex, symbols: &[char]) -> String {
    let mut lines = vec![String::new(); if hex.has_rows() { grid.height() } else { 2 * grid.height() + 1 }];
    for (cell, &symbol) in grid.bounds().cells().zip(symbols) {
        let [x, y] = hex.position(cell).map(|at| (2.0 * at) as usize);
        let (column, line) = if hex.has_rows() { (x, cell.y as usize) } else { (2 * cell.x as usize, y) };
        lines[line] = format!("{:column$}{symbol}", lines[line]);
    }
    lines.iter().filter(|line| !line.is_empty()).flat_map(|line| ["\n", line]).collect()
}
