//! A game loop for `trilha-core`.

use trilha_core::tactics::AgentOptions;
use trilha_core::{Cell, Rect};

use super::Job;
use super::game::{Aim, Call, Cast, Game, Instruction, chases, indented, joined, unit_name};
use super::rust::Program;

const INDENT: &str = "    ";

fn cell(at: Cell) -> String {
    format!("Cell::new{at}")
}

fn cells(all: &[Cell]) -> String {
    format!("[{}]", joined(all.iter().copied().map(cell)))
}

/// As a variant of `Target` or of `Subject`.
fn aim(kind: &str, aim: Aim) -> String {
    match aim {
        Aim::Cell(at) => format!("live::{kind}::Cell({})", cell(at)),
        Aim::Area(Rect { x, y, width, height }) => {
            format!(
                "live::{kind}::Area(trilha_core::Rect {{ x: {x}, y: {y}, width: {width}, height: {height} }})"
            )
        }
        Aim::Unit(place) => format!("live::{kind}::Unit({})", unit_name(place)),
    }
}

/// Options at their defaults, but for the setters that are there.
fn options<const N: usize>(kind: &str, setters: [Option<String>; N]) -> String {
    format!("{kind}::default(){}", String::from_iter(setters.into_iter().flatten()))
}

fn order(places: &[u32], instruction: &Instruction) -> Vec<String> {
    let units = joined(places.iter().copied().map(unit_name));
    let unit = if places.len() == 1 { &units } else { "unit" };
    let call = match *instruction {
        Instruction::Go { to: Aim::Cell(to), within: 0.0, sight: false } => {
            format!("go_to({unit}, {})", cell(to))
        }
        Instruction::Go { to, within, sight } => {
            let setters = [
                (within != 0.0).then(|| format!(".within({within:?})")),
                sight.then(|| ".sight(true)".into()),
            ];
            format!("go_near({unit}, {}, {})", aim("Target", to), options("live::Reach", setters))
        }
        Instruction::Patrol(ref stops) => format!("patrol({unit}, &{})", cells(stops)),
        Instruction::Hold => format!("hold({unit})"),
        Instruction::Stop => format!("stop({unit})"),
        Instruction::Flee { from, safe_distance } => {
            format!("flee({unit}, &[{}], {safe_distance:?})", aim("Subject", from))
        }
        Instruction::Chase { target, radius } => {
            let pursuit = options("live::Pursuit", [radius.map(|it| format!(".radius(Some({it:?}))"))]);
            return vec![format!("crowd.chase(&[{units}], {}, {pursuit})?;", aim("Subject", target))];
        }
    };
    match places {
        [_] => vec![format!("crowd.{call}?;")],
        _ => vec![format!("for unit in [{units}] {{"), format!("{INDENT}crowd.{call}?;"), "}".into()],
    }
}

fn statements(call: &Call) -> Vec<String> {
    vec![match *call {
        Call::SetWall(at, wall) => format!("world.set_wall({}, {wall})?;", cell(at)),
        Call::SetCost(at, cost) => format!("world.set_cost({}, {cost:?})?;", cell(at)),
        Call::SetEdge { from, to, open } => format!("world.set_edge({}, {}, {open})?;", cell(from), cell(to)),
        Call::SteerEvader(step) => format!("crowd.steer(evader, {})?;", cell(step)),
        Call::SendEvader(to) => format!("crowd.go_to(evader, {})?;", cell(to)),
        Call::Order(ref places, ref instruction) => return order(places, instruction),
    }]
}

/// Each tick's calls, for the body of a loop that counts `ticks`.
fn timed_calls(game: &Game) -> Vec<String> {
    let block = |(tick, calls): (&u32, &Vec<Call>)| {
        let body = indented(calls.iter().flat_map(statements), INDENT);
        [vec![format!("if ticks == {tick} {{")], body, vec!["}".into()]].concat()
    };
    indented(game.calls.iter().flat_map(block), INDENT)
}

fn addition(place: u32, at: Cell, agent: &AgentOptions) -> String {
    let usual = AgentOptions::default();
    let setters = [
        (agent.speed != usual.speed).then(|| format!(".speed({:?})", agent.speed)),
        (agent.team != usual.team).then(|| format!(".team({})", agent.team)),
        agent.size.map(|size| format!(".size(Some({size}))")),
        agent.flies.then(|| ".kind(flier)".into()),
    ];
    format!(
        "let {} = crowd.add(&world, {}, {})?;",
        unit_name(place),
        cell(at),
        options("live::UnitOptions", setters)
    )
}

/// Adds the statements that follow the `graph`.
pub(super) fn write(program: &mut Program, game: &Game, jobs: &[Job]) {
    let is_edit = |call: &Call| matches!(call, Call::SetWall(..) | Call::SetCost(..) | Call::SetEdge { .. });
    let world = if game.calls.values().flatten().any(is_edit) { "let mut world" } else { "let world" };
    let last = game.ticks;
    program.imports.extend(["World", "live"]);
    program.lines.push(String::new());
    match game.cast {
        Cast::Chase { ref pursuers, pursuer_speed, evader, evader_speed } => {
            let mut body = vec![
                format!("{world} = World::new(graph.clone());"),
                "let mut crowd = world.crowd()?;".into(),
                "let (mut pursuers, mut paths) = (Vec::new(), Vec::new());".into(),
                format!("for cell in {} {{", cells(pursuers)),
                format!(
                    "    pursuers.push(crowd.add(&world, cell, live::UnitOptions::default().speed({pursuer_speed:?}))?);"
                ),
                "    paths.push(vec![cell]);".into(),
                "}".into(),
                format!(
                    "let evader = crowd.add(&world, {}, live::UnitOptions::default().speed({evader_speed:?}).team(1))?;",
                    cell(evader)
                ),
                "let threats = Vec::from_iter(pursuers.iter().copied().map(live::Subject::Unit));".into(),
                "crowd.chase(&pursuers, live::Subject::Unit(evader), options.into())?;".into(),
                "crowd.evade(evader, &threats, options.into())?;".into(),
                String::new(),
                "let (mut captured, mut ticks, mut track) = (false, 0, vec![crowd.cell(evader)?]);".into(),
                format!("while !captured && ticks < {last} {{"),
            ];
            body.extend(timed_calls(game));
            let rest = [
                "    captured = !crowd.step(&world)?.caught.is_empty();",
                "    ticks += 1;",
                "    for (path, &unit) in paths.iter_mut().zip(&pursuers) {",
                "        path.push(crowd.cell(unit)?);",
                "    }",
                "    track.push(crowd.cell(evader)?);",
                "}",
                "println!(\"captured: {captured}, ticks: {ticks}, paths: {paths:?}, evader: {track:?}\");",
                "Ok(())",
            ];
            body.extend(rest.map(String::from));
            program.lines.push("let play = |options: &tactics::Tactics| -> trilha_core::Result<()> {".into());
            program.lines.extend(indented(body, INDENT));
            program.lines.push("};".into());
            for (name, tactics) in chases(jobs) {
                program.lines.push(String::new());
                program.declare(name, "tactics::Tactics", &tactics);
                program.lines.push(format!("play(&{name})?;"));
            }
        }
        Cast::Crowd(ref agents) => {
            let lines = &mut program.lines;
            lines.extend([format!("{world} = World::new(graph);"), "let mut crowd = world.crowd()?;".into()]);
            if agents.iter().any(|(_, agent)| agent.flies) {
                lines.push("let flier = crowd.kind(live::Kind::default().flies(true))?;".into());
            }
            lines.extend((0..).zip(agents).map(|(place, (at, agent))| addition(place, *at, agent)));
            lines.extend([
                format!("let units = [{}];", joined((0..agents.len() as u32).map(unit_name))),
                String::new(),
                "let (mut ticks, mut paths) = (0, vec![Vec::new(); units.len()]);".into(),
                "loop {".into(),
                "    for (path, unit) in paths.iter_mut().zip(units) {".into(),
                "        path.push(crowd.cell(unit)?);".into(),
                "    }".into(),
            ]);
            lines.extend(timed_calls(game));
            lines.push(format!("    if ticks == {last} {{"));
            let rest = [
                "        break;",
                "    }",
                "    crowd.step(&world)?;",
                "    ticks += 1;",
                "}",
                "let states = units.iter().map(|&unit| crowd.state(unit)).collect::<Result<Vec<_>, _>>()?;",
                "println!(\"ticks: {ticks}, paths: {paths:?}, states: {states:?}\");",
            ];
            lines.extend(rest.map(String::from));
        }
    }
}
