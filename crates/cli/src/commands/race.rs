use std::time::Instant;

use serde_json::json;
use trilha_core::Method;
use trilha_core::run::race;

use crate::flags::{RouteFlags, ScenarioFlags};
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
        let (scenario, ()) = self.scenario.open(|settings| self.route.apply(settings))?;
        let (graph, began) = (scenario.graph(), Instant::now());
        let clock = || began.elapsed().as_secs_f64() * 1e3;
        let rows: Vec<_> =
            Method::all().map(|method| race(&graph, &scenario.settings, method, clock)).collect();
        let mut lines = vec![format!("{:12}{:>14}{:>12}{:>12}", "Method", "Cost", "Expanded", "Time, ms")];
        for row in &rows {
            let [cost, expanded] =
                [row.cost, row.expanded.map(f64::from)].map(|value| value.map(figure).unwrap_or_default());
            let time = row.milliseconds.map(|time| format!("{time:.3}")).unwrap_or_default();
            let options = (!row.options.is_empty()).then(|| format!("with {}", row.options.join(", ")));
            let remarks = Vec::from_iter(row.problem.clone().into_iter().chain(options)).join("; ");
            warn_of_ignored(row.method.facts(), &row.ignored);
            let line = format!("{:12}{cost:>14}{expanded:>12}{time:>12}  {remarks}", row.method);
            lines.push(line.trim_end().into());
        }
        Ok(Report {
            success: rows.iter().any(|row| row.cost.is_some()),
            lines,
            json: json!({ "rows": rows }),
        })
    }
}
