use super::tactic_frame::{Hotspot, Score, TacticDetail, cost_layer, draw_plain, draw_planning, revisit};
use crate::run::{Detail, EXPANSIONS_PER_SLICE, Focus, Frame, LayerKind, Picture, Role, Run};
use trilha_core::search::Status;
use trilha_core::tactics::{BusyRegion, Planner, Tactics, Traffic, TrafficMethod, TrafficOptions};
use trilha_core::{Cell, Graph, Result};

/// Scouts mapping traffic. A step is a tick, in which each does its budget of searches.
pub(in crate::run) struct TrafficRun {
    planner: Planner,
    options: TrafficOptions,
    shaded: bool,
    tick: u32,
}

impl TrafficRun {
    pub fn new(graph: &Graph, [start, goal]: [Cell; 2], tactics: &Tactics) -> Result<Self> {
        let planner = Planner::traffic(graph, start, goal, tactics)?;
        Ok(Self { planner, options: tactics.traffic, shaded: tactics.weights.traffic.on, tick: 0 })
    }

    fn length(&self) -> u32 {
        self.options.runs.div_ceil(self.options.scouts * self.options.budget)
    }

    fn searches_by(&self, tick: u32) -> usize {
        (tick * self.options.scouts * self.options.budget).min(self.options.runs) as usize
    }
}

fn shares(graph: &Graph, traffic: &Traffic) -> Vec<f64> {
    let mut shares = vec![0.0; graph.grid().area()];
    traffic.shares.iter().for_each(|&(cell, share)| shares[graph.grid().index(cell)] = share);
    shares
}

impl Run for TrafficRun {
    fn prepare(&mut self, _: &Graph) -> Result<Option<u32>> {
        Ok(Some(self.length()))
    }

    fn layer(&self, graph: &Graph, kind: LayerKind) -> Option<Vec<f64>> {
        if kind != LayerKind::Traffic {
            return cost_layer(&self.planner, graph, kind);
        }
        let routes = &self.planner.routes()[..self.searches_by(self.tick)];
        Some(shares(graph, &Traffic::of(graph, routes, &self.options)))
    }

    fn step(&self) -> u32 {
        self.tick
    }

    fn approach(&mut self, graph: &Graph, tick: u32) -> Result<()> {
        if self.planner.routes().len() < self.searches_by(tick) {
            self.planner.advance(graph, EXPANSIONS_PER_SLICE)?;
        } else {
            self.tick = tick;
        }
        Ok(())
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let (before, done) = (self.searches_by(self.tick.saturating_sub(1)), self.searches_by(self.tick));
        let (grid, length) = (graph.grid(), self.length());
        let traffic = Traffic::of(graph, &self.planner.routes()[..done], &self.options);
        let mut picture = Picture::new(focus, grid);
        let shares = shares(graph, &traffic);
        if self.shaded {
            picture.heat(LayerKind::Traffic, 1.0, |cell| shares[grid.index(cell)]);
        }
        let asked = focus.individual.map_or(usize::MAX, |search| before + search as usize);
        let chosen = asked.min(done.saturating_sub(1));
        revisit(&mut self.planner, graph, chosen, focus)?;
        let brief = |region: &BusyRegion| Hotspot {
            cell: region.cells[0],
            share: region.share,
            size: region.cells.len() as u32,
        };
        let regions = traffic.regions.iter().map(brief).collect();
        let score = Score::Traffic { searches: done as u32, dispersion: traffic.dispersion, regions };
        let mut detail = TacticDetail::shade(score, &self.planner, graph, focus, &mut picture);
        (detail.agent, detail.agents) = ((chosen - before) as u32, (done - before) as u32);
        detail.expansions *= u32::from(done > 0);
        detail.share =
            focus.cell.filter(|&cell| grid.bounds().contains(cell)).map(|cell| shares[grid.index(cell)]);
        if self.options.method == TrafficMethod::Repeat {
            draw_plain(&self.planner, graph, &mut picture)?;
        }
        if focus.expansions.is_some() {
            draw_planning(&self.planner, chosen - before, &mut picture);
        } else if self.tick < length {
            for (search, route) in self.planner.routes()[before..done].iter().enumerate() {
                picture.draw(Role::Plan, search / self.options.budget as usize, route.clone());
            }
        }
        picture.draw_each(Role::Region, traffic.regions.into_iter().map(|region| region.cells));
        let status = Status::after(self.tick < length, traffic.found);
        Ok(Frame::new(self.tick, length, status, Detail::Tactic(detail), picture))
    }
}
