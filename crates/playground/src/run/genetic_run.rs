use super::frame::{DeadEnd, status_at};
use super::lab::{Lab, look_inside};
use super::{CellCost, Detail, EXPANSIONS_PER_SLICE, Focus, Frame, LayerKind, Picture, Role, Run};
use trilha_core::genetic::{GenerationStats, Initialisation};
use trilha_core::search::Status;
use trilha_core::{Cell, Evolution, GeneticOptions, Graph, Outcome, Preset, Query, Result, Search};

report! {
    #[derive(Default)]
    pub struct GeneticDetail {
        /// The generations so far, thinned to a few hundred. The last is the current one.
        pub history: Vec<GenerationStats>,
        /// The first of all those generations in which a route arrives.
        pub first_arrival: Option<GenerationStats>,
        /// The rank of the individual that the focus chose, if it chose one.
        pub chosen: Option<u32>,
        /// The moves in the route of that individual, or else of the fittest.
        pub moves: u32,
        /// That route's cost, if it arrives.
        pub cost: Option<f64>,
        /// Its exposure, where anyone is looking.
        pub exposure: Option<f64>,
        /// The number of individuals.
        pub size: u32,
        /// The cheapest route's cost under the moves that the preset uses.
        pub optimal: Option<f64>,
        /// When there is no route, the reachable cell nearest to the goal.
        pub nearest: Option<Cell>,
        /// Whether the map has diagonals, costs or terrain that this preset cannot see.
        pub blind: bool,
        /// The cost of the search's route that seeded the population, if one did.
        pub seed_cost: Option<f64>,
        /// The inside of the generation.
        pub lab: Option<Lab>,
        /// What the cell in focus costs to enter.
        pub entry: Option<CellCost>,
    }
}

/// With more moves than this in all, a population is drawn as a heat map and not line by line.
const MOST_MOVES_AS_LINES: usize = 40_000;
const MOST_HISTORY_POINTS: usize = 400;

/// A first population that is being made.
pub(super) struct FirstPopulation(pub Option<Box<Initialisation>>);

impl FirstPopulation {
    /// Adds one individual. With the last, it gives up the population as a run.
    pub fn grow(&mut self, graph: &Graph) -> Option<Box<Evolution>> {
        self.0.as_mut()?.add_individual(graph);
        let complete = self.0.take_if(|initialisation| initialisation.is_complete())?;
        Some(Box::new(Evolution::initialised(graph, *complete)))
    }
}

enum Phase {
    Measuring(Box<Search>),
    CutOff(DeadEnd),
    Initialisation(FirstPopulation, Outcome),
    Evolving(Box<Evolution>, Outcome),
}

pub(super) struct GeneticRun {
    query: Query,
    preset: Preset,
    options: GeneticOptions,
    phase: Phase,
}

impl GeneticRun {
    pub fn new(graph: &Graph, ends: [Cell; 2], preset: Preset, options: GeneticOptions) -> Result<Self> {
        Evolution::check(graph, ends, preset, &options)?;
        let (mut search, query) = (Box::new(Search::new()), Query::optimal(graph, ends[0], ends[1]));
        search.begin(preset.encoded(&options).view(graph), &query)?;
        Ok(Self { query, preset, options, phase: Phase::Measuring(search) })
    }
}

impl Run for GeneticRun {
    fn prepare(&mut self, graph: &Graph) -> Result<Option<u32>> {
        let (view, Query { start, goal, .. }) = (self.preset.encoded(&self.options).view(graph), &self.query);
        match &mut self.phase {
            Phase::Measuring(search) => match search.advance(view, EXPANSIONS_PER_SLICE)? {
                Status::Running => {}
                Status::Found => {
                    let first = Initialisation::new(graph, [*start, *goal], self.preset, &self.options)?;
                    self.phase =
                        Phase::Initialisation(FirstPopulation(Some(first.into())), search.outcome(view)?);
                }
                _ => {
                    let nearest = search.outcome(view)?.nearest.unwrap_or(*goal);
                    self.phase = Phase::CutOff(DeadEnd::new(view, *start, nearest));
                }
            },
            Phase::Initialisation(population, optimum) => {
                if let Some(evolution) = population.grow(graph) {
                    self.phase = Phase::Evolving(evolution, optimum.clone());
                }
            }
            Phase::CutOff(_) => return Ok(Some(0)),
            // How many generations a budget pays for is known only once it is spent.
            Phase::Evolving(evolution, _) if evolution.last_generation() == u32::MAX => {
                evolution.check_fitness(graph)?;
                evolution.advance(graph);
            }
            Phase::Evolving(evolution, _) => return Ok(Some(evolution.last_generation())),
        }
        Ok(None)
    }

    fn step(&self) -> u32 {
        if let Phase::Evolving(evolution, _) = &self.phase { evolution.generation() } else { 0 }
    }

    fn approach(&mut self, graph: &Graph, step: u32) -> Result<()> {
        if let Phase::Evolving(evolution, _) = &mut self.phase {
            evolution.approach(graph, step);
            evolution.check_fitness(graph)?;
        }
        Ok(())
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let mut picture = Picture::new(focus, graph.grid());
        let blind = self.preset.encoded(&self.options) == Preset::Paper
            && (graph.movement().moves == 8 || !graph.is_uniform());
        let mut detail =
            GeneticDetail { blind, entry: CellCost::in_focus(graph, focus), ..GeneticDetail::default() };
        let (mut status, mut length) = (Status::NoRoute, 0);
        match &mut self.phase {
            Phase::Measuring(_) | Phase::Initialisation(..) => status = Status::Running,
            Phase::CutOff(dead_end) => {
                dead_end.draw(graph.grid(), &mut picture);
                detail.nearest = dead_end.nearest;
            }
            Phase::Evolving(evolution, optimum) => {
                evolution.check_fitness(graph)?;
                let population = evolution.population();
                detail.size = population.len() as u32;
                detail.chosen = focus.individual.map(|rank| rank.min(population.len() as u32 - 1));
                let (best, shown) = (&population[0], &population[detail.chosen.unwrap_or_default() as usize]);
                let route = evolution.path(graph, shown);
                detail.cost = shown.arrived.then(|| graph.route_cost(&route));
                length = evolution.last_generation();
                status = status_at(evolution.generation(), length, best.arrived);
                (detail.history, detail.moves) = (thinned(evolution.history()), route.len() as u32 - 1);
                detail.first_arrival = evolution.history().iter().find(|stats| stats.arrivals > 0).cloned();
                detail.optimal = optimum.cost;
                if focus.visits || focus.individual.is_none() {
                    draw_population(evolution, graph, focus.visits, &mut picture);
                }
                if let Some(seed) = evolution.seed_route() {
                    detail.seed_cost = Some(graph.route_cost(seed));
                    picture.draw(Role::Seed, 0, seed.to_vec());
                }
                picture.draw(Role::Optimum, 0, optimum.path.clone());
                if focus.individual.is_none() {
                    picture.draw(Role::Route, 0, route);
                }
                detail.lab = Some(look_inside(evolution, graph, focus, &mut picture));
            }
        }
        Ok(Frame::new(self.step(), length, status, Detail::Genetic(detail), picture))
    }
}

fn thinned(history: &[GenerationStats]) -> Vec<GenerationStats> {
    let stride = history.len().div_ceil(MOST_HISTORY_POINTS).next_power_of_two();
    let (earlier, current) = history.split_at(history.len() - 1);
    earlier.iter().step_by(stride).chain(current).cloned().collect()
}

pub(super) fn draw_population(evolution: &Evolution, graph: &Graph, as_heat: bool, picture: &mut Picture) {
    let population = evolution.population();
    let paths = population.iter().map(|individual| evolution.path(graph, individual));
    let moves: usize = population.iter().map(|individual| individual.genes.len() + 20).sum();
    if moves <= MOST_MOVES_AS_LINES && !as_heat {
        return picture.draw_each(Role::Population, paths);
    }
    let grid = graph.grid();
    // For each cell: how many individuals pass, and the last of them, so that a loop counts once.
    let (mut visits, mut last_visitor) = (vec![0u32; grid.area()], vec![0u32; grid.area()]);
    for (rank, path) in paths.enumerate() {
        for index in path.into_iter().map(|cell| grid.index(cell)) {
            visits[index] +=
                u32::from(std::mem::replace(&mut last_visitor[index], rank as u32 + 1) != rank as u32 + 1);
        }
    }
    picture.heat(LayerKind::Visits, population.len() as f64, |cell| f64::from(visits[grid.index(cell)]));
}
