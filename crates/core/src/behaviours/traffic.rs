use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::planner::{Coordination, tally};
use super::{Behaviour, CostLayer, Planner, Tactics, TrafficMethod, TrafficOptions};
use crate::capability::Feature;
use crate::map::{Flood, Moves};
use crate::random::Random;
use crate::{Cell, Graph, Query, Rect, Result};

report! {
    /// Busy cells that touch one another.
    pub struct BusyRegion {
        /// Its cells, the busiest first and, of equals, the most hemmed in.
        pub cells: Vec<Cell>,
        /// The share of the routes that pass through its busiest cell.
        pub share: f64,
    }

    /// Where routes crowd together.
    #[derive(Default)]
    pub struct Traffic {
        pub found: bool,
        /// The busiest first.
        pub regions: Vec<BusyRegion>,
        /// The distinct cells used over the routes' summed length: near 1 when there are many ways round.
        pub dispersion: f64,
        /// Each cell that was used, with the share of the routes that pass through it.
        pub shares: Vec<(Cell, f64)>,
        /// The options that were set, and that it took no account of.
        pub ignored: Vec<Feature>,
    }
}

impl Traffic {
    /// Finds the busy regions of some routes.
    pub fn of(graph: &Graph, routes: &[Vec<Cell>], options: &TrafficOptions) -> Self {
        let Some(first) = routes.iter().find(|route| !route.is_empty()) else { return Self::default() };
        let (counts, runs) = (tally(routes), routes.len() as f64);
        let goal = first[first.len() - 1];
        let shared_ends = [goal, if options.method == TrafficMethod::Repeat { first[0] } else { goal }];
        let is_busy = |&(cell, count): &(Cell, usize)| {
            count as f64 / runs > options.threshold
                && shared_ends.iter().all(|&end| graph.grid().distance(cell, end) > options.margin)
        };
        let mut busy = BTreeMap::from_iter(counts.iter().copied().filter(is_busy));
        let around = |cell| {
            let touches = move |&near: &Cell| graph.grid().distance(cell, near) < 1.5;
            Rect::of(cell).grown(1).cells().filter(touches)
        };
        let rank = |&(cell, count): &(Cell, usize)| {
            (Reverse(count), graph.grid().beside(cell).filter(|&near| graph.is_passable(near)).count(), cell)
        };
        let mut groups = Vec::new();
        while let Some(first) = busy.pop_first() {
            let (mut group, mut next) = (vec![first], 0);
            while let Some(&(cell, _)) = group.get(next) {
                group.extend(around(cell).filter_map(|near| busy.remove_entry(&near)));
                next += 1;
            }
            group.sort_by_key(rank);
            groups.push(group);
        }
        groups.sort_by_key(|group| rank(&group[0]));
        let region = |group: Vec<(Cell, usize)>| BusyRegion {
            share: group[0].1 as f64 / runs,
            cells: group.into_iter().map(|(cell, _)| cell).collect(),
        };
        Self {
            found: true,
            ignored: Vec::new(),
            regions: groups.into_iter().map(region).collect(),
            dispersion: counts.len() as f64 / routes.iter().map(Vec::len).sum::<usize>() as f64,
            shares: counts.into_iter().map(|(cell, count)| (cell, count as f64 / runs)).collect(),
        }
    }
}

/// Starts from the half of the goal's region that lies farthest from it: one from each equal band, shuffled.
fn origins(graph: &Graph, goal: Cell, options: &TrafficOptions) -> Vec<Cell> {
    let (mut flood, mut random) = (Flood::default(), Random::new(options.seed));
    flood.spread_by(Moves::In, graph, &[goal], &|_, _| true);
    let far: Vec<usize> = flood.reached().skip(flood.reached().len() / 2).collect();
    let mut origins = Vec::new();
    for band in 0..options.runs as usize {
        let index = (band as f64 + random.fraction()) / f64::from(options.runs) * far.len() as f64;
        origins.push(graph.grid().cell(far[(index as usize).min(far.len() - 1)]));
        origins.swap(band, random.below(band + 1));
    }
    origins
}

impl Planner {
    /// Begins what [`traffic`] does. Each search counts as an agent. It fails as `traffic` does.
    pub fn traffic(graph: &Graph, start: Cell, goal: Cell, tactics: &Tactics) -> Result<Self> {
        Behaviour::Traffic.metadata().check_map(graph)?;
        tactics.validate()?;
        let (options, repeat) = (&tactics.traffic, tactics.traffic.method == TrafficMethod::Repeat);
        graph.check_ends(if repeat { start } else { goal }, goal)?;
        let starts = if repeat { vec![start; options.runs as usize] } else { origins(graph, goal, options) };
        let claim = repeat.then_some((CostLayer::Traffic, 0));
        let coordination = Coordination { claim, tie_seed: Some(options.seed), ..Coordination::default() };
        let mut planner = Self::idle(graph, &tactics.weights);
        planner.assign(starts.into_iter().map(|start| Query::new(start, goal)).collect(), coordination);
        Ok(planner)
    }
}

/// Finds the places that many routes to `goal` share. Only [`TrafficMethod::Repeat`] uses `start`. It fails on an
/// option out of range, or an end on which no unit can stand.
pub fn traffic(graph: &Graph, start: Cell, goal: Cell, tactics: &Tactics) -> Result<Traffic> {
    let traffic =
        Traffic::of(graph, Planner::traffic(graph, start, goal, tactics)?.finish(graph)?, &tactics.traffic);
    Ok(Traffic { ignored: tactics.ignored_by(Behaviour::Traffic), ..traffic })
}
