//! Times the reading of a screenshot and of a large photo, both drawn from Ninefold's own printed page.

use std::path::Path;
use std::process::Command;

use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};
use image::{Rgb, RgbImage};

use crate::common::{PROGRAM, Terminal, puzzle};
use crate::{objects, peak_memory, spread, timed};

/// The printed page of a test puzzle, this many pixels wide.
fn page(name: &str, width: f32) -> RgbImage {
    let printing = ["convert", &puzzle(name), "--to", "pdf"];
    let pdf = Pdf::new(
        Command::new(PROGRAM)
            .args(printing)
            .output()
            .unwrap()
            .stdout,
    )
    .unwrap();
    let page = &pdf.pages()[0];
    let scale = width / page.render_dimensions().0;
    let size = PixmapSettings {
        x_scale: scale,
        y_scale: scale,
        bg_color: WHITE,
    };
    let pixmap = hayro::render(
        page,
        &RenderCache::new(),
        &Default::default(),
        &Default::default(),
        &size,
    );
    let rgb = pixmap
        .data()
        .iter()
        .flat_map(|it| [it.r, it.g, it.b])
        .collect();
    RgbImage::from_raw(pixmap.width().into(), pixmap.height().into(), rgb).unwrap()
}

/// Twelve megapixels, on its side and askew, dim and grainy.
fn photo(page: &RgbImage) -> RgbImage {
    let mut rng = fastrand::Rng::with_seed(1);
    RgbImage::from_fn(4032, 3024, |x, y| {
        let paper = page.get_pixel_checked((y + x / 20).wrapping_sub(250), (4032 - x) + y / 20);
        Rgb(paper
            .map_or([40; 3], |it| it.0)
            .map(|part| part / 2 + 30 + rng.u8(..12)))
    })
}

fn print_reading(path: &Path, image: &RgbImage) {
    image.save(path).unwrap();
    let file = path.to_str().unwrap();
    let read = || assert_eq!(objects(&["solve", "--json", file])[0]["solutions"], "one");
    let [median, worst] = spread((0..9).map(|_| timed(read)).collect(), [50, 100]);
    let mut terminal = Terminal::ninefold(path.parent().unwrap(), &[file]);
    let memory = peak_memory(terminal.sees("Is this your puzzle?"));
    let name = path.file_name().unwrap().display();
    println!(
        "{name}, {:?}: {median:.0} ms, worst {worst:.0} ms, {memory}",
        image.dimensions()
    );
}

pub fn print() {
    let folder = tempfile::tempdir().unwrap();
    for kind in ["classic", "killer"] {
        let (name, path) = (format!("{kind}.txt"), folder.path().join(kind));
        print_reading(&path.with_extension("png"), &page(&name, 1170.0));
        print_reading(&path.with_extension("jpg"), &photo(&page(&name, 2800.0)));
    }
}
