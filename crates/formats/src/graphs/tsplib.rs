//! Travelling-salesman problems in the format of TSPLIB (Reinelt, 1991). Each becomes a tour of all its cities.

use trilha_core::map::{GraphData, MAX_CITIES, Metric, NamedEdge, NamedGraph, NamedNode};
use trilha_core::tour::TourMethod;
use trilha_core::{Grid, check_range};
use trilha_playground::scenario::MAX_TITLE;
use trilha_playground::{Method, Scenario, Settings};

use super::draft::{number, number_for};
use crate::text::{at_line, lines, quoted};
use crate::{Error, Result};

const COORDINATES: &str = "NODE_COORD_SECTION";
const WEIGHTS: &str = "EDGE_WEIGHT_SECTION";
const DISPLAY: &str = "DISPLAY_DATA_SECTION";
const SEPARATORS: [char; 6] = [' ', '\t', ',', ';', '"', '\u{a0}'];

/// A line's first word in capitals, and the rest.
fn keyword(line: &str) -> (String, &str) {
    let line = line.trim_matches(SEPARATORS);
    let (key, value) =
        line.split_at(line.find(|it: char| !it.is_alphabetic() && it != '_').unwrap_or(line.len()));
    (key.to_uppercase(), value.trim_matches(|it| it == ':' || SEPARATORS.contains(&it)))
}

pub(crate) fn is_tsplib(text: &str) -> bool {
    let is_section =
        |line: &str| line.len() < 80 && matches!(&*keyword(line).0, COORDINATES | WEIGHTS | "TOUR_SECTION");
    lines(text).take(200).any(|(_, line)| is_section(line))
}

/// A keyword with its line, and either its value or the lines of numbers under it.
struct Entry<'a> {
    key: String,
    line: usize,
    value: &'a str,
    rows: Vec<(usize, &'a str)>,
}

fn fields(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(SEPARATORS).filter(|field| !field.is_empty())
}

fn entries(text: &str) -> Result<Vec<Entry<'_>>> {
    let mut entries = Vec::<Entry>::new();
    for (line, row) in lines(text).filter(|(_, row)| fields(row).next().is_some()) {
        let (key, value) = keyword(row);
        match entries.last_mut() {
            _ if key == "EOF" => break,
            Some(section) if key.is_empty() => section.rows.push((line, row)),
            Some(section)
                if section.key.ends_with("_SECTION") && !key.contains('_') && !row.contains(':') =>
            {
                return Err(at_line(line, format!("expected numbers, not {}", quoted(row.trim()))));
            }
            _ => entries.push(Entry { key, line, value, rows: Vec::new() }),
        }
    }
    Ok(entries)
}

/// Each city's name and position. The file's y runs upwards, and a latitude comes before its longitude.
fn cities(section: &Entry, metric: Metric) -> Result<Vec<NamedNode>> {
    let city = |&(line, row): &(usize, &str)| {
        let [name, x, y] = Vec::from_iter(fields(row).take(4))[..] else {
            return Err(at_line(
                line,
                "expected a city's number and its two coordinates, with decimal points",
            ));
        };
        let [x, y] = [x, y].map(|it| number_for("a coordinate", it).map_err(|error| error.at_line(line)));
        let position = if metric == Metric::Geo { [y?, 0.0 - x?] } else { [x?, 0.0 - y?] };
        Ok(NamedNode::default().name(name.into()).position(Some(position)))
    };
    check_range("the number of cities", section.rows.len(), 1..=MAX_CITIES)?;
    section.rows.iter().map(city).collect()
}

/// The row and column of each number in a matrix of this format.
fn cells_of(format: &Entry, size: usize) -> Result<Vec<(usize, usize)>> {
    let holds: fn(usize, usize) -> bool = match &*format.value.to_uppercase() {
        "FULL_MATRIX" => |_, _| true,
        "UPPER_ROW" | "LOWER_COL" => |row, column| column > row,
        "LOWER_ROW" | "UPPER_COL" => |row, column| column < row,
        "UPPER_DIAG_ROW" | "LOWER_DIAG_COL" => |row, column| column >= row,
        "LOWER_DIAG_ROW" | "UPPER_DIAG_COL" => |row, column| column <= row,
        _ => return Err(at_line(format.line, format!("{} is no format of a matrix", quoted(format.value)))),
    };
    let cells = (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
    Ok(cells.filter(|&(row, column)| holds(row, column)).collect())
}

fn edges(section: &Entry, format: &Entry, nodes: &[NamedNode]) -> Result<Vec<NamedEdge>> {
    let (size, cells) = (nodes.len(), cells_of(format, nodes.len())?);
    let numbers = section.rows.iter().flat_map(|&(line, row)| fields(row).map(move |field| (line, field)));
    let count = numbers.clone().count();
    if count != cells.len() {
        let (format, needed) = (format.value, cells.len());
        return Err(at_line(
            section.line,
            format!("{size} cities as {format} need {needed} distances, not {count}"),
        ));
    }
    let mut costs = vec![None; size * size];
    for ((row, column), (line, field)) in cells.into_iter().zip(numbers) {
        costs[row * size + column] =
            Some(number_for("a distance", field).map_err(|error| error.at_line(line))?);
    }
    let edge = |(from, to): (usize, usize)| {
        let (cost, back) = (costs[from * size + to]?, costs[to * size + from]);
        let one_way = back.is_some_and(|back| back != cost);
        let edge = NamedEdge::default().from(nodes[from].name.clone()).to(nodes[to].name.clone());
        (from < to || from > to && (one_way || back.is_none())).then(|| edge.cost(cost).one_way(one_way))
    };
    Ok((0..size).flat_map(|from| (0..size).map(move |to| (from, to))).filter_map(edge).collect())
}

fn metric_of(entry: Option<&Entry>, has_weights: bool) -> Result<Metric> {
    match entry {
        Some(entry) => entry.value.parse().map_err(|_| {
            let known = Vec::from_iter(Metric::ALL.iter().map(|it| it.name().to_uppercase())).join(", ");
            let reason = format!(
                "distances of the type {} cannot be read; the types are {known}",
                quoted(entry.value)
            );
            Error::unsupported(reason).at_line(entry.line)
        }),
        None if has_weights => Ok(Metric::Explicit),
        None => Err(Error::malformed(
            "the file does not say how distances are measured; add a line such as EDGE_WEIGHT_TYPE: EUC_2D",
        )),
    }
}

pub(crate) fn read(text: &str) -> Result<Scenario> {
    let entries = entries(text)?;
    let find = |key: &str| entries.iter().find(|entry| entry.key == key);
    let need = |key: &str| find(key).ok_or_else(|| Error::malformed(format!("the file has no {key}")));
    if let Some(kind) = find("TYPE").filter(|it| !matches!(&*keyword(it.value).0, "TSP" | "ATSP")) {
        let reason = format!(
            "this is a TSPLIB file of the type {}; only TSP and ATSP can be opened",
            quoted(kind.value)
        );
        return Err(Error::unsupported(reason).at_line(kind.line));
    }
    if let Some(fixed) = find("FIXED_EDGES_SECTION") {
        return Err(Error::unsupported("a tour here cannot be made to take fixed edges").at_line(fixed.line));
    }
    let dimension = |entry: &Entry| {
        let size = number(entry.value).filter(|size| size.fract() == 0.0);
        let size = size.ok_or_else(|| at_line(entry.line, "the DIMENSION must be a whole number"))?;
        check_range("the number of cities", size, 1.0..=MAX_CITIES as f64)?;
        Ok::<_, Error>(size as usize)
    };
    let size = find("DIMENSION").map(dimension).transpose()?;
    let metric = metric_of(find("EDGE_WEIGHT_TYPE"), find(WEIGHTS).is_some())?;
    let nodes = match find(COORDINATES).or(find(DISPLAY)) {
        _ if metric != Metric::Explicit => cities(need(COORDINATES)?, metric)?,
        Some(section) => cities(section, metric)?,
        None => (1..=dimension(need("DIMENSION")?)?)
            .map(|city| NamedNode::default().name(city.to_string()))
            .collect(),
    };
    if let Some(size) = size.filter(|&size| size != nodes.len()) {
        return Err(Error::malformed(format!(
            "the DIMENSION is {size}, but {} cities are listed",
            nodes.len()
        )));
    }
    let edges = match metric {
        Metric::Explicit => edges(need(WEIGHTS)?, need("EDGE_WEIGHT_FORMAT")?, &nodes)?,
        _ => Vec::new(),
    };
    let names = Vec::from_iter(nodes.iter().map(|node| node.name.clone()));
    let grid =
        Grid::from(NamedGraph::new(GraphData::default().nodes(nodes).edges(edges).metric(Some(metric)))?);
    let stops = names.iter().map(|name| grid.cell_named(name)).collect::<trilha_core::Result<Vec<_>>>()?;
    let title = find("NAME").map_or("", |name| name.value).chars().take(MAX_TITLE).collect();
    let mut settings = Settings::default().start(stops[0]).goal(stops[stops.len() - 1]).title(title);
    settings.tour.stops = stops;
    (settings.left.method, settings.right.method) =
        (Method::Tour(TourMethod::Annealing), Method::Tour(TourMethod::Genetic));
    Ok(Scenario::new(grid, settings)?)
}
