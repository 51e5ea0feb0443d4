use super::{Legs, Order};

/// The nearest-neighbour heuristic. It takes no one-way edge that would leave a stop behind for good.
pub(super) fn nearest_neighbour(legs: &Legs) -> Order {
    let (mut left, mut order) = (Vec::from_iter(0..legs.stops()), Order::new());
    loop {
        let here = order.last().copied().unwrap_or(legs.start());
        let nearer = |&a: &usize, &b: &usize| {
            legs.tier(a).cmp(&legs.tier(b)).then(legs.cost(here, a).total_cmp(&legs.cost(here, b)))
        };
        let Some(next) = left.iter().copied().min_by(nearer) else { return order };
        left.retain(|&stop| stop != next);
        order.push(next);
    }
}
