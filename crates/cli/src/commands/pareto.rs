use anyhow::Result;
use trilha_core::pareto::{ParetoMethod, pareto};
use trilha_playground::{Described, Method, Settings};

use crate::flags::{ScenarioFlags, one_method, overlay};
use crate::names::named;
use crate::output::{Report, count, drawing, figure, no_route, warn, warn_of_ignored};
use crate::watching::WatchFlags;

#[derive(clap::Args)]
pub struct Pareto {
    #[command(flatten)]
    scenario: ScenarioFlags,
    /// How to find the front [default: nsga2]
    #[arg(long, value_parser = one_method(ParetoMethod::ALL), ignore_case = true)]
    method: Option<ParetoMethod>,
    /// What to trade cost against: exposure, turns, climb, or a formula as for --fitness [default: exposure]
    #[arg(long, allow_hyphen_values = true)]
    objective: Option<String>,
    /// Individuals in each generation [default: 80]
    #[arg(long, value_name = "N")]
    population: Option<u32>,
    /// Generations bred after generation 0 [default: 200]
    #[arg(long, value_name = "N")]
    generations: Option<u32>,
    /// Exact stops after so many labels, with the front so far [default: 2000000]
    #[arg(long, value_name = "N")]
    max_labels: Option<u32>,
    #[command(flatten)]
    watch: WatchFlags,
}

impl Pareto {
    pub fn run(&self) -> Result<Report> {
        let (mut scenario, ()) = self.scenario.open(|_| ())?;
        self.watch.apply(&mut scenario)?;
        let Settings { start, goal, ref left, ref right, .. } = scenario.settings;
        let saved = [left, right].into_iter().find_map(|pane| match pane.method {
            Method::Tradeoff(method) => Some((method, pane.tradeoff.clone())),
            _ => None,
        });
        let (method, mut options) = saved.unwrap_or((ParetoMethod::Nsga2, Default::default()));
        let method = self.method.unwrap_or(method);
        overlay!(self => options; objective, population, generations, max_labels);
        overlay!(self.scenario => options; seed);
        let mut result = pareto(&scenario.graph(), start, goal, method, &options, &scenario.settings.watch)?;
        result.ignored.extend(scenario.settings.route.asked());
        warn_of_ignored(method.description().title, &result.ignored);
        if result.gave_up {
            let limit = options.max_labels;
            warn(&format!(
                "it stopped at {limit} labels, so more expensive trade-offs are missing; raise --max-labels"
            ));
        }
        let routes = count(result.front.len(), "trade-off");
        let [start, goal] = [start, goal].map(|end| scenario.grid.name_of(end));
        let mut lines = vec![format!("{method} from {start} to {goal}: {routes}")];
        lines.extend(result.nearest.map(|nearest| no_route(&scenario.grid, nearest)));
        for route in &result.front {
            lines.push(format!(
                "Cost {}, {} {}",
                figure(route.cost),
                options.objective,
                figure(route.objective)
            ));
        }
        let last = result.front.last().and_then(|route| drawing(&scenario, &route.path));
        lines.extend(last.map(|map| format!("\nThe last of them:{map}")));
        Ok(Report {
            success: result.found,
            lines,
            json: serde_json::to_value(named(&scenario.grid, result)?)?,
        })
    }
}
