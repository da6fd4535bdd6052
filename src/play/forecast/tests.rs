//! What the flight foretells is checked against what the rules then do, all along random voyages.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use oorandom::Rand32;
use rules::{Balloon, Event, FLOAT_STEPS, FullWorld, Layer, ParcelKind, Step, Voyage};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

use super::aim::Aim;
use super::peril::Peril;
use super::plan::{self, Plan, Stop};
use super::range::{Outlook, Range};
use super::sight::trail;
use crate::play::data::VoyageData;
use crate::profile::Profile;

/// Calls `check` before each step of some wandering voyages.
fn wander(seeds: u32, mut check: impl FnMut(&mut VoyageData, &mut Rand32)) {
    // Every third has weather on each map.
    let weather =
        "<weather kind='storm' count='3' radius='2'/><weather kind='thermal' count='3'/></map>";
    let stormy = BUILT_IN_SCENARIOS[0].xml.replace("</map>", weather);
    // And another is an expedition, which takes every parcel.
    let expedition = stormy.replacen("<scenario", "<scenario rules='expedition'", 1);
    let scenarios = [BUILT_IN_SCENARIOS[0].xml, &expedition, &stormy]
        .map(|xml| Box::new(Scenario::parse(xml.as_bytes(), Use::Flying).unwrap()));
    for seed in 0..seeds {
        let scenario = &scenarios[seed as usize % 3];
        let world = Box::new(FullWorld::generate(scenario, seed).unwrap());
        let (mut voyage, mut random) = (Voyage::new(), Rand32::new(seed.into()));
        voyage.begin(&world, false);
        let mut setting = Layer::Mid;
        for _ in 0..400 {
            voyage.choose(&world, true);
            let profile = &mut Profile::new();
            check(&mut VoyageData { world: &world, voyage: &mut voyage, profile }, &mut random);
            if random.rand_range(0..6) == 0 {
                setting = any_layer(&mut random);
            }
            voyage.step(&world, setting);
            if voyage.is_over {
                break;
            }
        }
    }
}

fn any_layer(random: &mut Rand32) -> Layer {
    Layer::ALL[random.rand_range(0..3) as usize]
}

/// Flies `steps` by the rules, checks each, and returns what happened in the last.
fn fly(data: &VoyageData, steps: &[Step]) -> Vec<Event> {
    let (mut voyage, mut events) = (data.voyage.clone(), Vec::new());
    for step in steps {
        assert!(step.from == voyage.balloon);
        events = voyage.step(data.world, step.setting).to_vec();
        let lost = events.iter().find_map(|event| match *event {
            Event::ParcelSpoiled(carried, cause) => Some(Peril::new(carried, cause)),
            _ => None,
        });
        assert_eq!(Peril::of(step), lost);
        let ridden = events.iter().find_map(|event| match *event {
            Event::Rode(ride) => Some((ride.wind, ride.to)),
            _ => None,
        });
        assert_eq!(step.wind.map(|wind| (wind, step.to.place)), ridden);
        assert_eq!(ridden.is_none(), step.to.is_landed);
        assert_eq!(step.leaves_map(), events.contains(&Event::Crossed));
        assert_eq!(step.to.is_dry(), events.contains(&Event::Towed));
        assert!(step.to.is_dry() || step.to == voyage.balloon);
    }
    events
}

#[test]
fn each_trail_is_what_the_rules_do_and_gives_away_no_distant_wind() {
    let (mut landings, mut crossings, mut tows, mut cut_short) = (0, 0, 0, 0);
    wander(12, |data, _| {
        for setting in Layer::ALL {
            let steps: Vec<Step> = trail(data, setting, 8).collect();
            let (events, last) = (fly(data, &steps), steps.last().unwrap());
            let rides = || steps.iter().filter(|step| step.wind.is_some());
            assert!(rides().count() <= 8 && rides().skip(3).all(|step| is_charted(data, step)));
            landings += usize::from(last.to.is_landed);
            crossings += usize::from(events.contains(&Event::Crossed));
            tows += usize::from(last.to.is_dry());
            if !(last.to.is_landed || last.leaves_map() || last.to.is_dry()) && steps.len() < 8 {
                assert!(!is_charted(data, &last.to.step(data.world, setting)));
                cut_short += 1;
            }
        }
    });
    assert!([landings, crossings, tows, cut_short].iter().all(|&cases| cases > 50));
}

fn is_charted(data: &VoyageData, Step { from, to, .. }: &Step) -> bool {
    data.voyage.chart.knows(
        from.place.map_index(data.world),
        to.place.aloft.layer,
        from.place.aloft.spot,
    )
}

#[test]
fn a_plan_can_be_flown_and_wound_back_and_forth() {
    let mut stops = Vec::new();
    wander(4, |data, random| {
        let mut plan = Plan::new();
        plan.set(any_layer(random));
        while plan::extend(&mut plan, data) {
            if random.rand_range(0..8) == 0 {
                plan.set(any_layer(random));
            }
        }
        stops.extend(plan::next_step(&plan, data, plan.setting()).err());
        let steps = plan.steps().to_vec();
        fly(data, &steps);
        while plan.back() {}
        assert!(plan::marker(&plan, data) == data.voyage.balloon);
        while plan::extend(&mut plan, data) {}
        assert!(plan.steps() == steps, "the changes of height were forgotten");
    });
    assert!([Stop::Uncharted, Stop::Dry, Stop::TooLong].iter().all(|stop| stops.contains(stop)));
}

#[test]
fn moving_the_lever_at_each_mark_follows_the_plan_and_anything_else_drops_it() {
    let mut turns = 0;
    wander(2, |data, random| {
        let (mut plan, mut voyage) = (Plan::new(), data.voyage.clone());
        plan.clear();
        for _ in 0..20 {
            plan.set(any_layer(random));
            plan::extend(&mut plan, data);
        }
        plan.back();
        let mut lever = Layer::Mid;
        while plan.steps().len() > 2 {
            let next = plan.steps()[0];
            if plan::turns(plan.steps(), lever).next() == Some(&next) {
                (lever, turns) = (next.setting, turns + 1);
            }
            let left = plan.steps().len();
            voyage.step(data.world, lever);
            lever = if next.to.is_landed { Layer::Mid } else { lever };
            plan.follow(voyage.balloon);
            assert_eq!(plan.steps().len(), left - 1);
        }
        plan.follow(Balloon { fuel: 0, ..voyage.balloon });
        assert!(plan.steps().is_empty());
    });
    assert!(turns > 1000);
}

#[test]
fn every_kind_of_parcel_is_warned_of_exactly_when_the_rules_would_soon_spoil_it() {
    let mut kinds = Vec::new();
    wander(36, |data, random| {
        let (here, setting) = (data.voyage.balloon, any_layer(random));
        let mut voyage = data.voyage.clone();
        let spoiled = voyage.score(data.world).spoiled;
        let mut flying = true;
        let lost_in = (0..3).find(|_| {
            let was_flying = flying;
            voyage.step(data.world, setting);
            flying &= !voyage.balloon.is_landed;
            was_flying && voyage.score(data.world).spoiled > spoiled
        });
        let warning = Peril::ahead(here, setting, data.world);
        assert_eq!(warning.map(|(_, earlier)| earlier), lost_in);
        kinds.extend(warning.map(|(peril, _)| peril.kind));
    });
    assert!(ParcelKind::ALL.iter().all(|kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
fn a_packet_comes_down_on_its_mark_and_has_one_wherever_the_map_is_charted() {
    let (mut hits, mut unmarked) = (0, 0);
    wander(24, |data, _| {
        let (world, mut voyage) = (data.world, data.voyage.clone());
        let aim = Aim::at_hand(data);
        let is_unmarked = aim.is_none() && voyage.can_drop(world);
        assert!(!is_unmarked || voyage.haven.leg != voyage.balloon.place.leg);
        unmarked += usize::from(is_unmarked);
        let Some(aim) = aim.filter(|_| voyage.drop_packet(world)) else {
            return;
        };
        let mut events = (0..FLOAT_STEPS + 2).flat_map(|_| voyage.step(world, Layer::Mid));
        let Some(Event::PacketDown(down)) =
            events.find(|event| matches!(event, Event::PacketDown(_)))
        else {
            panic!("it should be down by now");
        };
        assert_eq!((aim.accuracy, aim.spot()), (down.accuracy, down.spot));
        hits += usize::from(aim.hits());
    });
    assert!(hits > 5 && unmarked > 50, "{hits} and {unmarked}");
}

#[test]
fn every_drop_of_pars_that_has_a_mark_is_marked_as_a_hit() {
    let xml = worldgen::BUILT_IN_SCENARIOS[crate::profile::EXPEDITION].xml;
    let scenario = Scenario::parse(xml.as_bytes(), Use::Flying).unwrap();
    for seed in 1..=10 {
        let (world, mut voyage) = (FullWorld::generate(&scenario, seed).unwrap(), Voyage::new());
        voyage.begin(&world, false);
        for (steps, &setting) in world.par.settings.iter().enumerate() {
            let aim = Aim::from(voyage.balloon.place, &world, &voyage);
            voyage.act_as_par(&world, steps);
            if let Some((aim, 0)) = aim.zip(voyage.airdrops.falling.map(|packet| packet.steps)) {
                assert!(aim.hits(), "seed {seed}, step {steps}");
            }
            voyage.step(&world, setting);
        }
    }
}

/// A plain search for any landing.
fn can_land(data: &VoyageData, start: Balloon) -> bool {
    let (mut seen, mut open) = (BTreeSet::new(), Vec::from([start]));
    while let Some(from) = open.pop() {
        let aloft = from.place.aloft;
        let key = (from.place.leg, aloft.spot.x(), aloft.spot.y(), aloft.layer as u8, from.fuel);
        if from.is_landed {
            return true;
        } else if !from.is_dry() && seen.insert(key) {
            open.extend(Layer::ALL.map(|setting| from.step(data.world, setting).to));
        }
    }
    false
}

#[test]
fn the_last_chance_of_fuel_is_told_before_it_has_gone() {
    let (mut strandings, mut calm) = (0, 0);
    wander(6, |data, random| {
        let (here, setting) = (data.voyage.balloon, any_layer(random));
        if here.is_landed || here.fuel > 30 {
            return;
        }
        let mut range = Box::new(Range::new());
        (0..300).for_each(|_| range.update(data, setting));
        assert_eq!(range.outlook() == Outlook::Stranded, !can_land(data, here));
        let soon = here.holding(data.world, setting).take(4).last().unwrap().to;
        if can_land(data, here) && !can_land(data, soon) {
            assert!(range.outlook() == Outlook::LastChance);
            strandings += 1;
        }
        calm += usize::from(range.outlook() == Outlook::Safe);
    });
    assert!(strandings > 20 && calm > 100, "{strandings} and {calm}");
}

#[test]
fn no_step_but_a_tow_moves_the_days_to_spare_by_more_than_one() {
    let mut crossings = 0;
    wander(12, |data, _| {
        for setting in Layer::ALL {
            let mut after = data.voyage.clone();
            let events = after.step(data.world, setting);
            let change = after.days_to_spare(data.world) - data.voyage.days_to_spare(data.world);
            assert!(change.abs() <= 1 || after.tows > data.voyage.tows, "{change} with {events:?}");
            crossings += usize::from(events.contains(&Event::Crossed));
        }
    });
    assert!(crossings > 30);
}
