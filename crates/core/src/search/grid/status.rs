choice! {
    /// How a run stands.
    Status {
        Running = "running",
        Found = "found",
        NoRoute = "no-route",
        /// It ended without a route, though there may be one.
        GaveUp = "gave-up",
    }
}

choice! {
    /// Why a search gave up.
    Limit {
        /// It used up its step budget.
        Steps = "steps",
        /// A tree search came to hold 2,000,000 paths.
        Paths = "paths",
        /// The beam ran empty, after dropping the nodes that led to the goal.
        Beam = "beam",
    }
}

impl Status {
    /// The status of a run that is still `running`, or else has `found` a route or not.
    pub fn after(running: bool, found: bool) -> Self {
        match found {
            _ if running => Self::Running,
            true => Self::Found,
            false => Self::NoRoute,
        }
    }
}
