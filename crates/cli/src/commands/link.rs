use serde_json::json;
use trilha_formats::link;

use crate::flags::{RouteFlags, ScenarioFlags, SearchFlags};
use crate::genetic_flags::GeneticFlags;
use crate::output::Report;
use crate::watching::WatchFlags;

#[derive(clap::Args)]
pub struct Link {
    /// Where the playground is served
    #[arg(long, value_name = "URL", default_value = "http://localhost:4173/")]
    base_url: String,
    #[command(flatten)]
    scenario: ScenarioFlags,
    #[command(flatten)]
    search: SearchFlags,
    #[command(flatten)]
    route: RouteFlags,
    #[command(flatten)]
    genetic: GeneticFlags,
    #[command(flatten)]
    watch: WatchFlags,
}

impl Link {
    pub fn run(&self) -> anyhow::Result<Report> {
        let (mut scenario, _) = self.scenario.open(|settings| {
            (self.search.apply(settings), self.genetic.apply(settings), self.route.apply(settings))
        })?;
        self.route.place(&mut scenario)?;
        self.watch.apply(&mut scenario)?;
        let base = self.base_url.split_once('#').map_or(&*self.base_url, |(base, _)| base);
        let url = format!("{base}#{}", link::encode(&scenario));
        Ok(Report { success: true, json: json!({ "url": url }), lines: vec![url] })
    }
}
