//! A recorded voyage gives the same frames, sounds and files everywhere.

use emulator::Event;
use emulator::bench::check_call;
use rules::Score;
use westerlies::headless::Headless;
use westerlies::recording::Recording;

use super::*;

const CLOCK: u32 = 851_500_000;

/// The autopilot's expedition, as `westerlies fly --inputs` writes it.
static RECORDING: LazyLock<String> = LazyLock::new(|| {
    let (mut host, mut pilot, mut inputs) =
        (Headless::new(CLOCK), emulator::fixtures::expedition_pilot(), Vec::new());
    while let Some(input) = pilot.input(&host.game) {
        host.step(input);
        inputs.push(input);
    }
    Recording { clock: CLOCK, inputs }.to_string()
});

fn check(guest: impl LoadedGame) -> Result<()> {
    let recording: Recording = RECORDING.parse()?;
    let mut twin = Twin::launch(guest, &BUNDLE, Disk::default(), recording.clock)?;
    for input in recording.inputs {
        twin.step(input)?;
    }
    assert_eq!(twin.scene(), Scene::Result);
    let (world, voyage) = (twin.host.game.world(), twin.host.game.voyage());
    let tally = voyage.score(world);
    assert!(tally == Score::par(world) && tally.parcels > 0 && tally.hits > 0, "{tally:?}");
    twin.send(Event::TERMINATE)?;
    assert_eq!(twin.console.log(), [""; 0], "ordinary play logs nothing");
    Ok(())
}

#[test]
fn on_the_first_revision() -> Result<()> {
    check(EXECUTABLE.load(LOAD_ADDRESSES[0])?)
}

/// The decoder's table asks for an alignment that the loader does not give.
#[test]
fn letters_of_every_length_are_decoded_at_either_address() -> Result<()> {
    let xml = "<scenario name='Aé✉€𝄞'><map><town/></map></scenario>";
    let utf16 = format!("\u{feff}{xml}").encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (file, seconds) in [xml.into(), utf16].iter().flat_map(|it: &Vec<u8>| [(it, 0), (it, 1)]) {
        let (disk, mut pilot) = emulator::fixtures::only_scenario(file.clone());
        let mut twin = twin(disk, seconds)?;
        twin.fly(&mut pilot, |twin, _| Ok(twin.scene() == Scene::Flight))?;
        assert_eq!(twin.host.game.world().scenario_name, "Aé✉€𝄞");
    }
    Ok(())
}

#[test]
fn a_continent_with_rain_rivers_and_tiles_of_its_own_is_flown_home() -> Result<()> {
    let xml = "<scenario><map>
        <continent/><stamp count='2' radius='12' at='@(8-11,7)'/><rain from='S'/>
        <river flow='drainage'/><town count='3' apart='4'/>
        <settile type='goldmine' on='mountain' count='2'/><weather kind='thermal' on='goldmine'/>
        </map><tile name='goldmine' like='mountain'/></scenario>";
    let (disk, mut pilot) = emulator::fixtures::only_scenario(xml);
    let mut twin = twin(disk, 0)?;
    while let Some(input) = pilot.input(&twin.host.game) {
        check_call(&twin.step(input)?)?;
    }
    let map = &twin.host.game.world().maps[0];
    assert_eq!((twin.scene(), map.towns.len()), (Scene::Result, 3));
    assert!(map.flow.as_flattened().iter().any(Option::is_some));
    Ok(())
}

#[test]
fn on_the_simulator_library() -> Result<()> {
    check(simulator_library()?)
}

#[test]
fn round_the_earth_on_the_second_revision_within_the_frame_limit() -> Result<()> {
    let guest = EXECUTABLE.load(LOAD_ADDRESSES[1])?;
    let mut twin = Twin::launch(guest, &BUNDLE, Disk::default(), CLOCK)?;
    let mut pilot = Autopilot::with_scenario(westerlies::ScenarioChoice::BuiltIn(3));
    while let Some(input) = pilot.input(&twin.host.game) {
        check_call(&twin.step(input)?)?;
    }
    assert_eq!(twin.scene(), Scene::Result);
    assert_eq!(twin.host.game.world().scenario_name, "Earth");
    Ok(())
}

#[test]
fn a_whole_round_within_the_frame_limit() -> Result<()> {
    let mut twin = twin(Disk::default(), CLOCK)?;
    let mut pilot = Autopilot::with_scenario(westerlies::ScenarioChoice::BuiltIn(6));
    while let Some(input) = pilot.input(&twin.host.game) {
        check_call(&twin.step(input)?)?;
    }
    let ledger = &twin.host.game.voyage().ledger;
    assert_eq!(
        (twin.scene(), ledger.route().count(), ledger.marks().count()),
        (Scene::Result, 7, 0)
    );
    Ok(())
}

#[test]
fn an_expedition_that_is_cut_off_with_a_packet_falling() -> Result<()> {
    let (mut first, mut pilot) =
        (twin(Disk::default(), CLOCK)?, emulator::fixtures::expedition_pilot());
    let packet = |game: &westerlies::Game| game.voyage().airdrops.falling;
    first.fly(&mut pilot, |twin, _| Ok(packet(&twin.host.game).is_some_and(|it| it.steps == 1)))?;
    first.send(Event::TERMINATE)?;

    let mut next = twin(emulator::fixtures::disk_from(first.host.platform.storage.clone()), CLOCK)?;
    next.fly(&mut emulator::fixtures::expedition_pilot(), |twin, _| {
        Ok(twin.scene() == Scene::Paused)
    })?;
    assert!(next.host.game.voyage() == first.host.game.voyage());
    assert!(packet(&next.host.game).is_some());
    next.fly(&mut pilot, |twin, _| Ok(packet(&twin.host.game).is_none()))?;
    assert_eq!(next.host.game.voyage().score(next.host.game.world()).hits, 1);
    Ok(())
}

#[test]
fn a_twin_notices_a_difference() -> Result<()> {
    type Change = fn(&mut Headless);
    let changes: [(Change, &str); 4] = [
        (|host| host.screen.rows[7][3] ^= 1, "the screens differ from row 7"),
        (|host| host.platform.awake = true, "the auto-lock differs"),
        (|host| host.platform.ambience = Some(westerlies::Ambience::LowWind), "it loops"),
        (|host| host.platform.storage.files.clear(), "the data folders differ"),
    ];
    for (change, cause) in changes {
        let mut twin = twin(Disk::default(), 0)?;
        reach_the_menu(&mut twin)?;
        change(&mut twin.host);
        let outcome = twin.wait(1).and_then(|_| press(&mut twin, &[Buttons::DOWN, Buttons::A]));
        let error = format!("{:#}", outcome.unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
    Ok(())
}
