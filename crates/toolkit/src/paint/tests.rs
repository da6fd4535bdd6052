use rules::{Direction, FullWorld, Layer, Spot, Tile, Weather};
use worldgen::BUILT_IN_SCENARIOS;

use super::*;

const SEED: u32 = 5;
/// A drawing that fills a map of 8 by 8, with home at (2,2).
const ROWS: &str = "~~~~~~~~ ~......~ ~.1....~ ~......~ ~......~ ~....2.~ ~......~ ~~~~~~~~";

fn brush(layer: &str, name: &str) -> Brush<'static> {
    Brush::all().into_iter().find(|it| it.layer() == layer && it.name() == name).unwrap()
}

fn paint(text: &str, brush: Brush, tiles: &[(usize, usize)]) -> Result<String, PaintError> {
    Stroke::new(brush, 0, tiles.iter().copied()).paint(text, SEED)
}

fn small_map(steps: &str) -> String {
    format!("<scenario><map width='8' height='8'>{steps}</map></scenario>")
}

fn world(text: &str) -> FullWorld {
    FullWorld::generate(&Scenario::parse(text.as_bytes(), Use::Flying).unwrap(), SEED).unwrap()
}

#[test]
fn every_brush_writes_a_symbol_that_the_reader_takes_and_the_eraser_takes_it_away() {
    let text = "<scenario><map><clear/><town at='@(2,2)'/><fill type='field'/></map></scenario>";
    let spot = Spot::new(9, 7).unwrap();
    for chosen in
        Brush::all().into_iter().filter(|brush| !matches!(brush.mark, Mark::Eraser | Mark::Outpost))
    {
        let painted = paint(text, chosen, &[(9, 7)]).unwrap();
        let after = world(&painted);
        let (map, sky) = (&after.maps[0], &after.maps[0].sky);
        let shows = match (chosen.mark, chosen.layer) {
            (Mark::Tile(tile), _) => map.tile(spot) == tile,
            (Mark::Arrow(way), BrushLayer::Wind(layer)) => map.wind(layer, spot) == Some(way),
            (Mark::Arrow(way), _) => map.flow[7][9] == Some(way),
            (mark, _) => mark == Mark::Weather(sky.at(spot)),
        };
        assert!(shows, "{chosen:?}");
        let erased = paint(&painted, brush(chosen.layer(), "eraser"), &[(9, 7)]).unwrap();
        assert!(world(&erased).maps == world(text).maps, "{chosen:?}");
    }
}

#[test]
fn a_scenarios_own_tiles_are_painted_and_left_alone_like_any_other() {
    let tiles = "<tile name='gold' like='mountain' symbol='&amp;'/><tile name='keep' like='town'/>\
        <tile name='moat' like='water' symbol='é'/>";
    let file =
        |steps: &str| small_map(steps).replace("</scenario>", &format!("{tiles}</scenario>"));
    let text = file(&format!("<draw>{ROWS}</draw>"));
    let scenario = read(&text).unwrap();
    let [gold, keep, moat] = [0, 1, 2].map(|it| Brush::of_own(&scenario.own_tiles()[it]));
    let painted = paint(&text, gold, &[(1, 1), (2, 1)]).unwrap();
    let painted = paint(&painted, moat, &[(3, 1), (4, 1)]).unwrap();
    let painted = paint(&painted, keep, &[(5, 1), (6, 1)]).unwrap();
    assert_eq!(painted, text.replacen("~......~", "~&amp;&amp;ééK.~", 1));
    let painted = paint(&painted, brush("ground", "mountain"), &[(2, 1), (4, 1)]).unwrap();
    assert_eq!(painted, text.replacen("~......~", "~&amp;MéMK.~", 1));

    // In place, this mountain would be made gold too.
    let mined = file(&format!("<draw>{ROWS}</draw><settile type='gold' at='@ALL' on='mountain'/>"));
    let painted = paint(&mined, brush("ground", "mountain"), &[(3, 3)]).unwrap();
    assert_eq!(painted.matches("<draw").count(), 2);
}

#[test]
fn on_every_built_in_map_a_stroke_changes_its_own_tiles_alone() {
    let (lava, tiles) = (brush("ground", "lava"), [(4, 4), (5, 4)]);
    for built_in in BUILT_IN_SCENARIOS {
        let before = read(built_in.xml).unwrap();
        for map in 0..before.maps().len() {
            let painted = Stroke::new(lava, map, tiles).paint(built_in.xml, SEED);
            let after = read(&painted.unwrap()).unwrap();
            let [old, new] = [&before, &after].map(|it| Ground::of(it, map, SEED, 0).cells);
            let changed = old.iter().zip(&new).filter(|(old, new)| old != new);
            assert!(changed.clone().all(|(_, new)| new.0 == Tile::Lava), "{} {map}", built_in.key);
            assert!((1..=2).contains(&changed.count()), "{} {map}", built_in.key);
        }
    }
}

#[test]
fn a_drawing_is_changed_in_place_however_it_is_written() {
    let written = "<?xml version='1.0'?><!DOCTYPE scenario><!-- <map> é -- -->\r\n\
        <SCENARIO><define name='no'><draw>...</draw></define>\r\n\
        <Map width='8' height='8' title='a > b'><town at='@(6,6)'/><fill type='field'/>\
        <DRAW X=' 1 ' Y='1' Layer='Ground'>\r\n&lt;w<!-- é -->.&#10;<![CDATA[<.. ...]]></draw>\
        </MAP></SCENARIO>";
    let painted = paint(written, brush("ground", "snow"), &[(1, 1), (3, 1), (2, 2), (3, 3)]);
    let wanted = written.replace("&lt;w<!-- é -->.", "Sw<!-- é -->S").replace("<.. ...", "<S. ..S");
    assert_eq!(painted.unwrap(), wanted);
}

#[test]
fn a_stroke_gets_its_own_drawing_if_a_later_step_would_hide_it_or_be_moved_by_it() {
    let drawings = |steps: &str, brush| {
        let painted = paint(&small_map(steps), brush, &[(3, 1)]).unwrap();
        paint(&painted, brush, &[(4, 3)]).unwrap().matches("<draw").count()
    };
    let (sand, blanks) = (brush("ground", "sand"), ROWS.replace('.', "?"));
    assert_eq!(drawings(&format!("<draw>{ROWS}</draw><town at='@(2,2)' name='A'/>"), sand), 1);
    assert_eq!(
        drawings(&format!("<draw>{ROWS}</draw><settile type='snow' at='@(3,1)'/>"), sand),
        2
    );
    assert_eq!(drawings(&format!("<draw>{blanks}</draw><country/>"), sand), 2);
    assert_eq!(drawings(&format!("<group><draw>{ROWS}</draw></group>"), sand), 2);
    assert_eq!(drawings("<draw>~~ ~1</draw>", sand), 2);

    let (north, sky) = (brush("mid", "north"), "???????? ".repeat(8));
    for (later, count) in [("<wind layer='low' dir='E'/>", 1), ("<wind layer='MID' dir='E'/>", 2)] {
        assert_eq!(drawings(&format!("<draw layer='mid'>{sky}</draw>{later}"), north), count);
    }
}

#[test]
fn a_new_drawing_is_indented_like_the_steps_and_opens_an_empty_map() {
    let storm = |text| paint(text, brush("weather", "storm"), &[(1, 0)]).unwrap();
    assert_eq!(
        storm(
            "<scenario>\n\t<map width='2' height='1'>\n\t\t<clear/> <!-- a -->\n\t</map></scenario>"
        ),
        "<scenario>\n\t<map width='2' height='1'>\n\t\t<clear/> <!-- a -->\n\
         \t\t<draw layer=\"weather\">\n\t\t  ?s\n\t\t</draw>\n\t</map></scenario>"
    );
    assert_eq!(
        storm("<scenario><map width='2' height='1' /></scenario>"),
        "<scenario><map width='2' height='1'>\n  <draw layer=\"weather\">\n    ?s\n  </draw>\n\
         </map></scenario>"
    );
}

#[test]
fn a_new_town_never_takes_the_place_of_home() {
    let (town, mut text) = (brush("ground", "town"), small_map(&format!("<draw>{ROWS}</draw>")));
    for tile in [(1, 1), (2, 2), (6, 1)] {
        text = paint(&text, town, &[tile, (4, 4)]).unwrap();
    }
    let towns =
        Vec::from_iter(world(&text).maps[0].towns.iter().map(|it| (it.spot.x(), it.spot.y())));
    assert_eq!(towns, [(8, 5), (11, 8), (7, 4), (12, 4)]);
}

#[test]
fn no_stroke_moves_home_or_any_tile_but_its_own() {
    let (blanks, fields) = (ROWS.replace(['1', '2', '.'], "?"), ROWS.replace(['1', '2'], "."));
    let recipes = [
        format!("<draw>{blanks}</draw><town/><town/><country/>"),
        format!("<draw>{fields}</draw><town/><town at='@(4,4)'/>"),
        "<clear/><town/><settile type='sand' count='20'/><country/>".to_owned(),
        format!("<clear/>{}<country/>", "<town/>".repeat(6)),
        "<clear/><town/><settile type='snow' count='30' on='blank,town'/><country/>".to_owned(),
    ];
    let (mut painted, mut refusals) = (0, BTreeSet::new());
    for text in recipes.map(|steps| small_map(&steps)) {
        let before = world(&text).maps[0].clone();
        for (name, x, y) in ["town", "sand", "eraser"]
            .into_iter()
            .flat_map(|name| (0..64).map(move |it| (name, it % 8, it / 8)))
        {
            let after = match paint(&text, brush("ground", name), &[(x, y)]) {
                Ok(after) => Scenario::parse(after.as_bytes(), Use::Flying)
                    .and_then(|it| FullWorld::generate(&it, SEED)),
                Err(error) => {
                    refusals.insert(format!("{error:?}"));
                    continue;
                }
            };
            let (Ok(after), own) = (after, Spot::new(x + 6, y + 3).unwrap()) else { continue };
            let (after, home) = (&after.maps[0], before.towns[0].spot);
            let moved =
                Spot::all().find(|&spot| spot != own && after.tile(spot) != before.tile(spot));
            assert_eq!(moved, None, "{name} at {x},{y} in {text}");
            assert!(after.towns[0].spot == home || home == own, "{name} at {x},{y} in {text}");
            painted += 1;
        }
    }
    assert!(painted > 500, "{painted}");
    for cause in ["BuiltOn", "TownCount(0)", "TownCount(7)"] {
        assert!(refusals.contains(cause), "{refusals:?}");
    }
}

#[test]
fn winds_and_weather_land_on_the_same_tiles_of_a_small_map_as_ground() {
    let mut text = small_map(&format!("<draw>{ROWS}</draw>"));
    for (layer, name) in [("ground", "trees"), ("high", "south"), ("weather", "storm")] {
        text = paint(&text, brush(layer, name), &[(4, 3)]).unwrap();
    }
    let (world, spot) = (world(&text), Spot::new(10, 6).unwrap());
    assert_eq!(world.maps[0].tile(spot), Tile::Trees);
    assert_eq!(world.maps[0].wind(Layer::High, spot), Some(Direction::South));
    assert_eq!(world.maps[0].sky.at(spot), Weather::Storm);
}

#[test]
fn large_terrain_gets_a_drawing_only_as_large_as_the_stroke() {
    let (text, snow) =
        ("<scenario><map width='200' height='200'/></scenario>", brush("ground", "snow"));
    let painted = paint(text, snow, &[(150, 0), (151, 1)]).unwrap();
    assert!(painted.contains("<draw x=\"150\" y=\"0\">\n    S?\n    ?S\n  </draw>"), "{painted}");
    assert!(matches!(paint(text, snow, &[(0, 0), (199, 199)]), Err(PaintError::TooMuch(_))));
}

#[test]
fn a_stroke_that_can_do_nothing_says_why() {
    let (text, snow) = (small_map("<town/>"), brush("ground", "snow"));
    assert!(matches!(paint(&text, snow, &[(8, 0)]), Err(PaintError::OffTheMap)));
    assert!(matches!(
        paint("<scenario><map/></scenario>", snow, &[(0, 3)]),
        Err(PaintError::OuterRing)
    ));
    assert!(paint("<scenario><map edge='land'/></scenario>", snow, &[(0, 3)]).is_ok());
    assert!(matches!(
        paint(&text, brush("low", "eraser"), &[(1, 1)]),
        Err(PaintError::NothingDrawn)
    ));
    assert!(matches!(paint("<scenario>", snow, &[(1, 1)]), Err(PaintError::Unreadable(_))));
    assert!(matches!(Stroke::new(snow, 1, [(1, 1)]).paint(&text, 1), Err(PaintError::NoSuchMap)));
}

fn expedition(defines: &str, steps: &str) -> String {
    format!(
        "<scenario rules='expedition'>{defines}\n<map>\n  <continent/><town/><town/>\n{steps}</map></scenario>"
    )
}

/// The tiles of the first map on which an outpost can be hit, or those on which none can.
fn sites(text: &str, are_targets: bool) -> Vec<(usize, usize)> {
    let targets = worldgen::targets(&world(text).maps[0]);
    let sites = Spot::all().filter(|&spot| targets.contains(spot) == are_targets);
    sites.map(|spot| (spot.x(), spot.y())).collect()
}

fn refusal(text: &str, tiles: &[(usize, usize)]) -> String {
    paint(text, brush("ground", "outpost"), tiles).unwrap_err().to_string()
}

#[test]
fn an_outpost_is_written_moved_and_erased_however_its_tag_is_spelled() {
    let (outpost, bare) = (brush("ground", "outpost"), expedition("", ""));
    let sites = sites(&bare, true);
    let ((x, y), to) = (sites[0], sites[9]);
    let placed = paint(&bare, outpost, &[(x, y)]).unwrap();
    assert_eq!(placed, expedition("", &format!("  <outpost at=\"@({x},{y})\"/>\n")));
    assert_eq!(paint(&placed, brush("ground", "eraser"), &[(x, y)]).unwrap(), bare);

    let spelled = |at: &str| {
        let tag = format!("<OUTPOST says=\"at='é' >\"\u{a0}AT = '{at}' name='Sirens'></OUTPOST>");
        expedition(&format!("<define name='far'>{tag}</define>"), "<call name='far'/>")
    };
    let anywhere = spelled("@(0-19,0-14)");
    let from = world(&anywhere).maps[0].outposts[0].spot;
    let moved = paint(&anywhere, outpost, &[(from.x(), from.y()), to]).unwrap();
    assert_eq!(moved, spelled(&format!("@({},{})", to.0, to.1)));
    let erased = paint(&moved, brush("ground", "eraser"), &[to]).unwrap();
    assert_eq!(erased, expedition("<define name='far'></define>", "<call name='far'/>"));
}

#[test]
fn an_outpost_that_cannot_work_is_refused_with_its_reason() {
    let bare = expedition("", "");
    let (good, bad) = (sites(&bare, true), sites(&bare, false));
    assert!(refusal(&bare.replace("expedition", "classic"), &good[..1]).contains("rules="));
    assert!(refusal(&bare, &bad[..1]).contains("No packet"));
    let place = |text: &str, tile| paint(text, brush("ground", "outpost"), &[tile]).unwrap();
    let full = place(&place(&bare, good[0]), good[1]);
    assert!(refusal(&full, &good[2..3]).contains("at most 2"));
    assert!(refusal(&full, &good[..2]).contains("has an outpost"));
    let twice = expedition("", "<repeat times='2'><outpost at='@(0-19,0-14)'/></repeat>");
    let from = world(&twice).maps[0].outposts[0].spot;
    assert!(refusal(&twice, &[(from.x(), from.y()), good[0]]).contains("several"));
}

#[test]
fn paint_that_would_remake_a_map_for_the_sake_of_its_outpost_is_refused() {
    let bare = expedition("", "");
    let towns = |world: &FullWorld| Vec::from_iter(world.maps[0].towns.iter().map(|it| it.spot));
    for chosen in [brush("ground", "field"), brush("low", "north")] {
        let mut refused = 0;
        for site in sites(&bare, true).into_iter().step_by(5) {
            let placed = paint(&bare, brush("ground", "outpost"), &[site]).unwrap();
            match paint(&placed, chosen, &[site]) {
                Err(error) => refused += usize::from(error.to_string().contains("outpost")),
                Ok(text) => {
                    let after = FullWorld::generate(&read(&text).unwrap(), SEED).ok();
                    assert!(after.is_none_or(|it| towns(&it) == towns(&world(&bare))), "{site:?}");
                }
            }
        }
        assert!(refused > 0, "{chosen:?}");
    }
}
