//! The music: which mood a map has, and when it is heard.

use rules::FullWorld;
use westerlies::{Buttons, MenuItem, Mood, Scene, SystemEvent};
use worldgen::{Scenario, Use};

use crate::player::{Player, title};

/// More frames than a fade takes.
const FADE: u32 = 55;

/// Landed at home, with the music at its full volume.
fn listening() -> Player {
    let mut player = Player::new();
    player.fly_to(Scene::Landed);
    player.wait(FADE);
    assert_eq!(player.machine.platform.music, Some((Mood::Fair, 100)));
    player
}

#[test]
fn ground_and_weather_set_the_mood_between_home_and_the_homecoming() {
    let ground = |tile| format!("<settile type='{tile}' at='@ALL' minx='1' maxx='18'/>");
    let weather = |kind| format!("<weather kind='{kind}' at='@(9,7)' radius='3'/>");
    for (steps, mood) in [
        (ground("field"), Mood::Fair),
        (ground("ocean"), Mood::Sea),
        (ground("sand"), Mood::Heat),
        (ground("rainforest"), Mood::Heat),
        (ground("cold-forest"), Mood::Wild),
        (ground("field") + &weather("thermal"), Mood::Heat),
        (ground("ocean") + &weather("storm"), Mood::Wild),
    ] {
        let map = format!("<map>{steps}<town at='@(3,3)'/></map>");
        let scenario =
            Scenario::parse(format!("<scenario>{map}{map}</scenario>").as_bytes(), Use::Flying);
        let world = FullWorld::generate(&scenario.unwrap(), 1).unwrap();
        let moods = [0, 1, 2].map(|leg| Mood::of(&world, leg));
        assert_eq!(moods, [Mood::Fair, mood, Mood::Homeward], "{steps}");
    }
}

#[test]
fn a_voyage_is_played_through_its_moods_without_a_jump() {
    let player = &mut Player::new();
    player.fly_to(Scene::WorldReady);
    assert_eq!(player.machine.platform.music, None);
    let heard = std::cell::RefCell::new(vec![None]);
    player.fly_until(|player| {
        heard.borrow_mut().push(player.machine.platform.music);
        player.scene() == Scene::Result
    });
    let heard = heard.into_inner();
    for pair in heard.windows(2) {
        let is_smooth = match *pair {
            [Some((old, before)), Some((new, after))] => old == new && before.abs_diff(after) <= 2,
            _ => pair.iter().flatten().all(|&(_, volume)| volume <= 2),
        };
        assert!(is_smooth, "{pair:?}");
    }
    for mood in Mood::ALL {
        assert!(heard.contains(&Some((mood, 100))), "{mood:?} was not heard");
    }
    player.wait(FADE);
    assert_eq!(player.machine.platform.music, None);
}

#[test]
fn it_goes_on_through_a_take_off_and_the_chart() {
    let mut player = listening();
    player.fly_to(Scene::Flight);
    player.hold(Buttons::B, FADE);
    assert_eq!(
        (player.scene(), player.machine.platform.music),
        (Scene::Chart, Some((Mood::Fair, 100)))
    );
}

#[test]
fn the_system_silences_it_until_the_flight_goes_on() {
    use SystemEvent::*;
    let mut player = listening();
    player.fly_to(Scene::Flight);
    for [away, back] in [[Lock, Unlock], [Pause, Resume]] {
        player.machine.send(away);
        assert_eq!(player.machine.platform.music, None);
        player.machine.send(back);
        player.wait(FADE);
        assert_eq!((player.scene(), player.machine.platform.music), (Scene::Paused, None));
        player.press(Buttons::A);
        assert!(matches!(player.machine.platform.music, Some((Mood::Fair, ..20))));
    }
}

#[test]
fn it_stops_for_a_question_and_for_the_title() {
    for item in [MenuItem::Restart, MenuItem::Title] {
        let mut player = listening();
        player.choose(item);
        player.wait(FADE);
        assert_eq!(player.machine.platform.music, None, "{item:?}");
    }
}

#[test]
fn its_option_is_kept_and_leaves_the_other_sounds_alone() {
    use Buttons as B;
    // Music is the third row from the end, and Sound the second.
    for (presses, has_wind) in
        [(&[B::UP, B::UP, B::UP, B::A][..], true), (&[B::UP, B::UP, B::A], false)]
    {
        let mut player = Player::new();
        player.open(title::OPTIONS);
        player.press_all(presses);
        let mut player = player.relaunch();
        player.fly_to(Scene::Flight);
        assert_eq!(player.machine.platform.music, None);
        assert_eq!(player.machine.platform.ambience.is_some(), has_wind);
    }
}
