//! What the page is told of a search's open list.

use trilha_core::search::{Direction, Status};
use trilha_core::{Algorithm, Cell, Graph, Grid, Movement, Query, Search};

#[test]
fn every_search_lists_its_open_nodes_by_the_priority_that_it_reports() {
    let grid = Grid::from_rows(&["........", "...#....", ".#.#.##.", "...#..#.", "........"]).unwrap();
    let graph = Graph::new(grid, Movement::default().moves(8));
    for &algorithm in Algorithm::ALL {
        let mut search = Search::new();
        search.begin(&graph, &Query::new(Cell::new(0, 2), Cell::new(5, 3)).algorithm(algorithm)).unwrap();
        while search.advance(&graph, 1).unwrap() == Status::Running && search.expanded() < 100 {
            let listed = search.next_up(usize::MAX);
            assert!(
                listed.is_sorted_by(|a, b| (a.level, a.priority) <= (b.level, b.priority + 1e-6)),
                "{algorithm}: {listed:?}"
            );
        }
    }
}

#[test]
fn an_order_is_read_as_people_type_it() {
    use Direction::*;
    for text in ["N,E,S,W", "n, e, s, w", " N E\tS;W ", "nesw", "N → E → S → W"] {
        assert_eq!(Direction::list(text).unwrap(), [North, East, South, West], "{text}");
    }
    assert_eq!(Direction::list(" ").unwrap(), []);
    assert_eq!(Direction::list("ne,N").unwrap(), [NorthEast, North]);
    assert!(Direction::list("N, up").unwrap_err().to_string().contains("\"up\""));
}
