//! Which of a scenario's options a pane runs with, and which without.

use super::{Method, Pane};
use crate::{remark, words_for};
use trilha_core::Graph;
use trilha_core::capability::{Feature, asked_by_map};
use trilha_core::search::RouteOptions;
use trilha_core::sight::Watch;

impl Pane {
    /// Its family's options that are set, and the route's.
    pub(crate) fn asked(&self, route: &RouteOptions) -> Vec<Feature> {
        match self.method {
            Method::Search(_) => self.search.asked().chain(route.asked()).collect(),
            Method::Genetic(_) => self.genetic.asked().chain(route.asked()).collect(),
            Method::Tradeoff(_) => self.tradeoff.asked().chain(route.asked()).collect(),
            Method::Tour(_) => self.tour.asked().chain(route.asked()).collect(),
        }
    }

    /// What its method takes no account of, in this map, its own options, the route's and the watch.
    pub fn ignored(&self, graph: &Graph, route: &RouteOptions, watch: &Watch) -> Vec<Feature> {
        let metadata = self.method.metadata();
        let own = match self.method {
            Method::Search(algorithm) => {
                let map = metadata.ignored(asked_by_map(graph.into()));
                [map, self.search.ignored(algorithm), metadata.ignored(watch.asked())].concat()
            }
            Method::Genetic(preset) => preset.ignored(graph, &self.genetic.clone().watch(watch.clone())),
            Method::Tradeoff(method) => method.ignored(&self.tradeoff, watch),
            Method::Tour(method) => [method.ignored(&self.tour), metadata.ignored(watch.asked())].concat(),
        };
        [own, route.ignored(metadata)].concat()
    }

    /// A sentence on what was ignored, for the page. It leaves out two options that examples set, and that
    /// mean nothing to a method which lacks them: pruning, and the length of the paper's chromosome.
    pub(crate) fn remark(&self, ignored: &[Feature]) -> Option<String> {
        let told = ignored.iter().copied().filter(|it| !matches!(it, Feature::Prune | Feature::Bits));
        remark(self.method.title(), &Vec::from_iter(told))
    }

    /// Each option that is set and honoured, such as "weight 3", but for those in `apart`.
    pub(crate) fn honoured(&self, route: &RouteOptions, apart: &[Feature]) -> Vec<String> {
        let metadata = self.runs_as().metadata();
        let mut ignored = route.ignored(metadata);
        ignored.extend(match self.method {
            Method::Search(algorithm) => self.search.ignored(algorithm),
            Method::Tour(method) => method.ignored(&self.tour),
            _ => metadata.ignored(self.asked(route)),
        });
        let operators = self.operators().map(|it| it.operators);
        ignored.extend(
            self.asked(route).into_iter().filter(|&it| operators.is_some_and(|own| own.leave_idle(it))),
        );
        let counts = |feature: &Feature| {
            !ignored.contains(feature) && metadata.refusal([*feature]).is_none() && !apart.contains(feature)
        };
        self.asked(route).into_iter().filter(counts).map(|feature| self.setting(feature, route)).collect()
    }

    /// Such as "weight 3".
    pub(crate) fn setting(&self, feature: Feature, route: &RouteOptions) -> String {
        let Self { search, genetic, tour, .. } = self;
        let (is_tour, operators) =
            (matches!(self.method, Method::Tour(_)), self.operators().map(|it| it.operators));
        let value: &dyn std::fmt::Display = match feature {
            Feature::Prune => return "no pruning".into(),
            Feature::Heuristic => &search.heuristic,
            Feature::Weight => &search.weight,
            Feature::MaxSteps => &search.max_steps,
            Feature::Ties => &search.ties,
            Feature::Order => {
                &Vec::from_iter(search.order.iter().map(|direction| direction.name())).join(",")
            }
            Feature::Formula => &search.formula.as_deref().unwrap_or_default(),
            Feature::GoalTest => &search.goal_test,
            Feature::BeamWidth => &search.beam_width,
            Feature::Facing => &route.facing.map_or("", |facing| facing.name()),
            Feature::TurnPenalty => &route.turn_penalty,
            Feature::Population if is_tour => &tour.population,
            Feature::Elite if is_tour => &tour.elite,
            Feature::Seed if is_tour => &tour.seed,
            Feature::Evaluations if is_tour => &tour.evaluations.unwrap_or_default(),
            Feature::Temperature if is_tour => &tour.temperature.unwrap_or_default(),
            Feature::Mutation if is_tour => &tour.mutation.unwrap_or_default(),
            Feature::MutationOperator if is_tour => &tour.mutation_operator,
            Feature::MutationOperator if let Some(own) = &operators => &own.mutation,
            Feature::CrossoverOperator if let Some(own) = &operators => &own.crossover,
            Feature::Crossover if let Some(own) = &operators => &own.crossover_rate,
            Feature::Selection if let Some(own) = &operators => &own.selection,
            Feature::TournamentSize if let Some(own) = &operators => &own.tournament_size,
            Feature::Encoding if let Some(own) = &operators => &own.encoding,
            Feature::Replacement if let Some(own) = &operators => &own.replacement,
            Feature::Children if let Some(own) = &operators => &own.children,
            Feature::Without if let Some(own) = &operators => &own.without.map_or("", |part| part.name()),
            Feature::Temperature => &genetic.temperature.unwrap_or_default(),
            Feature::Population => &genetic.population,
            Feature::Generations => &genetic.last_generation(),
            Feature::Mutation => &genetic.mutation,
            Feature::Elite => &genetic.elite,
            Feature::Seed => &genetic.seed,
            Feature::Bits => &genetic.bits.unwrap_or_default(),
            Feature::Distance => &genetic.distance,
            Feature::Equation => &genetic.equation,
            Feature::Cut => &genetic.cut,
            Feature::Founders => &genetic.founders,
            Feature::Fitness => &genetic.fitness.as_deref().unwrap_or_default(),
            Feature::Evaluations => &genetic.evaluations.unwrap_or_default(),
            _ => return words_for(feature),
        };
        format!("{} {value}", feature.name().replace('_', " "))
    }
}
