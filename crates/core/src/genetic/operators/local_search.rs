use crate::genetic::context::Context;

/// Tries changes to a genome, and keeps those that are no worse. Each try costs an evaluation.
pub(in crate::genetic) trait LocalSearch: Send {
    fn improve(&self, genes: &mut Vec<u8>, context: &mut Context);
}
