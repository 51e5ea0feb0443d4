//! What a map format has no place for.

use std::collections::HashSet;

use trilha_core::map::GraphData;
use trilha_core::{Movement, Preset};
use trilha_playground::{Method, Scenario, Settings};

fn has_lone_node(GraphData { nodes, edges, .. }: &GraphData) -> bool {
    HashSet::<&String>::from_iter(edges.iter().flat_map(|edge| [&edge.from, &edge.to])).len() < nodes.len()
}

/// The parts of a scenario that reopening [`write_map`](crate::write_map)'s file would not give back.
pub fn left_out(Scenario { grid, settings, .. }: &Scenario, extension: &str) -> Vec<&'static str> {
    let extension = &*extension.to_lowercase();
    if extension == "json" {
        return Vec::new();
    }
    let (mut usual, keeps_terrain) = (Settings::default(), extension == "png" && grid.heights().is_some());
    // The paper's algorithm needs square cells, so on others the modern one is no choice that could be lost.
    let modern = Method::Genetic(Preset::Modern);
    if (grid.named().is_some() || grid.hex().is_some()) && settings.right.method == modern {
        usual.right.method = modern;
    }
    let edge_list = grid.named().map(|graph| graph.data()).filter(|_| matches!(extension, "csv" | "tsv"));
    let keeps_ends = match extension {
        _ if grid.named().is_some() => edge_list.is_none(),
        "map" | "png" => false,
        "tmj" => !grid.is_wall(settings.goal),
        _ => !grid.is_wall(settings.goal) && settings.start != settings.goal,
    };
    let movement = Movement::default().moves(if extension == "map" { 8 } else { 4 });
    let of_the_route = [
        ("hexagons", grid.hex().is_some() && extension != "tmj"),
        ("portals", grid.portals().next().is_some()),
        ("the table of h", edge_list.is_some_and(|graph| graph.h_goal.is_some())),
        ("positions", edge_list.is_some_and(|graph| graph.nodes.iter().any(|node| node.position.is_some()))),
        ("nodes without edges", edge_list.is_some_and(has_lone_node)),
        ("the distances between cities", grid.named().is_some_and(|graph| graph.data().metric.is_some())),
        ("cell costs", grid.costs().is_some()),
        ("heights", grid.heights().is_some()),
        ("fences and one-way edges", grid.edges().is_some()),
        ("smoke and windows", grid.opacity().is_some()),
        ("start and goal", !keeps_ends),
        ("movement rules", settings.movement != movement),
        ("route options", settings.route != usual.route),
        ("terrain settings", grid.heights().is_some() && settings.terrain != usual.terrain),
    ];
    let has_tactics =
        settings.tactics.asked().next().is_some() || settings.tactics.behaviour != usual.tactics.behaviour;
    let others = [
        ("algorithms", (&settings.left, &settings.right) != (&usual.left, &usual.right)),
        ("stops", settings.tour != usual.tour),
        ("watchers", settings.watch != usual.watch),
        ("tactics", has_tactics),
        ("experiment", settings.experiment != usual.experiment),
        ("title and note", !(settings.title.is_empty() && settings.note.is_empty())),
    ];
    let parts = of_the_route.into_iter().filter(|_| !keeps_terrain).chain(others);
    parts.filter_map(|(part, lost)| lost.then_some(part)).collect()
}
