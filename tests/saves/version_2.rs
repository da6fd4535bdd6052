//! Files that version 2 wrote, which every release must open whole.
//!
//! Never make them again, and change no expected value: players hold files just like them.

use rules::{Aloft, Layer, Mail, Medal, Order, Packet, ParcelKind, Place, Score, Spot, TownId};
use westerlies::profile::{FeatProgress, Options, Solved, Stamp};
use westerlies::save::VoyageNotes;
use worldgen::BUILT_IN_SCENARIOS;

use crate::disk::Disk;
use crate::expedition;
use crate::samples::{self, VERSION_WORD, puzzle, unsettled_ring};
use crate::session::Session;

/// Noon on the day of the first voyage in the whole folder's logbook.
const FIRST_DAY: u32 = 851_515_200;
const DAY: u32 = 86_400;

#[test]
fn a_voyage_in_weather_and_a_puzzle_open() {
    let session = Session::launch(puzzles_and_weather());
    assert_eq!((session.progress(), session.puzzle_progress()), ((Some(1), 0), (1, Some(7))));
    assert!(*session.world == unsettled_ring() && *session.puzzle().unwrap().0 == puzzle(2));
    let best = session.profile.stars.best(puzzle(1).scenario_identity).unwrap();
    assert_eq!(
        (usize::from(best.steps), best.stars, best.is_lesson),
        (puzzle(1).par.settings.len(), 3, true)
    );
}

#[test]
fn a_small_expedition_opens() {
    let (session, mut flown) = (Session::launch(small_expedition()), expedition::in_mid_drop());
    // It keeps the winds that it had felt, though a landing now charts them all.
    let [low, mid] = session.voyage.chart.learned[0].map(|tiles| tiles.count());
    assert!((1..300).contains(&low) && (49..300).contains(&mid), "{low} and {mid}");
    flown.voyage.chart.clone_from(&session.voyage.chart);
    // That version kept no choices, so this voyage will have no flight.
    flown.voyage.choices.lose();
    assert!(session.has_the_voyage_of(&flown));
}

#[test]
fn version_1_has_no_sections() {
    let mut disk = puzzles_and_weather();
    disk.files.values_mut().for_each(|file| samples::set_word(file, VERSION_WORD, 1));
    let session = Session::launch(disk);
    assert_eq!((session.progress(), session.puzzle_progress()), ((None, 0), (0, None)));
}

#[test]
fn the_expedition_is_in_mid_air_with_its_parcels_and_its_packet() {
    let Session { world, voyage, notes, .. } = open();
    assert!(*world == samples::generate(BUILT_IN_SCENARIOS[4].xml, 20_261_229));
    let feats = FeatProgress { is_unaided: true, ..FeatProgress::UNSEEN };
    assert_eq!(notes, Some(VoyageNotes { setting: Layer::High, daily: true, feats }));
    let balloon = voyage.balloon;
    assert_eq!(balloon.place, Place { leg: 1, aloft: aloft(0, 5, Layer::Mid) });
    assert_eq!(voyage.haven, Place { leg: 1, aloft: aloft(5, 4, Layer::Low) });
    assert_eq!((balloon.is_landed, balloon.fuel, voyage.steps), (false, 90, 53));
    let parcels = balloon.basket.parcels().map(|it| (it.parcel.kind, it.from.map, it.age));
    assert!(parcels.eq([(ParcelKind::Anvil, 0, 32), (ParcelKind::Sugar, 1, 6)]));
    let mail = [0, 1, 2].map(|town| voyage.mail[TownId { map: 0, town }]);
    assert_eq!(mail, [Mail::ParcelSpoiled, Mail::ParcelArrived, Mail::Aboard]);
    assert_eq!(voyage.airdrops.falling, Some(Packet { from: aloft(0, 4, Layer::Mid), steps: 1 }));
    assert_eq!(figures(voyage.score(&world)), [0, 1, 1, 1, 0, 6, 35]);
}

#[test]
fn the_rest_of_its_par_ends_the_expedition_as_version_2_did() {
    let Session { world, mut voyage, .. } = open();
    for (steps, &setting) in world.par.settings.iter().enumerate().skip(53) {
        voyage.act_as_par(&world, steps);
        voyage.step(&world, setting);
    }
    assert_eq!(figures(voyage.score(&world)), [9, 21, 2, 15, 0, 49, 922]);
    assert!(voyage.medal(&world) >= Some(Medal::Gold));
}

#[test]
fn the_profile_has_its_options_and_logbook() {
    let profile = open().profile;
    let options = Options { old_hand: true, reverse_crank: true, music: false, ..Options::DEFAULT };
    assert_eq!(profile.options, options);
    assert!(profile.hints.numbers().eq([0, 1, 2, 10, 13, 15]));
    let entries = profile.logbook.newest_first().map(|it| {
        let (figures, pace) =
            ([it.score, it.par_score, it.days, it.letters], [it.relaxed, it.daily]);
        (it.key.seed, figures, it.medal.unwrap(), pace, (it.finished_at - FIRST_DAY) / DAY)
    });
    let expected = [
        (20_261_228, [837, 833, 44, 33], Medal::Cup, [false, true], 3),
        (5, [194, 194, 23, 16], Medal::Gold, [true, false], 2),
        (20_261_226, [388, 898, 46, 32], Medal::Bronze, [false, true], 1),
        (20_261_225, [902, 902, 49, 31], Medal::Gold, [false, true], 0),
    ];
    assert_eq!(Vec::from_iter(entries), expected);
}

#[test]
fn the_album_has_each_stamp_with_its_date() {
    use Stamp::*;
    let album = open().profile.album;
    let earned_on = |day| {
        let is_it = |stamp: &Stamp| album.earned_at(*stamp) == Some(FIRST_DAY + day * DAY);
        Vec::from_iter(Stamp::ALL.iter().copied().filter(is_it))
    };
    assert_eq!(Stamp::ALL.iter().filter_map(|&it| album.earned_at(it)).count(), 34);
    assert_eq!(earned_on(0).len(), 24);
    assert_eq!(earned_on(1), [SmallIslands, Desert, MonsoonCoast, Volcanoes]);
    assert_eq!(earned_on(2), [ShortHop]);
    assert_eq!(earned_on(3), [Rivers, Channels, Steppe, BeyondPar]);
    assert_eq!(earned_on(4), [TopMarks]);
    assert!(album.new_in_voyage().eq([Sugar]));
}

#[test]
fn the_record_of_dailies_is_written_again_as_it_was() {
    // Two runs of days, the best and the latest score, and a zone three hours behind.
    let mut session = open();
    let old = session.file("profile-a.sav").clone();
    let (heading, dailies) = old[old.len() - 31..].split_at(3);
    assert_eq!(heading, [68, 28, 0]);
    session.save_profile();
    let written = session.disk.writes[0].clone();
    assert!(samples::has_section(session.file(&written), 132, dailies));
}

#[test]
fn the_school_has_its_stars_and_the_puzzle_its_steps_both_taken_and_wound_back() {
    let session = open();
    let solved = [(231_120_566, 10), (838_224_920, 11), (479_910_822, 12), (3_592_696_287, 18)]
        .map(|(identity, steps)| Solved { identity, steps, stars: 3, is_lesson: true });
    assert_eq!(session.profile.stars.all(), solved);
    assert_eq!(session.profile.puzzle.identity(), Some(3_309_397_411));
    let (world, attempt) = session.puzzle().unwrap();
    assert_eq!(world.scenario_name, "The Inland Sea");
    let balloon = attempt.balloon();
    assert_eq!((attempt.steps(), balloon.fuel), (3, 15));
    assert_eq!((balloon.place.aloft, attempt.setting()), (aloft(3, 6, Layer::High), Layer::Low));
    assert_eq!(attempt.course().ahead(), [Layer::Mid, Layer::High, Layer::Mid].map(Order::from));
}

/// All four slots of a player who has some of everything.
pub fn whole_folder() -> Disk {
    Disk::of(&[
        ("voyage-a.sav", include_bytes!("version-2/whole/voyage-a.sav")),
        ("voyage-b.sav", include_bytes!("version-2/whole/voyage-b.sav")),
        ("profile-a.sav", include_bytes!("version-2/whole/profile-a.sav")),
        ("profile-b.sav", include_bytes!("version-2/whole/profile-b.sav")),
    ])
}

/// What [`Session::with_puzzles_and_weather`] saved in version 2.
pub fn puzzles_and_weather() -> Disk {
    Disk::of(&[
        ("voyage-a.sav", include_bytes!("version-2/voyage-a.sav")),
        ("profile-b.sav", include_bytes!("version-2/profile-b.sav")),
    ])
}

/// What [`expedition::in_mid_drop`] saved in version 2.
pub fn small_expedition() -> Disk {
    Disk::of(&[("voyage-a.sav", include_bytes!("version-2/expedition.sav"))])
}

fn open() -> Session {
    let mut session = Session::launch(whole_folder());
    assert_eq!(session.notices(), []);
    session
}

fn aloft(x: usize, y: usize, layer: Layer) -> Aloft {
    Aloft { spot: Spot::new(x, y).unwrap(), layer }
}

fn figures(score: Score) -> [u32; 7] {
    let Score { letters, parcels, spoiled, hits, misses, days, .. } = score;
    [letters, parcels, spoiled, hits, misses, days, score.points()]
}
