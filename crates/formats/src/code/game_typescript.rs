//! A game loop for the `trilha` package.

use trilha_core::tactics::AgentOptions;
use trilha_core::{Cell, Rect};

use super::game::{Aim, Call, Cast, Game, Instruction, chases, indented, joined, unit_name};
use super::typescript::literal;
use super::{Job, changes};

const INDENT: &str = "  ";

fn cell(Cell { x, y }: Cell) -> String {
    format!("[{x}, {y}]")
}

fn cells(all: &[Cell]) -> String {
    format!("[{}]", joined(all.iter().copied().map(cell)))
}

fn aim(aim: Aim) -> String {
    match aim {
        Aim::Cell(at) => cell(at),
        Aim::Area(Rect { x, y, width, height }) => {
            format!("{{ x: {x}, y: {y}, width: {width}, height: {height} }}")
        }
        Aim::Unit(place) => unit_name(place),
    }
}

/// A last argument, if any of its members is there.
fn options<const N: usize>(members: [Option<String>; N]) -> String {
    let members = joined(members.into_iter().flatten());
    if members.is_empty() { members } else { format!(", {{ {members} }}") }
}

fn order(places: &[u32], instruction: &Instruction) -> String {
    let units = joined(places.iter().copied().map(unit_name));
    let call = match *instruction {
        Instruction::Go { to, within, sight } => {
            let reach =
                [(within != 0.0).then(|| format!("within: {within}")), sight.then(|| "sight: true".into())];
            format!("goTo({}{})", aim(to), options(reach))
        }
        Instruction::Patrol(ref stops) => format!("patrol({})", cells(stops)),
        Instruction::Hold => "hold()".into(),
        Instruction::Stop => "stop()".into(),
        Instruction::Flee { from, safe_distance } => {
            format!("flee([{}], {{ safeDistance: {safe_distance} }})", aim(from))
        }
        Instruction::Chase { target, radius } => {
            let radius = options([radius.map(|it| format!("radius: {it}"))]);
            return format!("crowd.chase([{units}], {}{radius});", aim(target));
        }
    };
    if places.len() == 1 {
        format!("{units}.{call};")
    } else {
        format!("for (const unit of [{units}]) unit.{call};")
    }
}

fn statement(call: &Call) -> String {
    match *call {
        Call::SetWall(at, wall) => format!("world.setWall({}, {wall});", cell(at)),
        Call::SetCost(at, cost) => format!("world.setCost({}, {cost});", cell(at)),
        Call::SetEdge { from, to, open } => format!("world.setEdge({}, {}, {open});", cell(from), cell(to)),
        Call::SteerEvader(step) => format!("evader.steer({});", cell(step)),
        Call::SendEvader(to) => format!("evader.goTo({});", cell(to)),
        Call::Order(ref places, ref instruction) => order(places, instruction),
    }
}

/// Each tick's calls, for the body of a loop that counts `ticks`.
fn timed_calls(game: &Game) -> Vec<String> {
    let block = |(tick, calls): (&u32, &Vec<Call>)| {
        let body = indented(calls.iter().map(statement), INDENT);
        [vec![format!("if (ticks === {tick}) {{")], body, vec!["}".into()]].concat()
    };
    indented(game.calls.iter().flat_map(block), INDENT)
}

fn addition(place: u32, at: Cell, agent: &AgentOptions) -> String {
    let usual = AgentOptions::default();
    let own = options([
        (agent.speed != usual.speed).then(|| format!("speed: {}", agent.speed)),
        (agent.team != usual.team).then(|| format!("team: {}", agent.team)),
        agent.size.map(|size| format!("size: {size}")),
        agent.flies.then(|| "kind: { flies: true }".into()),
    ]);
    format!("const {} = crowd.add({}{own});", unit_name(place), cell(at))
}

/// The types that the loop names, and the statements that follow the `map`.
pub(super) fn program(game: &Game, jobs: &[Job]) -> (&'static str, String) {
    let mut lines = vec!["const world = new World(map);".to_owned(), "const crowd = world.crowd();".into()];
    let last = game.ticks;
    match game.cast {
        Cast::Chase { ref pursuers, pursuer_speed, evader, evader_speed } => {
            lines.extend([
                format!("const starts: Cell[] = {};", cells(pursuers)),
                format!(
                    "const pursuers = starts.map((cell) => crowd.add(cell, {{ speed: {pursuer_speed} }}));"
                ),
                format!("const evader = crowd.add({}, {{ speed: {evader_speed}, team: 1 }});", cell(evader)),
                "crowd.chase(pursuers, evader, tactics);".into(),
                "evader.flee(pursuers, tactics);".into(),
                String::new(),
                "const paths = pursuers.map((unit) => [unit.cell]);".into(),
                "const track = [evader.cell];".into(),
                "let [captured, ticks] = [false, 0];".into(),
                format!("while (!captured && ticks < {last}) {{"),
            ]);
            lines.extend(timed_calls(game));
            let rest = [
                "  captured = crowd.step().caught.length > 0;",
                "  ticks++;",
                "  pursuers.forEach((unit, place) => paths[place]?.push(unit.cell));",
                "  track.push(evader.cell);",
                "}",
                "return { captured, ticks, paths, evader: track };",
            ];
            lines.extend(rest.map(String::from));
            let body = indented(lines, INDENT).join("\n");
            let plays = chases(jobs).map(|(name, tactics)| {
                let tactics = literal(&changes(&tactics));
                format!("\nconst {name} = play({tactics});\nconsole.log(JSON.stringify({name}));\n")
            });
            let plays = String::from_iter(plays);
            (
                "type Cell, type Tactics, ",
                format!("\nfunction play(tactics: Tactics) {{\n{body}\n}}\n{plays}"),
            )
        }
        Cast::Crowd(ref agents) => {
            lines.extend((0..).zip(agents).map(|(place, (at, agent))| addition(place, *at, agent)));
            lines.extend([
                format!("const units = [{}];", joined((0..agents.len() as u32).map(unit_name))),
                String::new(),
                "const paths = units.map((unit) => [unit.cell]);".into(),
                "let ticks = 0;".into(),
                "for (;;) {".into(),
            ]);
            lines.extend(timed_calls(game));
            lines.push(format!("  if (ticks === {last}) break;"));
            let rest = [
                "  crowd.step();",
                "  ticks++;",
                "  units.forEach((unit, place) => paths[place]?.push(unit.cell));",
                "}",
                "console.log(JSON.stringify({ ticks, paths, states: units.map((unit) => unit.state) }));",
            ];
            lines.extend(rest.map(String::from));
            ("", lines.join("\n") + "\n")
        }
    }
}
