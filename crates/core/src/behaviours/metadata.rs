//! The behaviours' rows of the table of capabilities.

use super::{Behaviour, Crowds, Evader, Strategy, Tactics, TrafficMethod};
use crate::capability::Feature::{self, *};
use crate::capability::{Metadata, those};

const ANY_TACTIC: &[Feature] =
    &[Diagonals, Squeezing, Costs, Size, Edges, Hexagons, Portals, Diagonal, GroundWeight];
const TRAFFIC: &[Feature] = &[Traffic, Seed, TrafficWeight];
const NOT_FOR_TACTICS: &[(Feature, &str)] = &[(
    Nodes,
    "tactics need a map of cells, for a graph has no distances or sides; use a search, such as A*",
)];
const NOT_FOR_CROWDS: &[(Feature, &str)] =
    &[(Nodes, "a crowd needs a map of cells, and not a graph; use a search for each unit")];

impl Behaviour {
    /// Its row of the table of capabilities.
    pub fn metadata(self) -> Metadata {
        let metadata = Metadata::honouring(match self {
            Self::Traffic => &[ANY_TACTIC, TRAFFIC],
            Self::Flee => &[ANY_TACTIC, TRAFFIC, &[Flee, Threats, ThreatWeight]],
            Self::Spread => &[ANY_TACTIC, &[Spread, ClaimsWeight]],
            Self::Surround => &[ANY_TACTIC, &[Surround, Agents, SectorsWeight]],
            Self::Chase => &[ANY_TACTIC, &[Chase, Agents, ThreatWeight, ClaimsWeight, SectorsWeight]],
            Self::Crowd => {
                &[&[Diagonals, Squeezing, Costs, Size, Edges, Hexagons, Portals, Diagonal, Agents, Crowd]]
            }
        });
        Metadata { refuses: if self == Self::Crowd { NOT_FOR_CROWDS } else { NOT_FOR_TACTICS }, ..metadata }
    }
}

impl Tactics {
    /// Those that are not at their defaults.
    pub fn asked(&self) -> impl Iterator<Item = Feature> + use<> {
        let (usual, weights) = (Self::default(), self.weights);
        let chase =
            self.chase.clone().rival(None).solid(false).lookout(self.chase.lookout.or(usual.chase.lookout));
        those([
            (Agents, !self.agents.is_empty()),
            (Threats, !self.threats.is_empty()),
            (Traffic, self.traffic.seed(usual.traffic.seed) != usual.traffic),
            (Flee, self.flee != usual.flee),
            (Spread, self.spread != usual.spread),
            (Surround, self.surround != usual.surround),
            (Chase, chase != usual.chase),
            (Crowd, self.crowd != usual.crowd),
            (Rival, self.chase.rival.is_some()),
            (Seed, self.traffic.seed != usual.traffic.seed),
            (GroundWeight, weights.ground != usual.weights.ground),
            (ThreatWeight, weights.threat != usual.weights.threat),
            (ClaimsWeight, weights.claims != usual.weights.claims),
            (SectorsWeight, weights.sectors != usual.weights.sectors),
            (TrafficWeight, weights.traffic != usual.weights.traffic),
        ])
    }

    /// Whether a feature that a behaviour honours is left without work by another of its options.
    fn idles(&self, behaviour: Behaviour, feature: Feature) -> bool {
        match (behaviour, feature) {
            (Behaviour::Traffic, TrafficWeight) => self.traffic.method == TrafficMethod::Origins,
            (Behaviour::Flee, Traffic | Seed | TrafficWeight) => self.flee.crowds == Crowds::Ignored,
            (Behaviour::Chase, ThreatWeight) => self.chase.evader != Evader::Paper,
            (Behaviour::Chase, ClaimsWeight) => self.chase.strategy == Strategy::Direct,
            (Behaviour::Chase, SectorsWeight) => self.chase.strategy != Strategy::Surround,
            _ => false,
        }
    }

    /// Those that are set, and that a behaviour takes no account of.
    pub(crate) fn ignored_by(&self, behaviour: Behaviour) -> Vec<Feature> {
        self.asked()
            .filter(|&feature| !behaviour.metadata().honours(feature) || self.idles(behaviour, feature))
            .collect()
    }
}
