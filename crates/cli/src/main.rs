//! The `trilha` command.

mod commands;
mod destination;
mod flags;
mod genetic_flags;
mod input;
mod names;
mod output;
mod reading;
mod remarks;
mod watching;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

/// Grid pathfinding for games: solve, evolve and share scenarios.
#[derive(Parser)]
#[command(name = "trilha", version)]
#[command(after_help = "Exit status: 0 done; 1 no route found, or lengths mismatched; 2 bad input.")]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    /// Print one JSON object
    #[arg(long, global = true)]
    json: bool,
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    cli.command.run(cli.json).unwrap_or_else(|error| {
        _ = writeln!(std::io::stderr(), "error: {error:#}");
        ExitCode::from(2)
    })
}
