use trilha_core::evolve;
use trilha_playground::Described;
use trilha_playground::experiment::percentage;

use crate::flags::ScenarioFlags;
use crate::genetic_flags::GeneticFlags;
use crate::names::{named, warn_of_unused_table};
use crate::output::{Report, drawing, figure, no_route, route_found, warn_of_ignored};
use crate::watching::WatchFlags;

#[derive(clap::Args)]
pub struct Evolve {
    #[command(flatten)]
    scenario: ScenarioFlags,
    #[command(flatten)]
    genetic: GeneticFlags,
    #[command(flatten)]
    watch: WatchFlags,
}

impl Evolve {
    pub fn run(&self) -> anyhow::Result<Report> {
        let (mut scenario, (preset, options)) =
            self.scenario.open(|settings| self.genetic.apply(settings))?;
        self.watch.apply(&mut scenario)?;
        let (start, goal) = (scenario.settings.start, scenario.settings.goal);
        let options = options.watch(scenario.settings.watch.clone());
        warn_of_unused_table(&scenario);
        let mut result = evolve(&scenario.graph(), start, goal, preset, &options)?;
        result.ignored.extend(preset.metadata().ignored(scenario.settings.route.asked()));
        warn_of_ignored(preset.description().title, &result.ignored);
        let [start, goal] = [start, goal].map(|end| scenario.grid.name_of(end));
        let mut lines = vec![format!("{preset} from {start} to {goal}, seed {}", options.seed)];
        lines.extend(result.nearest.map(|nearest| no_route(&scenario.grid, nearest)));
        lines.extend((result.optimal.is_none() && result.nearest.is_none()).then(|| "No route".into()));
        if let Some((optimal, last)) = result.optimal.zip(result.history.last()) {
            lines.push(match result.cost {
                Some(cost) => route_found(cost, &result.path),
                None => "Did not arrive, though there is a route".into(),
            });
            let gap = result.cost.filter(|_| optimal > 0.0).map(|cost| (cost / optimal - 1.0).max(0.0));
            let gap = gap.map(|gap| format!(", gap {}%", percentage(gap, 1))).unwrap_or_default();
            lines.push(format!("Optimum {}{gap}", figure(optimal)));
            let seed = result.seed_cost.filter(|&seed| seed > 0.0);
            if let (Some(seed), Some(first), Some(last)) = (seed, result.history[0].cost, result.cost) {
                let saved = |from: f64, to: f64| percentage(((from - to) / seed).max(0.0), 1);
                let (cost, seeding, evolution) = (figure(seed), saved(seed, first), saved(first, last));
                let savings = format!("seeding saved {seeding}% of that, and evolution {evolution}%");
                lines.push(format!("Greedy search's route cost {cost}; {savings}"));
            }
            let first_arrival = result.history.iter().find(|stats| stats.arrivals > 0);
            lines.extend(
                first_arrival.map(|stats| format!("First arrival in generation {}", stats.generation)),
            );
            lines.push(format!("Best fitness {:.2} in generation {}", last.best, last.generation));
            let credit = last.credit;
            lines.push(format!(
                "{} evaluations gained {:.2} by founding, {:.2} by crossover, {:.2} by mutation and {:.2} by local search",
                last.evaluations, credit.founding, credit.crossover, credit.mutation, credit.local_search
            ));
        }
        lines.extend(drawing(&scenario, &result.path));
        Ok(Report {
            success: result.found,
            lines,
            json: serde_json::to_value(named(&scenario.grid, result)?)?,
        })
    }
}
