use super::{Problem, Random};

report! {
    /// Where two parents were crossed. Edge assembly has no such place, and leaves it at its default.
    #[derive(Copy, Default)]
    pub struct Cut {
        /// How many genes the first parent gave. In a permutation, it gave those from here to `until`.
        pub head: u32,
        /// The second parent's first gene to be taken.
        pub tail: u32,
        /// Whether the cut fell between the two bits of that gene.
        pub splits_gene: bool,
        /// The place of a second cut.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub until: Option<u32>,
        /// In uniform crossover, the seed of the draws that chose each gene's parent.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub mask: Option<u32>,
    }
}

impl Cut {
    /// For each gene of a chromosome of bits in turn, whether it comes from the second parent.
    pub fn takes_second(self) -> impl Iterator<Item = bool> {
        let mut coin = self.mask.map(|seed| Random::new(seed.into()));
        let stretch = self.head..self.until.unwrap_or(u32::MAX);
        (0..).map(move |place| coin.as_mut().map_or(stretch.contains(&place), |coin| coin.chance(0.5)))
    }
}

/// A genome as crossover leaves it.
#[derive(Clone, Debug)]
pub struct Child<Genome> {
    pub genes: Genome,
    pub cut: Cut,
}

impl<Genome> Child<Genome> {
    /// One that has no cut to show.
    pub fn new(genes: Genome) -> Self {
        Self { genes, cut: Cut::default() }
    }
}

/// Crossover: makes a genome of parts of two others.
pub trait Cross<P: Problem> {
    /// A child that takes after the first parent, or `None` if the two cannot be crossed.
    fn child(&self, parents: [&P::Genome; 2], problem: &mut P) -> Option<Child<P::Genome>>;

    /// A child that takes after each parent.
    fn pair(&self, [first, second]: [&P::Genome; 2], problem: &mut P) -> [Option<Child<P::Genome>>; 2] {
        [self.child([first, second], problem), self.child([second, first], problem)]
    }
}
