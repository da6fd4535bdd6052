//! From PNG files to pixels on the screen.

use gfx::{Image, Ink, Point, SCREEN, art};

use crate::picture::{Picture, Pixel, Sheet};
use crate::{any_clip, any_ink, any_point, check, drawn, ink_at, pixels};
use png::ColorType;
use proptest::prelude::*;
use std::slice::from_ref;

/// Sheets narrower than a word, a word wide and several words wide, with how many cells across.
fn samples() -> [(&'static str, &'static [Image], usize); 4] {
    [
        ("puff", &art::PUFF, 4),
        ("close-balloon", art::CLOSE_BALLOON.as_flattened().as_flattened(), 3),
        ("medal", &art::MEDAL, 4),
        ("title-balloon", from_ref(&art::TITLE_BALLOON), 1),
    ]
}

proptest! {
    #[test]
    fn an_image_is_drawn_as_its_file_shows_it(
        sample in 0..4_usize,
        cell in 0..15_usize,
        corner in any_point(),
        clip in any_clip(),
        ink in any_ink(),
    ) {
        let (name, images, across) = samples()[sample];
        let (cell, image) = (cell % images.len(), &images[cell % images.len()]);
        let size = (image.width() as usize, image.height() as usize);
        let picture = &load("art", name, Sheet { cell: size, grid: (across, images.len() / across) })[cell];
        let file = |at: Point| pixel_in(picture, (at - corner).to_point());
        // Grey is a checker that is fixed to the screen, wherever the picture is.
        let pixel = |at: Point| match file(at) {
            Some(Pixel::Grey) => Some(crate::ink((at.x + at.y) % 2 == 0)),
            _ => pixel_at(picture, (at - corner).to_point()),
        };

        check(clip, |canvas| canvas.image(image, corner), pixel);
        let black = |at| (pixel(at) == Some(Ink::Black)).then_some(ink);
        check(clip, |canvas| canvas.stencil(image, corner, ink), black);
        let before = crate::noise(1);
        check(clip, |canvas| canvas.invert(image, corner), |at| pixel(at).map(|_| ink_at(&before, at).opposite()));
        prop_assert!(pixels(SCREEN).all(|at| pixel(at).is_none() || image.bounds(corner).contains(at)));
    }
}

#[test]
fn the_launch_starts_from_the_card_and_never_uncovers_a_pixel() {
    let card = &load("launcher", "card", Sheet { cell: (350, 155), grid: (1, 1) })[0];
    let card_at = Point::new(25, 43);
    let frames = launch_frames();
    let agrees = |at| pixel_at(&frames[0], at) == pixel_at(card, (at - card_at).to_point());
    assert!(pixels(SCREEN).all(agrees), "launchImages/1 differs from the card in a clear surround");
    for (number, [before, after]) in (2..).zip(frames.array_windows()) {
        let covers = |at| pixel_at(after, at).is_some() || pixel_at(before, at).is_none();
        assert!(pixels(SCREEN).all(covers), "launchImages/{number} uncovers the launcher");
    }
}

#[test]
fn the_launcher_ends_on_the_title() {
    let title = drawn(|canvas| {
        canvas.copy(&art::TITLE, SCREEN);
        canvas.image(&art::TITLE_BALLOON, art::TITLE_BALLOON_AT);
    });
    let (still, frames) = (load("launcher", "launchImage", LAUNCH_IMAGE), launch_frames());
    for (name, picture) in [("launchImage", &still[0]), ("the last frame", frames.last().unwrap())]
    {
        let agrees = |at| pixel_at(picture, at) == Some(ink_at(&title, at));
        assert!(pixels(SCREEN).all(agrees), "{name} differs from the title");
    }
}

#[test]
fn any_colour_type_will_do() {
    let cells =
        |pixels: [Pixel; 2]| Ok(pixels.map(|pixel| Picture { rows: vec![vec![pixel]] }).into());
    let (black, white, clear) = (Pixel::Black, Pixel::White, Pixel::Clear);
    assert_eq!(cut(ColorType::Grayscale, &[0, 255]), cells([black, white]));
    assert_eq!(cut(ColorType::Rgb, &[255, 255, 255, 0, 0, 0]), cells([white, black]));
    assert_eq!(cut(ColorType::Rgba, &[9, 99, 9, 0, 0, 0, 0, 255]), cells([clear, black]));
}

#[test]
fn a_bad_sheet_is_refused_with_its_cause() {
    let fault = |colour, samples: &[u8]| cut(colour, samples).unwrap_err();
    assert_eq!(
        fault(ColorType::Grayscale, &[0, 0, 0]),
        "is 3x1 but must be 2x1: 2 by 1 cells of 1x1"
    );
    assert_eq!(
        fault(ColorType::Grayscale, &[0, 254]),
        "has a tinted pixel at (1, 0); use black, white, #808080 or clear"
    );
    assert!(fault(ColorType::Rgb, &[255, 0, 0, 0, 0, 0]).contains("tinted pixel at (0, 0)"));
    assert!(
        fault(ColorType::GrayscaleAlpha, &[0, 255, 0, 128]).contains("transparent pixel at (1, 0)")
    );
    assert!(PAIR.cut(b"GIF89a").unwrap_err().starts_with("is not a readable PNG file"));
}

const LAUNCH_IMAGE: Sheet = Sheet { cell: (400, 240), grid: (1, 1) };
const PAIR: Sheet = Sheet { cell: (1, 1), grid: (2, 1) };

/// Cuts a PNG file of one row into two cells.
fn cut(colour: ColorType, samples: &[u8]) -> Result<Vec<Picture>, String> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, (samples.len() / colour.samples()) as u32, 1);
    encoder.set_color(colour);
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    PAIR.cut(&file)
}

fn load(folder: &str, name: &str, sheet: Sheet) -> Vec<Picture> {
    let file = std::fs::read(format!("../../assets/{folder}/{name}.png")).unwrap();
    sheet.cut(&file).unwrap()
}

/// The launch animation, which is every picture up to the first missing number.
fn launch_frames() -> Vec<Picture> {
    let file =
        |number| std::fs::read(format!("../../assets/launcher/launchImages/{number}.png")).ok();
    (1..).map_while(file).flat_map(|file| LAUNCH_IMAGE.cut(&file).unwrap()).collect()
}

fn pixel_in(picture: &Picture, at: Point) -> Option<Pixel> {
    let at = at.try_cast::<usize>()?;
    picture.rows.get(at.y)?.get(at.x).copied()
}

fn pixel_at(picture: &Picture, at: Point) -> Option<Ink> {
    match pixel_in(picture, at)? {
        Pixel::Clear | Pixel::Grey => None,
        Pixel::Black => Some(Ink::Black),
        Pixel::White => Some(Ink::White),
    }
}
