use super::CostLayer;
use crate::error::{check_range, check_share};
use crate::map::OFFSETS;
use crate::random::check_seed;
use crate::sight::Watcher;
use crate::{Cell, Error, Graph, Result};

/// The most agents, or threats, in one scenario.
pub const MAX_AGENTS: usize = 256;
const MAX_RADIUS: f64 = 1_000_000.0;

choice! {
    /// What the agents do.
    Behaviour {
        /// Find the places that many routes share.
        Traffic = "traffic",
        /// Get away from threats.
        Flee = "flee",
        /// Reach one goal by different routes.
        Spread = "spread",
        /// Form a ring round a target.
        Surround = "surround",
        /// Hunt a target that runs.
        Chase = "chase",
        /// Go where they are sent, and give way to each other.
        Crowd = "crowd",
    }
}

choice! {
    /// How traffic is measured.
    TrafficMethod {
        /// Routes to the goal from starts all over the farther half of the map.
        Origins = "origins",
        /// The route from start to goal again and again, each one made expensive for the next.
        Repeat = "repeat",
    }
}

choice! {
    /// Where a fleeing agent goes.
    Refuge {
        /// The reachable cell farthest in a straight line from the threats, as in the paper.
        Farthest = "farthest",
        /// A chosen safe place.
        Safe = "safe",
        /// The cell farthest by route that it can reach before the threats, and not in a dead end.
        Cunning = "cunning",
    }
}

choice! {
    /// What a fleeing agent makes of traffic regions.
    Crowds {
        Ignored = "ignored",
        /// Enemies may lurk there.
        Dangerous = "dangerous",
        /// Allies guard them.
        Guarded = "guarded",
    }
}

choice! {
    /// Where, within its radius, a threat has any influence.
    Influence {
        /// Everywhere, through walls too, as in the paper.
        Anywhere = "anywhere",
        /// On the cells that it can see.
        Sight = "sight",
        /// On the cells that it can walk to in as many moves as its radius.
        Reach = "reach",
    }
}

choice! {
    /// How pursuers plan.
    Strategy {
        /// Each takes the cheapest route.
        Direct = "direct",
        /// Each avoids the routes of those nearer than itself.
        Spread = "spread",
        /// They spread, and each comes in through its own sector.
        Surround = "surround",
    }
}

choice! {
    /// How the target of a chase runs.
    Evader {
        /// To the cell farthest by route, through cells that it reaches two ticks before any pursuer or,
        /// where that would leave it standing, just before. It ends in no dead end if it can help it.
        Cunning = "cunning",
        /// To the cell farthest in a straight line, round the pursuers' influence.
        Paper = "paper",
    }
}

options! {
    /// Something to keep away from.
    #[derive(Copy)]
    Threat {
        cell: Cell = Cell::new(0, 0),
        /// How far its influence reaches, in a straight line.
        radius: f64 = 5.0,
    }
}

impl Threat {
    pub fn new(cell: Cell, radius: f64) -> Self {
        Self { cell, radius }
    }

    /// Its influence at a distance within its radius.
    pub(crate) fn influence(&self, distance: f64) -> f64 {
        3.0 - 2.0 * distance / self.radius.max(1.0)
    }
}

options! {
    /// How much one layer counts.
    #[derive(Copy)]
    Weight {
        /// A layer that is off counts for nothing, and keeps its weight.
        on: bool = true,
        /// What one unit of the layer adds to the cost of a cell.
        weight: f64 = 0.0,
    }
}

options! {
    /// How much each layer counts.
    #[derive(Copy)]
    Weights {
        /// Cell costs above the cheapest, on top of the once that every route pays them.
        ground: Weight = Weight::default(),
        threat: Weight = Weight::default().weight(64.0),
        /// The routes of those who planned earlier.
        claims: Weight = Weight::default().weight(4.0),
        /// The other agents' sectors, and the inner circle.
        sectors: Weight = Weight::default().weight(16.0),
        traffic: Weight = Weight::default().weight(16.0),
    }
}

impl Weights {
    pub(crate) fn validate(&self) -> Result<()> {
        // A game may give an order on every tick, so a name is written out only for an error.
        let stray = CostLayer::ALL.iter().find(|&&layer| !(0.0..=1e6).contains(&self.of(layer).weight));
        stray.map_or(Ok(()), |&layer| {
            check_range(&format!("the {layer} weight"), self.of(layer).weight, 0.0..=1e6)
        })
    }

    pub fn of(&self, layer: CostLayer) -> Weight {
        [self.ground, self.threat, self.claims, self.sectors, self.traffic][layer as usize]
    }
}

options! {
    /// How traffic is mapped.
    #[derive(Copy)]
    TrafficOptions {
        method: TrafficMethod = TrafficMethod::Origins,
        /// The number of searches.
        runs: u32 = 60,
        /// A cell is busy when more than this share of the routes pass through it.
        threshold: f64 = 0.4,
        /// Cells within this distance of an end that all routes share do not count.
        margin: f64 = 3.0,
        /// The agents who do the mapping.
        scouts: u32 = 2,
        /// The searches that each does in a tick.
        budget: u32 = 1,
        /// Fixes the origins, and the choice among equally cheap routes.
        seed: u64 = 1,
    }
}

options! {
    /// How an agent flees.
    #[derive(Copy)]
    FleeOptions {
        refuge: Refuge = Refuge::Farthest,
        /// What it makes of the regions that traffic to the goal makes busy.
        crowds: Crowds = Crowds::Ignored,
        influence: Influence = Influence::Anywhere,
    }
}

options! {
    /// How routes are spread.
    #[derive(Copy)]
    SpreadOptions {
        /// The number of routes, the leader's included.
        agents: u32 = 4,
        /// How many cells to each side a route's penalty reaches.
        width: u32 = 2,
    }
}

options! {
    /// The two circles round a target.
    #[derive(Copy)]
    SurroundOptions {
        /// Of the inner one, on which the agents end.
        radius: f64 = 4.0,
        /// Of the outer one, which is cut into sectors; by default twice the inner.
        outer: Option<f64> = None,
    }
}

options! {
    /// A wall that was built or removed during a chase. The map holds the result.
    #[derive(Copy)]
    WallChange {
        /// Until this tick has been played, the cell is the opposite of what it becomes.
        tick: u32 = 0,
        cell: Cell = Cell::new(0, 0),
        wall: bool = true,
    }
}

options! {
    /// Costs that were painted, ground that was sculpted or edges that were drawn during a chase. The map holds the result.
    GroundChange {
        /// Until this tick has been played, the cells hold the values listed here.
        tick: u32 = 0,
        /// Each painted cell, with the cost that it had.
        costs: Vec<(Cell, f64)> = Vec::new(),
        /// Each sculpted cell, with the level that it had.
        levels: Vec<(Cell, f64)> = Vec::new(),
        /// Each cell whose edges changed, with those that it had.
        edges: Vec<(Cell, u8)> = Vec::new(),
    }
}

options! {
    /// A player's order to the evader, which holds until the next.
    #[derive(Copy)]
    Order {
        /// It is given once this tick has been played.
        tick: u32 = 0,
        /// Where to go, or as near to it as can be.
        to: Cell = Cell::new(0, 0),
        /// In place of `to`: a move, such as (1, 0), to repeat until something is in the way.
        heading: Option<Cell> = None,
    }
}

options! {
    /// The rules of a chase.
    ChaseOptions {
        strategy: Strategy = Strategy::Surround,
        /// A second strategy, to play beside the first.
        rival: Option<Strategy> = None,
        evader: Evader = Evader::Cunning,
        /// The evader escapes if it lasts this long.
        ticks: u32 = 200,
        /// The cost that a pursuer covers in a tick.
        pursuer_speed: f64 = 1.0,
        /// The same for the evader.
        evader_speed: f64 = 1.0,
        /// Of the sectors round the evader, and of each pursuer's influence on the paper's evader.
        radius: f64 = 5.0,
        /// Walls drawn during the chase, from the earliest.
        wall_changes: Vec<WallChange> = Vec::new(),
        /// Costs and heights changed during the chase, from the earliest.
        ground_changes: Vec<GroundChange> = Vec::new(),
        /// A player's orders to the evader, from the earliest.
        orders: Vec<Order> = Vec::new(),
        /// Saved scenarios hold this. Pursuers take up room whatever it says.
        solid: bool = false,
        /// The evader weighs so many of the cells nearest to it and to its pursuers, so that a tick's cost does not
        /// grow with the map. With none, it weighs them all.
        lookout: Option<u32> = Some(65_536),
    }
}

choice! {
    /// What an errand tells its units to do.
    Command {
        /// Go to its target.
        Go = "go",
        /// Walk from `to` through each of `via`, and round again.
        Patrol = "patrol",
        /// Stand, and let nobody push them.
        Hold = "hold",
        /// Stand, and step aside for others.
        Stop = "stop",
        /// Surround its target.
        Chase = "chase",
        /// Keep away from its target.
        Flee = "flee",
    }
}

options! {
    /// An order to some units of a crowd.
    Errand {
        /// It is given once this tick has been played.
        tick: u32 = 0,
        /// Their places among the agents, from 0.
        units: Vec<u32> = Vec::new(),
        /// Its target, unless `target` names a unit.
        to: Cell = Cell::new(0, 0),
        command: Command = Command::Go,
        /// The place among the agents of a unit to go to, chase or flee.
        target: Option<u32> = None,
        /// The opposite corner to `to` of a block, any cell of which will do to go to.
        corner: Option<Cell> = None,
        /// A patrol's further stops.
        via: Vec<Cell> = Vec::new(),
        /// How near to its target they stop, in a straight line. For a flight it is the safe distance, and 0 stands for 5.
        within: f64 = 0.0,
        /// Whether those who go stop only where they can see the target.
        sight: bool = false,
    }
}

options! {
    /// What one agent of a crowd is like.
    #[derive(Copy)]
    AgentOptions {
        /// The cost that it covers in a tick.
        speed: f64 = 1.0,
        team: u8 = 0,
        /// The side of the square that it fills; by default, that of the map's rules.
        size: Option<u8> = None,
        /// Whether it passes over walls, fences and costs.
        flies: bool = false,
        /// How far its vision cone is drawn. With 0 it has none.
        range: f64 = 0.0,
        /// The whole width of that cone, in degrees.
        angle: f64 = 90.0,
    }
}

options! {
    /// What a crowd is told to do. Its units are the agents, and its doors are a chase's changes to the map.
    CrowdOptions {
        /// From the earliest.
        errands: Vec<Errand> = Vec::new(),
        /// What each agent is like, in their order. One that is not listed has the defaults.
        units: Vec<AgentOptions> = Vec::new(),
    }
}

options! {
    /// The agents, the layers' weights and each behaviour's options.
    Tactics {
        /// The behaviour that a scenario plays. Each function of this module plays its own.
        behaviour: Behaviour = Behaviour::Spread,
        /// Those who surround, chase or make up a crowd. The first is the leader.
        agents: Vec<Cell> = Vec::new(),
        /// What a fleeing agent keeps away from.
        threats: Vec<Threat> = Vec::new(),
        weights: Weights = Weights::default(),
        traffic: TrafficOptions = TrafficOptions::default(),
        flee: FleeOptions = FleeOptions::default(),
        spread: SpreadOptions = SpreadOptions::default(),
        surround: SurroundOptions = SurroundOptions::default(),
        chase: ChaseOptions = ChaseOptions::default(),
        crowd: CrowdOptions = CrowdOptions::default(),
    }
}

pub(crate) fn check_heading(step: Cell) -> Result<()> {
    match OFFSETS.contains(&step.into()) {
        true => Ok(()),
        false => Err(Error::invalid(format!("a heading must be one move, such as (1, 0), not {step}"))),
    }
}

impl Tactics {
    /// Refuses options that make no sense on any map. Where agents stand is checked when they set off.
    pub fn validate(&self) -> Result<()> {
        let Self { traffic, surround, chase, .. } = self;
        check_range("the number of agents", self.agents.len(), 0..=MAX_AGENTS)?;
        check_range("the number of agents", self.spread.agents as usize, 1..=MAX_AGENTS)?;
        check_range("the number of threats", self.threats.len(), 0..=MAX_AGENTS)?;
        for radius in self.threats.iter().map(|threat| threat.radius).chain([surround.radius, chase.radius]) {
            check_range("a radius", radius, 0.0..=MAX_RADIUS)?;
        }
        if let Some(outer) = surround.outer {
            check_range("the outer radius", outer, surround.radius..=MAX_RADIUS)?;
        }
        self.weights.validate()?;
        check_range("the penalty's width", self.spread.width, 0..=32)?;
        check_range("the number of runs", traffic.runs, 1..=5000)?;
        check_share("the busy threshold", traffic.threshold)?;
        check_range("the margin", traffic.margin, 0.0..=MAX_RADIUS)?;
        check_range("the number of scouts", traffic.scouts as usize, 1..=MAX_AGENTS)?;
        check_range("a scout's budget", traffic.budget, 1..=1000)?;
        check_seed(traffic.seed)?;
        check_range("the number of ticks", chase.ticks, 0..=10_000)?;
        check_range("the evader's lookout", chase.lookout.unwrap_or(1), 1..=u32::MAX)?;
        let last_errand = self.crowd.errands.last().map_or(0, |errand| errand.tick);
        check_range("the tick of an errand", last_errand, 0..=10_000)?;
        check_range("the pursuers' speed", chase.pursuer_speed, 0.0..=8.0)?;
        check_range("the evader's speed", chase.evader_speed, 0.0..=8.0)?;
        if !chase.wall_changes.is_sorted_by_key(|change| change.tick)
            || !chase.ground_changes.is_sorted_by_key(|change| change.tick)
            || !chase.orders.is_sorted_by_key(|order| order.tick)
            || !self.crowd.errands.is_sorted_by_key(|errand| errand.tick)
        {
            return Err(Error::invalid("changes and orders must be listed from the earliest"));
        }
        for agent in &self.crowd.units {
            check_range("an agent's speed", agent.speed, 0.0..=8.0)?;
            Watcher::default().range(agent.range).angle(agent.angle).check_view()?;
        }
        chase.orders.iter().filter_map(|order| order.heading).try_for_each(check_heading)
    }

    pub(crate) fn check_agents(&self, graph: &Graph) -> Result<()> {
        self.validate()?;
        if self.agents.is_empty() {
            return Err(Error::invalid("there are no agents; add at least one"));
        }
        (1..)
            .zip(&self.agents)
            .try_for_each(|(number, &cell)| graph.check_passable(&format!("agent {number} at"), cell))
    }
}
