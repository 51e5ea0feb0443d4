use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Nodes by priority: the lowest first, and of equals the newest.
#[derive(Clone, Debug, Default)]
pub(super) struct OpenList {
    /// Non-negative floats order as their bits do.
    heap: BinaryHeap<(Reverse<u64>, u32, u32)>,
    pushes: u32,
}

impl OpenList {
    pub fn clear(&mut self) {
        self.heap.clear();
        self.pushes = 0;
    }

    pub fn pushes(&self) -> u32 {
        self.pushes
    }

    pub fn push(&mut self, priority: f64, node: u32) {
        self.pushes += 1;
        self.heap.push((Reverse(priority.to_bits()), self.pushes, node));
    }

    pub fn pop(&mut self) -> Option<u32> {
        self.heap.pop().map(|(_, _, node)| node)
    }
}
