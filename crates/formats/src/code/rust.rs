use std::collections::BTreeSet;

use serde_json::Value;
use trilha_core::GeneticOptions;
use trilha_core::sight::Watch;
use trilha_core::tactics::Behaviour;
use trilha_playground::{Method, Scenario};

use super::{Job, Task, changes, jobs, quoted_rows};
use crate::link::defaults::to_value;

#[derive(Default)]
struct Program {
    imports: BTreeSet<&'static str>,
    lines: Vec<String>,
}

impl Program {
    fn literal(&mut self, field: &str, value: &Value) -> String {
        match value {
            Value::String(text) if matches!(field, "formula" | "fitness" | "objective") => {
                format!("{text:?}.into()")
            }
            Value::String(name) => format!("{name:?}.parse()?"),
            Value::Array(_) if matches!(field, "exposure" | "units") => format!("vec!{value}"),
            Value::Array(_) if field == "heading" => format!("Some({})", self.literal("", value)),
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
                    "orders" => "tactics::Order",
                    "ground_changes" => "tactics::GroundChange",
                    _ => "tactics::WallChange",
                };
                let setters: String = fields
                    .iter()
                    .filter(|(_, value)| !value.is_null())
                    .map(|(name, value)| format!(".{name}({})", self.literal(name, value)))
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

    fn declare<T: serde::Serialize + Default>(&mut self, name: &str, kind: &'static str, options: &T) {
        let changes = changes(options);
        let binding =
            if changes.as_object().is_some_and(|fields| fields.is_empty()) { "let" } else { "let mut" };
        self.imports.insert(kind.split("::").next().unwrap_or(kind));
        self.lines.push(format!("{binding} {name} = {kind}::default();"));
        self.assign(name, &changes, &to_value(&T::default()));
    }

    fn declare_genetic(&mut self, options: &GeneticOptions, watch: &Watch) {
        self.declare("options", "GeneticOptions", options);
        if options.fitness.is_some() && watch.asked().next().is_some() {
            self.declare("watch", "sight::Watch", watch);
            self.lines.push("let options = options.watch(watch);".into());
        }
    }
}

/// A `vec!` with a line for each row of the map.
fn numbers<T: std::fmt::Debug>(values: &[T], width: usize) -> String {
    let line = |row: &[T]| format!("        {},\n", format!("{row:?}").trim_matches(['[', ']']));
    format!("vec![\n{}    ]", String::from_iter(values.chunks(width).map(line)))
}

/// A Rust program, for `trilha-core`, that prints the results of the open view.
pub fn to_rust(scenario: &Scenario) -> String {
    let (Scenario { grid, settings, .. }, jobs) = (scenario, jobs(scenario));
    let mut program = Program { imports: ["Cell", "Graph", "Grid"].into(), lines: Vec::new() };
    program.lines.push(format!("let grid = Grid::from_rows(&[\n{}    ])?;", quoted_rows(grid, "        ")));
    let width = grid.width();
    program
        .lines
        .extend(grid.costs().map(|it| format!("let grid = grid.with_costs({})?;", numbers(it, width))));
    program
        .lines
        .extend(grid.edges().map(|it| format!("let grid = grid.with_edges({})?;", numbers(it, width))));
    if let Some(heights) = grid.heights() {
        let scaled = format!("scaled(levels, {:?}, {:?})", heights.white(), heights.relief());
        program.lines.push(format!("let levels = {};", numbers(heights.levels(), width)));
        program.lines.push(format!("let grid = grid.with_heights(terrain::Heights::{scaled}?)?;"));
        program.declare("profile", "terrain::Profile", &settings.terrain.chosen());
    }
    program.declare("movement", "Movement", &settings.movement);
    let graph = grid.heights().map_or("new(grid, movement)", |_| "with_profile(grid, movement, profile)");
    program.lines.push(format!("let graph = Graph::{graph};"));
    // An end that the program does not use would draw a warning.
    let ends = match jobs[0].task {
        Task::Tactic(Behaviour::Crowd, _) => "_start, _goal",
        Task::Tactic(Behaviour::Surround | Behaviour::Chase, _) => "_start, goal",
        _ => "start, goal",
    };
    program.lines.push(format!("let ({ends}) = (Cell::new{}, Cell::new{});", settings.start, settings.goal));
    for Job { name, profile, task } in jobs {
        program.lines.push(String::new());
        if let Some(profile) = profile {
            program.declare("profile", "terrain::Profile", &profile);
            program
                .lines
                .push("let graph = Graph::with_profile(graph.grid().clone(), movement, profile);".into());
        }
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
    }
    let body: String =
        program.lines.iter().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
    format!(
        "use trilha_core::{{{}}};\n\nfn main() -> trilha_core::Result<()> {{\n{body}    Ok(())\n}}\n",
        Vec::from_iter(program.imports).join(", ")
    )
}
