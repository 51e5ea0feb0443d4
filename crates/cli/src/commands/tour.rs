use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use trilha_core::genetic::{Part, Selection};
use trilha_core::tour::{LegFinder, TourMethod};
use trilha_playground::{Described, Method, Settings};

use crate::flags::{ScenarioFlags, one_method, one_of, overlay, place};
use crate::genetic_flags::OperatorFlags;
use crate::names::named;
use crate::output::{Report, count, drawing, route_found, warn_of_ignored};

const EXPANSIONS_PER_REDRAW: u32 = 100_000;

#[derive(clap::Args)]
pub struct Tour {
    #[command(flatten)]
    scenario: ScenarioFlags,
    /// A cell or node to visit; repeat for more [default: the scenario's stops, or a TSPLIB file's cities]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    stop: Vec<String>,
    /// How to order the stops [default: genetic]
    #[arg(long, value_parser = one_method(TourMethod::ALL), ignore_case = true)]
    method: Option<TourMethod>,
    /// How many tours to score [default: 100000 for 50 to 150 stops, and else by their number]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    evaluations: Option<u32>,
    /// A part of the genetic algorithm to switch off
    #[arg(long, value_parser = one_of(Part::ALL, Part::name), ignore_case = true)]
    without: Option<Part>,
    /// Individuals in each generation [default: 80]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    population: Option<u32>,
    /// How parents are chosen [default: random with against-parent replacement, else tournament]
    #[arg(long, value_parser = one_of(Selection::ALL, Selection::name), ignore_case = true)]
    selection: Option<Selection>,
    /// The chance that two parents are crossed, from 0 to 1 [default: 1]
    #[arg(long, value_name = "RATE", allow_negative_numbers = true)]
    crossover: Option<f64>,
    /// The chance that a child is mutated, from 0 to 1 [default: the rate that suits the crossover]
    #[arg(long, value_name = "RATE", allow_negative_numbers = true)]
    mutation: Option<f64>,
    /// The share that passes on unchanged in generational replacement, from 0 to 1 [default: 0.03]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    elite: Option<f64>,
    #[command(flatten)]
    operators: OperatorFlags,
}

impl Tour {
    pub fn run(&self) -> Result<Report> {
        let (mut scenario, ()) = self.scenario.open(|_| ())?;
        if !self.stop.is_empty() {
            let stops = self.stop.iter().map(|text| place(&scenario.grid, "--stop", text));
            scenario.settings.tour.stops = stops.collect::<Result<_>>()?;
        }
        scenario.settings.tour.to_goal |= self.scenario.to.is_some();
        let (graph, settings @ Settings { start, left, right, tour, .. }) =
            (scenario.graph(), &scenario.settings);
        ensure!(!tour.stops.is_empty(), "a tour needs stops; give --stop for each, or a TSPLIB file");
        let saved = [right, left].into_iter().find_map(|pane| match pane.method {
            Method::Tour(method) => Some((method, pane.tour.clone())),
            _ => None,
        });
        let (method, mut options) = saved.unwrap_or((TourMethod::Genetic, Default::default()));
        let method = self.method.unwrap_or(method);
        overlay!(self => options; evaluations, without, population, selection, crossover, mutation, elite);
        overlay!(self.operators => options; tournament_size, crossover_operator, mutation_operator);
        overlay!(self.operators => options; replacement, children, temperature);
        overlay!(self.scenario => options; seed);

        let mut finder = LegFinder::new(&graph, *start, &tour.stops, settings.tour_goal())?;
        options.check(method, finder.stops())?;
        // The bar hides itself unless standard error is a terminal.
        let bar = ProgressBar::new(finder.progress().total as u64);
        while finder.advance(&graph, EXPANSIONS_PER_REDRAW).is_none() {
            bar.set_position(finder.progress().done as u64);
        }
        let mut result = finder.tour(&graph, method, &options, |progress| {
            bar.set_length(progress.total as u64);
            bar.set_position(progress.done as u64);
        })?;
        bar.finish_and_clear();
        result.ignored.extend(settings.route.asked().chain(settings.watch.asked()));
        warn_of_ignored(method.description().title, &result.ignored);

        let name = |cell| scenario.grid.name_of(cell);
        let end = settings.tour_goal().map_or("and back".into(), |goal| format!("to {}", name(goal)));
        let mut lines =
            vec![format!("{method} tour of {} from {} {end}", count(tour.stops.len(), "stop"), name(*start))];
        lines.extend(result.unreached.iter().map(|it| format!("No tour: {}", it.reason)));
        if let Some(cost) = result.cost {
            let evaluations = count(result.evaluations as usize, "evaluation");
            lines.push(format!("{}, after {evaluations}", route_found(cost, &result.path)));
            let order = Vec::from_iter(result.order.iter().map(usize::to_string));
            lines.push(format!("Order, counting the stops from 0: {}", order.join(" ")));
            let mut drawn = scenario.clone();
            drawn.settings.goal = settings.tour_goal().unwrap_or(*start);
            lines.extend(drawing(&drawn, &result.path));
        }
        Ok(Report {
            success: result.found,
            lines,
            json: serde_json::to_value(named(&scenario.grid, result)?)?,
        })
    }
}
