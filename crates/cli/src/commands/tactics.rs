//! The five behaviours. Each command's flags change the scenario's own settings.

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressBar;
use trilha_core::Cell;
use trilha_core::capability::Feature;
use trilha_core::tactics::{
    self, Behaviour, Crowds, Evader, Influence, Planner, Refuge, Strategy, Tactics, Threat, TrafficMethod,
    Weight,
};
use trilha_playground::experiment::percentage;
use trilha_playground::{Described, Scenario};

use crate::flags::{ScenarioFlags, one_of, overlay};
use crate::output::{Report, count, drawing, figure, route_found, warn, warn_of_ignored};

const NO_ROUTE: &str = "No route";

#[derive(Args)]
#[command(next_help_heading = "Layer weights (0 turns one off)")]
struct WeightFlags {
    /// Cell costs above the cheapest, counted again [default: 0]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    ground_weight: Option<f64>,
    /// The influence of threats [default: 64]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    threat_weight: Option<f64>,
    /// Earlier agents' routes [default: 4]
    #[arg(long, visible_alias = "strength", value_name = "W", allow_negative_numbers = true)]
    claims_weight: Option<f64>,
    /// Other agents' sectors [default: 16]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    sectors_weight: Option<f64>,
    /// Traffic [default: 16]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    traffic_weight: Option<f64>,
}

#[derive(Args)]
struct Shared {
    #[command(flatten)]
    scenario: ScenarioFlags,
    #[command(flatten)]
    weights: WeightFlags,
}

impl Shared {
    fn open(&self, adjust: impl FnOnce(&mut Tactics)) -> Result<Scenario> {
        let (scenario, ()) = self.scenario.open(|settings| {
            let (flags, weights) = (&self.weights, &mut settings.tactics.weights);
            for (flag, layer) in [
                (flags.ground_weight, &mut weights.ground),
                (flags.threat_weight, &mut weights.threat),
                (flags.claims_weight, &mut weights.claims),
                (flags.sectors_weight, &mut weights.sectors),
                (flags.traffic_weight, &mut weights.traffic),
            ] {
                *layer = flag.map_or(*layer, |weight| Weight::default().weight(weight));
            }
            adjust(&mut settings.tactics);
        })?;
        Ok(scenario)
    }
}

fn route_lines(paths: &[Vec<Cell>], costs: &[Option<f64>]) -> Vec<String> {
    let line = |(number, (path, cost)): (u32, (&Vec<Cell>, &Option<f64>))| {
        let told = cost.map_or(NO_ROUTE.into(), |cost| {
            format!("{} to {}", route_found(cost, path), path[path.len() - 1])
        });
        format!("Agent {number}: {told}")
    };
    (1..).zip(paths.iter().zip(costs)).map(line).collect()
}

/// Adds the extras of a link's route to what a behaviour ignored, and warns of it all.
fn report_ignored(behaviour: Behaviour, scenario: &Scenario, ignored: &mut Vec<Feature>) {
    ignored.extend(behaviour.metadata().ignored(scenario.settings.route.asked()));
    warn_of_ignored(behaviour.description().title, ignored);
}

fn report(
    scenario: &Scenario,
    success: bool,
    mut lines: Vec<String>,
    marked: &[Cell],
    result: impl serde::Serialize,
) -> Result<Report> {
    lines.extend(drawing(scenario, marked));
    Ok(Report { success, lines, json: serde_json::to_value(result)? })
}

#[derive(Args)]
pub struct Traffic {
    /// Many starts, or one route again and again [default: origins]
    #[arg(long, value_parser = one_of(TrafficMethod::ALL, TrafficMethod::name), ignore_case = true)]
    method: Option<TrafficMethod>,
    /// The number of searches [default: 60]
    #[arg(long, value_name = "N")]
    runs: Option<u32>,
    /// A cell is busy above this share of the routes, from 0 to 1 [default: 0.4]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true)]
    threshold: Option<f64>,
    /// Cells this near to a shared end do not count [default: 3]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    margin: Option<f64>,
    #[command(flatten)]
    shared: Shared,
}

impl Traffic {
    pub fn run(&self) -> Result<Report> {
        let scenario =
            self.shared.open(|all| overlay!(self => all.traffic; method, runs, threshold, margin))?;
        let settings = &scenario.settings;
        let mut result =
            tactics::traffic(&scenario.graph(), settings.start, settings.goal, &settings.tactics)?;
        report_ignored(Behaviour::Traffic, &scenario, &mut result.ignored);
        let summary = format!("Busy regions: {}; dispersion {:.3}", result.regions.len(), result.dispersion);
        let mut lines = vec![if result.found { summary } else { NO_ROUTE.into() }];
        for (rank, region) in (1..).zip(&result.regions) {
            let (share, size) = (percentage(region.share, 0), count(region.cells.len(), "cell"));
            lines.push(format!("{rank}. {share}% of routes at {}, {size}", region.cells[0]));
        }
        let busy: Vec<Cell> = result.regions.iter().flat_map(|region| region.cells.clone()).collect();
        report(&scenario, result.found, lines, &busy, result)
    }
}

fn threat(text: &str) -> Result<(Cell, Option<f64>)> {
    match text.rsplit_once(',').filter(|(cell, _)| cell.contains(',')) {
        Some((cell, radius)) => {
            Ok((cell.parse()?, Some(radius.trim().parse().context("expected X,Y or X,Y,RADIUS")?)))
        }
        None => Ok((text.parse()?, None)),
    }
}

#[derive(Args)]
pub struct Flee {
    /// A threat, perhaps with its own radius; repeat for more
    #[arg(long, value_name = "X,Y[,R]", value_parser = threat, allow_hyphen_values = true)]
    threat: Vec<(Cell, Option<f64>)>,
    /// The radius of the threats that give none [default: 5]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    radius: Option<f64>,
    /// Where to go [default: safe with --to, else farthest]
    #[arg(long, value_parser = one_of(Refuge::ALL, Refuge::name), ignore_case = true)]
    refuge: Option<Refuge>,
    /// What to make of the regions that traffic to the goal makes busy [default: ignored]
    #[arg(long, value_parser = one_of(Crowds::ALL, Crowds::name), ignore_case = true)]
    crowds: Option<Crowds>,
    /// Where threats act: through walls, or only on cells that they can see or reach [default: anywhere]
    #[arg(long, value_parser = one_of(Influence::ALL, Influence::name), ignore_case = true)]
    influence: Option<Influence>,
    #[command(flatten)]
    shared: Shared,
}

impl Flee {
    pub fn run(&self) -> Result<Report> {
        let mut scenario = self.shared.open(|all| {
            all.threats.iter_mut().for_each(|threat| overlay!(self => threat; radius));
            if !self.threat.is_empty() {
                let radius = self.radius.unwrap_or(Threat::default().radius);
                all.threats =
                    self.threat.iter().map(|&(cell, own)| Threat::new(cell, own.unwrap_or(radius))).collect();
            }
            if self.shared.scenario.to.is_some() {
                all.flee.refuge = Refuge::Safe;
            }
            overlay!(self => all.flee; refuge, crowds, influence);
        })?;
        let (graph, settings) = (scenario.graph(), &scenario.settings);
        let planner = Planner::flee(&graph, settings.start, settings.goal, &settings.tactics)?;
        let mut result = planner.escape(&graph, &settings.tactics.threats)?;
        report_ignored(Behaviour::Flee, &scenario, &mut result.ignored);
        let mut lines = route_lines(std::slice::from_ref(&result.path), &[result.cost]);
        lines.extend(result.closest.map(|closest| format!("Closest approach {}", figure(closest))));
        scenario.settings.goal = result.destination;
        report(&scenario, result.found, lines, &result.path, &result)
    }
}

#[derive(Args)]
pub struct Spread {
    /// The number of routes [default: 4]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    agents: Option<u32>,
    /// How many cells to each side a route's penalty reaches [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    width: Option<u32>,
    #[command(flatten)]
    shared: Shared,
}

impl Spread {
    pub fn run(&self) -> Result<Report> {
        let scenario = self.shared.open(|all| overlay!(self => all.spread; agents, width))?;
        let settings = &scenario.settings;
        let mut result =
            tactics::spread(&scenario.graph(), settings.start, settings.goal, &settings.tactics)?;
        report_ignored(Behaviour::Spread, &scenario, &mut result.ignored);
        let mut lines = route_lines(&result.paths, &result.costs);
        let (covered, shared) = (count(result.covered as usize, "cell"), percentage(result.overlap, 1));
        lines.extend(result.found.then(|| format!("{covered} covered, {shared}% of them shared")));
        report(&scenario, result.found, lines, &result.paths.concat(), result)
    }
}

#[derive(Args)]
struct Team {
    /// Where an agent starts; repeat for more. The first is the leader
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    agent: Vec<Cell>,
    #[command(flatten)]
    shared: Shared,
}

impl Team {
    fn open(&self, adjust: impl FnOnce(&mut Tactics)) -> Result<Scenario> {
        let mut scenario = self.shared.open(|all| {
            if !self.agent.is_empty() {
                all.agents.clone_from(&self.agent);
            }
            adjust(all);
        })?;
        if self.shared.scenario.from.is_some() {
            warn("--from was ignored, since each agent starts where its --agent says");
        }
        // The drawing marks the leader as the start.
        let leader = scenario.settings.tactics.agents.first();
        scenario.settings.start = leader.copied().unwrap_or(scenario.settings.start);
        Ok(scenario)
    }
}

#[derive(Args)]
pub struct Surround {
    /// Of the circle on which the agents end [default: 4]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    radius: Option<f64>,
    /// Of the circle that is cut into sectors [default: twice the radius]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    outer: Option<f64>,
    #[command(flatten)]
    team: Team,
}

impl Surround {
    pub fn run(&self) -> Result<Report> {
        let scenario = self.team.open(|all| overlay!(self => all.surround; radius, outer))?;
        let mut result =
            tactics::surround(&scenario.graph(), scenario.settings.goal, &scenario.settings.tactics)?;
        report_ignored(Behaviour::Surround, &scenario, &mut result.ignored);
        let mut lines = route_lines(&result.paths, &result.costs);
        lines.push(format!("Largest gap {:.0}°", result.largest_gap));
        let apart = result.cut_off.len();
        lines.extend((apart > 0).then(|| format!("The target is cut off from {}", count(apart, "agent"))));
        report(&scenario, true, lines, &result.paths.concat(), result)
    }
}

#[derive(Args)]
pub struct Chase {
    /// How the pursuers plan [default: surround]
    #[arg(long, value_parser = one_of(Strategy::ALL, Strategy::name), ignore_case = true)]
    strategy: Option<Strategy>,
    /// How the target runs [default: cunning]
    #[arg(long, value_parser = one_of(Evader::ALL, Evader::name), ignore_case = true)]
    evader: Option<Evader>,
    /// The evader escapes if it lasts this long [default: 200]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    ticks: Option<u32>,
    /// The cost that a pursuer covers in a tick [default: 1]
    #[arg(long, value_name = "SPEED", allow_negative_numbers = true)]
    pursuer_speed: Option<f64>,
    /// The cost that the evader covers in a tick [default: 1]
    #[arg(long, value_name = "SPEED", allow_negative_numbers = true)]
    evader_speed: Option<f64>,
    /// Of the sectors, and of a pursuer's influence on the paper's evader [default: 5]
    #[arg(long, value_name = "R", allow_negative_numbers = true)]
    radius: Option<f64>,
    /// Pursuers always take up room; this is accepted, as saved scenarios hold it
    #[arg(long, hide = true)]
    solid: bool,
    #[command(flatten)]
    team: Team,
}

impl Chase {
    pub fn run(&self) -> Result<Report> {
        let scenario = self.team.open(|all| {
            overlay!(self => all.chase; strategy, evader, ticks, pursuer_speed, evader_speed, radius);
            all.chase.solid |= self.solid;
        })?;
        let settings = &scenario.settings;
        let mut chase = tactics::Chase::new(&scenario.graph(), settings.goal, &settings.tactics)?;
        let bar = ProgressBar::new(settings.tactics.chase.ticks.into());
        while !chase.is_over() {
            chase.tick()?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        let mut result = chase.record().clone();
        report_ignored(Behaviour::Chase, &scenario, &mut result.ignored);
        let ending = if result.captured { "Caught" } else { "Still free" };
        let ticks = result.ticks as usize;
        let lines = vec![format!("{ending} at {} after {}", result.evader[ticks], count(ticks, "tick"))];
        report(&scenario, true, lines, &result.evader, &result)
    }
}
