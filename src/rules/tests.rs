//! The tables and the validator against the plain definition of each rule.

use fastrand::Rng;

use super::testing::{holds, must_differ, sample_puzzle, scattered, small_setups};
use super::*;
use crate::grid::{Digit, HouseKind, Marks};

fn cells(text: &str) -> Cells {
    Cells::parse(text).unwrap()
}

fn with_move(rule: ChessMove) -> Rules {
    Rules::new(Setup {
        moves: vec![rule],
        ..Setup::default()
    })
    .unwrap()
}

fn with_areas(kind: ClueKind, areas: impl IntoIterator<Item = Cells>) -> Result<Rules, SetupError> {
    let clues = areas
        .into_iter()
        .map(|cells| Clue::new(kind, cells))
        .collect();
    Rules::new(Setup {
        clues,
        ..Setup::default()
    })
}

#[test]
fn peers_are_the_cells_that_must_differ() {
    for (name, setup) in small_setups(&mut Rng::with_seed(1)) {
        let rules = Rules::new(setup.clone()).unwrap();
        for cell in rules.all_cells() {
            let expected = rules
                .all_cells()
                .filter(|other| must_differ(&setup, cell, other));
            assert_eq!(rules.peers(cell), expected, "{name}, {cell}");
        }
        for house in rules.houses() {
            let cells = rules.cells(house);
            assert!(
                cells.len() == rules.size().side() && rules.all_differ(cells),
                "{name}, {house}"
            );
            assert!(rules.common_houses(cells).contains(house));
        }
    }
}

#[test]
fn the_validator_finds_every_broken_rule() {
    let mut rng = Rng::with_seed(2);
    for (name, setup) in small_setups(&mut rng) {
        let rules = Rules::new(setup.clone()).unwrap();
        for _ in 0..30 {
            let values = scattered(&setup, &mut rng);
            let conflicts = rules.conflicts(&values);
            // It also knows an unfinished cage that can no longer make its sum.
            let is_unfinished = |conflict: &Conflict| !conflict.cells.is_subset(values.filled());
            assert_eq!(
                conflicts.iter().all(is_unfinished),
                holds(&setup, &values),
                "{name}: {conflicts:?}"
            );
        }
    }
}

#[test]
fn a_conflict_names_its_rule() {
    let text = |rules: &Rules, place: &str| {
        let values = Values::from_fn(|cell| Digit::new(5).filter(|_| cells(place).contains(cell)));
        rules.conflicts(&values).pop().unwrap().text
    };
    assert_eq!(
        text(&with_move(ChessMove::Knight), "r3c3 r4c5"),
        "two 5s a knight's move apart"
    );
    assert_eq!(
        text(&with_move(ChessMove::King), "r3c3 r4c4"),
        "two 5s a king's move apart"
    );

    let falling = (0..9).map(|n| Cell::at(n, n)).collect();
    let rules = with_areas(ClueKind::Diagonal, [falling, cells("r1c3 r2c4")]).unwrap();
    assert_eq!(text(&rules, "r1c1 r9c9"), "two 5s in the falling diagonal");
    assert_eq!(text(&rules, "r1c3 r2c4"), "two 5s in the diagonal at r1c3");
}

#[test]
fn peers_beyond_rows_columns_and_boxes_are_explained() {
    let rules = with_move(ChessMove::Knight);
    assert_eq!(rules.peer_relation(cells("r3c3 r3c9")), "in row 3");
    assert_eq!(
        rules.peer_relation(cells("r3c3 r4c5")),
        "a knight's move apart"
    );
    assert_eq!(rules.peer_note(cells("r3c3"), cells("r2c1")), "");
    assert_eq!(
        rules.peer_note(cells("r3c3"), cells("r4c5")),
        " (a knight's move away)"
    );
    assert_eq!(
        rules.peer_note(cells("r3c3"), cells("r4c5 r3c5")),
        " (counting knight's moves)"
    );
    assert_eq!(
        rules.ways_to_see(),
        "by sharing a row, column or box, or by a knight's move"
    );
}

#[test]
fn an_extra_region_is_a_house_unless_it_repeats_one_or_there_are_too_many() {
    let window = |down, right| Cells::rectangle(3, 3).shifted(down, right);
    let rules = with_areas(
        ClueKind::ExtraRegion,
        [window(0, 0), window(1, 1), window(1, 1)],
    )
    .unwrap();
    let extra = House::new(HouseKind::Extra, 0);
    assert_eq!(rules.houses() & Houses::ADDED, extra.into());
    assert_eq!(rules.clue_of(extra), Some(1));

    // Once the houses run out, an extra region still forbids repeats.
    let many = (0..49).map(|n| window(n / 7, n % 7));
    let rules = with_areas(ClueKind::ExtraRegion, many).unwrap();
    assert!(HouseKind::Extra.houses().is_subset(rules.houses()));
    assert!(rules.all_differ(window(6, 5)) && rules.house_with(window(6, 5)).is_none());
}

#[test]
fn a_faulty_setup_is_refused_in_a_sentence() {
    let refusal = |area| {
        with_areas(ClueKind::ExtraRegion, [area])
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal(Cells::NONE), "an extra region has no cells");
    assert_eq!(
        refusal(Cells::rectangle(2, 5)),
        "the extra region at r1c1 has more than nine cells, so a digit would have to repeat"
    );
    let jigsaw = Some(vec![Cells::rectangle(1, 8)]);
    assert_eq!(
        Rules::new(Setup {
            jigsaw,
            ..Setup::default()
        })
        .unwrap_err()
        .to_string(),
        "region 1 has 8 cells, not 9"
    );
}

/// Every way to give each of `cells` one of its `options`.
fn assignments(cells: Cells, options: &Marks) -> Vec<Values> {
    let mut all = vec![Values::default()];
    for cell in cells {
        let with = |mut values: Values, digit| {
            values[cell] = Some(digit);
            values
        };
        let extended =
            |&values: &Values| options[cell].iter().map(move |digit| with(values, digit));
        all = all.iter().flat_map(extended).collect();
    }
    all
}

#[test]
fn every_kind_of_clue_allows_the_fillings_that_its_definition_does() {
    let mut rng = Rng::with_seed(3);
    for kind in ClueKind::ALL {
        let puzzle = sample_puzzle(kind);
        let rules = puzzle.rules();
        let (mut kept, mut broken) = (0, 0);
        for _ in 0..20 {
            let options = Marks::from_fn(|_| rules.all_digits().filter(|_| rng.u8(..3) > 0));
            let mut narrowed = options;
            let is_possible = rules
                .propagators()
                .iter()
                .all(|it| it.narrow(&mut narrowed).is_some());
            for values in assignments(rules.clues()[0].span(), &options) {
                let is_kept = holds(rules.setup(), &values);
                assert_eq!(rules.conflicts(&values).is_empty(), is_kept, "{kind:?}");
                if is_kept {
                    let mut placed = values.placements();
                    assert!(
                        is_possible && placed.all(|it| narrowed[it.cell].contains(it.digit)),
                        "{kind:?}"
                    );
                    kept += 1;
                } else {
                    broken += 1;
                }
            }
        }
        assert!(kept > 0 && broken > 0, "{kind:?}");
    }
}

#[test]
fn every_kind_of_clue_has_its_own_id_and_look_and_is_named_in_its_statement() {
    let count = ClueKind::ALL.len();
    assert_eq!(
        each_once(ClueKind::ALL.iter().map(|kind| (kind.id(), kind.shape()))).len(),
        count
    );
    assert_eq!(
        each_once(ClueKind::ALL.iter().map(|kind| kind.look())).len(),
        count
    );
    // On paper, lines must differ without their colors.
    let graphics = ClueKind::ALL.map(|kind| kind.look().graphic);
    let lines = graphics
        .iter()
        .filter_map(|it| it.line_style().zip(it.line_ends()));
    assert_eq!(each_once(lines.clone()).len(), lines.count());
    for kind in ClueKind::ALL
        .into_iter()
        .filter(|kind| kind.shape() != ClueShape::Area)
    {
        assert!(
            kind.statement(Size::Nine)
                .to_string()
                .contains(&kind.noun().counted(1).to_string()),
            "{kind:?}"
        );
    }
}

#[test]
fn a_between_line_narrows_its_ends_and_its_inside_and_says_how_it_is_broken() {
    let rules = with_areas(ClueKind::Between, [cells("r1c1 r1c2 r1c3 r1c4")]).unwrap();
    let narrowed = |start: [&str; 4]| {
        let mut marks = Marks::default();
        for (cell, digits) in Cells::ALL.iter().zip(start) {
            marks[cell] = Digits::parse(digits).unwrap();
        }
        rules.propagators()[0].narrow(&mut marks)?;
        Some([0, 1, 2, 3].map(|column| marks[Cell::at(0, column)].compact()))
    };
    let any = "123456789";
    assert_eq!(
        narrowed(["7", any, any, "23"]).unwrap(),
        ["7", "3456", "3456", "23"]
    );
    assert_eq!(
        narrowed([any, "3", "6", any]).unwrap(),
        ["12789", "3", "6", "12789"]
    );
    assert_eq!(narrowed(["5", "3", "7", any]), None);

    let conflict = |row: &str| {
        let values = Values::parse(&format!("{row:.<81}")).unwrap();
        rules.conflicts(&values).pop().unwrap().text
    };
    assert_eq!(
        conflict("67.2"),
        "the between line at r1c1 has 7, which is not between 2 and 6"
    );
    assert_eq!(
        conflict("4..5"),
        "the between line at r1c1 has no room for a digit between 4 and 5"
    );
}
