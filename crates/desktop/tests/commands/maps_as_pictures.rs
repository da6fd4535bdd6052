//! `westerlies maps` as PNG and GIF.

use gfx::art::CHART_ARROW;
use gfx::terrain::{Style, paint};
use gfx::{Canvas, Frame, Ink, SCREEN, point};
use rules::{FullWorld, Layer, Spot};
use worldgen::{Scenario, Use};

use crate::pictures::{Picture, play_gif};
use crate::program::{Folder, ISLE};

const MAP: (usize, usize) = (320, 240);
const CONTINENT: &str =
    r#"<scenario name="s"><map name="m" width="512" height="384"><continent/></map></scenario>"#;

fn isle(seed: u32) -> FullWorld {
    FullWorld::generate(&Scenario::parse(ISLE.as_bytes(), Use::Flying).unwrap(), seed).unwrap()
}

/// The home map as the game draws it.
fn art(world: &FullWorld) -> Frame {
    let mut frame = Frame::BLACK;
    paint(&mut Canvas::new(&mut frame), &world.maps[0], &rules::Sky::CLEAR, Style::Scenery, true);
    frame
}

#[test]
fn by_default_the_whole_ring_is_drawn_into_dist() {
    let folder = Folder::new();
    assert_eq!(folder.succeed("maps"), "");
    let picture = Picture::from_png(&folder.path("dist/maps.png"));
    assert_eq!((picture.width / MAP.0, picture.height / MAP.1), (4, 2));
    assert!(picture.colour_count() >= 4);
}

#[test]
fn a_contact_sheet_holds_the_games_art_for_each_seed_and_no_other() {
    let folder = Folder::new();
    folder.succeed("maps --scenario isle.xml --seed 5 --count 5 --out sheets/");
    let sheet = Picture::from_png(&folder.path("sheets/maps.png"));
    let seeds = (4..=10).filter(|&seed| sheet.contains(&art(&isle(seed)), MAP));
    assert_eq!(seeds.collect::<Vec<_>>(), [5, 6, 7, 8, 9]);
}

#[test]
fn a_wind_chart_points_an_arrow_the_right_way_on_every_tile() {
    /// Where the first map lies on the page.
    const CORNER: (usize, usize) = (12, 48);
    let (folder, world) = (Folder::new(), isle(1));
    for layer in Layer::ALL {
        folder.succeed(&format!("maps --scenario isle.xml --winds {layer:?} --out a.png"));
        let picture = Picture::from_png(&folder.path("a.png"));
        for spot in Spot::all().filter(|&spot| world.maps[0].town_at(spot).is_none()) {
            let mut expected = Frame::BLACK;
            let mut canvas = Canvas::new(&mut expected);
            canvas.fill(SCREEN, Ink::White);
            if let Some(wind) = world.maps[0].wind(layer, spot) {
                canvas.stencil(&CHART_ARROW[wind as usize], point(0, 0), Ink::Black);
            }
            let corner = (CORNER.0 + spot.x() * 16, CORNER.1 + spot.y() * 16);
            assert!(picture.shows(&expected, (16, 16), 1, corner), "{layer:?} at {spot:?}");
        }
    }
}

#[test]
fn the_smallest_and_thinnest_terrain_can_be_drawn_in_every_format() {
    let folder = Folder::new();
    for (width, height) in [(1, 1), (512, 1), (1, 512)] {
        let map = format!(r#"<map name="" width="{width}" height="{height}"><continent/></map>"#);
        folder.write("thin.xml", &format!(r#"<scenario name="s">{map}{map}</scenario>"#));
        for out in ["a.png", "b.png --count 2", "a.gif", "a.tmx"] {
            folder.succeed(&format!("maps --scenario thin.xml --terrain-only --out {out}"));
        }
        let picture = Picture::from_png(&folder.path("a.png"));
        assert!(picture.width >= 2 * width && picture.height >= height);
    }
}

#[test]
fn a_gif_shows_each_step_and_ends_on_the_finished_map() {
    let folder = Folder::new();
    folder.succeed("maps --scenario isle.xml --seed 2 --out a.gif");
    let (finished, mut is_finished) = (art(&isle(2)), Vec::new());
    play_gif(&folder.path("a.gif"), |picture, _| {
        is_finished.push(picture.shows(&finished, MAP, 2, (0, 0)));
    });
    // The blank map, the first five of its six steps, and then the whole.
    assert_eq!(is_finished[..6], [false; 6]);
    assert_eq!(is_finished.last(), Some(&true));
}

#[test]
fn a_gif_of_a_continent_shows_the_height_field_before_there_is_any_tile() {
    let folder = Folder::new();
    let small = CONTINENT.replace("512", "20").replace("384", "15");
    folder.write("land.xml", &small.replace("</map>", "<town/></map>"));
    for flag in ["", "--terrain-only"] {
        folder.succeed(&format!("maps --scenario land.xml {flag} --out a.gif"));
        let mut colours = Vec::new();
        play_gif(&folder.path("a.gif"), |picture, _| colours.push(picture.colour_count()));
        assert!(colours.len() > 10 && colours[1] > colours[0] + 10, "{flag}: {colours:?}");
    }
}

#[test]
fn a_contact_sheet_has_room_for_its_longest_ring() {
    let folder = Folder::new();
    let maps = "<map><clear/><town/><town/><country/></map>".repeat(4);
    let xml = format!(r#"<scenario><shuffle pick="1-4">{maps}</shuffle></scenario>"#);
    folder.write("some.xml", &xml);
    let length = |seed| crate::worlds::generate(&xml, seed).maps.len();
    let seed = (1..).find(|&seed| (length(seed), length(seed + 1)) == (1, 4)).unwrap();
    folder.succeed(&format!("maps --scenario some.xml --seed {seed} --count 2 --out sheet.png"));
    assert!(Picture::from_png(&folder.path("sheet.png")).width > 4 * 320);
}
