//! Rewrites a file of Tiled's into the one form that the `tiled` crate reads safely.
//!
//! The crate refuses the layer format that has an element for each tile, so that becomes CSV. It
//! checks the length of an infinite map's chunks but panics on a finite layer that is short, so
//! each such layer becomes one chunk. And it trusts sizes and nesting, so they are limited here.
//! It is strict about pictures and colours, so they are left out, but for a tile's own colour, which
//! becomes text.

use std::error::Error;

use quick_xml::events::{BytesEnd, BytesStart, BytesText, Event};
use quick_xml::{Reader, Writer};

use super::tile_data::TileData;
use crate::tiled_names::property;

/// The most tiles in all of a map's layers together, which is far more than a scenario can draw.
const MOST_TILES: u64 = 2_000_000;
/// Far more than any ring has tiles along a side.
const LARGEST_NUMBER: f64 = 1_000_000.0;
const DEEPEST_NESTING: usize = 32;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// What the elements so far say about those to come.
#[derive(Default)]
struct Context {
    is_finite: bool,
    /// The chunk that stands for the whole of the latest layer.
    whole_layer: Option<BytesStart<'static>>,
    /// Inside a layer that has an element for each tile, those that are not yet written.
    listed_tiles: Option<Vec<String>>,
    /// Inside a layer's data, how that is written.
    data: Option<TileData>,
    /// The tiles that the layers so far say that they have, and those that they have.
    tiles_declared: u64,
    tiles_written: u64,
    depth: usize,
}

/// Copies a map, tileset or template, putting every tile layer in chunks.
pub fn rewrite(file: &[u8]) -> Result<Vec<u8>> {
    let text = str::from_utf8(file).map_err(|_| "it is not UTF-8 text. Save it as UTF-8")?;
    let (mut reader, mut writer) = (Reader::from_str(text), Writer::new(Vec::new()));
    let mut context = Context::default();
    loop {
        match reader.read_event().map_err(unsound)? {
            Event::Start(tag) if is_unread(&tag)? => {
                _ = reader.read_to_end(tag.name()).map_err(unsound)?
            }
            Event::Empty(tag) if is_unread(&tag)? => {}
            Event::Start(tag) => context.open(tag, &mut writer)?,
            // The crate would take an end tag after this for the end of the map.
            Event::Empty(tag) if tag.local_name().as_ref() == "tileset" => {
                writer.write_event(Event::Empty(safe_tileset(&tag)?))?;
            }
            Event::Empty(tag) => {
                context.open(tag.borrow(), &mut writer)?;
                context.close(tag.to_end(), &mut writer)?;
            }
            Event::End(tag) => context.close(tag, &mut writer)?,
            Event::Eof => return Ok(writer.into_inner()),
            Event::Text(_) if context.listed_tiles.is_some() => {}
            other => {
                if let Event::Text(_) | Event::CData(_) = other {
                    context.count_tiles(&other)?;
                }
                writer.write_event(other)?;
            }
        }
    }
}

impl Context {
    fn open(&mut self, mut tag: BytesStart, writer: &mut Writer<Vec<u8>>) -> Result<()> {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            return Err(format!("its elements are nested over {DEEPEST_NESTING} deep").into());
        }
        let name = tag.local_name().as_ref().to_owned();
        match (name.as_str(), &mut self.listed_tiles) {
            ("tile", Some(tiles)) => {
                tiles.push(value(&tag, "gid")?.unwrap_or_else(|| "0".to_owned()));
                return add_tiles(&mut self.tiles_written, 1);
            }
            ("map", _) => {
                self.is_finite = value(&tag, "infinite")?.as_deref() != Some("1");
                tag = with_value(&tag, "infinite", "1")?;
            }
            ("tileset", _) => tag = safe_tileset(&tag)?,
            ("property", _) if is_colour(&tag)? => tag = with_value(&tag, "type", "string")?,
            ("chunk", _) => {
                limit_numbers(&tag, &["x", "y"])?;
                self.declare_tiles(&tag)?;
            }
            ("layer", _) if self.is_finite => {
                self.declare_tiles(&tag)?;
                let mut chunk = BytesStart::new("chunk").with_attributes([("x", "0"), ("y", "0")]);
                for side in ["width", "height"] {
                    chunk.extend_attributes(tag.try_get_attribute(side)?);
                }
                self.whole_layer = Some(chunk);
            }
            ("data", _) if value(&tag, "encoding")?.is_none() => {
                self.listed_tiles = Some(Vec::new());
                tag.push_attribute(("encoding", "csv"));
            }
            ("data", _) => {
                let [encoding, compression] = ["encoding", "compression"].map(|it| value(&tag, it));
                let (encoding, compression) =
                    (encoding?.unwrap_or_default(), compression?.unwrap_or_default());
                self.data = Some(TileData { encoding, compression });
            }
            _ => {}
        }
        writer.write_event(Event::Start(tag))?;
        if let ("data", Some(chunk)) = (name.as_str(), &self.whole_layer) {
            writer.write_event(Event::Start(chunk.borrow()))?;
        }
        Ok(())
    }

    fn close(&mut self, tag: BytesEnd, writer: &mut Writer<Vec<u8>>) -> Result<()> {
        self.depth = self.depth.saturating_sub(1);
        if let Some(tiles) = &mut self.listed_tiles {
            if tag.local_name().as_ref() == "tile" {
                return Ok(());
            }
            writer.write_event(Event::Text(BytesText::new(&std::mem::take(tiles).join(","))))?;
        }
        if tag.local_name().as_ref() == "data" {
            (self.listed_tiles, self.data) = (None, None);
            if let Some(chunk) = self.whole_layer.take() {
                writer.write_event(Event::End(chunk.to_end()))?;
            }
        }
        Ok(writer.write_event(Event::End(tag))?)
    }

    /// Counts the tiles that a layer or a chunk says that it has.
    fn declare_tiles(&mut self, tag: &BytesStart) -> Result<()> {
        limit_numbers(tag, &["width", "height"])?;
        let side = |name| value(tag, name).map(|it| it.and_then(|it| it.parse().ok()).unwrap_or(0));
        let (width, height): (u64, u64) = (side("width")?, side("height")?);
        add_tiles(&mut self.tiles_declared, width * height)
    }

    fn count_tiles(&mut self, text: &str) -> Result<()> {
        let count = self.data.as_ref().map_or(0, |data| data.count(text, MOST_TILES));
        add_tiles(&mut self.tiles_written, count)
    }
}

fn add_tiles(total: &mut u64, count: u64) -> Result<()> {
    *total += count;
    if *total > MOST_TILES {
        return Err(format!(
            "it is too large to come back as a scenario: its layers are over the limit of {} \
             million tiles in all. Crop the map",
            MOST_TILES / 1_000_000
        )
        .into());
    }
    Ok(())
}

fn unsound(error: quick_xml::Error) -> String {
    format!("it is not sound XML: {error}")
}

fn is_unread(tag: &BytesStart) -> Result<bool> {
    Ok(match tag.local_name().as_ref() {
        "image" => true,
        "property" => {
            let name = value(tag, "name")?.unwrap_or_default().trim().to_ascii_lowercase();
            is_colour(tag)? && !property::COLOURS.contains(&name.as_str())
        }
        _ => false,
    })
}

fn is_colour(property: &BytesStart) -> Result<bool> {
    Ok(value(property, "type")?.as_deref() == Some("color"))
}

/// A tileset with no picture, whose tiles are just those that it lists.
fn safe_tileset(tag: &BytesStart) -> Result<BytesStart<'static>> {
    with_value(&with_value(tag, "tilecount", "0")?, "columns", "1")
}

fn value(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    Ok(tag.try_get_attribute(name)?.map(|attribute| attribute.value.into_owned()))
}

/// `tag` with the attribute `name` added or replaced.
fn with_value(tag: &BytesStart, name: &str, value: &str) -> Result<BytesStart<'static>> {
    let mut changed = BytesStart::new(tag.name().as_ref().to_owned());
    for attribute in tag.attributes() {
        let attribute = attribute?;
        if attribute.key.as_ref() != name {
            changed.push_attribute(attribute);
        }
    }
    Ok(changed.with_attributes([(name, value)]))
}

fn limit_numbers(tag: &BytesStart, names: &[&str]) -> Result<()> {
    for name in names {
        let Some(text) = value(tag, name)? else { continue };
        if !text.parse().is_ok_and(|number: f64| number.abs() <= LARGEST_NUMBER) {
            return Err(format!("{name} is \"{text}\", which is no number up to a million").into());
        }
    }
    Ok(())
}
