//! Connected components, updated as the map is edited.
//!
//! A region is a set of cells that two-way moves join. Each cell has a label, and a union-find forest says which labels
//! are of one region. One-way moves and portals link the regions, as a small directed graph.

use std::collections::{BTreeSet, HashSet, VecDeque};

use crate::map::{Moves, directions};
use crate::{Cell, Graph, GraphView, Rect};

const NONE: u32 = 0;

#[derive(Clone, Debug)]
pub(super) struct Regions {
    labels: Vec<u32>,
    parents: Vec<u32>,
    /// The two ends of every one-way move between regions. Others come in with an edit, and leave with `links`.
    one_way_moves: BTreeSet<(u32, u32)>,
    /// The pairs of regions that those moves lead between, in order, unless there has been an edit since.
    links: Option<Vec<(u32, u32)>>,
    /// Those that have been asked for since the last edit, by region.
    outlines: Vec<(u32, Vec<Cell>)>,
}

/// A breadth-first search outwards from an edit, which gives a fresh `label` to cells of the region that `was`.
struct Front {
    queue: VecDeque<usize>,
    label: u32,
    was: u32,
}

/// The cells that an arc may leave.
fn arc_starts(graph: &Graph) -> impl Iterator<Item = usize> {
    let nodes = 0..graph.nodes.as_ref().map_or(0, |nodes| nodes.topology.nodes());
    nodes.chain(graph.grid().portals().map(|portal| graph.grid().index(portal.from)))
}

impl Regions {
    pub fn new(graph: &Graph) -> Self {
        let labels = vec![NONE; graph.grid().area()];
        let (parents, one_way_moves) = (vec![NONE], BTreeSet::new());
        let mut regions = Self { labels, parents, one_way_moves, links: None, outlines: Vec::new() };
        regions.label_block(graph, graph.grid().bounds());
        regions
    }

    fn root(&mut self, mut label: u32) -> u32 {
        while self.parents[label as usize] != label {
            self.parents[label as usize] = self.parents[self.parents[label as usize] as usize];
            label = self.parents[label as usize];
        }
        label
    }

    fn union(&mut self, one: u32, other: u32) {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one as usize] = other;
    }

    fn region_of(&mut self, index: usize) -> u32 {
        self.root(self.labels[index])
    }

    /// A cell that changes its label may change its region, and so its one-way moves may now be links.
    fn relabel(&mut self, graph: &Graph, index: usize, label: u32) {
        self.labels[index] = label;
        let (exits, entries) = (graph.exits(index), graph.entries(index));
        for direction in directions(exits ^ entries) {
            let (here, there) = (index as u32, graph.neighbour(index, direction) as u32);
            let is_exit = exits >> direction & 1 == 1;
            self.one_way_moves.insert(if is_exit { (here, there) } else { (there, here) });
        }
    }

    /// Whether a route leads from one cell of the map to another.
    pub fn connects(&mut self, graph: &Graph, from: Cell, to: Cell) -> bool {
        let [from, to] = [from, to].map(|cell| self.region_of(graph.grid().index(cell)));
        if from == NONE || from == to {
            return from != NONE;
        }
        let links = self.links(graph);
        let (mut seen, mut waiting) = (HashSet::new(), vec![from]);
        while let Some(region) = waiting.pop().filter(|_| !seen.contains(&to)) {
            let onward = links[links.partition_point(|link| link.0 < region)..].iter();
            let onward = onward.take_while(|link| link.0 == region).map(|link| link.1);
            waiting.extend(onward.filter(|&next| seen.insert(next)));
        }
        seen.contains(&to)
    }

    /// The cells on the edge of all that can be reached from one. A region is flooded for it once, whoever asks.
    pub fn outline(&mut self, graph: &Graph, from: Cell) -> &[Cell] {
        let (grid, region) = (graph.grid(), self.region_of(graph.grid().index(from)));
        let place = self.outlines.iter().position(|it| it.0 == region).unwrap_or_else(|| {
            let mut inside = vec![false; grid.area()];
            let mut reached = vec![grid.index(from)];
            inside[reached[0]] = true;
            Moves::Out.flood(graph.into(), &mut [reached[0]].into(), usize::MAX, |_, next| {
                let is_new = !std::mem::replace(&mut inside[next], true);
                reached.extend(is_new.then_some(next));
                is_new
            });
            let is_outside = |cell| grid.bounds().contains(cell) && !inside[grid.index(cell)];
            let cells = reached.into_iter().map(|index| grid.cell(index));
            self.outlines.push((region, cells.filter(|&cell| grid.beside(cell).any(is_outside)).collect()));
            self.outlines.len() - 1
        });
        &self.outlines[place].1
    }

    fn links(&mut self, graph: &Graph) -> &[(u32, u32)] {
        if self.links.is_none() {
            let (mut moves, mut links) = (std::mem::take(&mut self.one_way_moves), BTreeSet::new());
            moves.retain(|&(from, to)| {
                let (from, to) = (from as usize, to as usize);
                let is_legal = directions(graph.exits(from)).any(|it| graph.neighbour(from, it) == to);
                let link = (self.region_of(from), self.region_of(to));
                let is_link = is_legal && link.0 != NONE && link.0 != link.1;
                links.extend(is_link.then_some(link));
                is_link
            });
            for from in arc_starts(graph) {
                for (to, _) in GraphView::from(graph).arcs(from) {
                    links.insert((self.region_of(from), self.region_of(to)));
                }
            }
            (self.one_way_moves, self.links) = (moves, Some(links.into_iter().collect()));
        }
        self.links.as_deref().unwrap_or_default()
    }

    /// Takes account of an edit, given the block in which moves may have changed.
    ///
    /// It labels the block afresh, and searches outwards from all of its sides in step. Fronts that meet are of one
    /// region, and one that runs out has covered its own. The last front in an old region need go no further.
    pub fn refresh(&mut self, graph: &Graph, changed: Rect) {
        // Labels are never reused, so now and then the map is labelled afresh.
        if self.parents.len() > graph.grid().area() + 4096 {
            return *self = Self::new(graph);
        }
        (self.links, self.outlines) = (None, Vec::new());
        let first_fresh = self.parents.len() as u32;
        changed.cells().for_each(|cell| self.labels[graph.grid().index(cell)] = NONE);
        let mut fronts = self.label_block(graph, changed);
        while self.may_be_split(&fronts) {
            fronts.iter_mut().for_each(|front| self.advance(graph, front, first_fresh));
            fronts.retain(|front| !front.queue.is_empty());
        }
        fronts.iter().for_each(|front| self.union(front.label, front.was));
    }

    /// Labels each component of a block whose cells have no label. Gives a front for each old region that it leads into.
    fn label_block(&mut self, graph: &Graph, block: Rect) -> Vec<Front> {
        let (grid, mut fronts) = (graph.grid(), Vec::<Front>::new());
        for origin in block.cells().filter(|&cell| graph.is_passable(cell)).map(|cell| grid.index(cell)) {
            if self.labels[origin] != NONE {
                continue;
            }
            let (label, first_front) = (self.parents.len() as u32, fronts.len());
            self.parents.push(label);
            self.relabel(graph, origin, label);
            Moves::TwoWay.flood(graph.into(), &mut [origin].into(), usize::MAX, |index, next| {
                let is_new = self.labels[next] == NONE;
                if is_new {
                    self.relabel(graph, next, label);
                } else if self.labels[next] != label {
                    let was = self.region_of(next);
                    match fronts[first_front..].iter_mut().find(|front| front.was == was) {
                        Some(front) => front.queue.push_back(index),
                        None => fronts.push(Front { queue: [index].into(), label, was }),
                    }
                }
                is_new
            });
        }
        fronts
    }

    /// Whether some old region has two fronts that have not met.
    fn may_be_split(&mut self, fronts: &[Front]) -> bool {
        let mut sides = Vec::from_iter(fronts.iter().map(|front| (front.was, self.root(front.label))));
        sides.sort_unstable();
        sides.windows(2).any(|pair| pair[0].0 == pair[1].0 && pair[0].1 != pair[1].1)
    }

    /// Takes a front one move further.
    fn advance(&mut self, graph: &Graph, front: &mut Front, first_fresh: u32) {
        let ring = front.queue.len();
        Moves::TwoWay.flood(graph.into(), &mut front.queue, ring, |_, next| {
            if self.labels[next] >= first_fresh {
                self.union(self.labels[next], front.label);
                return false;
            }
            let is_own = self.region_of(next) == front.was;
            if is_own {
                self.relabel(graph, next, front.label);
            }
            is_own
        });
    }
}
