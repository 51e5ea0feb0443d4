//! One file for each command.

mod capabilities;
mod check;
mod convert;
mod evolve;
mod experiment;
mod link;
mod mark;
mod pareto;
mod race;
mod scen;
mod solve;
mod tactics;
mod tour;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find a route with a search
    Solve(solve::Solve),
    /// Judge whether a heuristic is admissible and consistent on a map
    Check(check::Check),
    /// Evolve a route with a genetic algorithm
    Evolve(evolve::Evolve),
    /// Visit every stop, in the best order that can be found
    Tour(tour::Tour),
    /// Find the routes that trade cost against being seen, or against turns or climb
    Pareto(pareto::Pareto),
    /// Run every algorithm on one map
    Race(race::Race),
    /// Find the places that many routes share
    Traffic(tactics::Traffic),
    /// Plan a route away from threats
    Flee(tactics::Flee),
    /// Plan several routes that keep apart
    Spread(tactics::Spread),
    /// Send agents to a ring round a target
    Surround(tactics::Surround),
    /// Play a chase to its end
    Chase(tactics::Chase),
    /// Rerun one of the paper's experiments, or a sweep of your own
    Experiment(experiment::Experiment),
    /// Mark the hand-ins for a lesson
    Mark(mark::Mark),
    /// Check a search against the lengths in a Moving AI scenario file
    Scen(scen::Scen),
    /// Write a map in another format
    Convert(convert::Convert),
    /// Print a link that opens a scenario in the playground
    Link(link::Link),
    /// List the options that each algorithm and tactic honours, ignores or refuses
    Capabilities,
}

impl Command {
    pub fn run(&self, json: bool) -> anyhow::Result<ExitCode> {
        match self {
            Self::Solve(command) => command.run()?.print(json),
            Self::Check(command) => command.run()?.print(json),
            Self::Evolve(command) => command.run()?.print(json),
            Self::Tour(command) => command.run()?.print(json),
            Self::Pareto(command) => command.run()?.print(json),
            Self::Race(command) => command.run()?.print(json),
            Self::Traffic(command) => command.run()?.print(json),
            Self::Flee(command) => command.run()?.print(json),
            Self::Spread(command) => command.run()?.print(json),
            Self::Surround(command) => command.run()?.print(json),
            Self::Chase(command) => command.run()?.print(json),
            Self::Experiment(command) => command.run()?.print(json),
            Self::Mark(command) => command.run()?.print(json),
            Self::Scen(command) => command.run()?.print(json),
            Self::Convert(command) => command.run()?.print(json),
            Self::Capabilities => capabilities::run().print(json),
            Self::Link(command) => command.run()?.print(json),
        }
    }
}
