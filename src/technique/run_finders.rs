//! Runs some finders, one after another, into one sink.

use super::analysis::Analysis;
use super::entry::Finder;
use super::sink::Sink;
use crate::technique::cost;

/// Runs each finder whose steps the sink could use, until the sink has a batch of effects or effort runs out.
pub(super) fn run_finders<'a>(
    finders: impl IntoIterator<Item = &'a Finder>,
    analysis: &Analysis,
    sink: &mut Sink,
) {
    let position = analysis.position;
    if sink.has_batch() {
        return;
    }
    let mut highest = sink.highest_useful();
    for finder in finders {
        if finder.rated.floor > highest {
            continue;
        }
        sink.turn_to(finder.rated);
        let is_wanted = sink.could_use(finder.rated.floor)
            && finder.needs.is_met(position)
            && sink.allows(finder.rated.technique);
        if !is_wanted {
            continue;
        }
        if sink.spend(cost::FINDER_RUN).is_break() {
            return;
        }
        // A break ends this finder only: a later one may still have a use.
        let _ = (finder.find)(analysis, sink);
        if sink.has_batch() {
            return;
        }
        highest = sink.highest_useful();
    }
}
