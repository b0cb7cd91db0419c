//! The assistant in other languages: choosing one, searching in it, and room for its longer words.

use std::cell::RefCell;
use std::collections::BTreeSet;

use super::*;
use crate::generate::Track;
use crate::learn::topic::Topic;
use crate::text::tests::portuguese;
use crate::tui::action::ACTIONS;
use crate::tui::page::{CursorOn, TextPage};

thread_local! {
    static CUT_OFF: RefCell<BTreeSet<String>> = RefCell::default();
}

/// The canvas calls this for each page, with the rows that it has. Typed text scrolls sideways, so it may be of any length.
pub(crate) fn note_cut_off(page: &TextPage, height: u16) {
    let is_typed = |n| matches!(page.cursor, Some((CursorOn::Caret, line, _)) if line == n);
    for (n, line) in page.lines.iter().enumerate() {
        let width = line.to_string().trim_end().chars().count();
        if (width > page.width && !is_typed(n)) || (width > 0 && n >= height.into()) {
            CUT_OFF.with_borrow_mut(|all| {
                all.insert(format!("line {n} of {height}, {} wide: {line}", page.width))
            });
        }
    }
}

impl Player {
    /// Draws the screen at 80×24 in each language, and returns the lines that are cut off.
    pub(super) fn cut_off_lines(&mut self) -> BTreeSet<String> {
        CUT_OFF.take();
        for language in Language::all().chain([Language::stretched()]) {
            language.during(|| self.app.draw(&mut Buffer::empty(Rect::new(0, 0, 80, 24))));
        }
        let cut_off = CUT_OFF.take();
        // Drawing fits the scroll to the words, so the player's own screen comes last.
        self.buffer();
        cut_off
    }
}

fn in_portuguese(puzzle: Option<&str>) -> Player {
    Player::new(None).restart(r#"(language: "pt")"#, puzzle)
}

#[test]
fn the_first_screen_offers_a_language_and_the_choice_is_kept() {
    let mut player = Player::at_home(tempfile::tempdir().unwrap(), None);
    player
        .choose("Português")
        .sees("Boas-vindas")
        .sees("English");
    insta::assert_snapshot!(player.screen());

    player.app.save_before_exit().unwrap();
    Player::at_home(player.home, Some(CLASSIC)).sees("? dica");
}

#[test]
fn settings_change_the_language_of_the_hint_on_show() {
    let mut player = Player::new(Some(CLASSIC));
    player.press("? ?").sees("(blue)").press("f4");
    player.choose("Language").press("enter").sees("Idioma");
    player.press("esc").sees("(em azul)");
}

#[test]
fn a_hint_in_portuguese_has_its_colors() {
    let mut player = in_portuguese(Some(CLASSIC));
    insta::assert_snapshot!(player.press("? ?").screen());
    let (screen, buffer) = (player.screen(), player.buffer());
    let before = &screen[..screen.find("azul").unwrap()];
    let (x, y) = (
        before.rsplit('\n').next().unwrap().chars().count(),
        before.matches('\n').count(),
    );
    let blue = player
        .app
        .cx
        .preferences
        .theme
        .role(crate::step::Role::Focus)
        .ink;
    assert_eq!(buffer[(x as u16, y as u16)].fg, blue);
}

#[test]
fn the_palette_and_filters_find_words_with_or_without_accents() {
    for typed in ["solução", "solucao", "SOLUÇÃO"] {
        let mut player = in_portuguese(Some(CLASSIC));
        player
            .press(":")
            .write(typed)
            .sees("Mostrar a solução inteira");
    }
    for typed in ["único", "unico"] {
        let mut player = in_portuguese(Some(CLASSIC));
        player.press("s /").write(typed).sees("Único");
    }
}

#[test]
fn in_ascii_letters_lose_their_accents() {
    let mut player = Player::new(None).restart(r#"(language: "pt", ascii: true)"#, None);
    player.sees("Configuracoes");
}

#[test]
fn a_stored_game_is_the_same_in_every_language() {
    let [english, portuguese] = ["en", "pt"].map(|code| {
        let mut player = Player::new(None).restart(&format!(r#"(language: "{code}")"#), None);
        player.press("T ? ? ? ? ? ? ? ? enter");
        assert_ne!(player.game().values(), player.game().puzzle().givens);
        let mut game = player.game().clone();
        game.time = Duration::ZERO;
        crate::store::Stored::written(&game)
    });
    assert_eq!(english, portuguese);
}

#[test]
fn every_action_and_topic_has_its_words_in_portuguese() {
    let actions = ACTIONS
        .iter()
        .flat_map(|info| [info.help(), info.heading()]);
    let topics = Track::ALL.into_iter().flat_map(crate::learn::course::units);
    for text in actions.chain(topics.filter_map(Topic::summary)) {
        assert_ne!(portuguese().during(|| text.to_string()), text.in_english());
    }
}

#[test]
fn every_unit_of_the_map_fits_in_every_language() {
    let mut player = Player::at_home(tempfile::tempdir().unwrap(), None);
    player.press("enter esc");
    for track in Track::ALL {
        for _ in crate::learn::course::units(track) {
            assert_eq!(
                player.press("right").sees("Enter start").cut_off_lines(),
                BTreeSet::new()
            );
        }
        player.press("tab");
    }
}
