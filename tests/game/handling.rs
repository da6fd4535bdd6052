//! How the flight is seen and handled: the camera, the burner, and a plan that flies.

use euclid::vec2;
use gfx::{Canvas, Font, Frame, Image, Ink, MAP_AREA, Point, Rect, art, point, rect};
use rules::{Layer, Spot};
use westerlies::headless::Headless;
use westerlies::{Buttons, Input, MenuItem, STEP_FRAMES, Scene, Sound};

use crate::player::{EIGHTY_DAYS, EXPEDITION, Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

const STEP: u32 = STEP_FRAMES as u32;
/// Degrees of crank that wind the marker by a step.
const NOTCH: i32 = 30;
/// One map on which Mid blows east along the middle and High does everywhere, with no town on the way.
const OPEN_ROAD: &str = "<scenario seed='1' tank='999'><map><fill type='field'/>
    <town at='@(1,7)'/><town at='@(16,13)'/><wind layer='mid' dir='E' miny='7' maxy='7' maxx='18'/>
    <wind layer='high' dir='E'/></map></scenario>";

/// Whether the screen has `image` with its middle at `centre`, as far as `part` of it reaches.
fn has(screen: &Frame, image: &Image, centre: Point, part: i32) -> bool {
    let (mut sample, area) = (Frame::BLACK, Rect::new(centre, centre).inflate(part, part));
    Canvas::new(&mut sample).image_centred(image, centre);
    let agrees = |x: i32, y: i32| {
        screen.is_white(x as usize, y as usize) == sample.is_white(x as usize, y as usize)
    };
    MAP_AREA.contains_box(&area) && area.y_range().all(|y| area.x_range().all(|x| agrees(x, y)))
}

/// The middle of the balloon's shadow, which is found by its black rim round its grey.
fn shadow(screen: &Frame) -> Option<Point> {
    let is = |at: Point, ink| {
        MAP_AREA.contains(at)
            && screen.is_white(at.x as usize, at.y as usize) == (ink == Ink::White)
    };
    let mut pixels = MAP_AREA.y_range().flat_map(|y| MAP_AREA.x_range().map(move |x| point(x, y)));
    pixels.find(|&at| {
        let rim = [vec2(-13, 0), vec2(12, 0), vec2(0, -7), vec2(0, 6)];
        let halo = [vec2(-14, 0), vec2(13, 0), vec2(0, -8), vec2(0, 7)];
        rim.into_iter().all(|way| is(at + way, Ink::Black))
            && halo.into_iter().all(|way| is(at + way, Ink::White))
            && has(screen, &art::CLOSE_SHADOW, at, 5)
    })
}

fn area_of(player: &Player, area: Rect) -> Frame {
    let mut copy = Frame::BLACK;
    Canvas::new(&mut copy).copy(&player.machine.screen, area);
    copy
}

fn with_option(row: usize, xml: &str) -> Player {
    let mut player = Player::with_files(&[("scenarios/test.xml", xml.as_bytes())]);
    player.open(title::OPTIONS);
    player.press_all(&vec![Buttons::DOWN; row]);
    player.press(Buttons::A);
    player.choose(MenuItem::Title);
    player.open(title::NEW_VOYAGE);
    player.go_to_last_row();
    player.fly_from_menu();
    player
}

#[test]
fn the_shadow_and_the_next_three_steps_are_on_the_screen_all_along_pars_way() {
    let (mut seen, mut northward) = (0, 0);
    for seed in 1..=4 {
        let scenario = if seed % 2 == 0 { EIGHTY_DAYS } else { EXPEDITION };
        let mut player = Player::launch_on(Headless::new(seed), Some(scenario));
        player.fly_to(Scene::Flight);
        while player.voyage().balloon.place.leg < 4 {
            let (screen, here, steps) =
                (player.machine.screen.clone(), player.voyage().balloon, player.voyage().steps);
            let is_plain =
                player.scene() == Scene::Flight && player.voyage().airdrops.falling.is_none();
            player.fly_a_frame();
            // That was the last frame of a step, and the shadow is within a hurried frame of its tile.
            if !is_plain || player.voyage().steps == steps || player.voyage().balloon.is_landed {
                continue;
            }
            let shadow = shadow(&screen).unwrap_or_else(|| panic!("seed {seed}, step {steps}"));
            let (world, setting) = (player.world(), player.world().par.settings[steps as usize]);
            let ahead = here
                .holding(world, setting)
                .take(3)
                .take_while(|step| step.from.place.leg == here.place.leg);
            let pixels = |spot: Spot| point(spot.x() as i32, spot.y() as i32) * 32;
            for step in ahead.skip(1).filter(|step| {
                !step.leaves_map() && step.from.place.aloft.spot != here.place.aloft.spot
            }) {
                let Some(wind) = step.wind else { continue };
                let at =
                    shadow + (pixels(step.from.place.aloft.spot) - pixels(here.place.aloft.spot));
                let near = (-4..=4).flat_map(|by| [at + vec2(by, 0), at + vec2(0, by)]);
                let marks = [&art::TRAIL_BEAD[wind as usize], &art::TRAIL_DROP];
                let is_shown =
                    near.into_iter().any(|at| marks.iter().any(|mark| has(&screen, mark, at, 4)));
                assert!(is_shown, "seed {seed}, step {steps}: nothing at {at:?}");
                seen += 1;
                northward += usize::from(at.x == shadow.x && at.y < shadow.y);
            }
        }
    }
    assert!(seen > 800 && northward > 100, "{seen} and {northward}");
}

#[test]
fn a_steady_flight_scrolls_a_pixel_a_frame_under_a_shadow_that_keeps_still() {
    let mut player = Player::in_scenario(OPEN_ROAD);
    player.press(Buttons::A);
    player.wait_until(|player| player.voyage().steps == 7);
    let first = shadow(&player.machine.screen).unwrap();
    for _ in 0..2 * STEP {
        let before = player.machine.screen.clone();
        player.wait(1);
        let after = &player.machine.screen;
        assert_eq!(shadow(after), Some(first));
        // The furrows to the south have moved west, but for any gust over them.
        let south = (170..215).flat_map(|y| (0..319).map(move |x| (x, y)));
        let differing = |by: usize| {
            south
                .clone()
                .filter(|&(x, y)| after.is_white(x, y) != before.is_white(x + by, y))
                .count()
        };
        assert!(differing(1) < differing(0), "{} and {}", differing(1), differing(0));
    }
}

#[test]
fn an_option_keeps_the_whole_map_in_view_and_is_remembered() {
    let (mut album, mut player) = (Album::default(), with_option(2, OPEN_ROAD));
    assert!(player.saved().options.whole_map);
    player.press(Buttons::A);
    player.wait_until(|player| player.voyage().steps == 6);
    player.wait(STEP - 1);
    album.check("whole-map", &player);
    let tile = gfx::centre_of(player.voyage().balloon.place.aloft.spot);
    assert!(has(&player.machine.screen, &art::SHADOW, tile - vec2(1, 0), 3));
}

#[test]
fn the_little_balloon_and_the_burner_answer_the_crank_before_the_height_changes() {
    const LANE: Rect = rect(320, 62, 24, 97);
    let mut player = Player::in_scenario(OPEN_ROAD);
    player.press(Buttons::A);
    player.wait_for(Scene::Flight);
    for (degrees, sound) in [(2, Sound::Burner), (-2, Sound::Vent)] {
        player.wait(20);
        player.heard.clear();
        for _ in 0..15 {
            let before = area_of(&player, LANE);
            player.step(Input { crank: degrees, ..Input::default() });
            assert!(area_of(&player, LANE) != before);
        }
        assert_eq!(player.heard_of(&[Sound::Burner, Sound::Vent, Sound::Click]), [sound]);
    }
    assert_eq!(player.voyage().balloon.place.aloft.layer, Layer::Mid);
}

#[test]
fn the_vent_stays_open_until_the_descent_that_is_asked_for() {
    let vents_late_in_a_step = |buttons: &[Buttons]| {
        let mut player = Player::in_scenario(OPEN_ROAD);
        player.press(Buttons::A);
        player.wait_until(|player| player.voyage().steps == 2);
        player.press_all(buttons);
        player.wait(STEP - 14);
        assert_eq!(player.voyage().steps, 2);
        let screen = &*player.machine.screen;
        let is_drawn = |image: &Image, centre| {
            let mut redrawn = screen.clone();
            Canvas::new(&mut redrawn).image_centred(image, centre);
            redrawn == *screen
        };
        let ground = shadow(screen).unwrap();
        let mut above = (-40..=40).flat_map(|x| (40..100).map(move |y| ground + vec2(x, -y)));
        above.any(|at| MAP_AREA.contains(at) && art::VENT.iter().any(|it| is_drawn(it, at)))
    };
    assert!(vents_late_in_a_step(&[Buttons::DOWN]));
    assert!(!vents_late_in_a_step(&[Buttons::DOWN, Buttons::UP]));
}

#[test]
fn each_band_shows_its_own_wind_even_two_layers_away() {
    let xml = OPEN_ROAD.replace("<wind layer='high' dir='E'/>", "<wind layer='low' dir='E' miny='7' maxy='7' maxx='18'/><wind layer='high' dir='N' minx='3' maxx='9' miny='7' maxy='7'/>");
    let mut player = Player::in_scenario(&xml);
    player.press_all(&[Buttons::A, Buttons::DOWN]);
    player.wait_until(|player| player.voyage().steps == 4);
    assert_eq!(player.voyage().balloon.place.aloft.layer, Layer::Low);
    let (mut sample, corner) = (Frame::BLACK, point(382, 70));
    let canvas = &mut Canvas::new(&mut sample);
    canvas.fill(rect(corner.x, corner.y, 17, 17), Ink::White);
    canvas.stencil(&art::ARROW_BIG[rules::Direction::North as usize], corner, Ink::Black);
    assert!(area_of(&player, rect(corner.x, corner.y, 17, 17)) == sample);
}

/// Takes off along the open road with a plan of three steps at Mid, two at High and four at Mid.
fn planned(mut player: Player) -> Player {
    player.press(Buttons::B);
    for (steps, button) in [(3, Buttons::UP), (2, Buttons::DOWN), (4, Buttons::B)] {
        player.crank(steps * NOTCH);
        player.press(button);
    }
    player.press(Buttons::A);
    player
}

fn layers(player: &mut Player, steps: core::ops::RangeInclusive<u32>) -> String {
    let layers = steps.map(|step| {
        player.wait_until(|player| player.voyage().steps == step);
        ['L', 'M', 'H'][player.voyage().balloon.place.aloft.layer as usize]
    });
    layers.collect()
}

#[test]
fn at_the_relaxed_pace_a_plan_flies_the_balloon_until_the_height_is_touched() {
    assert_eq!(layers(&mut planned(with_option(0, OPEN_ROAD)), 1..=8), "MMMHHMMM");
    assert_eq!(layers(&mut planned(Player::in_scenario(OPEN_ROAD)), 1..=8), "MMMMMMMM");

    let mut player = planned(with_option(0, OPEN_ROAD));
    assert_eq!(layers(&mut player, 1..=1), "M");
    player.press_all(&[Buttons::UP, Buttons::DOWN]);
    assert_eq!(layers(&mut player, 2..=6), "MMMMM");
}

#[test]
fn hurrying_slows_for_the_plans_next_turn() {
    let frames_in_third_step = |mut player: Player| {
        player.wait_for(Scene::Flight);
        player.press_all(&[Buttons::UP, Buttons::DOWN]);
        let frames = (0..4 * STEP).filter(|_| {
            player.hold(Buttons::RIGHT, 1);
            player.voyage().steps == 3
        });
        frames.count() as u32
    };
    let mut unplanned = Player::in_scenario(OPEN_ROAD);
    unplanned.press(Buttons::A);
    assert!(frames_in_third_step(unplanned) <= STEP / 2);
    assert!(frames_in_third_step(planned(Player::in_scenario(OPEN_ROAD))) >= STEP - 2);
}

#[test]
fn the_panel_tells_an_idler_of_bronze_and_par_of_gold() {
    let mut player = Player::new();
    player.fly_until(|player| player.voyage().balloon.place.leg == 3);
    assert!(shows(&player, Font::Small, "Gold"));

    let mut idler = Player::in_scenario(OPEN_ROAD);
    assert!(!shows(&idler, Font::Small, "Bronze") && !shows(&idler, Font::Small, "Fly east→"));
    while idler.voyage().steps_to_linger(idler.world()) >= 0 {
        idler.press(Buttons::A);
    }
    assert!(shows(&idler, Font::Small, "Fly east→"));
    assert!(shows(&idler, Font::Small, "Bronze") || shows(&idler, Font::Small, "behind"));
}
