//! A flight's line: what is written comes back, however it was passed on, or is refused with its cause.

use oorandom::Rand32;
use proptest::prelude::*;
use rules::{
    Choice, Fitting, FullWorld, Impossible, Layer, Licence, MAX_CELLS, Order, Replay, Trick, Voyage,
};
use westerlies::flight::{Flight, FlightError, MAX_FLIGHT_BYTES, Outcome};
use worldgen::{BUILT_IN_SCENARIOS, Scenario, Use};

fn world(key: &str, seed: u32) -> FullWorld {
    let xml = BUILT_IN_SCENARIOS.iter().find(|it| it.key == key).unwrap().xml;
    FullWorld::generate(&Box::new(Scenario::parse(xml.as_bytes(), Use::Flying).unwrap()), seed)
        .unwrap()
}

fn flight_of(world: &FullWorld, voyage: &Voyage) -> Flight {
    let mut flight = Flight::new();
    flight.take_voyage(world, voyage);
    flight
}

fn par(world: &FullWorld) -> Flight {
    let mut replay = Replay::new();
    replay.fly(world, false, None).unwrap();
    flight_of(world, &replay.voyage)
}

fn read(text: &str) -> Result<Flight, FlightError> {
    let mut flight = Flight::new();
    flight.read(text).map(|()| flight)
}

fn fly(world: &FullWorld, flight: &Flight) -> Result<Voyage, Impossible> {
    let mut replay = Replay::new();
    replay.fly(world, flight.relaxed, Some(&flight.choices)).map(|()| replay.voyage)
}

/// Follows par for some `steps`, and then chooses at random from all that can be chosen.
fn wander(world: &FullWorld, steps: usize, random: &mut Rand32) -> Voyage {
    let (mut voyage, mut below) =
        (Voyage::new(), |count: usize| random.rand_range(0..count as u32) as usize);
    voyage.begin(world, true);
    for step in 0..3_000 {
        let wild = step >= steps;
        // A parcel is taken and put back as often as not.
        (0..below(3))
            .for_each(|_| _ = voyage.choose(world, (wild || step % 5 == 0) && below(2) == 0));
        if wild && below(9) == 0 {
            voyage.drop_packet(world);
        }
        if let Some(stock) = voyage.stock(world).filter(|_| !voyage.is_over) {
            voyage.buy(world, stock[below(3)], below(3));
        }
        let setting = if wild { Layer::ALL[below(3)] } else { world.par.settings[step] };
        let trick = voyage.balloon.tricks(world, setting).next().filter(|_| wild);
        voyage.step(world, trick.map_or(setting.into(), |step| step.order()));
        if voyage.is_over {
            break;
        }
    }
    voyage
}

#[test]
fn a_round_with_every_kind_of_choice_is_flown_again_to_the_same_end() {
    let (random, mut kinds) = (&mut Rand32::new(1), [0; 4]);
    for seed in 0..30 {
        let mut world = world("round", seed);
        world.licence = Licence::new(1 + seed as u8 % 6).unwrap();
        let voyage = wander(&world, world.par.settings.len() * 2 / 3, random);
        let flight = read(&flight_of(&world, &voyage).to_string()).unwrap();
        assert_eq!((flight.licence, flight.relaxed), (world.licence, true));
        assert!(fly(&world, &flight).unwrap() == voyage, "{seed}");
        let mut cursor = 0;
        while let Some(choice) = flight.choices.read(&mut cursor) {
            match choice {
                Choice::Step(order) => kinds[0] += u32::from(order.trick.is_some()),
                Choice::Parcel => kinds[1] += 1,
                Choice::Drop => kinds[2] += 1,
                Choice::Purchase(..) => kinds[3] += 1,
            }
        }
    }
    assert!(kinds.iter().all(|&count| count >= 5), "{kinds:?}");
}

#[test]
fn it_is_read_however_it_was_passed_on() {
    let (world, site) = (world("expedition", 7), Some("https://example.com/wf-2/"));
    let flight = par(&world);
    let line = flight.to_string();
    let wrapped = line.as_bytes().chunks(60).map(|row| str::from_utf8(row).unwrap());
    let outcome = Outcome::of(&world, &fly(&world, &flight).unwrap(), false);
    for text in [
        format!("  {line}\r\n"),
        line.to_lowercase(),
        line.replace('-', "–").replace('0', "O"),
        Vec::from_iter(wrapped).join("\n"),
        format!("Beat this: <{}>. See you!", flight.link(site)),
        format!("{} and good luck", flight.link(None)),
        flight.result(&world, outcome, site),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&flight), "{text}");
    }
    let utf_16 = format!("\u{feff}{line}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in
        [format!("\u{feff}{line}").into_bytes(), utf_16, [b"\xe9 ", line.as_bytes()].concat()]
    {
        let mut from_file = Flight::new();
        assert_eq!(from_file.read_file(&file), Ok(()));
        assert_eq!(from_file, flight);
    }
}

#[test]
fn one_that_is_cut_anywhere_or_altered_says_so() {
    let line = par(&world("daily-puzzle", 7)).to_string();
    for length in "WF1-".len()..line.len() {
        assert_eq!(read(&line[..length]), Err(FlightError::CutShort), "{length}");
    }
    for (place, symbol) in line.char_indices().skip("WF1-".len()).filter(|&(_, it)| it != '-') {
        let other = if symbol == '2' { "3" } else { "2" };
        let altered = format!("{}{other}{}", &line[..place], &line[place + 1..]);
        assert!(read(&altered).is_err(), "{place}");
    }
    assert_eq!(read("1TEY-WF12-AB9D"), Err(FlightError::Missing));
    assert_eq!(read(&line.replace("WF1", "WF2")), Err(FlightError::Newer));
    assert_eq!(read(&format!("{line}\n{line}")), Err(FlightError::Several));
}

#[test]
fn the_limits_hold_to_the_cell_and_the_byte() {
    let mut flight = par(&world("short-hop", 1));
    flight.choices.clear();
    (0..MAX_CELLS).for_each(|_| flight.choices.push_cell(1));
    let line = flight.to_string();
    assert_eq!(read(&line).as_ref(), Ok(&flight));
    // The count is 10,000, lowest symbol first.
    assert_eq!(read(&line.replacen("-4GR9", "-4HR9", 1)), Err(FlightError::TooLong));
    assert!(read(&format!("{line:MAX_FLIGHT_BYTES$}")).is_ok());
    assert_eq!(read(&format!("{line:MAX_FLIGHT_BYTES$} ")), Err(FlightError::TooLarge));
    flight.choices.push_cell(1);
    assert!(!flight.choices.is_whole());
}

#[test]
fn one_that_could_not_have_been_flown_is_refused_at_its_step() {
    let refusal = |key, choices: &[Choice]| {
        let (world, mut flight) = (world(key, 1), Flight::new());
        choices.iter().for_each(|&choice| flight.choices.push(choice));
        fly(&world, &flight).unwrap_err().to_string()
    };
    let [mid, high] = [Layer::Mid, Layer::High].map(|it| Choice::Step(it.into()));
    let trick = Some(Trick { fitting: Fitting::Pedals, choice: 0 });
    for (key, choices, cause) in [
        ("short-hop", &[mid, mid][..], "stops at step 2, unfinished"),
        ("short-hop", &[mid, Choice::Drop], "at step 2 it drops a packet"),
        ("expedition", &[mid, Choice::Parcel], "at step 2 it takes a parcel"),
        ("round", &[Choice::Purchase(Fitting::Keel, 0)], "at step 1 it buys a fitting"),
        ("round", &[mid, Choice::Step(Order { setting: Layer::Mid, trick })], "uses a fitting"),
        ("daily-puzzle", &[high; 50], "it runs dry"),
    ] {
        assert!(refusal(key, choices).contains(cause), "{}", refusal(key, choices));
    }
    let world = world("daily-puzzle", 1);
    let mut flight = par(&world);
    flight.choices.push(mid);
    assert_eq!(fly(&world, &flight), Err(Impossible::GoesOn(world.par.settings.len() as u16)));
}

proptest! {
    #[test]
    fn no_text_panics_the_reader(text in "(WF1-|wf99999999999-|[0-9A-Z]{1,9}|[ \n–é-])*") {
        prop_assert!(read(&text).is_err());
    }
}

#[test]
fn no_cells_panic_a_replay() {
    let (worlds, random) =
        (["round", "daily-puzzle"].map(|key| world(key, 1)), &mut Rand32::new(1));
    for world in worlds.iter().cycle().take(2_000) {
        let mut flight = Flight::new();
        (0..random.rand_range(0..40))
            .for_each(|_| flight.choices.push_cell(random.rand_u32() as u8));
        assert!(fly(world, &flight).is_err());
    }
}

/// Lines may be added to the file, and none may change: each is a flight that someone has kept.
#[test]
fn released_flights_keep_their_results() {
    for pinned in include_str!("released_worlds/flights.txt").lines() {
        let [key, line, result] = Vec::from_iter(pinned.splitn(3, ' '))[..] else {
            panic!("{pinned}")
        };
        let flight = read(line).unwrap();
        let world = FullWorld { licence: flight.licence, ..world(key, flight.code.seed()) };
        let outcome = Outcome::of(&world, &fly(&world, &flight).unwrap(), flight.is_hinted);
        assert_eq!((format!("{outcome:?}"), flight.to_string()), (result.into(), line.into()));
    }
}
