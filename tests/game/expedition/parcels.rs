//! Choosing a parcel, and being warned of its rule.

use rules::{FullWorld, Layer, Parcel, ParcelKind, TownId, Voyage};
use westerlies::save::{Store, VoyageNotes};
use westerlies::{Buttons, Scene, Sound, SystemEvent};
use worldgen::{Scenario, Use};

use super::{STEP, frames_to_next_step, isles, setting_off_where, tally, voyage, world};
use crate::player::Player;
use crate::screenshot::Album;

/// At home, which offers a parcel of this `kind` for a town on the same map.
fn offered(kind: ParcelKind) -> Player {
    setting_off_where("tank='200'", |world| {
        world
            .town(TownId::HOME)
            .and_then(|town| town.parcel)
            .is_some_and(|parcel| parcel.kind == kind)
            && world
                .town(TownId::HOME)
                .is_some_and(|home| home.letter_to.town().is_some_and(|to| to.map == 0))
    })
}

fn is_taken(player: &Player) -> bool {
    voyage(player).offer(world(player)).unwrap().is_taken
}

fn is_warned(player: &Player) -> bool {
    player.machine.platform.sounds.contains(&Sound::Warning)
}

#[test]
fn the_crank_and_the_d_pad_choose_and_only_a_takes_off() {
    let (mut album, mut player) = (Album::default(), offered(ParcelKind::Orchids));
    album.check("offer-letter", &player);
    player.crank(360);
    assert!(is_taken(&player) && player.scene() == Scene::Landed);
    album.check("offer-parcel", &player);
    player.crank(-40);
    assert!(!is_taken(&player));
    player.docked = true;
    for (button, taken) in [
        (Buttons::UP, true),
        (Buttons::DOWN, false),
        (Buttons::LEFT, false),
        (Buttons::RIGHT, true),
        (Buttons::RIGHT, true),
    ] {
        player.press(button);
        assert!(is_taken(&player) == taken && player.scene() == Scene::Landed);
    }
    assert_eq!(player.heard_of(&[Sound::Choose]), [Sound::Choose; 5]);
    player.press(Buttons::A);
    player.wait_for(Scene::Flight);
    assert_eq!(voyage(&player).balloon.basket.parcels().count(), 1);
    assert_eq!(player.voyage().balloon.place.aloft.layer, Layer::Mid);
}

#[test]
fn the_choice_outlives_a_lock_and_a_power_cut_after_take_off() {
    for takes_off in [false, true] {
        let mut player = offered(ParcelKind::Ice);
        player.press(Buttons::DOWN);
        if takes_off {
            player.press(Buttons::A);
        } else {
            player.machine.send(SystemEvent::Lock);
        }
        let mut next = player.relaunch();
        next.press(Buttons::A);
        assert!(is_taken(&next) && next.scene() == Scene::Landed);
    }
}

#[test]
fn a_plan_survives_the_choice_and_shows_what_it_would_spoil() {
    let (mut album, mut player) = (Album::default(), offered(ParcelKind::Orchids));
    let chart = |player: &mut Player| {
        player.press(Buttons::B);
        player.machine.screen.clone()
    };
    player.machine.platform.reduce_flashing = true;
    chart(&mut player);
    player.crank(90);
    player.press(Buttons::UP);
    player.crank(120);
    player.wait(4);
    let with_letter = player.machine.screen.clone();
    player.press_all(&[Buttons::B, Buttons::RIGHT]);
    assert!(chart(&mut player) != with_letter);
    album.check("plan-spoils", &player);
    player.press_all(&[Buttons::B, Buttons::LEFT]);
    assert!(chart(&mut player) == with_letter);
}

#[test]
fn a_setting_that_would_spoil_a_parcel_is_warned_of_and_cannot_be_hurried() {
    let (mut album, mut player) = (Album::default(), offered(ParcelKind::Orchids));
    player.press_all(&[Buttons::RIGHT, Buttons::A]);
    player.wait_until(|player| player.voyage().steps == 3);
    player.wait(8);
    album.check("orchids-aboard", &player);
    frames_to_next_step(&mut player, Buttons::empty());
    player.hold(Buttons::UP, 1);
    assert!(is_warned(&player));
    player.hold(Buttons::RIGHT, 24);
    album.check("orchids-warning", &player);
    assert!(frames_to_next_step(&mut player, Buttons::RIGHT) > STEP);
    assert_eq!((tally(&player).spoiled, player.heard_of(&[Sound::Spoiled]).len()), (1, 1));
    player.wait(20);
    album.check("orchids-spoiled", &player);
}

#[test]
fn ice_counts_down_and_warns_before_it_melts() {
    let (mut album, mut player) = (Album::default(), offered(ParcelKind::Ice));
    player.press(Buttons::RIGHT);
    album.check("offer-ice", &player);
    player.press(Buttons::A);
    player.wait_until(is_warned);
    let ice = voyage(&player).balloon.basket.parcels().next().unwrap();
    assert_eq!(ice.steps_left(), 3);
    player.wait(20);
    album.check("ice-warning", &player);
    player.wait_until(|player| player.heard.contains(&Sound::Spoiled));
    assert_eq!(tally(&player).spoiled, 1);
}

#[test]
fn a_parcel_that_a_landing_spoils_is_told_of_on_the_postcard() {
    let lands_elsewhere = |world: &FullWorld| {
        let mut voyage = Voyage::new();
        voyage.begin(world, false);
        voyage.choose(world, true);
        (0..20).any(|_| {
            voyage.step(world, Layer::Low);
            voyage.score(world).spoiled == 1 && voyage.score(world).letters == 0
        }) && world
            .town(TownId::HOME)
            .and_then(|town| town.parcel)
            .is_some_and(|it| it.kind == ParcelKind::Souffle)
    };
    let (mut album, mut player) = (Album::default(), setting_off_where("", lands_elsewhere));
    player.press_all(&[Buttons::RIGHT, Buttons::A, Buttons::DOWN]);
    player.wait_until(|player| tally(player).spoiled == 1);
    assert!(!player.heard.contains(&Sound::Spoiled), "the landing has yet to be shown");
    player.wait_for(Scene::Landed);
    assert!(player.heard.contains(&Sound::Spoiled));
    album.check("souffle-spoiled", &player);
}

#[test]
fn a_full_basket_leaves_only_the_letter() {
    let mut player = Player::new();
    let crowded = isles("tank='999'").replace("<country/>", "<town at='@(9-10,3-7)'/><country/>");
    let scenario = Scenario::parse(crowded.as_bytes(), Use::Flying).unwrap();
    use ParcelKind::{Anvil, Ice};
    // Mail is addressed along par's way, so only a wanderer with hardy parcels fills the basket.
    let wander = |seed: u32| {
        let (mut world, mut voyage) =
            (FullWorld::generate(&scenario, seed).unwrap(), Voyage::new());
        let kinds = [Anvil, Anvil, Ice, Anvil, Ice];
        for map in &mut world.maps {
            (map.sky, map.outposts) = (rules::Sky::CLEAR, Default::default());
            map.towns.iter_mut().for_each(|town| town.parcel = None);
        }
        for map in &mut world.maps[..2] {
            for (town, kind) in map.towns.iter_mut().zip(kinds) {
                town.parcel = Some(Parcel { kind, steps: Parcel::MOST_STEPS, par_takes: false });
            }
        }
        let (mut random, mut setting) = (oorandom::Rand32::new(seed.into()), Layer::Mid);
        voyage.begin(&world, true);
        let fills_up = (0..1000).any(|_| {
            voyage.choose(&world, true);
            setting =
                *[Layer::Low, Layer::Mid].get(random.rand_range(0..6) as usize).unwrap_or(&setting);
            voyage.step(&world, setting);
            voyage.offer(&world).is_some_and(|offer| !offer.has_room)
        });
        fills_up.then_some((world, voyage))
    };
    let (its_world, full) = (0..2000).find_map(wander).expect("some basket should fill");
    let (mut store, storage) = (Box::<Store>::default(), &mut player.machine.platform.storage);
    storage.files.clear();
    let notes = VoyageNotes { setting: Layer::Mid, ..VoyageNotes::default() };
    store.save_voyage(storage, &its_world, &full, notes);
    let mut player = player.relaunch();
    player.press_all(&[Buttons::A, Buttons::RIGHT]);
    assert!(!is_taken(&player) && voyage(&player).balloon.basket.parcels().count() == 3);
    Album::default().check("offer-full", &player);
}
