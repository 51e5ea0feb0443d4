use trilha_core::evolve;

use crate::flags::{GeneticFlags, ScenarioFlags};
use crate::output::{Report, drawing, figure, no_route, route_found};

#[derive(clap::Args)]
pub struct Evolve {
    #[command(flatten)]
    scenario: ScenarioFlags,
    #[command(flatten)]
    genetic: GeneticFlags,
}

impl Evolve {
    pub fn run(&self) -> anyhow::Result<Report> {
        let (scenario, (preset, options)) = self.scenario.open(|settings| self.genetic.apply(settings))?;
        let (start, goal) = (scenario.settings.start, scenario.settings.goal);
        let result = evolve(&scenario.graph(), start, goal, preset, &options)?;
        let mut lines = vec![format!("{preset} from {start} to {goal}, seed {}", options.seed)];
        lines.extend(result.nearest.map(no_route));
        if let Some((optimal, last)) = result.optimal.zip(result.history.last()) {
            lines.push(match result.cost {
                Some(cost) => route_found(cost, &result.path),
                None => "Did not arrive, though there is a route".into(),
            });
            let gap =
                result.cost.filter(|_| optimal > 0.0).map(|cost| 100.0 * (cost / optimal - 1.0).max(0.0));
            let gap = gap.map(|gap| format!(", gap {gap:.1}%")).unwrap_or_default();
            lines.push(format!("Optimum {}{gap}", figure(optimal)));
            lines.extend(result.seed_cost.zip(result.cost).filter(|&(seed, _)| seed > 0.0).map(
                |(seed, cost)| {
                    format!(
                        "Greedy search's route cost {}; evolution saved {:.1}%",
                        figure(seed),
                        100.0 * (1.0 - cost / seed).max(0.0)
                    )
                },
            ));
            let first_arrival = result.history.iter().find(|stats| stats.arrivals > 0);
            lines.extend(
                first_arrival.map(|stats| format!("First arrival in generation {}", stats.generation)),
            );
            lines.push(format!("Best fitness {:.2} in generation {}", last.best, last.generation));
        }
        lines.extend(drawing(&scenario, &result.path));
        Ok(Report { success: result.found, lines, json: serde_json::to_value(result)? })
    }
}
