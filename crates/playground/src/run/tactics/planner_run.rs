use super::tactic_frame::{Score, TacticDetail, cost_layer, draw_planning};
use crate::run::{Detail, EXPANSIONS_PER_SLICE, Focus, Frame, LayerKind, Picture, Role, Run};
use trilha_core::search::Status;
use trilha_core::tactics::{Behaviour, Escape, Planner, Spread, Surround, Tactics};
use trilha_core::{Cell, Graph, Result, Search};

/// Flee, spread or surround. A step is one expansion of one agent's search.
pub(in crate::run) struct PlannerRun {
    planner: Planner,
    tactics: Tactics,
    /// The routes of plain A* for the same tasks.
    plain: Vec<Vec<Cell>>,
    /// The step at which each agent's search ends.
    ends: Vec<u32>,
    /// Who goes where in a ring, which is settled before any route is planned.
    ring: Surround,
}

impl PlannerRun {
    pub fn new(graph: &Graph, [start, goal]: [Cell; 2], tactics: &Tactics) -> Result<Self> {
        let planner = match tactics.behaviour {
            Behaviour::Flee => Planner::flee(graph, start, goal, tactics),
            Behaviour::Surround => Planner::surround(graph, goal, tactics),
            _ => Planner::spread(graph, start, goal, tactics),
        }?;
        let ring = Surround::of(graph, &planner);
        Ok(Self { ring, planner, tactics: tactics.clone(), plain: Vec::new(), ends: Vec::new() })
    }

    fn agent(&self) -> usize {
        self.planner.agent().unwrap_or_default()
    }

    fn score(&self, graph: &Graph, routes: &[Vec<Cell>]) -> Score {
        let cost = routes.iter().fold(0.0, |total, route| total + graph.route_cost(route));
        match self.tactics.behaviour {
            Behaviour::Flee => {
                let judge = |routes: &[Vec<Cell>]| {
                    Escape::of(graph, routes.concat(), Cell::default(), &self.tactics.threats)
                };
                let Escape { cost, closest, .. } = judge(routes);
                Score::Flee { cost, closest, plain_closest: judge(&self.plain).closest }
            }
            Behaviour::Surround => Score::Surround { largest_gap: self.ring.largest_gap, cost },
            _ => {
                let Spread { overlap, covered, .. } = Spread::of(graph, routes);
                Score::Spread { overlap, covered, cost }
            }
        }
    }
}

impl Run for PlannerRun {
    fn prepare(&mut self, graph: &Graph) -> Result<Option<u32>> {
        if self.ends.is_empty() && self.planner.advance(graph, EXPANSIONS_PER_SLICE)? {
            let tasks = self.planner.tasks();
            let distinct = if self.tactics.behaviour == Behaviour::Surround { tasks.len() } else { 1 };
            match tasks[..distinct].get(self.plain.len()) {
                Some(task) => self.plain.push(Search::new().solve(graph, task)?.path),
                None => self.planner.expansions().iter().for_each(|&steps| {
                    self.ends.push(self.ends.last().map_or(steps, |end| end.saturating_add(steps)));
                }),
            }
        }
        Ok(self.ends.last().copied())
    }

    fn layer(&self, graph: &Graph, kind: LayerKind) -> Option<Vec<f64>> {
        cost_layer(&self.planner, graph, kind)
    }

    fn step(&self) -> u32 {
        self.ends[..self.agent()].last().unwrap_or(&0).saturating_add(self.planner.search().expanded())
    }

    fn approach(&mut self, graph: &Graph, step: u32) -> Result<()> {
        let agent = self.ends.partition_point(|&end| end < step);
        if agent != self.agent() || step < self.step() {
            self.planner.begin_agent(graph, agent)?;
        }
        self.planner.expand(graph, (step - self.step()).min(EXPANSIONS_PER_SLICE)).map(drop)
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let (step, agent, length) = (self.step(), self.agent(), self.ends[self.ends.len() - 1]);
        let routes = &self.planner.routes()[..agent + usize::from(step == self.ends[agent])];
        let mut picture = Picture::new(focus, graph.grid());
        let mut detail =
            TacticDetail::shade(self.score(graph, routes), &self.planner, graph, focus, &mut picture);
        detail.ends.clone_from(&self.ends);
        detail.cut_off = self.ring.cut_off.len() as u32;
        picture.draw_each(Role::Plain, self.plain.iter().cloned());
        picture.draw_each(Role::Route, routes.iter().cloned());
        if step < length {
            draw_planning(&self.planner, agent, &mut picture);
        }
        if self.tactics.behaviour != Behaviour::Spread {
            picture.draw_each(Role::Slot, self.planner.tasks().iter().map(|task| vec![task.goal]));
        }
        let status = Status::after(step < length, routes.iter().all(|route| !route.is_empty()));
        Ok(Frame::new(step, length, status, Detail::Tactic(detail), picture))
    }
}
