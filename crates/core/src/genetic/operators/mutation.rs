use crate::genetic::context::Context;

/// Changes a genome at random, for better or worse.
pub(in crate::genetic) trait Mutation: Send {
    fn mutate(&self, genes: &mut Vec<u8>, context: &mut Context);
}
