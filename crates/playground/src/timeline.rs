//! Edits made in the middle of a chase, and what is left of them on another map.

use std::collections::BTreeMap;

use serde::Deserialize;
use trilha_core::Cell;
use trilha_core::tactics::{ChaseOptions, Command, Errand, GroundChange, MapLayer, Tactics, WallChange};

/// A cell of one layer that was given a new value.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellEdit {
    pub layer: MapLayer,
    pub cell: Cell,
    /// What it showed at the tick of the edit.
    pub was: f64,
    pub now: f64,
}

/// A change's tick, layer and cell, and the value that the cell had until then.
type Change = (u32, MapLayer, Cell, f64);

fn changes(chase: &ChaseOptions) -> Vec<Change> {
    let of = |&layer| chase.changes(layer).into_iter().map(move |(tick, cell, was)| (tick, layer, cell, was));
    MapLayer::ALL.iter().flat_map(of).collect()
}

fn store(chase: &mut ChaseOptions, mut changes: Vec<Change>) {
    changes.sort_by_key(|&(tick, ..)| tick);
    (chase.wall_changes, chase.ground_changes) = Default::default();
    for of_tick in changes.chunk_by(|a, b| a.0 == b.0) {
        let blank = GroundChange::default().tick(of_tick[0].0);
        let mut ground = blank.clone();
        for &(tick, layer, cell, was) in of_tick {
            match layer {
                MapLayer::Walls => {
                    chase.wall_changes.push(WallChange::default().tick(tick).cell(cell).wall(was == 0.0))
                }
                MapLayer::Costs => ground.costs.push((cell, was)),
                MapLayer::Levels => ground.levels.push((cell, was)),
                MapLayer::Edges => ground.edges.push((cell, was as u8)),
            }
        }
        chase.ground_changes.extend((ground != blank).then_some(ground));
    }
}

/// Notes that some cells hold new values from `tick` on. Their later changes go, and all others stay.
pub fn record(chase: &mut ChaseOptions, tick: u32, edits: &[CellEdit]) {
    let mut edited = BTreeMap::new();
    for edit in edits {
        edited.entry((edit.layer, edit.cell)).or_insert(*edit).now = edit.now;
    }
    let mut kept = Vec::new();
    for change @ (at, layer, cell, was) in changes(chase) {
        match edited.get_mut(&(layer, cell)) {
            Some(edit) if at == tick => edit.was = was,
            Some(_) if at > tick => (),
            _ => kept.push(change),
        }
    }
    // No tick comes before the first, so an edit there simply changes the map.
    let timed = edited.into_values().filter(|edit| tick > 0 && edit.was != edit.now);
    kept.extend(timed.map(|edit| (tick, edit.layer, edit.cell, edit.was)));
    store(chase, kept);
}

/// How a map was replaced.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum MapChange {
    /// By an unrelated one.
    Whole,
    /// Only its heights are new.
    Heights,
    /// Only the scale of its heights is new.
    Relief,
    /// It has another size, and the walls of some cells were cleared for its start and goal.
    Resized { width: i32, height: i32, cleared: Vec<Cell> },
}

impl MapChange {
    /// Whether a change to a cell's layer, or with no layer an order to go there, still makes sense.
    fn keeps(&self, cell: Cell, layer: Option<MapLayer>) -> bool {
        match self {
            Self::Whole => false,
            Self::Relief => true,
            Self::Heights => layer != Some(MapLayer::Levels),
            Self::Resized { width, height, cleared } => {
                let is_cleared = layer == Some(MapLayer::Walls) && cleared.contains(&cell);
                (0..*width).contains(&cell.x) && (0..*height).contains(&cell.y) && !is_cleared
            }
        }
    }
}

/// The cells that an errand needs. One that names none is kept if the map's corner is.
fn cells_of(errand: &Errand) -> Vec<Cell> {
    match (errand.command, errand.target) {
        (Command::Patrol, _) => [&[errand.to], errand.via.as_slice()].concat(),
        (Command::Hold | Command::Stop, _) | (_, Some(_)) => vec![Cell::new(0, 0)],
        (Command::Go, None) => [errand.to].into_iter().chain(errand.corner).collect(),
        (Command::Chase | Command::Flee, None) => vec![errand.to],
    }
}

/// Drops the orders and timed changes that no longer fit the map, and names them in a phrase for each kind.
pub fn refit(Tactics { chase, crowd, .. }: &mut Tactics, change: &MapChange) -> Vec<String> {
    const MAX_NAMED: usize = 3;
    let mut dropped = Vec::new();
    let mut keeps = |what: &'static str, tick: u32, cell: Cell, layer| {
        let is_kept = change.keeps(cell, layer);
        dropped.extend((!is_kept).then_some((what, tick, cell)));
        is_kept
    };
    // An order with a heading names no cell, and is kept if the map's corner is.
    chase
        .orders
        .retain(|it| keeps("evader's order", it.tick, it.heading.map_or(it.to, |_| Cell::new(0, 0)), None));
    crowd
        .errands
        .retain(|it| cells_of(it).into_iter().all(|cell| keeps("crowd's order", it.tick, cell, None)));
    let (mut kept, names) = (changes(chase), ["timed wall", "timed cost", "timed height", "timed fence"]);
    kept.retain(|&(tick, layer, cell, _)| keeps(names[layer as usize], tick, cell, Some(layer)));
    store(chase, kept);
    let phrase = |all: &[(&str, u32, Cell)]| {
        let named = Vec::from_iter(
            all.iter().take(MAX_NAMED).map(|(_, tick, cell)| format!("{cell} at tick {tick}")),
        );
        let more = match all.len().saturating_sub(MAX_NAMED) {
            0 => String::new(),
            others => format!(" and {others} more"),
        };
        format!("the {}{} for {}{more}", all[0].0, if all.len() > 1 { "s" } else { "" }, named.join(", "))
    };
    dropped.chunk_by(|a, b| a.0 == b.0).map(phrase).collect()
}
