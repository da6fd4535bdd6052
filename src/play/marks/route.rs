//! Turns steps into sprites: the line of a trail or of the plan, and the marks along it.

use euclid::default::Vector2D;
use euclid::vec2;
use gfx::{Image, Ink, Point, art, centre_of, point};
use rules::{Direction, FullWorld, Layer, Map, Place, Spot, Step, Weather};

use super::MAP_AREA;
use super::sprite::Sprite;
use crate::play::forecast::plan;

/// How a route is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    /// The trail of a setting that is not chosen.
    Thin(Layer),
    Bold(Layer),
    Plan,
}

/// Lays one line over one map.
#[derive(Clone, Copy)]
pub struct Route<'a> {
    pub world: &'a FullWorld,
    pub map: usize,
    pub line: Line,
    /// How far it runs from the middle of its tiles.
    pub lane: Vector2D<i32>,
}

impl Line {
    /// A tile of it, which runs to these sides, or from the middle to one.
    pub fn piece(self, sides: [Option<Direction>; 2]) -> &'static Image {
        let row = match self {
            Self::Thin(layer) => layer as usize,
            Self::Bold(layer) => 3 + layer as usize,
            Self::Plan => 6,
        };
        let bits = sides.into_iter().flatten().fold(0, |bits, side| bits | 1 << side as usize);
        &art::ROUTE[row][bits]
    }
}

impl<'a> Route<'a> {
    pub const fn new(world: &'a FullWorld, map: usize, line: Line) -> Self {
        Self { world, map, line, lane: vec2(0, 0) }
    }

    /// The line of `steps`, which follow one that rode `wind`, with a ring at each landing.
    pub fn pieces(
        self,
        steps: &'a [Step],
        wind: Option<Direction>,
    ) -> impl Iterator<Item = Sprite> {
        let winds = core::iter::once(wind).chain(steps.iter().map(|step| step.wind));
        let tiles = steps.iter().map(move |step| (self.flying(step), step.from.place, step.wind));
        let end = steps.last().filter(|step| !step.to.is_landed);
        let end = end.map(|step| (self.flying(step), step.to.place, None));
        let line = tiles.chain(end).zip(winds).filter_map(|((route, place, out), entered)| {
            route.piece(place, [entered.map(Direction::opposite), out])
        });
        let thin = matches!(self.line, Line::Thin(_));
        let ring = if thin { &art::TRAIL_MAY_LAND } else { &art::TRAIL_LAND };
        let landings = steps.iter().filter(|step| step.to.is_landed);
        line.chain(landings.filter_map(move |step| self.centred(ring, step.to.place, vec2(0, -2))))
    }

    /// The line on the tile at `place`. A trail is white over open water. Near a shore it keeps
    /// its white ground, or it would be lost in the surf.
    pub fn piece(self, place: Place, sides: [Option<Direction>; 2]) -> Option<Sprite> {
        Some(self.centred(self.line.piece(sides), place, self.lane)?.inked(self.ink(place)))
    }

    /// What a trail that ends with `step` ends in. A thin one says whose it is.
    pub fn end(self, step: &Step) -> [Option<Sprite>; 2] {
        let to = step.to.place;
        let centre = centre_of(to.aloft.spot);
        let tagged = |layer: Layer, heading: Direction, offset: Vector2D<i32>| {
            let offset = self.in_the_open(centre + offset) - centre;
            [&art::ROUTE_TIP[heading as usize], &art::HEIGHT[layer as usize]]
                .map(|image| self.centred(image, to, offset))
        };
        // A building would hide the end, so that stops short of it.
        let short = if self.is_built_on(to) { 16 } else { 0 };
        let back = |wind: Direction| self.lane - Vector2D::from(wind.offset()) * short;
        match (step.wind, self.line) {
            _ if step.leaves_map() || step.to.is_dry() => [self.edge_or_dry(step), None],
            (Some(wind), Line::Thin(layer)) => tagged(layer, wind, back(wind)),
            (None, Line::Thin(layer)) if to.aloft.spot.x() < 2 => {
                tagged(layer, Direction::West, vec2(24, 8))
            }
            (None, Line::Thin(layer)) => tagged(layer, Direction::East, vec2(-24, 8)),
            (Some(wind), _) => {
                let head = self.centred(&art::ROUTE_HEAD[wind as usize], to, back(wind));
                [head.map(|head| head.inked(self.ink(to))), None]
            }
            (None, _) => [None; 2],
        }
    }

    /// The marks of a plan's `steps`: where the lever must be moved from `lever`, and where it leaves the
    /// map or runs dry.
    pub fn turns(self, steps: &'a [Step], lever: Layer) -> impl Iterator<Item = Sprite> {
        let turns = plan::turns(steps, lever).filter_map(move |step| {
            self.beside_any_town(&art::PLAN_TURN[step.setting as usize], step.from.place)
        });
        let ends = steps.iter().filter(|step| step.leaves_map() || step.to.is_dry());
        turns.chain(ends.filter_map(move |step| self.edge_or_dry(step)))
    }

    /// `image` on the tile at `place`, or at the shoulder of a town that stands there.
    pub fn beside_any_town(self, image: &'static Image, place: Place) -> Option<Sprite> {
        let offset = if place.town(self.world).is_some() { vec2(-14, -12) } else { self.lane };
        self.centred(image, place, offset)
    }

    /// Whether a town or an outpost stands at `place`.
    pub fn is_built_on(self, place: Place) -> bool {
        let mut outposts = self.world.maps[self.map].outposts.iter();
        place.town(self.world).is_some() || outposts.any(|it| it.spot == place.aloft.spot)
    }

    /// This route as it is drawn for `step`: under weather, in the pattern of the layer that it rides.
    fn flying(self, step: &Step) -> Self {
        let (from, layer) = (step.from.place, step.to.place.aloft.layer);
        let weather = || from.weather(self.world);
        let line = match self.line {
            Line::Thin(_) if layer != step.setting && weather() != Weather::Clear => {
                Line::Thin(layer)
            }
            Line::Bold(_) if layer != step.setting && weather() != Weather::Clear => {
                Line::Bold(layer)
            }
            line => line,
        };
        Self { line, ..self }
    }

    /// The nearest place to `tag` that is on the map, and not behind a town or an outpost.
    fn in_the_open(self, tag: Point) -> Point {
        const CLEARANCE: i32 = 18;
        let beside = |tag: Point, town: Point| match tag - town {
            away if away.x.abs().max(away.y.abs()) >= CLEARANCE => tag,
            away if away.x.abs() > away.y.abs() => {
                point(town.x + CLEARANCE * away.x.signum(), tag.y)
            }
            away => point(tag.x, town.y + if away.y < 0 { -CLEARANCE } else { CLEARANCE }),
        };
        let towns = self.world.maps[self.map].towns.iter().map(|town| town.spot);
        let outposts = self.world.maps[self.map].outposts.iter().map(|outpost| outpost.spot);
        let buildings = towns.chain(outposts).map(|spot| centre_of(spot) - vec2(0, 2));
        let room = MAP_AREA.inflate(-7, -7);
        buildings.fold(tag, beside).clamp(room.min, room.max)
    }

    /// The mark of a `step` that runs dry or leaves the map, on the last tile that it has here.
    fn edge_or_dry(self, step: &Step) -> Option<Sprite> {
        let image = if step.to.is_dry() { &art::TRAIL_DRY } else { &art::TRAIL_LEAVE };
        if step.leaves_map() {
            self.centred(image, step.from.place, vec2(0, self.lane.y))
        } else {
            self.beside_any_town(image, step.to.place)
        }
    }

    /// `image` on the tile at `place`, if that is on this map.
    pub fn centred(
        self,
        image: &'static Image,
        place: Place,
        offset: Vector2D<i32>,
    ) -> Option<Sprite> {
        (place.map_index(self.world) == self.map)
            .then(|| Sprite::centred(image, centre_of(place.aloft.spot) + offset))
    }

    fn ink(self, place: Place) -> Ink {
        let open_water = is_open_water(place.map(self.world), place.aloft.spot);
        if open_water && self.line != Line::Plan { Ink::White } else { Ink::Black }
    }
}

/// Whether there is no shore in sight of `spot`, so that white alone shows on it.
pub fn is_open_water(map: &Map, spot: Spot) -> bool {
    let mut around = Direction::ALL.into_iter().filter_map(|side| spot.step(side)).chain([spot]);
    around.all(|spot| map.tile(spot).is_wet())
}
