use super::{Cell, Rect};

/// A tile covers this many cells each way, or this many tiles of the level below.
const SIDE: i32 = 8;

type Range = (f64, f64);

/// The lowest and highest of some value on a map. They are kept in a pyramid of tiles, so that an edit rescans only
/// its own tiles.
#[derive(Clone, Debug)]
pub(crate) struct MinMax {
    /// From the finest up to a single tile. It is empty until the first refresh.
    levels: Vec<Vec<Range>>,
    whole: Range,
}

const EMPTY: Range = (f64::INFINITY, f64::NEG_INFINITY);

fn span(ranges: impl Iterator<Item = Range>) -> Range {
    ranges.fold(EMPTY, |all, one| (all.0.min(one.0), all.1.max(one.1)))
}

/// The tiles that a block touches.
fn tiles_of(block: Rect) -> Rect {
    let last = Cell::new((block.columns().end - 1) / SIDE, (block.rows().end - 1) / SIDE);
    Rect::of(Cell::new(block.x / SIDE, block.y / SIDE)).union(Rect::of(last))
}

impl MinMax {
    /// For a map with this value everywhere.
    pub fn new(value: f64) -> Self {
        Self { levels: Vec::new(), whole: (value, value) }
    }

    /// Takes account of an edit. A cell whose `value` is `None` does not count. The first call scans the whole map.
    pub fn refresh(&mut self, mut bounds: Rect, edited: Rect, value: impl Fn(Cell) -> Option<f64>) {
        let is_new = self.levels.is_empty();
        let mut stale = if is_new { bounds } else { edited };
        for depth in 0.. {
            let (tiles, mut has_changed) = (tiles_of(bounds), is_new);
            if is_new {
                self.levels.push(vec![EMPTY; (tiles.width * tiles.height) as usize]);
            }
            stale = tiles_of(stale);
            for Cell { x, y } in stale.cells() {
                let parts =
                    Rect { x: x * SIDE, y: y * SIDE, width: SIDE, height: SIDE }.clipped(bounds).cells();
                let range = match depth {
                    0 => span(parts.filter_map(&value).map(|value| (value, value))),
                    _ => span(
                        parts.map(|part| self.levels[depth - 1][(part.y * bounds.width + part.x) as usize]),
                    ),
                };
                let known = &mut self.levels[depth][(y * tiles.width + x) as usize];
                has_changed |= std::mem::replace(known, range) != range;
            }
            if let [whole] = self.levels[depth][..] {
                return self.whole = whole;
            }
            if !has_changed {
                return;
            }
            bounds = tiles;
        }
    }

    #[inline]
    pub fn range(&self) -> Range {
        self.whole
    }

    #[inline]
    pub fn is_even(&self) -> bool {
        self.whole.0 >= self.whole.1
    }
}
