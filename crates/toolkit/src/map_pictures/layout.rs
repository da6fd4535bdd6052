//! Draws the maps of one ring side by side, with their captions.

use gfx::Font;
use rules::{FullWorld, Layer, Way};

use super::page::{CAPTION_HEIGHT, MARGIN, PAPER, write_pair, write_serif_pair};
use super::terrain::{Plate, TerrainStyle, TooLarge};
use super::tiles::TILE;
use super::{fork_art, game_art, name_tags};
use crate::picture::Picture;
use crate::ring::{Ring, RingMap};

// Terrain is enlarged to at most this many pixels a side.
const TERRAIN_SIDE_IN_A_RING: usize = 480;
const TERRAIN_SIDE_ON_A_SHEET: usize = 240;
/// Even a map one tile wide needs room for its caption.
const NARROWEST: usize = 160;
const TERMS_HEIGHT: usize = 18;

/// A way of writing a heading or a caption.
pub(super) type Writer = fn(&mut Picture, Font, [&str; 2], (usize, usize), usize);

/// How a page's maps are drawn.
#[derive(Clone, Copy)]
pub(super) struct Drawing {
    pub winds: Option<Layer>,
    pub style: TerrainStyle,
    /// Whether they are on a contact sheet, and if so whether flight maps are at half size.
    pub is_on_sheet: bool,
    pub is_small: bool,
}

/// Where a ring's maps and their captions go.
pub(super) struct Layout {
    corners: Vec<(usize, usize)>,
    /// The width of the room that each map gets.
    width: usize,
    pub size: (usize, usize),
}

impl Drawing {
    fn plate(self, map: &RingMap) -> Result<Plate, TooLarge> {
        let in_a_ring = TERRAIN_SIDE_IN_A_RING.max(2 * map.width.max(map.height));
        let side = if self.is_on_sheet { TERRAIN_SIDE_ON_A_SHEET } else { in_a_ring };
        Plate::new((map.width, map.height), self.style, side)
    }

    /// The size of a map's [`Self::picture`].
    fn size(self, map: &RingMap) -> Result<(usize, usize), TooLarge> {
        if map.flight_map.is_none() {
            return Ok(self.plate(map)?.size());
        }
        let scale = if self.is_small { TILE / 2 } else { TILE };
        Ok((map.width * scale, map.height * scale))
    }

    fn picture(self, ring: &Ring, index: usize) -> Result<Picture, TooLarge> {
        let map = &ring.maps[index];
        let (Some(world), Some(flight_map)) = (&ring.world, &map.flight_map) else {
            let is_named = !self.is_on_sheet || self.style.scale.is_some();
            return Ok(self.plate(map)?.picture(map, is_named));
        };
        let mut picture =
            game_art::picture(flight_map, &game_art::own_tiles(map), index == 0, self.winds);
        fork_art::draw(&mut picture, world, index);
        // Names would hide the winds that lead into the towns.
        if !self.is_on_sheet && self.winds.is_none() {
            name_tags::draw(&mut picture, map);
        }
        Ok(if self.is_small { picture.shrunk(2) } else { picture })
    }
}

impl Layout {
    /// The maps in their [`places`] below `top`, each with room for its caption under it.
    pub fn new(
        ring: &Ring,
        drawing: Drawing,
        columns: usize,
        top: usize,
    ) -> Result<Self, TooLarge> {
        let (mut width, mut height) = (NARROWEST, 0);
        for map in &ring.maps {
            let size = drawing.size(map)?;
            (width, height) = (width.max(size.0), height.max(size.1));
        }
        let captions = CAPTION_HEIGHT + round(ring, width).map_or(0, |_| TERMS_HEIGHT);
        let cell_height = height + captions + MARGIN / 2;
        let corners =
            Vec::from_iter(places(ring, columns).into_iter().map(|(column, half_rows)| {
                (column * (width + MARGIN), top + half_rows * cell_height / 2)
            }));
        let furthest =
            |along: fn(&(usize, usize)) -> usize| corners.iter().map(along).max().unwrap_or(0);
        let size = (furthest(|it| it.0) + width, furthest(|it| it.1) + cell_height);
        Ok(Self { corners, width, size })
    }

    pub fn picture(&self, ring: &Ring, drawing: Drawing) -> Result<Picture, TooLarge> {
        let (mut page, width) = (Picture::filled(self.size.0, self.size.1, PAPER), self.width);
        for (index, (map, &(left, top))) in ring.maps.iter().zip(&self.corners).enumerate() {
            let picture = drawing.picture(ring, index)?;
            page.paste(&picture, left, top);
            let size = format!("{}×{}", map.width, map.height);
            let words = match &map.flight_map {
                Some(_) if width == NARROWEST => ["", map.name.as_str()],
                Some(flight_map) => [flight_map.name.as_str(), &map.name],
                None if map.title.is_empty() => [map.name.as_str(), &size],
                None => [map.title.as_str(), &map.name],
            };
            let words = if words[0] == words[1] { [words[0], ""] } else { words };
            let corner = (left, top + picture.height() + 3);
            writer(ring)(&mut page, Font::Small, words, corner, width);
            if let Some([offered, asked]) = round(ring, width).map(|it| fork_art::terms(it, index))
            {
                let corner = (left, corner.1 + TERMS_HEIGHT);
                write_pair(&mut page, Font::Small, [&offered, &asked], corner, width);
            }
        }
        Ok(page)
    }
}

/// The world, if it is a round and its maps' `width` leaves room for their terms.
fn round(ring: &Ring, width: usize) -> Option<&FullWorld> {
    ring.world.as_deref().filter(|world| world.rules.is_round && width > NARROWEST)
}

/// Flight maps are captioned in the game's typeface, and terrain in the serif.
pub(super) fn writer(ring: &Ring) -> Writer {
    if ring.world.is_some() { write_pair } else { write_serif_pair }
}

/// Each map's column, and how many half rows it is from the top. A ring with forks is laid out as it
/// is flown, with each northern way over its southern. Any other fills rows of so many `columns`.
fn places(ring: &Ring, columns: usize) -> Vec<(usize, usize)> {
    if ring.maps.iter().all(|map| map.way.is_none()) {
        return (0..ring.maps.len()).map(|index| (index % columns, index / columns * 2)).collect();
    }
    let place = |column: &mut usize, map: &RingMap| {
        let place = (*column, map.way.map_or(1, |way| 2 * way as usize));
        *column += usize::from(map.way != Some(Way::North));
        Some(place)
    };
    ring.maps.iter().scan(0, place).collect()
}
