//! Files that version 1 wrote, which every release must open whole.
//!
//! Never make them again, and change no expected value: players hold files just like them.

use rules::{Direction, Layer, Mail, Medal, Place, Spot, Tile, TileSet};
use westerlies::profile::{Entry, Options};
use westerlies::save::VoyageNotes;
use westerlies::world_code::WorldKey;

use crate::disk::Disk;
use crate::session::Session;

#[test]
fn the_world_has_its_names_and_limits() {
    let world = open().world;
    let key = WorldKey { generator_version: 1, scenario_identity: 3_832_395_751, seed: 20_261_225 };
    assert_eq!((WorldKey::of(&world), world.scenario_name.as_str()), (key, "Eighty days"));
    assert_eq!((world.tank, world.deadline_days, world.par.settings.len()), (80, 80, 484));
    assert_eq!((world.maps.len(), world.town_count()), (8, 32));

    let map = &world.maps[3];
    assert_eq!((map.recipe_name.as_str(), map.name.as_str()), ("continent", "The Oat Downs"));
    assert_eq!(map.decoration, 2_254_168_993);
    let towns = map.towns.iter().map(|town| {
        let addressee = &world.addressee(town.letter_to).unwrap().name;
        format!("{} at {},{} to {addressee}", town.name, town.spot.x(), town.spot.y())
    });
    assert_eq!(
        towns.collect::<Vec<_>>(),
        [
            "Larkglade at 8,4 to Damsonglade",
            "Gannet Dune at 13,3 to Larkglade",
            "Damsonglade at 9,11 to Yonderholm",
            "Kettlestone at 15,10 to Zephyr Bay",
        ]
    );
}

#[test]
fn the_world_has_its_ground_and_winds() {
    use Tile::*;
    let world = open().world;
    let ground = || world.maps.iter().flat_map(|map| map.tiles.as_flattened());
    for (tile, count) in [
        (Ocean, 1123),
        (Shallows, 160),
        (Water, 118),
        (Sand, 191),
        (Field, 222),
        (Grassland, 23),
        (Trees, 165),
        (Rainforest, 139),
        (WarmForest, 36),
        (ColdForest, 102),
        (Mountain, 38),
        (Snow, 50),
        (Lava, 1),
        (Town, 32),
    ] {
        assert_eq!(ground().filter(|found| **found == tile).count(), count, "{tile:?}");
    }
    let flows = || world.maps.iter().flat_map(|map| map.flow.as_flattened());
    let compass = [Direction::North, Direction::East, Direction::South, Direction::West];
    let dug = compass.map(|way| flows().filter(|flow| **flow == Some(way)).count());
    assert_eq!(dug, [37, 39, 10, 32]);

    let map = &world.maps[3];
    assert_eq!(map.tiles[7][12..16], [Mountain, Snow, Mountain, Rainforest]);
    let equator = Layer::ALL.map(|layer| -> String {
        let winds = Spot::all().filter(|spot| spot.y() == 7).map(|spot| map.wind(layer, spot));
        winds.map(|wind| wind.map_or('-', Direction::letter)).collect()
    });
    assert_eq!(equator, ["ENWNENWW-------EEESW", "NNNNSSSSSSSNNNNNNSSS", "EEEEEEEEEEEEEEEEEEEE"]);
}

#[test]
fn the_voyage_is_where_it_was_left() {
    let Session { world, voyage, notes, .. } = open();
    let parts = |Place { leg, aloft }| (leg, aloft.spot.x(), aloft.spot.y(), aloft.layer);
    assert_eq!(
        notes,
        Some(VoyageNotes { setting: Layer::High, daily: true, ..Default::default() })
    );
    assert_eq!(parts(voyage.balloon.place), (3, 10, 12, Layer::High));
    assert_eq!(parts(voyage.haven), (3, 9, 11, Layer::Low));
    assert_eq!((voyage.balloon.is_landed, voyage.is_over, voyage.relaxed), (false, false, false));
    assert_eq!((voyage.balloon.fuel, voyage.steps, voyage.tows), (73, 217, 0));
    let mail = Vec::from_iter(world.towns().map(|(sender, _)| voyage.mail[sender]));
    assert_eq!(
        mail,
        [&[Mail::LetterArrived; 14][..], &[Mail::Aboard], &[Mail::Waiting; 17]].concat()
    );
    let charted = [[173, 208], [212, 217], [204, 224], [199, 207], [0, 0]];
    assert_eq!(sizes(&voyage.chart.learned[..5]), charted);
    let flown = [[23, 11], [30, 23], [31, 28], [20, 24], [0, 0]];
    assert_eq!(sizes(&voyage.track.legs[..5]), flown);
}

#[test]
fn the_rest_of_its_par_brings_the_voyage_home_with_every_letter() {
    let Session { world, mut voyage, .. } = open();
    for &setting in &world.par.settings[217..] {
        voyage.step(&world, setting);
    }
    assert_eq!((voyage.is_over, voyage.score(&world).letters), (true, 32));
}

#[test]
fn the_profile_has_its_options_and_logbook() {
    let profile = open().profile;
    let options = Options {
        relaxed: false,
        old_hand: true,
        reverse_crank: false,
        sound: false,
        frame_times: true,
        ..Options::DEFAULT
    };
    assert_eq!(profile.options, options);
    assert!(profile.hints.numbers().eq([0, 1, 2, 4]));
    let entries = [
        (3, "Grand tour", [520, 570, 85, 45], Some(Medal::Gold), false, false),
        (2, "Über die Fjorde", [96, 140, 22, 8], Some(Medal::Silver), true, false),
        (1, "Short hop", [130, 190, 47, 13], None, false, false),
        (0, "Eighty days", [216, 382, 74, 20], Some(Medal::Bronze), false, true),
    ];
    let expected = entries.map(|(number, name, figures, medal, relaxed, daily)| {
        let [score, par_score, days, letters] = figures;
        Entry {
            key: WorldKey {
                generator_version: 1,
                scenario_identity: 0xabcd_0000 + number,
                seed: 1000 + number,
            },
            scenario_name: name.parse().unwrap(),
            score,
            par_score,
            days,
            letters,
            medal,
            relaxed,
            daily,
            finished_at: 850_000_000 + number,
            round: None,
        }
    });
    assert!(profile.logbook.newest_first().eq(&expected), "{profile:?}");
}

/// A data folder with the two files in it.
pub fn disk() -> Disk {
    Disk::of(&[
        ("voyage-a.sav", include_bytes!("version-1/voyage-a.sav")),
        ("profile-a.sav", include_bytes!("version-1/profile-a.sav")),
    ])
}

fn open() -> Session {
    let mut session = Session::launch(disk());
    assert_eq!(session.notices(), []);
    session
}

fn sizes(pairs: &[[TileSet; 2]]) -> Vec<[usize; 2]> {
    let size = |set: TileSet| Spot::all().filter(|&spot| set.contains(spot)).count();
    pairs.iter().map(|pair| pair.map(size)).collect()
}
