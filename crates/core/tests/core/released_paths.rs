//! Every path of the first release. That this file compiles is the test.

#![allow(unused_imports)]

mod root {
    use trilha_core::{
        Algorithm, Cell, Corners, Error, Evolution, Field, GeneticOptions, Graph, Grid, Heuristic, Method,
        Movement, Outcome, Preset, Query, Rect, Result, Scenario, Search, SearchOptions, Settings, evolve,
    };
}

mod experiment {
    use trilha_core::experiment::{
        Axis, Estimate, ExperimentName, ExperimentOptions, Parameter, Plan, Published, Row, Sweep, SweepMaps,
        Table, Trial,
    };
}

mod genetic {
    use trilha_core::genetic::{
        Anatomy, Cut, CutRule, Distance, Effect, Equation, Evolution, Evolved, FitnessTerm, Founders, Gene,
        GenerationStats, GeneticOptions, Individual, Origin, Preset, Selection, Source, Walk, evolve,
    };
}

mod map {
    use trilha_core::map::{
        Cell, Corners, Field, Generator, Graph, Grid, Layout, MAX_COST, MAX_SIDE, MIN_COST, Movement, Patch,
        Rect, Region, far_apart_cells,
    };
}

mod run {
    use trilha_core::run::{
        CellStory, Crossing, Detail, Finish, Focus, Frame, GeneticDetail, Hotspot, Lab, Layer, LayerKind,
        Line, Picture, Ranked, Report, Role, Score, SearchDetail, Side, Stage, TacticDetail, TerrainDetail,
        Window, race,
    };
}

mod scenario {
    use trilha_core::scenario::{END, Method, Pane, Position, Scenario, Settings, View};
}

mod search {
    use trilha_core::search::{
        Algorithm, CellState, Heuristic, Node, Outcome, Query, RouteOptions, Search, SearchOptions, Status,
    };
}

mod tactics {
    use trilha_core::tactics::{
        Behaviour, BusyRegion, Chase, ChaseOptions, Chased, CostLayer, CostLayers, Crowds, Escape, Evader,
        FleeOptions, MAX_AGENTS, Order, Planner, Refuge, Ring, Spread, SpreadOptions, Strategy, Surround,
        SurroundOptions, Tactics, Threat, Traffic, TrafficMethod, TrafficOptions, WallChange, Weight,
        Weights, chase, flee, spread, surround, traffic,
    };
}

mod terrain {
    use trilha_core::terrain::{
        Colouring, Heights, Journey, Landform, Landscape, Mesh, Profile, ProfileName, Profiles,
        TerrainOptions,
    };
}

#[test]
fn errors_and_runs_keep_their_traits() {
    fn shared<T: std::error::Error + Clone + Eq + Send + Sync>(error: T) -> T {
        error
    }
    fn sendable<T: Send>() {}
    sendable::<trilha_core::Evolution>();
    let refusal = trilha_core::Grid::new(0, 1).unwrap_err();
    assert_eq!(shared(refusal), trilha_core::Error::new("a map needs at least one cell, but this is 0 × 1"));
}
