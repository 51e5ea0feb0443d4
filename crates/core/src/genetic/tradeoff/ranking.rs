use super::SharedObjectives;
use crate::genetic::Individual;
use crate::genetic::context::Context;
use crate::genetic::operators::{Mating, Replace, by_fitness};

/// Parents and children compete: the lowest fronts survive, and of one front the least crowded.
pub(in crate::genetic) struct NonDominated(pub SharedObjectives);

report! {
    /// Where a route stands among parents and children, by two objectives.
    #[derive(Copy)]
    pub struct Standing {
        /// 0 if nothing dominates it, 1 if only those do, and so on.
        pub front: usize,
        /// The gap between its neighbours along its front, as a share of the front's extent, summed over both
        /// objectives. It is infinite at the ends.
        pub crowding: f64,
    }
}

/// A repeat counts as dominated by its original, or copies of a few points would crowd out all the rest.
fn standings(points: &[[f64; 2]]) -> Vec<Standing> {
    let mut order = Vec::from_iter(0..points.len());
    order.sort_by(|&a, &b| points[a][0].total_cmp(&points[b][0]).then(points[a][1].total_cmp(&points[b][1])));
    // In this order, a front dominates a point just if its last member does.
    let mut fronts: Vec<Vec<usize>> = Vec::new();
    for index in order {
        let first_free =
            fronts.partition_point(|front| points[front[front.len() - 1]][1] <= points[index][1]);
        match fronts.get_mut(first_free) {
            Some(front) => front.push(index),
            None => fronts.push(vec![index]),
        }
    }
    let mut standings = vec![Standing { front: 0, crowding: f64::INFINITY }; points.len()];
    for (number, front) in fronts.iter().enumerate() {
        let gap = |a: usize, b: usize, axis: usize| (points[a][axis] - points[b][axis]).abs();
        let extent = |axis| gap(front[0], front[front.len() - 1], axis);
        front.iter().for_each(|&index| standings[index].front = number);
        for three in front.windows(3) {
            standings[three[1]].crowding =
                (0..2).map(|axis| gap(three[0], three[2], axis) / extent(axis)).sum();
        }
    }
    standings
}

impl Replace<Context<'_>> for NonDominated {
    fn matings(&self, size: usize) -> Vec<Mating> {
        Mating::for_children(size)
    }

    fn survivors(
        &self,
        parents: &[Individual],
        children: Vec<Individual>,
        context: &mut Context,
    ) -> Vec<Individual> {
        let size = children.len();
        let elders = parents.iter().enumerate().map(|(rank, it)| it.carried_over(rank));
        // Children come first, so that one as good as its parent replaces it, and routes drift across a plateau.
        let (arrived, short): (Vec<_>, Vec<_>) =
            children.into_iter().chain(elders).partition(|it| it.arrived);
        let points = Vec::from_iter(arrived.iter().map(|it| self.0.of(context.graph, &it.genes)));
        let mut ranked = Vec::from_iter(standings(&points).into_iter().zip(arrived));
        ranked.sort_by(|(a, _), (b, _)| a.front.cmp(&b.front).then(b.crowding.total_cmp(&a.crowding)));
        let ranked = ranked.into_iter().map(|(standing, it)| Individual { standing: Some(standing), ..it });
        ranked.chain(by_fitness(short)).take(size).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fronts_and_crowding_follow_a_worked_example() {
        let points = [[1.0, 9.0], [2.0, 5.0], [5.0, 1.0], [4.0, 3.0], [3.0, 6.0], [2.0, 5.0], [6.0, 7.0]];
        let standings = standings(&points);
        assert_eq!(Vec::from_iter(standings.iter().map(|it| it.front)), [0, 0, 0, 0, 2, 1, 3]);
        let crowding = Vec::from_iter(standings[..4].iter().map(|it| it.crowding));
        assert_eq!(crowding, [f64::INFINITY, 3.0 / 4.0 + 6.0 / 8.0, f64::INFINITY, 3.0 / 4.0 + 4.0 / 8.0]);
    }
}
