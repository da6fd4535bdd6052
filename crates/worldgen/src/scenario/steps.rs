//! Turns an element into the step that it stands for.

use super::element::Element;
use super::error::{Cause, ScenarioError};
use super::value::{Side, Value};
use super::{MAX_TOWN_NAMES, Scenario};
use crate::recipe::{
    Band, Effect, MAX_SIDE, Place, Quadrant, Recipe, SetTile, Span, Stamp, Step, TileKinds,
};

/// The most stamps in one step. With the other limits, it bounds the work of any recipe.
const MAX_STAMPS: u32 = 1000;
/// The most passes of one `smooth`.
const MAX_PASSES: u32 = 16;

/// The step that `element` describes, on the map of `recipe`. `town_name` is its name's number.
pub(super) fn read_step(
    element: &Element,
    recipe: &Recipe,
    town_name: Option<u8>,
) -> Result<Step, ScenarioError> {
    let across = Side { length: recipe.width, adjective: "wide" };
    let down = Side { length: recipe.height, adjective: "high" };
    Ok(match element.name() {
        "town" => Step::Town { quadrant: element.optional("in", read_quadrant)?, name: town_name },
        "settile" => Step::SetTile(read_settile(element, across, down)?),
        "clear" => Step::Clear,
        "waterway" => Step::Waterway {
            x: element.require("x")?.coordinate(across)?,
            y: element.require("y")?.coordinate(down)?,
            heading: element.require("dir")?.direction()?,
        },
        "river" => Step::River {
            x: (element.optional("x", |x| x.coordinate(across))?).unwrap_or(Span::new(4, 9)),
            y: (element.optional("y", |y| y.coordinate(down))?).unwrap_or(Span::new(5, 10)),
            heading: element.optional("dir", |value| value.direction())?,
        },
        "channel" => Step::Channel { from: element.optional("from", |value| value.direction())? },
        "country" => Step::Country,
        "islands" => Step::Islands,
        "fill" => Step::Fill(element.require("type")?.tile()?),
        "stamp" => Step::Stamp(read_stamp(element)?),
        "oceans" => read_band(element, Band::Oceans)?,
        "lowlands" => read_band(element, Band::Lowlands)?,
        "midlands" => read_band(element, Band::Midlands)?,
        "highlands" => read_band(element, Band::Highlands)?,
        "smooth" => Step::Smooth {
            passes: small_span(element, "passes", MAX_PASSES)?.unwrap_or(Span::only(1)),
        },
        "continent" => Step::Continent,
        element_name => {
            return Err(element.position.error(Cause::Misplaced(element_name)));
        }
    })
}

/// Stores the name that a `town` element gives, if it gives one, and returns its number.
pub(super) fn store_town_name(
    element: &Element,
    scenario: &mut Scenario,
) -> Result<Option<u8>, ScenarioError> {
    let Some(name) = element.get("name").and_then(Value::name) else {
        return Ok(None);
    };
    let number = scenario.town_names.len() as u8;
    match scenario.town_names.push(name) {
        Ok(()) => Ok(Some(number)),
        Err(_) => Err(element
            .position
            .error(Cause::TooMany { limit: MAX_TOWN_NAMES, what: "named towns in a scenario" })),
    }
}

fn read_settile(element: &Element, across: Side, down: Side) -> Result<SetTile, ScenarioError> {
    let tile = element.require("type")?.tile()?;
    let place = match (element.get("at"), element.get("count")) {
        (Some(_), Some(count)) => return Err(count.position.error(Cause::CountWithAt)),
        (Some(at), None) => at.place(across, down)?,
        (None, Some(count)) => Place::Random(count.span(0..=MAX_SIDE * MAX_SIDE)?),
        (None, None) => Place::Random(Span::only(1)),
    };
    Ok(SetTile {
        tile,
        place,
        on: (element.optional("on", |on| on.tiles())?).unwrap_or(TileKinds::ALL),
        beside: element.optional("beside", |beside| beside.tiles())?,
        columns: read_bounds(element, ["minx", "maxx"], across)?,
        rows: read_bounds(element, ["miny", "maxy"], down)?,
    })
}

/// The least and the greatest coordinate that the attributes `names` allow along `side`.
fn read_bounds(
    element: &Element,
    names: [&'static str; 2],
    side: Side,
) -> Result<[Span<u16>; 2], ScenarioError> {
    let read = |name| element.optional(name, |value| value.coordinate(side));
    let least = read(names[0])?.unwrap_or(Span::only(0));
    let greatest = read(names[1])?.unwrap_or(Span::only(side.length - 1));
    if least.low > greatest.high {
        return Err(element.require(names[0])?.position.error(Cause::EmptyRange(names)));
    }
    Ok([least, greatest])
}

fn read_stamp(element: &Element) -> Result<Stamp, ScenarioError> {
    let effects = &[("raise", Effect::Raise), ("lower", Effect::Lower)];
    let biases = &[("high", true), ("none", false)];
    let default = Stamp::DEFAULT;
    Ok(Stamp {
        effect: (element.optional("effect", |effect| effect.keyword("effect", effects))?)
            .unwrap_or(default.effect),
        count: small_span(element, "count", MAX_STAMPS)?.unwrap_or(default.count),
        radius: small_span(element, "radius", 100)?.unwrap_or(default.radius),
        strength: small_span(element, "strength", 255)?.unwrap_or(default.strength),
        seeks_high_ground: (element.optional("bias", |bias| bias.keyword("bias", biases))?)
            .unwrap_or(default.seeks_high_ground),
        roughness: (element.optional("rough", |rough| rough.number(0..=100))?)
            .map_or(default.roughness, |rough| rough as u8),
    })
}

fn read_band(element: &Element, band: Band) -> Result<Step, ScenarioError> {
    let above = small_span(element, "above", 255)?;
    Ok(Step::Band { band, above })
}

fn read_quadrant(value: Value<'_>) -> Result<Quadrant, ScenarioError> {
    const fn quadrant(north: bool, west: bool) -> Quadrant {
        Quadrant { north, west }
    }
    const CHOICES: [(&str, Quadrant); 4] = [
        ("NW", quadrant(true, true)),
        ("NE", quadrant(true, false)),
        ("SW", quadrant(false, true)),
        ("SE", quadrant(false, false)),
    ];
    value.keyword("quadrant", &CHOICES)
}

/// The attribute `name` as a number or range from 0 to `most`, if the element has it.
fn small_span(
    element: &Element,
    name: &str,
    most: u32,
) -> Result<Option<Span<u16>>, ScenarioError> {
    let span = element.optional(name, |value| value.span(0..=most))?;
    Ok(span.map(|span| Span::new(span.low as u16, span.high as u16)))
}
