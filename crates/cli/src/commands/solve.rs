use trilha_core::capability::Feature;
use trilha_core::search::{Limit, Waypoint};
use trilha_core::terrain::Journey;
use trilha_core::{Cell, Outcome, Search};
use trilha_playground::Described;

use crate::flags::{RouteFlags, ScenarioFlags, SearchFlags};
use crate::output::{Report, count, drawing, figure, no_route, route_found, warn, warn_of_ignored};

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    scenario: ScenarioFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    route: RouteFlags,
    /// List each expansion, with its g, h and f
    #[arg(long)]
    trace: bool,
}

#[derive(serde::Serialize)]
pub struct Solved {
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable: Option<Vec<(Cell, f64)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    journey: Option<Journey>,
}

impl Solve {
    pub fn run(&self) -> anyhow::Result<Report<Solved>> {
        let (scenario, (algorithm, options)) = self.scenario.open(|settings| {
            self.route.apply(settings);
            self.search.apply(settings)
        })?;
        if [&scenario.settings.left, &scenario.settings.right].iter().any(|pane| !pane.picks.is_empty()) {
            warn("the cells that were predicted by hand are not followed; the rule for ties decides");
        }
        let query = scenario.settings.query(algorithm, &options).trace(self.trace);
        let graph = scenario.graph();
        let mut search = Search::new();
        let mut outcome = search.solve(&graph, &query)?;
        let journey = scenario.grid.heights().and_then(|_| Journey::along(&graph, &outcome.path));
        let mut lines = vec![format!("{algorithm} from {} to {}", query.start, query.goal)];
        lines.extend(outcome.cost.map(|cost| match outcome.segments() {
            Some(segments) => format!("Cost {} in {}", figure(cost), count(segments as usize, "segment")),
            None => route_found(cost, &outcome.path),
        }));
        lines.extend(journey.as_ref().map(|it| {
            format!("Length {:.1}, climb {:.1}, steepest slope {:.1}°", it.length, it.climb, it.steepest)
        }));
        lines.extend(outcome.nearest.map(|nearest| match outcome.unreached {
            Some(Waypoint { number, cell, .. }) => {
                format!("No route; waypoint {number} at {cell} is cut off, and the reachable cell nearest to it is {nearest}")
            }
            None => no_route(nearest),
        }));
        lines.push(format!("Cells expanded: {}", outcome.expanded));
        lines.extend(outcome.reopened.map(|times| format!("Closed cells reopened: {times}")));
        if let Some(trace) = &outcome.trace {
            lines.push(format!("{:>6}  {:<12}{:>10}{:>10}{:>10}", "Step", "Cell", "g", "h", "f"));
            lines.extend((1..).zip(trace).map(|(step, it)| {
                let [g, h, f] = [it.g, it.h, it.f].map(figure);
                let state = format!("{} {}", it.cell, it.heading.map_or("", |heading| heading.name()));
                format!("{step:>6}  {state:<12}{g:>10}{h:>10}{f:>10}")
            }));
        }
        lines.extend(search.limit().map(|limit| {
            String::from(match limit {
                Limit::Steps => "Gave up at the step budget; raise --max-steps",
                Limit::Paths => "Gave up at 2,000,000 paths; leave out --tree-search",
                Limit::Beam => "Gave up with an empty beam, though there is a route; raise --beam-width",
            })
        }));
        if algorithm.metadata().exact && !query.is_exact() {
            lines.push("The goal is tested early, so there may be a cheaper route".into());
        }
        if query.overestimates(&graph) {
            lines.push("The heuristic can be too high, so there may be a cheaper route".into());
        }
        let reachable = search.within_budget(&graph, &query)?;
        lines.extend(reachable.as_ref().map(|cells| format!("Cells within the budget: {}", cells.len())));
        lines.extend(drawing(&scenario, &outcome.path));
        outcome.ignored.retain(|&feature| feature != Feature::Budget);
        outcome.ignored.extend(algorithm.metadata().ignored(self.scenario.seed.map(|_| Feature::Seed)));
        outcome.ignored.extend(scenario.settings.watch.asked());
        warn_of_ignored(algorithm.description().title, &outcome.ignored);
        Ok(Report { success: outcome.found, lines, json: Solved { outcome, reachable, journey } })
    }
}
