//! Every action that a key can stand for, in one table. Help, the key bar, the command palette, the settings and the
//! manual's list of keys are all made from it.

use crate::game::MarkKind;
use crate::grid::Digit;
use crate::text::Text;

/// One row of [`ACTIONS`].
pub(crate) struct ActionInfo {
    pub action: Action,
    pub group: &'static str,
    /// Its name in the settings file.
    pub id: &'static str,
    /// Default keys, with spaces between.
    pub keys: &'static str,
}

impl ActionInfo {
    /// What it does, for help and the palette.
    pub fn help(&self) -> Text {
        Text::named("action", self.id, &[])
    }

    pub fn heading(&self) -> Text {
        Text::named("actions", self.group, &[])
    }
}

macro_rules! actions {
    ($($group:literal { $($Action:ident $id:literal $keys:literal,)* })*) => {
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
            $($(ActionInfo { action: Action::$Action, group: $group, id: $id, keys: $keys },)*)*
        ];
    };
}

actions! {
    "moving" {
        Up "up" "up k",
        Down "down" "down j",
        Left "left" "left h",
        Right "right" "right l",
        BoxUp "box-up" "K",
        BoxDown "box-down" "J",
        BoxLeft "box-left" "H",
        BoxRight "box-right" "L",
        NextEmpty "next-empty" "tab",
        PreviousEmpty "previous-empty" "backtab",
        PageUp "page-up" "pageup [",
        PageDown "page-down" "pagedown ]",
        Confirm "confirm" "enter",
        Back "back" "esc",
    }
    "digits" {
        Erase "erase" "0 delete backspace",
        Notes "notes" "n",
        Corners "corner-marks" "x",
        DigitFirst "digit-first" "i",
        MarkMode "mark-way" "a",
        FillCell "fill-cell" "f",
        FillAll "fill-all" "F",
        Undo "undo" "u",
        Redo "redo" "U ctrl-r",
        Restart "restart" "R",
    }
    "help" {
        Hint "hint" "?",
        ApplyPlan "apply-plan" "A",
        OtherHint "other-hint" "tab",
        Unfold "unfold" "+",
        NextCase "next-case" "c",
        Lesson "lesson" "t",
        Check "check" "c",
        WhyNot "why-not" "w",
        Steps "steps" "s",
        Filter "filter" "/",
        Path "path" "S",
        Singles "singles" "A",
        Review "review" "r",
        Drill "drill" "D",
    }
    "learning" {
        Practice "practice" "D",
        DailyPuzzle "daily-puzzle" "T",
        Placement "placement" "P",
        Retry "retry" "R",
    }
    "tools" {
        Highlight "highlight" "d",
        Rules "rules" "V",
        Meaning "meaning" "M",
        Pairs "pairs" "b",
        Select "select" "v",
        Toggle "toggle" "space",
        SelectUp "select-up" "shift-up",
        SelectDown "select-down" "shift-down",
        SelectLeft "select-left" "shift-left",
        SelectRight "select-right" "shift-right",
        Paint "color" "o",
        PaintCandidate "color-candidate" "O",
        ClearPaints "clear-colors" "X",
        Cage "cage" "g",
    }
    "workbench" {
        WhatIf "what-if" "W",
        Return "return" "G '",
        Chain "chain" "z",
        TypeChain "type-chain" "/",
        Examine "examine" "E",
        Region "rule-of-45" "+",
        PickRow "pick-row" "r",
        PickColumn "pick-column" "c",
        PickBox "pick-box" "b",
        Switch "switch" "tab",
    }
    "typing" {
        Edit "edit" "e",
        Skip "skip" "0 . space",
        Own "own-digit" "o",
        Layer "layer" "g",
        Lift "lift" "v",
        Split "split" "x",
        Merge "merge" "+",
    }
    "files" {
        Pause "pause" "p",
        Save "save" "ctrl-s",
        Open "open" "ctrl-o",
        PastePicture "paste-picture" "ctrl-v",
        Export "export" "ctrl-e",
        Copy "copy" "y",
        NewGame "new-game" "N ctrl-n",
        Menu "menu" "m",
        Sort "sort" "s",
    }
    "anywhere" {
        Help "help" "f1",
        Learn "learn" "f2",
        Statistics "statistics" "f3",
        Settings "settings" "f4",
        Course "course" "f5",
        Palette "palette" ": ctrl-p",
        Redraw "redraw" "ctrl-l",
        Suspend "suspend" "ctrl-z",
        Quit "quit" "q ctrl-c",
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
