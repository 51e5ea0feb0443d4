//! What a frame says and shows of whether a heuristic is admissible.

use super::{EXPANSIONS_PER_SLICE, LayerKind, Picture, Role};
use crate::scenario::Lens;
use trilha_core::search::{AdmissibilityCheck, Inconsistency, Overestimate, Status};
use trilha_core::{Cell, Graph, Query, Result, Search, SearchOptions};

/// With more than this many cells in view, moves are too small to draw, and their cells are marked instead.
const MOST_CELLS_WITH_MOVES: i32 = 128 * 128;

report! {
    /// The verdict on a heuristic, in brief.
    #[derive(Default)]
    pub struct AdmissibilityDetail {
        /// The number of cells where it is above the true cost. With none it is admissible.
        pub overestimates: u32,
        /// The number of moves along which it falls by more than they cost. With none it is consistent.
        pub inconsistent: u32,
        pub worst_cell: Option<Overestimate>,
        pub worst_move: Option<Inconsistency>,
        /// The expansions of the same search with the automatic heuristic, at weight 1.
        pub usual_expanded: u32,
        /// The heuristic of the cell in focus.
        pub h: Option<f64>,
        /// Its true cost.
        pub cost: Option<f64>,
    }
}

/// Works out a verdict, a slice at a time.
pub(super) struct AdmissibilityRun {
    check: AdmissibilityCheck,
    lens: Lens,
    usual: Search,
    /// The rows that have been gone through, once the true costs are known.
    rows_done: i32,
    detail: AdmissibilityDetail,
    /// The most of what the heat map shows.
    peak: f64,
}

impl AdmissibilityRun {
    pub fn new(graph: &Graph, query: &Query, lens: Lens) -> Result<Self> {
        let SearchOptions { heuristic, weight, .. } = SearchOptions::default();
        let mut usual = Search::new();
        let options = query.options.clone().heuristic(heuristic).weight(weight).formula(None);
        usual.begin(graph, &query.clone().options(options))?;
        let check = AdmissibilityCheck::begin(graph, query)?;
        Ok(Self { check, lens, usual, rows_done: 0, detail: AdmissibilityDetail::default(), peak: 0.0 })
    }

    fn heat(&self, graph: &Graph, cell: Cell, lens: Lens) -> Option<f64> {
        let (h, cost) = (self.check.h(graph, cell), self.check.cost(cell));
        match lens {
            Lens::Heuristic => h,
            Lens::TrueCost => cost,
            _ => Some(cost? - h?),
        }
    }

    /// Does a slice of the work, and tells whether it is done.
    pub fn advance(&mut self, graph: &Graph) -> Result<bool> {
        if !self.check.advance(graph, EXPANSIONS_PER_SLICE)?
            || self.usual.advance(graph, EXPANSIONS_PER_SLICE)? == Status::Running
        {
            return Ok(false);
        }
        let mut rows = graph.grid().bounds();
        rows.y = self.rows_done;
        rows.height = (EXPANSIONS_PER_SLICE as i32 / rows.width + 1).min(rows.height - rows.y);
        rows.cells().for_each(|cell| self.tally(graph, cell));
        (self.rows_done, self.detail.usual_expanded) = (rows.y + rows.height, self.usual.expanded());
        Ok(rows.height == 0)
    }

    fn tally(&mut self, graph: &Graph, cell: Cell) {
        // The heuristic and the true cost share one scale, so that their maps can be compared.
        let scaled_by =
            if self.lens == Lens::Gap { [Lens::Gap; 2] } else { [Lens::Heuristic, Lens::TrueCost] };
        for value in scaled_by.map(|lens| self.heat(graph, cell, lens)).into_iter().flatten() {
            self.peak = self.peak.max(value);
        }
        let detail = &mut self.detail;
        if let Some(over) = self.check.overestimate(graph, cell) {
            detail.overestimates += 1;
            detail.worst_cell =
                detail.worst_cell.filter(|worst| worst.h - worst.cost >= over.h - over.cost).or(Some(over));
        }
        for drop in self.check.inconsistencies(graph, cell) {
            let excess = |it: &Inconsistency| it.before - it.after - it.cost;
            detail.inconsistent += 1;
            detail.worst_move =
                detail.worst_move.filter(|worst| excess(worst) >= excess(&drop)).or(Some(drop));
        }
    }

    /// A heat map's values for every cell.
    pub fn layer(&self, graph: &Graph, kind: LayerKind) -> Option<Vec<f64>> {
        let value = |cell| self.heat(graph, cell, self.lens).unwrap_or(f64::NAN);
        (self.kind() == Some(kind)).then(|| graph.grid().bounds().cells().map(value).collect())
    }

    fn kind(&self) -> Option<LayerKind> {
        match self.lens {
            Lens::Heuristic => Some(LayerKind::Heuristic),
            Lens::TrueCost => Some(LayerKind::TrueCost),
            Lens::Gap => Some(LayerKind::Gap),
            _ => None,
        }
    }

    /// A heat map takes the place of the open and closed sets, which would hide it.
    pub fn draw(&self, graph: &Graph, focus: Option<Cell>, picture: &mut Picture) -> AdmissibilityDetail {
        if let Some(kind) = self.kind() {
            picture.layers.clear();
            picture.heat(kind, self.peak, |cell| self.heat(graph, cell, self.lens).unwrap_or_default());
        }
        let area = picture.window.area;
        let drawn = area.width * area.height <= MOST_CELLS_WITH_MOVES;
        if self.detail.overestimates > 0 {
            picture.shade(LayerKind::Overestimates, |cell| {
                self.check.overestimate(graph, cell).is_some().into()
            });
        }
        if self.detail.inconsistent > 0 && !drawn {
            picture.shade(LayerKind::Inconsistent, |cell| {
                self.check.inconsistencies(graph, cell).next().is_some().into()
            });
        } else if self.detail.inconsistent > 0 {
            let moves = area.cells().flat_map(|cell| self.check.inconsistencies(graph, cell));
            picture.draw(Role::Inconsistent, 0, moves.flat_map(|it| [it.from, it.to]).collect());
        }
        let cell = focus.filter(|&cell| graph.grid().bounds().contains(cell));
        let (h, cost) =
            (cell.and_then(|cell| self.check.h(graph, cell)), cell.and_then(|cell| self.check.cost(cell)));
        AdmissibilityDetail { h, cost, ..self.detail.clone() }
    }
}
