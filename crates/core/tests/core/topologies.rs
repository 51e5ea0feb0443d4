//! Hexagons, portals, other diagonals and named graphs, each against a Dijkstra that knows only their definitions.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::capability::{Support, asked_by_map};
use trilha_core::live::Request;
use trilha_core::map::{GraphData, Hex, NamedEdge, NamedGraph, NamedNode, Portal};
use trilha_core::search::{RouteOptions, check_heuristic};
use trilha_core::{Algorithm, Cell, Corners, Graph, Grid, Movement, Query, Search, Topology, World};

use crate::common::{Case, cases, close, eight_way, seeded};

const UNIT: f64 = 1e-10;

/// Cube coordinates, as on Red Blob Games' page.
pub fn cube(hex: Hex, Cell { x, y }: Cell) -> [i32; 3] {
    let (q, r) = match hex {
        Hex::OddR => (x - (y - (y & 1)) / 2, y),
        Hex::EvenR => (x - (y + (y & 1)) / 2, y),
        Hex::OddQ => (x, y - (x - (x & 1)) / 2),
        Hex::EvenQ => (x, y - (x + (x & 1)) / 2),
    };
    [q, r, -q - r]
}

/// Every move from a cell, with corners always cut where there are diagonals.
pub fn moves(grid: &Grid, movement: Movement, from: Cell) -> Vec<(Cell, f64)> {
    let length = |to: Cell| match (grid.hex(), (to.x - from.x).abs() + (to.y - from.y).abs()) {
        (Some(hex), _) => {
            let apart = cube(hex, from).into_iter().zip(cube(hex, to)).map(|(a, b)| (a - b).abs()).max();
            (apart == Some(1)).then_some(1.0)
        }
        (None, 1) => Some(1.0),
        (None, 2) if movement.moves == 8 => Some(movement.diagonal.unwrap_or(2f64.sqrt())),
        _ => None,
    };
    let mut moves = match grid.named() {
        Some(graph) => {
            let edges = graph.data().edges.iter();
            let ways = edges.flat_map(|it| {
                [Some((&it.from, &it.to, it.cost)), (!it.one_way).then_some((&it.to, &it.from, it.cost))]
            });
            let leaving = ways.flatten().filter(|way| *way.0 == grid.name_of(from));
            leaving.map(|(_, to, cost)| (grid.cell_named(to).unwrap(), cost)).collect()
        }
        None => {
            let around = (0..9).map(|place| Cell::new(from.x + place % 3 - 1, from.y + place / 3 - 1));
            let open = around.filter(|&to| !grid.is_wall(to));
            Vec::from_iter(open.filter_map(|to| Some((to, length(to)? * grid.cost(to)))))
        }
    };
    moves.extend(grid.portals().filter(|it| it.from == from).map(|it| (it.to, it.cost)));
    moves.retain(|&(to, _)| !grid.is_wall(to) && !grid.is_wall(from));
    moves
}

pub fn cheapest(graph: &Graph, start: Cell, goal: Cell) -> Option<f64> {
    let whole = |&from: &Cell| {
        let moves = moves(graph.grid(), graph.movement(), from).into_iter();
        moves.map(|(to, cost)| (to, (cost / UNIT).round() as u64))
    };
    let found = pathfinding::prelude::dijkstra(&start, whole, |&cell| cell == goal);
    found.filter(|_| !graph.grid().is_wall(start)).map(|(_, units)| units as f64 * UNIT)
}

pub fn agree(ours: Option<f64>, theirs: Option<f64>) -> bool {
    ours.zip(theirs).map_or(ours == theirs, |(ours, theirs)| close(ours, theirs))
}

fn check_every_search(graph: &Graph, start: Cell, goal: Cell) {
    let expected = cheapest(graph, start, goal);
    for &algorithm in Algorithm::ALL {
        let metadata = algorithm.metadata();
        let solved = Search::new().solve(graph, &Query::new(start, goal).algorithm(algorithm));
        if asked_by_map(graph.into()).any(|kind| matches!(metadata.support(kind), Support::Refused(_))) {
            assert!(solved.is_err(), "{algorithm}");
            continue;
        }
        let outcome = solved.unwrap();
        if outcome.gave_up || algorithm == Algorithm::Theta {
            continue;
        }
        assert_eq!(outcome.found, expected.is_some(), "{algorithm}");
        let price = |pair: &[Cell]| {
            let onward = moves(graph.grid(), graph.movement(), pair[0]).into_iter();
            onward.filter(|it| it.0 == pair[1]).map(|it| it.1).reduce(f64::min).expect("a legal move")
        };
        let walked = outcome.found.then(|| outcome.path.windows(2).map(price).sum());
        assert!(agree(outcome.cost, walked), "{algorithm}: {:?} for {walked:?}", outcome.cost);
        assert!(!metadata.exact || agree(outcome.cost, expected), "{algorithm}: {:?}", outcome.cost);
    }
}

/// A map of squares or hexagons, with some portals.
pub fn grids() -> impl Strategy<Value = (Case, Movement)> {
    let squares = prop::option::of(prop_oneof![select(&[1.0, 1.5, 2.0][..]), 1.0..2.0])
        .prop_map(|diagonal| (None, eight_way(Corners::Always).diagonal(diagonal)));
    let others = prop::option::weighted(0.8, select(Hex::ALL)).prop_map(|hex| (hex, Movement::default()));
    let portals = prop::collection::vec((any::<[Index; 2]>(), 0.1..6.0), 0..6);
    (cases(), prop_oneof![squares, others], portals).prop_map(|(case, (hex, movement), portals)| {
        let cell = |place: Index| case.grid.cell(place.index(case.grid.area()));
        let portals = portals
            .iter()
            .map(|&([from, to], cost)| Portal::default().from(cell(from)).to(cell(to)).cost(cost));
        let portals = Vec::from_iter(portals.filter(|it| it.from != it.to));
        let grid = case.grid.clone().with_hex(hex).unwrap().with_portals(portals).unwrap();
        (Case { grid, ..case }, movement)
    })
}

pub fn named_graphs() -> impl Strategy<Value = Grid> {
    let cost = prop_oneof![select(&[0.0, 1.0, 2.0, 75.0][..]), 0.01..9.0];
    prop::collection::vec((0..12u8, 0..12u8, cost, any::<bool>()), 1..24).prop_map(|edges| {
        let name = |node: u8| char::from(b'A' + node).to_string();
        let edge = |(from, to, cost, one_way)| {
            NamedEdge::default().from(name(from)).to(name(to)).cost(cost).one_way(one_way)
        };
        NamedGraph::new(GraphData::default().edges(edges.into_iter().map(edge).collect())).unwrap().into()
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn searches_on_grids_match_the_oracle_and_their_heuristic_is_consistent((case, movement) in grids()) {
        let graph = case.graph(movement);
        check_every_search(&graph, case.start, case.goal);
        let verdict = check_heuristic(&graph, &case.query()).unwrap();
        prop_assert!(verdict.admissible && verdict.consistent);
    }

    #[test]
    fn searches_on_named_graphs_match_the_oracle(grid in named_graphs(), ends in any::<[Index; 2]>()) {
        let [start, goal] = ends.map(|end| grid.cell(end.index(grid.area())));
        check_every_search(&Graph::new(grid, Movement::default()), start, goal);
    }

    #[test]
    fn fields_ranges_and_connections_follow_portals_and_edits(
        (case, movement) in grids(),
        edits in prop::collection::vec((0..4u8, any::<[Index; 2]>(), 0.1..6.0), 1..8),
    ) {
        let mut world = World::new(case.graph(movement));
        let mut field = world.flow_field(&[case.goal]).unwrap();
        for (kind, places, cost) in edits {
            let grid = world.graph().grid().clone();
            let [one, other] = places.map(|place| grid.cell(place.index(grid.area())));
            // Half the walls are built on a portal's end, and half the removals hit a portal.
            let portal = grid.portals().nth(places[0].index(2 * grid.portals().count() + 1));
            match (kind, portal) {
                (0, _) if one != other => world.set_portal(one, other, Some(cost)),
                (1, Some(it)) => world.set_portal(it.from, it.to, None),
                (2, Some(it)) if it.to != case.goal => world.set_wall(it.to, !grid.is_wall(it.to)),
                _ if one != case.goal => world.set_wall(one, !grid.is_wall(one)),
                _ => Ok(()),
            }
            .unwrap();
            let expected = cheapest(world.graph(), other, case.goal);
            prop_assert!(agree(Some(field.distance(&world, other).unwrap()).filter(|it| it.is_finite()), expected));
            prop_assert_eq!(world.connected(other, case.goal).unwrap(), expected.is_some());
            if let Some(cost) = expected {
                let route = world.route(&Request::from(Query::new(other, case.goal))).unwrap();
                prop_assert!(agree(route.map(|it| it.0), expected));
                let range = world.within_budget(&Query::new(other, other).route(RouteOptions::default().budget(Some(cost + 1e-6))).into()).unwrap().unwrap();
                prop_assert!(agree(range.iter().find(|it| it.0 == case.goal).map(|it| it.1), expected));
            }
        }
    }
}

#[test]
fn portals_keep_the_heuristic_useful() {
    let portals =
        (0..40).map(|row| Portal::default().from(Cell::new(199, 5 * row)).to(Cell::new(150, 5 * row)));
    let stairs = Portal::default().from(Cell::new(10, 10)).to(Cell::new(190, 190));
    let grid = Grid::new(200, 200).unwrap().with_portals(portals.chain([stairs])).unwrap();
    let (graph, query) =
        (Graph::new(grid, Movement::default()), Query::new(Cell::new(0, 0), Cell::new(195, 195)));
    let outcome = Search::new().solve(&graph, &query).unwrap();
    assert_eq!((outcome.cost, outcome.expanded), (Some(31.0), 32));
    assert_eq!(graph.heuristic(0, graph.grid().index(query.goal)), 31.0);
}

#[test]
fn a_graph_names_the_waypoint_that_is_cut_off() {
    let edge = |from: &str, to: &str| NamedEdge::default().from(from.into()).to(to.into());
    let grid = Grid::from(
        NamedGraph::new(GraphData::default().edges(vec![edge("A", "B"), edge("C", "D")])).unwrap(),
    );
    let [start, goal, island] = [0, 1, 2].map(|node| grid.cell(node));
    let query = Query::new(start, goal).route(RouteOptions::default().waypoints(vec![island]));
    let outcome = Search::new().solve(&Graph::new(grid, Movement::default()), &query).unwrap();
    assert_eq!((outcome.unreached.map(|it| it.cell), outcome.nearest), (Some(island), None));
}

#[test]
fn a_table_of_h_counts_only_towards_its_own_goal() {
    let node = |name: &str, h| NamedNode::default().name(name.into()).h(Some(h));
    let edge = |from: &str, to: &str| NamedEdge::default().from(from.into()).to(to.into());
    let data = GraphData::default().nodes(vec![node("s", 9.0), node("G", 0.0)]).edges(vec![
        edge("s", "10"),
        edge("s", "2"),
        edge("s", "G"),
        edge("s", "a"),
    ]);
    assert!(NamedGraph::new(data.clone()).unwrap_err().to_string().contains("which goal"));
    let graph =
        Graph::new(NamedGraph::new(data.h_goal(Some("g".into()))).unwrap().into(), Movement::default());
    let cell = |name| graph.grid().cell_named(name).unwrap();
    let names = Vec::from_iter(graph.neighbours(cell("S")).map(|next| graph.grid().name_of(next)));
    assert_eq!(names, ["2", "10", "a", "G"]);
    let overestimates =
        |goal| check_heuristic(&graph, &Query::new(cell("s"), cell(goal))).unwrap().overestimates;
    assert_eq!((overestimates("G"), overestimates("a")), (vec![cell("s")], vec![]));
}
