//! What a step puts on screen with its text: panes, cards and controls.

use serde::{Deserialize, Deserializer, Serialize};
use trilha_core::capability::Feature;

use super::PaneSide;
use crate::scenario::{Lens, View};
use crate::{Method, Settings};

choice! {
    /// What a pane can show with its map.
    Card {
        /// The algorithm's code.
        Code = "code",
        /// A search's open list and tree.
        OpenList = "open-list",
        /// Whether a search's heuristic is admissible and consistent. It needs a lens or a formula.
        Heuristic = "heuristic",
        /// The individuals of a generation.
        Population = "population",
        /// How the chosen individual was made.
        Parents = "parents",
        /// A genetic algorithm's history.
        Charts = "charts",
        /// The front of a trade-off.
        Front = "front",
        /// Every algorithm on this map.
        Race = "race",
        /// The height along each route, in the Terrain view.
        Elevation = "elevation",
    }
}

choice! {
    /// An option that a step can offer with its text.
    Control {
        Heuristic = "heuristic",
        Weight = "weight",
        Formula = "formula",
        Lens = "lens",
        Reopen = "reopen",
        Ties = "ties",
        Population = "population",
        Generations = "generations",
        Mutation = "mutation",
        Elite = "elite",
        Crossover = "crossover",
        Selection = "selection",
        CrossoverOperator = "crossover-operator",
        MutationOperator = "mutation-operator",
        Replacement = "replacement",
        Without = "without",
        Temperature = "temperature",
        Seed = "seed",
        Fitness = "fitness",
        Objective = "objective",
        Profile = "profile",
    }
}

/// The panes on screen, and their cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct PaneLayout {
    /// The one pane that is shown, if not both.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<PaneSide>,
    /// The cards, where they are not the usual ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cards: Option<Cards>,
}

/// Each pane's card. A pane that is left out has its usual one, and `null` gives it none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Cards {
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Card | null"))]
    pub left: Option<Option<Card>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(optional, type = "Card | null"))]
    pub right: Option<Option<Card>>,
}

/// Tells `null` from a field that is absent.
fn present<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Option<Card>>, D::Error> {
    Option::deserialize(field).map(Some)
}

/// The controls of each pane. The Terrain view counts as the left pane.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Controls {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<Vec<Control>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right: Option<Vec<Control>>,
}

impl PaneLayout {
    /// The card that is named for a pane.
    pub fn card(self, pane: PaneSide) -> Option<Card> {
        self.cards.and_then(|cards| pane.of(cards.left, cards.right)).flatten()
    }

    /// Whether a pane is on screen.
    pub fn shows(self, pane: PaneSide) -> bool {
        self.only.is_none_or(|only| only == pane)
    }
}

impl Controls {
    /// Those of one pane.
    pub fn of(&self, pane: PaneSide) -> &[Control] {
        pane.of(&self.left, &self.right).as_deref().unwrap_or_default()
    }
}

fn is_terrain(pane: PaneSide, settings: &Settings) -> bool {
    settings.view == View::Terrain && pane == PaneSide::Left
}

impl Card {
    /// Whether a pane has this card under these settings.
    pub fn applies(self, pane: PaneSide, settings: &Settings) -> bool {
        let method = pane.method(settings);
        match self {
            Self::Elevation => is_terrain(pane, settings) && !settings.terrain.tactic,
            _ if settings.view != View::Compare => false,
            Self::Code | Self::Race => true,
            Self::OpenList => matches!(method, Method::Search(_)),
            Self::Heuristic => {
                let own = pane.of(&settings.left, &settings.right);
                method.metadata().honours(Feature::Heuristic)
                    && (own.lens != Lens::Off || own.search.formula.is_some())
            }
            Self::Population | Self::Parents => method.metadata().honours(Feature::Population),
            Self::Charts => matches!(method, Method::Genetic(_) | Method::Tour(_)),
            Self::Front => matches!(method, Method::Tradeoff(_)),
        }
    }
}

impl Control {
    /// Whether it would change a pane's run under these settings.
    pub fn applies(self, pane: PaneSide, settings: &Settings) -> bool {
        let feature = match self {
            Self::Profile => return is_terrain(pane, settings),
            Self::Heuristic | Self::Lens => Feature::Heuristic,
            Self::Weight => Feature::Weight,
            Self::Formula => Feature::Formula,
            Self::Reopen => Feature::Reopen,
            Self::Ties => Feature::Ties,
            Self::Population => Feature::Population,
            Self::Generations => Feature::Generations,
            Self::Mutation => Feature::Mutation,
            Self::Elite => Feature::Elite,
            Self::Crossover => Feature::Crossover,
            Self::Selection => Feature::Selection,
            Self::CrossoverOperator => Feature::CrossoverOperator,
            Self::MutationOperator => Feature::MutationOperator,
            Self::Replacement => Feature::Replacement,
            Self::Without => Feature::Without,
            Self::Temperature => Feature::Temperature,
            Self::Seed => Feature::Seed,
            Self::Fitness => Feature::Fitness,
            Self::Objective => Feature::Objective,
        };
        settings.view == View::Compare
            && pane.of(&settings.left, &settings.right).runs_as().metadata().honours(feature)
    }
}
