//! `fork`, and what the generator makes of a round.

use std::collections::BTreeSet;

use rules::{Address, FullWorld, Licence, Perk, Verdict, Voyage};
use worldgen::BUILT_IN_SCENARIOS;

use crate::{describe, refusal, scenario};

const MAP: &str = "<map><clear/><town/><town/><country/></map>";

fn round(maps: &str) -> String {
    format!("<scenario rules='round'>{}</scenario>", maps.replace('M', MAP))
}

#[test]
fn a_forks_maps_are_taken_in_pairs_with_the_northern_first() {
    let xml = round("M<fork>MM<shuffle pick='2'>MMM</shuffle></fork>M<fork>MM</fork>");
    let world = FullWorld::generate(&scenario(xml), 1).unwrap();
    let next = Vec::from_iter((0..8).map(|leg| world.next_legs(leg)));
    assert_eq!(next, [[1, 2], [3, 4], [3, 4], [5, 5], [5, 5], [6, 7], [8, 8], [8, 8]]);
}

#[test]
fn a_fork_that_cannot_be_flown_is_refused_with_the_cause() {
    let named = |attributes: &str| format!("<map><town {attributes}/><town/></map>");
    for (xml, cause) in [
        (round("M<fork>MM</fork>").replace("round", "expedition"), "needs rules=\"round\""),
        (round("<fork>MM</fork>"), "The first map is home"),
        (round("M<fork>MMM</fork>"), "an odd number"),
        (round("M<fork/>"), "a pair of maps"),
        (round("M<fork><shuffle pick='2-4'>MMMM</shuffle></fork>"), "not a range"),
        (round("M<fork><fork>MM</fork></fork>"), "<fork> belongs directly inside <scenario>"),
        (round(&format!("M<fork>{}</fork>", "M".repeat(16))), "limit of 16"),
        (
            round(&format!("M<fork>{}{}</fork>", named("to='Ely'"), named("name='Ely'"))),
            "in a fork that may not be taken",
        ),
    ] {
        let refusal = refusal(&xml);
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_half_of_the_east_edge_that_cannot_be_reached_is_an_error_at_its_maps_line() {
    let winds = ["low", "mid", "high"]
        .map(|layer| format!("<wind layer='{layer}' dir='N' minx='16' miny='7'/>"));
    let xml = round(&format!(
        "M\n<map name='shut'><clear/><town minx='3' maxx='9'/>{}</map><fork>MM</fork>",
        winds.concat()
    ));
    let error = describe(&FullWorld::generate(&scenario(xml), 1).map(drop).unwrap_err());
    assert!(error.starts_with("2:") && error.contains("southern half"), "{error}");
}

#[test]
fn the_built_in_round_has_13_maps_a_choice_at_each_fork_and_a_par_that_wins_at_the_last_licence() {
    let built_in = scenario(BUILT_IN_SCENARIOS[6].xml);
    for seed in 0..200 {
        let mut world = FullWorld::generate(&built_in, seed).unwrap();
        assert_eq!((world.maps.len(), world.stages()), (13, 7));
        let regions = BTreeSet::from_iter(world.maps.iter().map(|map| &map.recipe_name));
        assert_eq!(regions.len(), 13, "seed {seed}");
        for pair in world.maps[1..].chunks(2) {
            let [north, south] = [0, 1].map(|way| pair[way].terms.perk.map(Perk::name));
            assert!(north.is_some() && south.is_some() && north != south, "seed {seed}");
        }
        for (sender, town) in world.towns() {
            assert!(
                town.letter_to == Address::Onward
                    || town.letter_to.town().unwrap().map == sender.map
            );
        }

        world.licence = Licence::LAST;
        let mut voyage = Voyage::new();
        voyage.begin(&world, false);
        for (steps, &setting) in world.par.settings.iter().enumerate() {
            voyage.act_as_par(&world, steps);
            voyage.step(&world, setting);
        }
        assert!(voyage.balloon.is_home(&world) && voyage.tows == 0, "seed {seed}");
        assert!(voyage.ledger.route().all(|(_, verdict)| verdict == Verdict::Met), "seed {seed}");
    }
}
