use std::time::Instant;

use indicatif::ProgressIterator;
use serde_json::json;
use trilha_playground::Method;
use trilha_playground::run::race;

use crate::flags::{RouteFlags, ScenarioFlags};
use crate::names::warn_of_unused_table;
use crate::output::{Report, figure, warn_of_ignored};

#[derive(clap::Args)]
pub struct Race {
    #[command(flatten)]
    scenario: ScenarioFlags,
    #[command(flatten)]
    route: RouteFlags,
}

impl Race {
    pub fn run(&self) -> anyhow::Result<Report> {
        let (mut scenario, ()) = self.scenario.open(|settings| self.route.apply(settings))?;
        self.route.place(&mut scenario)?;
        warn_of_unused_table(&scenario);
        let (graph, began) = (scenario.graph(), Instant::now());
        let clock = || began.elapsed().as_secs_f64() * 1e3;
        let rows: Vec<_> = Method::all()
            .progress_count(Method::all().count() as u64)
            .map(|method| race(&graph, &scenario.settings, method, clock))
            .collect();
        let mut lines = vec![format!(
            "{:14}{:>14}{:>12}{:>13}{:>12}",
            "Method", "Cost", "Expanded", "Evaluations", "Time, ms"
        )];
        for row in &rows {
            let [cost, expanded, spent] =
                [row.cost, row.expanded.map(f64::from), row.evaluations.map(|count| count as f64)]
                    .map(|value| value.map(figure).unwrap_or_default());
            let time = row.milliseconds.map(|time| format!("{time:.3}")).unwrap_or_default();
            let options = (!row.options.is_empty()).then(|| format!("with {}", row.options.join(", ")));
            let remarks = Vec::from_iter(row.problem.clone().into_iter().chain(options)).join("; ");
            warn_of_ignored(row.method.title(), &row.ignored);
            let line = format!("{:14}{cost:>14}{expanded:>12}{spent:>13}{time:>12}  {remarks}", row.method);
            lines.push(line.trim_end().into());
        }
        let success = rows.iter().any(|row| row.cost.is_some());
        Ok(Report { success, lines, json: json!({ "rows": rows }) })
    }
}
