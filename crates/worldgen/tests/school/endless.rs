//! The endless puzzles, held to the school's standard by the same separate solver.
//!
//! `WESTERLIES_WORLDS` sets how many days from the start of 2027 are tried.

use std::collections::BTreeSet;

use rules::{FullWorld, Grade, Sky, day_spelt_by};
use worldgen::{BUILT_IN_SCENARIOS, Budget, Generator, Reader, Scenario, Status, Use};

use crate::course::Course;
use crate::greedy::{Greedy, Nearest};
use crate::habits::is_solved_by_holding;
use crate::puzzles::parse;
use crate::solver::solve;

/// The work that the game does in the two seconds that "generating..." may take.
const MOST_WORK: u32 = 58 * 46_000;

fn daily_xml() -> &'static str {
    BUILT_IN_SCENARIOS.iter().find(|it| it.key == "daily-puzzle").unwrap().xml
}

/// The seeds of the dates from 1 January 2027.
fn dates() -> impl Iterator<Item = u32> {
    (20_270_101..).filter(|&seed| day_spelt_by(seed).is_some())
}

/// The world of `seed`, and the work that it took with reading its file.
fn generate(xml: &str, seed: u32) -> (FullWorld, u32) {
    let (mut scenario, mut reader) = (Box::<Scenario>::default(), Box::new(Reader::new()));
    let (mut generator, mut world) = (Box::<Generator>::default(), FullWorld::new());
    let budget = &mut Budget::unlimited();
    reader.start(Use::Flying);
    assert_eq!(reader.advance(&mut xml.as_bytes(), &mut scenario, budget), Ok(Status::Done));
    generator.start(seed);
    assert_eq!(generator.advance_full(&scenario, &mut world, budget), Ok(Status::Done), "{seed}");
    (world, u32::MAX - budget.left())
}

/// What the solver makes of one puzzle, which it has found to be sound.
struct Figures {
    par: usize,
    turns: usize,
    difficulty: usize,
    needs_its_tank: bool,
    needs_its_weather: bool,
}

fn prove(world: &FullWorld) -> Figures {
    let (course, seed) = (Course::of(world), world.seed);
    let best = solve(&course).unwrap();
    assert_eq!(best.steps, world.par.settings.len(), "{seed}");
    assert!(!is_solved_by_holding(&course), "{seed}");
    if Grade::of(seed).number() >= 3 {
        let greedy = Greedy::new(&course);
        let steps = Nearest::ALL.map(|nearest| greedy.steps(nearest));
        assert!(!steps.contains(&Some(best.steps)), "{seed}: {steps:?}");
    }
    let differs = |change: fn(&mut Course)| {
        let mut changed = course.clone();
        change(&mut changed);
        solve(&changed).map(|it| it.steps) != Some(best.steps)
    };
    Figures {
        par: best.steps,
        turns: world.par.settings.array_windows().filter(|[one, next]| one != next).count(),
        difficulty: -best.chance.log2().round() as usize,
        needs_its_tank: differs(|course| course.tank = 60),
        needs_its_weather: differs(|course| course.map.sky = Sky::CLEAR),
    }
}

#[test]
fn every_date_has_a_sound_puzzle_in_time_and_they_get_harder_through_the_week() {
    let days = std::env::var("WESTERLIES_WORLDS").map_or(84, |days| days.parse().unwrap());
    let (mut week, mut slowest) = (Grade::ALL.map(|_| Vec::new()), (0, 0));
    for seed in dates().take(days) {
        let (world, work) = generate(daily_xml(), seed);
        slowest = slowest.max((work, seed));
        week[Grade::of(seed).index()].push(prove(&world));
    }
    println!("The most work is {}, for {}.", slowest.0, slowest.1);
    println!("Grade: par, changes of height, difficulty (tenth, median, ninetieth); tank, weather");
    let medians = week.each_ref().map(|puzzles| {
        let measures: [fn(&Figures) -> usize; 3] = [|it| it.par, |it| it.turns, |it| it.difficulty];
        let spreads = measures.map(|measure| {
            let mut values = Vec::from_iter(puzzles.iter().map(measure));
            values.sort_unstable();
            [1, 5, 9].map(|tenths| values[values.len() * tenths / 10])
        });
        let share =
            |has: fn(&&Figures) -> bool| 100 * puzzles.iter().filter(has).count() / puzzles.len();
        println!(
            "{spreads:?}; {}%, {}%",
            share(|it| it.needs_its_tank),
            share(|it| it.needs_its_weather)
        );
        (spreads[0][1], spreads[2][1])
    });
    assert!(slowest.0 <= MOST_WORK, "{slowest:?}");
    assert!(medians.is_sorted_by(|one, next| one.0 < next.0 && one.1 < next.1), "{medians:?}");
}

#[test]
fn a_date_has_its_weekdays_grade_and_other_seeds_take_turns() {
    let grades = |seeds: &[u32]| Vec::from_iter(seeds.iter().map(|&it| Grade::of(it).number()));
    // From a Monday, over the end of a year; and a leap day, which is a Tuesday.
    let week = [20_261_228, 20_261_229, 20_261_230, 20_261_231, 20_270_101, 20_270_102, 20_270_103];
    assert_eq!(grades(&week), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(grades(&[20_280_229]), [2]);
    assert_eq!(grades(&[0, 1, 2, 3, 4, 5, 6, 7, 8]), [7, 1, 2, 3, 4, 5, 6, 7, 1]);
    assert_eq!([20_270_229, 20_271_301, 101, u32::MAX].map(day_spelt_by), [None; 4]);
}

#[test]
fn a_week_has_seven_lands_and_its_tanks_and_weather_vary() {
    let week = Vec::from_iter(dates().take(7).map(|seed| generate(daily_xml(), seed).0));
    let kinds = |of: fn(&FullWorld) -> String| BTreeSet::from_iter(week.iter().map(of)).len();
    assert_eq!(kinds(|world| world.maps[0].name.to_string()), 7);
    assert_eq!(kinds(|world| format!("{:?}", world.maps[0].winds[1])), 7);
    assert!(kinds(|world| format!("{:?}", world.maps[0].sky)) >= 6);
    assert!(kinds(|world| world.tank.to_string()) >= 4);
}

#[test]
fn the_smallest_budget_sets_the_same_puzzle_and_the_progress_never_falls() {
    let scenario = parse(daily_xml());
    for seed in 1..=7 {
        let (mut generator, mut world) = (Box::<Generator>::default(), FullWorld::new());
        let mut progress = 0;
        generator.start(seed);
        while generator.advance_full(&scenario, &mut world, &mut Budget::new(1))
            == Ok(Status::Working)
        {
            assert!(generator.progress() >= std::mem::replace(&mut progress, generator.progress()));
        }
        assert_eq!(generator.progress(), 1000);
        assert!(world == generate(daily_xml(), seed).0, "{seed}");
    }
}

#[test]
fn a_makers_file_is_endless_only_if_it_asks_and_keeps_its_tank() {
    let xml = |rules| {
        format!(
            "<scenario rules='{rules}' tank='30'><map><clear/><river/>\
             <repeat times='4'><town/></repeat><country/></map></scenario>"
        )
    };
    assert!(generate(&xml("puzzle"), 3).0 == generate(&xml("puzzle"), 4).0);
    let worlds = [3, 4].map(|seed| generate(&xml("endless"), seed).0);
    assert!(worlds[0].maps != worlds[1].maps);
    for world in &worlds {
        assert_eq!((world.tank, prove(world).par), (30, world.par.settings.len()));
    }
}

#[test]
fn the_best_try_is_kept_when_none_is_good_and_no_try_at_all_is_an_error() {
    let xml = |tank, towns| {
        format!(
            "<scenario rules='endless' tank='{tank}'><map><clear/>{towns}<country/></map></scenario>"
        )
    };
    // With two towns the nearest is the only one, so grade 3 cannot be met.
    let (world, _) = generate(&xml(40, "<town/><town/>"), 3);
    assert_eq!(solve(&Course::of(&world)).unwrap().steps, world.par.settings.len());
    let refusal = |xml: String| FullWorld::generate(&parse(&xml), 3).err().unwrap().to_string();
    assert!(refusal(xml(3, "<town/><town/>")).contains("tank"));
    assert!(refusal(xml(40, "<town/>")).contains("two towns"));
}

#[test]
fn a_graded_group_runs_at_its_grades_and_only_in_an_endless_file() {
    let xml = |rules, grade| {
        format!(
            "<scenario rules='{rules}'><map><clear/><town/><town/><town/>\
             <group grade='{grade}'><town/></group><country/></map></scenario>"
        )
    };
    let towns = [1, 2, 3, 4].map(|seed| generate(&xml("endless", "2-3"), seed).0.town_count());
    assert_eq!(towns, [3, 4, 4, 3]);
    let fault =
        |xml: String| Scenario::parse(xml.as_bytes(), Use::Flying).err().unwrap().to_string();
    assert!(fault(xml("puzzle", "2")).contains("rules=\"endless\""));
    assert!(fault(xml("endless", "8")).contains("1 to 7"));
    let identity = |grade| parse(&xml("endless", grade)).identity();
    assert_ne!(identity("2"), identity("2-3"));
}
