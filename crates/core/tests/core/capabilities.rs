//! The table of capabilities, against what each method does and what the manual says.

use trilha_core::capability::Feature;
use trilha_core::genetic::{
    Crossover, CutRule, Distance, Encoding, Equation, Founders, Mutation, Part, Replacement, Selection,
};
use trilha_core::map::{GraphData, Hex, NamedEdge, NamedGraph, Patch};
use trilha_core::pareto::pareto;
use trilha_core::search::{Direction, GoalTest, Ties};
use trilha_core::tactics::{
    self, Behaviour, Crowds, Errand, Evader, Refuge, Strategy, Threat, TrafficMethod,
};
use trilha_core::tour::{TourOptions, tour};
use trilha_core::{
    Algorithm, Cell, Corners, Family, Graph, Grid, Heuristic, MethodSupport, Movement, Preset, Result,
    Search, capabilities, evolve,
};
use trilha_playground::experiment::{Axis, ExperimentName, Parameter, Plan, SweepMaps, Table};
use trilha_playground::run::{Side, Stage, race};
use trilha_playground::scenario::Pane;
use trilha_playground::{Method, Scenario, Settings};

const OPEN: &[&str] = &[
    "............",
    "............",
    "....#.......",
    "....#....#..",
    "....#.......",
    "............",
    "............",
    ".......##...",
    "............",
    "............",
];
/// The short way is through a gap between two corners, and the far corner is walled off.
const SPLIT: &[&str] = &[
    "............",
    "............",
    ".......#....",
    "......#.....",
    ".....#......",
    "....#.......",
    "...#........",
    "..#.........",
    ".#........##",
    "#.........#.",
];

const PILLARS: &[&str] = &[
    "...#....#...",
    ".....#......",
    "...#...#....",
    "....#....#..",
    "...#..#.....",
    "#....#......",
    "..#.........",
    "....#..#..#.",
    ".#.......#..",
    "......#.....",
];

fn scenario(rows: &[&str], moves: u8) -> Scenario {
    let mut settings = Settings::default().start(Cell::new(1, 3)).goal(Cell::new(8, 5));
    settings.movement.moves = moves;
    settings.left.genetic = settings.left.genetic.population(20).generations(12);
    Scenario::new(Grid::from_rows(rows).unwrap(), settings).unwrap()
}

/// Gives a method, and then a feature, what it needs in order to matter.
fn prepare(row: &MethodSupport, feature: Feature, Scenario { grid, settings, .. }: &mut Scenario) {
    let tactics = &mut settings.tactics;
    match row.name.parse() {
        Ok(method) => settings.left.method = method,
        Err(_) => tactics.behaviour = row.name.parse().unwrap(),
    }
    match row.name {
        "traffic" => tactics.traffic.method = TrafficMethod::Repeat,
        "flee" => {
            tactics.threats = vec![Threat::new(Cell::new(5, 5), 2.0)];
            tactics.flee = tactics.flee.refuge(Refuge::Safe).crowds(Crowds::Dangerous);
            tactics.traffic =
                tactics.traffic.method(TrafficMethod::Repeat).margin(0.0).threshold(0.2).runs(7);
        }
        "crowd" => {
            tactics.agents =
                vec![Cell::new(0, 3), Cell::new(1, if feature == Feature::Size { 0 } else { 3 })];
            tactics.crowd.errands = vec![Errand::default().units(vec![0, 1]).to(Cell::new(8, 5))];
        }
        "surround" | "chase" => {
            tactics.agents = vec![Cell::new(0, 0), Cell::new(1, 0), Cell::new(1, 3)];
            tactics.chase = tactics.chase.clone().evader(Evader::Paper).ticks(15);
        }
        _ => {}
    }
    if row.family == Family::Tradeoff {
        settings.watch.exposure = Some((0..120).map(|index| f64::from(index * index % 7)).collect());
    }
    if row.family == Family::Tour {
        let stops = [(11, 0), (2, 0), (6, 1), (10, 4), (0, 4), (7, 6), (3, 9), (8, 9), (1, 1), (9, 2)];
        let large = Graph::new(grid.clone(), Movement::default().size(2));
        let fits =
            |&cell: &Cell| !grid.is_wall(cell) && (feature != Feature::Size || large.is_passable(cell));
        settings.tour.stops = stops.into_iter().map(Cell::from).filter(fits).collect();
        settings.left.tour = settings.left.tour.clone().population(12).evaluations(Some(900));
    }
    let Pane { genetic, tour, .. } = &mut settings.left;
    match feature {
        Feature::TournamentSize => [genetic.selection, tour.selection] = [Some(Selection::Tournament); 2],
        Feature::Children => genetic.replacement = Replacement::AgainstParent,
        Feature::Elite => tour.replacement = Replacement::Generational,
        _ => {}
    }
    match feature {
        Feature::Watchers => settings.left.genetic.fitness = Some("-99 * distance - exposure".into()),
        Feature::Reopen => settings.left.search.weight = 3.0,
        Feature::Facing if row.honours.contains(&Feature::TurnPenalty) => settings.route.turn_penalty = 9.0,
        Feature::TreeSearch if row.honours.contains(&feature) => settings.left.search.max_steps = 500,
        // Straight behind a wall, so that the ways round it tie.
        Feature::Order => settings.goal = Cell::new(7, 3),
        Feature::OrNearest => settings.goal = Cell::new(11, 9),
        Feature::Squeezing => settings.movement = settings.movement.moves(8).corners(Corners::OneWall),
        Feature::Diagonal => settings.movement.moves = 8,
        Feature::GroundWeight => *grid = swampy(grid, 1.5),
        _ => {}
    }
}

fn swampy(grid: &Grid, cost: f64) -> Grid {
    let cost_of = |cell: Cell| if (cell.x * 2 + cell.y * 3) % 5 < 2 { cost } else { 1.0 };
    grid.clone().with_costs(grid.bounds().cells().map(cost_of).collect()).unwrap()
}

/// A node for each open cell, with an edge for each move.
fn as_nodes(grid: &Grid) -> Grid {
    let graph = Graph::new(grid.clone(), Movement::default());
    let edges = grid.bounds().cells().filter(|&cell| !grid.is_wall(cell)).flat_map(|from| {
        graph.neighbours(from).map(move |to| NamedEdge::default().from(from.to_string()).to(to.to_string()))
    });
    NamedGraph::new(GraphData::default().edges(edges.collect())).unwrap().into()
}

fn ask_of_tours(feature: Feature, tour: &mut TourOptions) {
    match feature {
        Feature::Population => tour.population = 9,
        Feature::Mutation => tour.mutation = Some(0.9),
        Feature::Elite => tour.elite = 0.5,
        Feature::Crossover => tour.crossover = 0.1,
        Feature::Selection => tour.selection = Some(Selection::Rank),
        Feature::TournamentSize => tour.tournament_size = 9,
        Feature::CrossoverOperator => tour.crossover_operator = Crossover::Pmx,
        Feature::MutationOperator => tour.mutation_operator = Mutation::Swap,
        Feature::Replacement => tour.replacement = Replacement::SteadyState,
        Feature::Children => tour.children = 2,
        Feature::Temperature => tour.temperature = Some(1e6),
        Feature::Seed => tour.seed = 5,
        Feature::Evaluations => tour.evaluations = Some(50),
        Feature::Without => tour.without = Some(Part::Crossover),
        _ => {}
    }
}

fn ask(feature: Feature, Scenario { grid, settings, .. }: &mut Scenario) {
    let Settings { start, goal, left, route, movement, tactics, watch, tour, .. } = settings;
    ask_of_tours(feature, &mut left.tour);
    let (has_bits, is_plain) =
        (left.method == Method::Genetic(Preset::Paper), left.method == Method::Genetic(Preset::Plain));
    let tradeoff = &mut left.tradeoff;
    let (search, genetic, weights) = (&mut left.search, &mut left.genetic, &mut tactics.weights);
    match feature {
        Feature::Heuristic => search.heuristic = Heuristic::Chebyshev,
        Feature::Weight => search.weight = 0.2,
        Feature::Prune => search.prune = false,
        Feature::MaxSteps => search.max_steps = 3,
        Feature::MaxLabels => tradeoff.max_labels = 3,
        Feature::Objective => tradeoff.objective = "turns".into(),
        Feature::Watchers => watch.exposure = Some((0..120).map(|index| f64::from(index % 5)).collect()),
        Feature::Fitness => genetic.fitness = Some("-turns".into()),
        Feature::Evaluations => genetic.evaluations = Some(50),
        Feature::Without => genetic.without = Some(Part::Crossover),
        Feature::Ties => search.ties = Ties::Oldest,
        Feature::Order => search.order = Direction::ALL.iter().rev().copied().collect(),
        Feature::Formula => search.formula = Some("x * y % 7".into()),
        Feature::Reopen => search.reopen = true,
        Feature::GoalTest => search.goal_test = GoalTest::Early,
        Feature::TreeSearch => search.tree_search = true,
        Feature::BeamWidth => search.beam_width = 1,
        Feature::Facing => route.facing = Some(Direction::North),
        Feature::Waypoints => route.waypoints = vec![Cell::new(10, 0)],
        Feature::Goals => route.goals = vec![Cell::new(1, 2), Cell::new(2, 3)],
        Feature::OrNearest => route.or_nearest = true,
        Feature::TurnPenalty => route.turn_penalty = 9.0,
        Feature::Smooth => route.smooth = true,
        Feature::Budget => route.budget = Some(3.0),
        Feature::Diagonals => movement.moves = 8,
        Feature::Squeezing => movement.corners = Corners::Always,
        Feature::Costs => *grid = swampy(grid, 9.0),
        Feature::Size => movement.size = 2,
        Feature::Edges => {
            let sides = |cell: Cell| [0, 1, 6][((cell.x * 3 + cell.y * 5) % 7).clamp(4, 6) as usize - 4];
            *grid = grid.clone().with_edges(grid.bounds().cells().map(sides).collect()).unwrap();
        }
        Feature::Hexagons => *grid = grid.clone().with_hex(Some(Hex::OddR)).unwrap(),
        Feature::Portals => grid.set_portal(Cell::new(1, 3), Cell::new(8, 4), Some(1.0)).unwrap(),
        Feature::Diagonal => movement.diagonal = Some(2.0),
        Feature::Nodes => {
            let nodes = as_nodes(grid);
            for cell in [start, goal].into_iter().chain(&mut tactics.agents).chain(&mut tour.stops) {
                *cell = nodes.cell_named(&cell.to_string()).unwrap();
            }
            (*grid, *movement) = (nodes, Movement::default());
        }
        Feature::Population => (genetic.population, tradeoff.population) = (9, 1),
        Feature::Generations => (genetic.generations, tradeoff.generations) = (5, 0),
        Feature::Mutation => genetic.mutation = 0.3,
        Feature::Elite => genetic.elite = 0.5,
        Feature::Crossover => genetic.crossover = 0.1,
        Feature::Selection => genetic.selection = Some(Selection::Rank),
        Feature::Seed => (genetic.seed, tactics.traffic.seed, tradeoff.seed) = (5, 5, 5),
        Feature::TournamentSize => genetic.tournament_size = 9,
        Feature::Encoding => genetic.encoding = Some(if has_bits { Encoding::Route } else { Encoding::Bits }),
        Feature::CrossoverOperator => genetic.crossover_operator = Some(Crossover::TwoPoint),
        Feature::MutationOperator => {
            genetic.mutation_operator = Some(if is_plain { Mutation::NewTail } else { Mutation::Detour });
        }
        Feature::Replacement => genetic.replacement = Replacement::SteadyState,
        Feature::Children => genetic.children = 3,
        Feature::Temperature => genetic.temperature = Some(1e6),
        Feature::Bits => genetic.bits = Some(30),
        Feature::Distance => genetic.distance = Distance::Chessboard,
        Feature::Equation => genetic.equation = Equation::Five,
        Feature::Cut => genetic.cut = CutRule::Random,
        Feature::Founders => genetic.founders = Founders::Bits,
        Feature::Agents => tactics.agents.push(Cell::new(10, 1)),
        Feature::Threats => tactics.threats.push(Threat::new(Cell::new(3, 1), 4.0)),
        Feature::Traffic => tactics.traffic = tactics.traffic.runs(1),
        Feature::Flee => tactics.flee.refuge = Refuge::Cunning,
        Feature::Spread => tactics.spread.agents = 2,
        Feature::Surround => tactics.surround.radius = 2.0,
        Feature::Chase => tactics.chase.evader_speed = 0.0,
        Feature::Crowd => tactics.crowd.errands.push(Errand::default().tick(2).units(vec![0])),
        Feature::LeaveWall => route.leave_wall = true,
        Feature::Rival => tactics.chase.rival = Some(Strategy::Direct),
        Feature::GroundWeight => weights.ground.weight = 99.0,
        Feature::ThreatWeight => weights.threat.on = false,
        Feature::ClaimsWeight => weights.claims.on = false,
        Feature::SectorsWeight => weights.sectors.on = false,
        Feature::TrafficWeight => weights.traffic.on = false,
    }
}

/// What a method did, without the price of its route; and what its result says that it ignored.
fn run(row: &MethodSupport, scenario: &Scenario) -> Result<(String, Vec<Feature>)> {
    let (graph, settings) = (&scenario.graph(), &scenario.settings);
    let Settings { start, goal, left, tactics, watch, .. } = settings;
    macro_rules! told {
        ($result:expr => $($part:ident),*) => {{
            let result = $result?;
            (format!("{:?}", ($(result.$part,)*)), result.ignored)
        }};
    }
    Ok(match (row.family, left.method, tactics.behaviour) {
        (Family::Search, Method::Search(algorithm), _) => {
            let (mut search, query) = (Search::new(), settings.query(algorithm, &left.search));
            search.begin(graph, &query)?;
            search.advance(graph, 2).unwrap();
            let open = graph.grid().bounds().cells().map(|cell| search.state(cell));
            let open = format!("{:?}", Vec::from_iter(open));
            let (did, mut ignored) = told!(search.solve(graph, &query) => path, corners, expanded);
            let range = search.within_budget(graph, &query)?;
            ignored.retain(|&feature| feature != Feature::Budget || range.is_none());
            (format!("{open} {did} {range:?}"), ignored)
        }
        (Family::Genetic, Method::Genetic(preset), _) => {
            let result = evolve(graph, *start, *goal, preset, &left.genetic.clone().watch(watch.clone()))?;
            let fitness = Vec::from_iter(result.history.iter().map(|stats| (stats.best, stats.mean)));
            (format!("{:?} {fitness:?}", result.path), result.ignored)
        }
        (_, Method::Tour(method), _) => {
            told!(tour(graph, *start, &settings.tour.stops, None, method, &left.tour) => path, history)
        }
        (_, Method::Tradeoff(method), _) => {
            told!(pareto(graph, *start, *goal, method, &left.tradeoff, watch) => front)
        }
        (_, _, Behaviour::Traffic) => told!(tactics::traffic(graph, *start, *goal, tactics) => shares),
        (_, _, Behaviour::Flee) => {
            let planner = tactics::Planner::flee(graph, *start, *goal, tactics)?;
            told!(planner.escape(graph, &tactics.threats) => path)
        }
        (_, _, Behaviour::Spread) => told!(tactics::spread(graph, *start, *goal, tactics) => paths),
        (_, _, Behaviour::Surround) => told!(tactics::surround(graph, *goal, tactics) => paths),
        (_, _, Behaviour::Crowd) => told!(trilha_core::live::march(graph, tactics) => paths),
        _ => told!(tactics::chase(graph, *goal, tactics) => paths, evader),
    })
}

fn is_straightened(row: &MethodSupport, scenario: &Scenario) -> bool {
    row.name.parse().is_ok_and(|algorithm| {
        let query = scenario.settings.query(algorithm, &scenario.settings.left.search);
        Search::new().solve(&scenario.graph(), &query).unwrap().segments().is_some()
    })
}

/// Whether a search's route costs something else than it would with diagonals of √2.
fn is_repriced(row: &MethodSupport, scenario: &Scenario) -> bool {
    row.name.parse().is_ok_and(|algorithm| {
        let query = scenario.settings.query(algorithm, &scenario.settings.left.search);
        let outcome = Search::new().solve(&scenario.graph(), &query).unwrap();
        let usual = Graph::new(scenario.grid.clone(), scenario.settings.movement.diagonal(None));
        outcome.cost.is_some_and(|cost| cost != usual.route_cost(&outcome.path))
    })
}

/// The table's word for what a method is seen to make of a feature.
fn observe(row: &MethodSupport, feature: Feature) -> String {
    let (mut changed, mut listed) = (false, Vec::new());
    for (rows, moves) in [(OPEN, 4), (SPLIT, 4), (OPEN, 8), (SPLIT, 8), (PILLARS, 4), (PILLARS, 8)] {
        let mut scenario = scenario(rows, moves);
        prepare(row, feature, &mut scenario);
        let (before, _) = run(row, &scenario).unwrap();
        ask(feature, &mut scenario);
        if feature == Feature::LeaveWall && row.family == Family::Search {
            scenario.grid.edit(&Patch::wall(scenario.settings.start, true)).unwrap();
        }
        let (after, ignored) = match run(row, &scenario) {
            Ok(result) => result,
            Err(error) => return format!("refuses: {error}"),
        };
        // An any-angle route is made of straight lines already.
        changed |= before != after
            || feature == Feature::LeaveWall && row.family == Family::Search
            || feature == Feature::Diagonal && is_repriced(row, &scenario)
            || feature == Feature::Smooth && is_straightened(row, &scenario);
        // Only a search is given the route's extras, and neither it nor a tour is given watchers. There the pane says so.
        let side = if row.family == Family::Tactic { Side::Tactic } else { Side::Left };
        let is_extra = scenario.settings.route.asked().any(|asked| asked == feature);
        let on_page = Stage::new(scenario)
            .ignored(side)
            .is_some_and(|remark| remark.contains(&trilha_playground::words_for(feature)));
        let is_not_given = match row.family {
            Family::Search => feature == Feature::Watchers,
            Family::Tour => is_extra || feature == Feature::Watchers,
            _ => is_extra,
        };
        listed.push(if is_not_given { on_page } else { ignored.contains(&feature) });
    }
    match (changed, listed.contains(&true), listed.contains(&false)) {
        (true, false, _) => "honours".into(),
        (false, _, false) => "ignores".into(),
        _ => format!("changes the result: {changed}; is listed as ignored: {listed:?}"),
    }
}

fn claim(row: &MethodSupport, feature: Feature) -> String {
    match row.refuses.iter().find(|refusal| refusal.feature == feature) {
        Some(refusal) => format!("refuses: {}", refusal.reason),
        None => if row.honours.contains(&feature) { "honours" } else { "ignores" }.into(),
    }
}

#[test]
fn every_method_does_with_every_feature_what_the_table_says() {
    let mut wrong = Vec::new();
    for row in capabilities() {
        for feature in row.family.features() {
            let (said, seen) = (claim(&row, feature), observe(&row, feature));
            wrong.extend(
                (said != seen).then(|| format!("{} {said} {feature}, but was seen as: {seen}", row.name)),
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    let tabled = |feature| Family::ALL.iter().any(|family| family.features().contains(feature));
    assert!(Feature::ALL.iter().all(tabled));
}

/// A table under its first row, aligned as the formatter would have it.
fn markdown(mut cells: Vec<Vec<String>>) -> String {
    let width = |column: usize| cells.iter().map(|row| row[column].chars().count()).max().unwrap();
    let widths = Vec::from_iter((0..cells[0].len()).map(width));
    cells.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    let padded = |(cell, &width): (&String, &usize)| format!(" {cell:width$} |");
    cells.iter().map(|row| format!("|{}\n", String::from_iter(row.iter().zip(&widths).map(padded)))).collect()
}

#[test]
fn the_manual_shows_the_table() {
    const MARK: &str = "<!-- What follows is written by a test. -->\n";
    let (table, mut written) = (capabilities(), String::new());
    for (family, heading) in [
        (Family::Search, "Searches"),
        (Family::Genetic, "Genetic algorithms"),
        (Family::Tactic, "Tactics"),
        (Family::Tradeoff, "Trade-offs"),
        (Family::Tour, "Tours"),
    ] {
        let rows = Vec::from_iter(table.iter().filter(|row| row.family == family));
        let head = rows.iter().map(|row| format!("`{}`", row.name));
        let mut cells = vec![Vec::from_iter(["Feature".into()].into_iter().chain(head))];
        for feature in family.features() {
            let words = rows.iter().map(|row| match &*claim(row, feature) {
                "honours" => "yes".into(),
                "ignores" => "–".into(),
                _ => "refused".into(),
            });
            cells.push([format!("`{feature}`")].into_iter().chain(words).collect());
        }
        written += &format!("\n## {heading}\n\n{}", markdown(cells));
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/capabilities.md");
    let manual = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let (prose, shown) = manual.split_once(MARK).unwrap();
    if std::env::var_os("TRILHA_UPDATE_DOCS").is_some() {
        return std::fs::write(path, format!("{prose}{MARK}{written}")).unwrap();
    }
    assert!(shown == written, "docs/capabilities.md is out of date; run this test with TRILHA_UPDATE_DOCS=1");
}

#[test]
fn a_weight_is_listed_when_another_option_leaves_its_layer_unused() {
    let graph = scenario(OPEN, 4).graph();
    let mut options = tactics::Tactics::default().agents(vec![Cell::new(0, 0)]);
    (options.chase.strategy, options.weights.claims.weight) = (Strategy::Direct, 9.0);
    assert_eq!(tactics::chase(&graph, Cell::new(8, 5), &options).unwrap().ignored, [Feature::ClaimsWeight]);
}

const A_STAR: Method = Method::Search(Algorithm::AStar);
const BFS: Method = Method::Search(Algorithm::BreadthFirst);
const MODERN: Method = Method::Genetic(Preset::Modern);

#[test]
fn a_race_names_its_options_and_counts_no_nearest_cell_as_a_finish() {
    let mut scenario = scenario(SPLIT, 4);
    scenario.settings.left.search.weight = 3.0;
    let finish = |scenario: &Scenario, method| race(&scenario.graph(), &scenario.settings, method, || 99.0);
    assert_eq!(finish(&scenario, A_STAR).options, ["weight 3"]);
    assert_eq!(finish(&scenario, BFS).remark.unwrap(), "Breadth-first ignores the weight.");
    (scenario.settings.goal, scenario.settings.route.or_nearest) = (Cell::new(11, 9), true);
    let cut_off = finish(&scenario, A_STAR);
    assert_eq!((cut_off.cost, cut_off.problem.as_deref()), (None, Some("no route")));
}

fn sweep(mut scenario: Scenario, methods: &[Method], axes: Vec<Axis>) -> Table {
    let experiment = &mut scenario.settings.experiment;
    experiment.name = ExperimentName::Sweep;
    experiment.sweep = experiment.sweep.clone().methods(methods.to_vec()).axes(axes).seeds(1);
    let plan = Plan::new(&scenario).unwrap();
    plan.table(&Vec::from_iter((0..plan.len()).map(|index| plan.run(index, || 0.0).unwrap())))
}

#[test]
fn a_sweep_follows_the_route_where_it_can_and_says_where_it_cannot() {
    let mut scenario = scenario(&["........."; 6], 4);
    scenario.settings.route.waypoints = vec![Cell::new(1, 0)];
    scenario.settings.route.turn_penalty = 0.5;
    let table = sweep(scenario.clone(), &[A_STAR, BFS, MODERN], Vec::new());
    // 3 up, then 5 down and 7 across, with two turns at best; or 9 moves without the waypoint.
    assert_eq!(Vec::from_iter(table.rows.iter().map(|row| row.optimal.unwrap())), [16.0, 15.0, 9.0]);
    assert_eq!(table.rows[0].cost.unwrap().mean, 16.0);
    assert_eq!(table.rows[1].ignored, [Feature::TurnPenalty]);
    assert!(table.notes.join(" ").contains("Genetic (modern) ignores waypoints and the turn penalty."));

    scenario.settings.experiment.sweep.maps = SweepMaps::Generated;
    assert_eq!(sweep(scenario, &[A_STAR], Vec::new()).rows[0].ignored, [Feature::Waypoints]);
}

#[test]
fn a_sweep_counts_no_nearest_cell_as_an_arrival() {
    let mut scenario = scenario(SPLIT, 4);
    (scenario.settings.goal, scenario.settings.route.or_nearest) = (Cell::new(11, 9), true);
    assert_eq!(sweep(scenario, &[A_STAR], Vec::new()).rows[0].success.unwrap().mean, 0.0);
}

#[test]
fn a_sweep_of_sizes_says_that_bits_are_fixed() {
    let mut scenario = scenario(OPEN, 4);
    (scenario.settings.right.method, scenario.settings.right.genetic.bits) = (MODERN, Some(140));
    scenario.settings.experiment.sweep.maps = SweepMaps::Generated;
    let sizes = Axis::default().parameter(Parameter::Size).values(vec![5.0]);
    let notes = sweep(scenario, &[Method::Genetic(Preset::Paper)], vec![sizes]).notes.join(" ");
    assert!(notes.contains("Bits stays at 140 on every size"), "{notes}");
}
