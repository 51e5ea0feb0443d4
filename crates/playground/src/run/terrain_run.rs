use super::search_run::SearchRun;
use super::{
    CellCost, Detail, EXPANSIONS_PER_SLICE, Focus, Frame, LayerKind, Picture, Role, Run, SearchDetail,
};
use crate::scenario::Lens;
use trilha_core::map::Patch;
use trilha_core::search::Status;
use trilha_core::terrain::{Journey, Profile, ProfileName};
use trilha_core::{Cell, Graph, Outcome, Query, Result, Search};

report! {
    /// One profile's way across.
    pub struct Crossing {
        pub profile: ProfileName,
        pub cost: Option<f64>,
        pub journey: Option<Journey>,
        /// Why it has no route, if it has none.
        pub problem: Option<String>,
    }

    pub struct TerrainDetail {
        /// Of the search that is stepped.
        pub search: SearchDetail,
        /// The chosen profile's, then those compared with it.
        pub crossings: Vec<Crossing>,
    }
}

/// A* for the chosen profile, step by step, beside the finished routes of others.
pub(super) struct TerrainRun {
    query: Query,
    profile: ProfileName,
    others: Vec<(ProfileName, Graph)>,
    /// Once begun. An end may be too steep for the chosen profile and not for the others.
    own: Option<Result<SearchRun>>,
    /// The search for the next of the other profiles, once it has begun.
    pending: Option<Search>,
    results: Vec<(Crossing, Vec<Cell>)>,
}

fn crossing(profile: ProfileName, graph: &Graph, outcome: Result<Outcome>) -> (Crossing, Vec<Cell>) {
    let (cost, route, problem) = match outcome {
        Ok(Outcome { cost, path, .. }) => (cost, path, cost.is_none().then(|| "no route".into())),
        Err(error) => (None, Vec::new(), Some(error.to_string())),
    };
    (Crossing { profile, cost, journey: Journey::along(graph, &route), problem }, route)
}

/// The frame of a search that could not begin.
fn refused(graph: &Graph, focus: &Focus, reason: String) -> Frame {
    let entry = CellCost::in_focus(graph, focus);
    let detail = Detail::Search(SearchDetail { entry, refusal: Some(reason), ..SearchDetail::default() });
    Frame::new(0, 0, Status::NoRoute, detail, Picture::new(focus, graph.grid()))
}

impl TerrainRun {
    pub fn new(graph: &Graph, query: Query, profile: ProfileName, others: &[(ProfileName, Profile)]) -> Self {
        let prepare =
            |&(name, other)| (name, Graph::with_profile(graph.grid().clone(), graph.movement(), other));
        let others = others.iter().map(prepare).collect();
        Self { query, profile, others, own: None, pending: None, results: Vec::new() }
    }

    fn own(&mut self, graph: &Graph) -> Result<&mut SearchRun> {
        let own =
            self.own.get_or_insert_with(|| SearchRun::new(graph, self.query.clone(), Lens::Off, Vec::new()));
        own.as_mut().map_err(|error| error.clone())
    }
}

impl Run for TerrainRun {
    fn prepare(&mut self, graph: &Graph) -> Result<Option<u32>> {
        let Some(length) = self.own(graph).map_or(Ok(Some(0)), |own| own.prepare(graph))? else {
            return Ok(None);
        };
        if self.results.is_empty() {
            let outcome = self.own(graph).and_then(|own| own.search.outcome(graph));
            self.results.push(crossing(self.profile, graph, outcome));
        }
        let Some((name, graph)) = self.others.get(self.results.len() - 1) else { return Ok(Some(length)) };
        let mut search = self.pending.take().unwrap_or_default();
        let begun =
            if search.status() == Status::Running { Ok(()) } else { search.begin(graph, &self.query) };
        if begun.is_err() || search.advance(graph, EXPANSIONS_PER_SLICE)? != Status::Running {
            self.results.push(crossing(*name, graph, begun.and_then(|()| search.outcome(graph))));
        }
        self.pending = Some(search);
        Ok(None)
    }

    fn layer(&self, graph: &Graph, kind: LayerKind) -> Option<Vec<f64>> {
        self.own.as_ref()?.as_ref().ok()?.layer(graph, kind)
    }

    fn step(&self) -> u32 {
        self.own.iter().flatten().next().map_or(0, Run::step)
    }

    fn approach(&mut self, graph: &Graph, step: u32) -> Result<()> {
        self.own(graph)?.approach(graph, step)
    }

    fn frame(&mut self, graph: &Graph, focus: &Focus) -> Result<Frame> {
        let alone = self.others.is_empty();
        let mut frame = match self.own(graph) {
            Ok(own) => own.frame(graph, focus)?,
            Err(error) if alone => return Err(error),
            Err(error) => refused(graph, focus, error.to_string()),
        };
        if frame.report.status == Status::Found {
            // The closed set would hide the ground that explains the route.
            frame.picture.layers.retain(|layer| layer.kind != LayerKind::Search);
        }
        for (crossing, route) in &self.results[1..] {
            frame.picture.draw(Role::Compared, crossing.profile as usize, route.clone());
        }
        if let Detail::Search(search) = frame.report.detail {
            let crossings = self.results.iter().map(|(crossing, _)| crossing.clone()).collect();
            frame.report.detail = Detail::Terrain(TerrainDetail { search, crossings });
        }
        Ok(frame)
    }

    fn survives(&mut self, patch: &Patch) -> bool {
        (self.own, self.pending) = (None, None);
        self.results.clear();
        self.others.iter_mut().all(|(_, graph)| graph.edit(patch).is_ok())
    }
}
