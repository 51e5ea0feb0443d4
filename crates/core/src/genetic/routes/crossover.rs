use super::retrace;
use crate::genetic::Cut;
use crate::genetic::context::Context;
use crate::genetic::splicing::Splice;

/// Crosses two routes at any cell that both pass through, between the ends.
pub struct SharedCell;

impl Splice for SharedCell {
    fn choose_cut(&self, [first, second]: [&[u8]; 2], context: &mut Context) -> Option<Cut> {
        retrace(&[first], context);
        let (mut here, mut shared) = (context.start_index(), Vec::new());
        let (graph, track) = (context.graph, &*context.track);
        for (tail, &gene) in (1..second.len() as u32).zip(second) {
            here = graph.after(here, gene);
            let cut = |head| Cut { head: head as u32, tail, ..Cut::default() };
            shared.extend(track.place_of(here).map(cut));
        }
        (!shared.is_empty()).then(|| shared[context.random.below(shared.len())])
    }

    fn splice(&self, [first, second]: [&[u8]; 2], cut: Cut, context: &mut Context) -> Vec<u8> {
        retrace(&[&first[..cut.head as usize], &second[cut.tail as usize..]], context);
        context.track.moves.clone()
    }
}
