use super::tactic_frame::{Score, TacticDetail};
use super::unit_views::unit_views;
use crate::run::frame::status_at;
use crate::run::{CellCost, Detail, Focus, Frame, Picture, Role, Run};
use trilha_core::live::{March, UnitState};
use trilha_core::tactics::{Command, Tactics};
use trilha_core::{Graph, Result};

/// The cells of each unit's way that are drawn ahead of it.
const AHEAD: usize = 4;

/// A crowd's errands, played to their end once. For a frame, the crowd goes back to that tick.
pub(in crate::run) struct CrowdRun(March);

impl CrowdRun {
    pub fn new(graph: &Graph, tactics: &Tactics) -> Result<Self> {
        March::new(graph, tactics).map(Self)
    }
}

impl Run for CrowdRun {
    fn prepare(&mut self, _: &Graph) -> Result<Option<u32>> {
        if !self.0.is_over() {
            self.0.tick()?;
        }
        Ok(self.0.is_over().then_some(self.0.record.ticks))
    }

    fn step(&self) -> u32 {
        self.0.playback.tick()
    }

    fn approach(&mut self, _: &Graph, tick: u32) -> Result<()> {
        self.0.playback.approach(tick)
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let (step, March { playback, record, .. }) = (self.step(), &self.0);
        let (now, mut picture, mut states) = (step as usize, Picture::new(focus, graph.grid()), Vec::new());
        for (agent, (path, &unit)) in record.paths.iter().zip(playback.units().iter().flatten()).enumerate() {
            let given = playback.tactics().crowd.errands.iter().filter(|errand| errand.tick <= step);
            match given.rev().find(|errand| errand.units.contains(&(agent as u32))) {
                Some(errand) if errand.command == Command::Patrol => {
                    [errand.to]
                        .iter()
                        .chain(&errand.via)
                        .for_each(|&stop| picture.draw(Role::Slot, agent, vec![stop]));
                }
                Some(errand)
                    if errand.target.is_none()
                        && !matches!(errand.command, Command::Hold | Command::Stop) =>
                {
                    [errand.to]
                        .into_iter()
                        .chain(errand.corner)
                        .for_each(|cell| picture.draw(Role::Slot, agent, vec![cell]));
                }
                _ => {}
            }
            let ahead = playback.crowd().ahead(unit, AHEAD)?;
            if !ahead.is_empty() {
                picture.draw(Role::Plan, agent, [vec![path[now]], ahead].concat());
            }
            let since = if focus.tracks { 0 } else { now.saturating_sub(1) };
            picture.draw(Role::Pursuer, agent, path[since..=now].to_vec());
            states.push(playback.crowd().state(unit)?);
        }
        let is_done = |state: &UnitState| matches!(state, UnitState::Idle | UnitState::Arrived);
        let status = status_at(step, record.ticks, states.iter().all(is_done));
        let bare = TacticDetail::bare(Score::Crowd { states }, CellCost::in_focus(graph, focus));
        let detail = TacticDetail { units: unit_views(playback)?, ..bare };
        Ok(Frame::new(step, record.ticks, status, Detail::Tactic(detail), picture))
    }
}
