//! Tables that a graph works out beforehand, to speed its searches up.

pub(super) mod jumps;
pub(super) mod landmarks;
pub(super) mod pruning;
pub(super) mod sweeps;
