use super::tactic_frame::{Score, TacticDetail, cost_layer, draw_plain, draw_planning, revisit};
use crate::run::frame::status_at;
use crate::run::{Detail, Focus, Frame, LayerKind, Picture, Role, Run};
use trilha_core::tactics::{Chase, Tactics};
use trilha_core::{Cell, Graph, Result};

/// A chase, played to its end once. A frame plans its own tick again from the recorded cells.
pub(in crate::run) struct ChaseRun {
    chase: Chase,
    tick: u32,
}

impl ChaseRun {
    pub fn new(graph: &Graph, evader: Cell, tactics: &Tactics) -> Result<Self> {
        Ok(Self { chase: Chase::new(graph, evader, tactics)?, tick: 0 })
    }
}

impl Run for ChaseRun {
    fn prepare(&mut self, _: &Graph) -> Result<Option<u32>> {
        self.chase.tick()?;
        Ok(self.chase.is_over().then_some(self.chase.record().ticks))
    }

    fn layer(&self, graph: &Graph, kind: LayerKind) -> Option<Vec<f64>> {
        cost_layer(&self.chase.pursuer_planner, graph, kind)
    }

    fn step(&self) -> u32 {
        self.tick
    }

    fn approach(&mut self, _: &Graph, tick: u32) -> Result<()> {
        self.tick = tick;
        Ok(())
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let (step, chase) = (self.tick, &mut self.chase);
        let strides = chase.replay(step.saturating_sub(1))?;
        let record = chase.record();
        let (length, evader) = (record.ticks, record.evader[step as usize]);
        let nearest = record
            .paths
            .iter()
            .map(|path| graph.grid().distance(path[step as usize], evader))
            .fold(f64::MAX, f64::min);
        let status = status_at(step, length, record.captured);
        let mut picture = Picture::new(focus, graph.grid());
        picture.draw(Role::Track, 0, record.evader[..=step as usize].to_vec());
        let task = strides.order.iter().position(|&pursuer| Some(pursuer as u32) == focus.individual);
        let task = task.or(strides.order.len().checked_sub(1));
        task.map_or(Ok(()), |task| revisit(&mut chase.pursuer_planner, &chase.graph, task, focus))?;
        let score = Score::Chase { nearest };
        let mut detail =
            TacticDetail::shade(score, &chase.pursuer_planner, &chase.graph, focus, &mut picture);
        (detail.agent, detail.agents) =
            (task.map_or(0, |task| strides.order[task] as u32), strides.pursuers.len() as u32);
        draw_plain(&chase.pursuer_planner, &chase.graph, &mut picture)?;
        if focus.expansions.is_some() && task.is_some() {
            draw_planning(&chase.pursuer_planner, detail.agent as usize, &mut picture);
        } else {
            for (&pursuer, route) in strides.order.iter().zip(chase.pursuer_planner.routes()) {
                picture.draw(Role::Plan, pursuer, route.clone());
            }
        }
        // Before the first tick, no one has moved.
        let so_far = |stride: Vec<Cell>| if step == 0 { vec![stride[0]] } else { stride };
        picture.draw(Role::Evader, 0, so_far(strides.evader));
        for (pursuer, (stride, track)) in strides.pursuers.into_iter().zip(&chase.record().paths).enumerate()
        {
            let cells = if focus.tracks { track[..=step as usize].to_vec() } else { so_far(stride) };
            picture.draw(Role::Pursuer, pursuer, cells);
        }
        Ok(Frame::new(step, length, status, Detail::Tactic(detail), picture))
    }
}
