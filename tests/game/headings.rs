//! What the list shows of each scenario: its name, its line, and which file it is.

use gfx::Font;
use westerlies::headless::Headless;
use westerlies::{Buttons, Input, ScenarioChoice, Scene, SystemEvent};
use worldgen::{BUILT_IN_SCENARIOS, EXAMPLE_XML, Scenario, Use};

use crate::player::{CLOCK, Player, islet, islet_with};
use crate::reading::shows;
use crate::screenshot::Album;

/// At the end of the list, with these files in the folder of scenarios.
fn at_the_last_of(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Player {
    let mut machine = Headless::new(CLOCK);
    for (path, bytes) in files {
        let path = format!("scenarios/{}", path.as_ref());
        machine.platform.storage.files.insert(path, bytes.as_ref().into());
    }
    let mut player = Player::at_voyages(machine);
    player.press(Buttons::A);
    player.wait(10);
    player.go_to_last_row();
    player.wait(60);
    player
}

#[test]
fn a_label_has_the_scenarios_name_or_else_the_files() {
    let utf16 =
        format!("\u{feff}{}", islet("Wide")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let late = format!("<!--{}-->", "é".repeat(4000)).repeat(7) + &islet("Late");
    let player = at_the_last_of(&[
        ("m1.xml", islet("Monsoon").into_bytes()),
        ("m2.xml", utf16),
        ("m3.xml", late.into_bytes()),
        ("nameless.xml.txt", islet_with("").into_bytes()),
        ("old broken.xml", b"<scenario name=Lost>".into()),
    ]);
    for label in ["Monsoon", "Wide", "Late", "nameless", "old broken"] {
        assert!(shows(&player, Font::Body, label), "{label}");
    }
    assert!(!shows(&player, Font::Body, "m1") && !shows(&player, Font::Body, "Unnamed"));
    assert!(shows(&at_the_last_of(&[("zero.xml", Vec::new())]), Font::Body, "zero"));
}

#[test]
fn files_of_one_name_are_told_apart() {
    let mut player = at_the_last_of(&[
        ("hop.xml", BUILT_IN_SCENARIOS[1].xml.into()),
        ("mine.xml", EXAMPLE_XML.into()),
        ("v1 isle.xml", islet_with("")),
        ("v1 isle.xml.txt", islet_with("")),
        ("x.xml", islet("Isle")),
        ("x.xml.txt", islet("Isle")),
    ]);
    Album::default().check("scenario-namesakes", &player);
    for label in ["Example (mine)", "Isle (x)", "Isle (x.xml.txt)"] {
        assert!(shows(&player, Font::Small, label), "{label}");
    }
    assert!(shows(&player, Font::Body, "v1 isle.xml.txt"));
    player.press_all(&[Buttons::UP; 4]);
    assert!(shows(&player, Font::Small, "Short hop (hop)"));
}

#[test]
fn a_scenario_has_its_own_line_however_long() {
    let longest = "Forty days by the spice road, over three deserts and the roof of the world, \
                   to come home on the rains with tea.";
    let draft = "The voyage of the Beagle";
    let mut player = at_the_last_of(&[
        ("m.xml", islet_with(r#"name="Monsoon" about="Out on the trades, back on the rains.""#)),
        (
            "n.xml",
            islet_with(
                r#"name="Cape" seed="5" about="Round the cape against the westerlies, in a leaky basket.""#,
            ),
        ),
        (
            "trips - The long road to the east, draft 2.xml",
            islet_with(&format!(
                r#"name="The long road to the east, and home by the south" seed="1" about="{longest}""#
            )),
        ),
        ("voyages - Beagle, second draft 1.xml", islet(draft)),
        ("voyages - Beagle, second draft 2.xml", islet(draft)),
    ]);
    let mut album = Album::default();
    album.check("scenario-long-name", &player);
    assert!(shows(&player, Font::Small, draft) && shows(&player, Font::Small, "draft 2.xml"));
    assert!(shows(&player, Font::Small, "… (1)") && shows(&player, Font::Small, "… (2)"));
    player.press_all(&[Buttons::UP; 2]);
    album.check("scenario-longest-about", &player);
    assert!(shows(&player, Font::Small, "tea."));
    player.press(Buttons::UP);
    album.check("scenario-one-world", &player);
    player.press(Buttons::UP);
    album.check("scenario-about", &player);
    assert!(
        shows(&player, Font::Body, "Out on the trades") && shows(&player, Font::Small, "m.xml")
    );
}

#[test]
fn a_built_in_scenario_shows_its_name_and_any_line_of_its_own() {
    for (number, built_in) in BUILT_IN_SCENARIOS.iter().enumerate() {
        let mut player = Player::choosing(ScenarioChoice::BuiltIn(number));
        player.press(Buttons::A);
        player.wait(4);
        let scenario = Scenario::parse(built_in.xml.as_bytes(), Use::Flying).unwrap();
        let is_shown =
            |words| [Font::Body, Font::Small].iter().any(|&font| shows(&player, font, words));
        assert!(is_shown(scenario.name()), "{}", built_in.key);
        if let Some(start) = Font::Body.wrap(scenario.about(), 150).next() {
            assert!(is_shown(start), "{}", built_in.key);
        }
    }
}

#[test]
fn names_keep_up_with_a_long_list_and_come_back_after_a_fast_crank() {
    let file = |number| (format!("f{number:03}.xml"), islet(&format!("Isle {number:03}")));
    let mut player = at_the_last_of(&Vec::from_iter((0..150).map(file)));
    for number in (120..149).rev() {
        player.hold(Buttons::UP, 1);
        assert!(shows(&player, Font::Body, &format!("Isle {:03}", number - 2)), "{number}");
        player.wait(2);
    }
    let rows =
        Vec::from_iter((0..20).map(|_| player.step(Input { crank: -150, ..Input::default() })));
    assert!(rows.windows(2).all(|pair| pair != [0, 0]), "{rows:?}");
    player.wait(4);
    assert!((18..23).all(|number| shows(&player, Font::Body, &format!("Isle {number:03}"))));
    player.wait(20);
    assert_eq!(player.wait(60), 0);
    player.fly_from_menu();
    assert_eq!(player.world().scenario_name, "Isle 020");
}

#[test]
fn a_file_that_changes_is_read_again_when_the_list_is_next_opened() {
    let mut player = at_the_last_of(&[("mine.xml", islet("Before"))]);
    player
        .machine
        .platform
        .storage
        .files
        .insert("scenarios/mine.xml".into(), islet("After").into());
    player.press_all(&[Buttons::B, Buttons::A, Buttons::UP, Buttons::UP]);
    assert!(shows(&player, Font::Body, "After") && !shows(&player, Font::Body, "Before"));
}

#[test]
fn a_heading_may_be_interrupted_at_any_frame() {
    let slow = "\n".repeat(60_000) + &islet("Slow");
    for frames in 0..30 {
        let mut player = Player::with_files(&[("scenarios/slow.xml", slow.as_bytes())]);
        player.hold(Buttons::A, 1);
        player.wait(2);
        for button in [Buttons::UP, Buttons::empty(), Buttons::UP] {
            player.hold(button, 1);
        }
        player.wait(frames);
        player.machine.send(SystemEvent::Lock);
        player.machine.send(SystemEvent::Unlock);
        player.wait(1);
        player.fly_from_menu();
        assert_eq!(
            (player.scene(), player.world().scenario_name.as_str()),
            (Scene::Landed, "Slow")
        );
    }
}

#[test]
fn a_disk_that_fails_leaves_the_files_own_names() {
    let mut player = Player::with_files(&[("scenarios/mine.xml", islet("Lost").as_bytes())]);
    player.hold(Buttons::A, 1);
    player.wait(1);
    player.machine.platform.storage.broken = true;
    player.wait(20);
    player.go_to_last_row();
    assert!(shows(&player, Font::Body, "mine"));
}

#[test]
fn the_longest_messages_fit_their_card() {
    for step in
        ["<zzzzzzzzzzzzzzzzzzzzzzzzzzzzzz/>", r#"<fill type="WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"/>"#]
    {
        let xml = format!("<scenario><map>{step}</map></scenario>");
        let message = Scenario::parse(xml.as_bytes(), Use::Flying).unwrap_err().to_string();
        let mut player = at_the_last_of(&[("mine.xml", xml)]);
        player.press(Buttons::A);
        let is_whole = |font: Font| font.wrap(&message, 340).all(|line| shows(&player, font, line));
        assert!(is_whole(Font::Body) || is_whole(Font::Small), "{message}");
        if step.starts_with("<z") {
            Album::default().check("scenario-long-fault", &player);
        }
    }
}
