//! Pages through an explanation. A frame is one picture with its text, and a chapter is a titled run of frames, usually
//! one step. Hints, proofs and the solution all use this viewer.

use ratatui::layout::Rect;

use super::frame_sidebar;
use crate::drawing::Board;
use crate::format::Format;
use crate::grid::Values;
use crate::learn::chapter::Chapter;
use crate::puzzle::{Findings, Progress, Puzzle};
use crate::text::Text;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Messages;
use crate::tui::nav::Nav;
use crate::tui::offer::{Offer, Offers, listed_if};
use crate::tui::page::{TextPage, on_one_line};
use crate::tui::widgets::Scroll;

/// When the next-frame key scrolls a long text, this many rows stay in view.
const OVERLAP: usize = 3;

pub(crate) struct FrameViewer {
    /// At least one, each with at least one frame.
    chapters: Vec<Chapter>,
    chapter: usize,
    frame: usize,
    scroll: Scroll,
    /// How far to scroll for the text that the last drawing had no room for.
    unread: usize,
    /// The last drawing had no room for the text of some earlier frames.
    has_hidden_frames: bool,
}

impl FrameViewer {
    pub fn new(mut chapters: Vec<Chapter>) -> Option<Self> {
        chapters.retain(|chapter| !chapter.frames.is_empty());
        (!chapters.is_empty()).then_some(Self {
            chapters,
            chapter: 0,
            frame: 0,
            scroll: Scroll::default(),
            unread: 0,
            has_hidden_frames: false,
        })
    }

    pub fn chapter(&self) -> &Chapter {
        &self.chapters[self.chapter]
    }

    /// Goes to the start of a chapter, counted from 0.
    pub fn turn_to(&mut self, chapter: usize) {
        self.chapter = chapter.min(self.chapters.len() - 1);
        self.frame = 0;
    }

    pub fn skip_to_conclusion(&mut self) {
        self.frame += self.frames_left();
        self.scroll.go_to(0);
    }

    /// How many frames of this chapter come after the one on screen.
    pub fn frames_left(&self) -> usize {
        self.chapter().frames.len() - 1 - self.frame
    }

    pub fn board(&self) -> Board<'_> {
        Board::of_chapter(self.chapter(), self.frame)
    }

    /// Which chapter is on screen, counted from 0.
    pub fn chapter_index(&self) -> usize {
        self.chapter
    }

    pub fn chapter_count(&self) -> usize {
        self.chapters.len()
    }

    /// "2/5", or nothing in a chapter of one frame.
    pub fn frame_place(&self) -> String {
        let count = self.chapter().frames.len();
        if count > 1 {
            format!("{}/{count}", self.frame + 1)
        } else {
            String::new()
        }
    }

    pub fn is_at_end(&self) -> bool {
        self.chapter + 1 == self.chapters.len() && self.frames_left() == 0
    }

    /// `next` is the action that the key bar shows for going on. Arrows that have nothing to do are not offered.
    pub fn offers(&self, next: Action) -> Vec<Offer> {
        use Action::*;

        let mut offers = vec![listed_if(self.has_more(), next, tr!("key-next"))];
        offers.extend((self.chapter > 0 || self.frame > 0).then_some((Left, tr!("key-back"))));
        offers.extend((self.chapter().cases().len() > 1).then_some((NextCase, tr!("key-case"))));
        offers.extend(
            (!self.chapter().unfolded.is_empty()).then_some((Unfold, tr!("key-whole-proof"))),
        );
        let can_scroll = self.unread > 0 || self.scroll.top() > 0;
        offers
            .and_unlisted(&[Right, Hint, Toggle, PageUp, PageDown, Copy])
            .and_unlisted(if can_scroll { &[Up, Down] } else { &[] })
    }

    /// Is there a later frame, or text of this one still to scroll to?
    pub fn has_more(&self) -> bool {
        !self.is_at_end() || self.unread > 0
    }

    pub fn act(&mut self, action: Action, messages: &mut Messages) -> Nav {
        let before = (self.chapter, self.frame);
        let is_onward = matches!(action, Action::Right | Action::Hint | Action::Toggle);
        match action {
            // Text that is out of view is scrolled to before the next frame is shown.
            _ if is_onward && self.unread > 0 => self
                .scroll
                .go_to(self.scroll.top() + std::mem::take(&mut self.unread)),
            _ if is_onward && self.frames_left() > 0 => self.frame += 1,
            _ if is_onward && !self.is_at_end() => self.turn_to(self.chapter + 1),
            Action::PageDown if self.chapter + 1 < self.chapters.len() => {
                self.turn_to(self.chapter + 1)
            }
            Action::PageDown => self.skip_to_conclusion(),
            Action::Left if self.frame > 0 => self.frame -= 1,
            Action::Left if self.chapter > 0 => {
                self.turn_to(self.chapter - 1);
                self.skip_to_conclusion();
            }
            Action::PageUp if self.frame > 0 => self.frame = 0,
            Action::PageUp => self.turn_to(self.chapter.saturating_sub(1)),
            Action::Unfold if !self.chapter().unfolded.is_empty() => {
                let chapter = &mut self.chapters[self.chapter];
                chapter.frames = std::mem::take(&mut chapter.unfolded);
                self.frame = self.frame.min(1);
            }
            Action::NextCase => self.frame = self.next_case(),
            Action::Copy => copy(self.chapter(), messages),
            Action::Up | Action::Down => _ = self.scroll.act(action),
            Action::Lesson => {
                return self.chapter().technique.map_or(Nav::Stay, Nav::lesson);
            }
            _ => {}
        }

        if before != (self.chapter, self.frame) {
            self.scroll.go_to(0);
            self.unread = 0;
        }
        Nav::Stay
    }

    /// The last frame of the next case. After the last case comes the conclusion, and then the first again.
    fn next_case(&self) -> usize {
        let chapter = self.chapter();
        let ends: Vec<usize> = chapter.cases().iter().map(|case| case.last_frame).collect();
        let here = &chapter.frames[self.frame].case;
        let is_next = |&&end: &&usize| end > self.frame && chapter.frames[end].case != *here;
        match ends.iter().find(is_next) {
            Some(&end) => end,
            None if self.frames_left() > 0 => chapter.frames.len() - 1,
            None => ends.first().copied().unwrap_or(self.frame),
        }
    }

    /// The status line: a summary of the earlier frames if they are out of view, followed by `own` if it fits.
    pub fn status(&self, own: Text) -> Option<Text> {
        let gist = self.chapter().frames[self.frame].gist.clone();
        let Some(gist) = gist.filter(|_| self.has_hidden_frames) else {
            return (!own.is_empty()).then_some(own);
        };
        Some(on_one_line([gist.clone().then(own)], gist))
    }

    /// Draws the frame's words. The room that is left goes to the legend, then to the frames before, then to a primer.
    pub fn draw_text(&mut self, canvas: &mut Canvas, area: Rect, shows_notation: bool) {
        let mut tabs = canvas.page(area);
        frame_sidebar::case_tabs(&mut tabs, self.chapter(), self.frame);
        let mut area = canvas.head(area, tabs);
        let mut page = canvas.page(area);
        self.write_frame(&mut page, shows_notation);

        let mut legend = canvas.page(area);
        frame_sidebar::legend(&mut legend, &self.chapter().frames[self.frame], true);
        area = canvas.foot(area, legend, page.lines.len());
        self.unread = self.unread_of(page.lines.len(), area.height.into());
        self.has_hidden_frames =
            self.prepend_earlier_frames(&mut page, area.height.into()) < self.frame;

        if !self.has_hidden_frames {
            let mut about = canvas.page(area);
            frame_sidebar::primer(&mut about, self.chapter());
            area = canvas.foot(area, about, page.lines.len());
        }
        canvas.show_scrolled(area, page, &self.scroll);
    }

    /// Puts the words of as many earlier frames as fit above the page's own, and returns how many that is.
    fn prepend_earlier_frames(&self, page: &mut TextPage, height: usize) -> usize {
        let mut count = 0;
        for earlier in self.chapter().frames[..self.frame].iter().rev() {
            let mut above = TextPage::new(page.theme, page.width as u16);
            above.text(&earlier.text.clone().without_cues()).gap();
            if above.lines.len() + page.lines.len() > height {
                break;
            }
            for span in above.lines.iter_mut().flat_map(|line| &mut line.spans) {
                span.style = page.theme.faint;
            }
            page.lines.splice(..0, above.lines);
            count += 1;
        }
        count
    }

    fn write_frame(&self, page: &mut TextPage, shows_notation: bool) {
        let chapter = self.chapter();
        page.text(&chapter.frames[self.frame].text);

        if self.frames_left() == 0
            && let Some(epilogue) = &chapter.epilogue
        {
            if let Some(opens) = &epilogue.opens {
                page.gap().say(opens);
            }
            if shows_notation && !epilogue.shorthand.is_empty() {
                page.gap()
                    .faint(tr!("viewer-notation"))
                    .shorthand(&epilogue.shorthand);
            }
        }
    }

    /// How far the next-frame key should scroll a text of this many lines.
    fn unread_of(&self, lines: usize, height: usize) -> usize {
        if lines <= height {
            return 0;
        }
        // One row says that there is more.
        let out_of_sight = (lines + 1).saturating_sub(self.scroll.top() + height);
        out_of_sight.min(height.saturating_sub(OVERLAP).max(1))
    }
}

/// Sends the pencil-mark grid to the clipboard, with the step under it as the forums write it.
fn copy(chapter: &Chapter, messages: &mut Messages) {
    let position = &chapter.position;
    let mut givens = Values::default();
    for cell in position.givens() {
        givens[cell] = position.value(cell);
    }
    // A grid has no room for cages or their findings.
    let progress = Progress {
        findings: Findings::default(),
        ..position.progress()
    };
    let Ok(grid) = Format::Marks.write(&Puzzle::classic(givens).with_progress(progress)) else {
        return;
    };

    match &chapter.epilogue {
        Some(epilogue) => {
            let step = format!("{}: {}", chapter.title, epilogue.shorthand);
            let text = format!("{}\n{step}\n", grid.text.trim_end());
            messages.copy(text, tr!("viewer-grid-and-step"));
        }
        None => messages.copy(grid.text, tr!("viewer-grid")),
    }
}
