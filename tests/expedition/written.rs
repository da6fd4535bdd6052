//! The letters, parcels and outposts that a scenario writes.

use std::collections::{HashSet, VecDeque};

use rules::{
    Aloft, Balloon, Carried, FullWorld, Layer, Mail, ParcelKind, Place, Score, Spot, TownId, Voyage,
};
use worldgen::{Budget, Generator, Status};

use crate::{scenario, search, spot};

fn generate(maps: &str, seed: u32) -> Result<Box<FullWorld>, String> {
    let scenario = scenario(&format!("<scenario rules='expedition'>\n{maps}</scenario>"));
    let world = FullWorld::generate(&scenario, seed);
    world.map(Box::new).map_err(|error| format!("{}: {error}", error.line))
}

/// A map of towns called A, B and so on, each with these attributes.
fn map(towns: &[&str]) -> String {
    let towns = ('A'..).zip(towns).map(|(name, more)| format!("<town name='{name}' {more}/>"));
    format!("<map><clear/><river/>{}<country/></map>", String::from_iter(towns))
}

fn fly_par(world: &FullWorld) -> Box<Voyage> {
    let mut voyage = Box::<Voyage>::default();
    voyage.begin(world, false);
    for (steps, &setting) in world.par.settings.iter().enumerate() {
        voyage.act_as_par(world, steps);
        voyage.step(world, setting);
    }
    assert!(voyage.is_over && voyage.tows == 0);
    voyage
}

/// The fewest steps that deliver all the mail of a world of one map, by a search of every flight.
fn fewest_steps(world: &FullWorld) -> usize {
    let towns = &world.maps[0].towns;
    let start = (Balloon::at(TownId::HOME, world).place, true, 1_u8, 0_u8);
    let (mut seen, mut flights) = (HashSet::new(), VecDeque::from([(start, 0)]));
    while let Some(((place, is_landed, collected, delivered), steps)) = flights.pop_front() {
        for setting in Layer::ALL {
            let from = Balloon { place, is_landed, ..Balloon::at(TownId::HOME, world) };
            let (step, mut mail) = (from.step(world, setting), (collected, delivered));
            if let Some(town) = step.landing(world) {
                let senders = (0..towns.len()).filter(|&it| towns[it].letter_to == town);
                mail.1 |= collected & senders.fold(0, |bits, sender| bits | 1 << sender);
                mail.0 |= 1 << town.town;
            }
            if step.to.is_home(world) && mail.1.count_ones() as usize == towns.len() {
                return steps + 1;
            }
            let next = (step.to.place, step.to.is_landed, mail.0, mail.1);
            // Par does all that it can of a map before it leaves.
            let owes = |sender: usize| {
                mail.1 >> sender & 1 == 0 && towns[sender].letter_to != TownId::HOME
            };
            let leaves_early = step.leaves_map()
                && (mail.0.count_ones() as usize != towns.len() || (0..towns.len()).any(owes));
            if !step.to.is_home(world) && !leaves_early && seen.insert(next) {
                flights.push_back((next, steps + 1));
            }
        }
    }
    panic!("no flight delivers the mail");
}

#[test]
fn par_delivers_letters_for_the_same_map_in_the_fewest_steps() {
    for addresses in ["DCBA", "BCDB", "CAAB", "BCBFDE"] {
        let to = Vec::from_iter(addresses.chars().map(|to| format!("to='{to}' parcel='none'")));
        let xml = map(&Vec::from_iter(to.iter().map(String::as_str)));
        for seed in 1..=4 {
            let world = generate(&xml, seed).unwrap();
            let voyage = fly_par(&world);
            assert_eq!(voyage.score(&world).letters as usize, addresses.len());
            assert_eq!(world.par.settings.len(), fewest_steps(&world), "{addresses} {seed}");
        }
    }
}

#[test]
fn par_scores_what_it_claims_where_towns_write_to_each_other() {
    let writing = map(&["to='B'", "to='A' parcel='anvil'", "to='D'", "to='C'", "", ""]);
    for seed in 1..=20 {
        let maps =
            format!("{}<shuffle>{writing}{writing}</shuffle>", map(&["", "to='C'", "to='B'"]));
        let world = generate(&maps, seed).unwrap();
        let voyage = fly_par(&world);
        assert_eq!(voyage.score(&world), Score::par(&world), "seed {seed}");
        assert_eq!(world.maps[2].towns[0].letter_to, TownId { map: 2, town: 1 });
    }
    let error = generate(&map(&["", "to='B'"]), 1).unwrap_err();
    assert!(error.starts_with("2: ") && error.ends_with("whose letter is for itself."), "{error}");
}

#[test]
fn a_written_parcel_is_refused_only_if_it_cannot_arrive() {
    let mut refused = 0;
    for (kind, seed) in ParcelKind::ALL.into_iter().cycle().zip(1..=40) {
        let parcel = format!("to='C' parcel='{}'", kind.name());
        let sender = TownId { map: 0, town: 1 };
        let Ok(world) = generate(&map(&["parcel='none'", &parcel, ""]), seed) else {
            // The same world without the parcel shows that the refusal was right.
            let world = generate(&map(&["", "to='C' parcel='anvil'", ""]), seed).unwrap();
            let mut carried = Carried::offered_by(sender, &world).unwrap();
            carried.parcel.kind = kind;
            assert_eq!(search::delivery(&world, Place::at(sender, &world), carried), None);
            refused += 1;
            continue;
        };
        let carried = Carried::offered_by(sender, &world).unwrap();
        assert_eq!((carried.parcel.kind, world.maps[0].towns[0].parcel), (kind, None));
        let flight = search::delivery(&world, Place::at(sender, &world), carried).unwrap();
        assert!(flight.len() <= carried.parcel.steps.into());
    }
    assert!((1..10).contains(&refused), "{refused}");
}

#[test]
fn a_parcel_may_go_back_home_or_by_way_of_other_towns() {
    let sender = TownId { map: 0, town: 1 };
    let for_home = |parcel| {
        let towns = format!("<town at='@(4,7)'/><town at='@(7,7)' to='home' parcel='{parcel}'/>");
        let world = generate(&format!("<map><clear/>{towns}<country/></map>"), 1).unwrap();
        let carried = Carried::offered_by(sender, &world).unwrap();
        let flight = search::delivery(&world, Place::at(sender, &world), carried).unwrap();
        (flight.len(), usize::from(carried.parcel.steps))
    };
    for_home("orchids");
    let (fewest, allowed) = for_home("ice");
    assert!(allowed <= fewest * 3 / 2 + 4, "{allowed} steps for {fewest}");

    // The tank is only as large as par needs, which is too small for the straight way.
    let xml = "<scenario rules='expedition' tank='1'><map><clear/><town at='@(2,2)'/>
        <town at='@(3,12)' to='F' parcel='ice'/><town at='@(8,10)'/><town at='@(10,4)'/>
        <town at='@(13,8)'/><town at='@(17,2)' name='F'/><country/></map></scenario>";
    let world = Box::new(FullWorld::generate(&scenario(xml), 1).unwrap());
    assert_eq!(fly_par(&world).mail[sender], Mail::ParcelArrived);
}

#[test]
fn a_cargo_of_no_stated_kind_is_dealt_one_or_refused() {
    let world = generate(&map(&["", "to='C' cargo='Cake'", ""]), 1).unwrap();
    assert!(world.maps[0].towns[1].parcel.is_some());
    let sea = "<map><clear/><town/></map>".repeat(2);
    let far = "<map><clear/><town name='Far'/></map>";
    let error = generate(&format!("{}{sea}{far}", map(&["to='Far' cargo='Cake'"])), 1).unwrap_err();
    assert!(error.contains("none of the kinds that are dealt"), "{error}");
}

#[test]
fn a_parcel_may_go_further_than_a_tank_unless_its_rule_forbids() {
    let ring = |parcel: &str| {
        let sea = "<map><clear/><town/></map>".repeat(4);
        format!(
            "<map><clear/><town/>\n<town name='Near' to='Far' parcel='{parcel}'/></map>{sea}<map><clear/><town name='Far'/></map>"
        )
    };
    let world = generate(&ring("anvil"), 1).unwrap();
    assert_eq!(fly_par(&world).mail[TownId { map: 0, town: 1 }], Mail::ParcelArrived);
    for parcel in ["orchids", "souffle", "ice"] {
        let error = generate(&ring(parcel), 1).unwrap_err();
        let cause = format!(
            "3: This parcel cannot arrive whole: no flight from Near to Far keeps the rule of {parcel}."
        );
        assert!(error.starts_with(&cause), "{error}");
    }
}

/// Whether some flight from home lets go a packet that comes down on `target`.
fn can_hit(world: &FullWorld, target: Spot) -> bool {
    let home = Balloon::at(TownId::HOME, world);
    let (mut seen, mut waiting) = (HashSet::new(), vec![home]);
    while let Some(from) = waiting.pop() {
        let aloft @ Aloft { layer, .. } = from.place.aloft;
        if layer != Layer::Low && world.maps[0].touchdown(aloft) == target {
            return true;
        }
        let steps =
            Layer::ALL.map(|setting| Balloon { fuel: home.fuel, ..from.step(world, setting).to });
        waiting.extend(steps.into_iter().filter(|to| seen.insert((to.place, to.is_landed))));
    }
    false
}

#[test]
fn a_written_outpost_can_be_hit_and_par_hits_it_only_in_passing() {
    let steps =
        "<continent/><town/><town/><outpost at='@(4,7)'/><outpost at='@(10-18,1-13)' kind='ship'/>";
    let mut on_par = [0; 2];
    for seed in 1..=30 {
        let world = generate(&format!("<map>{steps}</map>{}", map(&["", ""])), seed).unwrap();
        let [fixed, ranged] = world.maps[0].outposts[..] else { panic!("it has others") };
        assert!(
            fixed.spot == spot(4, 7) && ranged.spot.x() >= 10 && !world.maps[1].outposts.is_empty()
        );
        assert!(world.maps[0].tile(ranged.spot).is_wet(), "seed {seed}");
        assert!(can_hit(&world, fixed.spot) && can_hit(&world, ranged.spot), "seed {seed}");
        assert_eq!(fly_par(&world).score(&world), Score::par(&world), "seed {seed}");
        on_par[usize::from(fixed.is_on_par())] += 1;
    }
    assert!(!on_par.contains(&0), "{on_par:?}");
}

#[test]
fn an_outpost_that_cannot_be_hit_is_an_error_that_names_one_that_can() {
    let on =
        |at: &str| generate(&format!("<map from='earth/Hawaii'>\n<outpost at='{at}'/></map>"), 1);
    let error = on("@(8,4)").unwrap_err();
    assert!(error.starts_with("3: This outpost cannot be hit"), "{error}");
    on(error.rsplit(' ').next().unwrap().trim_end_matches('.')).unwrap();
    let three =
        "<map><clear/><town/><repeat times='3'>\n<outpost at='@(0-19,0-14)'/></repeat></map>";
    assert_eq!(
        generate(three, 1).unwrap_err(),
        "3: This is over the limit of 2 outposts on a map."
    );
}

#[test]
fn a_map_that_is_made_again_for_its_outposts_is_the_same_in_any_slices() {
    let towns = "<town name='A'/><town name='B' to='C' says='Hm'/><town name='C' to='B'/>";
    let again = format!("<map><continent/>{towns}<outpost at='@(4,7)' says='Ho'/></map>");
    let scenario =
        scenario(&format!("<scenario rules='expedition'>{}</scenario>", again.repeat(2)));
    let (mut generator, mut world) = (Box::new(Generator::new()), Box::<FullWorld>::default());
    let mut tries = 0;
    for seed in 1..=3 {
        generator.start(seed);
        let mut progress = 0;
        while generator.advance_full(&scenario, &mut world, &mut Budget::new(1))
            == Ok(Status::Working)
        {
            assert!(std::mem::replace(&mut progress, generator.progress()) <= progress);
        }
        assert!(*world == FullWorld::generate(&scenario, seed).unwrap() && world.story.len() == 4);
        tries += generator.report(0).attempt + generator.report(1).attempt;
    }
    assert!(tries > 0);
}
