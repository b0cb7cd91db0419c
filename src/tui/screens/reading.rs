//! Frames to read, which change nothing: a lesson, the solution path, or why a candidate cannot be.

use super::walk::Walk;
use crate::game::Kind;
use crate::grid::{Candidate, Position};
use crate::learn::lesson::{Chapter, Topic, course};
use crate::step::{Effect, Frame, Role, Step};
use crate::tui::action::Action;
use crate::tui::board::Board;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Status, Tone};
use crate::tui::job::Job;
use crate::tui::screen::{Nav, Offer, Route, Screen};

enum Subject {
    Lesson(Topic),
    Path,
    WhyNot(Candidate),
    Other,
}

pub(super) struct Reading {
    subject: Subject,
    /// The chapters, and the effects that lead through them.
    job: Job<(Vec<Chapter>, Vec<Effect>)>,
    walk: Option<Walk>,
    effects: Vec<Effect>,
}

fn told(steps: Vec<Step>) -> (Vec<Chapter>, Vec<Effect>) {
    steps
        .into_iter()
        .map(|step| (Chapter::from(&step), step.effect))
        .unzip()
}

impl Reading {
    fn new(subject: Subject, job: Job<(Vec<Chapter>, Vec<Effect>)>) -> Self {
        Self {
            subject,
            job,
            walk: None,
            effects: Vec::new(),
        }
    }

    pub fn of(chapters: Vec<Chapter>) -> Option<Self> {
        Some(Self {
            walk: Some(Walk::new(chapters)?),
            ..Self::new(Subject::Other, Job::default())
        })
    }

    pub fn lesson(topic: Topic, cx: &Context) -> Self {
        Self::new(
            Subject::Lesson(topic),
            cx.job(move |_| (topic.chapters().unwrap_or_default(), Vec::new())),
        )
    }

    pub fn path(cx: &mut Context) -> Option<Self> {
        let position = cx
            .sound_position()
            .filter(|position| !position.is_solved())?;
        cx.play(|game| game.count_hint());
        Some(Self::new(
            Subject::Path,
            cx.search(move |mut search| told(search.path(&position).collect())),
        ))
    }

    pub fn why_not(candidate: Candidate, cx: &mut Context) -> Option<Self> {
        let session = cx.session.as_ref()?;
        let Some(&solution) = session.solution() else {
            cx.say(Tone::Bad, session.why_no_solution());
            return None;
        };
        // The player's mistakes must not be part of the proof, nor their own striking of this candidate.
        let mut game = session.game.clone();
        game.correct(&solution);
        if !game.position().has(candidate) {
            game.way = crate::game::MarkWay::Automatic;
            game.toggle_mark(candidate.cell.into(), candidate.digit);
        }
        let position = game
            .position()
            .assuming_unique(session.position().is_unique());
        cx.play(|game| game.count_hint());
        if solution[candidate.cell] == Some(candidate.digit) {
            cx.say(
                Tone::Good,
                format!(
                    "Nothing rules it out: {} is {}.",
                    candidate.cell, candidate.digit
                ),
            );
            return None;
        }
        let job = cx.search(move |mut search| match position.has(candidate) {
            true => told(search.why_not(&position, candidate)),
            false => (vec![already_seen(position, candidate)], Vec::new()),
        });
        Some(Self::new(Subject::WhyNot(candidate), job))
    }
}

/// Why a digit is not even a candidate.
fn already_seen(position: Position, Candidate { cell, digit }: Candidate) -> Chapter {
    let mut frame = Frame::default();
    let holder = (position.placed(digit) & position.peers(cell)).first();
    frame.paint(cell, Role::Focus).text = match holder {
        Some(holder) => {
            frame.paint(holder, Role::Evidence);
            let shared = (cell.houses() & holder.houses())
                .first()
                .map_or("a cage".into(), |house| house.to_string());
            format!(
                "{} shares {shared} with {}, and a digit cannot repeat there.",
                Role::Focus.cue(cell),
                Role::Evidence.cue(format_args!("the {digit} in {holder}"))
            )
        }
        None => format!(
            "The puzzle itself does not allow {digit} in {}.",
            Role::Focus.cue(cell)
        ),
    }
    .into();
    Chapter {
        title: "The rules".into(),
        position,
        frames: vec![frame],
        shows_marks: true,
        technique: None,
    }
}

impl Screen for Reading {
    fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        let Some(walk) = &mut self.walk else {
            let position = cx
                .session
                .as_ref()
                .filter(|_| !matches!(self.subject, Subject::Lesson(_)))
                .map(|session| session.position());
            let panel = canvas.board(&position.as_ref().map(Board::of).unwrap_or_default());
            let mut page = canvas.page(panel);
            page.say(if self.job.is_running() {
                canvas.working("Searching")
            } else {
                "Search found no explanation within its effort limit.".into()
            });
            return canvas.show(panel, page, &mut 0);
        };
        let panel = canvas.board(&walk.board());
        let (mut head, (place, count)) = (canvas.page(panel), walk.chapter_place());
        let counter = if count > 1 {
            format!("{place} of {count}")
        } else {
            String::new()
        };
        match self.subject {
            Subject::Lesson(Topic::Basics(..)) => {
                head.title(&walk.chapter().title, &format!("{place}/{count}"))
            }
            Subject::Lesson(topic) => head.heading(topic.title()).ends(
                (&walk.chapter().title, cx.theme.inks.given),
                (&walk.frame_place(), cx.theme.faint),
            ),
            Subject::WhyNot(candidate) => head
                .faint(format!("Why not {candidate}? {counter}"))
                .title(&walk.chapter().title, &walk.frame_place()),
            Subject::Path | Subject::Other if count > 1 => head
                .faint(format!("Step {counter}"))
                .title(&walk.chapter().title, &walk.frame_place()),
            Subject::Path | Subject::Other => {
                head.title(&walk.chapter().title, &walk.frame_place())
            }
        }
        .gap();
        let rest = canvas.head(panel, head);
        walk.draw_text(canvas, rest);
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let Some(walk) = &self.walk else {
            return vec![(Action::Back, "stop")];
        };
        let own: &[Offer] = match self.subject {
            Subject::Lesson(Topic::Technique(_)) if walk.is_at_end() => {
                &[(Action::Confirm, "try it in a drill"), (Action::Drill, "")]
            }
            Subject::Lesson(Topic::Technique(_)) => {
                &[(Action::Confirm, ""), (Action::Drill, "drill")]
            }
            Subject::Lesson(_) => &[(
                Action::Confirm,
                if walk.is_at_end() { "next lesson" } else { "" },
            )],
            Subject::Path => &[
                (Action::PageDown, "next step"),
                (Action::Confirm, "play to here"),
                (Action::Lesson, "lesson"),
            ],
            Subject::WhyNot(_) | Subject::Other => &[
                (Action::Confirm, ""),
                (
                    Action::Lesson,
                    if walk.chapter().technique.is_some() {
                        "lesson"
                    } else {
                        ""
                    },
                ),
            ],
        };
        walk.offers(Action::Right)
            .chain([(Action::Back, "close")])
            .chain(own.iter().copied())
            .collect()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Nav {
        let Some(walk) = self.walk.as_mut().filter(|_| action != Action::Back) else {
            return Nav::Back;
        };
        let nav = match (&self.subject, action) {
            (Subject::Path, Action::Confirm) => {
                cx.play(|game| {
                    game.apply(
                        Kind::Singles,
                        &self.effects[..walk.chapter_place().0.min(self.effects.len())],
                    )
                });
                Nav::Back
            }
            (_, Action::Confirm) if !walk.is_at_end() => walk.act(Action::Right),
            (Subject::Lesson(Topic::Technique(technique)), Action::Confirm | Action::Drill) => {
                Nav::back_then(Nav::Go(Route::Drill(Some(technique))))
            }
            (Subject::Lesson(topic), Action::Confirm) => Nav::back_then(
                course()
                    .into_iter()
                    .skip_while(|other| other != topic)
                    .nth(1)
                    .map_or(Nav::Stay, |next| Nav::Go(Route::Lesson(next))),
            ),
            (_, Action::Confirm) => Nav::Back,
            _ => walk.act(action),
        };
        if let Subject::Lesson(topic) = self.subject
            && walk.is_at_end()
            && !cx.progress.lessons.contains(topic.id())
        {
            cx.record(|progress| _ = progress.lessons.insert(topic.id().into()));
        }
        nav
    }

    fn poll(&mut self, _: &mut Context) -> Nav {
        if let Some((chapters, effects)) = self.job.take() {
            (self.walk, self.effects) = (Walk::new(chapters), effects);
        }
        Nav::Stay
    }

    fn status(&self, _: &Context) -> Option<Status> {
        let walk = self.walk.as_ref().filter(|walk| walk.is_at_end())?;
        match self.subject {
            Subject::WhyNot(Candidate { cell, digit }) => {
                Some((Tone::Good, format!("So {cell} cannot be {digit}.")))
            }
            Subject::Path if walk.chapter().position.empty().len() > 1 => {
                Some((Tone::Bad, "Search could go no further than this.".into()))
            }
            _ => None,
        }
    }

    fn is_working(&self) -> bool {
        self.job.is_running()
    }
}
