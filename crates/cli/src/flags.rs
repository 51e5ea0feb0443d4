//! The flags that commands share. One that is not given leaves the scenario's own setting as it is.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use trilha_core::capability::Feature;
use trilha_core::map::{Hex, Portal};
use trilha_core::search::{Direction, GoalTest, Ties};
use trilha_core::terrain::{Profile, ProfileName};
use trilha_core::{Algorithm, Cell, Corners, Error, Grid, Heuristic, Movement, Preset, SearchOptions};
use trilha_formats::{
    Content, MapFile, ReadOptions, Reading, read_content, read_costs, read_heights, read_map_with,
};
use trilha_playground::scenario::{Pane, TerrainOptions};
use trilha_playground::{Described, Description, Method, Scenario, Settings};

use crate::input::Input;
use crate::output::warn;
use crate::reading::MapFlags;
use crate::remarks::print_remarks;

/// Parses one of the core's named alternatives, and lists them in the help.
pub fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err = Error> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|text| text.parse())
}

/// As [`one_of`], with each method's hint from the table of capabilities.
pub fn one_method<T>(all: &[T]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err = Error> + Described + Into<&'static str> + Send + Sync + 'static,
{
    let described = |&method: &T| {
        let Description { title, hint, .. } = method.description();
        PossibleValue::new(method.into()).aliases(method.aliases()).help(format!("{title}. {hint}"))
    };
    PossibleValuesParser::new(all.iter().map(described)).try_map(|text| text.parse())
}

/// A flag's help, with the methods that honour it.
pub fn only_for(feature: Feature, help: &str) -> String {
    let methods = Method::all().filter(|method| method.metadata().honours(feature));
    format!("{help} [for: {}]", Vec::from_iter(methods.map(|method| method.to_string())).join(", "))
}

/// Copies each flag that was given to the field of the same name, which may be an `Option`.
macro_rules! overlay {
    ($flags:expr => $target:expr; $($field:ident),*) => {{
        $(if let Some(value) = &$flags.$field { $target.$field = value.to_owned().into(); })*
    }};
}

pub(crate) use overlay;

fn portal(text: &str) -> Result<Portal> {
    let (from, to, cost) = match Vec::from_iter(text.split(':').map(str::trim))[..] {
        [from, to] => (from, to, "1"),
        [from, to, cost] => (from, to, cost),
        _ => bail!("expected X,Y:X,Y or X,Y:X,Y:COST"),
    };
    let cost = cost.parse().ok().with_context(|| format!("\"{cost}\" is not a number"))?;
    Ok(Portal::default().from(from.parse()?).to(to.parse()?).cost(cost))
}

/// The cell or the node that a flag names.
pub fn place(grid: &Grid, flag: &str, text: &str) -> Result<Cell> {
    grid.cell_named(text).with_context(|| format!("invalid value '{text}' for '{flag}'"))
}

#[derive(Args)]
pub struct ScenarioFlags {
    #[command(flatten)]
    map: MapFlags,
    /// The start, counted from 0,0 at the upper left, or a node's name
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub from: Option<String>,
    /// The goal, safe place or target
    #[arg(long, visible_alias = "target", value_name = "X,Y", allow_hyphen_values = true)]
    pub to: Option<String>,
    /// Make the cells hexagons, with the odd or even rows (r) or columns (q) shifted
    #[arg(long, value_parser = one_of(Hex::ALL, Hex::name), ignore_case = true)]
    hex: Option<Hex>,
    /// Join two cells both ways, at this whole cost [default: 1]; repeat for more
    #[arg(long, value_name = "X,Y:X,Y[:COST]", value_parser = portal, allow_hyphen_values = true)]
    portal: Vec<Portal>,
    /// Without or with diagonals [default: 8 on a Moving AI map, else 4]
    #[arg(long, value_name = "4|8")]
    moves: Option<u8>,
    /// When a diagonal may pass the corner of a wall [default: never]
    #[arg(long, value_parser = one_of(Corners::ALL, Corners::name), ignore_case = true)]
    corners: Option<Corners>,
    /// The length of a diagonal move, from 1 to 2 [default: the square root of 2]
    #[arg(long, value_name = "C", allow_negative_numbers = true)]
    diagonal: Option<f64>,
    /// The side of the square that a unit fills, right and down from its cell [default: 1]
    #[arg(long, value_name = "N")]
    size: Option<u8>,
    /// Keep off walls: add a cost that fades over this many cells from any [default: 0]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    clearance: Option<f64>,
    /// What that adds right beside a wall [default: 1]
    #[arg(long, value_name = "COST", allow_negative_numbers = true)]
    clearance_weight: Option<f64>,
    /// A matrix with the cost of entering each cell
    #[arg(long, value_name = "FILE")]
    costs: Option<PathBuf>,
    /// An image of the ground's heights, or a matrix of them in cell widths
    #[arg(long, value_name = "FILE")]
    heights: Option<PathBuf>,
    /// The height of white, in cell widths [default: a fourteenth of an image's longer side]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    relief: Option<f64>,
    /// Who crosses the terrain [default: walker]
    #[arg(long, value_parser = one_of(ProfileName::ALL, ProfileName::name), ignore_case = true)]
    profile: Option<ProfileName>,
    /// Steeper cells cannot be entered [default: the profile's]
    #[arg(long, value_name = "DEGREES", allow_negative_numbers = true)]
    max_slope: Option<f64>,
    /// Average the slope over this many cells each way [default: 0, the steepest triangle]
    #[arg(long, value_name = "N")]
    neighbourhood: Option<u32>,
    /// Fixes all that is random in a run [default: 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl ScenarioFlags {
    /// Every file that `open` reads.
    pub fn files(&self) -> Vec<PathBuf> {
        self.map.files().into_iter().chain(self.costs.clone()).chain(self.heights.clone()).collect()
    }

    /// Opens the map, applies these flags and then `adjust`, and checks the whole.
    pub fn open<T>(&self, adjust: impl FnOnce(&mut Settings) -> T) -> Result<(Scenario, T)> {
        let (Input { name, bytes }, mut options) = self.map.load()?;
        options.goal.clone_from(&self.to);
        let mut terrain = Settings::default().terrain;
        (options.profile, options.has_relief) =
            (Some(self.choose_profile(&mut terrain)), self.relief.is_some());
        if self.relief.is_some() && options.cell_width.is_some() {
            bail!("--relief and --cell-width both scale the heights; give one");
        }
        let mut scale = ReadOptions::default();
        (scale.profile, scale.has_relief) = (options.profile, options.has_relief);
        if self.heights.as_ref() == Some(&self.map.map) {
            options.read_as.get_or_insert(Reading::Heights);
        } else if self.heights.is_some() {
            scale.cell_width = options.cell_width.take();
        } else if self.relief.is_some() && read_map_with(&name, &bytes, &options).is_err() {
            options.read_as.get_or_insert(Reading::Heights);
        }
        let found = read_content(&name, &bytes, &options);
        let (mut grid, mut settings, start, goal) =
            match print_remarks(&name, found, Some(&options.overrule))? {
                Content::Scenario(scenario) => {
                    let Scenario { grid, settings, .. } = *scenario;
                    let ends = (Some(settings.start), Some(settings.goal));
                    let movement = settings.movement.moves(self.moves_from(settings.movement.moves));
                    (self.shaped(grid)?, settings.movement(movement), ends.0, ends.1)
                }
                content => {
                    let mut map = content.into_map();
                    (map.grid, map.moves) = (self.shaped(map.grid)?, self.moves_from(map.moves));
                    let (grid, mut settings, start, goal) =
                        self.ends_of(map).map_err(|error| error.in_file(&name))?;
                    if grid.named().is_some() || grid.hex().is_some() {
                        // The usual preset needs square cells.
                        settings.right.method = Method::Genetic(Preset::Modern);
                    }
                    (grid, settings, start, goal)
                }
            };
        if let Some(path) = &self.costs {
            let Input { name, bytes } = Input::file(path)?;
            grid = print_remarks(&name, read_costs(&name, &bytes, grid), None)?;
        }
        if let Some(path) =
            self.heights.as_ref().filter(|&path| *path != self.map.map || grid.heights().is_none())
        {
            let Input { name, bytes } = Input::file(path)?;
            let found = read_heights(&name, &bytes, Some(grid), &scale);
            grid = print_remarks(&name, found, None)?;
        }
        if let Some(relief) = self.relief {
            let heights = grid.heights().context("--relief needs heights; give --heights")?.clone();
            grid = grid.with_heights(heights.with_relief(relief)?)?;
        }
        self.choose_profile(&mut settings.terrain);
        overlay!(self => settings.movement; moves, corners, diagonal, size, clearance, clearance_weight);
        overlay!(self => settings.left.genetic; seed);
        overlay!(self => settings.right.genetic; seed);
        overlay!(self => settings.tactics.traffic; seed);
        let adjusted = adjust(&mut settings);
        let given =
            |flag, end: &Option<String>| end.as_ref().map(|text| place(&grid, flag, text)).transpose();
        let (start, goal) = (given("--from", &self.from)?.or(start), given("--to", &self.to)?.or(goal));
        let scenario = Scenario::on_map(grid, start, goal, settings)?;
        if self.diagonal.is_some() && scenario.settings.movement.moves == 4 {
            warn("--diagonal has no effect with 4 moves; add --moves 8");
        }
        Ok((scenario, adjusted))
    }

    fn shaped(&self, grid: Grid) -> Result<Grid> {
        let hex = self.hex.or(grid.hex());
        let both_ways = self.portal.iter().flat_map(|&it| [it, it.from(it.to).to(it.from)]);
        Ok(grid.with_hex(hex)?.with_portals(both_ways)?)
    }

    /// A hexagon's six moves take the place of the eight that a file may come with.
    fn moves_from(&self, usual: u8) -> u8 {
        if self.hex.is_some() { Movement::default().moves } else { usual }
    }

    fn choose_profile(&self, terrain: &mut TerrainOptions) -> Profile {
        overlay!(self => terrain; profile);
        let profile = terrain.profiles.get_mut(terrain.profile);
        overlay!(self => profile; max_slope, neighbourhood);
        *profile
    }

    /// An end that a bare map does not mark is left for later, where it must suit the other end or the slopes.
    fn ends_of(&self, map: MapFile) -> trilha_formats::Result<(Grid, Settings, Option<Cell>, Option<Cell>)> {
        if self.heights.is_some() || map.grid.heights().is_some() || self.from.is_some() || self.to.is_some()
        {
            let settings = Settings::default().movement(Movement::default().moves(map.moves));
            return Ok((map.grid, settings, map.start, map.goal));
        }
        let Scenario { grid, settings, .. } = Content::Map(map).open()?.scenario;
        let ends = (Some(settings.start), Some(settings.goal));
        Ok((grid, settings, ends.0, ends.1))
    }
}

fn holds_search(pane: &Pane) -> bool {
    matches!(pane.method, Method::Search(_))
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchFlags {
    /// The search [default: astar]
    #[arg(long, value_parser = one_method(Algorithm::ALL), ignore_case = true)]
    algo: Option<Algorithm>,
    #[arg(help = only_for(Feature::Heuristic, "The heuristic, for the cost still to pay [default: auto]"))]
    #[arg(long, value_parser = one_of(Heuristic::ALL, Heuristic::name), ignore_case = true)]
    heuristic: Option<Heuristic>,
    #[arg(help = only_for(Feature::Weight, "Multiplies the heuristic; above 1 it is quicker and not optimal [default: 1]"))]
    #[arg(long, allow_negative_numbers = true)]
    weight: Option<f64>,
    #[arg(help = only_for(Feature::Prune, "Whether to skip symmetric moves on plain 8-way ground [default: true]"))]
    #[arg(long, value_name = "true|false")]
    prune: Option<bool>,
    #[arg(help = only_for(Feature::MaxSteps, "Give up after this many expansions; also with --tree-search [default: 1000000]"))]
    #[arg(long, value_name = "N")]
    max_steps: Option<u32>,
    #[arg(help = only_for(Feature::Ties, "Which of the open cells with the lowest priority is expanded [default: newest]"))]
    #[arg(long, value_parser = one_of(Ties::ALL, Ties::name), ignore_case = true)]
    ties: Option<Ties>,
    #[arg(help = only_for(Feature::Order, "The order of neighbours; all eight with 8 moves [default: E,S,W,N,SE,SW,NW,NE]"))]
    #[arg(long, value_name = "N,E,S,W", value_parser = Direction::list)]
    order: Option<std::vec::Vec<Direction>>,
    #[arg(help = only_for(Feature::Formula, "A heuristic of your own over x y gx gy dx dy, such as \"dx + dy\""))]
    #[arg(long, allow_hyphen_values = true)]
    formula: Option<String>,
    #[arg(help = only_for(Feature::Reopen, "Let a closed cell open again when a cheaper way to it is found"))]
    #[arg(long)]
    reopen: bool,
    #[arg(help = only_for(Feature::GoalTest, "Test for the goal as a node is expanded (late) or generated (early) [default: late]"))]
    #[arg(long, value_parser = one_of(GoalTest::ALL, GoalTest::name), ignore_case = true)]
    goal_test: Option<GoalTest>,
    #[arg(help = only_for(Feature::TreeSearch, "Keep no closed set, so that a node can be expanded again"))]
    #[arg(long)]
    tree_search: bool,
    #[arg(help = only_for(Feature::BeamWidth, "How many nodes to keep at each level [default: 3]"))]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    beam_width: Option<u32>,
    /// Push neighbours in the --order given, so that dfs, iddfs and ida try the last first
    #[arg(long)]
    push_order: bool,
}

impl SearchFlags {
    /// Whether a rule for ties was named, even if it is the usual one.
    pub fn name_ties(&self) -> bool {
        self.ties.is_some()
    }

    /// Changes the first pane that holds a search, or else the left one, and says what it is to run.
    pub fn apply(&self, settings: &mut Settings) -> (Algorithm, SearchOptions) {
        let Settings { left, right, .. } = settings;
        let pane = if !holds_search(left) && holds_search(right) { right } else { left };
        pane.method = self.algo.map_or(pane.method, Method::Search);
        let search = &mut pane.search;
        overlay!(self => search; heuristic, weight, prune, max_steps, ties, order, goal_test, beam_width);
        // A heuristic that is named takes the place of a link's formula.
        search.formula = self.formula.clone().or(search.formula.take().filter(|_| self.heuristic.is_none()));
        search.reopen |= self.reopen;
        search.tree_search |= self.tree_search;
        // An order that is named is the order of trying, whatever a link says.
        search.push_order = self.push_order || search.push_order && self.order.is_none();
        let algorithm =
            if let Method::Search(algorithm) = pane.method { algorithm } else { Algorithm::AStar };
        (algorithm, pane.search.clone())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Route")]
pub struct RouteFlags {
    /// A cell or node to visit on the way; repeat for more, in order
    #[arg(long, visible_alias = "waypoint", value_name = "X,Y", allow_hyphen_values = true)]
    via: Vec<String>,
    /// Another goal; the route ends at the cheapest to reach
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    or_to: Vec<String>,
    /// If the goal is cut off, go to the reachable cell nearest to it
    #[arg(long)]
    or_nearest: bool,
    /// If the start is on a wall, as when a door has shut on a unit, step out of it
    #[arg(long)]
    leave_wall: bool,
    #[arg(help = only_for(Feature::TurnPenalty, "What each change of direction costs [default: 0]"))]
    #[arg(long, value_name = "COST", allow_negative_numbers = true)]
    turn_penalty: Option<f64>,
    #[arg(help = only_for(Feature::Facing, "The direction faced at the start, such as east or NE, for --turn-penalty"))]
    #[arg(long, value_name = "DIRECTION")]
    facing: Option<Direction>,
    /// Cut corners with straight lines that touch no wall
    #[arg(long)]
    smooth: bool,
    /// Also list every cell that the start can reach for this cost
    #[arg(long, value_name = "COST", allow_negative_numbers = true)]
    budget: Option<f64>,
}

impl RouteFlags {
    /// Sets the waypoints and the other goals, whose names only the map can tell.
    pub fn place(&self, Scenario { grid, settings, .. }: &mut Scenario) -> Result<()> {
        let route = &mut settings.route;
        for (flag, given, cells) in
            [("--via", &self.via, &mut route.waypoints), ("--or-to", &self.or_to, &mut route.goals)]
        {
            if !given.is_empty() {
                *cells = given.iter().map(|text| place(grid, flag, text)).collect::<Result<_>>()?;
            }
        }
        Ok(settings.validate(grid)?)
    }

    /// Sets all the rest.
    pub fn apply(&self, settings: &mut Settings) {
        let route = &mut settings.route;
        route.or_nearest |= self.or_nearest;
        route.leave_wall |= self.leave_wall;
        route.smooth |= self.smooth;
        overlay!(self => route; turn_penalty, facing, budget);
    }
}
