//! What each parameter of a sweep does to a case.

use std::fmt;

use trilha_core::capability::Feature;
use trilha_core::genetic::{
    Crossover, CutRule, Distance, Encoding, Equation, Founders, Mutation, Part, Replacement, Selection,
};
use trilha_core::search::{GoalTest, Ties};
use trilha_core::{Error, Heuristic, Result};

use super::design::{Case, Maps, percent};
use super::{Axis, Parameter};
use crate::Method;
use crate::scenario::Pane;

const NOTHING: &str = "nothing";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Value<'a> {
    Number(f64),
    Choice(&'a str),
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Choice(name) => name.fmt(formatter),
        }
    }
}

impl Axis {
    /// Its numbers or its choices, whichever the parameter takes.
    pub(super) fn tried(&self) -> Vec<Value<'_>> {
        match self.parameter.choices().is_empty() {
            true => self.values.iter().copied().map(Value::Number).collect(),
            false => self.choices.iter().map(|name| Value::Choice(name.trim())).collect(),
        }
    }
}

fn names<T: Copy + Into<&'static str>>(all: &[T]) -> Vec<&'static str> {
    all.iter().map(|&it| it.into()).collect()
}

impl Parameter {
    /// The names that it can take, or none if it is a number.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Encoding => names(&[Encoding::Bits, Encoding::Route]),
            Self::Selection => names(Selection::ALL),
            Self::CrossoverOperator => names(Crossover::ALL),
            Self::MutationOperator => names(Mutation::ALL),
            Self::Replacement => names(Replacement::ALL),
            Self::Without => [vec![NOTHING], names(Part::ALL)].concat(),
            Self::Cut => names(CutRule::ALL),
            Self::Founders => names(Founders::ALL),
            Self::Distance => names(Distance::ALL),
            Self::Equation => names(Equation::ALL),
            Self::Heuristic => names(Heuristic::ALL),
            Self::Ties => names(Ties::ALL),
            Self::GoalTest => names(GoalTest::ALL),
            _ => Vec::new(),
        }
    }

    /// The option that it sets. The others are of the map.
    pub(super) fn feature(self) -> Option<Feature> {
        match self {
            Self::Size | Self::Density => None,
            _ => self.name().parse().ok(),
        }
    }

    /// Whether it changes what a pane does.
    pub(super) fn affects(self, pane: &Pane) -> bool {
        let is_idle = |feature| pane.operators().is_some_and(|it| it.operators.leave_idle(feature));
        self.feature().is_none_or(|feature| pane.runs_as().metadata().honours(feature) && !is_idle(feature))
    }

    /// Gives a case this value, and tells how the value is written.
    pub(super) fn set(self, case: &mut Case, value: Value) -> Result<String> {
        match value {
            Value::Choice(name) => self.choose(&mut case.pane, name).map(|()| name.to_lowercase()),
            Value::Number(number) => self.set_number(case, number),
        }
    }

    fn choose(self, Pane { method, search, genetic, tour, .. }: &mut Pane, name: &str) -> Result<()> {
        let is_tour = matches!(method, Method::Tour(_));
        match self {
            Self::Encoding => genetic.encoding = Some(name.parse()?),
            Self::Selection => [genetic.selection, tour.selection] = [Some(name.parse()?); 2],
            Self::CrossoverOperator if is_tour => tour.crossover_operator = name.parse()?,
            Self::CrossoverOperator => genetic.crossover_operator = Some(name.parse()?),
            Self::MutationOperator if is_tour => tour.mutation_operator = name.parse()?,
            Self::MutationOperator => genetic.mutation_operator = Some(name.parse()?),
            Self::Replacement => [genetic.replacement, tour.replacement] = [name.parse()?; 2],
            Self::Without if name.eq_ignore_ascii_case(NOTHING) => {
                (genetic.without, tour.without) = (None, None)
            }
            Self::Without => [genetic.without, tour.without] = [Some(name.parse()?); 2],
            Self::Cut => genetic.cut = name.parse()?,
            Self::Founders => genetic.founders = name.parse()?,
            Self::Distance => genetic.distance = name.parse()?,
            Self::Equation => genetic.equation = name.parse()?,
            Self::Heuristic => (search.heuristic, search.formula) = (name.parse()?, None),
            Self::Ties => search.ties = name.parse()?,
            Self::GoalTest => search.goal_test = name.parse()?,
            _ => {}
        }
        Ok(())
    }

    fn set_number(self, case: &mut Case, value: f64) -> Result<String> {
        let whole = || match value as u32 {
            count if f64::from(count) == value => Ok(count),
            _ => Err(Error::invalid(format!(
                "{self} must be a whole number from 0 to {}, not {value}",
                u32::MAX
            ))),
        };
        let Pane { method, search, genetic, tour, .. } = &mut case.pane;
        let is_tour = matches!(method, Method::Tour(_));
        match (self, &mut case.maps) {
            (Self::Population, _) if is_tour => tour.population = whole()?,
            (Self::Population, _) => genetic.population = whole()?,
            (Self::Evaluations, _) if is_tour => tour.evaluations = Some(whole()?),
            (Self::Evaluations, _) => genetic.evaluations = Some(whole()?),
            (Self::Generations, _) => (genetic.generations, genetic.extra_generations) = (whole()?, 0),
            (Self::Mutation, _) => (genetic.mutation, tour.mutation) = (value, Some(value)),
            (Self::Elite, _) => [genetic.elite, tour.elite] = [value; 2],
            (Self::Crossover, _) => [genetic.crossover, tour.crossover] = [value; 2],
            (Self::TournamentSize, _) => [genetic.tournament_size, tour.tournament_size] = [whole()?; 2],
            (Self::Children, _) => [genetic.children, tour.children] = [whole()?; 2],
            (Self::Temperature, _) => [genetic.temperature, tour.temperature] = [Some(value); 2],
            (Self::Bits, _) => genetic.bits = Some(whole()?),
            (Self::Weight, _) => search.weight = value,
            (Self::BeamWidth, _) => search.beam_width = whole()?,
            (Self::Size, Maps::Generated { width, height, .. }) => [*width, *height] = [whole()? as usize; 2],
            (Self::Density, Maps::Generated { generator, .. }) => generator.density = value,
            _ => {}
        }
        Ok(match self {
            Self::Mutation | Self::Elite | Self::Crossover | Self::Density => percent(value),
            Self::Size => format!("{value} × {value}"),
            _ => value.to_string(),
        })
    }
}
