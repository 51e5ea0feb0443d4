//! Turns a [`Sweep`] into cases, or says why it cannot be run.

use super::design::{Case, Design, Maps, check_runs};
use super::parameter::Value;
use super::{Axis, Parameter, Sweep, SweepMaps};
use crate::{Method, Scenario};
use trilha_core::capability::Feature;
use trilha_core::genetic::Replacement;
use trilha_core::map::Layout;
use trilha_core::search::RouteOptions;
use trilha_core::{Cell, Error, Graph, Grid, Preset, Result};

pub(super) fn design(scenario: &Scenario) -> Result<Design> {
    let Scenario { grid, settings } = scenario;
    let sweep = &settings.experiment.sweep;
    check(sweep, settings.generator.layout)?;
    let has_tours = sweep.methods.iter().any(|method| matches!(method, Method::Tour(_)));
    if has_tours && settings.tour.stops.is_empty() {
        return Err(Error::invalid("a sweep of tours needs stops on the map"));
    }
    let maps = match sweep.maps {
        SweepMaps::Current => Maps::Current,
        SweepMaps::Generated => {
            Maps::Generated { generator: settings.generator, width: grid.width(), height: grid.height() }
        }
    };
    let graph = scenario.graph();
    let mut cases = Vec::new();
    for first in choices(sweep.axes.first()) {
        for second in choices(sweep.axes.get(1)) {
            for &method in &sweep.methods {
                let mut case =
                    Case { pane: settings.pane_for(method), ..Case::new(method, method, maps.clone()) };
                case.route = route_for(method, scenario, &graph);
                if let Some((parameter, value)) = first {
                    case.label = parameter.set(&mut case, value)?;
                }
                if let Some((parameter, value)) = second {
                    case.series = format!(
                        "{method}, {} {}",
                        parameter.name().replace('_', " "),
                        parameter.set(&mut case, value)?
                    );
                }
                case.ignored = ignored(&case, scenario, &graph);
                check_case(&case, scenario)?;
                cases.push(case);
            }
        }
    }
    let axis = sweep.axes.first().map_or("method", |axis| axis.parameter.name());
    let axis = axis[..1].to_uppercase() + &axis[1..].replace('_', " ");
    Ok(Design { title: "Sweep", axis, notes: notes(scenario, &cases), cases, runs: sweep.seeds })
}

/// An absent axis counts as one choice, which changes nothing.
fn choices(axis: Option<&Axis>) -> Vec<Option<(Parameter, Value<'_>)>> {
    axis.map_or(vec![None], |axis| {
        axis.tried().into_iter().map(|value| Some((axis.parameter, value))).collect()
    })
}

fn repeated<T: PartialEq>(items: &[T]) -> Option<&T> {
    items.iter().enumerate().find(|&(place, item)| items[..place].contains(item)).map(|(_, item)| item)
}

fn check(sweep: &Sweep, layout: Layout) -> Result<()> {
    let refuse = |reason: String| Err(Error::invalid(reason));
    if sweep.methods.is_empty() {
        return refuse("a sweep needs at least one algorithm".into());
    }
    if let Some(method) = sweep.methods.iter().find(|method| matches!(method, Method::Tradeoff(_))) {
        return refuse(format!("{method} finds many routes, and a sweep compares single ones"));
    }
    let tours = sweep.methods.iter().filter(|method| matches!(method, Method::Tour(_))).count();
    if tours > 0 && tours < sweep.methods.len() {
        return refuse("tours and routes solve different problems, so a sweep takes only one kind".into());
    }
    if sweep.seeds == 0 {
        return refuse("a sweep needs at least one seed".into());
    }
    if sweep.axes.len() > 2 {
        return refuse(format!("a sweep varies up to 2 parameters, not {}", sweep.axes.len()));
    }
    if let Some(parameter) = repeated(&Vec::from_iter(sweep.axes.iter().map(|axis| axis.parameter))) {
        return refuse(format!("{parameter} is varied twice"));
    }
    for axis @ Axis { parameter, .. } in &sweep.axes {
        if axis.tried().is_empty() {
            return refuse(format!("{parameter} needs at least one value"));
        }
        if matches!(parameter, Parameter::Size | Parameter::Density) && sweep.maps == SweepMaps::Current {
            return refuse(format!("{parameter} can be varied only on generated maps"));
        }
        if *parameter == Parameter::Density && layout != Layout::Random {
            return refuse(format!("density can be varied only on random maps, not on the {layout} layout"));
        }
    }
    let cells: u128 = sweep.axes.iter().map(|axis| axis.tried().len() as u128).product();
    check_runs(cells.saturating_mul(sweep.methods.len() as u128), sweep.seeds)?;
    if let Some(method) = repeated(&sweep.methods) {
        return refuse(format!("{method} is listed twice"));
    }
    sweep.axes.iter().try_for_each(|axis| {
        repeated(&axis.tried())
            .map_or(Ok(()), |value| refuse(format!("{} {value} is listed twice", axis.parameter)))
    })
}

fn check_case(case: &Case, Scenario { grid: current, settings }: &Scenario) -> Result<()> {
    case.pane.tour.validate()?;
    case.pane.search.validate()?;
    case.pane.genetic.validate()?;
    let grid = match case.maps {
        Maps::Generated { generator, width, height } => {
            &generator.validate().and(Grid::new(width, height))?
        }
        _ => current,
    };
    let Method::Genetic(preset) = case.pane.method else { return Ok(()) };
    // Left to run, it would show the usual operator's results under the varied one's name.
    for Axis { parameter, .. } in &settings.experiment.sweep.axes {
        let (operators, options) = (preset.operators(&case.pane.genetic), &case.pane.genetic);
        let unsuited = match parameter {
            Parameter::CrossoverOperator => {
                options.crossover_operator.filter(|&it| it != operators.crossover).map(|it| it.name())
            }
            Parameter::MutationOperator => {
                options.mutation_operator.filter(|&it| it != operators.mutation).map(|it| it.name())
            }
            _ => None,
        };
        if let Some(name) = unsuited.filter(|_| preset.breeds()) {
            return Err(Error::unsupported(format!(
                "{name} does not suit {preset}, whose encoding is {}",
                operators.encoding
            )));
        }
    }
    case.pane.genetic.check_budget(preset)?;
    case.pane.genetic.check_memory(preset, grid)
}

/// As much of the scenario's route as a method can follow on the sweep's maps.
fn route_for(method: Method, Scenario { settings, .. }: &Scenario, graph: &Graph) -> RouteOptions {
    let (asked, honours) = (&settings.route, |feature| method.metadata().honours(feature));
    let or_nearest = asked.or_nearest && honours(Feature::OrNearest);
    // A generated map has other walls, so cells chosen on this one mean nothing there.
    let cells = |feature, cells: &[Cell], may_be_walls: bool| {
        let fit =
            |&cell: &Cell| graph.grid().bounds().contains(cell) && (may_be_walls || graph.is_passable(cell));
        let kept =
            honours(feature) && settings.experiment.sweep.maps == SweepMaps::Current && cells.iter().all(fit);
        if kept { cells.to_vec() } else { Vec::new() }
    };
    let turn_penalty = if honours(Feature::TurnPenalty) { asked.turn_penalty } else { 0.0 };
    RouteOptions::default()
        .waypoints(cells(Feature::Waypoints, &asked.waypoints, false))
        .goals(cells(Feature::Goals, &asked.goals, or_nearest))
        .or_nearest(or_nearest)
        .leave_wall(asked.leave_wall && honours(Feature::LeaveWall))
        .turn_penalty(turn_penalty)
        .facing(asked.facing)
        .smooth(asked.smooth && honours(Feature::Smooth) && turn_penalty == 0.0)
}

fn ignored(case: &Case, Scenario { settings, .. }: &Scenario, graph: &Graph) -> Vec<Feature> {
    let mut ignored = case.pane.ignored(graph, &case.route, &settings.watch);
    let unplaced = !matches!(case.maps, Maps::Current) && !ignored.contains(&Feature::Watchers);
    ignored.extend(settings.watch.asked().filter(|_| unplaced));
    // The notes say which methods a parameter leaves unmoved.
    let is_varied =
        |feature| settings.experiment.sweep.axes.iter().any(|axis| axis.parameter.feature() == Some(feature));
    ignored.retain(|&feature| !is_varied(feature));
    // Generated maps are flat, whatever the scenario's own is.
    ignored.retain(|&feature| feature != Feature::Costs || matches!(case.maps, Maps::Current));
    ignored.extend(settings.route.asked().filter(|&feature| !case.route.asked().any(|kept| kept == feature)));
    ignored
}

/// What each method takes from Compare, and what it leaves. The first cases are one for each method.
fn inherited(sweep: &Sweep, cases: &[Case]) -> Vec<String> {
    // Each run has a seed of its own.
    let varied =
        Vec::from_iter(sweep.axes.iter().filter_map(|axis| axis.parameter.feature()).chain([Feature::Seed]));
    let mut notes = Vec::new();
    for Case { pane, route, ignored, .. } in &cases[..sweep.methods.len()] {
        let (title, options) = (pane.method.title(), pane.honoured(route, &varied));
        if !options.is_empty() {
            notes.push(format!("{title} takes from the scenario: {}.", options.join(", ")));
        }
        notes.extend(pane.remark(ignored).map(|remark| format!("In this sweep, {remark}")));
        let sized = sweep.axes.iter().any(|axis| axis.parameter == Parameter::Size);
        let fixed =
            sized && pane.method.metadata().honours(Feature::Bits) && !varied.contains(&Feature::Bits);
        notes.extend(pane.genetic.bits.filter(|_| fixed).map(|bits| {
            format!("Bits stays at {bits} on every size of map. Clear it, and {title} follows the size.")
        }));
    }
    notes
}

fn notes(Scenario { grid, settings }: &Scenario, cases: &[Case]) -> Vec<String> {
    let sweep = &settings.experiment.sweep;
    let mut notes = inherited(sweep, cases);
    for Axis { parameter, .. } in &sweep.axes {
        let moves =
            |method| cases.iter().any(|case| case.pane.method == method && parameter.affects(&case.pane));
        let unmoved = sweep.methods.iter().filter(|&&method| !moves(method));
        let unmoved: Vec<&str> = unmoved.map(|method| method.title()).collect();
        if !unmoved.is_empty() {
            let parameter = parameter.name().replace('_', " ");
            notes.push(format!("Varying {parameter} changes nothing for {}.", unmoved.join(", ")));
        }
    }
    let scoring = Vec::from_iter(
        cases[..sweep.methods.len()].iter().filter(|case| matches!(case.pane.method, Method::Genetic(_))),
    );
    let is_uneven = scoring.len() > 1
        || cases.iter().any(|case| case.pane.genetic.replacement != Replacement::Generational);
    if is_uneven && !scoring.is_empty() && scoring[0].pane.genetic.evaluations.is_none() {
        notes.push("A generation costs more evaluations in some methods than in others. To compare them fairly, vary evaluations.".into());
    }
    if sweep.maps == SweepMaps::Generated && matches!(sweep.methods[0], Method::Tour(_)) {
        notes.push(format!("Each map has {} stops of its own, placed at random.", settings.tour.stops.len()));
    }
    let has_costs = sweep.maps == SweepMaps::Current && (grid.costs().is_some() || grid.heights().is_some());
    if sweep.methods.contains(&Method::Genetic(Preset::Paper)) && (settings.movement.moves == 8 || has_costs)
    {
        notes.push("The GA of Appolinario and Pereira (2007) is 4-way and blind to cell costs; its optimum is the 4-way one.".into());
    }
    // Density is varied only on generated maps.
    if sweep.axes.iter().any(|axis| axis.parameter == Parameter::Density) {
        notes.push(
            "Where walls are too dense to join the corners, a route crosses the largest region.".into(),
        );
    }
    notes
}
