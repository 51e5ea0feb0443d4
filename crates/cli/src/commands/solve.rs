use trilha_core::Search;

use crate::flags::{ScenarioFlags, SearchFlags};
use crate::output::{Report, drawing, no_route, route_found};

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    scenario: ScenarioFlags,
    #[command(flatten)]
    search: SearchFlags,
}

impl Solve {
    pub fn run(&self) -> anyhow::Result<Report> {
        let (scenario, (algorithm, options)) = self.scenario.open(|settings| self.search.apply(settings))?;
        let query = scenario.settings.query(algorithm, &options);
        let outcome = Search::new().solve(&scenario.graph(), &query)?;
        let mut lines = vec![format!("{algorithm} from {} to {}", query.start, query.goal)];
        lines.extend(outcome.cost.map(|cost| route_found(cost, &outcome.path)));
        lines.extend(outcome.nearest.map(no_route));
        lines.push(format!("Cells expanded: {}", outcome.expanded));
        lines.extend(drawing(&scenario, &outcome.path));
        Ok(Report { success: outcome.found, lines, json: serde_json::to_value(outcome)? })
    }
}
