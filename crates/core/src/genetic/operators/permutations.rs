//! Operators on an order of the numbers from 0, which keep each number exactly once.

use std::ops::Range;

use super::{Child, Cross, Cut, Mutate, Problem, Random};

/// Two different places, in either order, if there are two.
pub(crate) fn two_places(length: usize, random: &mut Random) -> Option<[usize; 2]> {
    let first = random.below(length.checked_sub(2)? + 2);
    Some([first, (first + 1 + random.below(length - 1)) % length])
}

/// A stretch of at least two places.
fn stretch(length: usize, random: &mut Random) -> Option<Range<usize>> {
    two_places(length, random).map(|[a, b]| a.min(b)..a.max(b) + 1)
}

/// Where each number of a parent lies, if that is within the stretch.
fn places_in(parent: &[usize], kept: &Range<usize>) -> Vec<Option<usize>> {
    let mut places = vec![None; parent.len()];
    kept.clone().for_each(|place| places[parent[place]] = Some(place));
    places
}

fn child(genes: Vec<usize>, kept: Range<usize>) -> Child<Vec<usize>> {
    let (head, until) = (kept.start as u32, Some(kept.end as u32));
    Child { genes, cut: Cut { head, tail: head, until, ..Cut::default() } }
}

/// PMX (Goldberg and Lingle, 1985): keeps a stretch of the first parent, and the second's other places where it can.
pub struct PartiallyMapped;

fn partially_mapped([first, second]: [&[usize]; 2], kept: &Range<usize>) -> Vec<usize> {
    let places = places_in(first, kept);
    let mapped = |mut number: usize| {
        while let Some(place) = places[number] {
            number = second[place];
        }
        number
    };
    (0..first.len())
        .map(|place| if kept.contains(&place) { first[place] } else { mapped(second[place]) })
        .collect()
}

impl<P: Problem<Genome = Vec<usize>>> Cross<P> for PartiallyMapped {
    fn child(&self, [first, second]: [&Vec<usize>; 2], problem: &mut P) -> Option<Child<Vec<usize>>> {
        let kept = stretch(first.len(), problem.random())?;
        Some(child(partially_mapped([first, second], &kept), kept))
    }
}

/// OX (Davis, 1985): keeps a stretch of the first parent, and the rest in the order that the second has them.
pub struct OrderCrossover;

fn ordered([first, second]: [&[usize]; 2], kept: &Range<usize>) -> Vec<usize> {
    let places = places_in(first, kept);
    let rest =
        second[kept.end..].iter().chain(&second[..kept.end]).filter(|&&number| places[number].is_none());
    let mut genes = Vec::from_iter(first[kept.clone()].iter().chain(rest).copied());
    genes.rotate_right(kept.start);
    genes
}

impl<P: Problem<Genome = Vec<usize>>> Cross<P> for OrderCrossover {
    fn child(&self, [first, second]: [&Vec<usize>; 2], problem: &mut P) -> Option<Child<Vec<usize>>> {
        let kept = stretch(first.len(), problem.random())?;
        Some(child(ordered([first, second], &kept), kept))
    }
}

/// Exchanges two numbers.
pub struct Swap {
    /// The chance for each child.
    pub rate: f64,
}

impl<P: Problem<Genome = Vec<usize>>> Mutate<P> for Swap {
    fn mutate(&self, genes: &mut Vec<usize>, problem: &mut P) {
        if problem.random().chance(self.rate)
            && let Some([a, b]) = two_places(genes.len(), problem.random())
        {
            genes.swap(a, b);
        }
    }
}

/// Moves one number to another place.
pub struct Insert {
    /// The chance for each child.
    pub rate: f64,
}

impl<P: Problem<Genome = Vec<usize>>> Mutate<P> for Insert {
    fn mutate(&self, genes: &mut Vec<usize>, problem: &mut P) {
        if problem.random().chance(self.rate)
            && let Some([from, to]) = two_places(genes.len(), problem.random())
        {
            let number = genes.remove(from);
            genes.insert(to, number);
        }
    }
}

/// Reverses a stretch. In a tour that is a 2-opt move, made blindly.
pub struct Reverse {
    /// The chance for each child.
    pub rate: f64,
}

impl<P: Problem<Genome = Vec<usize>>> Mutate<P> for Reverse {
    fn mutate(&self, genes: &mut Vec<usize>, problem: &mut P) {
        if problem.random().chance(self.rate)
            && let Some(stretch) = stretch(genes.len(), problem.random())
        {
            genes[stretch].reverse();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The worked examples of Eiben and Smith, "Introduction to Evolutionary Computing", which count from 1.
    #[test]
    fn the_crossovers_make_the_children_of_the_textbook() {
        let from_0 = |numbers: [usize; 9]| numbers.map(|number| number - 1);
        let [first, second] = [[1, 2, 3, 4, 5, 6, 7, 8, 9], [9, 3, 7, 8, 2, 6, 5, 1, 4]].map(from_0);
        assert_eq!(partially_mapped([&first, &second], &(3..7)), from_0([9, 3, 2, 4, 5, 6, 7, 1, 8]));
        assert_eq!(ordered([&first, &second], &(3..7)), from_0([3, 8, 2, 4, 5, 6, 7, 1, 9]));
    }
}
