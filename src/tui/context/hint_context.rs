//! What it takes to work out help with the open game.

use super::jobs::Jobs;
use super::session::Session;
use crate::learn::course::untaught;
use crate::plan::Planner;
use crate::tui::job::Job;
use crate::tui::settings::Settings;

#[derive(Clone, Copy)]
pub(crate) struct HintContext<'a> {
    pub session: &'a Session,
    pub settings: &'a Settings,
    pub jobs: &'a Jobs,
}

impl HintContext<'_> {
    /// Plans in the terms of the player's marks and, in a unit's puzzle, of what the course has taught.
    pub fn plan<T: Send + 'static>(
        self,
        work: impl FnOnce(Planner) -> T + Send + 'static,
    ) -> Job<T> {
        let origin = self.session.origin();
        let sight = self.session.sight();
        let order = self.settings.hints;
        let untaught = self.session.unit().map(untaught).unwrap_or_default();
        self.jobs.search(self.settings, move |mut search| {
            search.left_out.extend(untaught);
            work(Planner::new(search, origin).seeing(sight).in_order(order))
        })
    }
}
