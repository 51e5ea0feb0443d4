//! A bucket queue. Its buckets are so narrow that nearly each holds one priority, and needs no sorting.

use std::collections::BinaryHeap;

use super::node_id::NodeId;
use super::order::TieRule;
use crate::search::Ties;
use crate::search::generic::textbook::HeapEntry;

const BUCKETS: usize = 4096;
/// An entry that would have to pass more than this many in its bucket goes to the heap.
const LONGEST_WALK: usize = 8;
/// Ends a list. No link is ever kept in slot 0.
const END: u32 = 0;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    priority: f64,
    node: NodeId,
}

/// An entry in a bucket's list.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    entry: Entry,
    number: u32,
    next: u32,
}

impl Entry {
    #[inline(always)]
    fn in_heap(self, number: u32) -> HeapEntry<NodeId> {
        HeapEntry { priority: self.priority, precedence: number.into(), node: self.node }
    }
}

/// Entries by priority: the lowest first, and of equals the newest. A bucket's width changes only the speed.
#[derive(Clone, Debug)]
pub(crate) struct BucketQueue {
    /// Entries pushed at `level`, the priority that came out last. They are next, and need no bucket.
    ties: Vec<Entry>,
    level: f64,
    /// A ring of sorted lists, from the current bucket on.
    heads: Box<[u32; BUCKETS]>,
    filled: [u64; BUCKETS / 64],
    /// A bit for each word of `filled` that is not 0.
    filled_words: u64,
    links: Vec<Link>,
    /// The list of links that can be used again.
    free: u32,
    /// Entries whose priority lies before or beyond the ring.
    heap: BinaryHeap<HeapEntry<NodeId>>,
    current: u64,
    buckets_a_unit: f64,
    pub pushes: u32,
    /// Another way to choose among equals, which `push_by_rule` follows.
    pub rule: Option<TieRule>,
}

impl Default for BucketQueue {
    fn default() -> Self {
        Self {
            ties: Vec::new(),
            level: f64::NEG_INFINITY,
            heads: Box::new([END; BUCKETS]),
            filled: [0; BUCKETS / 64],
            filled_words: 0,
            links: Vec::new(),
            free: END,
            heap: BinaryHeap::new(),
            current: 0,
            buckets_a_unit: 1.0,
            pushes: 0,
            rule: None,
        }
    }
}

impl BucketQueue {
    /// Empties it. The buckets will span `rise`, which should be about how far a priority rises in one expansion.
    pub fn reset(&mut self, rise: f64) {
        while self.filled_words != 0 {
            let word = self.filled_words.trailing_zeros() as usize;
            self.heads[64 * word..][..64].fill(END);
            (self.filled[word], self.filled_words) = (0, self.filled_words & (self.filled_words - 1));
        }
        self.links.clear();
        // Any entry sorts before the end of a list.
        self.links
            .push(Link { entry: Entry { priority: f64::INFINITY, ..Entry::default() }, ..Link::default() });
        self.heap.clear();
        self.ties.clear();
        self.level = f64::NEG_INFINITY;
        (self.free, self.current, self.buckets_a_unit, self.pushes) = (END, 0, BUCKETS as f64 / rise, 0);
    }

    /// Adding 1.5 × 2^52 leaves the rounded number in the low bits, without the checks of a cast.
    #[inline(always)]
    fn bucket_of(&self, priority: f64) -> u64 {
        (priority * self.buckets_a_unit + (3u64 << 51) as f64).to_bits()
    }

    #[inline(always)]
    pub fn push(&mut self, priority: f64, node: NodeId) {
        let entry = Entry { priority, node };
        self.pushes = self.pushes.wrapping_add(1);
        if entry.priority == self.level {
            return self.ties.push(entry);
        }
        if entry.priority < self.level {
            self.give_up_level();
        }
        let bucket = self.bucket_of(entry.priority);
        let slot = bucket as usize % BUCKETS;
        let link = Link { entry, number: self.pushes, next: self.heads[slot] };
        if bucket.wrapping_sub(self.current) >= BUCKETS as u64 {
            self.postpone(priority, node);
        } else if entry.priority > self.links[link.next as usize].entry.priority {
            self.insert(priority, node, link.next);
        } else {
            self.heads[slot] = self.store(link);
            self.filled[slot / 64] |= 1 << (slot % 64);
            self.filled_words |= 1 << (slot / 64);
        }
    }

    #[inline(always)]
    pub fn push_by_rule(&mut self, priority: f64, h: f64, node: NodeId) {
        let priority = self.rule.map_or(priority, |rule| rule.round(priority));
        match self.rule.filter(|rule| rule.ties != Ties::Newest) {
            None => self.push(priority, node),
            // Buckets keep only the newest first, so under any other rule the heap holds everything.
            Some(rule) => {
                self.pushes = self.pushes.wrapping_add(1);
                self.heap.push(HeapEntry {
                    priority,
                    precedence: rule.precedence(node, h, self.pushes),
                    node,
                });
            }
        }
    }

    /// The priority of the entry that was just popped.
    #[inline(always)]
    pub fn level(&self) -> f64 {
        self.level
    }

    /// Has a node come out at the very next pop, whatever its priority. Its own entry stays behind, so those at the front
    /// that are stale are dropped first, or a search that is steered at every step would never pop them.
    pub fn put_first(&mut self, node: NodeId, is_stale: &dyn Fn(NodeId) -> bool) {
        for _ in 0..self.in_order().take_while(|&(_, node)| is_stale(node)).count() {
            self.pop();
        }
        self.ties.push(Entry { priority: self.level, node });
    }

    /// Something lower than the ties has come, so they must wait their turn like any other.
    #[inline(never)]
    fn give_up_level(&mut self) {
        let first = self.pushes.wrapping_sub(self.ties.len() as u32);
        self.heap
            .extend(self.ties.drain(..).zip(0..).map(|(entry, age)| entry.in_heap(first.wrapping_add(age))));
        self.level = f64::NEG_INFINITY;
    }

    #[inline(always)]
    fn store(&mut self, link: Link) -> u32 {
        let slot = self.free;
        if slot == END {
            self.links.push(link);
            return self.links.len() as u32 - 1;
        }
        self.free = std::mem::replace(&mut self.links[slot as usize], link).next;
        slot
    }

    /// This and `insert` take an entry in pieces, which keeps it in registers on the paths that do not call them.
    #[inline(never)]
    fn postpone(&mut self, priority: f64, node: NodeId) {
        self.heap.push(Entry { priority, node }.in_heap(self.pushes));
    }

    /// Puts an entry somewhere after the head of its list.
    #[inline(never)]
    fn insert(&mut self, priority: f64, node: NodeId, head: u32) {
        let link = Link { entry: Entry { priority, node }, number: self.pushes, next: head };
        let mut before = link.next as usize;
        for _ in 0..LONGEST_WALK {
            let next = self.links[before].next;
            if link.entry.priority <= self.links[next as usize].entry.priority {
                self.links[before].next = self.store(Link { next, ..link });
                return;
            }
            before = next as usize;
        }
        self.heap.push(link.entry.in_heap(link.number));
    }

    /// The first slot that holds anything, from the current bucket's round the ring. There must be one.
    #[inline(always)]
    fn first_slot(&self) -> usize {
        let slot = self.current as usize % BUCKETS;
        match self.filled[slot / 64] >> (slot % 64) {
            0 => {
                let after = slot / 64 + 1;
                let word =
                    (after + self.filled_words.rotate_right(after as u32).trailing_zeros() as usize) % 64;
                (64 * word + self.filled[word].trailing_zeros() as usize) % BUCKETS
            }
            bits => (slot + bits.trailing_zeros() as usize) % BUCKETS,
        }
    }

    /// Moves the heap's first entry to the ties, which are empty.
    #[inline(never)]
    fn promote(&mut self) {
        let Some(HeapEntry { priority, node, .. }) = self.heap.pop() else { return };
        let entry = Entry { priority, node };
        let bucket = self.bucket_of(entry.priority);
        // The sign bit marks a priority so far below 0 that its bucket is out of order.
        if bucket >> 63 == 0 && (self.filled_words == 0 || bucket > self.current) {
            self.current = bucket;
        }
        self.level = entry.priority;
        self.ties.push(entry);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<NodeId> {
        if self.ties.is_empty() {
            if self.filled_words != 0
                && let Some(entry) = self.pop_bucket()
            {
                return Some(entry.node);
            }
            self.promote();
        }
        self.ties.pop().map(|entry| entry.node)
    }

    /// Takes the ring's first entry, unless the heap has one that comes before it.
    #[inline(always)]
    fn pop_bucket(&mut self) -> Option<Entry> {
        let slot = self.first_slot();
        let head = self.heads[slot];
        let link = self.links[head as usize];
        if self.heap.peek().is_some_and(|first| *first > link.entry.in_heap(link.number)) {
            return None;
        }
        self.level = link.entry.priority;
        self.current += (slot as u64).wrapping_sub(self.current) % BUCKETS as u64;
        (self.heads[slot], self.links[head as usize].next, self.free) = (link.next, self.free, head);
        self.filled[slot / 64] &= !(u64::from(link.next == END) << (slot % 64));
        self.filled_words &= !(u64::from(self.filled[slot / 64] == 0) << (slot / 64));
        Some(link.entry)
    }

    /// The entries, with their priorities, in the order in which they would come out.
    pub fn in_order(&self) -> impl Iterator<Item = (f64, NodeId)> + use<> {
        let mut rest = self.clone();
        std::iter::from_fn(move || rest.pop().map(|node| (rest.level, node)))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.heads)
            + self.ties.capacity() * size_of::<Entry>()
            + (self.links.capacity() + self.heap.capacity()) * size_of::<Link>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_pops_as_a_sorted_list_would_at_any_width() {
        let (mut queue, mut random) = (BucketQueue::default(), Random::new(1));
        for width in [1e-20, 0.001, 0.01, 0.1, 1.0, 1e6] {
            queue.reset(width * BUCKETS as f64);
            let mut plain: Vec<(f64, u32)> = Vec::new();
            for node in 0..4000 {
                let priority = f64::from(node / 40 + random.between(-20, 200)) / 4.0;
                queue.push(priority, NodeId { key: node as u32, packed: 0 });
                plain.push((priority, node as u32));
                while random.chance(0.49) {
                    plain.sort_by(|a, b| b.0.total_cmp(&a.0));
                    assert_eq!(queue.pop().map(|node| node.key), plain.pop().map(|entry| entry.1));
                }
            }
        }
    }
}
