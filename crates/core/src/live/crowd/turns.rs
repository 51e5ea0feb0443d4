/// A unit's place in some order: the lowest group first, and then the lowest rank, and then the lowest tie-break.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub slot: usize,
    pub group: u8,
    pub rank: f64,
    pub tie: f64,
}

impl Turn {
    pub fn of(slot: usize, group: impl Into<u8>, rank: f64) -> Self {
        Self { slot, group: group.into(), rank, tie: 0.0 }
    }

    pub fn in_order(mut turns: Vec<Self>) -> Vec<Self> {
        turns.sort_by(|a, b| {
            a.group.cmp(&b.group).then(a.rank.total_cmp(&b.rank)).then(a.tie.total_cmp(&b.tie))
        });
        turns
    }
}
