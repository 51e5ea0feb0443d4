//! Edge assembly crossover (Nagata and Kobayashi, 1997), with one AB-cycle a child.
//!
//! A tour is a cycle of places. One that ends at a goal is closed by an edge from there to the start, which is never cut.

use super::problem::Salesman;
use super::{Legs, Order};
use crate::genetic::operators::{Child, Cross, Random};

/// How many of each place's nearest are tried when subtours are joined.
const NEAR: usize = 8;
const NONE: usize = usize::MAX;

/// Each place's two neighbours in a cycle. Where direction counts, the one before it comes first.
type Links = Vec<[usize; 2]>;

pub(super) struct EdgeAssembly;

impl Cross<Salesman<'_>> for EdgeAssembly {
    fn child(
        &self,
        parents: [&Order; 2],
        Salesman { legs, near, random, .. }: &mut Salesman,
    ) -> Option<Child<Order>> {
        // Where only some legs differ by direction, turning a stretch round often pays, so both forms are used.
        let is_directed = !legs.is_reversible() && random.chance(0.5);
        let [a, b] = parents.map(|order| links(legs, order));
        let cycle = ab_cycle([&a, &b], is_directed, random)?;
        let subtours = subtours(&exchanged(a.clone(), &cycle, is_directed));
        let tour = Repair { legs, near, is_directed }.join(subtours);
        Some(Child::new(order_of(tour, &a, legs)))
    }
}

/// A leg's cost when its direction is not yet known.
fn either_way(legs: &Legs, a: usize, b: usize) -> f64 {
    (legs.cost(a, b) + legs.cost(b, a)) / 2.0
}

/// The few places nearest to each.
pub(super) fn nearest_places(legs: &Legs) -> Vec<Vec<usize>> {
    let places = legs.places().len();
    let nearest = |from: usize| {
        let mut others = Vec::from_iter((0..places).filter(|&to| to != from));
        let cost = |&to: &usize| legs.cost(from, to).min(legs.cost(to, from));
        let mut take = || {
            let nearest = (0..others.len()).min_by(|&a, &b| cost(&others[a]).total_cmp(&cost(&others[b])))?;
            Some(others.swap_remove(nearest))
        };
        (0..NEAR).map_while(|_| take()).collect()
    };
    (0..places).map(nearest).collect()
}

fn links(legs: &Legs, order: &[usize]) -> Links {
    let mut links = vec![[NONE; 2]; legs.places().len()];
    (links[legs.start()][0], links[legs.end()][1]) = (legs.end(), legs.start());
    legs.of(order).for_each(|[from, to]| (links[from][1], links[to][0]) = (to, from));
    links
}

fn replace(neighbours: &mut [usize; 2], old: usize, new: usize) {
    neighbours[usize::from(neighbours[0] != old)] = new;
}

/// A closed walk along an edge that only A has, then one that only B has, and so on. It lists its first place again at
/// the end. Where direction counts, it follows A's edges forwards and B's backwards. Equal tours have none.
fn ab_cycle([a, b]: [&Links; 2], is_directed: bool, random: &mut Random) -> Option<Vec<usize>> {
    let own_edges = |own: &Links, other: &Links, way: usize| {
        let is_own = |own: &[usize; 2], other: &[usize; 2], side: usize| match is_directed {
            true => side == way && own[side] != other[side],
            false => !other.contains(&own[side]),
        };
        let edges = |(own, other)| [0, 1].map(|side| if is_own(own, other, side) { own[side] } else { NONE });
        Links::from_iter(own.iter().zip(other).map(edges))
    };
    let mut unused = [own_edges(a, b, 1), own_edges(b, a, 0)];
    let differing = Vec::from_iter((0..a.len()).filter(|&place| unused[0][place] != [NONE; 2]));
    let mut walk = vec![*differing.get(random.below(differing.len().max(1)))?];
    // Where each place was in the walk, before an edge of A and before one of B.
    let mut seen = vec![[NONE; 2]; a.len()];
    loop {
        let (step, here) = (walk.len() - 1, walk[walk.len() - 1]);
        let (parent, earlier) = (step % 2, seen[here][step % 2]);
        if earlier != NONE {
            let mut cycle = walk.split_off(earlier);
            if parent == 1 {
                cycle.push(cycle[1]);
                cycle.remove(0);
            }
            return Some(cycle);
        }
        seen[here][parent] = step;
        let next = match unused[parent][here] {
            [only, NONE] | [NONE, only] => only,
            both => both[random.below(2)],
        };
        replace(&mut unused[parent][here], next, NONE);
        if !is_directed {
            replace(&mut unused[parent][next], here, NONE);
        }
        walk.push(next);
    }
}

/// A's edges, with those of the cycle taken out and B's put in. Each place still has two, but they may form subtours.
fn exchanged(mut links: Links, cycle: &[usize], is_directed: bool) -> Links {
    let edges = |parent: usize| cycle.windows(2).skip(parent).step_by(2).map(|ends| (ends[0], ends[1]));
    if is_directed {
        edges(1).for_each(|(to, from)| (links[from][1], links[to][0]) = (to, from));
        return links;
    }
    for (a, b) in edges(0) {
        replace(&mut links[a], b, NONE);
        replace(&mut links[b], a, NONE);
    }
    for (a, b) in edges(1) {
        replace(&mut links[a], NONE, b);
        replace(&mut links[b], NONE, a);
    }
    links
}

fn subtours(links: &Links) -> Vec<Vec<usize>> {
    let (mut subtours, mut is_taken) = (Vec::new(), vec![false; links.len()]);
    for first in 0..links.len() {
        let (mut subtour, mut before, mut here) = (Vec::new(), links[first][0], first);
        while !std::mem::replace(&mut is_taken[here], true) {
            subtour.push(here);
            (before, here) = (here, links[here][usize::from(links[here][0] == before)]);
        }
        subtours.extend((!subtour.is_empty()).then_some(subtour));
    }
    subtours
}

/// Joins subtours into one. This is the only part of the genetic algorithm that looks at the cost of single legs.
struct Repair<'a> {
    legs: &'a Legs,
    near: &'a [Vec<usize>],
    is_directed: bool,
}

/// Two edges to cut, each by the index of its first place, and what joining their ends adds.
#[derive(Clone, Copy)]
struct Join {
    added: f64,
    own_edge: usize,
    other: usize,
    other_edge: usize,
    reverses: bool,
}

impl Repair<'_> {
    /// Again and again, it joins the smallest subtour to another where that adds least.
    fn join(&self, mut subtours: Vec<Vec<usize>>) -> Vec<usize> {
        let mut homes = vec![(NONE, NONE); self.near.len()];
        loop {
            let smallest =
                (0..subtours.len()).min_by_key(|&it| subtours[it].len()).expect("a tour has a start");
            let mut own = subtours.swap_remove(smallest);
            if subtours.is_empty() {
                return own;
            }
            own.iter().for_each(|&place| homes[place] = (NONE, NONE));
            for (number, subtour) in subtours.iter().enumerate() {
                subtour.iter().enumerate().for_each(|(index, &place)| homes[place] = (number, index));
            }
            let join = (self.best_join(&own, &subtours, &homes, |place| &self.near[place]))
                .or_else(|| self.best_join(&own, &subtours, &homes, |_| &subtours[0]))
                .expect("each subtour has an edge that may be cut");
            own.rotate_left(join.own_edge + 1);
            if join.reverses {
                own.reverse();
            }
            let at = join.other_edge + 1;
            subtours[join.other].splice(at..at, own);
        }
    }

    fn best_join<'a>(
        &self,
        own: &[usize],
        others: &[Vec<usize>],
        homes: &[(usize, usize)],
        candidates: impl Fn(usize) -> &'a [usize],
    ) -> Option<Join> {
        let legs = self.legs;
        let cost = |a, b| if self.is_directed { legs.cost(a, b) } else { either_way(legs, a, b) };
        let around = |index: usize, length: usize| [index.checked_sub(1).unwrap_or(length - 1), index];
        let ends = |cycle: &[usize], edge: usize| {
            let (from, to) = (cycle[edge], *cycle.get(edge + 1).unwrap_or(&cycle[0]));
            let is_fixed = (from, to) == (legs.end(), legs.start())
                || !self.is_directed && (to, from) == (legs.end(), legs.start());
            (!is_fixed).then_some((from, to))
        };
        let mut best = None::<Join>;
        for (index, &place) in own.iter().enumerate() {
            for (other, at) in candidates(place).iter().map(|&it| homes[it]).filter(|home| home.0 != NONE) {
                for own_edge in around(index, own.len()) {
                    for other_edge in around(at, others[other].len()) {
                        let Some(((a, b), (c, d))) =
                            ends(own, own_edge).zip(ends(&others[other], other_edge))
                        else {
                            continue;
                        };
                        let straight = cost(c, b) + cost(a, d);
                        let reversed = if self.is_directed { f64::INFINITY } else { cost(c, a) + cost(b, d) };
                        let added = straight.min(reversed) - cost(a, b) - cost(c, d);
                        if best.is_none_or(|best| added < best.added) {
                            best = Some(Join {
                                added,
                                own_edge,
                                other,
                                other_edge,
                                reverses: reversed < straight,
                            });
                        }
                    }
                }
            }
        }
        best
    }
}

/// A cycle as a genome. It leads away from the goal or, if it is closed, the way that most of A's edges go.
fn order_of(mut cycle: Vec<usize>, a: &Links, legs: &Legs) -> Order {
    let start = cycle.iter().position(|&place| place == legs.start()).expect("a tour has a start");
    cycle.rotate_left(start);
    let agreeing = |side: usize| cycle.windows(2).filter(|edge| a[edge[0]][side] == edge[1]).count();
    let is_backwards = if legs.is_closed() { agreeing(0) > agreeing(1) } else { cycle[1] == legs.end() };
    if is_backwards {
        cycle.reverse();
    }
    cycle.retain(|&place| place < legs.stops());
    cycle
}
