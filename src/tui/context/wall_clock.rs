//! The date, and the time that the program has been running. Tests set both.

use std::time::Duration;

use jiff::civil::Date;

pub(crate) struct WallClock {
    /// A date to use in place of the real one.
    pub fixed_date: Option<Date>,
    pub running: Duration,
}

impl WallClock {
    pub fn today(&self) -> Date {
        self.fixed_date
            .unwrap_or_else(|| jiff::ZonedDateTime::now().date())
    }
}
