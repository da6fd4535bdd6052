//! What an outside program does with the libraries: generate, fly, save and play.

use westerlies::save::{Cockpit, Entry, Profile, Store, WorldKey};
use westerlies::voyage::{Event, Medal, Outcome, Phase, Voyage};
use westerlies::world_code::WorldCode;
use westerlies::{Autopilot, Frame, Game, Launch, ScenarioChoice, Scene, Sound};
use worldgen::{
    BUILT_IN_SCENARIOS, Budget, EXAMPLE_XML, Generator, Layer, Reader, Scenario, Status, Use, World,
};

use crate::machine::{BrokenFile, Disk, Machine, ShortReads};

const SHORT_HOP: usize = 1;
const SEED: u32 = 7;

#[test]
fn a_world_made_in_slices_is_the_world_made_at_once() {
    let mut file = ShortReads(BUILT_IN_SCENARIOS[SHORT_HOP].xml.as_bytes());
    let (mut reader, mut scenario) = (Box::new(Reader::new()), Box::new(Scenario::new()));
    reader.start(Use::Flying);
    finish(|budget| reader.advance(&mut file, &mut scenario, budget).unwrap());
    assert_eq!(scenario.name(), "Short hop");

    let (mut generator, mut world) = (Box::new(Generator::new()), Box::new(World::new()));
    generator.start(SEED);
    finish(|budget| generator.advance(&scenario, &mut world, budget).unwrap());
    assert_eq!((generator.progress(), generator.maps_done()), (1000, scenario.maps().len()));
    assert_eq!((world.seed, world.scenario_identity), (SEED, scenario.identity()));
    assert_eq!(world, short_hop());
}

#[test]
fn a_world_alone_holds_each_released_scenario() {
    for xml in BUILT_IN_SCENARIOS[..3].iter().map(|built_in| built_in.xml).chain([EXAMPLE_XML]) {
        let scenario = Scenario::parse(xml.as_bytes(), Use::Flying).unwrap();
        let world = World::generate(&scenario, SEED).unwrap();
        assert_eq!(world.scenario_name, scenario.name());
        assert_eq!(world.maps.len(), scenario.maps().len());
    }
}

#[test]
fn a_bad_file_is_an_error() {
    let misspelled = b"<scenario name='a'>\n<map name='b'>\n<setile/>\n</map>\n</scenario>";
    let error = Scenario::parse(misspelled, Use::Flying).unwrap_err();
    assert_eq!(error.line, 3);
    assert!(error.to_string().contains("setile"), "{error}");

    let (mut reader, mut scenario) = (Box::new(Reader::new()), Box::new(Scenario::new()));
    reader.start(Use::Flying);
    assert!(reader.advance(&mut BrokenFile, &mut scenario, &mut Budget::unlimited()).is_err());
}

#[test]
fn flying_par_comes_home_with_gold() {
    let (world, mut voyage) = (short_hop(), Box::new(Voyage::new()));
    voyage.begin(&world, false);
    let events = fly(&mut voyage, &world, &world.par.settings);
    assert_eq!((events.first(), events.last()), (Some(&Event::TookOff), Some(&Event::CameHome)));
    assert_eq!(voyage.phase, Phase::Home);
    assert_eq!(voyage.outcome(&world), Outcome::par(&world));
    assert_eq!(voyage.medal(&world), Some(Medal::Gold));
}

#[test]
fn a_saved_voyage_and_profile_load_again() {
    let (world, mut voyage) = (short_hop(), Box::new(Voyage::new()));
    voyage.begin(&world, true);
    fly(&mut voyage, &world, &world.par.settings[..20]);
    let cockpit = Cockpit { setting: Layer::High, daily: true };
    let entry = Entry {
        key: WorldKey::of(&world),
        scenario_name: world.scenario_name.clone(),
        score: 40,
        par_score: 50,
        days: 12,
        letters: 3,
        medal: Some(Medal::Silver),
        relaxed: false,
        daily: false,
        finished_at: 800_000_000,
    };

    let mut disk = Disk::default();
    let mut first = Loaded::from_disk(&mut disk);
    assert_eq!(first.cockpit, None);
    first.profile.options.old_hand = true;
    first.profile.logbook.record(entry.clone());
    first.store.save_profile(&mut disk, &mut first.profile);
    first.store.save_voyage(&mut disk, &world, &voyage, cockpit);

    let mut second = Loaded::from_disk(&mut disk);
    assert_eq!((second.cockpit, &second.world, &second.voyage), (Some(cockpit), &world, &voyage));
    assert_eq!(second.profile, first.profile);
    assert_eq!(second.profile.logbook.best(&entry.key, false), Some(&entry));
    assert_eq!(second.store.take_notice(), None);

    second.store.clear_voyage(&mut disk);
    assert_eq!(Loaded::from_disk(&mut disk).cockpit, None);
}

#[test]
fn a_world_code_names_its_seed_and_scenario() {
    let world = short_hop();
    let code: WorldCode = WorldCode::of(WorldKey::of(&world)).to_string().parse().unwrap();
    assert_eq!(code.seed(), SEED);
    assert!(code.matches(world.scenario_identity));
}

#[test]
fn the_game_plays_to_its_result_on_an_outside_platform() {
    // A `Game` may grow beyond a test thread's stack.
    std::thread::Builder::new().stack_size(64 << 20).spawn(play_a_voyage).unwrap().join().unwrap();
}

fn play_a_voyage() {
    let (mut game, mut frame) = (Box::<Game>::default(), Box::new(Frame::BLACK));
    let (mut machine, mut pilot) = (Machine::default(), Autopilot::new());
    game.preselect(Launch { scenario: Some(ScenarioChoice::BuiltIn(SHORT_HOP)), seed: Some(SEED) });
    // The bound only turns a hang into a failure.
    for _ in 0..1_000_000 {
        let Some(input) = pilot.input(&game) else { break };
        game.update(input, &mut machine, &mut frame);
    }
    assert_eq!((game.scene(), game.voyage().phase), (Scene::Result, Phase::Home));
    assert_eq!(game.world(), &*short_hop());
    assert!(machine.played.contains(&Sound::TakeOff) && !machine.ambiences.is_empty());

    let saved = Loaded::from_disk(&mut machine.disk);
    let entry = saved.profile.logbook.best(&WorldKey::of(game.world()), false).unwrap();
    assert_eq!(entry.score, Outcome::par(game.world()).score);
}

/// A new store, and all that it loaded.
#[derive(Default)]
struct Loaded {
    store: Box<Store>,
    profile: Box<Profile>,
    world: Box<World>,
    voyage: Box<Voyage>,
    cockpit: Option<Cockpit>,
}

impl Loaded {
    fn from_disk(disk: &mut Disk) -> Self {
        let mut loaded = Self::default();
        loaded.store.load_profile(disk, &mut loaded.profile);
        loaded.cockpit = loaded.store.load_voyage(disk, &mut loaded.world, &mut loaded.voyage);
        loaded
    }
}

fn short_hop() -> Box<World> {
    let scenario =
        Scenario::parse(BUILT_IN_SCENARIOS[SHORT_HOP].xml.as_bytes(), Use::Flying).unwrap();
    Box::new(World::generate(&scenario, SEED).unwrap())
}

fn fly(voyage: &mut Voyage, world: &World, settings: &[Layer]) -> Vec<Event> {
    settings.iter().flat_map(|&setting| voyage.step(world, setting)).collect()
}

/// Calls `advance` with the smallest budget until it is done.
fn finish(mut advance: impl FnMut(&mut Budget) -> Status) {
    let done = (0..10_000_000).any(|_| advance(&mut Budget::new(1)) == Status::Done);
    assert!(done, "the work never ended");
}
