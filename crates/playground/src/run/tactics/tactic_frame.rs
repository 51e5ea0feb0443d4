//! What the frames of all tactics share.

use crate::run::search_frame::draw_search;
use crate::run::{CellCost, Focus, LayerKind, Picture, Role};
use trilha_core::live::UnitState;
use trilha_core::search::Status;
use trilha_core::tactics::{CostLayer, Planner, Ring};
use trilha_core::{Cell, Graph, Result, Search};

report! {
    /// A traffic region in brief.
    pub struct Hotspot {
        /// Its busiest cell.
        pub cell: Cell,
        /// The share of the routes that pass through that cell.
        pub share: f64,
        /// Its number of cells.
        pub size: u32,
    }

    /// What a behaviour has achieved so far.
    #[serde(tag = "behaviour", rename_all = "kebab-case")]
    pub enum Score {
        Traffic {
            /// The searches done.
            searches: u32,
            /// The distinct cells used over the routes' summed length.
            dispersion: f64,
            /// The busiest first.
            regions: Vec<Hotspot>,
        },
        Flee {
            /// The route's cost.
            cost: Option<f64>,
            /// Its closest approach to a threat.
            closest: Option<f64>,
            /// That of plain A*'s route.
            plain_closest: Option<f64>,
        },
        Spread {
            /// The share of the cells covered that more than one route uses.
            overlap: f64,
            /// The cells that any route uses.
            covered: u32,
            /// What the routes cost together.
            cost: f64,
        },
        Surround {
            /// Its widest gap, in degrees.
            largest_gap: f64,
            /// What the routes cost together.
            cost: f64,
        },
        Chase {
            /// The straight-line distance from the evader to its nearest pursuer.
            nearest: f64,
        },
        Crowd {
            states: Vec<UnitState>,
        },
    }

    /// A unit of a chase or a crowd, during the tick that has just been played.
    pub struct UnitView {
        /// Its place among the agents; `None` for a chase's evader.
        pub agent: Option<u32>,
        /// Its position at even intervals, from the tick's beginning to its end. It is that of its upper left cell.
        pub track: Vec<[f64; 2]>,
        /// Whether it jumps through a portal somewhere in that track.
        pub jumps: bool,
        /// In degrees clockwise from east.
        pub heading: f64,
        pub size: u8,
        pub team: u8,
        /// The cells in its vision cone.
        pub sees: Vec<Cell>,
    }

    pub struct TacticDetail {
        pub score: Score,
        /// Those that move from tick to tick.
        pub units: Vec<UnitView>,
        /// The agent whose layers are shown.
        pub agent: u32,
        /// How many agents there are to choose from.
        pub agents: u32,
        /// The expansions in that agent's whole search.
        pub expansions: u32,
        /// The step at which each agent's search ends, where a step is an expansion.
        pub ends: Vec<u32>,
        /// The circles, if there are any.
        pub ring: Option<Ring>,
        /// How many agents have no way to the target that they are to surround.
        pub cut_off: u32,
        /// What the cell in focus costs to enter, before the layers.
        pub entry: Option<CellCost>,
        /// What each layer adds to the cell in focus.
        pub breakdown: Vec<(CostLayer, f64)>,
        /// The share of the traffic that passes through that cell, where traffic is being mapped.
        pub share: Option<f64>,
    }
}

/// In the order of [`CostLayer::ALL`].
const KINDS: [LayerKind; 5] =
    [LayerKind::Ground, LayerKind::Threat, LayerKind::Claims, LayerKind::Sectors, LayerKind::Traffic];

pub(in crate::run) fn cost_layer(planner: &Planner, graph: &Graph, kind: LayerKind) -> Option<Vec<f64>> {
    let layer = CostLayer::ALL[KINDS.iter().position(|&other| other == kind)?];
    Some((0..graph.grid().area()).map(|index| planner.layers().cost(layer, index)).collect())
}

impl TacticDetail {
    /// Of a behaviour with no searches or layers to show.
    pub(in crate::run) fn bare(score: Score, entry: Option<CellCost>) -> Self {
        Self {
            score,
            units: Vec::new(),
            agent: 0,
            agents: 0,
            expansions: 0,
            ends: Vec::new(),
            ring: None,
            cut_off: 0,
            entry,
            breakdown: Vec::new(),
            share: None,
        }
    }

    /// Shades the layers that the planner has applied, and describes them.
    pub(in crate::run) fn shade(
        score: Score,
        planner: &Planner,
        graph: &Graph,
        focus: &Focus,
        picture: &mut Picture,
    ) -> Self {
        let (grid, layers) = (graph.grid(), planner.layers());

        for (&layer, kind) in CostLayer::ALL.iter().zip(KINDS) {
            let (peak, drawn) = (layers.peak(layer), picture.layers.iter().any(|drawn| drawn.kind == kind));
            if peak > 0.0 && !drawn {
                picture.heat(kind, peak, |cell| layers.cost(layer, grid.index(cell)));
            }
        }
        let index = focus.cell.filter(|&cell| grid.bounds().contains(cell)).map(|cell| grid.index(cell));
        let added = |&layer| Some((layer, layers.cost(layer, index?)));
        let agent = planner.agent().unwrap_or_default();
        Self {
            agent: agent as u32,
            agents: planner.tasks().len() as u32,
            expansions: planner.expansions().get(agent).copied().unwrap_or_default(),
            ring: planner.ring().cloned(),
            breakdown: CostLayer::ALL.iter().filter_map(added).collect(),
            ..Self::bare(score, CellCost::in_focus(graph, focus))
        }
    }
}

/// Applies an agent's layers and, if the focus asks, does that much of its search again.
pub(super) fn revisit(planner: &mut Planner, graph: &Graph, agent: usize, focus: &Focus) -> Result<()> {
    planner.begin_agent(graph, agent)?;
    planner.expand(graph, focus.expansions.unwrap_or_default()).map(drop)
}

/// Draws the open and closed sets of the planner's search, and its route once it has one.
pub(in crate::run) fn draw_planning(planner: &Planner, agent: usize, picture: &mut Picture) {
    draw_search(planner.search(), picture);
    if planner.search().status() == Status::Found {
        picture.draw(Role::Plan, agent, planner.search().trail());
    }
}

/// Draws the route that plain A* would take for the task whose layers are applied.
pub(in crate::run) fn draw_plain(planner: &Planner, graph: &Graph, picture: &mut Picture) -> Result<()> {
    if let Some(agent) = planner.agent() {
        picture.draw(Role::Plain, 0, Search::new().solve(graph, &planner.tasks()[agent])?.path);
    }
    Ok(())
}
