//! The Atlas and the generating screen show what a seed made of a scenario's choices.

use std::collections::BTreeSet;

use gfx::Font;
use westerlies::{Buttons, Scene};

use crate::player::{Player, title};
use crate::reading::shows;
use crate::screenshot::Album;

/// Having just asked the Atlas for a world of `xml`.
fn generating(xml: &str, seed: i32) -> Player {
    let mut player = Player::with_files(&[("scenarios/test.xml", xml.as_bytes())]);
    player.open(title::ATLAS);
    player.press_all(&[Buttons::UP, Buttons::UP, Buttons::A]);
    player.crank(30 * (seed - 1));
    player.press(Buttons::A);
    player
}

fn in_the_atlas(xml: &str, seed: i32) -> Player {
    let mut player = generating(xml, seed);
    player.wait_for(Scene::Atlas);
    assert_eq!(player.world().seed, seed as u32);
    player
}

#[test]
fn its_maps_are_those_that_the_shuffle_picked_under_their_titles() {
    let map = |title| format!(r#"<map title="{title}"><clear/><town/><town/><country/></map>"#);
    let pool = String::from_iter((10..42).map(|number| map(format!("Isle {number}"))));
    let home = map("The Cape of Good Hope".into());
    let xml = format!(r#"<scenario>{home}<shuffle pick="2">{pool}</shuffle></scenario>"#);
    let mut rings = BTreeSet::new();
    for seed in 1..=4 {
        let mut player = in_the_atlas(&xml, seed);
        let (first, maps) = (player.machine.screen.clone(), player.world().maps.clone());
        for (index, map) in maps.iter().enumerate().skip(1) {
            player.press(Buttons::DOWN);
            assert!(shows(&player, Font::Small, &map.name), "{}", map.name);
            assert!(shows(&player, Font::Body, &format!("{} of 3", index + 1)));
        }
        player.press(Buttons::DOWN);
        assert!(player.machine.screen == first);
        rings.insert(Vec::from_iter(maps.iter().map(|map| map.name.to_string())));
    }
    assert!(rings.len() > 1);
    let mut player = in_the_atlas(&xml, 1);
    player.press_all(&[Buttons::RIGHT; 3]);
    Album::default().check("atlas-title", &player);
}

#[test]
fn its_steps_are_those_that_ran() {
    let xml = r#"<scenario><define name="two"><town/><town/></define><map><clear/>
        <repeat times="1-3"><river/></repeat> <call name="two"/>
        <oneof><islands/><group><channel/><country/></group></oneof></map></scenario>"#;
    let names = ["clear", "river", "town", "islands", "channel", "country", "Low wind"];
    let mut runs = BTreeSet::new();
    for seed in 1..=9 {
        let mut player = in_the_atlas(xml, seed);
        let mut steps = Vec::new();
        while steps.last() != Some(&"Low wind") {
            steps.push(names.into_iter().find(|name| shows(&player, Font::Small, name)).unwrap());
            player.press(Buttons::RIGHT);
        }
        let count = steps.len() + 2;
        assert!(shows(&player, Font::Body, &format!("{} of {count}", count - 1)));
        let rivers = steps.iter().filter(|&&step| step == "river").count();
        let ending = steps[rivers + 1..].join(", ");
        assert!(steps[0] == "clear" && (1..=3).contains(&rivers), "{steps:?}");
        let endings = ["town, town, islands, Low wind", "town, town, channel, country, Low wind"];
        assert!(endings.contains(&ending.as_str()), "{steps:?}");
        runs.insert(steps);
    }
    assert!(runs.len() > 2, "{runs:?}");
}

#[test]
fn hundreds_of_steps_fit_the_panel() {
    let xml = r#"<scenario><map><clear/><repeat times="40"><settile type="sand" on="blank"/>
        <settile type="trees" on="blank"/><settile type="field" on="blank"/></repeat>
        <town/><town/></map></scenario>"#;
    let mut player = in_the_atlas(xml, 1);
    player.press_all(&[Buttons::LEFT; 4]);
    player.wait(60);
    Album::default().check("atlas-many-steps", &player);
    assert!(shows(&player, Font::Small, "123/126"));
}

#[test]
fn a_slow_world_shows_the_ring_that_was_picked_and_the_map_in_hand() {
    let map = r#"<map title="The Roaring Forties"><repeat times="4"><stamp count="1000" radius="50"/>
        </repeat><clear/><town/><town/><country/></map>"#;
    let xml = format!(r#"<scenario><shuffle pick="3">{}</shuffle></scenario>"#, map.repeat(20));
    let mut player = generating(&xml, 1);
    player.wait(260);
    Album::default().check("generating-titled", &player);
    assert!(shows(&player, Font::Small, "The Roaring") && shows(&player, Font::Small, ", step"));
}
