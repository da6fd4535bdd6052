//! What is written on the chart: the towns and outposts, their names, and a word on uncharted air.

use gfx::{Canvas, Font, Ink, MAP_AREA, Point, Rect, TILE, art, centre_of, rect, terrain};
use rules::{Accuracy, FullWorld, MAX_TOWNS, Map, Spot, TileSet, Voyage};

use crate::play::banner::strip::Strip;
use crate::play::marks::{around, overlap};
use crate::play::readout::{Mark, Marks};
use crate::ui::{self, PLAQUE_REACH, Pen};

const TAG_HEIGHT: i32 = 17;
const WIDEST_NAME: i32 = 120;

/// Draws each town of `map` on a plaque that shows its mail. One that mail is bound for is black.
pub fn draw_towns(canvas: &mut Canvas, map: &Map, is_home_map: bool, marks: Marks) {
    for (number, town) in map.towns.iter().enumerate() {
        let (mark, house) = (marks.at(number), terrain::town_image(map, number, is_home_map));
        let image = match mark {
            Some(Mark::Bound | Mark::Waiting) => &art::POST,
            Some(Mark::Parcel(kind)) => &art::PARCEL[kind as usize],
            Some(Mark::Home) | None => house,
        };
        ui::plaque(
            canvas,
            image,
            centre_of(town.spot),
            !matches!(mark, None | Some(Mark::Waiting)),
        );
    }
}

/// Draws each outpost of map number `map` on a disc, which is black while it waits.
pub fn draw_outposts(canvas: &mut Canvas, map: usize, world: &FullWorld, voyage: &Voyage) {
    for (number, outpost) in world.maps[map].outposts.iter().enumerate() {
        let waits = voyage.airdrops.served[map][number] == Accuracy::Miss
            && voyage.airdrops.packets_left(world, map) > 0;
        let (centre, ink) = (centre_of(outpost.spot), if waits { Ink::White } else { Ink::Black });
        canvas.image_in(&art::CHART_DISC, art::CHART_DISC.corner(centre), ink);
        let image = &art::OUTPOST_SMALL[outpost.kind(&world.maps[map]) as usize];
        canvas.stencil(image, image.corner(centre), ink);
    }
}

/// Writes each town's name beside its plaque, clear of the others and of the `balloon` if it can.
/// Names would hide winds, so only a sheet with none has them.
pub fn draw_names(canvas: &mut Canvas, map: &Map, balloon: Option<Point>) {
    let mut names = heapless::Vec::<Rect, MAX_TOWNS, u8>::new();
    for town in &map.towns {
        let (centre, width) =
            (centre_of(town.spot), Font::Small.width(&town.name).min(WIDEST_NAME) + 8);
        let (east, west, middle) = (PLAQUE_REACH + 1, -PLAQUE_REACH - 1 - width, -width / 2);
        let corners = [(east, -8), (west, -8), (middle, 11), (middle, -28), (east, 4), (west, -21)];
        let places = corners.into_iter().map(|(x, y)| {
            let area = rect(centre.x + x, centre.y + y, width, TAG_HEIGHT);
            area.translate(area.min.clamp(MAP_AREA.min, MAP_AREA.max - area.size()) - area.min)
        });
        let crowding = |&area: &Rect| -> i32 {
            let plaques = plaques(map).chain(balloon.map(|at| around(at, PLAQUE_REACH)));
            plaques.chain(names.iter().copied()).map(|other| overlap(area, other)).sum()
        };
        let area = places.min_by_key(crowding).unwrap_or_default();
        names.extend([area]);
        canvas.fill(area, Ink::Black);
        canvas.fill(area.inflate(-1, -1), Ink::White);
        Pen::SMALL.within(WIDEST_NAME).left(canvas, &town.name, area.min.x + 4, area.min.y + 13);
    }
}

/// Where to say that the air of `map` outside `charted` is uncharted, if a stretch is wide enough.
pub fn room_for_uncharted(map: &Map, charted: TileSet) -> Option<Rect> {
    const TILES: usize = 8;
    let blank = |spot: &Spot| {
        let is_blank =
            |east| Spot::new(spot.x() + east, spot.y()).is_some_and(|it| !charted.contains(it));
        (0..TILES).all(is_blank)
    };
    // Every other tile will do, for a quarter of the work.
    let spots = Spot::all().filter(|spot| spot.x() % 2 == 1 && spot.y() % 2 == 1).filter(blank);
    let places = spots.map(|spot| {
        rect(spot.x() as i32 * TILE, spot.y() as i32 * TILE - 1, TILES as i32 * TILE, 18)
    });
    let clear = places.filter(|area| plaques(map).all(|plaque| !plaque.intersects(area)));
    clear.min_by_key(|area| (area.center() - MAP_AREA.center()).square_length())
}

pub fn draw_uncharted(canvas: &mut Canvas, area: Rect) {
    Strip::of("Land to chart it", false).draw(canvas, area);
}

/// Puts a line of help along the bottom or the top, whichever is further from the towns and the
/// `balloon`.
pub fn draw_help(canvas: &mut Canvas, words: &str, map: &Map, balloon: Point) {
    let strip = Strip::of(words, false);
    let places = [MAP_AREA.max.y - strip.height(), 0]
        .map(|top| rect(0, top, MAP_AREA.width(), strip.height()));
    let hidden = |area: &Rect| -> i32 {
        let things = plaques(map).chain([around(balloon, PLAQUE_REACH)]);
        things.map(|thing| overlap(area.inflate(0, 4), thing)).sum()
    };
    strip.draw(canvas, places.into_iter().min_by_key(hidden).unwrap_or_default());
}

fn plaques(map: &Map) -> impl Iterator<Item = Rect> {
    let spots = map.towns.iter().map(|town| town.spot).chain(map.outposts.iter().map(|it| it.spot));
    spots.map(|spot| around(centre_of(spot), PLAQUE_REACH))
}
