//! What a frame shows of a tour, and of the population behind it.

use std::collections::BTreeMap;

use trilha_core::genetic::Origin;
use trilha_core::tour::{EdgeSource, Legs, Ordering, TourStats, Unreached};
use trilha_core::{Cell, Graph, Result, Search};

use super::lab::LISTED_INDIVIDUALS;
use super::{CellCost, Focus, Picture, Role};

/// With more stops times cells than this, searching for each new leg would hold the animation up.
const MOST_WORK_FOR_PATHS: usize = 4_000_000;
const MOST_PATHS_KEPT: usize = 20_000;

report! {
    /// A line of the ranking.
    pub struct RankedTour {
        /// Its place, from 0.
        pub rank: u32,
        pub cost: f64,
        pub origin: Origin,
        /// Its chance of being drawn in one draw.
        pub chance: f64,
    }

    /// How a tour was bred. Each order has the distinct stops between the ends, by their places in the list.
    pub struct TourChild {
        /// The orders of those that it took after, with their costs. A child that began as a copy has one.
        pub parents: Vec<(Vec<usize>, f64)>,
        /// The same for the child before it was mutated.
        pub crossed: (Vec<usize>, f64),
        /// Its own order.
        pub order: Vec<usize>,
        /// Where each of its legs came from. The first leaves the start.
        pub sources: Vec<EdgeSource>,
    }

    #[derive(Default)]
    pub struct TourDetail {
        /// The steps so far, thinned to a few hundred. The last is the current one.
        pub history: Vec<TourStats>,
        /// The best cost a step ago.
        pub previous_best: Option<f64>,
        /// The rank of the individual that the focus chose, if it chose one.
        pub chosen: Option<u32>,
        /// The cost of that individual, or else of the best.
        pub cost: Option<f64>,
        /// Its stops in the order of visiting, each by its place in the list from 0.
        pub order: Vec<usize>,
        /// How it was bred, if it was born in this generation.
        pub child: Option<TourChild>,
        /// The cheapest tour's cost, if there are few enough stops to work it out.
        pub optimal: Option<f64>,
        /// Whether legs are drawn as straight lines, and not along their paths.
        pub straight: bool,
        /// The number of individuals.
        pub size: u32,
        /// How many of them were born in this generation.
        pub born: u32,
        /// The page of the ranking that holds the chosen individual. It is empty if the method does not breed.
        pub ranking: Vec<RankedTour>,
        pub unreached: Option<Unreached>,
        /// What the cell in focus costs to enter.
        pub entry: Option<CellCost>,
    }
}

/// The legs that have been drawn so far.
#[derive(Default)]
pub(super) struct LegPaths {
    known: BTreeMap<[usize; 2], Vec<Cell>>,
    search: Search,
}

impl LegPaths {
    fn get(&mut self, legs: &Legs, graph: &Graph, from: usize, to: usize) -> Result<Vec<Cell>> {
        if let Some(path) = self.known.get(&[from, to]) {
            return Ok(path.clone());
        }
        if self.known.len() == MOST_PATHS_KEPT {
            self.known.clear();
        }
        let path = legs.leg(graph, from, to, &mut self.search)?;
        self.known.insert([from, to], path.clone());
        Ok(path)
    }
}

/// An edge that under a tenth of the tours have is left out.
fn draw_shared(ordering: &Ordering, picture: &mut Picture) {
    let mut by_tenths = vec![Vec::new(); 11];
    for (edge, count) in ordering.edge_counts() {
        let ends = edge.map(|place| ordering.legs().places()[place]);
        by_tenths[10 * count as usize / ordering.population().len()].extend(ends);
    }
    by_tenths
        .into_iter()
        .enumerate()
        .skip(1)
        .for_each(|(tenths, ends)| picture.draw(Role::Shared, tenths, ends));
}

pub(super) fn describe(
    ordering: &Ordering,
    exact: Option<&Ordering>,
    paths: &mut LegPaths,
    graph: &Graph,
    focus: &Focus,
    picture: &mut Picture,
) -> Result<TourDetail> {
    let (legs, population, chances) = (ordering.legs(), ordering.population(), ordering.chances());
    let chosen =
        focus.individual.filter(|_| chances.is_some()).map(|rank| rank.min(population.len() as u32 - 1));
    let rank = chosen.unwrap_or_default() as usize;
    let (shown, inheritance) = (&population[rank], ordering.inheritance(rank));
    let is_large = graph.grid().named().is_none() && legs.stops() * graph.grid().area() > MOST_WORK_FOR_PATHS;
    let straight = is_large && ordering.step() < ordering.last_step();
    let mut leg = |from: usize, to: usize| match straight {
        true => Ok(vec![legs.places()[from], legs.places()[to]]),
        false => paths.get(legs, graph, from, to),
    };

    if chances.is_some() && chosen.is_none() {
        draw_shared(ordering, picture);
    }
    let optimum = exact.map(|exact| &exact.population()[0]);
    if let Some(optimum) = optimum.filter(|_| chosen.is_none()) {
        picture.draw(Role::Optimum, 0, legs.path(&optimum.genes, &mut leg)?);
    }
    picture.draw(Role::Route, rank, legs.path(&shown.genes, &mut leg)?);
    if let Some(inheritance) = inheritance.as_ref().filter(|_| chosen.is_some()) {
        for ([from, to], &source) in legs.of(&shown.genes).zip(&inheritance.sources) {
            picture.draw(Role::Inherited, source as usize, leg(from, to)?);
        }
    }

    let listed =
        |order: &Vec<usize>| (order.iter().map(|&stop| legs.listed(stop)).collect(), legs.total(order));
    let ranking = (0..).zip(population.iter().zip(chances.unwrap_or_default()));
    let ranking = ranking.skip(rank - rank % LISTED_INDIVIDUALS).take(LISTED_INDIVIDUALS);
    Ok(TourDetail {
        history: ordering.history(),
        previous_best: ordering.previous_best(),
        chosen,
        cost: Some(-shown.fitness),
        order: legs.stops_in(&shown.genes),
        child: inheritance.map(|it| TourChild {
            parents: it.parents.iter().map(listed).collect(),
            crossed: listed(&it.crossed),
            order: listed(&shown.genes).0,
            sources: it.sources,
        }),
        optimal: optimum.map(|it| -it.fitness),
        straight,
        size: population.len() as u32,
        born: population.iter().filter(|it| matches!(it.origin, Origin::Child { .. })).count() as u32,
        ranking: ranking
            .map(|(rank, (it, chance))| RankedTour { rank, cost: -it.fitness, origin: it.origin, chance })
            .collect(),
        ..TourDetail::default()
    })
}
