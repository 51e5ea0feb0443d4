use serde_json::Value;
use trilha_core::map::GraphData;
use trilha_core::search::RouteOptions;
use trilha_core::tactics::Behaviour;
use trilha_core::{Cell, GeneticOptions, Grid, Preset};
use trilha_playground::{Method, Scenario};

use super::game::Form;
use super::{Job, Task, changes, game_typescript, jobs, quoted_rows};
use crate::link::defaults::to_value;

fn members(value: &Value) -> Vec<String> {
    let members = value.as_object().into_iter().flatten();
    members.map(|(name, value)| format!("{name}: {}", literal(value))).collect()
}

fn object(members: Vec<String>) -> String {
    if members.is_empty() { "{}".into() } else { format!("{{ {} }}", members.join(", ")) }
}

pub(super) fn literal(value: &Value) -> String {
    match value {
        Value::Object(_) => object(members(value)),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(literal)).join(", ")),
        other => other.to_string(),
    }
}

/// An array with a line for each item.
fn list(items: impl Iterator<Item = Value>) -> String {
    format!("[\n{}  ]", String::from_iter(items.map(|item| format!("    {},\n", literal(&item)))))
}

/// A node's name, or else a cell.
fn place(grid: &Grid, cell: Cell) -> Value {
    grid.named().map_or_else(|| to_value(&cell), |_| grid.name_of(cell).into())
}

fn route_members(grid: &Grid, route: &RouteOptions) -> Vec<String> {
    let mut options = changes(route);
    for (name, cells) in [("waypoints", &route.waypoints), ("goals", &route.goals)] {
        if !cells.is_empty() {
            options[name] = cells.iter().map(|&cell| place(grid, cell)).collect();
        }
    }
    members(&options)
}

/// The statements that make the `graph`.
fn graph_preamble(GraphData { nodes, edges, h_goal, metric, .. }: &GraphData) -> String {
    let mut graph = vec![format!("edges: {}", list(edges.iter().map(changes)))];
    graph.push(format!("nodes: {}", list(nodes.iter().map(changes))));
    graph.extend(h_goal.iter().map(|name| format!("h_goal: {}", to_value(name))));
    graph.extend(metric.map(|metric| format!("metric: \"{metric}\"")));
    format!(
        "import {{ Graph }} from \"trilha\";\n\nconst graph = new Graph({{\n  {},\n}});\n",
        graph.join(",\n  ")
    )
}

/// A TypeScript program, for the `trilha` package, that prints the results of the open view.
pub fn to_typescript(scenario: &Scenario) -> String {
    let (settings, jobs) = (&scenario.settings, jobs(scenario));
    let form = Form::of(scenario, &jobs);
    let grid = form.grid(scenario);
    let matrix = |values: &[f64]| {
        let row =
            |row: &[f64]| format!("    [{}],\n", Vec::from_iter(row.iter().map(f64::to_string)).join(", "));
        format!("[\n{}  ]", String::from_iter(values.chunks(grid.width()).map(row)))
    };
    let mut world = vec![format!("rows: [\n{}  ]", quoted_rows(grid, "    "))];
    world.extend(grid.hex().map(|hex| format!("hex: \"{hex}\"")));
    if grid.portals().next().is_some() {
        world.push(format!("portals: {}", list(grid.portals().map(|portal| to_value(&portal)))));
    }
    world.extend(grid.costs().map(|costs| format!("costs: {}", matrix(costs))));
    let edges = grid.edges().map(|edges| Vec::from_iter(edges.iter().map(|&sides| f64::from(sides))));
    world.extend(edges.map(|edges| format!("edges: {}", matrix(&edges))));
    let opacity = grid.opacity().map(|cells| list(cells.chunks(grid.width()).map(|row| to_value(&row))));
    world.extend(opacity.map(|rows| format!("opacity: {rows}")));
    if let Some(heights) = grid.heights() {
        world.extend([
            format!("heights: {}", matrix(heights.levels())),
            format!("white: {}", heights.white()),
            format!("relief: {}", heights.relief()),
        ]);
        world.push(format!("profile: {}", literal(&changes(&settings.terrain.chosen()))));
    }
    world.extend(members(&changes(&settings.movement)));
    let [start, goal] = [settings.start, settings.goal].map(|cell| literal(&place(grid, cell)));
    let owner = if grid.named().is_some() { "graph" } else { "world" };
    let watch = || {
        settings.watch.exposure.as_ref().map_or(members(&changes(&settings.watch)), |values| {
            vec![format!("exposure: {}", matrix(values))]
        })
    };
    let arguments = |choice: String, options: Vec<String>, more: Vec<String>| {
        format!("{start}, {goal}, {}", object([vec![choice], options, more].concat()))
    };
    let breeding = |preset: Preset, options: &GeneticOptions| {
        let watch = if options.fitness.is_some() { watch() } else { Vec::new() };
        arguments(format!("preset: \"{preset}\""), members(&changes(options)), watch)
    };
    let statement = |Job { name, profile, task }| {
        let call = match task {
            Task::Route(pane) if grid.named().is_some() && matches!(pane.method, Method::Tradeoff(_)) => {
                return format!(
                    "\n// The {name} pane is left out: the package finds no trade-offs on a graph.\n"
                );
            }
            Task::Individual(preset, options, _) if grid.named().is_some() => {
                let call = format!("graph.evolve({})", breeding(preset, &options));
                let comment = "// The fittest route, since the package gives no other individual on a graph.";
                return format!(
                    "\n{comment}\nconst {name} = {call};\nconsole.log(JSON.stringify({name}));\n"
                );
            }
            Task::Route(pane) => match pane.method {
                Method::Genetic(preset) => format!("evolve({})", breeding(preset, &pane.genetic)),
                Method::Tradeoff(method) => {
                    let options = members(&changes(&pane.tradeoff));
                    format!("pareto({})", arguments(format!("method: \"{method}\""), options, watch()))
                }
                Method::Tour(method) => {
                    let stops = literal(&settings.tour.stops.iter().map(|&cell| place(grid, cell)).collect());
                    let to = Vec::from_iter(settings.tour.to_goal.then(|| format!("to: {goal}")));
                    let options = [vec![format!("method: \"{method}\"")], to, members(&changes(&pane.tour))];
                    format!("tour({start}, {stops}, {})", object(options.concat()))
                }
                method => {
                    let (options, route) =
                        (members(&changes(&pane.search)), route_members(grid, &settings.route));
                    format!("findPath({})", arguments(format!("algorithm: \"{method}\""), options, route))
                }
            },
            Task::Individual(preset, options, choice) => {
                let lines = [
                    choice.comment(),
                    format!("const {name}Run = world.evolution({});", breeding(preset, &options)),
                    format!("{name}Run.seek({});", choice.generation),
                    format!("const {name} = {name}Run.population[{}];", choice.rank),
                    format!("console.log(JSON.stringify({name}));"),
                ];
                return format!("\n{}\n", lines.join("\n"));
            }
            Task::Tactic(behaviour, options) => {
                let mut options = changes(&*options);
                let ends = match behaviour {
                    Behaviour::Surround | Behaviour::Chase => goal.clone(),
                    Behaviour::Flee => {
                        options["to"] = to_value(&settings.goal);
                        options["flee"]["refuge"] = to_value(&settings.tactics.flee.refuge);
                        start.clone()
                    }
                    _ => format!("{start}, {goal}"),
                };
                match behaviour {
                    Behaviour::Crowd => format!("march({})", literal(&options)),
                    _ => format!("{behaviour}({ends}, {})", literal(&options)),
                }
            }
        };
        let world = profile.map_or(owner.into(), |profile| {
            format!("new World({{ ...map, profile: {} }})", literal(&changes(&profile)))
        });
        format!("\nconst {name} = {world}.{call};\nconsole.log(JSON.stringify({name}));\n")
    };
    let (types, statements) = match &form {
        Form::Loop(game) => game_typescript::program(game, &jobs),
        Form::Calls(comment) => {
            let statements: String = jobs.into_iter().map(statement).collect();
            if let Some(graph) = grid.named() {
                return graph_preamble(graph.data()) + &statements;
            }
            let comment = comment.as_ref().map(|it| format!("\n{it}")).unwrap_or_default();
            ("", format!("const world = new World(map);\n{comment}{statements}"))
        }
    };
    format!(
        "import {{ {types}World, type WorldOptions }} from \"trilha\";\n\n\
         const map: WorldOptions = {{\n  {},\n}};\n{statements}",
        world.join(",\n  ")
    )
}
