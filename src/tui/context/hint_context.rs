//! The parts of the context that are needed to search for a hint in the open game.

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
    /// Runs `work` as a job, with a planner that knows the player's marks. In a puzzle of the course, the planner uses
    /// only the techniques taught so far.
    pub fn plan<T: Send + 'static>(
        self,
        work: impl FnOnce(Planner) -> T + Send + 'static,
    ) -> Job<T> {
        let start_position = self.session.start_position();
        let player_marks = self.session.player_marks();
        let order = self.settings.hints;
        let untaught = self.session.unit().map(untaught).unwrap_or_default();
        self.jobs.search(self.settings, move |mut search| {
            search.left_out.extend(untaught);
            work(
                Planner::new(search, start_position)
                    .with_marks(player_marks)
                    .in_order(order),
            )
        })
    }
}
