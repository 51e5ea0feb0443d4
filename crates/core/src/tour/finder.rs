//! Finds the cost between every two stops, by Dijkstra's search from each.

use std::sync::Arc;

use super::Legs;
use crate::map::Region;
use crate::random::Random;
use crate::search::DistanceField;
use crate::{Cell, Graph, GraphView, Result, Topology, check_range, check_seed};

/// The most stops in a tour.
pub const MAX_STOPS: usize = 1000;

/// How many expansions pass between two looks at whether every stop has been reached.
const EXPANSIONS_PER_LOOK: u32 = 2048;

report! {
    /// A stop, or the goal, that no tour can take in.
    pub struct Unreached {
        /// Its place in the list from 0, or `None` for the goal.
        pub stop: Option<usize>,
        pub cell: Cell,
        /// Why, in a sentence that names it.
        pub reason: String,
    }

    /// How far a long piece of work has come.
    #[derive(Copy)]
    pub struct Progress {
        /// The places from which every leg is known, or else the steps that have been taken.
        pub done: usize,
        pub total: usize,
    }
}

type Found = std::result::Result<Arc<Legs>, Unreached>;

/// The search for a tour's legs, which can pause. Give every call the graph that it was made with, unchanged.
pub struct LegFinder {
    listed: Vec<Cell>,
    /// The distinct stops, then the start, then the goal if it is elsewhere.
    places: Vec<Cell>,
    stops: usize,
    /// The costs from each place to all. The start's come first, since they show at once what is cut off.
    rows: Vec<Vec<f64>>,
    field: DistanceField,
    is_searching: bool,
    found: Option<Found>,
}

impl LegFinder {
    /// It fails on too many stops, and on a cell where no unit can stand.
    pub fn new(graph: &Graph, start: Cell, listed: &[Cell], goal: Option<Cell>) -> Result<Self> {
        check_range("the number of stops", listed.len(), 0..=MAX_STOPS)?;
        graph.check_passable("the start", start)?;
        goal.map_or(Ok(()), |goal| graph.check_passable("the goal", goal))?;
        let (goal, mut places) = (goal.filter(|&goal| goal != start), Vec::new());
        for &cell in listed {
            graph.check_passable("the stop", cell)?;
            if cell != start && Some(cell) != goal && !places.contains(&cell) {
                places.push(cell);
            }
        }
        let (stops, mut field) = (places.len(), DistanceField::default());
        places.extend([start].into_iter().chain(goal));
        field.pricing.outwards = true;
        Ok(Self {
            listed: listed.into(),
            places,
            stops,
            rows: Vec::new(),
            field,
            is_searching: false,
            found: None,
        })
    }

    /// How many different stops there are, apart from any at the start or the goal.
    pub fn stops(&self) -> usize {
        self.stops
    }

    pub fn progress(&self) -> Progress {
        let total = self.stops + 1;
        Progress { done: if self.found.is_some() { total } else { self.rows.len() }, total }
    }

    /// Does about so many expansions. At the end it gives the legs, or the stop that is cut off.
    pub fn advance(&mut self, graph: &Graph, expansions: u32) -> Option<Found> {
        for _ in 0..expansions.div_ceil(EXPANSIONS_PER_LOOK) {
            if self.found.is_none()
                && let Some(row) = self.next_row(graph)
            {
                self.rows.push(row);
                self.found = self.unreached(graph).map(Err).or_else(|| self.legs().map(Ok));
            }
        }
        self.found.clone()
    }

    /// Does all that is left.
    pub fn finish(&mut self, graph: &Graph) -> Found {
        loop {
            if let Some(found) = self.advance(graph, EXPANSIONS_PER_LOOK) {
                return found;
            }
        }
    }

    /// The place that a row is from.
    fn origin(&self, row: usize) -> usize {
        row.checked_sub(1).unwrap_or(self.stops)
    }

    fn next_row(&mut self, graph: &Graph) -> Option<Vec<f64>> {
        let from = self.places[self.origin(self.rows.len())];
        let direct = direct_costs(graph, from);
        let direct = |to: Cell| direct.get(graph.grid().index(to)).copied().flatten();
        if self.places.iter().any(|&to| direct(to).is_none()) {
            if !std::mem::replace(&mut self.is_searching, true) {
                self.field.begin(graph, &[from]);
            }
            self.field.advance(graph, EXPANSIONS_PER_LOOK);
            self.places.iter().all(|&to| self.field.is_settled(graph, to)).then_some(())?;
        }
        self.is_searching = false;
        Some(self.places.iter().map(|&to| direct(to).unwrap_or_else(|| self.field.known(to))).collect())
    }

    /// What the newest row shows to be cut off. One-way edges can also leave two stops with no way between them.
    fn unreached(&self, graph: &Graph) -> Option<Unreached> {
        let (newest, last) = (self.rows.len() - 1, self.places.len() - 1);
        let (from, row) = (self.origin(newest), &self.rows[newest]);
        let name = |place: usize| {
            let kind = if place < self.stops { "stop" } else { "goal" };
            format!("the {kind} {}", graph.grid().name_of(self.places[place]))
        };
        let (place, reason) = if newest == 0 {
            let place = row.iter().position(|cost| cost.is_infinite())?;
            (place, format!("{} cannot be reached from the start", name(place)))
        } else if row[last].is_infinite() {
            let onwards = if last == self.stops { "back to the start" } else { "on to the goal" };
            (from, format!("from {} there is no way {onwards}", name(from)))
        } else {
            let other =
                (0..from).find(|&it| row[it].is_infinite() && self.rows[it + 1][from].is_infinite())?;
            (from, format!("there is no way between {} and {}, in either direction", name(other), name(from)))
        };
        let cell = self.places[place];
        Some(Unreached {
            stop: self.listed.iter().position(|&it| it == cell && place < self.stops),
            cell,
            reason,
        })
    }

    fn legs(&mut self) -> Option<Arc<Legs>> {
        (self.rows.len() > self.stops).then(|| {
            self.field = DistanceField::default();
            let mut rows = std::mem::take(&mut self.rows);
            rows.rotate_left(1);
            Arc::new(Legs::new(self.listed.clone(), self.places.clone(), rows))
        })
    }
}

/// In a TSPLIB problem a leg is the edge between two cities, even if a way through a third costs less. This gives those
/// edges' costs by node, or nothing on any other map.
pub(super) fn direct_costs(graph: &Graph, from: Cell) -> Vec<Option<f64>> {
    let Some(cities) = graph.grid().named().filter(|it| it.data().metric.is_some()) else {
        return Vec::new();
    };
    let (from, mut costs) = (graph.grid().index(from), vec![None; cities.nodes()]);
    GraphView::from(graph).successors(from, &mut |to, cost| costs[to] = Some(cost));
    costs[from] = Some(0.0);
    costs
}

/// Stops at random among the cells that the start can reach, or all those cells if there are too few. It fails on too
/// many stops, and on a start where no unit can stand.
pub fn scatter_stops(graph: &Graph, start: Cell, count: usize, seed: u64) -> Result<Vec<Cell>> {
    check_range("the number of stops", count, 0..=MAX_STOPS)?;
    check_seed(seed)?;
    graph.check_passable("the start", start)?;
    let (region, grid, mut random) = (Region::around(graph, start), graph.grid(), Random::new(seed));
    let mut free =
        Vec::from_iter(grid.bounds().cells().filter(|&it| it != start && region.members()[grid.index(it)]));
    Ok((0..count.min(free.len())).map(|_| free.swap_remove(random.below(free.len()))).collect())
}
