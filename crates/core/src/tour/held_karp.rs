//! The cheapest tour, by dynamic programming over the sets of stops (Held and Karp, 1962).

use super::{Legs, Order};

/// The most stops for which the cheapest tour is worked out. Time and memory double with each, and here reach 38 MB.
pub const MAX_EXACT_STOPS: usize = 18;

fn members(set: usize) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

pub(super) fn held_karp(legs: &Legs) -> Order {
    let stops = legs.stops();
    // At `set * stops + last`: the least cost from the start, through a set, to its member `last`.
    let mut least = vec![f64::INFINITY; stops << stops];
    // The cheapest way through a set and on to another place, with the member that it leaves last.
    let through = |least: &[f64], set: usize, to: usize| {
        let ways = members(set).map(|last| (least[set * stops + last] + legs.cost(last, to), last));
        ways.reduce(|a, b| if b.0 < a.0 { b } else { a })
    };
    for set in 1..1 << stops {
        for last in members(set) {
            let cheapest = through(&least, set ^ 1 << last, last);
            least[set * stops + last] = cheapest.map_or(legs.cost(legs.start(), last), |way| way.0);
        }
    }
    let (mut order, mut set, mut next) = (Order::new(), (1 << stops) - 1, legs.end());
    while let Some((_, last)) = through(&least, set, next) {
        order.insert(0, last);
        (set, next) = (set ^ 1 << last, last);
    }
    order
}
