use super::open_list::OpenList;

choice! {
    /// What a search has made of a cell.
    CellState {
        /// Not reached yet.
        Unseen = "unseen",
        /// Reached, and waiting to be expanded.
        Open = "open",
        /// Expanded.
        Closed = "closed",
    }
}

/// The open and closed sets, on dense arrays that are reset by a counter and not by clearing.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontier {
    /// `epoch` where a node is open, one more where it is closed, and less where it is unseen.
    marks: Vec<u16>,
    costs: Vec<f64>,
    parents: Vec<u32>,
    epoch: u16,
    pub queue: OpenList,
    pub open: u32,
}

impl Frontier {
    pub fn reset(&mut self, nodes: usize) {
        if self.marks.len() < nodes || self.epoch >= u16::MAX - 2 {
            (self.marks, self.costs, self.parents) = (vec![0; nodes], vec![0.0; nodes], vec![0; nodes]);
            self.epoch = 0;
        }
        self.epoch += 2;
        self.queue.clear();
        self.open = 0;
    }

    #[inline]
    pub fn state(&self, node: usize) -> CellState {
        match self.marks[node].cmp(&self.epoch) {
            std::cmp::Ordering::Less => CellState::Unseen,
            std::cmp::Ordering::Equal => CellState::Open,
            std::cmp::Ordering::Greater => CellState::Closed,
        }
    }

    #[inline]
    pub fn cost(&self, node: usize) -> f64 {
        self.costs[node]
    }

    /// Opens a node, or gives an open one a better way in. Its old entry is skipped when it comes up.
    #[inline]
    pub fn reach(&mut self, node: usize, parent: usize, cost: f64, priority: f64) {
        self.open += u32::from(self.marks[node] != self.epoch);
        (self.marks[node], self.costs[node], self.parents[node]) = (self.epoch, cost, parent as u32);
        self.queue.push(priority, node as u32);
    }

    #[inline]
    pub fn close_next(&mut self) -> Option<usize> {
        loop {
            let node = self.queue.pop()? as usize;
            if self.marks[node] == self.epoch {
                self.marks[node] += 1;
                self.open -= 1;
                return Some(node);
            }
        }
    }

    /// A node and its ancestors, back to the root, which is its own parent.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| {
            Some(self.parents[node] as usize).filter(|&parent| parent != node)
        })
    }
}
