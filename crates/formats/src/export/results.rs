//! An experiment's results and a search's trace as CSV.

use trilha_core::Grid;
use trilha_core::search::Expansion;
use trilha_playground::experiment::{ConfidenceInterval, Row, Table, Trial};

const COLUMNS: &str = "label series method runs success success_low success_high cost cost_low cost_high \
    milliseconds milliseconds_low milliseconds_high optimal longest published_success published_cost \
    published_longest published_milliseconds verdict parameter gap gap_low gap_high evaluations";

/// A header, then a line for each row of the table. Rates are fractions, and a missing figure is empty.
///
/// The column `parameter` names what the labels are values of.
pub fn to_csv(table: &Table) -> String {
    let header = COLUMNS.split(' ').map(String::from).collect();
    written([header].into_iter().chain(table.rows.iter().map(|row| record(row, &table.axis))))
}

fn spread(ours: Option<ConfidenceInterval>) -> [Option<f64>; 3] {
    ours.map_or([None; 3], |ours| [Some(ours.mean), ours.low, ours.high])
}

fn figure(figure: Option<f64>) -> String {
    figure.map_or(String::new(), |figure| figure.to_string())
}

/// Records that begin with the names of their rows, under a header that ends with these columns.
fn by_row<'a>(columns: &str, records: impl Iterator<Item = (&'a Row, Vec<Option<f64>>)>) -> String {
    let header =
        ["label", "series", "method"].into_iter().chain(columns.split(' ')).map(String::from).collect();
    let record = |(row, figures): (&Row, Vec<Option<f64>>)| {
        let names = [row.label.clone(), row.series.clone(), row.method.to_string()];
        names.into_iter().chain(figures.into_iter().map(figure)).collect()
    };
    written([header].into_iter().chain(records.map(record)))
}

/// A header, then a line for each run of the table's plan, in the plan's order. `found` is 1 or 0.
pub fn runs_to_csv(table: &Table, trials: &[Trial]) -> String {
    let ordered = std::collections::BTreeMap::from_iter(trials.iter().map(|trial| (trial.index, trial)));
    let records = ordered.into_values().filter_map(|it| {
        let (found, evaluations) = (f64::from(u8::from(it.found)), it.evaluations.map(|count| count as f64));
        let figures =
            vec![Some(it.seed as f64), Some(found), it.cost, it.optimal, evaluations, Some(it.milliseconds)];
        Some((table.rows.get(it.row)?, figures))
    });
    by_row("seed found cost optimal evaluations milliseconds", records)
}

/// A header, then a line for each point of each row's convergence curve.
pub fn curves_to_csv(table: &Table) -> String {
    let points = table.rows.iter().flat_map(|row| row.curve.iter().map(move |point| (row, point)));
    let records = points.map(|(row, it)| {
        let figures = [it.cost, it.fitness, it.diversity].into_iter().flat_map(spread);
        (row, [Some(it.evaluations as f64), Some(it.runs.into())].into_iter().chain(figures).collect())
    });
    let columns = "evaluations runs cost cost_low cost_high fitness fitness_low fitness_high diversity diversity_low diversity_high";
    by_row(columns, records)
}

fn record(row: &Row, axis: &str) -> Vec<String> {
    let theirs = row.published;
    let figures = [row.success, row.cost, row.milliseconds]
        .into_iter()
        .flat_map(spread)
        .chain([row.optimal, row.longest, theirs.success, theirs.cost, theirs.longest, theirs.milliseconds])
        .map(figure);
    let later = spread(row.gap).into_iter().chain([row.evaluations]).map(figure);
    let names = [row.label.clone(), row.series.clone(), row.method.to_string(), row.runs.to_string()];
    names.into_iter().chain(figures).chain([row.verdict.clone(), axis.to_lowercase()]).chain(later).collect()
}

/// A header, then a line for each expansion. A graph's have the column `node` in place of `x` and `y`.
pub fn trace_to_csv(grid: &Grid, trace: &[Expansion]) -> String {
    let (is_graph, has_headings) = (grid.named().is_some(), trace.iter().any(|it| it.heading.is_some()));
    let place = if is_graph { "node" } else { "x y" };
    let header = format!("step {place} {} g h f", if has_headings { "heading" } else { "" });
    let record = |(step, it): (usize, &Expansion)| {
        let place = match is_graph {
            true => vec![grid.name_of(it.cell)],
            false => vec![it.cell.x.to_string(), it.cell.y.to_string()],
        };
        let heading = has_headings.then(|| it.heading.map_or("", |heading| heading.name()).to_owned());
        let figures = [it.g, it.h, it.f].map(|figure| figure.to_string());
        [step.to_string()].into_iter().chain(place).chain(heading).chain(figures).collect()
    };
    written(
        [header.split_whitespace().map(String::from).collect()]
            .into_iter()
            .chain((1..).zip(trace).map(record)),
    )
}

pub(crate) fn written(records: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for record in records {
        writer.write_record(record).expect("each record has every column");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("the fields are text")
}
