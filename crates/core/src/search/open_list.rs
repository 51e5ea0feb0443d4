//! A bucket queue. Its buckets are so narrow that nearly each holds one priority, and needs no sorting.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use crate::Cell;

pub(super) const BUCKETS: usize = 4096;
/// An entry that would have to pass more than this many in its bucket goes to the heap.
const LONGEST_WALK: usize = 8;
/// Ends a list. No link is ever kept in slot 0.
const END: u32 = 0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    pub priority: f64,
    pub node: u32,
    /// The node's column, row and direction of arrival, which saves dividing to find them.
    place: u32,
}

impl Entry {
    /// The direction of an entry that is a root.
    pub const NO_DIRECTION: u8 = 8;

    #[inline]
    pub fn new(priority: f64, node: usize, cell: Cell, direction: u8) -> Self {
        Self {
            priority,
            node: node as u32,
            place: cell.x as u32 | (cell.y as u32) << 12 | u32::from(direction) << 24,
        }
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell::new((self.place & 0xfff) as i32, (self.place >> 12 & 0xfff) as i32)
    }

    #[inline]
    pub fn direction(self) -> u8 {
        (self.place >> 24) as u8
    }
}

/// An entry in a bucket's list, or in the heap, where the greatest is the one to come out first.
#[derive(Clone, Copy, Debug, Default)]
struct Link {
    entry: Entry,
    number: u32,
    next: u32,
}

impl Ord for Link {
    fn cmp(&self, other: &Self) -> Ordering {
        other.entry.priority.total_cmp(&self.entry.priority).then(self.number.cmp(&other.number))
    }
}

impl PartialOrd for Link {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Link {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Link {}

/// Entries by priority: the lowest first, and of equals the newest. A bucket's width changes only the speed.
#[derive(Clone, Debug)]
pub(super) struct OpenList {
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
    heap: BinaryHeap<Link>,
    current: u64,
    buckets_a_unit: f64,
    pub pushes: u32,
}

impl Default for OpenList {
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
        }
    }
}

impl OpenList {
    pub fn reset(&mut self, bucket_width: f64) {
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
        (self.free, self.current, self.buckets_a_unit, self.pushes) = (END, 0, 1.0 / bucket_width, 0);
    }

    /// Adding 1.5 × 2^52 leaves the rounded number in the low bits, without the checks of a cast.
    #[inline(always)]
    fn bucket_of(&self, priority: f64) -> u64 {
        (priority * self.buckets_a_unit + (3u64 << 51) as f64).to_bits()
    }

    #[inline(always)]
    pub fn push(&mut self, entry: Entry) {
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
            self.postpone(entry.priority, entry.node, entry.place);
        } else if entry.priority > self.links[link.next as usize].entry.priority {
            self.insert(entry.priority, entry.node, entry.place, link.next);
        } else {
            self.heads[slot] = self.store(link);
            self.filled[slot / 64] |= 1 << (slot % 64);
            self.filled_words |= 1 << (slot / 64);
        }
    }

    /// Something lower than the ties has come, so they must wait their turn like any other.
    #[inline(never)]
    fn give_up_level(&mut self) {
        let first = self.pushes.wrapping_sub(self.ties.len() as u32);
        self.heap.extend(self.ties.drain(..).zip(0..).map(|(entry, age)| Link {
            entry,
            number: first.wrapping_add(age),
            next: END,
        }));
        self.level = f64::NEG_INFINITY;
    }

    #[inline(always)]
    fn store(&mut self, link: Link) -> u32 {
        let place = self.free;
        if place == END {
            self.links.push(link);
            return self.links.len() as u32 - 1;
        }
        self.free = std::mem::replace(&mut self.links[place as usize], link).next;
        place
    }

    /// This and `insert` take an entry in pieces, which keeps it in registers on the paths that do not call them.
    #[inline(never)]
    fn postpone(&mut self, priority: f64, node: u32, place: u32) {
        self.heap.push(Link { entry: Entry { priority, node, place }, number: self.pushes, next: END });
    }

    /// Puts an entry somewhere after the head of its list.
    #[inline(never)]
    fn insert(&mut self, priority: f64, node: u32, place: u32, head: u32) {
        let link = Link { entry: Entry { priority, node, place }, number: self.pushes, next: head };
        let mut before = link.next as usize;
        for _ in 0..LONGEST_WALK {
            let next = self.links[before].next;
            if link.entry.priority <= self.links[next as usize].entry.priority {
                self.links[before].next = self.store(Link { next, ..link });
                return;
            }
            before = next as usize;
        }
        self.heap.push(link);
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
        let Some(Link { entry, .. }) = self.heap.pop() else { return };
        let bucket = self.bucket_of(entry.priority);
        // The sign bit marks a priority so far below 0 that its bucket is out of order.
        if bucket >> 63 == 0 && (self.filled_words == 0 || bucket > self.current) {
            self.current = bucket;
        }
        self.level = entry.priority;
        self.ties.push(entry);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        if self.ties.is_empty() {
            if self.filled_words != 0
                && let Some(entry) = self.pop_bucket()
            {
                return Some(entry);
            }
            self.promote();
        }
        self.ties.pop()
    }

    /// Takes the ring's first entry, unless the heap has one that comes before it.
    #[inline(always)]
    fn pop_bucket(&mut self) -> Option<Entry> {
        let slot = self.first_slot();
        let place = self.heads[slot];
        let link = self.links[place as usize];
        if self.heap.peek().is_some_and(|first| *first > link) {
            return None;
        }
        self.level = link.entry.priority;
        self.current += (slot as u64).wrapping_sub(self.current) % BUCKETS as u64;
        (self.heads[slot], self.links[place as usize].next, self.free) = (link.next, self.free, place);
        self.filled[slot / 64] &= !(u64::from(link.next == END) << (slot % 64));
        self.filled_words &= !(u64::from(self.filled[slot / 64] == 0) << (slot / 64));
        Some(link.entry)
    }

    /// The entries in the order in which they would come out.
    pub fn in_order(&self) -> impl Iterator<Item = Entry> + use<> {
        let mut rest = self.clone();
        std::iter::from_fn(move || rest.pop())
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
        let (mut queue, mut random) = (OpenList::default(), Random::new(1));
        for width in [1e-20, 0.001, 0.01, 0.1, 1.0, 1e6] {
            queue.reset(width);
            let mut plain: Vec<(f64, u32)> = Vec::new();
            for node in 0..4000 {
                let priority = f64::from(node / 40 + random.between(-20, 200)) / 4.0;
                queue.push(Entry::new(priority, node as usize, Cell::default(), 0));
                plain.push((priority, node as u32));
                while random.chance(0.49) {
                    plain.sort_by(|a, b| b.0.total_cmp(&a.0));
                    assert_eq!(queue.pop().map(|entry| entry.node), plain.pop().map(|entry| entry.1));
                }
            }
        }
    }
}
