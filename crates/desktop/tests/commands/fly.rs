//! `westerlies fly`, and playing with no display.

use gfx::Frame;
use westerlies::Scene;
use westerlies::headless::Headless;
use westerlies::recording::Recording;

use crate::pictures::{Picture, play_gif};
use crate::program::{Folder, ISLE, slow_scenario};

const SCREEN: (usize, usize) = (400, 240);

/// Replays the folder's `inputs.txt` from a first launch with some of its scenarios installed,
/// calling `watch` with each screen.
fn replay(folder: &Folder, scenarios: &[&str], mut watch: impl FnMut(&Frame)) -> Headless {
    let recording: Recording = folder.read("inputs.txt").parse().unwrap();
    let mut headless = Headless::new(recording.clock);
    for name in scenarios {
        let files = &mut headless.platform.storage.files;
        files.insert(format!("scenarios/{name}"), folder.read(name).into());
    }
    for input in recording.inputs {
        headless.step(input);
        watch(&headless.screen);
    }
    headless
}

#[test]
fn a_world_that_takes_over_five_minutes_to_generate_is_flown() {
    let folder = Folder::new();
    folder.write("slow.xml", &slow_scenario(5, 60));
    folder.succeed("fly --scenario slow.xml --inputs inputs.txt");
    let inputs = folder.read("inputs.txt");
    let lines = Vec::from_iter(inputs.lines());
    let longest_wait = lines.split(|&input| input != "0 0").map(<[_]>::len).max();
    assert!(longest_wait > Some(5 * 60 * 30), "it waited only {longest_wait:?} frames");
}

#[test]
fn a_recording_replays_from_a_first_launch_to_the_same_last_frame() {
    let folder = Folder::new();
    let summary =
        folder.succeed("fly --scenario short-hop --seed 7 --inputs inputs.txt --last-frame a.png");
    assert!(folder.read("inputs.txt").starts_with("clock 7\n0 0\n"));
    let headless = replay(&folder, &[], |_| {});
    let (game, world) = (&headless.game, headless.game.world());
    assert_eq!((game.scene(), game.voyage().is_over), (Scene::Result, true));
    assert_eq!((world.seed, world.maps.len()), (7, 4));
    let outcome = game.voyage().score(world);
    let letters = format!("{0} of {0} letters, score {1};", world.town_count(), outcome.points());
    assert!(summary.contains(&letters), "{summary}");

    let picture = Picture::from_png(&folder.path("a.png"));
    assert_eq!((picture.width, picture.height), SCREEN);
    assert!(picture.shows(&headless.screen, SCREEN, 1, (0, 0)));
    assert!(picture.pixels.iter().all(|pixel| matches!(pixel, [0, 0, 0] | [255, 255, 255])));
}

#[test]
fn a_gif_shows_each_frame_of_its_stretch_at_the_right_moment() {
    let folder = Folder::new();
    folder.succeed(
        "fly --scenario isle.xml --inputs inputs.txt \
         --gif a.gif --gif-start 2 --gif-length 5 --gif-scale 2",
    );
    let mut screens = Vec::new();
    replay(&folder, &["isle.xml"], |screen| screens.push(screen.clone()));
    let (mut hundredths, mut checked) = (0, 0);
    play_gif(&folder.path("a.gif"), |picture, delay| {
        assert_eq!((picture.width, picture.height), (800, 480));
        // Browsers stretch any shorter delay to a tenth of a second.
        assert!(delay >= 2);
        hundredths += delay;
        while checked * 100 / 30 < hundredths as usize {
            let is_right = picture.shows(&screens[60 + checked], SCREEN, 2, (0, 0));
            assert!(is_right, "frame {checked} is wrong");
            checked += 1;
        }
    });
    assert_eq!((hundredths, checked), (500, 150));
    let bytes = folder.path("a.gif").metadata().unwrap().len();
    assert!(bytes < 150 * 2_000, "{bytes} bytes is too many for frame differences");
}

#[test]
fn a_gif_that_would_start_after_the_voyage_is_refused() {
    let folder = Folder::new();
    folder.refuse("fly --scenario isle.xml --gif a.gif --gif-start 9999", 1, "past the end");
    assert_eq!(folder.list(""), ["isle.xml"]);
}

#[test]
fn a_file_is_flown_whatever_it_is_called() {
    let folder = Folder::new();
    for name in [".hidden", "notes.txt", "example.xml", &"é".repeat(127)] {
        folder.write(name, ISLE);
        let summary = folder.succeed(&format!("fly --seed 4294967295 --scenario {name}"));
        assert!(summary.starts_with("Côte, seed 4294967295: home"), "{summary}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_autopilot_flies_and_leaves_pictures() {
    let folder = Folder::new();
    let outcome = folder.run("--scenario isle.xml --seed 5");
    assert_eq!(outcome.status, 0);
    assert!(outcome.stderr.contains("no display"), "{}", outcome.stderr);
    assert!(outcome.stdout.starts_with("Côte, seed 5: home"));
    assert_eq!(folder.list(""), ["dist", "isle.xml"], "saves must be left alone");

    folder.succeed("maps --scenario isle.xml --seed 5 --out ring.png");
    let [ring, expected] = ["dist/ring.png", "ring.png"].map(|name| folder.path(name));
    assert!(Picture::from_png(&ring) == Picture::from_png(&expected));
    folder.succeed("fly --scenario isle.xml --seed 5 --inputs inputs.txt");
    let result = replay(&folder, &["isle.xml"], |_| {}).screen;
    let mut ends_on_the_result = false;
    play_gif(&folder.path("dist/voyage.gif"), |picture, delay| {
        ends_on_the_result = delay >= 400 && picture.shows(&result, SCREEN, 1, (0, 0));
    });
    assert!(ends_on_the_result);
}
