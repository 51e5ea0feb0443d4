use super::open_list::{Entry, OpenList};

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

/// What a search knows of a node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Label {
    pub cost: f64,
    pub parent: u32,
    pub closed: bool,
}

const CLOSED: u32 = 1 << 31;
/// In a search from both ends, the node was reached from the goal's.
const BACKWARD: u32 = 1 << 30;
const UNSEEN: u64 = 0;

/// A cost as a number that is higher for a cheaper way, and that any way has more of than `UNSEEN`.
#[inline(always)]
fn merit(cost: f64) -> u64 {
    !cost.to_bits()
}

/// The open and closed sets, in at most 13 bytes a node. A reset clears only what the last search touched.
#[derive(Clone, Debug, Default)]
pub(super) struct Frontier {
    merits: Vec<u64>,
    /// With the node's flags.
    parents: Vec<u32>,
    /// The nodes that were given a label, in a ring whose length is a power of two.
    touched: Vec<u32>,
    touches: usize,
    pub queue: OpenList,
    pub open: u32,
}

impl Frontier {
    pub fn reset(&mut self, nodes: usize, bucket_width: f64) {
        if self.merits.len() < nodes {
            (self.merits, self.parents, self.touched) =
                (vec![UNSEEN; nodes], vec![0; nodes], vec![0; (nodes / 8).next_power_of_two()]);
        } else if let Some(touched) = self.touched.get(..self.touches) {
            touched.iter().for_each(|&node| self.merits[node as usize] = UNSEEN);
        } else {
            self.merits.fill(UNSEEN);
        }
        self.queue.reset(bucket_width);
        (self.open, self.touches) = (0, 0);
    }

    #[inline(always)]
    pub fn state(&self, node: usize) -> CellState {
        match self.merits[node] {
            UNSEEN => CellState::Unseen,
            _ if self.parents[node] & CLOSED == 0 => CellState::Open,
            _ => CellState::Closed,
        }
    }

    #[inline(always)]
    pub fn cost(&self, node: usize) -> f64 {
        f64::from_bits(!self.merits[node])
    }

    /// Whether a way in at this cost is the first, or better than that of a node which is still open.
    #[inline(always)]
    pub fn improves(&self, node: usize, cost: f64) -> bool {
        let known = self.merits[node];
        (merit(cost) > known) & ((known == UNSEEN) | (self.parents[node] & CLOSED == 0))
    }

    /// A node's label if it has one, and whether that came from the goal's end.
    #[inline]
    pub fn label(&self, node: usize) -> Option<(Label, bool)> {
        let parent = self.merits.get(node).filter(|&&merit| merit != UNSEEN).map(|_| self.parents[node])?;
        Some((
            Label { cost: self.cost(node), parent: parent % BACKWARD, closed: parent & CLOSED != 0 },
            parent & BACKWARD != 0,
        ))
    }

    #[inline(always)]
    pub fn set_label(&mut self, node: usize, label: Label, backward: bool) {
        self.merits[node] = merit(label.cost);
        self.parents[node] =
            label.parent | (CLOSED * u32::from(label.closed)) | (BACKWARD * u32::from(backward));
        let place = self.touches & (self.touched.len() - 1);
        (self.touched[place], self.touches) = (node as u32, self.touches + 1);
    }

    /// Opens a node that is not closed, or gives it a better way in. Its old entry is skipped when it comes up.
    #[inline(always)]
    pub fn reach(&mut self, entry: Entry, parent: u32, cost: f64) {
        self.open += u32::from(self.merits[entry.node as usize] == UNSEEN);
        self.set_label(entry.node as usize, Label { cost, parent, closed: false }, false);
        self.queue.push(entry);
    }

    #[inline(always)]
    pub fn close_next(&mut self) -> Option<Entry> {
        loop {
            let entry = self.queue.pop()?;
            let flags = &mut self.parents[entry.node as usize];
            if *flags & CLOSED == 0 {
                (*flags, self.open) = (*flags | CLOSED, self.open - 1);
                return Some(entry);
            }
        }
    }

    /// A node and its ancestors, back to the root, which is its own parent.
    pub fn ancestry(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| {
            Some((self.parents[node] % BACKWARD) as usize).filter(|&parent| parent != node)
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.merits[..])
            + size_of_val(&self.parents[..])
            + size_of_val(&self.touched[..])
            + self.queue.bytes()
    }
}
