//! Runs some finders, one after another, into one sink.

use super::analysis::Analysis;
use super::entry::Finder;
use super::sink::Sink;
use crate::technique::cost;

/// Runs each finder whose steps the sink could use, until one yields a harvest or effort runs out.
pub(super) fn run_finders<'a>(
    tools: impl IntoIterator<Item = &'a Finder>,
    analysis: &Analysis,
    sink: &mut Sink,
) {
    let position = analysis.position;
    if sink.has_harvest() {
        return;
    }
    let mut highest = sink.highest_of_use();
    for tool in tools {
        if tool.rated.floor > highest {
            continue;
        }
        sink.turn_to(tool.rated);
        let is_wanted = sink.could_use(tool.rated.floor)
            && tool.needs.is_met(position)
            && sink.allows(tool.rated.technique);
        if !is_wanted {
            continue;
        }
        if sink.spend(cost::FINDER_RUN).is_break() {
            return;
        }
        // A break ends this finder only: a later one may still have a use.
        let _ = (tool.find)(analysis, sink);
        if sink.has_harvest() {
            return;
        }
        highest = sink.highest_of_use();
    }
}
