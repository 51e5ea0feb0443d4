use super::tactic_frame::{Score, TacticDetail, cost_layer, draw_plain, draw_planning, revisit};
use super::unit_views::unit_views;
use crate::run::frame::status_at;
use crate::run::{CellCost, Detail, Focus, Frame, LayerKind, Picture, Role, Run};
use trilha_core::tactics::{Chase, Tactics};
use trilha_core::{Cell, Graph, Result};

/// A chase, played to its end once. For a frame, its crowd goes back to that tick.
pub(in crate::run) struct ChaseRun {
    chase: Chase,
}

impl ChaseRun {
    pub fn new(graph: &Graph, evader: Cell, tactics: &Tactics) -> Result<Self> {
        Ok(Self { chase: Chase::new(graph, evader, tactics)? })
    }
}

impl Run for ChaseRun {
    fn prepare(&mut self, _: &Graph) -> Result<Option<u32>> {
        self.chase.tick()?;
        Ok(self.chase.is_over().then_some(self.chase.record().ticks))
    }

    fn layer(&self, graph: &Graph, kind: LayerKind) -> Option<Vec<f64>> {
        cost_layer(self.chase.playback.planner()?, graph, kind)
    }

    fn step(&self) -> u32 {
        self.chase.playback.tick()
    }

    fn approach(&mut self, _: &Graph, tick: u32) -> Result<()> {
        self.chase.playback.approach(tick)
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let (step, Chase { playback, record, .. }) = (self.step(), &mut self.chase);
        let now = step as usize;
        let apart = |path: &Vec<Cell>| graph.grid().distance(path[now], record.evader[now]);
        let score = Score::Chase { nearest: record.paths.iter().map(apart).fold(f64::MAX, f64::min) };
        let mut picture = Picture::new(focus, graph.grid());
        picture.draw(Role::Track, 0, record.evader[..=now].to_vec());
        let mut detail = TacticDetail::bare(score.clone(), CellCost::in_focus(playback.graph(), focus));
        // Before the first tick, it shows the plans for that tick.
        playback.approach(step.max(1).min(record.ticks))?;
        if let Some((planner, graph, agents)) = playback.pursuit() {
            let task = agents.iter().position(|&agent| Some(agent as u32) == focus.individual);
            let task = task.unwrap_or(agents.len() - 1);
            revisit(planner, graph, task, focus)?;
            detail = TacticDetail::shade(score, planner, graph, focus, &mut picture);
            (detail.agent, detail.agents) = (agents[task] as u32, record.paths.len() as u32);
            draw_plain(planner, graph, &mut picture)?;
            if focus.expansions.is_some() {
                draw_planning(planner, agents[task], &mut picture);
            } else {
                agents
                    .iter()
                    .zip(planner.routes())
                    .for_each(|(&agent, route)| picture.draw(Role::Plan, agent, route.clone()));
            }
        }
        playback.approach(step)?;
        detail.units = unit_views(playback)?;
        picture.draw(Role::Evader, 0, record.evader[now.saturating_sub(1)..=now].to_vec());
        for (pursuer, path) in record.paths.iter().enumerate() {
            let since = if focus.tracks { 0 } else { now.saturating_sub(1) };
            picture.draw(Role::Pursuer, pursuer, path[since..=now].to_vec());
        }
        let status = status_at(step, record.ticks, record.captured);
        Ok(Frame::new(step, record.ticks, status, Detail::Tactic(detail), picture))
    }
}
