use super::scoring::Score;
use super::{Cut, Standing};

report! {
    /// How an individual came to be. Parents are given by their rank in the generation before.
    #[derive(Copy)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    pub enum Origin {
        /// It belongs to the first population.
        Founder,
        /// It passed on unchanged.
        Elite {
            /// Its earlier self.
            parent: u32,
        },
        /// It was bred, then mutated.
        Child {
            /// The parent of its beginning, and the parent of its end.
            parents: [u32; 2],
            /// Where they were crossed; `None` for a copy of the first.
            cut: Option<Cut>,
        },
    }
}

/// A genome with its fitness. That of a route is its moves: 0 to 3 are east, south, west and north; 4 to 7 are south-east
/// and on clockwise; and from 8 they count the portals or edges that leave the cell.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Individual<Genome = Vec<u8>> {
    pub genes: Genome,
    /// Higher is better.
    pub fitness: f64,
    /// Whether it is a whole solution, as a route is if it reaches the goal.
    pub arrived: bool,
    pub origin: Origin,
    /// Where it stood when it was ranked by two objectives, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standing: Option<Standing>,
}

impl Individual {
    pub(super) fn new(genes: Vec<u8>, Score { fitness, arrived }: Score, origin: Origin) -> Self {
        Self { genes, fitness, arrived, origin, standing: None }
    }
}

impl<Genome: Clone> Individual<Genome> {
    /// Itself a generation on, having had this rank.
    pub fn carried_over(&self, rank: usize) -> Self {
        Self { origin: Origin::Elite { parent: rank as u32 }, ..self.clone() }
    }
}
