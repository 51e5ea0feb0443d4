use trilha_core::capability::Feature;
use trilha_core::search::{AdmissibilityCheck, check_heuristic};
use trilha_core::{Algorithm, Heuristic};

use crate::flags::{ScenarioFlags, SearchFlags};
use crate::names::{named, noun, warn_of_unused_table};
use crate::output::{Report, count, figure, warn_of_ignored};

#[derive(clap::Args)]
pub struct Check {
    #[command(flatten)]
    scenario: ScenarioFlags,
    #[command(flatten)]
    search: SearchFlags,
}

impl Check {
    pub fn run(&self) -> anyhow::Result<Report> {
        let (scenario, (algorithm, options)) = self.scenario.open(|settings| self.search.apply(settings))?;
        // A link may hold a search that has no heuristic to judge.
        let algorithm =
            if algorithm.metadata().honours(Feature::Heuristic) { algorithm } else { Algorithm::AStar };
        let (graph, query) = (scenario.graph(), scenario.settings.query(algorithm, &options));
        let verdict = check_heuristic(&graph, &query)?;
        let mut check = AdmissibilityCheck::begin(&graph, &query)?;
        check.advance(&graph, u32::MAX)?;
        let over = verdict.overestimates.first().and_then(|&cell| check.overestimate(&graph, cell));
        let drop =
            verdict.inconsistent.first().and_then(|&(from, _)| check.inconsistencies(&graph, from).next());
        let grid = &scenario.grid;
        warn_of_unused_table(&scenario);
        let lines = vec![
            over.map_or("Admissible: h is never above the true cost".into(), |it| {
                let (cells, h, cost) = (count(verdict.overestimates.len(), noun(grid)), figure(it.h), figure(it.cost));
                format!("Not admissible in {cells}. At {}, h is {h} but the true cost is {cost}", grid.name_of(it.cell))
            }),
            drop.map_or("Consistent: no move lowers h by more than it costs".into(), |it| {
                let (moves, before, after) = (count(verdict.inconsistent.len(), "move"), figure(it.before), figure(it.after));
                let (from, to, cost) = (grid.name_of(it.from), grid.name_of(it.to), figure(it.cost));
                format!("Not consistent on {moves}. From {from} to {to}, h falls from {before} to {after} for a cost of {cost}")
            }),
        ];
        let is_judged = |feature: &Feature| match feature {
            Feature::Heuristic => options.formula.is_none() || options.heuristic == Heuristic::Auto,
            other => [Feature::Weight, Feature::Formula, Feature::Goals, Feature::OrNearest, Feature::Prune]
                .contains(other),
        };
        let ignored =
            Vec::from_iter(options.asked().chain(query.route.asked()).filter(|feature| !is_judged(feature)));
        warn_of_ignored("The check", &ignored);
        let mut json = serde_json::to_value(named(grid, &verdict)?)?;
        json["ignored"] = serde_json::to_value(ignored)?;
        Ok(Report { success: true, lines, json })
    }
}
