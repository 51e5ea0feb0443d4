//! One value that describes an experiment. A link, a saved file and a command line all become one.

mod experiment;
mod operators;
mod supported;
mod terrain;

use std::fmt;
use std::mem::discriminant;
use std::str::FromStr;
use std::sync::Arc;

pub use experiment::{Axis, ExperimentName, ExperimentOptions, Parameter, Sweep, SweepMaps};
pub use operators::OperatorChoices;
use serde::{Deserialize, Serialize};
pub use terrain::{Colouring, TerrainOptions};

use crate::Described;
use trilha_core::capability::Metadata;
use trilha_core::map::{Generator, Region, far_apart_cells};
use trilha_core::pareto::{ParetoMethod, ParetoOptions};
use trilha_core::search::RouteOptions;
use trilha_core::sight::Watch;
use trilha_core::tactics::Tactics;
use trilha_core::terrain::Heights;
use trilha_core::tour::{LegFinder, Legs, MAX_STOPS, TourMethod, TourOptions};
use trilha_core::{
    Algorithm, Cell, Error, GeneticOptions, Graph, Grid, Movement, Preset, Query, Result, SearchOptions,
    check_range,
};

/// The most characters in a title.
pub const MAX_TITLE: usize = 200;
/// The most characters in a note, or in the text of a lesson's step.
pub const MAX_NOTE: usize = 5000;
/// The most expansions whose ties can be broken by hand.
pub const MAX_PICKS: usize = 10_000;

/// A way to find a route: a search, a genetic algorithm or its baseline, or a method for trade-offs or tours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(tsify::Tsify),
    tsify(type = "Algorithm | Preset | ParetoMethod | `tour-${TourMethod}`")
)]
#[serde(try_from = "String", into = "String")]
pub enum Method {
    Search(Algorithm),
    Genetic(Preset),
    /// A way to find many routes, which trade cost against something else.
    Tradeoff(ParetoMethod),
    /// A way to order the stops of a tour.
    Tour(TourMethod),
}

impl Method {
    /// Those that find one route: every search, then every preset.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Algorithm::ALL.iter().copied().map(Self::Search).chain(Preset::ALL.iter().copied().map(Self::Genetic))
    }

    /// Its row of the table of capabilities.
    pub fn metadata(self) -> Metadata {
        match self {
            Self::Search(algorithm) => algorithm.metadata(),
            Self::Genetic(preset) => preset.metadata(),
            Self::Tradeoff(method) => method.metadata(),
            Self::Tour(method) => method.metadata(),
        }
    }

    /// What it is called in a table or a sentence.
    pub fn title(self) -> &'static str {
        self.description().title
    }
}

impl fmt::Display for Method {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Search(algorithm) => algorithm.fmt(formatter),
            Self::Genetic(preset) => preset.fmt(formatter),
            Self::Tradeoff(method) => method.fmt(formatter),
            Self::Tour(method) => method.full_name().fmt(formatter),
        }
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let all = Self::all().chain(ParetoMethod::ALL.iter().copied().map(Self::Tradeoff));
        let all = all.chain(TourMethod::ALL.iter().copied().map(Self::Tour));
        let found = all.clone().find(|method| method.to_string().eq_ignore_ascii_case(text.trim()));
        found
            .or_else(|| text.trim().parse().map(Self::Search).ok())
            .ok_or_else(|| Error::unknown_name(text, all))
    }
}

impl TryFrom<String> for Method {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Method> for String {
    fn from(method: Method) -> Self {
        method.to_string()
    }
}

choice! {
    /// What a pane shows of its heuristic.
    Lens {
        /// Nothing, unless it is a formula, which always gets its verdict.
        Off = "off",
        /// Where it is too high, and where it is inconsistent.
        Faults = "faults",
        /// Its value, as a heat map.
        Heuristic = "estimate",
        TrueCost = "true-cost",
        /// How far it lies from the true cost.
        Gap = "gap",
    }
}

options! {
    /// What one pane of the Compare view runs.
    Pane {
        method: Method = Method::Search(Algorithm::AStar),
        /// Its options, if it is a search.
        search: SearchOptions = SearchOptions::default(),
        /// Its options, if it is a genetic algorithm.
        genetic: GeneticOptions = GeneticOptions::default(),
        /// Its options, if it finds trade-offs.
        tradeoff: ParetoOptions = ParetoOptions::default(),
        /// Its options, if it finds a tour.
        tour: TourOptions = TourOptions::default(),
        /// What it shows of a search's heuristic.
        lens: Lens = Lens::Off,
        /// The cell that someone chose for each of a search's first expansions. It is taken if it ties to be next.
        picks: Vec<Cell> = Vec::new(),
    }
}

options! {
    /// Where a tour goes, from the start.
    Itinerary {
        /// The cells to visit, in any order.
        stops: Vec<Cell> = Vec::new(),
        /// Whether it ends at the goal, and does not return.
        to_goal: bool = false,
    }
}

/// A step that stands for the end of a run, however long the run is.
pub const END: u32 = u32::MAX;

options! {
    /// The step that each run is shown at. Any step past a run's end means its end.
    #[derive(Copy)]
    Position {
        left: u32 = 0,
        right: u32 = 0,
        tactic: u32 = 0,
        /// In its second chase.
        rival: u32 = 0,
        terrain: u32 = 0,
    }
}

options! {
    /// The individual that is chosen in each pane's lab, by its rank from 0.
    #[derive(Copy)]
    Chosen {
        left: Option<u32> = None,
        right: Option<u32> = None,
    }
}

choice! {
    /// A view of the playground.
    View {
        /// Two runs side by side.
        Compare = "compare",
        /// The behaviours of A-Constellation.
        Tactics = "tactics",
        /// The ground in three dimensions.
        Terrain = "terrain",
        /// Many runs, summed up.
        Experiments = "experiments",
    }
}

options! {
    /// Everything in a scenario but its map.
    Settings {
        start: Cell = Cell::new(0, 0),
        goal: Cell = Cell::new(0, 0),
        movement: Movement = Movement::default(),
        /// What a search's route must do besides.
        route: RouteOptions = RouteOptions::default(),
        watch: Watch = Watch::default(),
        tour: Itinerary = Itinerary::default(),
        /// The recipe for the next generated map.
        generator: Generator = Generator::default(),
        left: Pane = Pane::default(),
        right: Pane = Pane::default().method(Method::Genetic(Preset::Paper)),
        tactics: Tactics = Tactics::default(),
        /// Who crosses the terrain, and how it is shown.
        terrain: TerrainOptions = TerrainOptions::default(),
        /// How far the runs have been played.
        position: Position = Position::default(),
        /// The individuals that are chosen there.
        chosen: Chosen = Chosen::default(),
        experiment: ExperimentOptions = ExperimentOptions::default(),
        /// What the scenario is called, as plain text.
        title: String = String::new(),
        /// A note for whoever opens it, as plain text.
        note: String = String::new(),
        /// The view that is open.
        view: View = View::Compare,
    }
}

impl Settings {
    /// The route that these settings ask a search for.
    pub fn query(&self, algorithm: Algorithm, options: &SearchOptions) -> Query {
        Query::new(self.start, self.goal)
            .algorithm(algorithm)
            .options(options.clone())
            .route(self.route.clone())
    }

    /// The options of a pane's genetic algorithm, with the watchers that its fitness may speak of.
    pub fn genetic(&self, pane: &Pane) -> GeneticOptions {
        pane.genetic.clone().watch(self.watch.clone())
    }

    /// Where a tour ends, unless it returns to the start.
    pub fn tour_goal(&self) -> Option<Cell> {
        self.tour.to_goal.then_some(self.goal)
    }

    /// Finds the legs of its tour at once. It also fails on a stop that is cut off.
    pub(crate) fn tour_legs(&self, graph: &Graph) -> Result<Arc<Legs>> {
        let found = LegFinder::new(graph, self.start, &self.tour.stops, self.tour_goal())?.finish(graph);
        found.map_err(|unreached| Error::invalid(unreached.reason))
    }

    /// A method with the options of its own pane, or of the first pane of its family, or else with the defaults.
    pub(crate) fn pane_for(&self, method: Method) -> Pane {
        let is_kin = |pane: &&Pane| discriminant(&pane.method) == discriminant(&method);
        let panes = [&self.left, &self.right];
        let own = panes.into_iter().find(|pane| pane.method == method);
        own.or(panes.into_iter().find(is_kin)).cloned().unwrap_or_default().method(method)
    }

    /// Prepares a map for planning under these settings.
    pub fn prepare(&self, grid: Grid) -> Graph {
        Graph::with_profile(grid, self.movement, self.terrain.chosen())
    }

    /// Refuses settings that make no sense on this map.
    pub fn validate(&self, grid: &Grid) -> Result<()> {
        let check_end = |what, cell, may_be_wall| match may_be_wall {
            true => grid.check_inside(what, cell),
            false => grid.check_open(what, cell),
        };
        check_end("the start", self.start, self.route.leave_wall)?;
        check_end("the goal", self.goal, self.route.or_nearest)?;
        check_range("the title's length", self.title.chars().count(), 0..=MAX_TITLE)?;
        check_range("the note's length", self.note.chars().count(), 0..=MAX_NOTE)?;
        self.movement.validate_on(grid)?;
        self.generator.validate()?;
        self.route.validate()?;
        self.watch.validate()?;
        check_range("the number of stops", self.tour.stops.len(), 0..=MAX_STOPS)?;
        self.tactics.validate()?;
        self.terrain.validate()?;
        for pane in [&self.left, &self.right] {
            pane.search.validate()?;
            pane.genetic.validate()?;
            pane.tradeoff.validate()?;
            pane.tour.validate()?;
            check_range("the number of picks", pane.picks.len(), 0..=MAX_PICKS)?;
            if let Method::Genetic(preset) = pane.method {
                pane.genetic.check_memory(preset, grid)?;
                pane.genetic.check_budget(preset)?;
            }
        }
        Ok(())
    }
}

/// A map, and all that is to be done on it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scenario {
    pub grid: Grid,
    pub settings: Settings,
}

impl Scenario {
    /// Joins a map and its settings, if they make sense together. It fails where [`Settings::validate`] does.
    pub fn new(grid: Grid, settings: Settings) -> Result<Self> {
        settings.validate(&grid)?;
        Ok(Self { grid, settings })
    }

    /// A scenario on a bare map. An end that is not given is put far away, in the largest region. It fails where
    /// [`Settings::validate`] does, and if a unit can stand nowhere.
    pub fn on_map(grid: Grid, start: Option<Cell>, goal: Option<Cell>, settings: Settings) -> Result<Self> {
        // Before any distance is taken, which would overflow for a cell far off the map.
        for (what, end) in [("the start", start), ("the goal", goal)] {
            end.map_or(Ok(()), |cell| grid.check_inside(what, cell))?;
        }
        settings.terrain.validate()?;
        settings.movement.validate()?;
        let (start, goal) = match start.zip(goal) {
            Some(ends) => ends,
            None => {
                let (first, last) = far_apart_cells(&settings.prepare(grid.clone()))
                    .ok_or_else(|| Error::invalid("every cell of the map is a wall, or too steep"))?;
                let farther =
                    |from: Cell| if first.distance(from) > last.distance(from) { first } else { last };
                (start.or(goal.map(farther)).unwrap_or(first), goal.or(start.map(farther)).unwrap_or(last))
            }
        };
        Self::new(grid, settings.start(start).goal(goal))
    }

    /// The same scenario on these heights. If they block or part its ends, both move to the largest region. It fails on
    /// the wrong number of heights, and if a unit can then stand nowhere.
    pub fn with_heights(self, heights: Heights) -> Result<Self> {
        let raised = Self { grid: self.grid.with_heights(heights)?, ..self };
        let (graph, Settings { start, goal, .. }) = (raised.graph(), &raised.settings);
        if Region::around(&graph, *start).members()[graph.grid().index(*goal)] {
            return Ok(raised);
        }
        Self::on_map(raised.grid, None, None, raised.settings)
    }

    /// Prepares the map for planning under these settings.
    pub fn graph(&self) -> Graph {
        self.settings.prepare(self.grid.clone())
    }
}
