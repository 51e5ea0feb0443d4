use super::Cut;
use super::context::Context;
use super::operators::{Child, Cross};

/// A crossover of moves. One cut makes both children, so each has what the other lacks.
pub(super) trait Splice {
    /// Where to cross two parents, if they can be crossed.
    fn choose_cut(&self, parents: [&[u8]; 2], context: &mut Context) -> Option<Cut>;

    /// The first parent up to the cut, then the second from it.
    fn splice(&self, parents: [&[u8]; 2], cut: Cut, context: &mut Context) -> Vec<u8>;
}

impl<T: Splice> Cross<Context<'_>> for T {
    fn child(&self, [first, second]: [&Vec<u8>; 2], context: &mut Context) -> Option<Child<Vec<u8>>> {
        let cut = self.choose_cut([first, second], context)?;
        Some(Child { genes: self.splice([first, second], cut, context), cut })
    }

    fn pair(&self, [first, second]: [&Vec<u8>; 2], context: &mut Context) -> [Option<Child<Vec<u8>>>; 2] {
        let child = self.child([first, second], context);
        let cut = child.as_ref().map(|Child { cut, .. }| Cut { head: cut.tail, tail: cut.head, ..*cut });
        [child, cut.map(|cut| Child { genes: self.splice([second, first], cut, context), cut })]
    }
}
