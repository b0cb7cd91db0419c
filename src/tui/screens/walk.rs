//! Steps through frames, forward and back. Hints, lessons, drills and the solution path all use it.

use ratatui::layout::Rect;

use crate::learn::lesson::{Chapter, Topic};
use crate::step::Frame;
use crate::tui::action::Action;
use crate::tui::board::Board;
use crate::tui::canvas::Canvas;
use crate::tui::screen::{Nav, Offer, Route, unlisted};
use crate::tui::widgets::scroll;

pub(super) struct Walk {
    /// At least one, each with at least one frame.
    chapters: Vec<Chapter>,
    chapter: usize,
    frame: usize,
    scroll: usize,
    /// How far to scroll for the text that the last drawing had no room for.
    unread: usize,
}

impl Walk {
    pub fn new(mut chapters: Vec<Chapter>) -> Option<Self> {
        chapters.retain(|chapter| !chapter.frames.is_empty());
        (!chapters.is_empty()).then_some(Self {
            chapters,
            chapter: 0,
            frame: 0,
            scroll: 0,
            unread: 0,
        })
    }

    pub fn chapter(&self) -> &Chapter {
        &self.chapters[self.chapter]
    }

    pub fn frame(&self) -> &Frame {
        &self.chapter().frames[self.frame]
    }

    pub fn board(&self) -> Board<'_> {
        Board::of_chapter(self.chapter(), self.frame)
    }

    /// The chapter and how many there are, from 1.
    pub fn chapter_place(&self) -> (usize, usize) {
        (self.chapter + 1, self.chapters.len())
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
        self.chapter + 1 == self.chapters.len() && self.frame + 1 == self.chapter().frames.len()
    }

    /// `next` is the key to show for going on.
    pub fn offers(&self, next: Action) -> impl Iterator<Item = Offer> + use<> {
        let is_at_start = self.chapter == 0 && self.frame == 0;
        let listed = [
            (
                next,
                if self.is_at_end() && self.unread == 0 {
                    ""
                } else {
                    "next"
                },
            ),
            (Action::Left, if is_at_start { "" } else { "back" }),
        ];
        listed.into_iter().chain(unlisted(&[
            Action::Right,
            Action::Hint,
            Action::Toggle,
            Action::Up,
            Action::Down,
            Action::PageUp,
            Action::PageDown,
        ]))
    }

    pub fn act(&mut self, action: Action) -> Nav {
        let (last, before) = (self.chapters.len() - 1, (self.chapter, self.frame));
        match action {
            // Going on never skips words that were out of sight.
            Action::Right | Action::Hint | Action::Toggle if self.unread > 0 => {
                self.scroll += std::mem::take(&mut self.unread)
            }
            Action::Right | Action::Hint | Action::Toggle
                if self.frame + 1 < self.chapter().frames.len() =>
            {
                self.frame += 1
            }
            Action::Right | Action::Hint | Action::Toggle | Action::PageDown
                if self.chapter < last =>
            {
                (self.chapter, self.frame) = (self.chapter + 1, 0)
            }
            Action::PageDown => self.frame = self.chapter().frames.len() - 1,
            Action::Left if self.frame > 0 => self.frame -= 1,
            Action::Left if self.chapter > 0 => {
                (self.chapter, self.frame) = (
                    self.chapter - 1,
                    self.chapters[self.chapter - 1].frames.len() - 1,
                )
            }
            Action::PageUp => {
                (self.chapter, self.frame) =
                    (self.chapter.saturating_sub(usize::from(self.frame == 0)), 0)
            }
            Action::Up | Action::Down => scroll(&mut self.scroll, action),
            Action::Lesson => {
                return self.chapter().technique.map_or(Nav::Stay, |technique| {
                    Nav::Go(Route::Lesson(Topic::Technique(technique)))
                });
            }
            _ => {}
        }
        if before != (self.chapter, self.frame) {
            (self.scroll, self.unread) = (0, 0);
        }
        Nav::Stay
    }

    /// Draws the frame's words, after those of the frames before if there is room for them too.
    pub fn draw_text(&mut self, canvas: &mut Canvas, area: Rect) {
        let frames = &self.chapter().frames;
        let mut page = canvas.page(area);
        page.text(&frames[self.frame].text);
        let overflow =
            (page.lines.len() + 1).saturating_sub(self.scroll + usize::from(area.height));
        self.unread = if page.lines.len() > area.height.into() {
            overflow.min(usize::from(area.height).saturating_sub(3).max(1))
        } else {
            0
        };
        for earlier in self.chapter().frames[..self.frame].iter().rev() {
            let mut above = canvas.page(area);
            above.text(&earlier.text.without_cues()).gap();
            if above.lines.len() + page.lines.len() > area.height.into() {
                break;
            }
            above
                .lines
                .iter_mut()
                .flat_map(|line| &mut line.spans)
                .for_each(|span| span.style = canvas.theme.faint);
            page.lines.splice(..0, above.lines);
        }
        canvas.show(area, page, &mut self.scroll);
    }
}
