//! The stamp album and the daily voyage's calendar.

use rules::{FullWorld, Medal};
use westerlies::headless::Headless;
use westerlies::profile::{Entry, Logbook, Profile, Stamp};
use westerlies::save::Store;
use westerlies::world_code::{WorldKey, daily_seed};
use westerlies::{Buttons, Clock, MenuItem, Scene, Sound};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

use crate::player::{CLOCK, EXPEDITION, Player, title};
use crate::screenshot::Album as Screenshots;

const DAY: u32 = 86_400;

fn eighty_days() -> Box<Scenario> {
    Box::new(Scenario::parse(BUILT_IN_SCENARIOS[0].xml.as_bytes(), Use::Flying).unwrap())
}

/// A player whose logbook has a daily of Eighty days from each of so many days `ago`, and who has
/// no album.
pub fn old_regular(ago: impl IntoIterator<Item = u32>) -> Player {
    let (mut machine, mut store) = (Headless::new(CLOCK), Box::<Store>::default());
    let (mut profile, scenario_identity) = (Profile::new(), eighty_days().identity());
    store.load_profile(&mut machine.platform.storage, &mut profile);
    for ago in ago {
        let seconds = CLOCK - ago * DAY;
        let seed = daily_seed(Clock { seconds, utc_offset: 0 });
        profile.logbook.record(Entry {
            key: WorldKey { generator_version: 1, scenario_identity, seed },
            scenario_name: "Eighty days".try_into().unwrap(),
            score: if ago == 2 { 392 } else { 240 },
            par_score: 386,
            days: 60,
            letters: 20,
            medal: Some(if ago == 2 { Medal::Cup } else { Medal::Silver }),
            relaxed: false,
            daily: true,
            finished_at: seconds,
            round: None,
        });
    }
    store.save_profile(&mut machine.platform.storage, &mut profile);
    Player::launch(machine)
}

#[test]
fn todays_world_counts_as_the_daily_when_it_is_opened_by_its_code() {
    let expedition = Scenario::parse(BUILT_IN_SCENARIOS[4].xml.as_bytes(), Use::Flying).unwrap();
    for ago in [0, 1] {
        let seed = daily_seed(Clock { seconds: CLOCK - ago * DAY, utc_offset: 0 });
        let key = WorldKey { generator_version: 1, scenario_identity: expedition.identity(), seed };
        let mut player = Player::unlaunched();
        player.machine.game.invite(westerlies::world_code::WorldCode::of(key));
        player.wait_for(Scene::WorldReady);
        player.fly_to(Scene::Result);
        let saved = player.saved();
        assert_eq!(saved.logbook.best(&key, false).unwrap().daily, ago == 0);
        assert_eq!(saved.album.earned_at(Stamp::Daily).is_some(), ago == 0);
    }
}

#[test]
fn an_expedition_fills_the_album_and_saves_no_stamp_in_mid_air() {
    let (mut screenshots, mut player) = (Screenshots::default(), Player::choosing(EXPEDITION));
    player.open(title::ALBUM);
    screenshots.check("album-empty", &player);
    player.choose(MenuItem::Title);
    player.fly_until(|player| player.heard.contains(&Sound::Hit));
    let files = player.machine.platform.storage.files.clone();
    player.wait(3);
    assert!(files == player.machine.platform.storage.files);
    assert_eq!(player.saved().album.earned_at(Stamp::Bullseye), None);
    player.fly_to(Scene::Result);
    assert!(player.heard.contains(&Sound::Stamp));
    let album = player.saved().album;
    assert_eq!(album.earned_at(Stamp::Bullseye), Some(CLOCK));
    assert!(album.new_in_voyage().any(|stamp| stamp == Stamp::Expedition));

    player.choose(MenuItem::Title);
    screenshots.check("title-new-stamps", &player);
    player.open(title::ALBUM);
    screenshots.check("album-first-page", &player);
    player.press_all(&[Buttons::RIGHT; 10]);
    player.press(Buttons::DOWN);
    screenshots.check("album-third-page", &player);

    player.choose(MenuItem::Restart);
    player.press(Buttons::A);
    assert_eq!(player.saved().album.new_in_voyage().len(), 0);
}

#[test]
fn an_old_logbook_earns_what_it_shows_with_the_dates_of_its_entries() {
    let mut player = old_regular((1..=8).rev());
    player.open(title::ALBUM);
    let album = player.saved().album;
    let earned =
        Stamp::ALL.iter().filter_map(|&it| Some((it, (CLOCK - album.earned_at(it)?) / DAY)));
    use Stamp::{BeyondPar, Daily, EightyDays, Gold, Week};
    assert_eq!(
        Vec::from_iter(earned),
        [(EightyDays, 8), (Gold, 2), (BeyondPar, 2), (Daily, 8), (Week, 2)]
    );
    assert_eq!(album.new_in_voyage().len(), 0);

    let mut screenshots = Screenshots::default();
    player.press_all(&[Buttons::DOWN; 6]);
    screenshots.check("album-last-page", &player);
    player.choose(MenuItem::Title);
    player.open(title::LOGBOOK);
    player.press(Buttons::DOWN);
    screenshots.check("logbook-beat-par", &player);
}

#[test]
fn the_daily_voyage_is_an_expedition_that_lengthens_an_old_streak() {
    let (mut screenshots, mut player) = (Screenshots::default(), Player::new());
    player.open(title::DAILY);
    screenshots.check("daily-first", &player);

    let mut player = old_regular([6, 4, 3, 2, 1]);
    player.open(title::DAILY);
    screenshots.check("daily", &player);
    player.press(Buttons::DOWN);
    player.fly_from_menu();
    assert_eq!((&*player.world().scenario_name, player.world().seed), ("Expedition", 20261225));
    player.fly_until(|player| player.voyage().steps > 3);
    player.choose(MenuItem::Title);
    player.open(title::DAILY);
    player.press_all(&[Buttons::DOWN, Buttons::A]);
    assert_eq!(player.scene(), Scene::Paused, "today's voyage should be continued");
    player.fly_to(Scene::Result);

    let mut player = player.relaunch();
    player.open(title::DAILY);
    screenshots.check("daily-flown", &player);
    let before_midnight = player.machine.screen.clone();
    player.machine.platform.clock.seconds += DAY;
    player.wait(2);
    assert!(player.machine.screen != before_midnight);
}

#[test]
fn a_streak_outlasts_the_entries_of_the_logbook() {
    let mut player = old_regular((1..=100).rev());
    player.open(title::ALBUM);
    let (mut store, mut profile) = (Box::<Store>::default(), Profile::new());
    store.load_profile(&mut player.machine.platform.storage, &mut profile);
    profile.logbook = Logbook::new();
    store.save_profile(&mut player.machine.platform.storage, &mut profile);
    let mut next = player.relaunch();
    assert!(next.saved().logbook.is_empty());
    assert!(next.saved().album.earned_at(Stamp::Week).is_some());
    player.choose(MenuItem::Title);
    player.open(title::DAILY);
    next.open(title::DAILY);
    assert!(next.machine.screen == player.machine.screen);
    Screenshots::default().check("daily-long-streak", &next);
}

#[test]
fn an_old_daily_flies_again_as_it_was() {
    let mut player = old_regular([1]);
    player.open(title::LOGBOOK);
    player.fly_from_menu();
    assert!(*player.world() == FullWorld::generate(&eighty_days(), 20261224).unwrap());
}
