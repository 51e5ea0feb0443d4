use super::Neighbours;
use crate::search::lines::{passes_edges, sees};
use crate::search::place::Place;
use crate::search::{CellState, Space, Tree, Way};

/// Theta*'s (Nash and others): a cell may take its neighbour's parent for its own, if it can see it.
pub(in crate::search) struct AnyAngle<'a>(pub Neighbours<'a>);

impl AnyAngle<'_> {
    fn line_cost(&self, from: Place, to: Place) -> f64 {
        self.0.field.graph.cheapest() * from.cell().distance(to.cell())
    }
}

impl Space for AnyAngle<'_> {
    type Node = Place;

    fn is_goal(&self, place: Place) -> bool {
        self.0.is_goal(place)
    }

    fn successors(&self, place: Place, mut visit: impl FnMut(Place, f64)) {
        self.0.successors(place, |next, _| visit(next, self.line_cost(place, next)));
    }

    fn amend(&self, way: Way<Place>, next: Place, tree: &impl Tree<Place>) -> Way<Place> {
        let Some(parent) = tree.parent(way.parent) else { return way };
        let (graph, g) = (self.0.field.graph, tree.g(parent) + self.line_cost(parent, next));
        // Looking along the line is the slow part, so it is done only where it could matter.
        let wanted = g < tree.g(next) && tree.state(next) != CellState::Closed;
        let grazes = graph.movement().cuts_corners();
        if wanted
            && sees(parent.cell(), next.cell(), grazes, |cell| self.0.field.is_passable(cell))
            && passes_edges(graph, parent.cell(), next.cell())
        {
            Way { parent, g }
        } else {
            way
        }
    }
}
