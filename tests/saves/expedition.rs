//! An expedition's save: its parcels, its outposts and a packet in the air.

use oorandom::Rand32;
use rules::{FullWorld, Layer, Voyage};

use crate::disk::{Disk, Fault};
use crate::forgery::{cases, forge};
use crate::samples::{self, HEADER_BYTES, pick};
use crate::session::Session;
use crate::version_2;

#[test]
fn it_comes_back_whole_after_every_step_choice_and_drop() {
    let (mut spoiled, mut tows, mut falling) = (0, 0, 0);
    for case in 0..8 {
        let (mut session, random) = (begun(), &mut Rand32::new(case));
        // It follows par for a while, and then goes astray.
        for steps in 0..250 {
            let Session { world, voyage, .. } = &mut session;
            match world.par.settings.get(steps).filter(|_| steps < 15 * case as usize) {
                Some(&setting) => {
                    voyage.act_as_par(world, steps);
                    voyage.step(world, setting);
                }
                None => act_at_random(world, voyage, random),
            }
            falling += usize::from(voyage.airdrops.falling.is_some());
            session.save_voyage();
            assert!(session.relaunch(Fault::None).has_the_voyage_of(&session), "{case}, {steps}");
        }
        spoiled += session.voyage.score(&session.world).spoiled;
        tows += session.voyage.tows;
    }
    assert!(spoiled > 0 && tows > 0 && falling > 0);
}

#[test]
fn a_forged_section_is_moved_aside_or_can_be_flown_and_saved_again() {
    // Each tail holds the parcels, the outposts, the basket and the packet.
    for (honest, tail) in [(in_mid_drop().disk, 650), (version_2::small_expedition(), 80)] {
        let (cases, mut accepted) = (cases() / 2, 0);
        for case in 0..cases {
            let (mut disk, random) = (honest.with(Fault::None), &mut Rand32::new(case));
            let file = disk.files.get_mut("voyage-a.sav").unwrap();
            let mut end = file.split_off(file.len() - tail - HEADER_BYTES);
            let kept = end[..HEADER_BYTES].to_vec();
            forge(&mut end, random);
            file.extend([&kept, &end[HEADER_BYTES..]].concat());
            samples::mend(file);
            let mut session = Session::launch(disk);
            if session.notes.is_none() {
                assert_eq!(session.notices().len(), 1, "case {case}");
                continue;
            }
            accepted += 1;
            let Session { world, voyage, .. } = &mut session;
            voyage.steps = voyage.steps.min(990_000);
            for _ in 0..60 {
                act_at_random(world, voyage, random);
                assert!(voyage.score(world).deliveries() as usize <= world.town_count());
            }
            session.save_voyage();
            assert!(session.relaunch(Fault::None).has_the_voyage_of(&session), "case {case}");
        }
        assert!((cases / 20..cases * 9 / 10).contains(&accepted), "{accepted}");
    }
}

/// A save of par's flight, with a parcel aboard and a packet in the air.
pub fn in_mid_drop() -> Session {
    let mut session = begun();
    let Session { world, voyage, .. } = &mut session;
    for (steps, &setting) in world.par.settings.iter().enumerate() {
        voyage.act_as_par(world, steps);
        voyage.step(world, setting);
        if voyage.airdrops.falling.is_some() && !voyage.balloon.basket.is_empty() {
            break;
        }
    }
    assert!(voyage.airdrops.falling.is_some());
    session.save_voyage();
    session
}

fn begun() -> Session {
    let map = "<map about='Mind the gap.'><continent/><town/><town/><town/><town/><weather kind='storm'/></map>";
    let xml = format!("<scenario rules='expedition' tank='1'>{map}{map}</scenario>");
    let mut session = Session::launch(Disk::default());
    session.begin(samples::generate(&xml, 1));
    session
}

fn act_at_random(world: &FullWorld, voyage: &mut Voyage, random: &mut Rand32) {
    match random.rand_range(0..8) {
        0 => drop(voyage.drop_packet(world)),
        1..4 if voyage.choose(world, true) => {}
        _ => drop(voyage.step(world, pick(random, &Layer::ALL))),
    }
}
