/// How much memory one run's checkpoints may hold, beyond the first.
const MEMORY_CAP: usize = 48 << 20;

struct Checkpoint<T> {
    step: u32,
    bytes: usize,
    state: T,
}

/// Saved states at even intervals. When they outgrow the cap, every other one goes.
pub(crate) struct Checkpoints<T> {
    saved: Vec<Checkpoint<T>>,
    interval: u32,
    bytes: usize,
}

impl<T> Checkpoints<T> {
    pub fn new(first: T) -> Self {
        Self { saved: vec![Checkpoint { step: 0, bytes: 0, state: first }], interval: 4, bytes: 0 }
    }

    /// Saves a step that is later than any before it, if it falls on the interval.
    pub fn offer(&mut self, step: u32, bytes: usize, state: impl FnOnce() -> T) {
        if !step.is_multiple_of(self.interval) || bytes > MEMORY_CAP {
            return;
        }
        self.saved.push(Checkpoint { step, bytes, state: state() });
        self.bytes += bytes;
        while self.bytes > MEMORY_CAP {
            self.interval *= 2;
            self.saved.retain(|checkpoint| checkpoint.step.is_multiple_of(self.interval));
            self.bytes = self.saved.iter().map(|checkpoint| checkpoint.bytes).sum();
        }
    }

    /// The state to restore on the way from `now` to `target`, unless stepping on from `now` is quicker.
    ///
    /// It lies before the target unless that is step 0, so the step that leads to a frame is always replayed.
    pub fn shortcut(&self, now: u32, target: u32) -> Option<&T> {
        let latest =
            &self.saved[self.saved.partition_point(|checkpoint| checkpoint.step < target).max(1) - 1];
        (target < now || latest.step > now).then_some(&latest.state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_stays_under_the_cap_and_every_step_stays_near_a_checkpoint() {
        let mut checkpoints = Checkpoints::new(0);
        for step in 1..=1000 {
            checkpoints.offer(step, 1 << 20, || step);
            assert!(checkpoints.bytes <= MEMORY_CAP);
        }
        for target in 1..1000 {
            assert!((1..=32).contains(&(target - checkpoints.shortcut(1000, target).unwrap())));
        }
    }
}
