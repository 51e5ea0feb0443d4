//! Turns a [`Sweep`] into cases, or says why it cannot be run.

use super::design::{Case, Design, Maps, check_runs, percent};
use super::{Axis, Parameter, Sweep, SweepMaps};
use crate::map::Layout;
use crate::{Algorithm, Error, Grid, Method, Preset, Result, Scenario};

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
    let mut cases = Vec::new();
    for first in choices(sweep.axes.first()) {
        for second in choices(sweep.axes.get(1)) {
            for &method in &sweep.methods {
                let mut case =
                    Case { pane: settings.pane_for(method), ..Case::new(method, method, maps.clone()) };
                if let Some((parameter, value)) = first {
                    case.label = parameter.set(&mut case, value)?;
                }
                if let Some((parameter, value)) = second {
                    case.series = format!("{method}, {parameter} {}", parameter.set(&mut case, value)?);
                }
                check_case(&case, grid)?;
                cases.push(case);
            }
        }
    }
    let axis = sweep.axes.first().map_or("method", |axis| axis.parameter.name());
    let axis = axis[..1].to_uppercase() + &axis[1..];
    Ok(Design { title: "Sweep", axis, notes: notes(scenario), cases, runs: sweep.seeds })
}

/// An absent axis counts as one choice, which changes nothing.
fn choices(axis: Option<&Axis>) -> Vec<Option<(Parameter, f64)>> {
    axis.map_or(vec![None], |axis| axis.values.iter().map(|&value| Some((axis.parameter, value))).collect())
}

fn repeated<T: PartialEq>(items: &[T]) -> Option<&T> {
    items.iter().enumerate().find(|&(place, item)| items[..place].contains(item)).map(|(_, item)| item)
}

fn check(sweep: &Sweep, layout: Layout) -> Result<()> {
    let refuse = |reason: String| Err(Error::new(reason));
    if sweep.methods.is_empty() {
        return refuse("a sweep needs at least one algorithm".into());
    }
    if sweep.seeds == 0 {
        return refuse("a sweep needs at least one seed".into());
    }
    match &sweep.axes[..] {
        [_, _, _, ..] => {
            return refuse(format!("a sweep varies up to 2 parameters, not {}", sweep.axes.len()));
        }
        [first, second] if first.parameter == second.parameter => {
            return refuse(format!("{} is varied twice", first.parameter));
        }
        _ => {}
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
    if let Maps::Generated { generator, width, height } = case.maps {
        generator.validate()?;
        Grid::check_size(width as u64, height as u64)?;
    }
    let Method::Genetic(preset) = case.pane.method else { return Ok(()) };
    match case.maps {
        Maps::Generated { width, height, .. } => {
            case.pane.genetic.check_memory(preset, &Grid::new(width, height)?)
        }
        _ => case.pane.genetic.check_memory(preset, current),
    }
}

fn notes(Scenario { grid, settings }: &Scenario) -> Vec<String> {
    let sweep = &settings.experiment.sweep;
    let mut notes = Vec::new();
    for Axis { parameter, .. } in &sweep.axes {
        let unmoved = sweep.methods.iter().filter(|&&method| !parameter.affects(method));
        let unmoved: Vec<&str> = unmoved.map(|method| method.title()).collect();
        if !unmoved.is_empty() {
            notes.push(format!("Varying {parameter} changes nothing for {}.", unmoved.join(", ")));
        }
    }
    let has_costs = sweep.maps == SweepMaps::Current && (grid.costs().is_some() || grid.heights().is_some());
    if sweep.methods.contains(&Method::Genetic(Preset::Paper)) && (settings.movement.moves == 8 || has_costs)
    {
        notes.push("The paper's GA is 4-way and blind to cell costs; its optimum is the 4-way one.".into());
    }
    if sweep.maps == SweepMaps::Generated
        && sweep.axes.iter().any(|axis| axis.parameter == Parameter::Density)
    {
        notes.push(
            "Where walls are too dense to join the corners, a route crosses the largest region.".into(),
        );
    }
    notes
}

impl Parameter {
    fn affects(self, method: Method) -> bool {
        match self {
            Self::Size | Self::Density => true,
            Self::Weight => matches!(
                method,
                Method::Search(
                    Algorithm::AStar
                        | Algorithm::JumpPoint
                        | Algorithm::BidirectionalAStar
                        | Algorithm::IdaStar
                        | Algorithm::Theta
                )
            ),
            Self::Bits => method == Method::Genetic(Preset::Paper),
            _ => matches!(method, Method::Genetic(_)),
        }
    }

    /// Gives a case this value, and tells how the value is written.
    fn set(self, case: &mut Case, value: f64) -> Result<String> {
        let whole = || match value as u32 {
            count if f64::from(count) == value => Ok(count),
            _ => {
                Err(Error::new(format!("{self} must be a whole number from 0 to {}, not {value}", u32::MAX)))
            }
        };
        let genetic = &mut case.pane.genetic;
        match (self, &mut case.maps) {
            (Self::Population, _) => genetic.population = whole()?,
            (Self::Generations, _) => (genetic.generations, genetic.extra_generations) = (whole()?, 0),
            (Self::Mutation, _) => genetic.mutation = value,
            (Self::Elite, _) => genetic.elite = value,
            (Self::Crossover, _) => genetic.crossover = value,
            (Self::Bits, _) => genetic.bits = Some(whole()?),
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
