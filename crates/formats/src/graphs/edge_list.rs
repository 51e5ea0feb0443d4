//! A table with a row for each edge.

use csv::StringRecord;
use trilha_core::map::NamedGraph;

use super::draft::{Draft, number, number_for};
use super::{line_of, typed};
use crate::diagnostics::Diagnostics;
use crate::text::{lines, listed, quoted};
use crate::{Error, MapFile, Result};

const SEPARATORS: [char; 5] = ['\t', ';', '|', ',', ' '];
/// What a header may call each column, in lower case and with only its letters and digits.
const FROM: &[&str] = &["from", "source", "src", "origin", "node1", "fromnode", "u"];
const TO: &[&str] = &["to", "target", "dst", "dest", "destination", "node2", "tonode", "v"];
const COST: &[&str] = &["cost", "weight", "distance", "dist", "length"];
const ONE_WAY: &[&str] = &["oneway", "directed", "direction", "type"];
const TWO_WAY: &[&str] = &["twoway", "bidirectional", "undirected"];

fn plain(text: &str) -> String {
    text.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect()
}

fn column(header: &[String], names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| header.iter().position(|field| plain(field) == *name))
}

/// Each row that holds anything, with the text from its beginning on.
fn rows(text: &str, separator: char) -> impl Iterator<Item = (&str, Vec<String>)> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes());
    let row = move |record: StringRecord| {
        let place = text.get(record.position()?.byte() as usize..)?.trim_start();
        let fields = record.iter().map(str::trim).filter(|field| separator != ' ' || !field.is_empty());
        let unquoted = |field: &str| field.strip_prefix('"')?.strip_suffix('"').map(String::from);
        let mut fields = Vec::from_iter(fields.map(|field| unquoted(field).unwrap_or_else(|| field.into())));
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        (!fields.is_empty() && !place.starts_with('#')).then_some((place, fields))
    };
    reader.into_records().flatten().filter_map(row)
}

/// Whether a field of the column of directions says "one way". `yes` is what a plain yes means there.
fn is_one_way(field: &str, yes: bool) -> Result<bool> {
    match (field, &*plain(field)) {
        ("->" | "→", _) | (_, "directed" | "oneway" | "forward") => Ok(true),
        ("" | "--" | "<->" | "↔", _) | (_, "undirected" | "twoway" | "both") => Ok(false),
        ("1", _) | (_, "true" | "yes" | "y") => Ok(yes),
        (_, "0" | "false" | "no" | "n") => Ok(!yes),
        _ => Err(Error::malformed(format!(
            "expected true, false, directed or undirected for the direction, not {}",
            quoted(field)
        ))),
    }
}

pub(super) struct Layout<'a> {
    text: &'a str,
    separator: char,
    /// How many rows come before the header or, without one, before the first edge.
    titles: usize,
    header: Option<Vec<String>>,
}

impl<'a> Layout<'a> {
    /// How some text is laid out, if it has a header, or rows of two to four fields and nothing of a typed graph.
    pub fn of(text: &'a str) -> Option<Self> {
        // Else a long line, or a quote that is never closed, would be read whole for each separator.
        let head = &text[..text.floor_char_boundary(1 << 16)];
        let with_header = |separator| {
            let is_header = |row: &[String]| column(row, FROM).and(column(row, TO)).is_some();
            let (titles, (_, header)) = rows(head, separator).take(5).enumerate().find(|(_, row)| {
                // A title or an edge may hold "from" and "to" as well.
                is_header(&row.1)
                    && column(&row.1, &["u", "v"]).is_none_or(|_| row.1.iter().all(|it| number(it).is_none()))
                    && (separator != ' ' || row.1.len() == 2 + usize::from(column(&row.1, COST).is_some()))
            })?;
            Some(Self { text, separator, titles, header: Some(header) })
        };
        let without = |separator| {
            let sample = Vec::from_iter(rows(head, separator).take(200).map(|row| row.1));
            let titles = sample.iter().take(3).take_while(|row| row.len() == 1).count();
            let (first, rest) = sample[titles..].split_first()?;
            let fitting = sample.iter().filter(|row| (2..=4).contains(&row.len())).count();
            let is_priced =
                |row: &Vec<String>| row.get(2).is_some_and(|it| number(&it.replace(',', ".")).is_some());
            let is_header = first.len() > 2 && !is_priced(first) && rest.first().is_some_and(is_priced);
            let header = is_header.then(|| first.clone());
            (2 * fitting > sample.len() - titles).then_some(Self { text, separator, titles, header })
        };
        let is_typed = lines(text).any(|(_, line)| line.len() < 1000 && typed::has_syntax(line));
        let headed = SEPARATORS.into_iter().find_map(with_header);
        headed.filter(|it| it.separator != ' ' || !is_typed).or_else(|| {
            SEPARATORS.into_iter().filter(|&separator| separator != ' ' && !is_typed).find_map(without)
        })
    }

    fn edges(&self) -> impl Iterator<Item = (&'a str, Vec<String>)> {
        rows(self.text, self.separator).skip(self.titles + usize::from(self.header.is_some()))
    }

    fn names_its_columns(&self) -> bool {
        self.header.as_ref().is_some_and(|header| column(header, FROM).and(column(header, TO)).is_some())
    }

    pub fn read(&self, diagnostics: &mut Diagnostics) -> Result<MapFile> {
        for (place, fields) in rows(self.text, self.separator).take(self.titles) {
            let (line, title) = (line_of(self.text, place), quoted(&fields.join(" ")));
            diagnostics.say(format!("line {line} ({title}) was skipped as a title"));
        }
        let header = self.header.as_deref().unwrap_or_default();
        let [from, to, cost, one_way, two_way] = match self.names_its_columns() {
            true => [FROM, TO, COST, ONE_WAY, TWO_WAY].map(|names| column(header, names)),
            false => [Some(0), Some(1), Some(2), Some(3), None],
        };
        let is_unused = |place: &usize| ![from, to, cost, one_way.or(two_way)].contains(&Some(*place));
        let unused = listed((0..header.len()).filter(is_unused).map(|place| quoted(&header[place])));
        if !unused.is_empty() {
            diagnostics
                .say(format!("the columns that hold no end, cost or direction were skipped: {unused}"));
        }
        let (mut draft, mut has_direction) = (Draft::default(), false);
        for (place, fields) in self.edges() {
            let field = |column: Option<usize>| column.and_then(|it| fields.get(it)).map_or("", |it| it);
            let mut add = || {
                if fields.len() > self.header.as_ref().map_or(4, Vec::len) {
                    return Err(Error::malformed("this row has too many fields"));
                }
                let cost = match field(cost) {
                    "" => 1.0,
                    text if self.separator != ',' => number_for("the cost", &text.replace(',', "."))?,
                    text => number_for("the cost", text)?,
                };
                let direction = field(one_way.or(two_way));
                has_direction |= !direction.is_empty();
                draft.edge(field(from), field(to), cost, is_one_way(direction, one_way.is_some())?)
            };
            add().map_err(|error| error.at_line(line_of(self.text, place)))?;
        }
        if !has_direction {
            diagnostics.say("every edge was read as two-way; a column called one_way can say otherwise");
        }
        draft.finish(diagnostics)
    }
}

/// Whether a header says so, or most of the first rows join two different names.
pub(super) fn is_graph(text: &str) -> bool {
    let is_name = |field: &str| field.starts_with(char::is_alphabetic);
    let is_edge = |fields: &[String]| match fields {
        [from, to, rest @ ..] => {
            let is_priced = rest.first().is_none_or(|cost| number(&cost.replace(',', ".")).is_some());
            from != to && is_name(from) && is_name(to) && is_priced && rest.len() <= 2
        }
        _ => false,
    };
    Layout::of(text).is_some_and(|layout| {
        let sample = Vec::from_iter(layout.edges().take(200).map(|row| row.1));
        let is_enough = sample.len() > 1 || sample.iter().any(|row| row.len() > 2);
        layout.names_its_columns()
            || is_enough && 4 * sample.iter().filter(|row| is_edge(row)).count() >= 3 * sample.len()
    })
}

/// A header, and a row for each edge.
pub(crate) fn write(graph: &NamedGraph, separator: u8) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).comment(Some(b'#')).from_writer(Vec::new());
    let header = ["from", "to", "cost", "one_way"].map(String::from);
    let edges = graph.data().edges.iter();
    let rows = edges.map(|it| [it.from.clone(), it.to.clone(), it.cost.to_string(), it.one_way.to_string()]);
    for row in [header].into_iter().chain(rows) {
        writer.write_record(row).expect("each row has every column");
    }
    writer.into_inner().expect("memory takes any write")
}
