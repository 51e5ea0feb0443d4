//! Turns a [`Sweep`] into cases, or says why it cannot be run.

use super::design::{Case, Design, Maps, check_runs, percent};
use super::{Axis, Parameter, Sweep, SweepMaps};
use crate::{Method, Scenario};
use trilha_core::capability::Feature;
use trilha_core::map::Layout;
use trilha_core::search::RouteOptions;
use trilha_core::{Cell, Error, Graph, Grid, Preset, Result};

pub(super) fn design(scenario: &Scenario) -> Result<Design> {
    let Scenario { grid, settings } = scenario;
    let sweep = &settings.experiment.sweep;
    check(sweep, settings.generator.layout)?;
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
                    case.series = format!("{method}, {parameter} {}", parameter.set(&mut case, value)?);
                }
                case.ignored = ignored(&case, scenario, &graph);
                check_case(&case, grid)?;
                cases.push(case);
            }
        }
    }
    let axis = sweep.axes.first().map_or("method", |axis| axis.parameter.name());
    let axis = axis[..1].to_uppercase() + &axis[1..];
    Ok(Design { title: "Sweep", axis, notes: notes(scenario, &cases), cases, runs: sweep.seeds })
}

/// An absent axis counts as one choice, which changes nothing.
fn choices(axis: Option<&Axis>) -> Vec<Option<(Parameter, f64)>> {
    axis.map_or(vec![None], |axis| axis.values.iter().map(|&value| Some((axis.parameter, value))).collect())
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
    if sweep.seeds == 0 {
        return refuse("a sweep needs at least one seed".into());
    }
    if sweep.axes.len() > 2 {
        return refuse(format!("a sweep varies up to 2 parameters, not {}", sweep.axes.len()));
    }
    if let Some(parameter) = repeated(&Vec::from_iter(sweep.axes.iter().map(|axis| axis.parameter))) {
        return refuse(format!("{parameter} is varied twice"));
    }
    for Axis { parameter, values } in &sweep.axes {
        if values.is_empty() {
            return refuse(format!("{parameter} needs at least one value"));
        }
        if matches!(parameter, Parameter::Size | Parameter::Density) && sweep.maps == SweepMaps::Current {
            return refuse(format!("{parameter} can be varied only on generated maps"));
        }
        if *parameter == Parameter::Density && layout != Layout::Random {
            return refuse(format!("density can be varied only on random maps, not on the {layout} layout"));
        }
    }
    let cells: u128 = sweep.axes.iter().map(|axis| axis.values.len() as u128).product();
    check_runs(cells.saturating_mul(sweep.methods.len() as u128), sweep.seeds)?;
    if let Some(method) = repeated(&sweep.methods) {
        return refuse(format!("{method} is listed twice"));
    }
    sweep.axes.iter().try_for_each(|axis| {
        repeated(&axis.values)
            .map_or(Ok(()), |value| refuse(format!("{} {value} is listed twice", axis.parameter)))
    })
}

fn check_case(case: &Case, current: &Grid) -> Result<()> {
    case.pane.search.validate()?;
    case.pane.genetic.validate()?;
    let grid = match case.maps {
        Maps::Generated { generator, width, height } => {
            &generator.validate().and(Grid::new(width, height))?
        }
        _ => current,
    };
    let Method::Genetic(preset) = case.pane.method else { return Ok(()) };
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
    ignored.retain(|&feature| !is_varied(feature) || case.pane.method.metadata().honours(feature));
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
        let unmoved = sweep.methods.iter().filter(|&&method| !parameter.affects(method));
        let unmoved: Vec<&str> = unmoved.map(|method| method.title()).collect();
        if !unmoved.is_empty() {
            notes.push(format!("Varying {parameter} changes nothing for {}.", unmoved.join(", ")));
        }
    }
    let scoring = Vec::from_iter(
        cases[..sweep.methods.len()].iter().filter(|case| matches!(case.pane.method, Method::Genetic(_))),
    );
    if scoring.len() > 1 && scoring[0].pane.genetic.evaluations.is_none() {
        notes.push("A generation costs more evaluations in some methods than in others. To compare them fairly, vary evaluations.".into());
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

impl Parameter {
    /// The option that it sets. The others are of the map.
    fn feature(self) -> Option<Feature> {
        match self {
            Self::Size | Self::Density => None,
            _ => self.name().parse().ok(),
        }
    }

    fn affects(self, method: Method) -> bool {
        self.feature().is_none_or(|feature| method.metadata().honours(feature))
    }

    /// Gives a case this value, and tells how the value is written.
    fn set(self, case: &mut Case, value: f64) -> Result<String> {
        let whole = || match value as u32 {
            count if f64::from(count) == value => Ok(count),
            _ => Err(Error::invalid(format!(
                "{self} must be a whole number from 0 to {}, not {value}",
                u32::MAX
            ))),
        };
        let genetic = &mut case.pane.genetic;
        match (self, &mut case.maps) {
            (Self::Population, _) => genetic.population = whole()?,
            (Self::Generations, _) => (genetic.generations, genetic.extra_generations) = (whole()?, 0),
            (Self::Mutation, _) => genetic.mutation = value,
            (Self::Elite, _) => genetic.elite = value,
            (Self::Crossover, _) => genetic.crossover = value,
            (Self::Bits, _) => genetic.bits = Some(whole()?),
            (Self::Evaluations, _) => genetic.evaluations = Some(whole()?),
            (Self::Weight, _) => case.pane.search.weight = value,
            (Self::Size, Maps::Generated { width, height, .. }) => [*width, *height] = [whole()? as usize; 2],
            (Self::Density, Maps::Generated { generator, .. }) => generator.density = value,
            (Self::Size | Self::Density, _) => {}
        }
        Ok(match self {
            Self::Mutation | Self::Elite | Self::Crossover | Self::Density => percent(value),
            Self::Size => format!("{value} × {value}"),
            _ => value.to_string(),
        })
    }
}
