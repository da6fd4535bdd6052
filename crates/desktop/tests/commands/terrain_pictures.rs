//! `westerlies maps --terrain-only` in colour: the page of an atlas, `--scale` and `--grid`.

use std::collections::HashSet;

use crate::pictures::{Picture, play_gif};
use crate::program::Folder;

const GOLD: [u8; 3] = [0xff, 0xcc, 0x00];
/// Seven tiles by five, with gold at (4,1).
const BOARD: &str = r##"<tile name="gold" like="field" symbol="G" colour="#ffcc00"/>
    <map width="7" height="5"><draw>~~~~~~~ ~,,,G,~ ~,MWW,~ ~,,ees~ ~~~~~~~</draw></map>"##;

/// A folder whose `t.xml` is a scenario of these `parts`.
fn folder_with(parts: &str) -> Folder {
    let folder = Folder::new();
    folder.write("t.xml", &format!("<scenario>{parts}</scenario>"));
    folder
}

fn draw(folder: &Folder, flags: &str) -> Picture {
    folder.succeed(&format!("maps --scenario t.xml --terrain-only {flags} --out a.png"));
    Picture::from_png(&folder.path("a.png"))
}

fn is_blue([red, _, blue]: [u8; 3]) -> bool {
    blue > red.saturating_add(20)
}

/// The corner and size of the one map on a page, which has sea all round it.
fn find_map(page: &Picture) -> ((usize, usize), (usize, usize)) {
    let first = page.pixels.iter().position(|&pixel| is_blue(pixel)).unwrap();
    let (left, top) = (first % page.width, first / page.width);
    let width = (left..).take_while(|&x| is_blue(page.at(x, top))).count();
    ((left, top), (width, (top..).take_while(|&y| is_blue(page.at(left, y))).count()))
}

/// The sizes of the rectangles of [`GOLD`], with their corners, in reading order.
fn gold_patches(page: &Picture) -> Vec<((usize, usize), (usize, usize))> {
    let is_gold = |x: usize, y: usize| page.at(x, y) == GOLD;
    let places = (0..page.pixels.len()).map(|index| (index % page.width, index / page.width));
    let corners =
        places.filter(|&(x, y)| is_gold(x, y) && !is_gold(x - 1, y) && !is_gold(x, y - 1));
    let size = |(x, y): (usize, usize)| {
        let width = (x..).take_while(|&x| is_gold(x, y)).count();
        (width, (y..).take_while(|&y| is_gold(x, y)).count())
    };
    corners.map(|corner| (corner, size(corner))).collect()
}

#[test]
fn a_large_terrain_picture_is_blue_where_the_map_is_wet_and_is_shaded() {
    let folder = folder_with(r#"<map width="200" height="160"><continent/></map>"#);
    let picture = draw(&folder, "--scale 3");
    let ((left, top), size) = find_map(&picture);
    assert_eq!(size, (600, 480));
    let line = folder.succeed("maps --scenario t.xml --terrain-only --format json");
    let json: serde_json::Value = serde_json::from_str(&line).unwrap();
    let mut mountain_shades = HashSet::new();
    for (x, y) in (0..200 * 160).map(|index| (index % 200, index / 200)) {
        let [red, green, blue] = picture.at(left + 3 * x + 1, top + 3 * y + 1);
        match json["maps"][0]["tiles"][y][x].as_str().unwrap() {
            "ocean" | "shallows" => assert!(blue > red + 20, "({x}, {y}) is not blue"),
            "grassland" | "sand" => assert!(green > blue, "({x}, {y}) is blue"),
            "mountain" => _ = mountain_shades.insert(green),
            _ => {}
        }
    }
    assert!(mountain_shades.len() > 50, "{}", mountain_shades.len());
}

#[test]
fn a_map_as_wide_as_a_continent_is_large_enough_to_print() {
    let folder = folder_with(r#"<map width="480" height="4"><fill type="ocean"/></map>"#);
    assert_eq!(find_map(&draw(&folder, "")).1, (2400, 20));
}

#[test]
fn a_lone_tile_of_ones_own_has_its_colour_on_its_square_and_in_the_key() {
    let folder = folder_with(BOARD);
    for scale in [5, 21] {
        let page = draw(&folder, &format!("--scale {scale}"));
        let ((left, top), size) = find_map(&page);
        assert_eq!(size, (7 * scale, 5 * scale));
        let is_golden = |x: usize, y: usize| {
            let pixel = page.at(left + x * scale + scale / 2, top + y * scale + scale / 2);
            pixel.into_iter().zip(GOLD).all(|(level, gold)| level.abs_diff(gold) < 24)
        };
        let golden = (0..35).map(|index| (index % 7, index / 7)).filter(|&(x, y)| is_golden(x, y));
        assert_eq!(Vec::from_iter(golden), [(4, 1)]);
        assert!(page.pixels[(top + size.1) * page.width..].contains(&GOLD));
    }
}

#[test]
fn a_grid_has_flat_squares_between_its_lines_and_numbers_beside_them() {
    let page = draw(&folder_with(BOARD), "--grid --scale 16");
    let ((x, y), size) = gold_patches(&page)[0];
    assert_eq!(size, (15, 15));
    let (left, top) = (x - 1 - 4 * 16, y - 1 - 16);
    let sea = page.at(left + 8, top + 8);
    for along in 0..7 * 16 {
        assert_eq!(page.at(left + along, top + 8) == sea, along % 16 != 0, "{along}");
    }
    let is_inked = |x: usize, rows| Vec::from_iter(rows).iter().any(|&y| page.at(x, y)[0] < 160);
    for column in 0..7 {
        let start = left + 16 * column;
        assert!((start + 5..start + 11).any(|x| is_inked(x, top - 20..top - 4)), "{column}");
        assert!(!is_inked(start, top - 20..top - 4), "{column}");
    }
}

#[test]
fn scale_and_grid_hold_for_rings_sheets_and_animations() {
    let squares = |page: &Picture| gold_patches(page).iter().filter(|it| it.1 == (8, 8)).count();
    let second = &BOARD[BOARD.find("<map").unwrap()..];
    let folder = folder_with(&format!("{BOARD}{second}"));
    assert_eq!(squares(&draw(&folder, "--grid --scale 9")), 2);
    assert_eq!(squares(&draw(&folder, "--grid --scale 9 --count 3")), 6);
    let folder = folder_with(r#"<map width="3" height="2"><fill type="ocean"/></map>"#);
    folder.succeed("maps --scenario t.xml --terrain-only --grid --scale 9 --out a.gif");
    let mut seas = Vec::new();
    play_gif(&folder.path("a.gif"), |frame, _| {
        let Some(first) = frame.pixels.iter().position(|it| it[2] > 170 && is_blue(*it)) else {
            return;
        };
        seas.push(frame.pixels.iter().filter(|&&it| it == frame.pixels[first]).count());
    });
    assert_eq!(seas.last(), Some(&(6 * 8 * 8)));
}

#[test]
fn scale_and_grid_are_refused_where_they_mean_nothing_or_too_much() {
    let folder = folder_with(BOARD);
    for (flags, status, words) in [
        ("--scale 4", 2, "--terrain-only"),
        ("--grid", 2, "--terrain-only"),
        ("--terrain-only --scale 0", 2, "from 1 up"),
        ("--terrain-only --scale -3", 2, "from 1 up"),
        ("--terrain-only --grid --format json", 1, "png or gif"),
        ("--terrain-only --scale 4 --out a.tmx", 1, "png or gif"),
        ("--terrain-only --scale 2000", 1, "14000×10000 pixels, and the limit is 64 million"),
        // The map fits, but not with its page.
        ("--terrain-only --scale 1350", 1, "use a smaller --scale"),
        ("--terrain-only --scale 18446744073709551615", 1, "use a smaller --scale"),
        ("--terrain-only --scale 2000 --out a.gif", 1, "use a smaller --scale"),
        ("--terrain-only --scale 2000 --count 2", 1, "use a smaller --scale"),
        ("--terrain-only --scale 900 --count 3", 1, "at most 2, or a smaller --scale"),
    ] {
        folder.refuse(&format!("maps --scenario t.xml {flags}"), status, words);
    }
    assert!(!folder.path("a.gif").exists() && !folder.path("dist/maps.png").exists());
}

#[test]
fn a_title_is_lettered_above_the_map_and_keeps_off_the_edges_however_long() {
    let heading = |title: &str| {
        let map =
            format!(r#"<map title="{title}" width="3" height="2"><fill type="ocean"/></map>"#);
        let page = draw(&folder_with(&map), "--scale 8");
        let rows = page.pixels.chunks(page.width).take(find_map(&page).0.1);
        let is_bare = |edge: &[[u8; 3]]| edge.iter().all(|&pixel| pixel == page.pixels[0]);
        assert!(rows.clone().all(|row| is_bare(&row[..12]) && is_bare(&row[page.width - 12..])));
        Vec::from_iter(rows).concat()
    };
    let titles = ["Ile", "Île", "東京", "WWWWWWWWWWWWWWWWWWWWWWWW"];
    assert_eq!(HashSet::from(titles.map(heading)).len(), titles.len());
}
