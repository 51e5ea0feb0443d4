//! The genome of every preset but `paper`: a route of legal moves that never visits a cell twice.

mod crossover;
mod detour;
mod fitness;
mod initialiser;
mod local_search;
mod mutation;
mod seeds;
mod track;

pub(super) use crossover::SharedCell;
pub(super) use detour::{neighbour, walk_detour};
pub(super) use fitness::RouteFitness;
pub(super) use initialiser::RandomWalks;
pub(super) use local_search::{Refine, Rewalk};
pub(super) use mutation::{BlindDetours, RegrowTail};
pub(super) use seeds::GreedySeeds;
pub(super) use track::Track;

use super::context::Context;
use crate::Graph;
use crate::random::Random;

/// Puts these moves end to end on the track, from the start, erasing any loops.
fn retrace(pieces: &[&[u8]], context: &mut Context) {
    context.track.begin(context.graph, context.start_index());
    pieces.iter().for_each(|piece| context.track.follow(context.graph, piece));
}

/// The index of the cell where some moves end.
fn end_of(graph: &Graph, from: usize, moves: &[u8]) -> usize {
    moves.iter().fold(from, |here, &gene| graph.after(here, gene))
}

/// A number from 1 to `most`, as likely to lie in any doubling as in any other.
fn any_scale(most: f64, random: &mut Random) -> f64 {
    libm::pow(most, random.fraction())
}
