use super::genetic_run::GeneticRun;
use super::search_run::SearchRun;
use super::tactics::chase_run::ChaseRun;
use super::tactics::crowd_run::CrowdRun;
use super::tactics::planner_run::PlannerRun;
use super::tactics::traffic_run::TrafficRun;
use super::terrain_run::TerrainRun;
use super::tour_run::{SharedLegs, TourRun};
use super::tradeoff_run::TradeoffRun;
use super::{Run, Side};
use crate::scenario::{Lens, Method, Pane, Settings};
use trilha_core::pareto::{ParetoMethod, ParetoOptions};
use trilha_core::sight::Watch;
use trilha_core::tactics::{Behaviour, Tactics};
use trilha_core::terrain::{Profile, ProfileName};
use trilha_core::tour::{TourMethod, TourOptions};
use trilha_core::{Cell, GeneticOptions, Graph, Preset, Query, Result};

/// The start, the stops, and the goal if a tour ends there.
pub(super) type Places = (Cell, Vec<Cell>, Option<Cell>);

/// All that a run is given besides the graph. It never sees the settings, so while these are equal it is up to date.
#[derive(PartialEq)]
pub(super) enum Inputs {
    Search { query: Query, lens: Lens, picks: Vec<Cell> },
    Genetic { ends: [Cell; 2], preset: Preset, options: GeneticOptions },
    Tradeoff { ends: [Cell; 2], method: ParetoMethod, options: ParetoOptions, watch: Watch },
    Tour { places: Places, method: TourMethod, options: TourOptions },
    Terrain { query: Query, profile: ProfileName, others: Vec<(ProfileName, Profile)> },
    Traffic { ends: [Cell; 2], tactics: Tactics },
    Planner { ends: [Cell; 2], tactics: Tactics },
    Chase { evader: Cell, tactics: Tactics },
    Crowd(Tactics),
}

impl Inputs {
    pub fn of(settings: &Settings, side: Side) -> Self {
        let (start, goal, terrain) = (settings.start, settings.goal, &settings.terrain);
        let ends = [start, goal];
        let of_pane = |pane: &Pane| match pane.method {
            Method::Search(algorithm) => Self::Search {
                query: settings.query(algorithm, &pane.search),
                lens: pane.lens,
                picks: pane.picks.clone(),
            },
            Method::Genetic(preset) => {
                // Only a formula can speak of exposure.
                let has_formula = pane.genetic.fitness.is_some();
                let options = if has_formula { settings.genetic(pane) } else { pane.genetic.clone() };
                Self::Genetic { ends, preset, options }
            }
            Method::Tour(method) => {
                let places = (start, settings.tour.stops.clone(), settings.tour_goal());
                Self::Tour { places, method, options: pane.tour.clone() }
            }
            Method::Tradeoff(method) => {
                Self::Tradeoff { ends, method, options: pane.tradeoff.clone(), watch: settings.watch.clone() }
            }
        };
        match side {
            Side::Left => of_pane(&settings.left),
            Side::Right => of_pane(&settings.right),
            Side::Terrain => Self::Terrain {
                query: Query::new(start, goal).route(settings.route.clone()),
                profile: terrain.profile,
                others: terrain.others().collect(),
            },
            Side::Tactic => {
                let tactics = settings.tactics.clone();
                match tactics.behaviour {
                    Behaviour::Traffic => Self::Traffic { ends, tactics },
                    Behaviour::Chase => Self::Chase { evader: goal, tactics },
                    Behaviour::Crowd => Self::Crowd(tactics),
                    _ => Self::Planner { ends, tactics },
                }
            }
            Side::Rival => {
                let mut tactics = settings.tactics.clone();
                tactics.chase.strategy = tactics.chase.rival.unwrap_or(tactics.chase.strategy);
                Self::Chase { evader: goal, tactics }
            }
        }
    }

    pub fn begin(self, graph: &Graph, legs: &mut SharedLegs) -> Result<Box<dyn Run>> {
        Ok(match self {
            Self::Search { query, lens, picks } => Box::new(SearchRun::new(graph, query, lens, picks)?),
            Self::Genetic { ends, preset, options } => {
                Box::new(GeneticRun::new(graph, ends, preset, options)?)
            }
            Self::Tradeoff { ends, method, options, watch } => {
                Box::new(TradeoffRun::new(graph, ends, method, &options, &watch)?)
            }
            Self::Tour { places, method, options } => {
                Box::new(TourRun::new(legs.of(graph, places)?, method, options)?)
            }
            Self::Terrain { query, profile, others } => {
                Box::new(TerrainRun::new(graph, query, profile, &others))
            }
            Self::Traffic { ends, tactics } => Box::new(TrafficRun::new(graph, ends, &tactics)?),
            Self::Planner { ends, tactics } => Box::new(PlannerRun::new(graph, ends, &tactics)?),
            Self::Crowd(tactics) => Box::new(CrowdRun::new(graph, &tactics)?),
            Self::Chase { evader, tactics } => Box::new(ChaseRun::new(graph, evader, &tactics)?),
        })
    }
}
