use super::Rect;

/// The lowest and highest of some value on a map, kept by row so that an edit rescans little.
#[derive(Clone, Debug)]
pub(crate) struct RowRanges {
    rows: Vec<(f64, f64)>,
    whole: (f64, f64),
}

fn span(ranges: impl Iterator<Item = (f64, f64)>) -> (f64, f64) {
    ranges.fold((f64::INFINITY, f64::NEG_INFINITY), |all, one| (all.0.min(one.0), all.1.max(one.1)))
}

impl RowRanges {
    pub fn new(rows: usize, value: f64) -> Self {
        Self { rows: vec![(value, value); rows], whole: (value, value) }
    }

    pub fn refresh<Row: Iterator<Item = f64>>(&mut self, area: Rect, row: impl Fn(i32) -> Row) {
        for y in area.rows() {
            self.rows[y as usize] = span(row(y).map(|value| (value, value)));
        }
        self.whole = span(self.rows.iter().copied());
    }

    #[inline]
    pub fn range(&self) -> (f64, f64) {
        self.whole
    }

    #[inline]
    pub fn is_even(&self) -> bool {
        self.whole.0 >= self.whole.1
    }
}
