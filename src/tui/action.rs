//! Every action that a key can stand for, in one table. Help, the key bar, the command palette, the settings and the
//! manual's list of keys are all made from it.

use crate::game::MarkKind;
use crate::grid::Digit;

/// One row of [`ACTIONS`].
pub(crate) struct ActionInfo {
    pub action: Action,
    pub group: &'static str,
    /// Its name in the settings file.
    pub id: &'static str,
    /// Default keys, with spaces between.
    pub keys: &'static str,
    pub help: &'static str,
}

macro_rules! actions {
    ($($group:literal { $($Action:ident $id:literal $keys:literal $help:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Action {
            /// A digit's key.
            Digit(Digit),
            /// A digit's key with Alt or Shift, which toggles a mark whatever the mode.
            Mark(MarkKind, Digit),
            /// The key `0`, on a screen where digits spell a number.
            Zero,
            $($($Action,)*)*
        }

        pub(crate) static ACTIONS: &[ActionInfo] = &[
            $($(ActionInfo { action: Action::$Action, group: $group, id: $id, keys: $keys, help: $help },)*)*
        ];
    };
}

actions! {
    "Moving" {
        Up "up" "up k" "Move up",
        Down "down" "down j" "Move down",
        Left "left" "left h" "Move left, or back a frame",
        Right "right" "right l" "Move right, or on a frame",
        BoxUp "box-up" "K" "Jump a box up",
        BoxDown "box-down" "J" "Jump a box down",
        BoxLeft "box-left" "H" "Jump a box left",
        BoxRight "box-right" "L" "Jump a box right",
        NextEmpty "next-empty" "tab" "Go to the next empty cell, or doubtful cell of a picture",
        PreviousEmpty "previous-empty" "backtab" "Go to the previous empty cell",
        PageUp "page-up" "pageup [" "Scroll up, or back a step",
        PageDown "page-down" "pagedown ]" "Scroll down, or on a step",
        Confirm "confirm" "enter" "Choose, or apply a hint",
        Back "back" "esc" "Close, cancel or go back",
    }
    "Digits and marks" {
        Erase "erase" "0 delete backspace" "Erase the digit, or else reset the marks",
        Notes "notes" "n" "Notes mode (pencil marks) on and off",
        Corners "corner-marks" "x" "Corner marks on and off: where a digit can go in its box",
        DigitFirst "digit-first" "i" "Digit first: choose a digit, then the cells for it",
        MarkMode "mark-way" "a" "Show every candidate, or only your own notes",
        FillCell "fill-cell" "f" "Note every candidate of this cell",
        FillAll "fill-all" "F" "Note every candidate of every cell",
        Undo "undo" "u" "Undo",
        Redo "redo" "U ctrl-r" "Redo",
        Restart "restart" "R" "Restart the puzzle (can be undone)",
    }
    "Help with the puzzle" {
        Hint "hint" "?" "Hint; again for its next frame",
        ApplyPlan "apply-plan" "A" "In a hint: apply every step to the digit",
        OtherHint "other-hint" "tab" "In a hint: show a different one",
        Unfold "unfold" "+" "In a proof that is too long to read: show all of it",
        NextCase "next-case" "c" "In a proof by cases: show the next case",
        Lesson "lesson" "t" "Teach me this hint's technique",
        Check "check" "c" "Check for mistakes against the solution",
        WhyNot "why-not" "w" "Why not? Explain a false candidate or a wrong digit",
        Steps "steps" "s" "Browse all steps available now",
        Filter "filter" "/" "Filter those steps by digit, cell or technique, or a collection",
        Path "path" "S" "Show the whole solution, digit by digit",
        Singles "singles" "A" "Apply all singles",
        Review "review" "r" "Review your moves",
        Drill "drill" "D" "Drill the technique on show",
    }
    "Learning" {
        Practice "practice" "D" "On the menu or the course: today's practice",
        DailyPuzzle "daily-puzzle" "T" "On the menu: today's puzzle",
        Placement "placement" "P" "In the course: a short test that skips what you know",
        Retry "retry" "R" "In a review: play on from this moment, in a copy",
    }
    "Solvers' tools" {
        Highlight "highlight" "d" "Highlight a digit, or one more",
        Rules "rules" "V" "The puzzle's rules; in the editor, add a variant's",
        Meaning "meaning" "M" "Say what the setter's drawings mean",
        Pairs "pairs" "b" "Show cells with two candidates",
        Select "select" "v" "Select cells as you move",
        Toggle "toggle" "space" "Add or drop this cell or combination",
        SelectUp "select-up" "shift-up" "Select upward",
        SelectDown "select-down" "shift-down" "Select downward",
        SelectLeft "select-left" "shift-left" "Select to the left",
        SelectRight "select-right" "shift-right" "Select to the right",
        Paint "color" "o" "Color the cell; again for the next color",
        PaintCandidate "color-candidate" "O" "Color a candidate; again for the next color",
        ClearPaints "clear-colors" "X" "Clear all colors",
        Cage "cage" "g" "Combinations for this cage, the selected cells, or any total",
    }
    "The workbench" {
        WhatIf "what-if" "W" "What if: suppose a digit, and follow the singles",
        Return "return" "G '" "Go back to before the digit that you supposed and played on with",
        Chain "chain" "z" "Build a chain of your own, or paste one",
        TypeChain "type-chain" "/" "In a chain: type it in Eureka",
        Examine "examine" "E" "Is there something in the selected cells?",
        Region "rule-of-45" "+" "The rule of 45 by hand, and hidden cages of your own",
        PickRow "pick-row" "r" "In the rule of 45: pick this row",
        PickColumn "pick-column" "c" "In the rule of 45: pick this column",
        PickBox "pick-box" "b" "In the rule of 45: pick this box",
        Switch "switch" "tab" "The other supposition, kind of sum, cage, track or layer of digits",
    }
    "Typing in a puzzle" {
        Edit "edit" "e" "Mend the givens or cages",
        Skip "skip" "0 . space" "Skip a cell",
        Own "own-digit" "o" "Make a printed digit your own, or the other way round",
        Layer "layer" "g" "Switch between givens and cages",
        Lift "lift" "v" "Move without growing the cage, or grow again",
        Split "split" "x" "Split this cell off its cage",
        Merge "merge" "+" "Merge this cage with a neighbor",
    }
    "Games and files" {
        Pause "pause" "p" "Pause the clock",
        Save "save" "ctrl-s" "Save the game to a file",
        Open "open" "ctrl-o" "Open a file",
        PastePicture "paste-picture" "ctrl-v" "Open the picture on the clipboard",
        Export "export" "ctrl-e" "Export in another format",
        Copy "copy" "y" "Copy the position, with the step on show",
        NewGame "new-game" "N ctrl-n" "New game",
        Menu "menu" "m" "Start menu",
        Sort "sort" "s" "In a collection: in order, easiest first or hardest first",
    }
    "Anywhere" {
        Help "help" "f1" "The essential keys, then every key",
        Learn "learn" "f2" "The reference: every lesson and its drill",
        Statistics "statistics" "f3" "Statistics",
        Settings "settings" "f4" "Settings",
        Course "course" "f5" "The course",
        Palette "palette" ": ctrl-p" "Search all commands",
        Redraw "redraw" "ctrl-l" "Redraw the screen",
        Suspend "suspend" "ctrl-z" "Suspend to the shell",
        Quit "quit" "q ctrl-c" "Quit",
    }
}

impl Action {
    pub const MOVES: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// All that move a board's cursor: by a cell, by a box, and while selecting.
    pub const CURSOR_MOVES: [Self; 12] = {
        use Action::*;
        [
            Up,
            Down,
            Left,
            Right,
            BoxUp,
            BoxDown,
            BoxLeft,
            BoxRight,
            SelectUp,
            SelectDown,
            SelectLeft,
            SelectRight,
        ]
    };

    /// The actions that work on every screen.
    pub const ANYWHERE: [Self; 13] = {
        use Action::*;
        [
            Help,
            Learn,
            Course,
            Statistics,
            Settings,
            Palette,
            Redraw,
            Suspend,
            Quit,
            Open,
            PastePicture,
            NewGame,
            Menu,
        ]
    };

    /// Stands for all nine digits in a screen's offers.
    pub const DIGITS: Self = Self::Digit(Digit::from_index(0));

    pub const CENTER_MARKS: Self = Self::Mark(MarkKind::Center, Digit::from_index(0));
    pub const CORNER_MARKS: Self = Self::Mark(MarkKind::Corner, Digit::from_index(0));

    /// The same action with `digit` in place of its own. `None` if it has no digit.
    pub fn for_digit(self, digit: Digit) -> Option<Self> {
        match self {
            Self::Digit(_) | Self::Zero => Some(Self::Digit(digit)),
            Self::Mark(kind, _) => Some(Self::Mark(kind, digit)),
            _ => None,
        }
    }

    /// The figure from 0 to 9 that it types into a number.
    pub fn figure(self) -> Option<u8> {
        match self {
            Self::Digit(digit) => Some(digit.value()),
            Self::Zero => Some(0),
            _ => None,
        }
    }

    /// The action as a screen offers it: any digit becomes [`Action::DIGITS`], and likewise for marks.
    pub fn as_offered(self) -> Self {
        self.for_digit(Digit::from_index(0)).unwrap_or(self)
    }

    /// For a move of the cursor, how many rows down and columns right it goes.
    pub fn direction(self) -> Option<(isize, isize)> {
        use Action::*;
        Some(match self {
            Up | SelectUp => (-1, 0),
            Down | SelectDown => (1, 0),
            Left | SelectLeft => (0, -1),
            Right | SelectRight => (0, 1),
            BoxUp => (-3, 0),
            BoxDown => (3, 0),
            BoxLeft => (0, -3),
            BoxRight => (0, 3),
            _ => return None,
        })
    }
}
