use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::map::{Patch, Region};
use trilha_core::{Algorithm, Cell, Graph, Grid, Rect, Search};

use crate::common::{cases, cell_costs, map, movements, seeded};

/// A corner, a size, and the wall and the cost to fill the block with.
type Stroke = (Index, i32, i32, Option<bool>, Option<f64>);

fn strokes() -> impl Strategy<Value = Vec<Stroke>> {
    let stroke = (any::<Index>(), 1..60, 1..4, any::<Option<bool>>(), prop::option::of(cell_costs()));
    prop::collection::vec(stroke, 1..8)
}

fn patch(grid: &Grid, (corner, width, height, wall, cost): Stroke) -> Patch {
    let (Cell { x, y }, bounds) = (grid.cell(corner.index(grid.area())), grid.bounds());
    let area = Rect { x, y, width: width.min(bounds.width - x), height: height.min(bounds.height - y) };
    let (mut patch, cells) = (Patch::new(area), area.cells().count());
    (patch.walls, patch.costs) = (wall.map(|wall| vec![wall; cells]), cost.map(|cost| vec![cost; cells]));
    patch
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_edited_graph_behaves_as_a_fresh_one(case in cases(), movement in select(movements()), strokes in strokes()) {
        let mut edited = case.graph(movement);
        for stroke in strokes {
            let patch = patch(&case.grid, stroke);
            edited.edit(&patch).unwrap();
            for cell in patch.area.cells() {
                prop_assert!(stroke.3.is_none_or(|wall| edited.grid().is_wall(cell) == wall));
                prop_assert!(stroke.4.is_none_or(|cost| edited.grid().cost(cell) == cost));
            }
            let behaviour = |graph: &Graph| {
                let solve = |&algorithm| Search::new().solve(graph, &case.query().algorithm(algorithm));
                let outcomes: Vec<_> = Algorithm::ALL.iter().map(solve).collect();
                (outcomes, graph.is_uniform(), Region::around(graph, case.start).members().to_vec())
            };
            prop_assert_eq!(behaviour(&edited), behaviour(&Graph::new(edited.grid().clone(), movement)));
        }
    }
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut grid = map("00/00");
    let mut bad_cost = Patch::wall(Cell::new(1, 1), true);
    bad_cost.costs = Some(vec![0.0]);
    for patch in [bad_cost, Patch::wall(Cell::new(2, 0), true), Patch::wall(Cell::new(-1, 0), true)] {
        assert!(grid.edit(&patch).is_err());
        assert_eq!(grid, map("00/00"));
    }
}
