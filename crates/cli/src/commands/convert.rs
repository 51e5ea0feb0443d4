use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::json;
use trilha_formats::{left_out, write_dependency, write_map};

use crate::destination::Destination;
use crate::flags::ScenarioFlags;
use crate::output::{Report, count};

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    scenario: ScenarioFlags,
    /// .map (Moving AI), .txt, .csv or .tsv (the paper's matrix), .tmj (Tiled), .json (a scenario) or .png. For a
    /// graph, .txt, .csv, .tsv, .dot or .json
    out: PathBuf,
}

impl Convert {
    pub fn run(&self) -> Result<Report> {
        let destination = Destination::new(&self.out, &self.scenario.files())?;
        let ((scenario, ()), name) = (self.scenario.open(|_| ())?, self.out.display().to_string());
        let (grid, extension) =
            (&scenario.grid, self.out.extension().unwrap_or_default().to_string_lossy().to_lowercase());
        destination.write(&write_map(&scenario, &extension).context(name.clone())?)?;
        let lost = left_out(&scenario, &extension);
        let (size, mut json) =
            match grid.named().map(|graph| (graph.data().nodes.len(), graph.data().edges.len())) {
                Some((nodes, edges)) => (
                    format!("{} and {}", count(nodes, "node"), count(edges, "edge")),
                    json!({ "file": name, "nodes": nodes, "edges": edges }),
                ),
                None => (
                    format!("{} × {}", grid.width(), grid.height()),
                    json!({ "file": name, "width": grid.width(), "height": grid.height() }),
                ),
            };
        let mut lines = vec![format!("Wrote {name}, {size}")];
        if let Some((dependency, bytes)) = write_dependency(&extension).filter(|_| self.out.is_file()) {
            // One that is there already may have been repainted.
            let path = self.out.with_file_name(dependency);
            if !path.exists() {
                Destination::new(&path, &[])?.write(&bytes)?;
            }
            lines.push(format!("Tiled draws its walls with {dependency}; keep that beside it"));
        }
        if !lost.is_empty() {
            lines.push(format!("This format leaves out: {}. A .json keeps everything", lost.join("; ")));
        }
        json["left_out"] = lost.into();
        Ok(Report { success: true, lines, json })
    }
}
