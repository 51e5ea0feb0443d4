//! Graphs with named nodes, in each format.

use proptest::prelude::*;
use trilha_core::map::{GraphData, NamedEdge, NamedGraph, NamedNode};
use trilha_core::{Grid, Search};
use trilha_formats::{
    ReadOptions, from_json, left_out, link, read, read_graph, read_map, read_map_with, to_json, write_graph,
    write_map,
};
use trilha_playground::{Scenario, Settings};

use crate::{assert_refused, opened, seeded, text};

/// A graph's edges, such as `A>B:2 B-C:1`.
#[track_caller]
fn edges_with(file: impl AsRef<[u8]>, with: &str) -> String {
    let grid = opened(&file, with).0.grid;
    let graph = grid.named().unwrap_or_else(|| panic!("a grid: {}", String::from_utf8_lossy(file.as_ref())));
    let edge =
        |it: &NamedEdge| format!("{}{}{}:{}", it.from, if it.one_way { '>' } else { '-' }, it.to, it.cost);
    Vec::from_iter(graph.data().edges.iter().map(edge)).join(" ")
}

#[track_caller]
fn edges(file: impl AsRef<[u8]>) -> String {
    edges_with(file, "{}")
}

/// The start, the goal, and the goal of the table of h.
fn ends(Scenario { grid, settings, .. }: &Scenario) -> String {
    let table = grid.named().unwrap().data().h_goal.as_deref().unwrap_or("none");
    format!("{} {} {table}", grid.name_of(settings.start), grid.name_of(settings.goal))
}

fn scenario(file: &str) -> Scenario {
    read("a", file.as_bytes()).unwrap().scenario
}

/// The same file as other editors would save it.
fn resaved(file: &str) -> Vec<Vec<u8>> {
    let utf16 = "\u{feff}".encode_utf16().chain(file.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let texts = [
        file.into(),
        format!("\u{feff}{}", file.replace('\n', "\r\n")),
        format!("\n\n{}\n\n", file.replace('\n', "  \n\n")),
        file.trim_end().into(),
    ];
    texts.into_iter().map(String::into_bytes).chain([utf16]).collect()
}

#[test]
fn the_homework_opens_however_it_is_saved() {
    let file = text("graphs/homework.txt");
    let homework = scenario(&file);
    assert_eq!(edges(&file), "S>A:1 S>B:4 A>B:2 A>C:5 B-C:2 C>G:3");
    assert_eq!(ends(&homework), "S G G");
    let query = homework.settings.query("dijkstra".parse().unwrap(), &Default::default());
    assert_eq!(Search::new().solve(&homework.graph(), &query).unwrap().cost, Some(8.0));
    let titled = ["Homework 3", "Search problem", "Problem 1: A* search", "Week 2 - search", "Romania"];
    let retyped = titled.map(|title| format!("{title}\n\n{file}")).into_iter().chain([
        file.replace("start", "START").replace("goal:", "Goal =").replace("h(", "H ("),
        file.replace("(A)", "(a)").replace(": S", ": s"),
        file.replace(" -> ", "→").replace("--", "<->"),
        file.replace(" -> ", "->").replace(" --", "").replace('\n', " # a comment\n"),
        file.replace(' ', "\t"),
        file.replace('\n', "\r"),
        file.replace("A 1", "A: 1").replace("B 4", "B (4)").replace("C -> G", "G <- C"),
        format!("```\n{file}```\n"),
    ]);
    for bytes in resaved(&file).into_iter().chain(retyped.map(String::into_bytes)) {
        let opened = read("a", &bytes).map(|opened| opened.scenario);
        assert_eq!(opened.as_ref(), Ok(&homework), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn each_format_opens_however_it_is_saved() {
    for (file, expected) in [
        (
            "\"Rimnicu Vilcea\" -- “Sibiu” 80\nSibiu -> Cluj-Napoca\n",
            "Rimnicu Vilcea-Sibiu:80 Sibiu>Cluj-Napoca:1",
        ),
        ("A B 2\nC D 0.5\n", "A-B:2 C-D:0.5"),
        ("A B\nB C\n", "A-B:1 B-C:1"),
        ("1 -> 2 5\n2 -> 3 0\n", "1>2:5 2>3:0"),
        ("from,to,cost\nA,B,2\nB,C,\n", "A-B:2 B-C:1"),
        ("Roads\nWeight;Target;Source\n2,5;New York;Boston\n", "Boston-New York:2.5"),
        ("source\ttarget\ttype\n1\t2\tDirected\n2\t3\tUndirected\n", "1>2:1 2-3:1"),
        ("from to cost\nA B 2\nB C 3\n", "A-B:2 B-C:3"),
        ("| from | to | cost |\n| A | C | 2 |\n", "A-C:2"),
        ("from,to,two way\nA,C,no\nC,D,yes\n", "A>C:1 C-D:1"),
        ("city,other,km\nArad,Sibiu,140\nSibiu,Fagaras,99\n", "Arad-Sibiu:140 Sibiu-Fagaras:99"),
        ("# roads\nArad, \"Rimnicu Vilcea\", 7\nArad, Sibiu, 140\n", "Arad-Rimnicu Vilcea:7 Arad-Sibiu:140"),
        ("{\"A\": {\"B\": 2}}", "A>B:2"),
        ("{\"A\": [[\"B\", 2]]}", "A>B:2"),
        ("{\"A\": [\"B\"]}", "A>B:1"),
        (
            "{\n\"S\": [\"A\", \"B\"],\n\"A\": [\"B\", \"G\"],\n\"B\": [\"G\", \"S\"]\n}",
            "S>A:1 S>B:1 A>B:1 A>G:1 B>G:1 B>S:1",
        ),
        ("{\n\"S\": [[\"A\", 1], [\"B\", 4]],\n\"A\": [[\"G\", 1]],\n\"G\": []\n}", "S>A:1 S>B:4 A>G:1"),
        ("{\"home\": {\"work\": {\"weight\": 3}}, \"work\": {}}", "home>work:3"),
        ("digraph {\nA -> B [weight=2];\nB -> C [label=\"3\", dir=both]\n}\n", "A>B:2 B-C:3"),
        (
            "// roads\nStrict Graph \"G\"\n{\nedge [cost=2]\nA -- {B; Iași} -- D\n}\n",
            "A-B:2 A-Iași:2 B-D:2 Iași-D:2",
        ),
        ("digraph G { subgraph one { edge [weight=5]; a -> b } {rank=same; b c} b -> c }", "a>b:5 b>c:1"),
    ] {
        resaved(file).iter().for_each(|bytes| assert_eq!(edges(bytes), expected));
    }
}

#[test]
fn what_is_assumed_is_remarked_on() {
    for (file, remark) in [
        ("from,to\nA,C\n", "two-way"),
        ("from,to,colour\nA,C,red\n", "\"colour\""),
        ("My graph\nA -> B\n", "line 1 (\"My graph\") was skipped as a title"),
        ("S -> a\nA -> G\n", "letter case"),
        ("A -> B\nh(A) = 1\n", "taken for B"),
        ("graph { A -- B [label=road] }", "no number"),
    ] {
        assert!(opened(file, "{}").1.contains(remark), "{file}: {}", opened(file, "{}").1);
    }
    assert_eq!(opened("from,to,one_way\nA,C,true\n", "{}").1, "");
}

#[test]
fn a_mistake_names_its_line() {
    for (file, cause) in [
        ("A -> B 2\n\nB -> C -3\n", "line 3: the edge from B to C costs -3, and a cost cannot be negative"),
        ("A -> B two\nB -> C\n", "line 1: the cost must be a number, not \"two\""),
        ("A B x\nB C 2\nC D 2\n", "line 1: the cost must be a number"),
        ("A -> B\nB ->\n", "line 2: expected an edge"),
        ("A -> B\nA-C 2\n", "line 2: expected an edge"),
        ("A -> B\nNew York -> B 2\n", "line 2: expected an edge"),
        ("A -> B\n\"New York -> B\n", "line 2: a name's closing quote"),
        ("A -> B\nh(Z) = 1\n", "line 2: the graph has no node called Z"),
        ("A -> B\nh(A) = -1\n", "line 2: h(A)"),
        ("A -> B\nh(A) = 1\nh(A) = 2\n", "line 3: h(A) is already 1"),
        ("goal: Z\nA -> B\n", "line 1: the graph has no node called Z"),
        ("A -> B\ngoal: A\ngoal: B\n", "line 3: \"goal:\" is already A"),
        ("from,to,cost\r\nA,B,2\r\n\r\nB,C,-1\r\n", "line 4: the edge from B to C costs -1"),
        ("from,to,cost\nA,B,2\nC\n", "line 3: a node needs a name"),
        ("from,to,cost\nA,B,2,5\n", "line 2: this row has too many fields"),
        ("{\n\"A\": {\"B\": 2},\n\"B\": {\n\"A\": -2}\n}", "line 4: the edge from B to A costs -2"),
        ("{\n\"A\": [\"B\"],\n\"B\": [null]\n}", "line 3: expected"),
        ("digraph {\nA -> B\nB -> C [weight = -2]\n}", "line 3: the edge from B to C costs -2"),
        ("digraph {\nA -> B\nB -> [weight=2]\n}", "line 3: "),
        ("digraph {\nA [pos=here]\n}", "line 2: pos must be"),
        (&format!("graph {}", "{".repeat(9999)), "nested too deeply"),
    ] {
        assert_refused(read("a", file.as_bytes()), cause);
    }
}

#[test]
fn the_table_of_h_finds_its_goal() {
    let chain = "A -> B\nB -> C\nC -> D\n";
    for (more, expected) in [
        ("", "A D none"),
        ("start: D", "D C none"),
        ("goal: A", "B A none"),
        ("goal: B\nh(C) = 0", "A B B"),
        ("h(A) = 2\nh(C) = 0", "A C C"),
        ("h(B) = 0\nh(C) = 0", "A D D"),
        ("goal: B\nh_goal: C\nh(A) = 1", "A B C"),
    ] {
        assert_eq!(ends(&scenario(&format!("{chain}{more}"))), expected, "{more}");
    }
    let mut options = ReadOptions::default();
    options.goal = Some("b".into());
    let map = read_map_with("a", format!("{chain}h(A) = 1").as_bytes(), &options).unwrap();
    assert_eq!(map.grid.named().unwrap().h_goal(), Some(1));
}

#[test]
fn dot_gives_h_and_positions() {
    let dot = scenario("digraph { S [h=3, pos=\"1,2!\"]; G [h=0]; S -> G [cost=4, weight=9] }");
    assert_eq!(dot, scenario("S -> G 4\nh(S) = 3\nh(G) = 0\nat(S) = 1, -2"));
}

#[test]
fn a_grid_stays_a_grid() {
    for file in ["0 1 0\n1 0 0\n", "S G 1\n0 0 0\n", "from,to,cost\n0,1,1\n1,0,0\n", "A -> B\n#..\n...\n"] {
        assert!(read_map("a", file.as_bytes()).unwrap().grid.named().is_none(), "{file}");
    }
    for file in
        ["0 1 5\n1 2 7\n", "w w g\ng w g\n", "{\"rows\": [\"wwg\", \"wgg\"]}", "{\"a\": [[0, 5], [7, 1]]}"]
    {
        assert_refused(read_map("a", file.as_bytes()), "--legend");
    }
    assert_eq!(edges_with("0 1 5\n1 2 7\n", r#"{"read_as":"graph"}"#), "0-1:5 1-2:7");
    assert_eq!(edges_with("0,1\n1,0\n", r#"{"read_as":"graph"}"#), "0-1:1 1-0:1");
}

#[test]
fn an_export_says_what_it_loses_or_is_refused() {
    let homework = scenario(&(text("graphs/homework.txt") + "\nnode: Z\nat(Z) = 1, 2"));
    assert_eq!(
        left_out(&homework, "csv"),
        ["the table of h", "positions", "nodes without edges", "start and goal"]
    );
    assert!(["txt", "dot", "json"].iter().all(|extension| left_out(&homework, extension).is_empty()));
    for extension in ["map", "tmj", "png"] {
        assert_refused(write_map(&homework, extension), "can be written only as");
    }
    assert_refused(write_map(&scenario("S.G"), "dot"), "has cells");
    assert_refused(write_graph(&scenario("S.G")), "has cells");
}

#[test]
fn a_graph_far_larger_than_its_cells_fits_a_link() {
    let name = "n".repeat(1000);
    let edges = (0..1000)
        .map(|cost| NamedEdge::default().from(name.clone()).to(name.clone() + "2").cost(cost.into()));
    let grid = Grid::from(NamedGraph::new(GraphData::default().edges(edges.collect())).unwrap());
    let scenario = Scenario::new(grid, Settings::default()).unwrap();
    assert!(link::decode(&link::encode(&scenario)).unwrap() == scenario);
}

fn graphs() -> impl Strategy<Value = Scenario> {
    let name = prop_oneof!["[a-c]", "[0-9]", "(h|at|start|node)", "[-#ș][-a,;>\"'\\\\ (){}]{0,4}z"];
    let node = (name, prop::option::of(0.0..1e6), prop::option::of([-1e3..1e3, -1e3..1e3]));
    let edge = (any::<[prop::sample::Index; 2]>(), 0.0..1e9, any::<bool>());
    (prop::collection::vec(node, 1..8), prop::collection::vec(edge, 1..12)).prop_map(|(mut nodes, edges)| {
        nodes.sort_by(|a, b| a.0.cmp(&b.0));
        nodes.dedup_by(|a, b| a.0 == b.0);
        let edges = edges.into_iter().map(|([from, to], cost, one_way)| {
            let [from, to] = [from, to].map(|end| end.get(&nodes).0.clone());
            NamedEdge::default().from(from).to(to).cost(cost).one_way(one_way)
        });
        let data = GraphData::default().edges(edges.collect()).h_goal(Some(nodes[0].0.clone()));
        let nodes = nodes.into_iter().map(|(name, h, at)| NamedNode::default().name(name).h(h).position(at));
        let grid = Grid::from(NamedGraph::new(data.nodes(nodes.collect())).unwrap());
        let goal = grid.cell(grid.area() - 1);
        Scenario::new(grid, Settings::default().goal(goal)).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_graph_comes_back_from_each_format(graph in graphs()) {
        prop_assert_eq!(&link::decode(&link::encode(&graph)).unwrap(), &graph);
        prop_assert_eq!(&from_json(&to_json(&graph)).unwrap(), &graph);
        prop_assert_eq!(&read_graph(&write_graph(&graph).unwrap()).unwrap(), &graph);
        let reopened = |extension| read("a", &write_map(&graph, extension).unwrap()).unwrap().scenario;
        prop_assert_eq!(&reopened("txt"), &graph);
        prop_assert_eq!(&reopened("dot"), &graph);
        for table in ["csv", "tsv"].map(reopened) {
            prop_assert_eq!(&table.grid.named().unwrap().data().edges, &graph.grid.named().unwrap().data().edges);
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic(head in "(|digraph \\{|\\{\"A\":|from,to\n)", text in "[-AB12>ș\"'#(){}\\[\\]=:,;h \n\\\\]{0,40}") {
        let result = read_map_with("a", (head + &text).as_bytes(), &crate::options(r#"{"read_as":"graph"}"#));
        prop_assert!(result.into_iter().all(|map| map.grid.named().is_some()));
    }
}
