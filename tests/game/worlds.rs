//! Choosing a world: scenario files, codes, the daily voyage and the Atlas.

use gfx::Font;
use rules::FullWorld;
use westerlies::headless::Headless;
use westerlies::world_code::{WorldCode, WorldKey};
use westerlies::{Buttons, Launch, MenuItem, ScenarioChoice, Scene};
use worldgen::{BUILT_IN_SCENARIOS, EXAMPLE_XML, Scenario, Use};

use crate::player::{CLOCK, Player, islet, title};

#[test]
fn the_game_makes_the_same_world_as_the_tools() {
    let scenario = Scenario::parse(EXAMPLE_XML.as_bytes(), Use::Flying).unwrap();
    assert!(
        *Player::in_scenario(EXAMPLE_XML).world() == FullWorld::generate(&scenario, CLOCK).unwrap()
    );
}

#[test]
fn a_first_launch_writes_the_example_but_never_over_a_players_file() {
    let path = "scenarios/example.xml";
    assert_eq!(Player::new().machine.platform.storage.files[path], EXAMPLE_XML.as_bytes());
    assert_eq!(
        Player::with_files(&[(path, b"mine")]).machine.platform.storage.files[path],
        b"mine"
    );
}

#[test]
fn the_list_is_sorted_and_holds_only_scenario_files() {
    let (last, stray) = (islet("Last"), islet("Stray"));
    let strays =
        ["scenarios/._zz.xml", "scenarios/zz.txt", "scenarios/.zz/inner.xml", "scenarios/a.xml"];
    let mut files = strays.map(|path| (path, stray.as_bytes())).to_vec();
    files.push(("scenarios/Zebra.XML", last.as_bytes()));
    let mut player = Player::with_files(&files);
    player.press_all(&[Buttons::A, Buttons::UP, Buttons::UP]);
    player.fly_from_menu();
    assert_eq!(player.world().scenario_name, "Last");

    // After those built in come a.xml, the example and Zebra.XML, and the list wraps round
    // by way of the story.
    let mut player = Player::with_files(&files);
    player.press(Buttons::A);
    player.press_all(&vec![Buttons::DOWN; BUILT_IN_SCENARIOS.len() + 4]);
    player.fly_from_menu();
    assert_eq!(player.world().scenario_name, "Expedition");
}

#[test]
fn a_list_of_long_names_in_both_cases_opens_on_the_choice_at_launch() {
    let name =
        |number: usize| format!("{}{number:03}.xml", ["draft ", "DRAFT "][number % 2].repeat(30));
    let mut machine = Headless::new(CLOCK);
    for number in 0..200 {
        let file = islet(&number.to_string()).into();
        machine.platform.storage.files.insert(format!("scenarios/{}", name(number)), file);
    }
    machine
        .game
        .preselect(Launch { scenario: Some(ScenarioChoice::File(name(120))), ..Launch::default() });
    let mut player = Player::launch(machine);
    player.press(Buttons::A);
    player.wait(60);
    player.press(Buttons::DOWN);
    player.fly_from_menu();
    assert_eq!(player.world().scenario_name, "121");
}

#[test]
fn after_a_bad_file_the_other_scenarios_still_load() {
    let mut player = Player::with_files(&[("scenarios/z.xml", b"<scenario><mop/></scenario>")]);
    player.press_all(&[Buttons::A, Buttons::UP, Buttons::UP, Buttons::A]);
    assert_eq!(player.scene(), Scene::Notice);
    player.press_all(&[Buttons::A, Buttons::DOWN, Buttons::DOWN]);
    player.fly_from_menu();
    assert_eq!(player.world().scenario_name, "Expedition");
}

#[test]
fn a_shell_can_choose_the_scenario_and_the_seed() {
    let mut machine = Headless::new(CLOCK);
    machine.platform.storage.files.insert("scenarios/mine.xml".into(), islet("Mine").into());
    machine.game.preselect(Launch {
        scenario: Some(ScenarioChoice::File("mine.xml".into())),
        seed: Some(7),
        ..Launch::default()
    });
    let mut player = Player::launch(machine);
    player.fly_to(Scene::Landed);
    assert_eq!((player.world().scenario_name.as_str(), player.world().seed), ("Mine", 7));
}

#[test]
fn a_code_finds_its_scenario_among_the_files_and_refuses_an_edited_one() {
    let xml = islet("Shared");
    let sharer = Player::in_scenario(&xml);
    let code = WorldCode::of(WorldKey::of(sharer.world()));

    let mut friend = Player::with_files(&[
        ("scenarios/broken.xml", b"<"),
        ("scenarios/renamed.xml", xml.as_bytes()),
    ]);
    friend.enter_code(code);
    friend.press(Buttons::A);
    assert!(friend.world() == sharer.world());

    let edited = xml.replace("<town/><town/>", "<town/>");
    let mut stranger = Player::with_files(&[("scenarios/test.xml", edited.as_bytes())]);
    stranger.enter_code(code);
    assert_eq!(stranger.scene(), Scene::Notice);
}

#[test]
fn each_built_in_voyage_is_found_by_its_number_its_save_its_entry_and_its_code() {
    for (index, built_in) in
        BUILT_IN_SCENARIOS.iter().enumerate().filter(|(_, it)| it.key != "daily-puzzle")
    {
        let mut machine = Headless::new(CLOCK);
        machine.game.preselect(Launch {
            scenario: Some(ScenarioChoice::BuiltIn(index)),
            ..Launch::default()
        });
        let mut player = Player::launch(machine);
        player.fly_to(Scene::Landed);
        let world = player.world().clone();
        assert_eq!(world.scenario_name, built_in.title);

        let mut player = player.relaunch();
        assert!(*player.world() == world, "{}", built_in.key);
        player.fly_to(Scene::Result);
        let mut player = player.relaunch();
        player.open(title::LOGBOOK);
        player.fly_from_menu();
        assert!(*player.world() == world, "{}", built_in.key);

        let mut friend = Player::new();
        friend.enter_code(WorldCode::of(WorldKey::of(&world)));
        assert!(*friend.world() == world, "{}", built_in.key);
    }
}

#[test]
fn the_daily_voyage_changes_at_local_midnight() {
    let seed_at = |seconds, utc_offset| {
        let mut player = Player::new();
        player.machine.platform.clock = westerlies::Clock { seconds, utc_offset };
        player.open(title::DAILY);
        player.press_all(&[Buttons::DOWN, Buttons::A]);
        player.fly_to(Scene::Landed);
        player.world().seed
    };
    let last_second = CLOCK / 86_400 * 86_400 + 86_399;
    assert_eq!(seed_at(CLOCK, 0), seed_at(last_second, 0));
    assert_ne!(seed_at(CLOCK, 0), seed_at(last_second + 1, 0));
    assert_eq!(seed_at(last_second, 3_600), seed_at(last_second + 1, 0));
}

#[test]
fn a_daily_voyage_keeps_its_date_and_stays_a_daily() {
    let late_evening = CLOCK / 86_400 * 86_400 + 86_400 - 600;
    let logbook_after = |minutes: u32| {
        let mut player = Player::new();
        player.machine.platform.clock.seconds = late_evening;
        player.open(title::DAILY);
        player.press_all(&[Buttons::DOWN, Buttons::A]);
        player.fly_to(Scene::Landed);
        player.machine.platform.clock.seconds += minutes * 60;
        player.fly_to(Scene::Result);
        player.choose(MenuItem::Title);
        player.open(title::LOGBOOK);
        assert_eq!((player.scene(), player.saved().logbook.len()), (Scene::Logbook, 1));
        player
    };
    let mut player = logbook_after(15);
    assert!(player.machine.screen == logbook_after(5).machine.screen);

    // A relaxed voyage has an entry of its own, so par can make a second.
    let key = WorldKey::of(player.world());
    player.choose(MenuItem::Title);
    player.open(title::OPTIONS);
    player.press(Buttons::A);
    player.choose(MenuItem::Title);
    player.open(title::LOGBOOK);
    player.fly_from_menu();
    player.fly_to(Scene::Result);
    let logbook = player.saved().logbook;
    assert!(logbook.best(&key, true).unwrap().daily);
    let kinds = Vec::from_iter(logbook.newest_first().map(|entry| (entry.relaxed, entry.daily)));
    assert_eq!(kinds, [(true, true), (false, true)]);
}

#[test]
fn cranking_the_atlas_back_shows_the_same_pictures_as_cranking_it_forwards() {
    let mut player = Player::new();
    player.open(title::ATLAS);
    player.press_all(&[Buttons::A, Buttons::A]);
    player.wait_for(Scene::Atlas);
    let mut turn = |degrees| {
        player.crank(degrees);
        player.wait(4);
        player.machine.screen.clone()
    };
    let forwards: Vec<_> = (0..60).map(|_| turn(30)).collect();
    assert!(forwards.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(forwards.iter().rev().skip(1).all(|picture| *picture == turn(-30)));
}

#[test]
fn generated_map_names_fit_the_charts_panel_without_breaking_a_word() {
    let scenario = Scenario::parse(BUILT_IN_SCENARIOS[2].xml.as_bytes(), Use::Flying).unwrap();
    for seed in 0..200 {
        for map in &FullWorld::generate(&scenario, seed).unwrap().maps {
            let lines: Vec<_> = Font::Small.wrap(&map.name, 71).collect();
            assert!(lines.len() <= 3 && lines.join(" ") == map.name.as_str(), "{lines:?}");
        }
    }
}
