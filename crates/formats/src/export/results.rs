//! An experiment's results as CSV.

use trilha_playground::experiment::{ConfidenceInterval, Row, Table};

const COLUMNS: &str = "label series method runs success success_low success_high cost cost_low cost_high \
    milliseconds milliseconds_low milliseconds_high optimal longest published_success published_cost \
    published_longest published_milliseconds verdict parameter gap gap_low gap_high evaluations";

/// A header, then a line for each row of the table. Rates are fractions, and a missing figure is empty.
///
/// The column `parameter` names what the labels are values of.
pub fn to_csv(table: &Table) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = COLUMNS.split(' ').map(String::from).collect();
    for record in [header].into_iter().chain(table.rows.iter().map(|row| record(row, &table.axis))) {
        writer.write_record(record).expect("each record has every column");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("the fields are text")
}

fn record(row: &Row, axis: &str) -> Vec<String> {
    let spread = |ours: Option<ConfidenceInterval>| {
        ours.map_or([None; 3], |ours| [Some(ours.mean), ours.low, ours.high])
    };
    let written = |figure: Option<f64>| figure.map_or(String::new(), |figure| figure.to_string());
    let theirs = row.published;
    let figures = [row.success, row.cost, row.milliseconds]
        .into_iter()
        .flat_map(spread)
        .chain([row.optimal, row.longest, theirs.success, theirs.cost, theirs.longest, theirs.milliseconds])
        .map(written);
    let later = spread(row.gap).into_iter().chain([row.evaluations]).map(written);
    let names = [row.label.clone(), row.series.clone(), row.method.to_string(), row.runs.to_string()];
    names.into_iter().chain(figures).chain([row.verdict.clone(), axis.to_lowercase()]).chain(later).collect()
}
