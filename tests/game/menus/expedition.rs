//! The screens before and after an expedition.

use gfx::Font;
use rules::{FullWorld, Layer, Medal, Score, Voyage};
use westerlies::save::{Store, VoyageNotes};
use westerlies::{Buttons, Scene, Sound, SystemEvent};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

use crate::player::{CLOCK, EXPEDITION, Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

/// Frames in which the result sticks down its stamps.
const SETTLING: u32 = 200;

/// The classic maps under an expedition's rules, so that no change to a region alters a picture.
fn xml() -> String {
    BUILT_IN_SCENARIOS[0].xml.replace(r#"name="Eighty days""#, r#"name="Trek" rules="expedition""#)
}

fn world() -> Box<FullWorld> {
    let scenario = Scenario::parse(xml().as_bytes(), Use::Flying).unwrap();
    Box::new(FullWorld::generate(&scenario, CLOCK).unwrap())
}

/// A copy of `world` with a `change`.
fn altered(world: &FullWorld, change: fn(&mut FullWorld)) -> Box<FullWorld> {
    let mut copy = Box::new(world.clone());
    change(&mut copy);
    copy
}

/// Flies par's route but for `steps_left`, with its parcels and drops while `is_keen` of the step.
/// After that it takes the next parcels whatever their rules, until one is spoiled.
fn flown(world: &FullWorld, steps_left: usize, is_keen: fn(usize) -> bool) -> Box<Voyage> {
    let mut voyage = Box::new(Voyage::new());
    voyage.begin(world, false);
    let settings = &world.par.settings;
    for (step, &setting) in settings[..settings.len() - steps_left].iter().enumerate() {
        if is_keen(step) {
            voyage.act_as_par(world, step);
        } else if voyage.score(world).spoiled == 0 {
            voyage.choose(world, true);
        }
        voyage.step(world, setting);
    }
    voyage
}

/// In flight, from a save of `voyage`.
fn resuming(world: &FullWorld, voyage: &Voyage) -> Player {
    let mut player = Player::with_files(&[("scenarios/trek.xml", xml().as_bytes())]);
    let notes = VoyageNotes { setting: Layer::Low, ..VoyageNotes::default() };
    let (mut store, storage) = (Box::new(Store::new()), &mut player.machine.platform.storage);
    store.load_voyage(storage, &mut FullWorld::new(), &mut Voyage::new());
    store.save_voyage(storage, world, voyage, notes);
    let mut player = player.relaunch();
    player.press_all(&[Buttons::A, Buttons::A]);
    player
}

/// Lands a `voyage` that is one step from home, hears any greeting, and waits for a `caption`.
fn coming_home(world: &FullWorld, voyage: &mut Voyage, caption: &str) -> Player {
    let mut player = resuming(world, voyage);
    voyage.step(world, Layer::Low);
    player.wait_until(|player| player.voyage().is_over);
    for _ in 0..20 {
        if shows(&player, Font::Large, caption) {
            return player;
        }
        if player.scene() == Scene::Landed {
            player.press(Buttons::A);
        }
        player.wait(30);
    }
    panic!("the homecoming never said \"{caption}\"");
}

#[test]
fn the_ticket_gives_pars_whole_score_as_the_one_to_beat() {
    let mut player = Player::with_files(&[("scenarios/trek.xml", xml().as_bytes())]);
    player.press_all(&[Buttons::A, Buttons::UP, Buttons::UP, Buttons::A]);
    player.wait_for(Scene::WorldReady);
    let (score, par) = (Score::par(&world()), Score::par(&world()).points());
    assert!(par > score.deliveries() * rules::LETTER_POINTS + score.day_points());
    assert!(shows(&player, Font::Body, &format!(" {} pts", par + 1)));
    Album::default().check("expedition-ticket", &player);
}

#[test]
fn the_pause_picture_counts_parcels_and_drops() {
    let world = world();
    let voyage = flown(&world, 150, |_| true);
    let mut player = resuming(&world, &voyage);
    player.machine.send(SystemEvent::Pause);
    let picture = player.machine.platform.pause_picture.clone().unwrap();
    Album::default().check_frame("expedition-pause-picture", &picture);
}

#[test]
fn the_result_accounts_for_every_point() {
    let (mut album, world) = (Album::default(), world());
    let mut voyage = flown(&world, 1, |step| step < 120);
    let drops = voyage.score(&world).hits;
    let mut player = coming_home(&world, &mut voyage, &format!(", {drops} drop"));
    album.check("expedition-homecoming", &player);
    player.wait_for(Scene::Result);
    player.wait(SETTLING);
    album.check("expedition-result", &player);

    let par = (Score::par(&world), Score::par(&world), Font::Small);
    for (tally, outcome, font) in [(voyage.score(&world), voyage.score(&world), Font::Body), par] {
        let days = 2 * (u32::from(world.deadline_days) - outcome.days);
        let parcels = tally.parcel_points - tally.forfeits();
        let parts = [tally.letter_points(), parcels, tally.drop_points(), days];
        assert_eq!(parts.iter().sum::<u32>(), outcome.points());
        let figures = parts.map(|points| format!("+{points}"));
        for figure in figures.into_iter().chain([outcome.points().to_string()]) {
            assert!(shows(&player, font, &format!(" {figure} ")), "{figure}");
        }
    }
    assert!(voyage.score(&world).spoiled > 0 && !player.heard.contains(&Sound::BeatPar));
    player.hold(Buttons::RIGHT, 50);
    album.check("expedition-routes", &player);
}

#[test]
fn matching_par_is_gold_and_beating_it_wins_the_cup() {
    let (mut album, world) = (Album::default(), world());
    let mut voyage = flown(&world, 1, |_| true);
    let mut player = coming_home(&world, &mut voyage.clone(), " drops");
    player.wait_for(Scene::Result);
    assert!(shows(&player, Font::Large, "Gold medal!") && !player.heard.contains(&Sound::BeatPar));

    // The same flight, against a par that passes up the first three maps' parcels.
    let easier = altered(&world, |world| {
        let towns = world.maps[..3].iter_mut().flat_map(|map| &mut map.towns);
        towns.flat_map(|town| &mut town.parcel).for_each(|parcel| parcel.par_takes = false);
    });
    let mut player = coming_home(&easier, &mut voyage, "Par beaten by");
    assert_eq!(voyage.medal(&easier), Some(Medal::Cup));
    assert!(player.heard.contains(&Sound::BeatPar));
    album.check("expedition-homecoming-cup", &player);
    player.wait_for(Scene::Result);
    player.wait(SETTLING);
    album.check("expedition-result-cup", &player);

    player.press(Buttons::B);
    player.open(title::LOGBOOK);
    player.press(Buttons::A);
    player.wait_for(Scene::WorldReady);
    assert!(shows(&player, Font::Small, &format!("best is {}", voyage.score(&easier).points())));
}

#[test]
fn the_result_sticks_down_each_new_stamp_and_then_has_none_to_show() {
    let mut player = Player::choosing(EXPEDITION);
    player.fly_to(Scene::Result);
    let stamps = Vec::from_iter(player.saved().album.new_in_voyage());
    assert!(
        stamps.len() > 8 && shows(&player, Font::Small, &format!("{} new stamps", stamps.len()))
    );
    for stamp in stamps {
        player.heard.clear();
        player.wait_until(|player| player.heard.contains(&Sound::Stamp));
        assert!(shows(&player, Font::Small, stamp.name()), "{stamp:?}");
    }
    player.hold(Buttons::RIGHT, 40);
    assert!(!shows(&player, Font::Small, "Routes"));
    player.hold(Buttons::LEFT, 60);
    assert!(shows(&player, Font::Small, "for your album"));

    player.press_all(&[Buttons::A, Buttons::A]);
    assert_eq!(player.scene(), Scene::Landed);
    player.fly_to(Scene::Result);
    assert!(!shows(&player, Font::Small, "for your album"));
}

#[test]
fn a_late_expedition_wins_nothing() {
    let (mut album, world) = (Album::default(), altered(&world(), |it| it.deadline_days = 40));
    let mut voyage = flown(&world, 1, |_| true);
    let mut player = coming_home(&world, &mut voyage, " drops");
    player.wait_for(Scene::Result);
    assert!(shows(&player, Font::Small, "Due on day 40"));
    player.wait(SETTLING);
    album.check("expedition-result-late", &player);
}
