//! Which cells are joined both ways, as a label for each that edits mend, and the one-way moves between them.

use std::collections::VecDeque;

use crate::map::{Moves, directions};
use crate::sort::sort_by;
use crate::{Cell, Graph, Rect};

const NONE: u32 = 0;

#[derive(Clone, Debug)]
pub(super) struct Regions {
    labels: Vec<u32>,
    /// Labels that were found to be of one region, as a union-find forest.
    parents: Vec<u32>,
    /// Each pair of regions that a one-way move leads between, in order. An edit has them listed again.
    ledges: Option<Vec<[u32; 2]>>,
}

/// A flood from one side of an edit.
struct Front {
    queue: VecDeque<u32>,
    /// A fresh label, which it gives to the cells that it takes, and the label that they had.
    label: u32,
    was: u32,
}

fn around(graph: &Graph, index: usize) -> impl Iterator<Item = usize> {
    directions(Moves::TwoWay.of(graph, index)).map(move |direction| graph.neighbour(index, direction))
}

impl Regions {
    pub fn new(graph: &Graph) -> Self {
        let (mut regions, mut stack) =
            (Self { labels: vec![NONE; graph.grid().area()], parents: vec![NONE], ledges: None }, Vec::new());
        for (origin, cell) in graph.grid().bounds().cells().enumerate() {
            if regions.labels[origin] == NONE && graph.is_passable(cell) {
                let label = regions.fresh();
                regions.labels[origin] = label;
                stack.push(origin);
                while let Some(index) = stack.pop() {
                    stack.extend(
                        around(graph, index)
                            .filter(|&next| std::mem::replace(&mut regions.labels[next], label) == NONE),
                    );
                }
            }
        }
        regions
    }

    fn fresh(&mut self) -> u32 {
        self.parents.push(self.parents.len() as u32);
        self.parents.len() as u32 - 1
    }

    fn root(&mut self, mut label: u32) -> u32 {
        while self.parents[label as usize] != label {
            self.parents[label as usize] = self.parents[self.parents[label as usize] as usize];
            label = self.parents[label as usize];
        }
        label
    }

    pub fn join(&mut self, graph: &Graph, from: Cell, to: Cell) -> bool {
        let [from, to] =
            [from, to].map(|cell| self.labels[graph.grid().index(cell)]).map(|label| self.root(label));
        if from == NONE || from == to || graph.grid().edges().is_none() {
            return from != NONE && from == to;
        }
        let ledges = self.ledges.take().unwrap_or_else(|| self.list_ledges(graph));
        let (mut taken, mut waiting, mut found) = (vec![false; ledges.len()], vec![from], false);
        while let Some(region) = waiting.pop().filter(|_| !found) {
            let first = ledges.partition_point(|ledge| ledge[0] < region);
            for place in (first..ledges.len()).take_while(|&place| ledges[place][0] == region) {
                if std::mem::replace(&mut taken[place], true) {
                    break;
                }
                found |= ledges[place][1] == to;
                waiting.push(ledges[place][1]);
            }
        }
        self.ledges = Some(ledges);
        found
    }

    fn list_ledges(&mut self, graph: &Graph) -> Vec<[u32; 2]> {
        let mut ledges = Vec::new();
        for index in 0..self.labels.len() {
            for direction in directions(graph.exits(index) & !graph.entries(index)) {
                let ledge = [index, graph.neighbour(index, direction)].map(|end| self.root(self.labels[end]));
                ledges.extend((ledge[0] != ledge[1] && ledge[0] != NONE).then_some(ledge));
            }
        }
        sort_by(&mut ledges, Ord::cmp);
        ledges
    }

    /// Floods from every cell of a changed block at once. Floods that meet become one, and one that runs out is a
    /// whole region. The last of those from an old region is the rest of it, and need go no further.
    pub fn refresh(&mut self, graph: &Graph, changed: Rect) {
        let (grid, cells) = (graph.grid(), (changed.width * changed.height) as usize);
        self.ledges = None;
        // Labels are never reused, so now and then the map is labelled afresh.
        if cells > 1024 || self.parents.len() > grid.area() + 4096 {
            return *self = Self::new(graph);
        }
        let first = self.parents.len() as u32;
        let mut fronts: Vec<Front> = Vec::new();
        for (cell, index) in changed.cells().map(|cell| (cell, grid.index(cell))) {
            let was = self.root(self.labels[index]);
            self.labels[index] = if graph.is_passable(cell) { self.fresh() } else { NONE };
            fronts.extend(graph.is_passable(cell).then(|| Front {
                queue: [index as u32].into(),
                label: self.labels[index],
                was,
            }));
        }
        let mut live = Vec::from_iter(0..fronts.len());
        // The first round always runs, since that is where new moves join old regions.
        while {
            for &turn in &live {
                self.spread(graph, &mut fronts[turn], first);
            }
            live.retain(|&turn| !fronts[turn].queue.is_empty());
            let sides =
                Vec::from_iter(live.iter().map(|&turn| (fronts[turn].was, self.root(fronts[turn].label))));
            sides.iter().any(|a| a.0 == NONE || sides.iter().any(|b| a.0 == b.0 && a.1 != b.1))
        } {}
        for Front { label, was, .. } in live.into_iter().map(|turn| &fronts[turn]) {
            let old = self.root(*was);
            self.parents[old as usize] = self.root(*label);
        }
    }

    fn spread(&mut self, graph: &Graph, front: &mut Front, first_fresh: u32) {
        for _ in 0..front.queue.len() {
            let Some(index) = front.queue.pop_front() else { return };
            for next in around(graph, index as usize) {
                if self.labels[next] < first_fresh {
                    self.labels[next] = front.label;
                    front.queue.push_back(next as u32);
                } else if self.labels[next] != front.label {
                    let other = self.root(self.labels[next]);
                    self.parents[other as usize] = self.root(front.label);
                }
            }
        }
    }
}
