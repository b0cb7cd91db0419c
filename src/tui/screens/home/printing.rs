//! The screen of options for printing one puzzle or many.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use crate::print::{Layout, OutputFormat, Paper, PreparedPuzzle, PrintOptions, Printout};
use crate::puzzle::Puzzle;
use crate::technique::Cancel;
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, View};
use crate::tui::job::Job;
use crate::tui::mouse::{Gesture, Hotspot};
use crate::tui::nav::{Destination, FilePurpose, Nav};
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::screen::Screen;
use crate::tui::widgets::Choice;

const WIDTH: u16 = 56;
const HEIGHT: u16 = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PrintChoice {
    Save,
    OutputFormat,
    Paper,
    Layout,
    Progress,
    Marks,
    Solutions,
}

pub(crate) struct Printing {
    puzzles: Vec<Puzzle>,
    options: PrintOptions,
    keeps_progress: bool,
    rows: Vec<PrintChoice>,
    choice: Choice,
    job: Job<Printout>,
}

impl Printing {
    /// `None` if there is nothing to print.
    pub fn new(puzzles: Vec<Puzzle>) -> Option<Self> {
        use PrintChoice::*;

        let has_progress = puzzles.iter().any(|puzzle| puzzle.progress.is_some());
        let mut rows = vec![Save, OutputFormat, Paper, Layout];
        rows.extend(has_progress.then_some(Progress));
        rows.extend([Marks, Solutions]);
        (!puzzles.is_empty()).then(|| Self {
            puzzles,
            options: PrintOptions::default(),
            keeps_progress: true,
            rows,
            choice: Choice::default(),
            job: Job::default(),
        })
    }

    fn row(&self) -> PrintChoice {
        self.rows[self.choice.index]
    }

    fn layout(&self) -> Layout {
        self.options.layout_for(self.puzzles.len())
    }

    /// A row's label and its value.
    fn words(&self, row: PrintChoice) -> (Text, Text) {
        let options = self.options;
        let yes_no = |is_on: bool| tr!("printing-switch", is_on);
        match row {
            PrintChoice::Save => (tr!("printing-save"), self.extent()),
            PrintChoice::OutputFormat => (
                tr!("printing-format"),
                options.format.id().to_uppercase().into(),
            ),
            PrintChoice::Paper => (
                tr!("printing-paper"),
                tr!("printing-paper-name", paper = Text::key(options.paper.id())),
            ),
            PrintChoice::Layout => (tr!("printing-layout"), self.layout().id().into()),
            PrintChoice::Progress => (tr!("printing-progress"), yes_no(self.keeps_progress)),
            PrintChoice::Marks => (tr!("printing-marks"), yes_no(options.has_marks)),
            PrintChoice::Solutions => (tr!("printing-solutions"), yes_no(options.has_solutions)),
        }
    }

    /// "3 pages, and 2 of solutions"
    fn extent(&self) -> Text {
        let (pages, more) = self.options.page_counts(self.puzzles.len());
        tr!("printing-extent", pages, more)
    }

    /// Gives the chosen row its next value, or with -1 its previous one.
    fn change(&mut self, by: isize) {
        let layout = self.layout();
        let row = self.row();
        let options = &mut self.options;
        match row {
            PrintChoice::Save => {}
            PrintChoice::OutputFormat => {
                options.format = next(&OutputFormat::ALL, options.format, by)
            }
            PrintChoice::Paper => options.paper = next(&Paper::ALL, options.paper, by),
            PrintChoice::Layout => options.layout = Some(next(&Layout::ALL, layout, by)),
            PrintChoice::Progress => self.keeps_progress = !self.keeps_progress,
            PrintChoice::Marks => options.has_marks = !options.has_marks,
            PrintChoice::Solutions => options.has_solutions = !options.has_solutions,
        }
    }

    fn start(&mut self, cx: &mut Context) {
        let options = self.options;
        let mut puzzles = self.puzzles.clone();
        if !self.keeps_progress {
            puzzles = puzzles.iter().map(Puzzle::without_progress).collect();
        }
        self.job = cx
            .jobs
            .start(move |cancel| document(&puzzles, options, cancel));
    }
}

fn about(row: PrintChoice) -> Text {
    match row {
        PrintChoice::Save => tr!("printing-about-save"),
        PrintChoice::OutputFormat => tr!("printing-about-format"),
        PrintChoice::Paper => tr!("printing-about-paper"),
        PrintChoice::Layout => tr!("printing-about-layout"),
        PrintChoice::Progress => tr!("printing-about-progress"),
        PrintChoice::Marks => tr!("printing-about-marks"),
        PrintChoice::Solutions => tr!("printing-about-solutions"),
    }
}

/// The value after or before `value`, wrapping at the ends.
fn next<T: Copy + PartialEq>(all: &[T], value: T, by: isize) -> T {
    let place = all.iter().position(|&other| other == value).unwrap_or(0);
    all[(place + all.len()).saturating_add_signed(by) % all.len()]
}

fn document(puzzles: &[Puzzle], options: PrintOptions, cancel: &Cancel) -> Printout {
    let is_wanted = |_: &&Puzzle| !cancel.load(Ordering::Relaxed);
    let wanted = puzzles.iter().take_while(is_wanted);
    let entries: Vec<_> = wanted
        .map(|puzzle| PreparedPuzzle::new(puzzle, options, cancel))
        .collect();
    Printout::of_puzzles(&entries, options)
}

impl Screen for Printing {
    fn draw(&mut self, _: View, canvas: &mut Canvas) {
        let area = canvas.body(WIDTH, HEIGHT);
        let mut page = canvas.page(area);
        let title = match self.puzzles.len() {
            1 => tr!("printing-title-one"),
            count => tr!("printing-title", count),
        };
        page.screen_title(&title, "").gap();
        for (n, &row) in self.rows.iter().enumerate() {
            let (label, value) = self.words(row);
            page.item(n, n == self.choice.index, label, &value);
            if row == PrintChoice::Save {
                page.gap();
            }
        }
        if self.is_working() {
            page.gap().say(canvas.working(tr!("printing-working")));
        } else {
            page.gap().faint(about(self.row()));
        }
        canvas.show_scrolled(area, page, &self.choice.scroll);
    }

    fn offers(&self, _: View) -> Vec<Offer> {
        if self.is_working() {
            return vec![(Action::Back, tr!("key-cancel"))];
        }
        let is_on_save = self.row() == PrintChoice::Save;
        let mut offers = Choice::offers(if is_on_save {
            tr!("key-save")
        } else {
            tr!("key-change")
        });
        offers.push(listed_if(!is_on_save, Action::Save, tr!("key-save")));
        offers.and_unlisted(&[Action::Left, Action::Right, Action::Toggle])
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.choice.act(action, self.rows.len());
        match action {
            Action::Back if self.is_working() => self.job = Job::default(),
            Action::Back => return Nav::Back,
            Action::Save => self.start(cx),
            Action::Confirm if self.row() == PrintChoice::Save => self.start(cx),
            Action::Confirm | Action::Right | Action::Toggle => self.change(1),
            Action::Left => self.change(-1),
            _ => {}
        }
        Nav::Stay
    }

    fn click(&mut self, hotspot: Hotspot, _: Gesture, _: &mut Context) -> Nav {
        self.choice.click(hotspot, self.rows.len())
    }

    fn poll(&mut self, _: &mut Context) -> Nav {
        let Some(document) = self.job.take() else {
            return Nav::Stay;
        };
        let purpose = FilePurpose::Print(Arc::new(document));
        Nav::Go(Destination::Files(purpose))
    }

    fn is_saving_step(&self) -> bool {
        true
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }
}
