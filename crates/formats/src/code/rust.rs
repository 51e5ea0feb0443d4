use std::collections::BTreeSet;

use serde_json::Value;
use trilha_core::map::NamedGraph;
use trilha_core::sight::Watch;
use trilha_core::tactics::Behaviour;
use trilha_core::{GeneticOptions, Grid};
use trilha_playground::{Method, Scenario};

use super::game::Form;
use super::{Job, Task, changes, game_rust, jobs, quoted_rows};
use crate::link::defaults::to_value;

#[derive(Default)]
pub(super) struct Program {
    pub imports: BTreeSet<&'static str>,
    pub lines: Vec<String>,
}

impl Program {
    fn literal(&mut self, field: &str, value: &Value) -> String {
        match value {
            Value::String(text) if matches!(field, "formula" | "fitness" | "objective") => {
                format!("{text:?}.into()")
            }
            Value::String(name) => format!("{name:?}.parse()?"),
            Value::Array(items)
                if matches!(field, "exposure" | "units") && !items.iter().any(Value::is_object) =>
            {
                format!("vec!{value}")
            }
            Value::Array(pair) if pair.len() == 2 && pair[0].is_array() && pair[1].is_number() => {
                format!("({}, {})", self.literal(field, &pair[0]), pair[1])
            }
            Value::Array(pair) if pair.first().is_some_and(Value::is_number) => {
                format!("Cell::new({}, {})", pair[0], pair[1])
            }
            Value::Array(items) => {
                let items = Vec::from_iter(items.iter().map(|item| self.literal(field, item)));
                format!("vec![{}]", items.join(", "))
            }
            Value::Object(fields) => {
                let kind = match field {
                    "watchers" => "sight::Watcher",
                    "threats" => "tactics::Threat",
                    "errands" => "tactics::Errand",
                    "units" => "tactics::AgentOptions",
                    "orders" => "tactics::Order",
                    "ground_changes" => "tactics::GroundChange",
                    _ => "tactics::WallChange",
                };
                let setters: String = fields
                    .iter()
                    .filter(|(_, value)| !value.is_null())
                    .map(|(name, value)| match (name.as_str(), self.literal(name, value)) {
                        ("heading" | "target" | "corner" | "size", literal) => {
                            format!(".{name}(Some({literal}))")
                        }
                        (_, literal) => format!(".{name}({literal})"),
                    })
                    .collect();
                self.imports.extend(kind.split("::").next());
                format!("{kind}::default(){setters}")
            }
            other => other.to_string(),
        }
    }

    /// A field whose default is null is an `Option`.
    fn assign(&mut self, path: &str, changes: &Value, defaults: &Value) {
        for (field, value) in changes.as_object().into_iter().flatten() {
            if value.is_object() {
                self.assign(&format!("{path}.{field}"), value, &defaults[field]);
            } else {
                let literal = self.literal(field, value);
                let literal = match value {
                    Value::Null => "None".into(),
                    _ if defaults[field].is_null() || field == "lookout" => format!("Some({literal})"),
                    _ => literal,
                };
                self.lines.push(format!("{path}.{field} = {literal};"));
            }
        }
    }

    pub fn declare<T: serde::Serialize + Default>(&mut self, name: &str, kind: &'static str, options: &T) {
        let changes = changes(options);
        let binding =
            if changes.as_object().is_some_and(|fields| fields.is_empty()) { "let" } else { "let mut" };
        self.imports.insert(kind.split("::").next().unwrap_or(kind));
        self.lines.push(format!("{binding} {name} = {kind}::default();"));
        self.assign(name, &changes, &to_value(&T::default()));
    }

    fn declare_cells(&mut self, grid: &Grid) {
        self.lines.push(format!("let grid = Grid::from_rows(&[\n{}    ])?;", quoted_rows(grid, "        ")));
        self.lines
            .extend(grid.hex().map(|hex| format!("let grid = grid.with_hex(Some(\"{hex}\".parse()?))?;")));
        let portals = grid.portals().map(|it| {
            format!(
                "map::Portal::default().from(Cell::new{}).to(Cell::new{}).cost({:?})",
                it.from, it.to, it.cost
            )
        });
        if grid.portals().next().is_some() {
            self.imports.insert("map");
            self.lines.push(format!("let grid = grid.with_portals({})?;", list(portals)));
        }
    }

    fn declare_graph(&mut self, graph: &NamedGraph) {
        let data = graph.data();
        let nodes = data.nodes.iter().map(|node| {
            let h = node.h.map(|h| format!(".h(Some({h:?}))")).unwrap_or_default();
            let position = node.position.map(|it| format!(".position(Some({it:?}))")).unwrap_or_default();
            format!("map::NamedNode::default().name({:?}.into()){h}{position}", node.name)
        });
        let edges = data.edges.iter().map(|edge| {
            let (from, to, cost) = (&edge.from, &edge.to, edge.cost);
            let one_way = if edge.one_way { ".one_way(true)" } else { "" };
            format!(
                "map::NamedEdge::default().from({from:?}.into()).to({to:?}.into()).cost({cost:?}){one_way}"
            )
        });
        let h_goal =
            data.h_goal.as_ref().map(|name| format!(".h_goal(Some({name:?}.into()))")).unwrap_or_default();
        let metric = data.metric.map(|it| format!(".metric(Some(\"{it}\".parse()?))")).unwrap_or_default();
        self.imports.insert("map");
        self.lines.extend([
            format!("let nodes = vec!{};", list(nodes)),
            format!("let edges = vec!{};", list(edges)),
            format!("let data = map::GraphData::default().nodes(nodes).edges(edges){h_goal}{metric};"),
            "let grid = Grid::from(map::NamedGraph::new(data)?);".into(),
        ]);
    }

    fn text(mut self) -> String {
        // On a graph, only some options speak of cells.
        if !self.lines.iter().any(|line| line.contains("Cell::new(")) {
            self.imports.remove("Cell");
        }
        let body: String =
            self.lines.iter().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
        format!(
            "use trilha_core::{{{}}};\n\nfn main() -> trilha_core::Result<()> {{\n{body}    Ok(())\n}}\n",
            Vec::from_iter(self.imports).join(", ")
        )
    }

    fn declare_genetic(&mut self, options: &GeneticOptions, watch: &Watch) {
        self.declare("options", "GeneticOptions", options);
        if options.fitness.is_some() && watch.asked().next().is_some() {
            self.declare("watch", "sight::Watch", watch);
            self.lines.push("let options = options.watch(watch);".into());
        }
    }
}

/// An array with a line for each item.
fn list(items: impl Iterator<Item = String>) -> String {
    format!("[\n{}    ]", String::from_iter(items.map(|item| format!("        {item},\n"))))
}

/// A `vec!` with a line for each row of the map.
fn numbers<T: std::fmt::Debug>(values: &[T], width: usize) -> String {
    let line = |row: &[T]| format!("        {},\n", format!("{row:?}").trim_matches(['[', ']']));
    format!("vec![\n{}    ]", String::from_iter(values.chunks(width).map(line)))
}

/// A Rust program, for `trilha-core`, that prints the results of the open view.
pub fn to_rust(scenario: &Scenario) -> String {
    let (settings, jobs) = (&scenario.settings, jobs(scenario));
    let form = Form::of(scenario, &jobs);
    let grid = form.grid(scenario);
    let mut program = Program { imports: ["Cell", "Graph", "Grid"].into(), lines: Vec::new() };
    match grid.named() {
        Some(graph) => program.declare_graph(graph),
        None => program.declare_cells(grid),
    }
    let width = grid.width();
    program
        .lines
        .extend(grid.costs().map(|it| format!("let grid = grid.with_costs({})?;", numbers(it, width))));
    program
        .lines
        .extend(grid.edges().map(|it| format!("let grid = grid.with_edges({})?;", numbers(it, width))));
    program
        .lines
        .extend(grid.opacity().map(|it| format!("let grid = grid.with_opacity({})?;", numbers(it, width))));
    if let Some(heights) = grid.heights() {
        let scaled = format!("scaled(levels, {:?}, {:?})", heights.white(), heights.relief());
        program.lines.push(format!("let levels = {};", numbers(heights.levels(), width)));
        program.lines.push(format!("let grid = grid.with_heights(terrain::Heights::{scaled}?)?;"));
        program.declare("profile", "terrain::Profile", &settings.terrain.chosen());
    }
    program.declare("movement", "Movement", &settings.movement);
    let graph = grid.heights().map_or("new(grid, movement)", |_| "with_profile(grid, movement, profile)");
    program.lines.push(format!("let graph = Graph::{graph};"));
    match &form {
        Form::Loop(game) => {
            game_rust::write(&mut program, game, &jobs);
            return program.text();
        }
        Form::Calls(comment) => program.lines.extend(comment.clone()),
    }
    let is_tour =
        |job: &Job| matches!(&job.task, Task::Route(pane) if matches!(pane.method, Method::Tour(_)));
    // An end that the program does not use would draw a warning.
    let ends = match jobs[0].task {
        Task::Tactic(Behaviour::Crowd, _) => "_start, _goal",
        Task::Tactic(Behaviour::Surround | Behaviour::Chase, _) => "_start, goal",
        _ if !settings.tour.to_goal && jobs.iter().all(is_tour) => "start, _goal",
        _ => "start, goal",
    };
    let place = |cell| match grid.named() {
        Some(_) => format!("graph.grid().cell_named({:?})?", grid.name_of(cell)),
        None => format!("Cell::new{cell}"),
    };
    let [start, goal] = [settings.start, settings.goal].map(place);
    if jobs.iter().any(is_tour) {
        program.lines.push(format!("let stops = {};", list(settings.tour.stops.iter().copied().map(place))));
    }
    program.lines.push(format!("let ({ends}) = ({start}, {goal});"));
    for Job { name, profile, task } in jobs {
        program.lines.push(String::new());
        if let Some(profile) = profile {
            program.declare("profile", "terrain::Profile", &profile);
            program
                .lines
                .push("let graph = Graph::with_profile(graph.grid().clone(), movement, profile);".into());
        }
        let has_path = matches!(&task, Task::Route(pane) if !matches!(pane.method, Method::Tradeoff(_)));
        let call = match task {
            Task::Route(pane) => match pane.method {
                Method::Genetic(preset) => {
                    program.declare_genetic(&pane.genetic, &settings.watch);
                    format!("trilha_core::evolve(&graph, start, goal, \"{preset}\".parse()?, &options)")
                }
                Method::Tradeoff(method) => {
                    program.declare("options", "pareto::ParetoOptions", &pane.tradeoff);
                    program.declare("watch", "sight::Watch", &settings.watch);
                    format!("pareto::pareto(&graph, start, goal, \"{method}\".parse()?, &options, &watch)")
                }
                Method::Tour(method) => {
                    program.declare("options", "tour::TourOptions", &pane.tour);
                    let goal = if settings.tour.to_goal { "Some(goal)" } else { "None" };
                    format!("tour::tour(&graph, start, &stops, {goal}, \"{method}\".parse()?, &options)")
                }
                method => {
                    program.imports.extend(["Query", "Search"]);
                    program.declare("options", "SearchOptions", &pane.search);
                    program.declare("route", "search::RouteOptions", &settings.route);
                    program.lines.push(format!("let query = Query::new(start, goal).algorithm(\"{method}\".parse()?).options(options).route(route);"));
                    "Search::new().solve(&graph, &query)".into()
                }
            },
            Task::Individual(preset, options, choice) => {
                program.imports.insert("Evolution");
                program.declare_genetic(&options, &settings.watch);
                program.lines.extend([
                    choice.comment(),
                    format!("let mut evolution = Evolution::new(&graph, start, goal, \"{preset}\".parse()?, &options)?;"),
                    format!("evolution.seek(&graph, {});", choice.generation),
                    format!("let {name} = evolution.path(&graph, &evolution.population()[{}]);", choice.rank),
                    format!("println!(\"{{{name}:?}}\");"),
                ]);
                continue;
            }
            Task::Tactic(behaviour, options) => {
                program.declare("options", "tactics::Tactics", &*options);
                match behaviour {
                    Behaviour::Flee => "tactics::Planner::flee(&graph, start, goal, &options)?.escape(&graph, &options.threats)".into(),
                    Behaviour::Crowd => "trilha_core::live::march(&graph, &options)".into(),
                    Behaviour::Surround | Behaviour::Chase => format!("tactics::{behaviour}(&graph, goal, &options)"),
                    _ => format!("tactics::{behaviour}(&graph, start, goal, &options)"),
}
            }
        };
        program.lines.extend([format!("let {name} = {call}?;"), format!("println!(\"{{{name}:?}}\");")]);
        if has_path && grid.named().is_some() {
            let names = format!("Vec::from_iter({name}.path.iter().map(|&cell| graph.grid().name_of(cell)))");
            program.lines.push(format!("println!(\"{{:?}}\", {names});"));
        }
    }
    program.text()
}
