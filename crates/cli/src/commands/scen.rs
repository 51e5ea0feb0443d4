use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use serde_json::json;
use trilha_core::{Algorithm, Graph, Movement, Query, Search};
use trilha_formats::{read_content, read_problems};
use trilha_playground::{Described, Settings};

use crate::flags::SearchFlags;
use crate::input::Input;
use crate::output::{Report, figure, warn_of_ignored};
use crate::reading::MapFlags;
use crate::remarks::print_remarks;

const MISMATCHES_SHOWN: usize = 10;

#[derive(clap::Args)]
pub struct Scen {
    #[command(flatten)]
    map: MapFlags,
    /// A Moving AI .scen file
    scen: PathBuf,
    /// Solve only the first of every N problems
    #[arg(long, value_name = "N", default_value = "1")]
    every: NonZeroUsize,
    /// Build landmarks in the set-up, for A* and jump point search to use as a heuristic
    #[arg(long)]
    landmarks: bool,
    #[command(flatten)]
    search: SearchFlags,
}

impl Scen {
    pub fn run(&self) -> anyhow::Result<Report> {
        let ((map, reading), scen) = (self.map.load()?, Input::file(&self.scen)?);
        let content = read_content(&map.name, &map.bytes, &reading);
        let grid = print_remarks(&map.name, content, Some(&reading.overrule))?.into_map().grid;
        let (problems, skipped) =
            print_remarks(&scen.name, read_problems(&scen.name, &scen.bytes, &grid), None)?;
        let problems = problems.iter().step_by(self.every.get());
        let (algorithm, options) = self.search.apply(&mut Settings::default());

        let clock = Instant::now();
        let (mut graph, mut search) = (Graph::new(grid, Movement::default().moves(8)), Search::new());
        if algorithm == Algorithm::JumpPoint {
            graph.prepare_jumps();
        }
        if self.landmarks {
            graph.prepare_landmarks();
        }
        let setup_seconds = clock.elapsed().as_secs_f64();

        let (clock, count, mut expanded, mut mismatches) = (Instant::now(), problems.len(), 0, Vec::new());
        for problem in problems {
            let query = Query::new(problem.start, problem.goal).algorithm(algorithm).options(options.clone());
            let outcome = search.solve(&graph, &query)?;
            expanded += u64::from(outcome.expanded);
            if !problem.agrees_with(outcome.cost) {
                mismatches.push((problem, outcome.cost));
            }
        }
        let search_seconds = clock.elapsed().as_secs_f64();

        let ignored = algorithm.metadata().ignored(options.asked());
        warn_of_ignored(algorithm.description().title, &ignored);
        let mut lines = vec![
            format!(
                "{algorithm}: {count} problem{}, {} mismatch{}{}",
                if count == 1 { "" } else { "s" },
                mismatches.len(),
                if mismatches.len() == 1 { "" } else { "es" },
                if skipped == 0 { String::new() } else { format!(", {skipped} skipped") }
            ),
            format!("Set-up {setup_seconds:.3} s, search {search_seconds:.3} s, {expanded} cells expanded"),
        ];
        lines.extend(mismatches.iter().take(MISMATCHES_SHOWN).map(|(problem, cost)| {
            let found = cost.map_or("no route".into(), figure);
            format!("line {}: published {}, found {found}", problem.line, problem.length)
        }));
        let json = json!({
            "problems": count,
            "skipped": skipped,
            "mismatches": mismatches.len(),
            "expanded": expanded,
            "ignored": ignored,
            "setup_seconds": setup_seconds,
            "search_seconds": search_seconds,
        });
        Ok(Report { success: mismatches.is_empty(), lines, json })
    }
}
