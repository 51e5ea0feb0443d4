use super::frame::DeadEnd;
use super::{Detail, EXPANSIONS_PER_SLICE, Focus, Frame, LayerKind, Picture, Report, Role, Run};
use crate::search::{CellState, Status};
use crate::{Cell, Graph, Query, Result, Search};

report! {
    /// The figures of a search.
    pub struct SearchDetail {
        /// The size of the open set.
        pub open: u32,
        /// The route's cost, once it is found.
        pub cost: Option<f64>,
        /// Its number of moves.
        pub moves: Option<u32>,
        /// When there is no route, the reachable cell nearest to the goal.
        pub nearest: Option<Cell>,
    }
}

/// Runs a search once to learn its length. Going back is searching again, which needs no recording.
pub(super) struct SearchRun {
    pub search: Search,
    query: Query,
    length: Option<u32>,
    dead_end: Option<DeadEnd>,
}

impl SearchRun {
    pub fn new(graph: &Graph, query: Query) -> Result<Self> {
        let mut search = Search::new();
        search.begin(graph, &query)?;
        Ok(Self { search, query, length: None, dead_end: None })
    }
}

impl Run for SearchRun {
    fn prepare(&mut self, graph: &Graph) -> Result<Option<u32>> {
        if self.length.is_none() && self.search.advance(graph, EXPANSIONS_PER_SLICE) != Status::Running {
            self.length = Some(self.search.expanded());
            let cut_off = self.search.status() == Status::NoRoute;
            self.dead_end = cut_off.then(|| DeadEnd::new(graph.into(), self.query.start, self.query.goal));
        }
        Ok(self.length)
    }

    fn step(&self) -> u32 {
        self.search.expanded()
    }

    fn approach(&mut self, graph: &Graph, step: u32) -> Result<()> {
        if step < self.step() {
            self.search.restart(graph.into());
        }
        self.search.advance(graph, (step - self.step()).min(EXPANSIONS_PER_SLICE));
        Ok(())
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let status = self.search.status();
        let dead_end = self.dead_end.as_ref().filter(|_| status == Status::NoRoute);
        let mut picture = Picture::new(focus, graph.grid());
        match dead_end {
            Some(dead_end) => dead_end.draw(graph.grid(), &mut picture),
            None => draw_search(&self.search, graph, &mut picture),
        }
        let trail = self.search.trail(graph);
        let found = status == Status::Found;
        let detail = SearchDetail {
            open: self.search.open(),
            cost: found.then(|| graph.route_cost(&trail)),
            moves: found.then(|| trail.len() as u32 - 1),
            nearest: dead_end.and_then(|dead_end| dead_end.nearest),
        };
        if found {
            picture.draw(Role::Route, 0, trail);
        }
        let length = self.length.unwrap_or_default();
        Ok(Frame {
            report: Report { step: self.step(), length, status, detail: Detail::Search(detail) },
            picture,
        })
    }
}

/// Draws the open and closed sets and, while the search runs, the way to the cell being expanded.
pub(super) fn draw_search(search: &Search, graph: &Graph, picture: &mut Picture) {
    picture.shade(LayerKind::Search, |cell| match search.state(graph, cell) {
        CellState::Unseen => 0,
        CellState::Closed => 1,
        CellState::Open => 2,
    });
    if search.status() == Status::Running {
        let trail = search.trail(graph);
        let current = Vec::from_iter(trail.last().copied());
        picture.draw(Role::Trail, 0, trail);
        picture.draw(Role::Current, 0, current);
    }
}
