//! Towns' names, each on a tag that touches its town and hides as little as it can.

use gfx::{Font, Rect, rect};
use rules::{Outpost, Tile, Weather};

use super::page::{INK, TOWN_YELLOW};
use crate::picture::Picture;
use crate::ring::RingMap;

const FONT: Font = Font::Small;
/// A longer name is cut.
const WIDEST: i32 = 130;
const PADDING: i32 = 4;
/// The least side of a town's mark, in pixels.
const SMALLEST_TOWN: i32 = 8;

/// Names every town that has a name, on `picture`, which shows `map` and its `outposts` alone.
pub fn draw(picture: &mut Picture, map: &RingMap) {
    let outposts = map.outposts();
    let scale = (picture.width() / map.width) as i32;
    let tile_area = |x: usize, y: usize| rect(x as i32 * scale, y as i32 * scale, scale, scale);
    let page = rect(0, 0, picture.width() as i32, picture.height() as i32);
    // A tag keeps off the outposts, and off the tags before it.
    let outpost_area = |it: &Outpost| tile_area(it.spot.x(), it.spot.y()).inflate(3, 3);
    let mut taken: Vec<Rect> = outposts.iter().map(outpost_area).collect();
    for town in map.towns.iter().filter(|town| !town.name.is_empty()) {
        let width = FONT.width(&town.name).min(WIDEST) + 2 * PADDING;
        let cost = |tag: &Rect| {
            let covered = |area: Rect| tag.intersection(&area).map_or(0, |common| common.area());
            let near = tag.inflate(3, 3).intersection(&page).unwrap_or_default();
            let tiles =
                |from: i32, to: i32| (from / scale) as usize..((to + scale - 1) / scale) as usize;
            let places = tiles(near.min.y, near.max.y)
                .flat_map(|y| tiles(near.min.x, near.max.x).map(move |x| (x, y)));
            let ground = places.filter(|&place| place != (town.x, town.y)).map(|(x, y)| {
                match map.tile(x, y) {
                    // A tag that touched another town would seem to name it.
                    Tile::Town => 100 * covered(tile_area(x, y).inflate(3, 3)),
                    _ if map.weather[y * map.width + x] != Weather::Clear => {
                        20 * covered(tile_area(x, y))
                    }
                    Tile::Ocean => 0,
                    Tile::Water | Tile::Lava => 4 * covered(tile_area(x, y)),
                    _ => covered(tile_area(x, y)),
                }
            });
            let others = taken.iter().map(|other| 100 * covered(other.inflate(2, 2)));
            ground.chain(others).sum::<i32>() + 1000 * (tag.area() - covered(page))
        };
        let overhang = (SMALLEST_TOWN - scale).max(0) / 2;
        let mark = tile_area(town.x, town.y).inflate(overhang, overhang);
        let tag = (positions(mark, width).min_by_key(cost)).unwrap_or(page);
        taken.push(tag);
        for (area, colour) in [(tag, INK), (tag.inflate(-1, -1), TOWN_YELLOW)] {
            let area = area.intersection_unchecked(&page).to_usize();
            picture.fill(area.x_range(), area.y_range(), colour);
        }
        let corner = [tag.min.x + PADDING, tag.min.y + 1].map(|pixel| pixel.max(0) as usize);
        picture.write(FONT, &town.name, corner.into(), WIDEST as usize, INK);
    }
}

/// Where a tag `width` wide can touch `town`, starting with the places that read best.
fn positions(town: Rect, width: i32) -> impl Iterator<Item = Rect> {
    let height = FONT.line_height() + 2;
    let lefts = [town.center().x - width / 2, town.min.x, town.max.x - width];
    let tops = [town.max.y, town.min.y - height];
    let beside = [town.max.x, town.min.x - width].map(|left| (left, town.center().y - height / 2));
    (lefts.into_iter().flat_map(move |left| tops.map(|top| (left, top))))
        .chain(beside)
        .map(move |(left, top)| rect(left, top, width, height))
}
