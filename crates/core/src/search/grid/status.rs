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
