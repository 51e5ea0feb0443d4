//! The cost between every two places of a tour.

use super::finder::direct_costs;
use crate::{Cell, Graph, Query, Result, Search};

/// A genome: the numbers of a tour's distinct stops, in the order of visiting.
pub type Order = Vec<usize>;

/// A tour's places, and the cost from each to each. The distinct stops are numbered from 0, then comes the start, and
/// then the goal if the tour ends elsewhere.
#[derive(Debug)]
pub struct Legs {
    listed: Vec<Cell>,
    places: Vec<Cell>,
    stops: usize,
    costs: Vec<f64>,
    /// Where one-way edges put some stops before others: how many stops each can no longer reach.
    tiers: Option<Vec<usize>>,
    is_reversible: bool,
}

impl Legs {
    /// `rows` has the costs from each stop, and then from the start.
    pub(super) fn new(listed: Vec<Cell>, places: Vec<Cell>, mut rows: Vec<Vec<f64>>) -> Self {
        let stops = rows.len() - 1;
        let tiers = Vec::from_iter(
            rows[..stops].iter().map(|row| row[..stops].iter().filter(|it| it.is_infinite()).count()),
        );
        if places.len() > rows.len() {
            // No tour enters the start or leaves the goal, so those legs mirror the ones that it does take.
            (0..stops).for_each(|stop| rows[stop][stops] = rows[stops][stop]);
            rows.push(rows.iter().map(|row| row[stops + 1]).chain([0.0]).collect());
        }
        let tiers = tiers.iter().any(|&tier| tier > 0).then_some(tiers);
        let legs = Self { listed, places, stops, costs: rows.concat(), tiers, is_reversible: false };
        Self { is_reversible: legs.costs_the_same_reversed(), ..legs }
    }

    /// Whether each triangle through the first stop costs the same both ways round. Then so does every cycle.
    fn costs_the_same_reversed(&self) -> bool {
        let round = |a, b| self.cost(0, a) + self.cost(a, b) + self.cost(b, 0);
        let places = if self.is_closed() { self.places.len() } else { self.stops };
        (1..places)
            .all(|a| (1..a).all(|b| (round(a, b) - round(b, a)).abs() <= 1e-9 * round(a, b).min(round(b, a))))
    }

    /// How many different stops there are, apart from any at the start or the goal.
    pub fn stops(&self) -> usize {
        self.stops
    }

    /// The cell of each place.
    pub fn places(&self) -> &[Cell] {
        &self.places
    }

    pub(super) fn start(&self) -> usize {
        self.stops
    }

    /// The goal, or the start again.
    pub(super) fn end(&self) -> usize {
        self.places.len() - 1
    }

    /// Whether the tour returns to its start.
    pub fn is_closed(&self) -> bool {
        self.end() == self.start()
    }

    /// Whether direction makes no difference to a cycle's cost.
    pub fn is_reversible(&self) -> bool {
        self.is_reversible
    }

    /// It is infinite where there is no way.
    #[inline]
    pub fn cost(&self, from: usize, to: usize) -> f64 {
        self.costs[from * self.places.len() + to]
    }

    /// The legs of a tour, each from one place to the next.
    pub fn of(&self, order: &[usize]) -> impl Iterator<Item = [usize; 2]> {
        let places = order.iter().copied().chain([self.end()]);
        places.scan(self.start(), |here, next| Some([std::mem::replace(here, next), next]))
    }

    /// What a tour costs.
    pub fn total(&self, order: &[usize]) -> f64 {
        self.of(order).map(|[from, to]| self.cost(from, to)).sum()
    }

    /// A leg as the population counts it, which is the same both ways unless direction matters.
    pub fn edge(&self, [from, to]: [usize; 2]) -> [usize; 2] {
        if self.is_reversible { [from.min(to), from.max(to)] } else { [from, to] }
    }

    /// A stop of a lower tier must come earlier, since there is no way back to it.
    pub(super) fn tier(&self, stop: usize) -> usize {
        self.tiers.as_ref().map_or(0, |tiers| tiers[stop])
    }

    /// Puts the tiers in order, and keeps the order within each. Every leg of the result has a way.
    pub(super) fn repair(&self, order: &mut Order) {
        if let Some(tiers) = &self.tiers {
            let mut by_tier = vec![Vec::new(); self.stops];
            order.iter().for_each(|&stop| by_tier[tiers[stop]].push(stop));
            *order = by_tier.concat();
        }
    }

    /// A distinct stop's first place in the list that was given.
    pub fn listed(&self, stop: usize) -> usize {
        self.listed.iter().position(|&cell| cell == self.places[stop]).expect("each stop was listed")
    }

    /// The stops as they were listed, in the order of visiting. Those on one cell come together.
    pub fn stops_in(&self, order: &[usize]) -> Vec<usize> {
        let ends = (!self.is_closed()).then(|| self.end());
        let places = [self.start()].into_iter().chain(order.iter().copied()).chain(ends);
        places
            .flat_map(|place| (0..self.listed.len()).filter(move |&it| self.listed[it] == self.places[place]))
            .collect()
    }

    /// The cells of one leg, with both its ends. It fails on another graph than the one that the legs were found on.
    pub fn leg(&self, graph: &Graph, from: usize, to: usize, search: &mut Search) -> Result<Vec<Cell>> {
        let [from, to] = [from, to].map(|place| self.places[place]);
        if from != to && direct_costs(graph, from).get(graph.grid().index(to)).is_some_and(Option::is_some) {
            return Ok(vec![from, to]);
        }
        Ok(search.solve(graph, &Query::optimal(graph, from, to))?.path)
    }

    /// Every cell of a tour, given a way to get those of each [`leg`](Self::leg). It fails where that does.
    pub fn path(
        &self,
        order: &[usize],
        mut leg: impl FnMut(usize, usize) -> Result<Vec<Cell>>,
    ) -> Result<Vec<Cell>> {
        let mut path = vec![self.places[self.start()]];
        for [from, to] in self.of(order) {
            path.extend(leg(from, to)?.into_iter().skip(1));
        }
        Ok(path)
    }
}
