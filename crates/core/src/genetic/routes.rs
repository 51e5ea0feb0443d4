//! The `modern` and `hybrid` presets. A genome is a route: legal moves that never visit a cell twice.

use super::seeds::Seeds;
use super::species::{Score, Species};
use super::walker::{Leash, Track};
use super::{Cut, FitnessTerm, Walk};
use crate::map::direction_between;
use crate::random::Random;
use crate::{Cell, Field, Graph};

const NEARNESS: f64 = 100.0;
const ECONOMY: f64 = 1000.0;
/// A walk to the goal may take this many steps for each column and row of the map.
const STEPS_A_SIDE: usize = 12;
/// The most cells in the stretches that one child has walked again, in multiples of its own length.
const MOST_REWALKED: usize = 6;

pub(super) struct Routes {
    start: Cell,
    goal: Cell,
    mutation: f64,
    track: Track,
    seeds: Option<Seeds>,
}

/// What some moves cost, and the index of the cell where they end.
fn travel(graph: &Graph, from: usize, moves: &[u8]) -> (f64, usize) {
    let field = Field::from(graph);
    moves.iter().fold((0.0, from), |(cost, here), &direction| {
        let next = graph.neighbour(here, direction);
        (cost + field.move_cost(here, next, direction), next)
    })
}

/// A number from 1 to `most`, as likely to lie in any doubling as in any other.
fn any_scale(most: f64, random: &mut Random) -> f64 {
    libm::pow(most, random.fraction())
}

impl Routes {
    pub fn new(graph: &Graph, start: Cell, goal: Cell, mutation: f64, seeded: bool) -> Self {
        let seeds = seeded.then(|| Seeds::new(graph, start, goal));
        Self { start, goal, mutation, track: Track::new(graph), seeds }
    }

    fn retrace(&mut self, graph: &Graph, pieces: &[&[u8]]) {
        self.track.begin(graph.grid().index(self.start));
        pieces.iter().for_each(|piece| self.track.follow(graph, piece));
    }

    /// Lengthens the track towards the goal, half the time by way of a random point.
    fn walk_on(&mut self, graph: &Graph, random: &mut Random) {
        let grid = graph.grid();
        let sides = grid.width() + grid.height();
        let leash = Leash { pull: 0.5 * any_scale(40.0, random), steps: STEPS_A_SIDE * sides };
        if random.chance(0.5) {
            let steps = random.below(sides);
            self.track.wander(graph, grid.cell(random.below(grid.area())), Leash { steps, ..leash }, random);
        }
        self.track.wander(graph, self.goal, leash, random);
    }

    /// Walks a stretch again, and keeps the new way if it gets there and is no dearer.
    fn rewalk(
        &mut self,
        graph: &Graph,
        genes: &mut Vec<u8>,
        from: usize,
        stretch: [usize; 2],
        random: &mut Random,
    ) {
        let stretch = stretch[0]..stretch[1];
        let (cost, to) = travel(graph, from, &genes[stretch.clone()]);
        let leash = Leash { pull: 4.0 * any_scale(500.0, random), steps: 2 * stretch.len() + 4 };
        self.track.begin(from);
        if self.track.wander(graph, graph.grid().cell(to), leash, random)
            && travel(graph, from, &self.track.moves).0 <= cost
        {
            genes.splice(stretch, self.track.moves.iter().copied());
        }
    }

    /// The two terms of the fitness. Only an arrival earns the second, so every arrival ranks first.
    fn terms(&self, graph: &Graph, genes: &[u8]) -> [f64; 2] {
        let (cost, end) = travel(graph, graph.grid().index(self.start), genes);
        let (whole, left) = (self.start.distance(self.goal), graph.grid().cell(end).distance(self.goal));
        match (left > 0.0, cost > 0.0) {
            (true, _) => [NEARNESS * whole / (whole + left), 0.0],
            (false, true) => [NEARNESS, ECONOMY * (self.ideal(graph) / cost)],
            (false, false) => [NEARNESS, ECONOMY],
        }
    }

    /// What the route would cost with no walls, on the cheapest ground.
    fn ideal(&self, graph: &Graph) -> f64 {
        graph.cheapest() * Field::from(graph).open_length(self.start, self.goal)
    }
}

impl Species for Routes {
    fn spawn(&mut self, graph: &Graph, index: usize, random: &mut Random) -> Vec<u8> {
        self.retrace(graph, &[]);
        match &mut self.seeds {
            Some(seeds) => {
                let route = seeds.founder(graph, index, random);
                let moves: Vec<u8> =
                    route.windows(2).map(|pair| direction_between(pair[0], pair[1])).collect();
                self.track.follow(graph, &moves);
            }
            None => self.walk_on(graph, random),
        }
        self.track.moves.clone()
    }

    /// Any cell that both parents pass through, between the ends.
    fn choose_cut(&mut self, graph: &Graph, parents: [&[u8]; 2], _: u32, random: &mut Random) -> Option<Cut> {
        self.retrace(graph, &parents[..1]);
        let (mut here, mut shared) = (graph.grid().index(self.start), Vec::new());
        for (tail, &direction) in (1..parents[1].len() as u32).zip(parents[1]) {
            here = graph.neighbour(here, direction);
            shared.extend(self.track.place_of(here).map(|head| Cut {
                head: head as u32,
                tail,
                splits_gene: false,
            }));
        }
        (!shared.is_empty()).then(|| shared[random.below(shared.len())])
    }

    fn splice(&mut self, graph: &Graph, [first, second]: [&[u8]; 2], cut: Cut) -> Vec<u8> {
        self.retrace(graph, &[&first[..cut.head as usize], &second[cut.tail as usize..]]);
        self.track.moves.clone()
    }

    fn mutate(&mut self, graph: &Graph, genes: &mut Vec<u8>, random: &mut Random) {
        let (mut place, mut here) = (0usize, graph.grid().index(self.start));
        let mut allowance = MOST_REWALKED * genes.len();
        loop {
            let next = place.saturating_add(random.failures(self.mutation));
            if next >= genes.len() || allowance == 0 {
                break;
            }
            here = genes[place..next].iter().fold(here, |here, &direction| graph.neighbour(here, direction));
            let end =
                genes.len().min(next + (3.0 * any_scale(genes.len() as f64 / 4.0 + 1.0, random)) as usize);
            self.rewalk(graph, genes, here, [next, end], random);
            allowance = allowance.saturating_sub(end - next);
            // An earlier stretch may have left a loop, which walking again makes vanish.
            let Some(&direction) = genes.get(next) else { break };
            (place, here) = (next + 1, graph.neighbour(here, direction));
        }
        self.retrace(graph, &[genes]);
        let arrived = self.track.place_of(graph.grid().index(self.goal));
        if arrived.is_none() && self.mutation > 0.0 {
            let kept = self.track.moves.len();
            let kept = self.track.moves[..kept + 1 - any_scale(kept as f64 + 1.0, random) as usize].to_vec();
            self.retrace(graph, &[&kept]);
            self.walk_on(graph, random);
        }
        genes.clone_from(&self.track.moves);
        genes.truncate(arrived.unwrap_or(usize::MAX));
    }

    fn score(&self, graph: &Graph, genes: &[u8]) -> Score {
        let [nearness, economy] = self.terms(graph, genes);
        Score { fitness: nearness + economy, arrived: economy > 0.0 }
    }

    fn walk(&self, graph: &Graph, genes: &[u8]) -> Walk {
        let (path, [nearness, economy]) = (self.path(graph, genes), self.terms(graph, genes));
        let costs = format!("ideal cost {:.1} / own cost {:.1}", self.ideal(graph), graph.route_cost(&path));
        let terms = vec![
            FitnessTerm::new(format!("Nearness to the goal, out of {NEARNESS}"), nearness),
            FitnessTerm::new(format!("On arriving: {ECONOMY} × {costs}"), economy),
        ];
        Walk { path, valid: vec![true; genes.len()], terms }
    }

    fn path(&self, _: &Graph, genes: &[u8]) -> Vec<Cell> {
        let mut path = Vec::with_capacity(genes.len() + 1);
        path.push(self.start);
        genes.iter().enumerate().for_each(|(place, &direction)| path.push(path[place].step(direction)));
        path
    }

    fn seed_route(&self) -> Option<&[Cell]> {
        self.seeds.as_ref().map(|seeds| &seeds.plain[..])
    }
}
