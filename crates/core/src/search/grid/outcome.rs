//! What a search found.

use crate::capability::Feature;
use crate::map::direction_between;
use crate::search::{Direction, Expansion, Search, Status, lines};
use crate::{Cell, GraphView, Result};

report! {
    #[derive(Copy)]
    pub struct Waypoint {
        /// Its position among them, from 1.
        pub number: u32,
        pub cell: Cell,
    }

    /// What a search found.
    pub struct Outcome {
        /// Whether the route reaches the goal.
        pub found: bool,
        /// The route's cost, with cell costs, terrain and turn penalties, and without tactical layers.
        pub cost: Option<f64>,
        /// Every cell of the route, both ends included; empty if there is none.
        pub path: Vec<Cell>,
        /// Where a smoothed or any-angle route turns, both ends included; its cost is along these. Else empty.
        pub corners: Vec<Cell>,
        /// The number of expansions.
        pub expanded: u32,
        /// When there is no route, the reachable cell nearest to what is cut off; of several, the cheapest.
        pub nearest: Option<Cell>,
        /// Whether the search stopped at its step budget or another [`Limit`](crate::search::Limit), so
        /// that there may be a route after all.
        pub gave_up: bool,
        /// The waypoint that is cut off, if it is one and not the goal.
        pub unreached: Option<Waypoint>,
        /// The options that were set, and the kinds of map, that it took no account of.
        pub ignored: Vec<Feature>,
        /// How many times a closed cell opened again, if the query allows that.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub reopened: Option<u32>,
        /// Each expansion in order, if the query asks for that.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub trace: Option<Vec<Expansion>>,
    }
}

impl Outcome {
    /// The straight lines in a smoothed or any-angle route; `None` for any other.
    pub fn segments(&self) -> Option<u32> {
        let lines = self.corners.windows(2).map(|ends| (ends[1].x - ends[0].x, ends[1].y - ends[0].y));
        let carries_on = |&((x, y), (next_x, next_y)): &((i32, i32), (i32, i32))| {
            x * next_y == y * next_x && x * next_x + y * next_y > 0
        };
        let joins = lines.clone().zip(lines.skip(1)).filter(carries_on).count();
        Some((self.corners.len().checked_sub(1)? - joins) as u32)
    }
}

impl Search {
    /// The route once it is found; until then, this leg's best known path to the cell that was expanded last.
    pub fn trail(&self) -> Vec<Cell> {
        if self.status() != Status::Found {
            return self.stepper.trail(&self.frontier);
        }
        join(self.stepper.earlier(&self.frontier, &self.finished), self.leg_route())
    }

    /// The result so far. It fails on another graph than the one that the search began on.
    pub fn outcome<'a>(&self, view: impl Into<GraphView<'a>>) -> Result<Outcome> {
        let view = view.into();
        self.check_graph(view)?;
        let (route, found) = (&self.query.route, self.status() == Status::Found);
        let nearest = if self.status() == Status::NoRoute { self.nearest(view) } else { self.substitute };
        let (mut path, mut corners) = (Vec::new(), Vec::new());
        if found && (route.smooth || self.stepper.is_any_angle()) {
            let cut = |leg: &Vec<Cell>| if route.smooth { lines::smooth(view, leg) } else { leg.clone() };
            corners = join(&Vec::from_iter(self.finished.iter().map(cut)), cut(&self.leg_route()));
            path = lines::fill(&corners, view.has_diagonals());
        } else if found {
            path = self.trail();
        }
        let penalties =
            if route.turn_penalty > 0.0 { route.turn_penalty * turns(&path, route.facing) } else { 0.0 };
        Ok(Outcome {
            found: found && self.substitute.is_none(),
            cost: found
                .then(|| view.route_cost(if corners.is_empty() { &path } else { &corners }) + penalties),
            path,
            corners,
            expanded: self.expanded(),
            nearest,
            gave_up: self.status() == Status::GaveUp,
            ignored: self.query.ignored(view),
            reopened: self.reopenings(),
            trace: None,
            unreached: self.waypoint().filter(|_| nearest.is_some() || self.status() == Status::NoRoute),
        })
    }
}

/// The changes of direction along a route, for a unit that may begin by facing one way.
fn turns(route: &[Cell], facing: Option<Direction>) -> f64 {
    let moves = route.windows(2).map(|ends| direction_between(ends[0], ends[1]));
    let headings = facing.map(|facing| facing as u8).into_iter().chain(moves);
    headings.clone().zip(headings.skip(1)).filter(|(before, after)| before != after).count() as f64
}

/// Each leg begins on the cell where the one before it ends.
fn join(earlier: &[Vec<Cell>], last: Vec<Cell>) -> Vec<Cell> {
    if earlier.is_empty() {
        return last;
    }
    earlier.iter().flat_map(|leg| &leg[..leg.len() - 1]).chain(&last).copied().collect()
}
