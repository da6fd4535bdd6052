//! The Round's balance, on a short share of the worlds that `docs/contributing/balance.md` measures.

use std::sync::LazyLock;

use rules::{FullWorld, Layer, Licence};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

use super::{Bot, Pace, Run, Shopping, Skill, Temper, proof};
use crate::bots::table::minutes;

const LIMITED: Bot = Bot::limited(Temper::Steady, Shopping::Choosing);

static WORLDS: LazyLock<Vec<FullWorld>> = LazyLock::new(|| {
    let scenario = Scenario::parse(BUILT_IN_SCENARIOS[6].xml.as_bytes(), Use::Flying).unwrap();
    (1..=100).map(|seed| FullWorld::generate(&scenario, seed).unwrap()).collect()
});

fn worlds(licence: u8) -> impl Iterator<Item = FullWorld> {
    WORLDS
        .iter()
        .map(move |world| FullWorld { licence: Licence::new(licence).unwrap(), ..world.clone() })
}

fn runs(bot: Bot, licence: u8) -> Vec<Run> {
    worlds(licence).map(|world| bot.fly(&world)).collect()
}

/// Its wins in the 100 worlds.
fn wins(bot: Bot, licence: u8) -> usize {
    runs(bot, licence).iter().filter(|run| run.is_won).count()
}

/// The share's limits are wider than the aims by about what 100 worlds can be out by.
#[test]
fn the_limited_bot_mostly_wins_at_the_first_licence_and_seldom_at_the_last() {
    let mut steps =
        Vec::from_iter(runs(LIMITED, 1).iter().filter(|it| it.is_won).map(|it| it.steps));
    steps.sort_unstable();
    assert!((60..=85).contains(&steps.len()), "{}", steps.len());
    assert!((10.0..=16.0).contains(&minutes(steps[steps.len() / 2])));
    assert!((1..15).contains(&wins(LIMITED, 6)));
}

#[test]
fn idlers_never_win() {
    let ignoring_mail = Bot::Pilot(Skill::LIMITED, Pace::NoMail, Shopping::Choosing);
    for bot in Layer::ALL.map(Bot::Holding).into_iter().chain([Bot::Random, ignoring_mail]) {
        assert_eq!(wins(bot, 1), 0);
    }
}

#[test]
fn choosing_fittings_beats_buying_at_random_and_buying_none() {
    let [choosing, at_random, none] =
        [Shopping::Choosing, Shopping::AtRandom, Shopping::Given(&[])]
            .map(|shopping| wins(Bot::limited(Temper::Steady, shopping), 4));
    assert!(choosing >= none + 20 && choosing >= at_random + 8, "{choosing} {at_random} {none}");
}

#[test]
fn a_third_of_the_maps_are_close_at_the_third_licence() {
    let runs = runs(LIMITED, 3);
    let (close, maps) =
        runs.iter().fold((0, 0), |sums, run| (sums.0 + run.close, sums.1 + run.maps));
    assert!(3 * close >= maps, "{close} of {maps}");
}

#[test]
fn the_search_agrees_with_the_generator_and_would_notice_a_promise_too_many() {
    for world in worlds(6).take(6) {
        assert_eq!(proof::entries(&world).filter(|&can_win| can_win).count(), 12 * 15);
        assert!(Bot::Perfect.fly(&world).is_won);
    }
    let mut world = worlds(6).next().unwrap();
    world.maps.truncate(3);
    let changes: [fn(&mut rules::Terms); 2] =
        [|terms| terms.least_start = 0, |terms| terms.proven_postage *= 2];
    for change in changes {
        let mut greedy = world.clone();
        greedy.maps.iter_mut().for_each(|map| change(&mut map.terms));
        assert!(proof::entries(&greedy).any(|can_win| !can_win));
    }
}
