use std::borrow::Cow;
use std::cell::OnceCell;
use trilha_core::map::Patch;
use trilha_core::search::{AdmissibilityCheck, Expansion};
use trilha_core::tactics::Timeline;
use trilha_core::tour::Progress;
use trilha_core::{Algorithm, ErrorKind, Graph, Result, Search};

use super::exposure::Exposure;
use super::inputs::Inputs;
use super::tour_run::SharedLegs;
use super::{Focus, Frame, LayerKind, Run};
use crate::scenario::Pane;
use crate::{Described, Method, Scenario, Settings, remark};

choice! {
    /// A pane that holds a run.
    Side {
        Left = "left",
        Right = "right",
        Tactic = "tactic",
        /// Its second chase.
        Rival = "rival",
        Terrain = "terrain",
    }
}

/// A scenario being played and edited. A run restarts only when something that it depends on changes.
pub struct Stage {
    settings: Settings,
    graph: Graph,
    runs: [Option<Box<dyn Run>>; Side::ALL.len()],
    exposure: OnceCell<Option<Exposure>>,
    legs: SharedLegs,
}

impl Stage {
    pub fn new(Scenario { grid, settings }: Scenario) -> Self {
        let (runs, exposure, legs) = Default::default();
        Self { graph: settings.prepare(grid), settings, runs, exposure, legs }
    }

    fn exposure(&self, side: Side) -> Option<&Exposure> {
        matches!(side, Side::Left | Side::Right).then_some(())?;
        self.exposure.get_or_init(|| Exposure::of(self.graph.grid(), &self.settings.watch)).as_ref()
    }

    /// The scenario as it now stands.
    pub fn scenario(&self) -> Scenario {
        Scenario { grid: self.graph.grid().clone(), settings: self.settings.clone() }
    }

    /// A sentence on what a pane's run takes no account of, if there is anything.
    pub fn ignored(&self, side: Side) -> Option<String> {
        let Settings { left, right, route, tactics, watch, .. } = &self.settings;
        let has_tour = [left, right].iter().any(|pane| matches!(pane.method, Method::Tour(_)));
        let stops = (!has_tour && !self.settings.tour.stops.is_empty())
            .then(|| "Only a tour visits the stops.".into());
        let of_pane = |pane: &Pane| {
            let remark = pane.remark(&pane.ignored(&self.graph, route, watch));
            remark.into_iter().chain(stops.clone()).reduce(|first, second| format!("{first} {second}"))
        };
        // The other behaviours' options are kept for their own turn, and so are not listed.
        let behaviour = tactics.behaviour;
        match side {
            Side::Left => of_pane(left),
            Side::Right => of_pane(right),
            Side::Tactic | Side::Rival => {
                remark(behaviour.description().title, &behaviour.metadata().ignored(route.asked()))
            }
            Side::Terrain => None,
        }
    }

    /// The map, as prepared for the settings.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// The map as a chase has it once `tick` has been played, as far as costs and heights go.
    pub fn ground_at(&self, tick: u32) -> Result<Cow<'_, Graph>> {
        let is_altered = self.settings.tactics.chase.ground_changes.last().is_some_and(|it| it.tick > tick);
        self.wound(if is_altered { tick } else { u32::MAX })
    }

    fn wound(&self, tick: u32) -> Result<Cow<'_, Graph>> {
        let (chase, mut graph) = (&self.settings.tactics.chase, Cow::Borrowed(&self.graph));
        if chase.last_change() > tick {
            Timeline::new(&self.graph).wind(graph.to_mut(), chase, tick)?;
        }
        Ok(graph)
    }

    /// Refuses settings that make no sense, that bring a formula with no value somewhere, or that move an end
    /// to where no unit can stand.
    pub fn check(&self, settings: &Settings) -> Result<()> {
        settings.validate(self.graph.grid())?;
        for (new, old) in [(&settings.left, &self.settings.left), (&settings.right, &self.settings.right)] {
            if new.search.formula != old.search.formula
                && let Err(error) =
                    AdmissibilityCheck::begin(&self.graph, &settings.query(Algorithm::AStar, &new.search))
                && matches!(error.kind(), ErrorKind::NotANumber { .. })
            {
                return Err(error);
            }
        }
        if settings.start != self.settings.start {
            self.graph.check_passable("the start", settings.start)?;
        }
        if settings.goal != self.settings.goal && !settings.route.or_nearest {
            self.graph.check_passable("the goal", settings.goal)?;
        }
        Ok(())
    }

    /// Changes the settings, or refuses them and changes nothing.
    pub fn configure(&mut self, settings: Settings) -> Result<()> {
        settings.validate(self.graph.grid())?;
        if (settings.movement, settings.terrain.chosen()) != (self.graph.movement(), self.graph.profile()) {
            self.graph = settings.prepare(self.graph.grid().clone());
            (self.runs, self.legs) = Default::default();
        }
        for &side in Side::ALL {
            if Inputs::of(&settings, side) != Inputs::of(&self.settings, side) {
                self.runs[side as usize] = None;
            }
        }
        if settings.watch != self.settings.watch {
            self.exposure.take();
        }
        self.settings = settings;
        Ok(())
    }

    /// Changes a block of the map.
    pub fn edit(&mut self, patch: &Patch) -> Result<()> {
        self.graph.edit(patch)?;
        self.legs = SharedLegs::default();
        self.exposure.take();
        self.runs.iter_mut().for_each(|slot| _ = slot.take_if(|run| !run.survives(patch)));
        Ok(())
    }

    /// Does a few milliseconds of the work of getting a pane to `step`, and tells whether it is there.
    pub fn approach(&mut self, side: Side, step: u32) -> Result<bool> {
        let run = match &mut self.runs[side as usize] {
            Some(run) => run,
            empty => empty.insert(Inputs::of(&self.settings, side).begin(&self.graph, &mut self.legs)?),
        };
        let Some(length) = run.prepare(&self.graph)? else { return Ok(false) };
        let step = step.min(length);
        if run.step() != step {
            run.approach(&self.graph, step)?;
        }
        Ok(run.step() == step)
    }

    /// How far the search for a tour's legs has come, while a pane waits for it.
    pub fn progress(&self, side: Side) -> Option<Progress> {
        let waits = matches!(Inputs::of(&self.settings, side), Inputs::Tour { .. });
        self.legs.progress().filter(|it| waits && it.done < it.total)
    }

    /// One of the layers of a pane's last frame, exact and for every cell, with NaN where there is no value.
    ///
    /// That of a search is the cost so far, and that of a flow field is a direction from 0 to 7.
    pub fn layer(&self, side: Side, kind: LayerKind) -> Option<Vec<f64>> {
        let graph = &self.graph;
        match kind {
            LayerKind::Clearance => {
                Some(graph.grid().bounds().cells().map(|it| graph.clearance_cost(it)).collect())
            }
            LayerKind::Exposure => self.exposure(side).map(|exposure| exposure.values.clone()),
            _ => self.runs[side as usize].as_ref()?.layer(graph, kind),
        }
    }

    /// Every expansion of a pane's search; empty if it holds none.
    pub fn trace(&self, side: Side) -> Result<Vec<Expansion>> {
        let Inputs::Search { query, picks, .. } = Inputs::of(&self.settings, side) else {
            return Ok(Vec::new());
        };
        let mut search = Search::new();
        search.begin(&self.graph, &query)?;
        search.trace((&self.graph).into(), |step| picks.get(step).copied())
    }

    /// Describes a pane at `step`, after doing whatever work is left to get there.
    pub fn frame(&mut self, side: Side, step: u32, focus: &Focus) -> Result<Frame> {
        loop {
            if self.approach(side, step)?
                && let Some(run) = &mut self.runs[side as usize]
            {
                let mut frame = run.frame(&self.graph, focus)?;
                self.exposure(side).inspect(|exposure| exposure.add_to(&mut frame, self.graph.grid()));
                if self.settings.movement.clearance_reach().is_some() {
                    let inputs = Inputs::of(&self.settings, side);
                    let has_ticks = matches!(inputs, Inputs::Chase { .. } | Inputs::Crowd(_));
                    let graph = self.wound(if has_ticks { frame.report.step } else { u32::MAX })?;
                    frame.picture.underlay_clearance(&graph);
                }
                return Ok(frame);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scenario::END;
    use trilha_core::tactics::Behaviour;
    use trilha_core::terrain::{Landscape, ProfileName};
    use trilha_core::{Cell, Grid};

    #[test]
    fn a_change_restarts_just_the_runs_that_read_it() {
        use Side::{Left, Right, Tactic, Terrain};
        const SIDES: [Side; 4] = [Left, Right, Tactic, Terrain];
        type Change = fn(&mut Settings);
        let changes: [(Change, &[Side]); 9] = [
            (|it| it.title = "New".into(), &[]),
            (|it| it.left.genetic.seed += 1, &[]),
            (|it| it.terrain.profiles.scout.slope += 1.0, &[]),
            (|it| it.right.genetic.seed += 1, &[Right]),
            (|it| it.route.waypoints.push(Cell::new(1, 6)), &[Left, Terrain]),
            (|it| it.tactics.spread.agents += 1, &[Tactic]),
            (|it| it.terrain.compared.push(ProfileName::Archer), &[Terrain]),
            (|it| it.terrain.profiles.walker.uphill += 1.0, &SIDES),
            (|it| it.movement.moves = 8, &SIDES),
        ];
        let mut settings = Settings::default().goal(Cell::new(7, 7));
        settings.tactics.behaviour = Behaviour::Spread;
        settings.right.genetic.generations = 5;
        let hills = Landscape::default().draw(8, 8).unwrap().with_relief(0.5).unwrap();
        let scenario =
            Scenario::new(Grid::new(8, 8).unwrap().with_heights(hills).unwrap(), settings).unwrap();
        let end = |stage: &mut Stage, side| stage.frame(side, END, &Focus::default()).unwrap();
        for (number, (change, restarted)) in changes.into_iter().enumerate() {
            let (mut stage, mut settings) = (Stage::new(scenario.clone()), scenario.settings.clone());
            SIDES.into_iter().for_each(|side| _ = end(&mut stage, side));
            change(&mut settings);
            stage.configure(settings).unwrap();
            for side in SIDES {
                assert_eq!(
                    stage.runs[side as usize].is_none(),
                    restarted.contains(&side),
                    "change {number}, {side}"
                );
                assert!(
                    end(&mut stage, side) == end(&mut Stage::new(stage.scenario()), side),
                    "change {number}, {side}"
                );
            }
        }
    }
}
