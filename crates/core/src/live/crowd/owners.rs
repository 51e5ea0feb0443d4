use crate::{Cell, Grid, Rect};

/// A unit's slot, or none, for each cell.
#[derive(Clone, Debug)]
pub(super) struct CellOwners {
    units: Vec<u16>,
    width: usize,
}

impl CellOwners {
    pub fn new(grid: &Grid) -> Self {
        Self { units: vec![0; grid.area()], width: grid.width() }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<usize> {
        usize::from(self.units[self.index(cell)]).checked_sub(1)
    }

    /// The owner of the first cell of a block whose owner passes a test.
    pub fn find(&self, block: Rect, mut test: impl FnMut(usize) -> bool) -> Option<usize> {
        for y in block.y..block.y + block.height {
            let row = &self.units[self.index(Cell::new(block.x, y))..][..block.width as usize];
            if let Some(&found) = row.iter().find(|&&owner| owner != 0 && test(usize::from(owner) - 1)) {
                return Some(usize::from(found) - 1);
            }
        }
        None
    }

    pub fn set(&mut self, block: Rect, unit: usize) {
        self.update(block, |_| unit as u16 + 1);
    }

    /// Clears those cells of a block that are this unit's.
    pub fn release(&mut self, block: Rect, unit: usize) {
        self.update(block, |owner| if owner == unit as u16 + 1 { 0 } else { owner });
    }

    fn update(&mut self, block: Rect, new: impl Fn(u16) -> u16) {
        for y in block.y..block.y + block.height {
            let first = self.index(Cell::new(block.x, y));
            self.units[first..][..block.width as usize].iter_mut().for_each(|owner| *owner = new(*owner));
        }
    }
}
