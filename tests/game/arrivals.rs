//! The scenes of a landing and of a new region.

use std::collections::HashSet;

use gfx::Font;
use westerlies::headless::Headless;
use westerlies::{Buttons, Scene};

use crate::player::{EXPEDITION, Player};
use crate::reading::shows;
use crate::screenshot::Album;

/// The frames from the step that lands until the basket has settled in the scene.
const SETTLING: u32 = 100;

fn fly_to_a_landing(player: &mut Player) {
    player.fly_until(|player| !player.voyage().balloon.is_landed);
    player.fly_until(|player| player.voyage().balloon.is_landed);
}

#[test]
fn every_town_of_a_voyage_has_its_name_over_a_street_of_its_own() {
    let (mut album, mut player) =
        (Album::default(), Player::launch_on(Headless::new(3), Some(EXPEDITION)));
    let (mut towns, mut streets) = (HashSet::new(), HashSet::new());
    player.fly_to(Scene::Flight);
    loop {
        fly_to_a_landing(&mut player);
        let (world, voyage) = (player.world(), player.voyage());
        let (town, is_over) = (voyage.balloon.place.town(world).unwrap(), voyage.is_over);
        let name = world.town(town).unwrap().name.clone();
        if is_over {
            break;
        }
        player.wait(SETTLING);
        assert!(shows(&player, Font::Large, &name), "{name}");
        if towns.insert(town) && town.town == 1 && town.map % 2 == 1 {
            album.check(&format!("arrival-{}", town.map + 1), &player);
        }
        // These rows have the houses, and neither the name nor the people.
        streets.insert(Vec::from_iter(
            player.machine.screen.rows[110..135].iter().map(|row| row[..10].to_vec()),
        ));
    }
    assert!(
        towns.len() > 20 && streets.len() >= towns.len(),
        "{} of {}",
        streets.len(),
        towns.len()
    );
}

#[test]
fn a_landing_goes_on_to_the_postcard_by_itself_and_one_press_skips_it() {
    for wait in [Some(0), Some(30), Some(SETTLING), None] {
        let mut player = Player::airborne();
        fly_to_a_landing(&mut player);
        match wait {
            Some(frames) => {
                player.wait(frames);
                player.press(Buttons::A);
            }
            None => drop(player.wait(210)),
        }
        assert!(
            player.scene() == Scene::Landed && shows(&player, Font::Small, "Take off"),
            "{wait:?}"
        );
    }
}

#[test]
fn a_region_has_a_panorama_that_one_press_skips() {
    let mut player = Player::choosing(EXPEDITION);
    player.fly_to(Scene::Crossing);
    player.wait(30);
    let map = player.world().maps[1].clone();
    assert!(shows(&player, Font::Large, &map.name) && shows(&player, Font::Small, &map.about));
    Album::default().check("panorama", &player);
    let steps = player.voyage().steps;
    player.press(Buttons::A);
    assert_eq!((player.scene(), player.voyage().steps), (Scene::Flight, steps));
}
