//! Moves between any two cells, for stairs, teleporters and tunnels.

use std::collections::BTreeMap;

use super::{Cell, MAX_COST, MIN_COST};
use crate::{Error, Result, check_range};

/// The most portals on a map, counting each direction. Every query compares each with every other.
pub const MAX_PORTALS: usize = 512;

options! {
    /// A move from one cell to another, anywhere on the map. The way back is a portal of its own.
    #[derive(Copy)]
    Portal {
        /// Where it is entered.
        from: Cell = Cell::new(0, 0),
        /// Where it leads.
        to: Cell = Cell::new(0, 0),
        /// What the whole move costs, whatever the ground at either end.
        cost: f64 = 1.0,
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Portals {
    /// By the cell entered and the cell reached, and then the other way round.
    costs: [BTreeMap<(Cell, Cell), f64>; 2],
}

impl Portals {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.costs[0].is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = Portal> + Clone {
        self.costs[0].iter().map(|(&(from, to), &cost)| Portal { from, to, cost })
    }

    /// The far end and the cost of each portal out of a cell or, `inwards`, into it.
    pub fn at(&self, cell: Cell, inwards: bool) -> impl Iterator<Item = (Cell, f64)> {
        let onward = self.costs[usize::from(inwards)].range((cell, Cell::default())..);
        onward.take_while(move |(ends, _)| ends.0 == cell).map(|(ends, &cost)| (ends.1, cost))
    }

    pub fn set(&mut self, from: Cell, to: Cell, cost: Option<f64>) -> Result<()> {
        let [outwards, inwards] = &mut self.costs;
        let Some(cost) = cost else {
            outwards.remove(&(from, to));
            inwards.remove(&(to, from));
            return Ok(());
        };
        if from == to {
            return Err(Error::invalid(format!("a portal needs two different cells, and both are {from}")));
        }
        check_range("a portal's cost", cost, MIN_COST..=MAX_COST)?;
        let count = outwards.len() + usize::from(!outwards.contains_key(&(from, to)));
        check_range("the number of portals, counting each direction,", count, 0..=MAX_PORTALS)?;
        outwards.insert((from, to), cost);
        inwards.insert((to, from), cost);
        Ok(())
    }
}

/// A lower bound on the cost to some goals that allows for portals: the true cost, were there no walls.
///
/// It is the cheapest walk to a goal, or to a portal plus the least that the rest from there can cost. Being a true
/// cost on an easier map, it is consistent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shortcuts(Vec<(Cell, f64)>);

impl Shortcuts {
    /// Dijkstra's search backwards from the goals, over the portals alone. `walk` bounds the cost between two cells.
    pub fn new(
        portals: impl Iterator<Item = Portal>,
        goals: &[Cell],
        walk: impl Fn(Cell, Cell) -> f64,
    ) -> Self {
        let mut known = Self(goals.iter().map(|&goal| (goal, 0.0)).collect());
        let mut waiting = Vec::from_iter(portals.map(|it| (it, it.cost + known.from(it.to, &walk))));
        while let Some(least) = (0..waiting.len()).min_by(|&a, &b| waiting[a].1.total_cmp(&waiting[b].1)) {
            let (Portal { from, .. }, rest) = waiting.swap_remove(least);
            // A portal that saves nothing would only slow the heuristic down.
            if rest < known.from(from, &walk) {
                known.0.push((from, rest));
                waiting
                    .iter_mut()
                    .for_each(|(it, best)| *best = best.min(it.cost + walk(it.to, from) + rest));
            }
        }
        known
    }

    #[inline]
    pub fn from(&self, cell: Cell, walk: impl Fn(Cell, Cell) -> f64) -> f64 {
        self.0.iter().map(|&(stop, rest)| walk(cell, stop) + rest).reduce(f64::min).unwrap_or_default()
    }
}
