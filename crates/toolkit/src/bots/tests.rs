//! The balance, on a fixed sample of the worlds that `docs/contributing/balance.md` measures.

use rules::{Aloft, FullWorld, Layer, Medal, Spot, Voyage};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

use super::Bot;
use super::knowledge::Knowledge;
use super::parcels::Parcels;
use super::pilot::{Pace, Skill};
use super::table::{Row, Table, minutes};

const LIMITED: Bot = Bot::Pilot(Skill::LIMITED, Pace::Reserve(4));
/// The scenarios of eighty days, to which the aims apply.
const FULL_VOYAGES: [&str; 2] = ["eighty-days", "earth"];

#[test]
fn the_planner_delivers_every_letter_in_time_and_is_never_towed() {
    let has_medals = |key| !matches!(key, "round" | "daily-puzzle");
    for built_in in BUILT_IN_SCENARIOS.iter().filter(|built_in| has_medals(built_in.key)) {
        let table = measure(built_in.key, 200, &[Bot::Planner]);
        assert_eq!(table.goals.len(), 200);
        for (run, goals) in table.rows[0].runs.iter().zip(&table.goals) {
            let expected = (Some(Medal::Gold), goals.letters, 0);
            assert_eq!((run.medal, run.score.deliveries(), run.tows), expected);
        }
    }
}

#[test]
fn a_limited_pilot_usually_finishes_and_has_much_to_learn() {
    for key in FULL_VOYAGES {
        let table = measure(key, 200, &[Bot::Planner, LIMITED]);
        let (planner, limited) = (&table.rows[0], &table.rows[1]);
        check_within(limited.percent_winning(Medal::Bronze), 75.0, 90.0);
        check_within(minutes(limited.median_steps().unwrap()), 10.0, 15.0);
        let score = |row: &Row| row.mean(|run| run.score.points());
        assert!(score(planner) >= 1.4 * score(limited));
        check_within(limited.percent_winning(Medal::Silver), 25.0, 60.0);
        check_within(limited.percent_winning(Medal::Gold), 0.0, 15.0);
        let eighty_days = table.goals.iter().filter(|goals| goals.days == 80);
        assert!(eighty_days.count() >= 198);
    }
}

#[test]
fn an_expert_wins_gold_often_but_not_always() {
    let expert = Bot::Pilot(Skill::EXPERT, Pace::Reserve(4));
    let table = measure("eighty-days", 30, &[expert]);
    check_within(table.rows[0].percent_winning(Medal::Gold), 25.0, 75.0);
}

#[test]
fn following_the_panel_brings_a_pilot_home_at_no_great_cost_and_foretells_its_medal() {
    let table = measure("eighty-days", 100, &[Bot::Pilot(Skill::LIMITED, Pace::Panel), LIMITED]);
    check_within(table.rows[0].percent_winning(Medal::Bronze), 85.0, 100.0);
    let [following, ignoring] = [0, 1].map(|row| table.rows[row].mean(|run| run.score.points()));
    assert!(following >= 0.95 * ignoring, "{following} against {ignoring}");
    check_within(table.rows[0].percent_foretold().unwrap(), 50.0, 100.0);
}

#[test]
fn flying_without_thought_fails() {
    let [low, mid, high] = Layer::ALL.map(Bot::Holding);
    for key in FULL_VOYAGES.into_iter().chain(["expedition"]) {
        for row in measure(key, 200, &[Bot::Random, low, mid, high]).rows {
            assert!(row.percent_winning(Medal::Bronze) < 5.0);
        }
    }
}

#[test]
fn an_expedition_rewards_choosing_parcels() {
    let others = [Bot::limited(Parcels::Always), Bot::limited(Parcels::Never)];
    let table = measure("expedition", 200, &[&[LIMITED], &others[..]].concat());
    check_within(table.rows[0].percent_winning(Medal::Bronze), 75.0, 90.0);
    check_within(minutes(table.rows[0].median_steps().unwrap()), 10.0, 15.0);
    let [choosing, always, never] =
        [0, 1, 2].map(|row| table.rows[row].mean(|run| run.score.points()));
    assert!(choosing >= 1.1 * always.max(never), "{choosing} against {always} and {never}");
}

#[test]
fn outposts_break_up_the_lulls() {
    check_within(measure("eighty-days", 200, &[]).percent_in_lulls(), 35.0, 39.0);
    check_within(measure("expedition", 200, &[]).percent_in_lulls(), 0.0, 25.0);
}

#[test]
fn a_pilot_foresees_no_drop_through_uncharted_air_unless_it_reads_the_land() {
    let (world, mut voyage) =
        (FullWorld::generate(&built_in("expedition"), 1).unwrap(), Voyage::new());
    voyage.begin(&world, false);
    voyage.chart.clear();
    let foreseen = [false, true].map(|reads_low| {
        let knowledge = Knowledge::new(&world, &voyage, Layer::Mid, reads_low);
        Spot::all()
            .filter_map(|spot| knowledge.predict_drop(Aloft { spot, layer: Layer::Mid }))
            .count()
    });
    assert!(foreseen[0] < 100 && foreseen[1] == 300, "{foreseen:?}");
}

#[test]
fn a_table_filled_in_parts_is_the_same_as_one_filled_whole() {
    let scenario = built_in("short-hop");
    let [mut whole, mut first, mut rest] = [(); 3].map(|()| Table::new(&scenario));
    for seed in 1..=3 {
        let world = FullWorld::generate(&scenario, seed).unwrap();
        whole.add(&world);
        if seed == 1 { &mut first } else { &mut rest }.add(&world);
    }
    first.append(rest);
    assert_eq!(first.to_string(), whole.to_string());
}

#[test]
fn a_pilot_foresees_what_the_weather_does_to_a_step() {
    for (kind, setting, layer, fuel) in
        [("storm", Layer::High, Layer::Mid, 1), ("thermal", Layer::Low, Layer::High, 0)]
    {
        let steps =
            "<town at='@(5,7)'/><fill type='field'/><wind layer='mid' dir='E' at='@(5,7)'/>";
        let weather = format!("<weather kind='{kind}' at='@(6,7)' radius='0'/>");
        let xml = format!("<scenario><map>{steps}{weather}</map></scenario>");
        let scenario = Scenario::parse(xml.as_bytes(), Use::Flying).unwrap();
        let (world, mut voyage) = (FullWorld::generate(&scenario, 1).unwrap(), Voyage::new());
        voyage.begin(&world, false);
        voyage.step(&world, Layer::Mid);
        let knowledge = Knowledge::new(&world, &voyage, Layer::Mid, false);
        let step = voyage.balloon.step(&world, setting);
        assert!(knowledge.can_foresee(&step), "the {kind} is in sight");
        assert_eq!((step.to.place.aloft.layer, step.burnt), (layer, fuel), "{kind}");
    }
}

fn measure(key: &str, count: u32, bots: &[Bot]) -> Table {
    let scenario = built_in(key);
    let bots: Vec<_> = bots.iter().map(|&bot| ("", bot)).collect();
    let mut table = Table::with_bots(&scenario, &bots);
    for seed in 1..=count {
        table.add(&FullWorld::generate(&scenario, seed).unwrap());
    }
    table
}

fn built_in(key: &str) -> Scenario {
    let built_in = BUILT_IN_SCENARIOS.iter().find(|built_in| built_in.key == key).unwrap();
    Scenario::parse(built_in.xml.as_bytes(), Use::Flying).unwrap()
}

#[track_caller]
fn check_within(figure: f64, least: f64, most: f64) {
    assert!((least..=most).contains(&figure), "{figure}");
}
