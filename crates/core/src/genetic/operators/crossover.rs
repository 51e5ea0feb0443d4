use crate::genetic::context::Context;

report! {
    /// Where two parents were crossed.
    #[derive(Copy)]
    pub struct Cut {
        /// How many genes the first parent gave.
        pub head: u32,
        /// The second parent's first gene to be taken.
        pub tail: u32,
        /// Whether the cut fell between the two bits of that gene.
        pub splits_gene: bool,
    }
}

impl Cut {
    /// The same cut with the parents swapped, which makes the other child.
    pub(in crate::genetic) fn mirrored(self) -> Self {
        Self { head: self.tail, tail: self.head, ..self }
    }
}

/// Makes a child of the beginning of one parent and the end of another.
pub(in crate::genetic) trait Crossover: Send {
    /// Where to cross two parents, if they can be crossed.
    fn choose_cut(&self, parents: [&[u8]; 2], context: &mut Context) -> Option<Cut>;

    /// The first parent up to the cut, then the second from it.
    fn splice(&self, parents: [&[u8]; 2], cut: Cut, context: &mut Context) -> Vec<u8>;
}
