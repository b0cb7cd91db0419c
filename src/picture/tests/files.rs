//! Files of each kind: whole, damaged and too large.

use std::io::Read;
use std::ops::ControlFlow;

use image::ImageFormat;

use super::drawn::{encode, foreign, screenshot};
use super::{CLASSIC, KILLER, THERMO_6X6, part_solved, puzzle};
use crate::picture::{PictureError, Scan, is_picture, read, read_pixels};
use crate::print::{PreparedPuzzle, PrintOptions, Printout};
use crate::puzzle::Puzzle;
use crate::solve::{Cancel, only_solution};

const FORMATS: [ImageFormat; 3] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];

fn scan(file: &[u8]) -> Result<Scan, PictureError> {
    read(file, |_, _| ControlFlow::Continue(()))
}

fn puzzles(file: &[u8]) -> Vec<Puzzle> {
    scan(file)
        .unwrap()
        .readings
        .into_iter()
        .map(|it| it.puzzle)
        .collect()
}

/// With a page of answers at its end.
fn booklet(puzzles: &[Puzzle]) -> Vec<u8> {
    let options = PrintOptions {
        has_solutions: true,
        ..PrintOptions::default()
    };
    let prepare = |puzzle| PreparedPuzzle::new(puzzle, options, &Cancel::default());
    Printout::of_puzzles(&Vec::from_iter(puzzles.iter().map(prepare)), options).bytes
}

#[test]
fn each_format_is_told_by_its_content() {
    let classic = [puzzle(CLASSIC)];
    for format in FORMATS {
        let file = encode(&screenshot(&classic[0]), format);
        assert!(is_picture(&file[..12]));
        assert_eq!(puzzles(&file), classic);
    }
    assert!(!is_picture(CLASSIC.as_bytes()) && !is_picture(b"BMW's puzzles"));
}

#[test]
fn a_transparent_background_is_white_paper() {
    let image = screenshot(&puzzle(CLASSIC));
    let ink = |color: &crate::drawing::shapes::Color| [0, 0, 0, 255 - color.rgb()[0]];
    let rgba: Vec<u8> = image.pixels.iter().flat_map(ink).collect();
    assert_eq!(
        read_pixels(image.width, &rgba).unwrap().readings[0].puzzle,
        puzzle(CLASSIC)
    );
}

#[test]
fn ninefolds_own_pdf_gives_its_puzzles_back_whole() {
    let titled = puzzle(KILLER).titled(Some("Sunday"), Some("Ann"));
    let printed = [titled, puzzle(THERMO_6X6), part_solved()];
    assert_eq!(puzzles(&booklet(&printed)), printed);
}

#[test]
fn a_booklet_gives_its_puzzles_in_order_without_answers_or_blanks() {
    let printed = [puzzle(KILLER), Puzzle::default(), puzzle(CLASSIC)];
    let file = foreign(booklet(&printed));
    let solutions: Vec<_> = puzzles(&file).iter().map(only_solution).collect();
    assert_eq!(solutions, [&printed[0], &printed[2]].map(only_solution));

    let mut seen = Vec::new();
    let stopped = read(&file[..], |page, count| {
        seen.push((page, count));
        ControlFlow::Break(())
    });
    assert_eq!(
        (stopped.unwrap_err(), seen),
        (PictureError::Stopped, vec![(1, 2)])
    );
}

#[test]
fn a_damaged_file_gives_a_sentence_or_a_reading_and_never_a_panic() {
    let mut small = screenshot(&puzzle(CLASSIC));
    small.height = 90;
    small.pixels.truncate(small.width * small.height);
    let mut rng = fastrand::Rng::with_seed(1);
    for format in FORMATS {
        let file = encode(&small, format);
        assert_eq!(scan(&file[..20]).unwrap_err(), PictureError::DamagedPicture);
        for _ in 0..12 {
            let mut damaged = file[..rng.usize(200..=file.len())].to_vec();
            damaged[rng.usize(12..200)] = rng.u8(..);
            assert!(scan(&damaged).is_err());
        }
    }
    assert_eq!(
        scan(b"%PDF-1.7\n1 0 obj <<").unwrap_err(),
        PictureError::DamagedPdf
    );
}

#[test]
fn what_is_too_large_is_refused_before_it_is_decoded() {
    let mut header = Vec::new();
    let mut writer = png::Encoder::new(&mut header, 9000, 9000)
        .write_header()
        .unwrap();
    writer.write_chunk(png::chunk::IDAT, &[]).unwrap();
    drop(writer);
    assert_eq!(scan(&header).unwrap_err(), PictureError::TooManyPixels);

    let endless = b"%PDF-".chain(std::io::repeat(0));
    assert_eq!(
        read(endless, |_, _| ControlFlow::Continue(())).unwrap_err(),
        PictureError::TooLarge
    );

    let mut pdf = pdf_writer::Pdf::new();
    let [catalog, tree] = [1, 2].map(pdf_writer::Ref::new);
    let pages = (3..304).map(pdf_writer::Ref::new);
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(301).kids(pages.clone());
    pages.for_each(|page| _ = pdf.page(page).parent(tree));
    assert_eq!(
        scan(&pdf.finish()).unwrap_err(),
        PictureError::TooManyPages(301)
    );
}

#[test]
fn a_heic_photo_is_told_how_to_be_converted() {
    let error = scan(b"\0\0\0\x18ftypheic\0\0\0\0mif1").unwrap_err();
    assert!(error.to_string().contains("HEIC") && error.to_string().contains("export it as JPEG"));
}
