//! The core's integration tests, in one binary so that they link once.

mod any_space;
mod bad_input;
mod baselines;
mod by_hand;
mod capabilities;
mod chases;
mod clearance;
#[path = "../common/mod.rs"]
mod common;
mod conventions;
mod crowd_properties;
mod crowds;
mod edges;
mod edits;
mod explaining;
mod filters;
mod game;
mod generators;
mod genetic;
mod known_faults;
mod layering;
mod live_world;
mod operators;
mod own_fitness;
mod route_options;
mod route_presets;
mod searches;
mod seeking;
mod sight;
mod tactics;
mod terrain;
mod topologies;
mod topology_methods;
mod tours;
mod tradeoffs;
mod units;
