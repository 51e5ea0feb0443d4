//! A problem for each student, drawn from their number.
//!
//! Marks are worked out again from the number, in whatever release the teacher has by then. So nothing here may change
//! what it draws, and it shares no generator with the page's own maps. `tests/formats` pins some.

use std::hash::Hasher;

use trilha_core::genetic::operators::Random;
use trilha_core::map::{GraphData, NamedEdge, NamedGraph, NamedNode};
use trilha_core::{Cell, Error, Grid, Movement, Query, Result, Search};

use super::figures::{number, percent};
use super::referee::{query_of, unpruned};
use crate::lesson::{Draw, DrawKind};
use crate::{Method, Scenario};

/// The teacher's limits are refused unless this many draws in `TRIED` meet them. A student then runs out of draws less
/// than once in 10^20.
const ENOUGH: usize = 10;
const TRIED: usize = 1000;
const MOST_DRAWS: usize = 20_000;

/// A student's number as it counts: spaces, letter case and zeros at the front make no difference.
pub fn student_key(number: &str) -> String {
    let key = number.split_whitespace().collect::<String>().to_lowercase();
    match key.trim_start_matches('0') {
        "" if !key.is_empty() => "0".into(),
        rest => rest.into(),
    }
}

/// Walls at random, with the start in the left third and the goal in the right.
fn draw_grid(draw: &Draw, random: &mut Random) -> Result<(Grid, Cell, Cell)> {
    let (width, height) = (draw.width as usize, draw.height as usize);
    let mut walls = Vec::from_iter((0..width * height).map(|_| random.chance(draw.density)));
    let mut end = |column: &dyn Fn(usize) -> usize| {
        let (x, y) = (column(random.below(width.div_ceil(3))), random.below(height));
        walls[y * width + x] = false;
        Cell::new(x as i32, y as i32)
    };
    let (start, goal) = (end(&|x| x), end(&|x| width - 1 - x));
    Ok((Grid::from_walls(width, height, walls)?, start, goal))
}

/// Nodes near the points of a lattice, and edges between some that are side by side. No edge costs less than its length,
/// and h is the straight line rounded down, so it is consistent.
fn draw_graph(draw: &Draw, random: &mut Random) -> Result<(Grid, Cell, Cell)> {
    let count = draw.nodes as usize;
    let rows = (count * 2 / 3).isqrt().max(2);
    let letters = Vec::from_iter(('A'..='Z').filter(|it| !"SG".contains(*it)));
    let mut names =
        Vec::from_iter(random.permutation(count - 2).into_iter().map(|it| letters[it].to_string()));
    names.insert(random.below(rows), "S".into());
    names.insert(count - 1 - random.below(rows.min(count - rows)), "G".into());
    let jittered =
        |node: usize| [node / rows, node % rows].map(|at| 4.0 * at as f64 + random.below(5) as f64 / 4.0);
    let positions = Vec::from_iter((0..count).map(jittered));
    let distance = |a: usize, b: usize| {
        let [dx, dy] = [0, 1].map(|axis| positions[a][axis] - positions[b][axis]);
        (dx * dx + dy * dy).sqrt()
    };
    let (mut edges, mut degrees) = (Vec::new(), vec![0; count]);
    for node in 0..count {
        let has_below = node % rows + 1 < rows;
        let diagonal = if random.chance(0.5) { (node, node + rows + 1) } else { (node + 1, node + rows) };
        let offered = [(node, node + rows, 0.8), (node, node + 1, 0.6), (diagonal.0, diagonal.1, 0.5)];
        for (from, to, chance) in offered.into_iter().take(if has_below { 3 } else { 1 }) {
            let is_lone = to < count && (degrees[from] == 0 || degrees[to] == 0 && to == node + 1);
            if to < count && (random.chance(chance) || is_lone) {
                (degrees[from], degrees[to]) = (degrees[from] + 1, degrees[to] + 1);
                let cost = distance(from, to).ceil() + random.below(5) as f64;
                edges.push(NamedEdge::default().from(names[from].clone()).to(names[to].clone()).cost(cost));
            }
        }
    }
    let goal = names.iter().position(|name| name == "G").expect("it was put there");
    let node = |node: usize| {
        let named = NamedNode::default().name(names[node].clone());
        named.position(Some(positions[node])).h(Some(distance(node, goal).floor()))
    };
    let data =
        GraphData::default().nodes((0..count).map(node).collect()).edges(edges).h_goal(Some("G".into()));
    let grid = Grid::from(NamedGraph::new(data)?);
    let (start, goal) = (grid.cell_named("S")?, grid.cell_named("G")?);
    Ok((grid, start, goal))
}

/// What a drawn problem is like.
struct Measures {
    has_route: bool,
    expansions: u32,
}

/// One candidate, with the step's own methods and rules. Whatever was placed on the step's own map is dropped.
fn candidate(draw: &Draw, base: &Scenario, random: &mut Random) -> Result<(Scenario, Measures)> {
    if [&base.settings.left, &base.settings.right].iter().any(|pane| matches!(pane.method, Method::Tour(_))) {
        return Err(Error::unsupported("a drawn problem has no stops, so neither pane can hold a tour"));
    }
    let mut settings = base.settings.clone().position(Default::default()).chosen(Default::default());
    (settings.watch, settings.tour, settings.tactics, settings.title, settings.note) = Default::default();
    (settings.route.waypoints, settings.route.goals, settings.left.picks, settings.right.picks) =
        Default::default();
    let (grid, start, goal) = match draw.kind {
        DrawKind::Grid => draw_grid(draw, random)
            .and_then(|(grid, start, goal)| Ok((grid.with_hex(base.grid.hex())?, start, goal)))?,
        DrawKind::Graph => {
            settings.movement = Movement::default();
            draw_graph(draw, random)?
        }
    };
    (settings.left.search.prune, settings.right.search.prune) = (false, false);
    let scenario = Scenario::new(grid, settings.start(start).goal(goal))?;
    let query = match draw.expansions {
        Some(_) => unpruned(query_of(&scenario, draw.pane)?),
        None => Query::new(start, goal),
    };
    let graph = scenario.graph();
    // A large unit may not fit at an end.
    let fits = graph.is_passable(start) && graph.is_passable(goal);
    let outcome = fits.then(|| Search::new().solve(&graph, &query)).transpose()?;
    let measures = outcome.map(|it| Measures { has_route: it.found, expansions: it.expanded });
    Ok((scenario, measures.unwrap_or(Measures { has_route: false, expansions: 0 })))
}

impl Measures {
    fn suit_route(&self, draw: &Draw) -> bool {
        self.expansions > 0 && draw.route.is_none_or(|wanted| wanted == self.has_route)
    }

    fn suit(&self, draw: &Draw) -> bool {
        self.suit_route(draw)
            && draw.expansions.is_none_or(|[least, most]| (least..=most).contains(&self.expansions))
    }
}

fn generator(draw: &Draw, key: &str) -> Random {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(format!("{}:{key}", draw.variant).as_bytes());
    Random::new(hasher.finish())
}

/// The first problem within the limits that a student's number draws. `base` is the step's own scenario. It fails on an
/// empty number, on limits that are out of range, and if they cannot be met.
pub fn problem_for(draw: &Draw, base: &Scenario, number: &str) -> Result<Scenario> {
    draw.validate()?;
    let key = student_key(number);
    if key.is_empty() {
        return Err(Error::invalid(
            "this step's problem is drawn from a student's number, and there is none",
        ));
    }
    let mut random = generator(draw, &key);
    for tried in 0..MOST_DRAWS {
        let (scenario, measures) = candidate(draw, base, &mut random)?;
        if measures.suit(draw) {
            return Ok(scenario);
        } else if tried == TRIED {
            check_limits(draw, base)?;
        }
    }
    Err(Error::invalid("no problem within the limits could be drawn for this number"))
}

/// Fails unless every student can be given a problem, and says what the draws were like.
pub fn check_limits(draw: &Draw, base: &Scenario) -> Result<()> {
    draw.validate()?;
    let (mut random, mut suited, mut seen) = (generator(draw, ""), 0, Vec::new());
    for _ in 0..TRIED {
        let (_, measures) = candidate(draw, base, &mut random)?;
        seen.extend(measures.suit_route(draw).then_some(measures.expansions));
        suited += usize::from(measures.suit(draw));
        if suited == ENOUGH {
            return Ok(());
        }
    }
    let which = match draw.route {
        Some(true) => "have a route",
        Some(false) => "have no route",
        None => "leave room at both ends",
    };
    let found = match seen.iter().min().zip(seen.iter().max()) {
        Some((&least, &most)) if seen.len() >= ENOUGH => {
            let mean = seen.iter().map(|&it| f64::from(it)).sum::<f64>() / seen.len() as f64;
            format!(
                "those that {which} take {least} to {most} expansions, and {} on average",
                number(mean.round())
            )
        }
        _ => format!("{} {which}", percent(seen.len() as f64 / TRIED as f64)),
    };
    Err(Error::invalid(format!(
        "its limits cannot be met for every student: {suited} of 1,000 draws met them, and {found}"
    )))
}
