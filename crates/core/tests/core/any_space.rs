//! The loop itself, on a graph small enough to trace by hand.

use trilha_core::search::astar::{Progress, Revisit, advance};
use trilha_core::search::{CandidateEdge, HashPool, Heap, NodePool, Observer, OpenList, Space};

/// The way to B through A is the cheaper, but A's heuristic, though never too high, makes it wait.
struct Diamond;

impl Space for Diamond {
    type Node = char;

    fn is_goal(&self, node: char) -> bool {
        node == 'G'
    }

    fn successors(&self, node: char, mut visit: impl FnMut(char, f64)) {
        let edges = [('S', 'A', 1.0), ('S', 'B', 3.0), ('A', 'B', 1.0), ('B', 'G', 4.0)];
        edges.into_iter().filter(|edge| edge.0 == node).for_each(|(_, to, cost)| visit(to, cost));
    }
}

struct Diary(String);

impl Observer<char> for Diary {
    fn popped(&mut self, node: char, g: f64) {
        self.0 += &format!(" {node}{g}:");
    }

    fn relaxed(&mut self, node: char, way: CandidateEdge<char>, taken: bool, _: &impl NodePool<char>) {
        self.0 += &format!("{}{node}{}", if taken { '+' } else { '-' }, way.g);
    }
}

fn diary(revisit: Revisit) -> String {
    let (mut open, mut tree, mut diary) = (Heap::default(), HashPool::default(), Diary(String::new()));
    tree.open('S', CandidateEdge { parent: 'S', g: 0.0 });
    open.push('S', 0.0, 0.0);
    let heuristic = |node| if node == 'A' { 5.0 } else { 0.0 };
    while advance(&Diamond, &heuristic, &mut open, &mut tree, revisit, &mut diary, 1) == Progress::Paused {}
    diary.0
}

#[test]
fn only_reopening_fixes_an_inconsistent_heuristic_and_the_observer_hears_all() {
    assert_eq!(diary(Revisit::WhileOpen), " S0:+A1+B3 B3:+G7 A1:-B2 G7:");
    assert_eq!(diary(Revisit::Reopen), " S0:+A1+B3 B3:+G7 A1:+B2 B2:+G6 G6:");
}
