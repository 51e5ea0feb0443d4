//! One file for each command.

mod evolve;
mod experiment;
mod link;
mod scen;
mod solve;

use crate::output::Report;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find a route with a search
    Solve(solve::Solve),
    /// Evolve a route with a genetic algorithm
    Evolve(evolve::Evolve),
    /// Rerun one of the paper's experiments, or a sweep of your own
    Experiment(experiment::Experiment),
    /// Check a search against the lengths in a Moving AI scenario file
    Scen(scen::Scen),
    /// Print a link that opens a scenario in the playground
    Link(link::Link),
}

impl Command {
    pub fn run(&self) -> anyhow::Result<Report> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Evolve(command) => command.run(),
            Self::Experiment(command) => command.run(),
            Self::Scen(command) => command.run(),
            Self::Link(command) => command.run(),
        }
    }
}
