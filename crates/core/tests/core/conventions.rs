//! The conventions of courses, beam search and facing, against plain implementations that share nothing with the core's.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::capability::Feature;
use trilha_core::live::{ExtraCosts, Request};
use trilha_core::map::{GraphData, NamedEdge, NamedGraph, NamedNode};
use trilha_core::search::{Direction, GoalTest, Limit, RouteOptions, Ties};
use trilha_core::{
    Algorithm, Cell, Graph, Grid, Movement, Outcome, Query, Search, SearchOptions, Topology, World,
};
use trilha_playground::run::{Detail, Focus, Side, Stage};
use trilha_playground::scenario::END;
use trilha_playground::{Method, Scenario, Settings};

use crate::common::oracle::Oracle;
use crate::common::{cases, close, movements, seeded};
use crate::topologies::{grids, moves, named_graphs};

use Algorithm::{AStar, Beam, BreadthFirst, DepthFirst, Dijkstra, Greedy};

/// A whole path and its cost, as a student writes them on the open list.
#[derive(Clone)]
struct Entry(Vec<Cell>, f64);

impl Entry {
    fn cell(&self) -> Cell {
        self.0[self.0.len() - 1]
    }
}

struct Paper<'a> {
    graph: &'a Graph,
    query: &'a Query,
}

impl Paper<'_> {
    fn h(&self, cell: Cell) -> f64 {
        let [from, to] = [cell, self.query.goal].map(|cell| self.graph.grid().index(cell));
        if matches!(self.query.algorithm, AStar | Greedy | Beam) {
            self.graph.heuristic(from, to)
        } else {
            0.0
        }
    }

    /// Clockwise from east with the diagonals last, and then portals or edges by the column of their far ends.
    fn successors(&self, from: Cell) -> Vec<(Cell, f64)> {
        const AROUND: [(i32, i32); 8] =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        let grid = self.graph.grid();
        let mut all = moves(grid, self.graph.movement(), from);
        let portals = grid.portals().filter(|it| it.from == from && !grid.is_wall(it.to)).count();
        let mut arcs = all.split_off(if grid.named().is_some() { 0 } else { all.len() - portals });
        all.sort_by_key(|(to, _)| AROUND.iter().position(|&step| step == (to.x - from.x, to.y - from.y)));
        arcs.sort_by_key(|&(to, _)| to);
        if self.query.algorithm == DepthFirst {
            all.reverse();
            arcs.reverse();
        }
        [all, arcs].concat()
    }

    fn take_best(&self, open: &mut Vec<Entry>) -> Entry {
        let algorithm = self.query.algorithm;
        let priority =
            |it: &Entry| self.h(it.cell()) + if matches!(algorithm, Greedy | Beam) { 0.0 } else { it.1 };
        let least = open.iter().map(priority).fold(f64::MAX, f64::min);
        let mut tied = (0..open.len()).filter(|&place| priority(&open[place]) < least + 1e-7);
        let place = match (algorithm, self.query.options.ties) {
            (BreadthFirst, _) => Some(0),
            (DepthFirst, _) => Some(open.len() - 1),
            (_, Ties::Oldest) => tied.next(),
            (_, Ties::Alphabetical) => tied.min_by_key(|&place| self.graph.grid().index(open[place].cell())),
            _ => tied.next_back(),
        };
        open.remove(place.unwrap())
    }

    /// Each expansion, and the route.
    fn search(&self) -> (Vec<Entry>, Vec<Cell>) {
        let Query { start, goal, algorithm, options, .. } = self.query;
        let (is_beam, is_tree) = (*algorithm == Beam, options.tree_search && *algorithm != Beam);
        let (mut open, mut level, mut trace) =
            (vec![Entry(vec![*start], 0.0)], Vec::new(), Vec::<Entry>::new());
        while open.len() + level.len() > 0 && !(is_tree && trace.len() == options.max_steps as usize) {
            if is_beam && level.is_empty() {
                let kept = open.len().min(options.beam_width as usize);
                level = (0..kept).map(|_| self.take_best(&mut open)).collect();
                open.clear();
            }
            let entry = if is_beam { level.remove(0) } else { self.take_best(&mut open) };
            trace.push(entry.clone());
            if entry.cell() == *goal {
                return (trace, entry.0);
            }
            for (next, cost) in self.successors(entry.cell()) {
                let child = Entry([&entry.0[..], &[next]].concat(), entry.1 + cost);
                if options.goal_test == GoalTest::Early && next == *goal {
                    return (trace, child.0);
                }
                if !is_tree {
                    let improves =
                        |it: &Entry| matches!(algorithm, AStar | Dijkstra) && child.1 < it.1 - 1e-7;
                    open.retain(|it| it.cell() != next || !improves(it));
                    if open.iter().chain(&level).chain(&trace).any(|it| it.cell() == next) {
                        continue;
                    }
                }
                open.push(child);
            }
        }
        (trace, Vec::new())
    }
}

fn conventions() -> impl Strategy<Value = SearchOptions> {
    let ties = select(&[Ties::Newest, Ties::Oldest, Ties::Alphabetical][..]);
    (ties, select(GoalTest::ALL), any::<bool>(), 1..4u32).prop_map(|(ties, goal_test, tree_search, width)| {
        let options = SearchOptions::default().prune(false).max_steps(40);
        options.ties(ties).goal_test(goal_test).tree_search(tree_search).beam_width(width)
    })
}

fn check_traces(graph: &Graph, query: Query) {
    let mut search = Search::new();
    for algorithm in [AStar, Dijkstra, Greedy, BreadthFirst, DepthFirst, Beam] {
        let query = query.clone().algorithm(algorithm).trace(true);
        let (ours, (trace, route)) =
            (search.solve(graph, &query).unwrap(), Paper { graph, query: &query }.search());
        let expansions = ours.trace.unwrap();
        let cells = Vec::from_iter(expansions.iter().map(|it| it.cell));
        assert_eq!((cells, &ours.path), (trace.iter().map(Entry::cell).collect(), &route), "{query:?}");
        assert!(expansions.iter().zip(&trace).all(|(ours, theirs)| close(ours.g, theirs.1)), "{query:?}");
        let exists = search.solve(graph, &Query::new(query.start, query.goal)).unwrap().found;
        assert!(ours.found || ours.gave_up || !exists, "{query:?}");
    }
}

/// Costs such as people write, whose sums either tie or are plainly apart.
fn in_halves(cost: f64) -> f64 {
    (cost * 2.0).ceil() / 2.0
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn traces_equal_those_on_paper_on_squares_hexagons_and_portals((case, movement) in grids(), options in conventions()) {
        let costs = case.grid.bounds().cells().map(|cell| in_halves(case.grid.cost(cell))).collect();
        let portals = Vec::from_iter(case.grid.portals().map(|it| { let cost = in_halves(it.cost); it.cost(cost) }));
        let grid = case.grid.clone().with_costs(costs).unwrap().with_portals(portals).unwrap();
        let movement = movement.diagonal((movement.moves == 8).then_some(1.5));
        check_traces(&Graph::new(grid, movement), case.query().options(options));
    }

    #[test]
    fn traces_equal_those_on_paper_on_named_graphs(
        grid in named_graphs(), ends in any::<[Index; 2]>(), table in any::<[u8; 12]>(), options in conventions(),
    ) {
        let [start, goal] = ends.map(|end| grid.cell(end.index(grid.area())));
        // One edge each way at most, since paper has no order for parallel ones.
        let mut edges = Vec::<NamedEdge>::new();
        for edge in &grid.named().unwrap().data().edges {
            let joins = |it: &NamedEdge| [(&it.from, &it.to), (&it.to, &it.from)].contains(&(&edge.from, &edge.to));
            if edge.from != edge.to && !edges.iter().any(joins) {
                edges.push(edge.clone().cost(in_halves(edge.cost)));
            }
        }
        let node = |(cell, h): (Cell, u8)| NamedNode::default().name(grid.name_of(cell)).h(Some(f64::from(h % 4 * u8::from(cell != goal))));
        let nodes = grid.bounds().cells().zip(table).map(node).collect();
        let data = GraphData::default().nodes(nodes).edges(edges).h_goal(Some(grid.name_of(goal)));
        let graph = Graph::new(NamedGraph::new(data).unwrap().into(), Movement::default());
        check_traces(&graph, Query::new(start, goal).options(options));
    }

    #[test]
    fn a_facing_prices_the_first_turn_of_routes_and_ranges(
        case in cases(), movement in select(movements()), facing in select(Direction::ALL), penalty in 0.5..6.0,
    ) {
        let (oracle, mut world) = (Oracle(&case.grid, movement), World::new(case.graph(movement)));
        let has = |letter| i32::from(facing.name().contains(letter));
        let onward = |&(cell, heading): &(Cell, (i32, i32))| {
            Vec::from_iter(oracle.neighbours(cell).into_iter().map(|next| {
                let step = (next.x - cell.x, next.y - cell.y);
                let cost = oracle.check(&[cell, next], cell, next) + if step == heading { 0.0 } else { penalty };
                ((next, step), (cost * 1e10).round() as u64)
            }))
        };
        let root = (case.start, (has('E') - has('W'), has('S') - has('N')));
        let best = pathfinding::prelude::dijkstra(&root, onward, |it| it.0 == case.goal).map(|it| it.1 as f64 / 1e10);
        let route = RouteOptions::default().turn_penalty(penalty).facing(Some(facing)).budget(Some(1e9));
        let request = Request::from(case.query().route(route));
        let mut costs = vec![world.find(&request).unwrap().cost];
        // Extra costs, even of nothing, have a range price its paths apart.
        for request in [request.clone(), request.layers(vec![ExtraCosts::default()])] {
            costs.push(world.within_budget(&request).unwrap().unwrap().iter().find(|it| it.0 == case.goal).map(|it| it.1));
        }
        prop_assert!(costs.iter().all(|cost| cost.zip(best).map_or(*cost == best, |(a, b)| close(a, b))), "{costs:?}, not {best:?}");
    }
}

/// The part of Russell and Norvig's Romania that their figures of searches from Arad and Sibiu reach.
fn romania() -> Graph {
    let roads = "Arad Zerind 75,Arad Sibiu 140,Arad Timisoara 118,Zerind Oradea 71,Oradea Sibiu 151,Sibiu Fagaras 99,\
        Sibiu Rimnicu 80,Rimnicu Pitesti 97,Rimnicu Craiova 146,Pitesti Craiova 138,Fagaras Bucharest 211,Pitesti Bucharest 101";
    let table = "Arad 366,Bucharest 0,Craiova 160,Fagaras 176,Oradea 380,Pitesti 100,Rimnicu 193,Sibiu 253,Timisoara 329,Zerind 374";
    let rows = |text: &'static str| text.split(',').map(|row| Vec::from_iter(row.split(' ')));
    let edges = rows(roads)
        .map(|it| NamedEdge::default().from(it[0].into()).to(it[1].into()).cost(it[2].parse().unwrap()));
    let nodes = rows(table).map(|it| NamedNode::default().name(it[0].into()).h(it[1].parse().ok()));
    let data =
        GraphData::default().nodes(nodes.collect()).edges(edges.collect()).h_goal(Some("Bucharest".into()));
    Graph::new(NamedGraph::new(data).unwrap().into(), Movement::default())
}

#[test]
fn romania_gives_the_figures_of_the_textbook() {
    let (graph, mut search) = (romania(), Search::new());
    let (grid, tree) = (graph.grid(), SearchOptions::default().tree_search(true));
    let early = SearchOptions::default().goal_test(GoalTest::Early);
    let mut cost = |from, algorithm: &str, options: &SearchOptions| {
        let [start, goal] = [from, "Bucharest"].map(|name| grid.cell_named(name).unwrap());
        let query = Query::new(start, goal).algorithm(algorithm.parse().unwrap()).options(options.clone());
        search.solve(&graph, &query).unwrap().cost.unwrap()
    };
    // Uniform-cost search from Sibiu is the book's case for testing the goal late.
    assert_eq!(
        [cost("Sibiu", "ucs", &SearchOptions::default()), cost("Sibiu", "uniform-cost", &early)],
        [278.0, 310.0]
    );
    assert_eq!([cost("Arad", "greedy", &tree), cost("Arad", "astar", &tree)], [450.0, 418.0]);
    // The leaves of the last tree in its figure of A*, but for Bucharest at 418, which has just been taken.
    let leaves = Vec::from_iter(
        search.next_up(99).iter().map(|it| format!("{} {}", grid.name_of(it.cell), it.priority)),
    );
    assert_eq!(
        leaves.join(", "),
        "Timisoara 447, Zerind 449, Bucharest 450, Craiova 526, Sibiu 553, Sibiu 591, Rimnicu 607, Craiova 615, Arad 646, Oradea 671"
    );
}

fn solve(rows: &[&str], query: Query) -> (Outcome, Option<Limit>) {
    let (graph, mut search) =
        (Graph::new(Grid::from_rows(rows).unwrap(), Movement::default()), Search::new());
    (search.solve(&graph, &query).unwrap(), search.limit())
}

#[test]
fn a_tree_search_gives_up_at_its_step_budget_or_its_memory() {
    let query = Query::new(Cell::new(0, 0), Cell::new(3, 0)).algorithm(DepthFirst);
    let (outcome, limit) =
        solve(&["..#."], query.options(SearchOptions::default().tree_search(true).max_steps(50)));
    assert_eq!(
        (outcome.gave_up, outcome.expanded, outcome.ignored, limit),
        (true, 50, vec![], Some(Limit::Steps))
    );

    let spoke = |node: u32| NamedEdge::default().from("0".into()).to(node.to_string());
    let data = GraphData::default()
        .nodes(vec![NamedNode::default().name("far".into())])
        .edges((1..500).map(spoke).collect());
    let (graph, mut search) =
        (Graph::new(NamedGraph::new(data).unwrap().into(), Movement::default()), Search::new());
    let query =
        Query::new(graph.grid().cell(0), graph.grid().cell_named("far").unwrap()).algorithm(DepthFirst);
    assert!(
        search.solve(&graph, &query.options(SearchOptions::default().tree_search(true))).unwrap().gave_up
    );
    assert!(search.limit() == Some(Limit::Paths) && search.bytes() < 200 << 20);
}

#[test]
fn a_beam_that_misses_a_route_gives_up() {
    let query = |width| {
        Query::new(Cell::new(1, 0), Cell::new(4, 0))
            .algorithm(Beam)
            .options(SearchOptions::default().beam_width(width))
    };
    let rows = ["...#.", ".###.", "....."];
    let (narrow, limit) = solve(&rows, query(1));
    assert_eq!((narrow.gave_up, narrow.nearest, limit), (true, None, Some(Limit::Beam)));
    assert_eq!(solve(&rows, query(2)).0.cost, Some(9.0));
}

#[test]
fn a_facing_counts_only_with_a_turn_penalty() {
    let facing = |direction: &str, penalty| {
        let route = RouteOptions::default().turn_penalty(penalty).facing(direction.parse().ok());
        let (outcome, _) =
            solve(&["....", ".##.", "...."], Query::new(Cell::new(0, 2), Cell::new(0, 0)).route(route));
        (outcome.cost.unwrap(), outcome.ignored)
    };
    assert_eq!([facing("east", 10.0), facing("n", 10.0)], [(12.0, vec![]), (2.0, vec![])]);
    assert_eq!(facing("South-West", 0.0), (2.0, vec![Feature::Facing]));
}

#[test]
fn a_pane_holds_an_early_goal_test_against_the_optimum() {
    let grid = romania().grid().clone();
    let [start, goal] = ["Sibiu", "Bucharest"].map(|name| grid.cell_named(name).unwrap());
    let mut settings = Settings::default().start(start).goal(goal);
    (settings.left.method, settings.left.search.goal_test) = (Method::Search(Dijkstra), GoalTest::Early);
    let frame =
        Stage::new(Scenario::new(grid, settings).unwrap()).frame(Side::Left, END, &Focus::default()).unwrap();
    let Detail::Search(detail) = frame.report.detail else { panic!("not a search") };
    assert_eq!((detail.cost, detail.optimal, detail.generated_goal), (Some(310.0), Some(278.0), Some(goal)));
}
