//! What the library offers other programs.

use crate::puzzle::{Position, Puzzle};
use crate::solve::{Unsolvable, only_solution};
use crate::step::{Step, Technique};
use crate::technique::{Grade, Search, catalog};

impl Puzzle {
    /// The one solution, as digits row by row: 81, in a 9×9. A player's progress is not used.
    ///
    /// ```
    /// use ninefold::{Puzzle, Unsolvable};
    ///
    /// let empty: Puzzle = ".".repeat(81).parse()?;
    /// assert_eq!(empty.solve(), Err(Unsolvable::MultipleSolutions));
    /// # Ok::<(), ninefold::ReadError>(())
    /// ```
    pub fn solve(&self) -> Result<String, Unsolvable> {
        only_solution(self).map(|solution| self.rules().size().spell(&solution))
    }

    /// The steps to the solution, easiest first, each found when it is asked for: the first is the hint.
    ///
    /// They start from the player's progress if that is right, and from the givens if not.
    /// They end early if search reaches its effort limit.
    ///
    /// ```
    /// let text = "..259...8.83.6.2.4.7..325.....91.3....8...6....7.45.....675..2.2.9.8.17.7...294..";
    /// let puzzle: ninefold::Puzzle = text.parse()?;
    /// let hint = puzzle.steps()?.next().ok_or("no step")?;
    /// assert_eq!(hint.technique().id(), "last-digit");
    /// println!("{}", hint.text().join("\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> Result<impl Iterator<Item = Step> + use<>, Unsolvable> {
        let solution = only_solution(self)?;
        let mut position = Position::proper(self);
        if position.first_error(&solution).is_some() {
            position = Position::proper(&self.without_progress());
        }
        let mut search = Search::default();
        Ok(std::iter::from_fn(move || {
            search
                .next(&position)
                .inspect(|step| step.effect.apply(&mut position))
        }))
    }

    /// How hard the puzzle is from its start.
    ///
    /// ```
    /// let text = "..259...8.83.6.2.4.7..325.....91.3....8...6....7.45.....675..2.2.9.8.17.7...294..";
    /// let puzzle: ninefold::Puzzle = text.parse()?;
    /// assert_eq!(puzzle.rate()?.rating.level(), ninefold::Level::Easy);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self) -> Result<Grade, Unsolvable> {
        only_solution(self)?;
        Ok(Search::default().rate(&Position::proper(&self.without_progress())))
    }
}

/// Every technique, in teaching order.
///
/// ```
/// assert!(ninefold::techniques().any(|technique| technique.name() == "X-Wing"));
/// ```
pub fn techniques() -> impl Iterator<Item = &'static Technique> {
    catalog()
}
