//! What is written on the chart: the towns, their names, and a word on uncharted air.

use gfx::{Canvas, Font, Ink, Point, Rect, TILE, art, centre_of, point, rect, terrain};
use rules::{Accuracy, FullWorld, MAX_OUTPOSTS, MAX_TOWNS, Map, Spot, TileSet, Voyage};

use crate::play::banner::strip::Strip;
use crate::play::marks::MAP_AREA;
use crate::play::marks::sprite::overlap;
use crate::play::readout::{Mark, Marks};
use crate::ui::{self, PLAQUE_REACH, Pen, text};

/// A name fits between two rows of lines, and so hides no wind that runs along it.
const TAG_HEIGHT: i32 = 15;
const WIDEST_NAME: i32 = 120;

/// The areas that have been written on, which nothing else should cover.
pub struct Labels {
    pub areas: heapless::Vec<Rect, { 2 * MAX_TOWNS + MAX_OUTPOSTS + 2 }, u8>,
    /// Where the balloon is, if it is on this map.
    balloon: Rect,
}

impl Labels {
    pub const fn clear_of(balloon: Rect) -> Self {
        Self { areas: heapless::Vec::new(), balloon }
    }

    /// Draws each town of `map` on a plaque, which is black for those with a bit in `dark`.
    pub fn write_towns(&mut self, canvas: &mut Canvas, map: &Map, is_home_map: bool, dark: u8) {
        for (number, town) in map.towns.iter().enumerate() {
            let image = terrain::town_image(map, number, is_home_map);
            let is_dark = dark >> number & 1 == 1;
            self.areas.extend([ui::plaque(canvas, image, centre_of(town.spot), is_dark)]);
        }
    }

    /// Draws each outpost of map number `map` on a disc, which is black while it waits.
    pub fn write_outposts(
        &mut self,
        canvas: &mut Canvas,
        map: usize,
        world: &FullWorld,
        voyage: &Voyage,
    ) {
        for (number, outpost) in world.maps[map].outposts.iter().enumerate() {
            let waits = voyage.airdrops.served[map][number] == Accuracy::Miss
                && voyage.airdrops.packets_left(world, map) > 0;
            let (centre, ink) =
                (centre_of(outpost.spot), if waits { Ink::White } else { Ink::Black });
            canvas.disc(centre, PLAQUE_REACH + 1, Ink::White);
            canvas.disc(centre, PLAQUE_REACH, Ink::Black);
            canvas.disc(centre, PLAQUE_REACH - 1, ink.opposite());
            let image = &art::OUTPOST_SMALL[outpost.kind(&world.maps[map]) as usize];
            canvas.stencil(image, image.corner(centre), ink);
            self.areas.extend([Rect::new(centre, centre).inflate(PLAQUE_REACH, PLAQUE_REACH)]);
        }
    }

    /// Writes each town's name and its mail beside its plaque.
    pub fn write_names(&mut self, canvas: &mut Canvas, map: &Map, marks: Marks) {
        for (number, town) in map.towns.iter().enumerate() {
            self.write_name(canvas, &town.name, centre_of(town.spot), marks.at(number));
        }
    }

    /// Says that the air outside `charted` is uncharted, if there is a stretch wide enough.
    pub fn write_uncharted(&mut self, canvas: &mut Canvas, charted: TileSet) {
        const TILES: usize = 6;
        let blank = |spot: &Spot| {
            (0..TILES).all(|east| {
                Spot::new(spot.x() + east, spot.y()).is_some_and(|spot| !charted.contains(spot))
            })
        };
        // Every other tile will do, for a quarter of the work.
        let spots = Spot::all().filter(|spot| spot.x() % 2 == 1 && spot.y() % 2 == 1).filter(blank);
        let places = spots.map(|spot| {
            rect(spot.x() as i32 * TILE, spot.y() as i32 * TILE - 2, TILES as i32 * TILE, 20)
        });
        let from_middle = |area: &Rect| (area.center() - MAP_AREA.center()).square_length();
        let clear = places.filter(|area| self.covered(area.inflate(2, 2)) == 0);
        if let Some(area) = clear.min_by_key(from_middle) {
            Strip::of("Uncharted", false).draw(canvas, area);
            self.areas.extend([area]);
        }
    }

    /// Puts a line of help along the top or the bottom.
    pub fn write_hint(&mut self, canvas: &mut Canvas, words: &str) {
        let strip = Strip::of(words, false);
        strip.draw(canvas, self.claim(strip.places(), Rect::zero()));
    }

    /// A town that wants a letter, or is the goal, has its name on black.
    fn write_name(&mut self, canvas: &mut Canvas, name: &str, town: Point, mark: Option<Mark>) {
        let words = match mark {
            Some(Mark::Bound | Mark::Waiting) => text!("✉ {name}"),
            // The spaces leave room for its picture.
            Some(Mark::Parcel(_)) => text!("    {name}"),
            Some(Mark::Home) => text!("Home: {name}"),
            None => text!("{name}"),
        };
        let width = Font::Small.width(&words).min(WIDEST_NAME) + 6;
        let (east, west, middle) = (PLAQUE_REACH, -PLAQUE_REACH - width, -width / 2);
        let corners = [(east, 1), (west, 1), (east, -15), (west, -15), (middle, 17), (middle, -31)];
        let places = corners.map(|(x, y)| rect(town.x + x, town.y + y, width, TAG_HEIGHT));
        let area = self.claim(places, Rect::new(town, town).inflate(PLAQUE_REACH, PLAQUE_REACH));
        let ink = if matches!(mark, None | Some(Mark::Waiting)) { Ink::Black } else { Ink::White };
        canvas.fill(area, ink.opposite());
        if let Some(Mark::Parcel(kind)) = mark {
            let corner = point(area.min.x + 1, area.min.y);
            canvas.stencil(&art::PARCEL[kind as usize], corner, ink);
        }
        Pen::SMALL.inked(ink).within(WIDEST_NAME).left(
            canvas,
            &words,
            area.min.x + 3,
            area.min.y + 12,
        );
    }

    /// Takes whichever of `places` stands clearest of all but its `own` town, moved on to the map
    /// if it hangs over an edge.
    fn claim(&mut self, places: [Rect; 6], own: Rect) -> Rect {
        let on_map = places.into_iter().map(|area| {
            let corner = area.min.clamp(MAP_AREA.min, MAP_AREA.max - area.size());
            area.translate(corner - area.min)
        });
        let crowding = |area: Rect| {
            self.covered(area.inflate(4, 4)) - overlap(area.inflate(4, 4), own) + overlap(area, own)
        };
        let area = on_map.min_by_key(|&area| crowding(area)).unwrap_or_default();
        self.areas.extend([area]);
        area
    }

    fn covered(&self, area: Rect) -> i32 {
        self.areas.iter().chain([&self.balloon]).map(|&other| overlap(area, other)).sum()
    }
}
