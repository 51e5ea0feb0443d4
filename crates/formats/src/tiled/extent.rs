//! Where an infinite map ends. Tiled pads what is drawn out to whole chunks, and no route should lead through that.

use trilha_core::{Cell, Grid, Rect};

use crate::Result;
use crate::diagnostics::{Assumption, Diagnostics};

/// What is drawn on a cell.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Drawn {
    #[default]
    Nothing,
    Wall,
    Ground,
}

/// What is drawn on each cell of a block.
pub(super) struct Canvas {
    bounds: Rect,
    cells: Vec<Drawn>,
}

pub(super) fn index_in(bounds: Rect, cell: Cell) -> usize {
    ((cell.y - bounds.y) * bounds.width + cell.x - bounds.x) as usize
}

impl Canvas {
    pub fn new(bounds: Rect) -> Result<Self> {
        Grid::check_size(bounds.width as u64, bounds.height as u64)?;
        Ok(Self { bounds, cells: vec![Drawn::Nothing; (bounds.width * bounds.height) as usize] })
    }

    pub fn draw(&mut self, cell: Cell, what: Drawn) {
        if self.bounds.contains(cell) && what > self.at(cell) {
            self.cells[index_in(self.bounds, cell)] = what;
        }
    }

    fn at(&self, cell: Cell) -> Drawn {
        self.cells[index_in(self.bounds, cell)]
    }

    /// The map's cells, and those among them that are off the drawing. The upper left stays where the chunks put it,
    /// so that a cell's coordinates do not depend on what is drawn.
    pub fn confine(&self, diagnostics: &mut Diagnostics) -> (Rect, Vec<Cell>) {
        let bounds = self.bounds;
        let drawn = bounds.cells().filter(|&cell| self.at(cell) != Drawn::Nothing).map(Rect::of);
        let Some(drawn) = drawn.reduce(Rect::union) else { return (bounds, Vec::new()) };
        let count = |what| drawn.cells().filter(|&cell| self.at(cell) == what).count();
        let (ground, holes) = (count(Drawn::Ground), count(Drawn::Nothing));
        let has_floor = ground > 2 && 2 * ground >= holes;
        let inner = Rect { x: drawn.x + 1, y: drawn.y + 1, width: drawn.width - 2, height: drawn.height - 2 };
        let rim = drawn.cells().filter(|&cell| !inner.contains(cell));
        let is_enclosed = holes > 0
            && 4 * rim.clone().filter(|&cell| self.at(cell) == Drawn::Nothing).count() <= rim.count();
        let is_undrawn =
            |cell: &Cell| !drawn.contains(*cell) || has_floor && self.at(*cell) == Drawn::Nothing;
        let words = |is_confined| match is_confined {
            true => "the infinite map ends where its drawing does, and no route leads through undrawn space"
                .into(),
            false => "the undrawn space of the infinite map was read as open ground".into(),
        };
        if !bounds.cells().any(|cell| is_undrawn(&cell))
            || !diagnostics.assume(Assumption::Undrawn, has_floor || is_enclosed, words)
        {
            return (bounds, Vec::new());
        }
        let kept = drawn.union(Rect::of(Cell::new(bounds.x, bounds.y)));
        (kept, kept.cells().filter(is_undrawn).collect())
    }
}
