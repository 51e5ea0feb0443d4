use std::path::{Path, PathBuf};

use anyhow::Context;
use trilha_core::capability::Feature;
use trilha_core::search::{Limit, Waypoint};
use trilha_core::terrain::Journey;
use trilha_core::{Cell, Graph, Outcome, Query, Search};
use trilha_formats::{to_text, trace_to_csv};
use trilha_playground::coursework::{Difference, compare, fixes_ties, read_trace};
use trilha_playground::scenario::Pane;
use trilha_playground::{Described, Method};

use crate::destination::Destination;
use crate::flags::{RouteFlags, ScenarioFlags, SearchFlags};
use crate::input::Input;
use crate::names::{Named, named, noun, warn_of_unused_table};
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
    /// Also write the trace to this file, as CSV
    #[arg(long, value_name = "FILE", requires = "trace")]
    csv: Option<PathBuf>,
    /// Check the cells or nodes that another program expanded, one a line. Any tie passes, unless --ties or --order is given
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
}

#[derive(serde::Serialize)]
pub struct Solved {
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable: Option<Vec<(Cell, f64)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    journey: Option<Journey>,
    /// With `--against`, it is there, and `null` if the trace is right.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_difference: Option<Option<Difference>>,
}

fn check_trace(path: &Path, graph: &Graph, query: &Query, fixed: bool) -> anyhow::Result<Option<Difference>> {
    let Input { name, bytes } = Input::file(path)?;
    let trace = read_trace(graph.grid(), &to_text(&bytes)).context(name)?;
    Ok(compare(graph, &query.clone().trace(false), fixed, &trace)?.first_difference)
}

impl Solve {
    pub fn run(&self) -> anyhow::Result<Report<Named<Solved>>> {
        let inputs = Vec::from_iter(self.scenario.files().into_iter().chain(self.against.clone()));
        let csv = self.csv.as_ref().map(|path| Destination::new(path, &inputs)).transpose()?;
        let (mut scenario, (algorithm, options)) = self.scenario.open(|settings| {
            self.route.apply(settings);
            self.search.apply(settings)
        })?;
        self.route.place(&mut scenario)?;
        let (grid, noun) = (&scenario.grid, noun(&scenario.grid));
        let title = if grid.named().is_some() { "Node" } else { "Cell" };
        if algorithm.metadata().honours(Feature::Heuristic) {
            warn_of_unused_table(&scenario);
        }
        if [&scenario.settings.left, &scenario.settings.right].iter().any(|pane| !pane.picks.is_empty()) {
            warn("the cells that were predicted by hand are not followed; the rule for ties decides");
        }
        let query = scenario.settings.query(algorithm, &options).trace(self.trace);
        let graph = scenario.graph();
        let mut search = Search::new();
        let mut outcome = search.solve(&graph, &query)?;
        let journey = scenario.grid.heights().and_then(|_| Journey::along(&graph, &outcome.path));
        let mut lines =
            vec![format!("{algorithm} from {} to {}", grid.name_of(query.start), grid.name_of(query.goal))];
        lines.extend(outcome.cost.map(|cost| match outcome.segments().filter(|_| grid.named().is_none()) {
            Some(segments) => format!("Cost {} in {}", figure(cost), count(segments as usize, "segment")),
            None => route_found(cost, &outcome.path),
        }));
        lines.extend(journey.as_ref().map(|it| {
            format!("Length {:.1}, climb {:.1}, steepest slope {:.1}°", it.length, it.climb, it.steepest)
        }));
        lines.extend(outcome.nearest.map(|nearest| match outcome.unreached {
            Some(Waypoint { number, cell, .. }) => {
                let [cell, nearest] = [cell, nearest].map(|cell| grid.name_of(cell));
                format!("No route; waypoint {number} at {cell} is cut off, and the reachable {noun} nearest to it is {nearest}")
            }
            None => no_route(grid, nearest),
        }));
        // A graph has no node that is nearest to the goal.
        if grid.named().is_some() && !outcome.found && !outcome.gave_up && outcome.nearest.is_none() {
            let cut_off =
                |it: &Waypoint| format!("; waypoint {}, {}, is cut off", it.number, grid.name_of(it.cell));
            lines.push(format!("No route{}", outcome.unreached.as_ref().map(cut_off).unwrap_or_default()));
        }
        lines.push(format!("{title}s expanded: {}", outcome.expanded));
        lines.extend(outcome.reopened.map(|times| format!("Closed {noun}s reopened: {times}")));
        if let Some(trace) = &outcome.trace {
            csv.iter().try_for_each(|file| file.write(trace_to_csv(grid, trace).as_bytes()))?;
            let names = grid.named().into_iter().flat_map(|graph| &graph.data().nodes);
            let width = names.map(|node| node.name.chars().count() + 1).fold(12, usize::max).min(40);
            lines.push(format!("{:>6}  {:<width$}{:>10}{:>10}{:>10}", "Step", title, "g", "h", "f"));
            lines.extend((1..).zip(trace).map(|(step, it)| {
                let [g, h, f] = [it.g, it.h, it.f].map(figure);
                let state =
                    format!("{} {}", grid.name_of(it.cell), it.heading.map_or("", |heading| heading.name()));
                format!("{step:>6}  {state:<width$}{g:>10}{h:>10}{f:>10}")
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
        lines.extend(reachable.as_ref().map(|cells| format!("{title}s within the budget: {}", cells.len())));
        lines.extend(drawing(&scenario, &outcome.path));
        let pane = Pane::default().method(Method::Search(algorithm)).search(options);
        let fixed = self.search.name_ties() || fixes_ties(&pane);
        let first_difference =
            self.against.as_deref().map(|path| check_trace(path, &graph, &query, fixed)).transpose()?;
        lines.extend(first_difference.iter().map(|difference| match difference {
            Some(Difference { step, reason, .. }) => {
                format!("\nThe trace first differs at step {step}. {reason}")
            }
            None => "\nThe trace is right.".into(),
        }));
        outcome.ignored.retain(|&feature| feature != Feature::Budget);
        outcome.ignored.extend(algorithm.metadata().ignored(self.scenario.seed.map(|_| Feature::Seed)));
        outcome.ignored.extend(scenario.settings.watch.asked());
        warn_of_ignored(algorithm.description().title, &outcome.ignored);
        Ok(Report {
            success: first_difference.as_ref().map_or(outcome.found, Option::is_none),
            lines,
            json: named(grid, Solved { outcome, reachable, journey, first_difference })?,
        })
    }
}
