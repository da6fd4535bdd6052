//! Finds where each map of the ring lies in the Tiled map.

use rules::{MAP_HEIGHT, MAP_WIDTH, MAX_MAPS, Spot};
use worldgen::Use;

use super::document::{Document, Object, Tiles};
use super::error::{ImportError, TilePosition};
use crate::tiled_names::{GROUND, MAPS};

const SMALLEST_FLIGHT_SIDE: i32 = 8;
const LARGEST_TERRAIN_SIDE: i32 = 512;
/// The most tiles that one drawing can hold.
const MOST_DRAWN: i64 = 4_572;
const FLIGHT_SIZE: (i32, i32) = (MAP_WIDTH as i32, MAP_HEIGHT as i32);

/// The part of the Tiled map that is one map of the ring.
pub struct Outline<'a> {
    /// Its north-west tile.
    pub corner: TilePosition,
    pub width: usize,
    pub height: usize,
    /// The rectangle that marks it, if there is one.
    pub object: Option<&'a Object>,
}

/// The maps from west to east: each rectangle, and each whole map of ground that has none.
pub fn find(document: &Document, purpose: Use) -> Result<Vec<Outline<'_>>, ImportError> {
    let ground = (document.layers.get(GROUND).filter(|tiles| !tiles.is_empty()))
        .ok_or_else(|| ImportError::new(format!("no layer called \"{GROUND}\" has any tiles")))?;
    let mut outlines = Vec::new();
    for object in document.objects(MAPS) {
        add(&mut outlines, Outline::of(object, purpose)?, &object.layer)?;
    }
    for &place in ground.keys() {
        if !outlines.iter().any(|outline| outline.find(place).is_some()) {
            add(&mut outlines, Outline::unmarked(ground, place)?, GROUND)?;
        }
    }
    outlines.sort_by_key(|outline| outline.corner);
    Ok(outlines)
}

impl<'a> Outline<'a> {
    /// Where the map's own (`x`, `y`) is in Tiled.
    pub fn place(&self, x: usize, y: usize) -> TilePosition {
        (self.corner.0 + x as i32, self.corner.1 + y as i32)
    }

    /// The map's own column and row for `place`, if that is on the map.
    pub fn find(&self, place: TilePosition) -> Option<(usize, usize)> {
        let x = usize::try_from(place.0 - self.corner.0).ok()?;
        let y = usize::try_from(place.1 - self.corner.1).ok()?;
        (x < self.width && y < self.height).then_some((x, y))
    }

    /// Where `place` is in flight, once this map is centred on a flight map.
    pub fn spot(&self, place: TilePosition) -> Option<Spot> {
        let (x, y) = self.find(place)?;
        let (left, top) =
            (MAP_WIDTH.checked_sub(self.width)?, MAP_HEIGHT.checked_sub(self.height)?);
        Spot::new(left / 2 + x, top / 2 + y)
    }

    /// Every place on the map, in rows from north to south.
    pub fn places(&self) -> impl Iterator<Item = TilePosition> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| self.place(x, y)))
    }

    fn of(object: &'a Object, purpose: Use) -> Result<Self, ImportError> {
        let (width, height) = object.size;
        if i64::from(width) * i64::from(height) > MOST_DRAWN {
            let words = format!(
                "this map of {width}x{height} is too large to come back as a scenario, which can \
                 draw {MOST_DRAWN} tiles a map"
            );
            return Err(ImportError::at(&object.layer, object.corner, words));
        }
        let (least, (widest, tallest), advice) = match purpose {
            Use::Flying => {
                (SMALLEST_FLIGHT_SIDE, FLIGHT_SIZE, ". Other sizes are for --terrain-only")
            }
            Use::TerrainOnly => (1, (LARGEST_TERRAIN_SIDE, LARGEST_TERRAIN_SIDE), ""),
        };
        if !(least..=widest).contains(&width) || !(least..=tallest).contains(&height) {
            let words = format!(
                "this map is {width}x{height} tiles, and must be {least}x{least} to \
                 {widest}x{tallest}{advice}"
            );
            return Err(ImportError::at(&object.layer, object.corner, words));
        }
        let (width, height) = (width as usize, height as usize);
        Ok(Self { corner: object.corner, width, height, object: Some(object) })
    }

    fn unmarked(ground: &Tiles, corner: TilePosition) -> Result<Self, ImportError> {
        let outline = Self { corner, width: MAP_WIDTH, height: MAP_HEIGHT, object: None };
        if outline.places().all(|place| ground.contains_key(&place)) {
            return Ok(outline);
        }
        let words = format!(
            "this tile is outside every map. Erase it, paint a whole map of \
             {MAP_WIDTH}x{MAP_HEIGHT}, or draw a rectangle round it in the layer \"{}\"",
            MAPS.layer
        );
        Err(ImportError::at(GROUND, corner, words))
    }
}

fn add<'a>(
    outlines: &mut Vec<Outline<'a>>,
    new: Outline<'a>,
    layer: &str,
) -> Result<(), ImportError> {
    if outlines.len() == MAX_MAPS {
        let words = format!("this map is over the limit of {MAX_MAPS} in a ring");
        return Err(ImportError::at(layer, new.corner, words));
    }
    let shared = new.places().find(|&place| outlines.iter().any(|old| old.find(place).is_some()));
    if let Some(place) = shared {
        return Err(ImportError::at(layer, place, "two maps overlap here"));
    }
    outlines.push(new);
    Ok(())
}
