//! An expedition's save: its parcels, its outposts and a packet in the air.

use oorandom::Rand32;
use rules::{
    FullWorld, Layer, MAX_MAPS, MAX_PAR_STEPS, Outpost, Parcel, ParcelKind, Rules, Sky, Spot,
    TileSet, Voyage,
};
use worldgen::{Scenario, Use};

use crate::disk::{Disk, Fault};
use crate::forgery::{cases, forge};
use crate::full_session::FullSession;
use crate::samples::{self, HEADER_BYTES, pick};
use crate::session::Session;

/// More than the bytes of the last section of the small expedition's save.
const LAST_BYTES: usize = 80;

fn small_expedition() -> FullWorld {
    let map = "<map about='Mind the gap.'><continent/><town/><town/><town/><town/><weather kind='storm'/></map>";
    let xml = format!("<scenario rules='expedition' tank='1'>{map}{map}</scenario>");
    FullWorld::generate(&Scenario::parse(xml.as_bytes(), Use::Flying).unwrap(), 1).unwrap()
}

fn begun(world: &FullWorld) -> FullSession {
    let (mut session, mut voyage) = (FullSession::launch(Disk::default()), Voyage::new());
    voyage.begin(world, false);
    session.voyage = Some((Box::new(world.clone()), voyage));
    session
}

/// A save of par's flight, with a parcel aboard and a packet in the air.
fn in_mid_drop() -> FullSession {
    let mut session = begun(&small_expedition());
    let (world, voyage) = session.voyage.as_mut().unwrap();
    for (steps, &setting) in world.par.settings.iter().enumerate() {
        voyage.act_as_par(world, steps);
        voyage.step(world, setting);
        if voyage.airdrops.falling.is_some() && voyage.balloon.basket.parcels().count() > 0 {
            break;
        }
    }
    assert!(voyage.airdrops.falling.is_some());
    session.save_voyage();
    session
}

fn act_at_random(world: &FullWorld, voyage: &mut Voyage, random: &mut Rand32) {
    match random.rand_range(0..8) {
        0 => drop(voyage.drop_packet(world)),
        1..4 if voyage.choose(world, true) => {}
        _ => drop(voyage.step(world, pick(random, &Layer::ALL))),
    }
}

#[test]
fn it_comes_back_whole_after_every_step_choice_and_drop() {
    let world = small_expedition();
    let (mut spoiled, mut tows, mut falling) = (0, 0, 0);
    for case in 0..8 {
        let (mut session, random) = (begun(&world), &mut Rand32::new(case));
        // It follows par for a while, and then goes astray.
        for steps in 0..250 {
            let (world, voyage) = session.voyage.as_mut().unwrap();
            match world.par.settings.get(steps).filter(|_| steps < 15 * case as usize) {
                Some(&setting) => {
                    voyage.act_as_par(world, steps);
                    voyage.step(world, setting);
                }
                None => act_at_random(world, voyage, random),
            }
            falling += usize::from(voyage.airdrops.falling.is_some());
            session.save_voyage();
            assert!(session.relaunch(Fault::None).voyage == session.voyage, "{case}, {steps}");
        }
        let (world, voyage) = session.voyage.unwrap();
        (spoiled, tows) = (spoiled + voyage.score(&world).spoiled, tows + voyage.tows);
    }
    assert!(spoiled > 0 && tows > 0 && falling > 0);
}

/// Players hold files like this, so it is never made again.
#[test]
fn the_kept_file_opens() {
    let files = [("voyage-a.sav".to_owned(), include_bytes!("version-2/expedition.sav").to_vec())];
    let session = FullSession::launch(Disk { files: files.into(), ..Disk::default() });
    assert!(session.voyage == in_mid_drop().voyage);
}

#[test]
fn a_program_that_knows_only_classic_voyages_is_not_given_one() {
    assert!(Session::launch(in_mid_drop().disk).cockpit.is_none());
}

#[test]
fn the_largest_fits() {
    let (mut full, name) = (Box::new(FullWorld::new()), "é".repeat(24));
    let (world, additions) = full.refill(Rules::EXPEDITION);
    *world = samples::noisy_world(MAX_MAPS, MAX_PAR_STEPS, &name);
    for (map, added) in world.maps.iter().zip(additions) {
        (added.sky, added.about) = (Sky::new(Sky::room(map), TileSet::EMPTY), map.name.clone());
        added.parcels.fill(Some(Parcel::new(ParcelKind::Ice, Parcel::MOST_STEPS, true)));
        added.outposts.extend([Outpost::new(Spot::ORIGIN, u16::MAX); 2]);
    }
    let mut session = begun(&full);
    session.save_voyage();
    assert!(session.relaunch(Fault::None).voyage == session.voyage);
}

#[test]
fn a_forged_section_is_moved_aside_or_can_be_flown_and_saved_again() {
    let (honest, mut accepted) = (in_mid_drop(), 0);
    let cases = cases() / 2;
    for case in 0..cases {
        let (mut disk, random) = (honest.disk.with(Fault::None), &mut Rand32::new(case));
        let file = disk.files.get_mut("voyage-a.sav").unwrap();
        let mut end = file.split_off(file.len() - LAST_BYTES - HEADER_BYTES);
        let kept = end[..HEADER_BYTES].to_vec();
        forge(&mut end, random);
        file.extend([&kept, &end[HEADER_BYTES..]].concat());
        samples::mend(file);
        let mut session = FullSession::launch(disk);
        let Some((world, voyage)) = &mut session.voyage else {
            assert_eq!(session.notices().len(), 1, "case {case}");
            continue;
        };
        accepted += 1;
        for _ in 0..60 {
            act_at_random(world, voyage, random);
            assert!(voyage.score(world).deliveries() as usize <= world.town_count());
        }
        session.save_voyage();
        assert!(session.relaunch(Fault::None).voyage == session.voyage, "case {case}");
    }
    assert!((cases / 20..cases * 9 / 10).contains(&accepted), "{accepted}");
}
