//! Which terminals get pictures, and snapshots of the drawing. `tests/pixel_board.rs` tests what is sent.

use ratatui::layout::{Rect, Size};

use super::indexed::IndexedImage;
use super::*;
use crate::drawing::shapes::Color;
use crate::drawing::{Board, Figure, Image, Rasterizer};
use crate::format::Format;
use crate::grid::{Cell, Cells, Digits};
use crate::learn::bundled;
use crate::puzzle::{Position, Puzzle};
use crate::step::{Frame, Role};
use crate::technique::by_id;
use crate::technique::testing::step_of;
use crate::tui::reply::Reply;
use crate::tui::theme::{Background, Charset, Depth, Theme, ThemeName};

const SIZE: Reply = Reply::CharacterSize(Size::new(10, 20));
const SIXEL: Reply = Reply::Attributes { has_sixel: true };
const NO_SIXEL: Reply = Reply::Attributes { has_sixel: false };

fn graphics(environment: &str, replies: &[Reply], kind: BoardKind) -> Option<Graphics> {
    let mut support = Support::named(environment);
    replies.iter().for_each(|reply| support.learn(reply));
    support.graphics(kind)
}

#[test]
fn by_default_only_a_terminal_that_confirms_and_is_reliable_gets_pictures() {
    let name = |name: &str| Reply::Name(name.into());
    let tiny = Reply::CharacterSize(Size::new(0, 0));
    for (environment, replies, protocol) in [
        ("", vec![SIZE, SIXEL], Some(Protocol::Sixel)),
        ("", vec![Reply::Kitty, SIZE, SIXEL], Some(Protocol::Kitty)),
        (
            "",
            vec![Reply::Kitty, SIZE, name("WezTerm 2024"), SIXEL],
            Some(Protocol::Iterm2),
        ),
        ("iTerm.app", vec![SIZE, NO_SIXEL], Some(Protocol::Iterm2)),
        // kitty that was started from Konsole has its environment.
        (
            "konsole",
            vec![Reply::Kitty, SIZE, name("kitty(0.26)"), NO_SIXEL],
            Some(Protocol::Kitty),
        ),
        (
            "",
            vec![Reply::Kitty, SIZE, name("Konsole 24"), SIXEL],
            None,
        ),
        ("WarpTerminal", vec![Reply::Kitty, SIZE, NO_SIXEL], None),
        ("", vec![SIZE, name("tmux 3.4"), SIXEL], None),
        ("", vec![SIZE, Reply::SixelColors(16), SIXEL], None),
        ("", vec![tiny, SIXEL], None),
        ("", vec![SIZE, NO_SIXEL], None),
        ("iTerm.app", vec![SIZE], None),
    ] {
        let chosen = graphics(environment, &replies, BoardKind::Auto);
        assert_eq!(
            chosen.map(|it| it.protocol),
            protocol,
            "{environment} {replies:?}"
        );
    }
}

#[test]
fn the_setting_forces_either_board() {
    assert_eq!(graphics("", &[SIZE, SIXEL], BoardKind::Characters), None);
    let forced = graphics("konsole", &[Reply::Kitty, NO_SIXEL], BoardKind::Pixels);
    assert_eq!(forced.unwrap().protocol, Protocol::Kitty);
}

#[test]
fn with_too_many_colors_only_the_rarest_change() {
    let mut image = Image::default();
    image.reset(400, 2, Color(0x123456));
    for x in 0..400 {
        image.pixels[x] = Color(x as u32 * 2);
    }
    let indexed = IndexedImage::of(&image, Rect::new(0, 0, 400, 2));
    assert_eq!(
        (indexed.colors.len(), indexed.colors[0]),
        (256, Color(0x123456))
    );
    assert_eq!(
        indexed.colors[usize::from(indexed.pixels[399])],
        Color(0x00011e)
    );
}

/// Compares the board, as an 80×24 window shows it, with a PNG among the snapshots.
fn assert_looks(name: &str, board: &Board, theme: ThemeName) {
    let palette = Theme::new(theme, Background::Dark, Depth::True, Charset::Unicode).palette;
    let graphics = graphics("", &[SIZE, SIXEL], BoardKind::Auto).unwrap();
    let figure = Figure::new(board, &palette).labeled(&palette);
    let picture = Picture::fit(figure, palette.paper, graphics, Rect::new(0, 0, 50, 22));
    let mut image = Image::default();
    picture.paint(&mut Rasterizer::default(), &mut image);
    let png = IndexedImage::of(&image, graphics.pixels_of(picture.area)).to_png();
    insta::assert_binary_snapshot!(&format!("{name}.png"), png);
}

fn position(text: &str) -> Position {
    Position::new(&text.parse::<Puzzle>().unwrap())
}

#[test]
fn a_game_with_everything_that_play_adds() {
    let position = position(include_str!("../../../tests/puzzles/classic.txt"));
    let cells = |text| Cells::parse(text).unwrap();
    let [one, other] = [Cell::at(0, 0), Cell::at(1, 2)];
    let paints = [(
        (Cell::at(8, 0), None),
        crate::game::Paint::after(None).unwrap(),
    )]
    .into();
    let mut board = Board {
        cursor: Some(Cell::at(4, 4)),
        selection: cells("r4c4 r4c5 r5c5"),
        conflicts: cells("r1c1 r1c6"),
        highlight: Digits::parse("9").unwrap(),
        paints: Some(&paints),
        ..Board::of(&position)
    };
    board.values[one] = board.values[Cell::at(0, 5)];
    board.corners[other] = Digits::parse("1248").unwrap();
    assert_looks("game", &board, ThemeName::Dark);
}

#[test]
fn a_killer_and_a_mix_of_variants() {
    let killer = position(include_str!("../../../tests/puzzles/killer.txt"));
    assert_looks("killer", &Board::of(&killer), ThemeName::Dark);
    let mix = position(include_str!("../../../tests/puzzles/mix.json"));
    assert_looks("mix", &Board::empty(mix.rules()), ThemeName::Light);
}

#[test]
fn hints_with_rays_diagonals_links_and_signs() {
    for (id, theme) in [
        ("hidden-single", ThemeName::Light),
        ("x-wing", ThemeName::Dark),
        ("xy-chain", ThemeName::ColorBlind),
    ] {
        let example = &bundled::positions(by_id(id).unwrap())[0];
        let step = step_of(id, &Format::Ron.write(example).unwrap().text);
        let frame = step.story().frames.pop().unwrap();
        assert_looks(id, &Board::of(&step.position).showing(&frame), theme);
    }
}

#[test]
fn cells_in_one_direction_share_a_ray() {
    let mut frame = Frame::default();
    let cell = |text| Cell::parse(text).unwrap();
    frame
        .paint(cell("r2c5"), Role::Base)
        .aim(cell("r2c5"), Cells::parse("r2c1 r2c3 r2c9 r3c7").unwrap());
    let ends = Vec::from_iter(frame.rays.iter().map(|ray| ray[1]));
    assert_eq!(ends, ["r2c1", "r2c9", "r3c7"].map(cell));
}
