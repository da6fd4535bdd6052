//! A Tiled map as plain tiles and objects, with its groups, offsets and tilesets seen through.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, Cursor};

use rules::Direction;
use tiled::{
    ChunkData, LayerTile, LayerType, Loader, ObjectAlignment, ObjectShape, Orientation,
    PropertyValue, TileLayer,
};
use worldgen::OwnTile;

use super::error::{ImportError, TilePosition, remark};
use super::properties::Properties;
use super::{chunks, json_tileset, own_tiles};
use crate::tiled_names::{Brush, MAPS, OUTPOSTS, ObjectKind, TOWNS, property};
use crate::written::TownPart;

/// What the map itself is called while it is read.
const MAP_NAME: &str = "the map";
/// A template that names itself would be read for ever.
const MOST_FILES: usize = 128;
/// Nothing is further than this many tiles from the origin, so sums of places cannot overflow.
const FURTHEST: f32 = 1e7;

/// What a Tiled map holds.
pub struct Document {
    /// The tile layers by their names in lower case. Of two with one name, the upper one wins.
    pub layers: BTreeMap<String, Tiles>,
    /// The objects of every layer, in the order of the file.
    pub objects: Vec<Object>,
    /// The scenario's own tiles, which its tilesets declare.
    pub own_tiles: Vec<OwnTile>,
    properties: Properties,
}

/// The places of a layer that are not empty. `None` is a tile that means nothing to the game.
pub type Tiles = BTreeMap<TilePosition, Option<Brush>>;

/// An object of any shape.
pub struct Object {
    pub id: u32,
    pub name: String,
    /// The name of its layer.
    pub layer: String,
    /// The tile that its middle is on.
    pub middle: TilePosition,
    /// Its north-west corner, to the nearest tile.
    pub corner: TilePosition,
    /// Its width and height, to the nearest tile.
    pub size: (i32, i32),
    class: String,
    properties: Properties,
}

impl Document {
    /// Reads a map, and the files that it names.
    pub fn load(
        tmx: &[u8],
        read: impl Fn(&str) -> io::Result<Vec<u8>>,
    ) -> Result<Self, ImportError> {
        let files_read = Cell::new(0);
        #[expect(clippy::disallowed_types, reason = "the crate names files so, and opens none")]
        let open = |path: &std::path::Path| {
            let rewritten = match files_read.replace(files_read.get() + 1) {
                0 => chunks::rewrite(tmx),
                MOST_FILES.. => {
                    return Err(io::Error::other(format!("over {MOST_FILES} files are named")));
                }
                _ => match read(&path.to_string_lossy())? {
                    json if path.extension().is_some_and(|it| it == "tsj" || it == "json") => {
                        chunks::rewrite(&json_tileset::to_xml(&json)?)
                    }
                    xml => chunks::rewrite(&xml),
                },
            };
            rewritten.map(Cursor::new).map_err(io::Error::other)
        };
        let map = Loader::with_reader(open).load_tmx_map(MAP_NAME).map_err(|it| describe(&it))?;
        if map.orientation != Orientation::Orthogonal {
            let words = format!("the map is {}, and must be orthogonal", map.orientation);
            return Err(ImportError::new(words));
        }
        if map.tile_width == 0 || map.tile_height == 0 {
            return Err(ImportError::new("the map's tiles have no size"));
        }
        let (properties, own_tiles) = (Properties::of(&map.properties), own_tiles::read(&map)?);
        let mut document =
            Self { layers: BTreeMap::new(), objects: Vec::new(), own_tiles, properties };
        map.layers().for_each(|layer| document.add(layer, [0.0; 2]));
        Ok(document)
    }

    /// A custom property of the whole map, as text.
    pub fn property(&self, name: &str) -> Option<String> {
        self.properties.text(name)
    }

    /// The names of those properties, as they are written.
    pub fn property_names(&self) -> impl Iterator<Item = &str> {
        self.properties.names()
    }

    /// A warning for each property that is left out, but whose name is nearly one that is read.
    pub fn slips(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(self.properties.slips(property::OF_FILE));
        let of_town = [&[property::TO][..], &TownPart::NAMES].concat();
        for (kind, known) in
            [(MAPS, property::OF_MAP), (TOWNS, &of_town), (OUTPOSTS, property::OF_OUTPOST)]
        {
            for object in self.objects(kind) {
                let slips = object.properties.slips(known);
                warnings.extend(slips.map(|words| remark(&object.layer, object.middle, words)));
            }
        }
        warnings
    }

    /// The objects of one sort, in the order of the file.
    pub fn objects(&self, kind: ObjectKind) -> impl Iterator<Item = &Object> {
        self.objects.iter().filter(move |object| object.is(kind))
    }

    /// Adds `layer`, whose group is `offset` pixels from the origin.
    fn add(&mut self, layer: tiled::Layer, offset: [f32; 2]) {
        let offset = [offset[0] + layer.offset_x, offset[1] + layer.offset_y];
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|layer| self.add(layer, offset)),
            LayerType::Tiles(TileLayer::Infinite(tiles)) => {
                let (east, south) = in_tiles(layer.map(), offset, f32::round);
                let known = self.layers.entry(layer.name.trim().to_ascii_lowercase()).or_default();
                let (width, height) = (ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);
                for ((column, row), chunk) in tiles.chunks() {
                    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
                        let place = (east + column * width + x, south + row * height + y);
                        let tile = chunk.get_tile(x, y);
                        known.extend(tile.map(|tile| (place, brush(tile, &self.own_tiles))));
                    }
                }
            }
            LayerType::Objects(objects) => {
                let objects = objects.objects().map(|it| Object::new(it, &layer.name, offset));
                self.objects.extend(objects);
            }
            // Every layer that has tiles is in chunks by now.
            LayerType::Tiles(TileLayer::Finite(_)) | LayerType::Image(_) => {}
        }
    }
}

impl Object {
    /// Whether it has that class, or has no class and is in that layer.
    pub fn is(&self, kind: ObjectKind) -> bool {
        match self.class.trim() {
            "" => self.layer.trim().eq_ignore_ascii_case(kind.layer),
            class => class.eq_ignore_ascii_case(kind.class),
        }
    }

    /// A custom property, as text.
    pub fn property(&self, name: &str) -> Option<String> {
        self.properties.text(name)
    }

    /// The same without the space round it, and empty if it is not there.
    pub fn words(&self, name: &str) -> String {
        self.property(name).unwrap_or_default().trim_ascii().to_owned()
    }

    /// Whether the custom property `name` points to `other`, or holds its name.
    pub fn refers_to(&self, name: &str, other: &Self) -> bool {
        match self.properties.get(name) {
            Some(&PropertyValue::ObjectValue(id)) => id != 0 && id == other.id,
            Some(PropertyValue::StringValue(text)) => {
                !text.is_empty() && text.trim().eq_ignore_ascii_case(other.name.trim())
            }
            _ => false,
        }
    }

    fn new(object: tiled::Object, layer: &str, offset: [f32; 2]) -> Self {
        let size = match object.shape {
            ObjectShape::Rect { width, height }
            | ObjectShape::Ellipse { width, height }
            | ObjectShape::Capsule { width, height }
            | ObjectShape::Text { width, height, .. } => [width, height],
            _ => [0.0; 2],
        };
        let tile = object.get_tile();
        let anchor = tile.as_ref().map_or([0.0; 2], |it| anchor(it.get_tileset().object_alignment));
        // An object turns about its anchor.
        let [across, down] = [0, 1].map(|axis| (0.5 - anchor[axis]) * size[axis]);
        let (sine, cosine) = object.rotation.to_radians().sin_cos();
        let middle = [
            offset[0] + object.x + across * cosine - down * sine,
            offset[1] + object.y + across * sine + down * cosine,
        ];
        let corner = [0, 1].map(|axis| middle[axis] - size[axis] / 2.0);
        let class = match tile.and_then(|tile| tile.get_tile()) {
            Some(tile) if object.user_type.is_empty() => tile.user_type.clone(),
            _ => object.user_type.clone(),
        };
        Self {
            id: object.id(),
            name: object.name.clone(),
            layer: layer.to_owned(),
            middle: in_tiles(object.map(), middle, f32::floor),
            corner: in_tiles(object.map(), corner, f32::round),
            size: in_tiles(object.map(), size, f32::round),
            class,
            properties: Properties::of(&object.properties),
        }
    }
}

/// What a tile stands for, by its class. An arrow means the way that it points once it is flipped.
fn brush(tile: LayerTile, own_tiles: &[OwnTile]) -> Option<Brush> {
    let meaning = tile.get_tile()?;
    // A tile of the scenario's own may be called "storm".
    let is_own = meaning.properties.keys().any(|it| it.trim().eq_ignore_ascii_case(property::LIKE));
    let own = (0..).zip(own_tiles).map(|(number, _)| Brush::Own(number));
    let has_class = |it: &Brush| it.class(own_tiles).eq_ignore_ascii_case(meaning.user_type.trim());
    let brush = Brush::all().filter(|_| !is_own).chain(own).find(has_class)?;
    let Brush::Arrow(direction) = brush else { return Some(brush) };
    let (x, y) = direction.offset();
    let (x, y) = if tile.flip_d { (y, x) } else { (x, y) };
    let offset = (if tile.flip_h { -x } else { x }, if tile.flip_v { -y } else { y });
    Direction::ALL.into_iter().find(|direction| direction.offset() == offset).map(Brush::Arrow)
}

/// The point by which a tile object is placed, as shares of its width and height.
fn anchor(alignment: ObjectAlignment) -> [f32; 2] {
    match alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    }
}

fn in_tiles(map: &tiled::Map, [x, y]: [f32; 2], round: fn(f32) -> f32) -> TilePosition {
    let tiles = |pixels: f32, side: u32| round(pixels / side as f32).clamp(-FURTHEST, FURTHEST);
    (tiles(x, map.tile_width) as i32, tiles(y, map.tile_height) as i32)
}

fn describe(error: &tiled::Error) -> ImportError {
    use tiled::Error::*;
    ImportError::new(match error {
        ResourceLoadingError { path, err } if path.as_os_str() == MAP_NAME => err.to_string(),
        ResourceLoadingError { path, err } => {
            format!("it needs {}, which cannot be read: {err}", path.display())
        }
        InvalidTileFound => "a layer has fewer tiles than its width and height need".to_owned(),
        Base64DecodingError(_) | CsvDecodingError(_) | DecompressingError(_) => {
            format!("a layer's tiles are damaged: {error}")
        }
        _ => format!("it is not a sound TMX map: {error}"),
    })
}
