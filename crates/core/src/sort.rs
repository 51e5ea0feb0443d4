//! One stable sort for every type. Each use of the standard one adds 3 kB to the page's download.

use std::cmp::Ordering;

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..length);
    places.sort_by(|&a, &b| compare(a, b));
    places
}

pub(crate) fn sort_by<T>(items: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    let places = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    let mut unsorted = Vec::from_iter(items.drain(..).map(Some));
    items.extend(places.into_iter().filter_map(|place| unsorted[place].take()));
}
