//! `fly --flight`, `replay` and `--race`.

use std::fs;
use std::process::Stdio;

use rules::{Choice, FullWorld, Layer, Licence, Voyage};
use westerlies::flight::{Flight, MAX_FLIGHT_BYTES};
use westerlies::headless::Headless;
use westerlies::{Autopilot, Scene};
use worldgen::BUILT_IN_SCENARIOS;

use crate::pictures::play_gif;
use crate::program::{Folder, PUZZLE};
use crate::worlds::generate;

const LESSON: &str = include_str!("../../../../assets/puzzles/02-downstream.xml");

/// Par's flight through a puzzle.
fn par_flight(world: &FullWorld) -> Flight {
    let mut flight = Flight::new();
    flight.take_voyage(world, &Voyage::new());
    flight.choices.clear();
    world.par.settings.iter().for_each(|&layer| flight.choices.push(Choice::Step(layer.into())));
    flight
}

#[test]
fn a_flight_of_each_kind_is_one_line_that_replays_to_the_same_result() {
    let folder = Folder::new();
    for world in ["short-hop", "expedition", "round --licence 3", "daily-puzzle"] {
        let flown = folder.succeed(&format!("fly --seed 7 --flight a.flight --scenario {world}"));
        let line = folder.read("a.flight");
        assert!(line.starts_with("WF1-") && line.lines().count() == 1, "{line}");
        let replayed = folder.succeed("replay a.flight");
        let frames = flown.strip_prefix(replayed.trim_end());
        assert!(frames.is_some_and(|it| it == "\n" || it.contains(" frames (")), "{replayed}");
    }
}

#[test]
fn a_flight_is_taken_as_a_line_a_link_a_copied_result_or_standard_input() {
    let folder = Folder::new();
    let piped = folder.run("fly --scenario daily-puzzle --flight -");
    let (line, result) = (piped.stdout.trim(), piped.stderr);
    assert!(result.starts_with("Daily puzzle, seed 1, grade 1: solved in "), "{result}");
    folder.write("mail.txt", &format!("Westerlies: Daily puzzle\r\nRace it: {line}\r\n"));
    let link = format!("https://example.com/#flight={line}");
    for source in [line, &line.to_lowercase(), &link, "mail.txt"] {
        assert_eq!(folder.succeed(&format!("replay {source}")), result, "{source}");
    }
    let mail = Stdio::from(fs::File::open(folder.path("mail.txt")).unwrap());
    assert_eq!(folder.command("replay -").stdin(mail).output().unwrap().stdout, result.as_bytes());
}

#[test]
fn a_flights_scenario_is_found_as_a_codes_is() {
    let folder = Folder::new();
    let flown = folder.succeed("fly --scenario isle.xml --flight a.flight");
    for command in ["replay", "--race"] {
        folder.refuse(&format!("{command} a.flight"), 1, "name its file with --scenario");
        folder.refuse(&format!("{command} a.flight --scenario earth"), 1, "not a world of `earth`");
    }
    let named = folder.succeed("replay a.flight --scenario isle.xml");
    assert!(named.starts_with("Côte, seed 1: home") && flown.starts_with(named.trim_end()));
    fs::create_dir_all(folder.path("data/scenarios/isles")).unwrap();
    fs::rename(folder.path("isle.xml"), folder.path("data/scenarios/isles/mine.xml")).unwrap();
    assert_eq!(folder.succeed("replay a.flight"), named);
    folder.refuse("--race a.flight", 1, "there is no display to race on");

    let flight = Flight { is_hinted: true, ..par_flight(&generate(LESSON, 1)) };
    let lesson = folder.succeed(&format!("replay {flight} --gif lesson.gif"));
    assert!(lesson.starts_with("Downstream") && lesson.contains("a hint and 2 of 3"), "{lesson}");
    let flown = folder.succeed(&format!("fly --code {} --last-frame a.png", flight.code));
    assert!(flown.starts_with("Downstream") && flown.contains("3 of 3"), "{flown}");
}

#[test]
fn a_lost_round_is_replayed_as_lost() {
    let mut world = generate(BUILT_IN_SCENARIOS[6].xml, 1);
    world.licence = Licence::LAST;
    let (mut voyage, mut flight) = (Voyage::new(), Flight::new());
    voyage.begin(&world, false);
    while !voyage.is_over {
        voyage.step(&world, Layer::High);
    }
    flight.take_voyage(&world, &voyage);
    let result = Folder::new().succeed(&format!("replay {flight}"));
    let ending = format!("lost at licence 6 in {} steps, with 0 of ", voyage.steps);
    assert!(result.contains(&ending), "{result}");
}

#[test]
fn a_bad_flight_is_refused_with_its_cause_and_writes_nothing() {
    let (folder, world) = (Folder::new(), generate(PUZZLE, 1));
    folder.write("p.xml", PUZZLE);
    let par = par_flight(&world);
    let flying = |settings: &[Layer]| {
        let mut flight = par.clone();
        flight.choices.clear();
        settings.iter().for_each(|&layer| flight.choices.push(Choice::Step(layer.into())));
        flight.to_string()
    };
    let line = par.to_string();
    let (code, _) = line.rsplit_once('-').unwrap();
    for (text, cause) in [
        (line[..line.len() - 1].to_owned(), "bad.flight: That flight is cut short"),
        (flying(&world.par.settings[..3]), "stops at step 3, unfinished"),
        (flying(&[&world.par.settings[..], &[Layer::Mid]].concat()), "goes on past its end"),
        (flying(&[Layer::High; 60]), "it runs dry"),
        (format!("{code}-4ZZZ"), "That flight is too long"),
        (line.clone() + &" ".repeat(MAX_FLIGHT_BYTES), "The limit is 16 KB"),
        (String::new(), "There is no flight in that"),
    ] {
        folder.write("bad.flight", &text);
        folder.refuse("replay bad.flight --scenario p.xml --gif a.gif", 1, cause);
        folder.refuse("--race bad.flight --scenario p.xml", 1, cause);
    }
    folder.refuse("replay gone.flight", 1, "there is no file called `gone.flight`");
    folder.refuse("replay .", 1, "cannot read .");
    folder.refuse("--race bad.flight --seed 1", 2, "cannot be used with");
    folder.write("bad.flight", &line);
    folder.refuse("replay bad.flight --scenario p.xml --gif bad.flight", 1, "the file being read");
    folder.refuse("fly --flight a.gif --gif a.gif", 1, "two outputs have that name");
    assert_eq!(folder.list(""), ["bad.flight", "isle.xml", "p.xml"]);
    #[cfg(unix)]
    folder.refuse("replay /dev/zero", 1, "The limit is 16 KB");
}

#[test]
fn the_animation_is_the_games_review_from_its_first_frame_to_its_last() {
    let (folder, flight) = (Folder::new(), par_flight(&generate(LESSON, 1)));
    folder.succeed(&format!("replay {flight} --gif a.gif"));
    let (mut headless, mut autopilot) = (Headless::new(1), Autopilot::new());
    headless.game.invite_to_watch(&flight);
    let mut screens = Vec::new();
    while let Some(input) = autopilot.input(&headless.game) {
        let is_watching = headless.game.scene() == Scene::Review;
        headless.step(input);
        screens.extend(is_watching.then(|| headless.screen.clone()));
    }
    let mut pictures = Vec::new();
    play_gif(&folder.path("a.gif"), |picture, _| pictures.push(picture.clone()));
    assert!(pictures.len() >= flight.choices.cells().len(), "{}", pictures.len());
    assert!(pictures[0].shows(&screens[0], (400, 240), 1, (0, 0)));
    assert!(pictures.last().unwrap().shows(screens.last().unwrap(), (400, 240), 1, (0, 0)));
}
