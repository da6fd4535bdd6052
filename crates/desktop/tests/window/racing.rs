//! A friend's flight, raced in the window, and the result that is then copied.

use std::fs;

use rules::Layer;
use westerlies::flight::Flight;
use westerlies::headless::Headless;
use westerlies::{Buttons, Input, SITE, Scene};

use crate::player::{PANEL, launch, program, shows};
use crate::process::wait_for;
use crate::screen::{DOWN, RIGHT, Screen, UP, X};

const ROW: &str = "<scenario name='Row' rules='puzzle'><map>
    <town at='@(3,7)'/><town at='@(6,7)'/><fill type='field'/>
    <wind layer='low' dir='E'/><wind layer='mid' dir='E'/></map></scenario>";
/// Parts of the screen that stand still: the middle of a card, and the words beside a QR code.
const CARD: [usize; 4] = [90, 70, 230, 190];
const WORDS: [usize; 4] = [240, 0, 400, 240];

#[test]
fn a_friends_flight_is_raced_and_the_result_stays_on_the_clipboard() {
    let (screen, data) = (Screen::start(), tempfile::tempdir().unwrap());
    fs::write(data.path().join("row.xml"), ROW).unwrap();
    let fly = ["fly", "--scenario=row.xml", "--flight=a.flight"];
    assert!(program(&screen, data.path()).args(fly).output().unwrap().status.success());
    let (mut twin, mut flight) = (Headless::new(1), Flight::new());
    flight.read_file(&fs::read(data.path().join("a.flight")).unwrap()).unwrap();
    twin.platform.storage.files.insert("scenarios/row.xml".into(), ROW.into());
    twin.platform.clipboard = Some(String::new());
    twin.game.invite_to_race(&flight);
    let _game = launch(&screen, data.path(), &["--race=a.flight", "--scenario=row.xml"]);
    screen.enter_window();

    let follow = |twin: &mut Headless, tapped, part| {
        twin.step(Input { tapped, ..Input::default() });
        (0..120).for_each(|_| _ = twin.step(Input::default()));
        wait_for("the twin's screen", || shows(&screen, &twin.screen, part));
    };
    let press = |twin: &mut Headless, (key, button), part| {
        screen.tap(key);
        follow(twin, button, part);
    };
    let (a, down) = ((X, Buttons::A), (DOWN, Buttons::DOWN));
    follow(&mut twin, Buttons::empty(), CARD);
    assert_eq!(twin.game.scene(), Scene::Challenge);
    while twin.game.scene() != Scene::Puzzle {
        press(&mut twin, a, PANEL);
    }
    let par: Vec<Layer> = twin.game.world().par.settings.to_vec();
    for (step, &wanted) in (1..).zip(&par) {
        while let Some(shown) =
            twin.game.attempt().map(|it| it.setting()).filter(|&it| it != wanted)
        {
            press(&mut twin, if wanted > shown { (UP, Buttons::UP) } else { down }, PANEL);
        }
        press(&mut twin, (RIGHT, Buttons::RIGHT), if step < par.len() { PANEL } else { CARD });
    }
    for (key, part) in [(down, CARD), (down, CARD), (a, WORDS), (a, WORDS)] {
        press(&mut twin, key, part);
    }
    let copied = screen.clipboard();
    assert!(copied.ends_with(&format!("Race it: {}", flight.link(SITE))), "{copied}");
    assert_eq!(Some(copied), twin.platform.clipboard);
}
