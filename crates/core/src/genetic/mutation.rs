use super::context::Context;

/// Changes a genome at random, for better or worse.
pub(super) trait Mutation: Send {
    fn mutate(&self, genes: &mut Vec<u8>, context: &mut Context);
}
