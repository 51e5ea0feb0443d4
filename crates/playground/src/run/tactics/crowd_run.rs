use super::tactic_frame::{Score, TacticDetail};
use crate::run::frame::status_at;
use crate::run::{CellCost, Detail, Focus, Frame, Picture, Role, Run};
use trilha_core::live::{March, UnitState};
use trilha_core::tactics::{Errand, Tactics};
use trilha_core::{Graph, Result};

/// A crowd's errands, played to their end once. A frame reads the record.
pub(in crate::run) struct CrowdRun {
    march: March,
    errands: Vec<Errand>,
    /// How each unit stood after each tick.
    states: Vec<Vec<UnitState>>,
    tick: u32,
}

impl CrowdRun {
    pub fn new(graph: &Graph, tactics: &Tactics) -> Result<Self> {
        let march = March::new(graph, tactics)?;
        let (states, errands) = (vec![march.record.states.clone()], tactics.crowd.errands.clone());
        Ok(Self { states, march, errands, tick: 0 })
    }
}

impl Run for CrowdRun {
    fn prepare(&mut self, _: &Graph) -> Result<Option<u32>> {
        if !self.march.is_over() {
            self.march.tick()?;
            self.states.push(self.march.record.states.clone());
        }
        Ok(self.march.is_over().then_some(self.march.record.ticks))
    }

    fn step(&self) -> u32 {
        self.tick
    }

    fn approach(&mut self, _: &Graph, tick: u32) -> Result<()> {
        self.tick = tick;
        Ok(())
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let (step, record, mut picture) = (self.tick, &self.march.record, Picture::new(focus, graph.grid()));
        let (now, states) = (step as usize, self.states[step as usize].clone());
        for (unit, path) in record.paths.iter().enumerate() {
            let given = self.errands.iter().filter(|errand| errand.tick <= step);
            let errand = given.rev().find(|errand| errand.units.contains(&(unit as u32)));
            picture.draw(Role::Slot, unit, Vec::from_iter(errand.map(|errand| errand.to)));
            let since = if focus.tracks { 0 } else { now.saturating_sub(1) };
            picture.draw(Role::Pursuer, unit, path[since..=now].to_vec());
        }
        let is_done = |state: &UnitState| matches!(state, UnitState::Idle | UnitState::Arrived);
        let status = status_at(step, record.ticks, states.iter().all(is_done));
        let detail = TacticDetail::bare(Score::Crowd { states }, CellCost::in_focus(graph, focus));
        Ok(Frame::new(step, record.ticks, status, Detail::Tactic(detail), picture))
    }
}
