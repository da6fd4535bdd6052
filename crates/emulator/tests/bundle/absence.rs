//! The system menu, the lock screen, Mirror, and a player who has walked away.

use emulator::{Event, fixtures};
use gfx::HEIGHT;
use rules::Layer;
use westerlies::{FRAME_RATE, MenuItem};

use super::*;

const TWO_MINUTES: usize = 2 * 60 * FRAME_RATE as usize;

fn in_mid_air() -> Result<Twin<Arm>> {
    let mut twin = twin(Disk::default(), 1)?;
    twin.fly(&mut fixtures::classic_pilot(), |twin, _| Ok(twin.host.game.voyage().steps == 3))?;
    Ok(twin)
}

/// Low over mountains, where there is no wind to carry the balloon to a town.
fn stranded() -> Result<Twin<Arm>> {
    let land = r#"<fill type="mountain"/><settile type="town" at="@(5,5)"/>"#;
    let (disk, mut pilot) =
        fixtures::only_scenario(format!(r#"<scenario days="99"><map>{land}</map></scenario>"#));
    let mut twin = twin(disk, 1)?;
    twin.fly(&mut pilot, |twin, _| Ok(twin.host.game.voyage().steps == 8))?;
    press(&mut twin, &[Buttons::DOWN; 2])?;
    Ok(twin)
}

#[test]
fn the_press_that_chose_a_menu_item_does_not_answer_it() -> Result<()> {
    let still_down = holding(Buttons::A);
    let up_again = Input { tapped: Buttons::A, ..Input::default() };
    for (item, scene) in MenuItem::ALL.into_iter().zip([Scene::Chart, Scene::Notice, Scene::Title])
    {
        for (first, frames_held) in [(still_down, 0), (still_down, 40), (up_again, 0)] {
            let mut twin = in_mid_air()?;
            twin.send(Event::PAUSE)?;
            twin.choose(item)?;
            twin.send(Event::RESUME)?;
            twin.step(first)?;
            (0..frames_held).try_for_each(|_| twin.step(still_down).map(drop))?;
            twin.wait(5)?;
            assert_eq!((twin.scene(), twin.host.game.voyage().steps), (scene, 3), "{item:?}");
            press(&mut twin, &[if scene == Scene::Chart { Buttons::B } else { Buttons::A }])?;
            assert_ne!(twin.scene(), scene, "a new press must count");
        }
    }
    Ok(())
}

#[test]
fn nothing_done_while_the_game_was_away_takes_off() -> Result<()> {
    let mut twin = twin(Disk::default(), 1)?;
    fly_to(&mut twin, Scene::Landed)?;
    twin.wait(30)?;
    let stowed = Input { crank: 90, docked: true, ..Input::default() };
    for absence in Event::ABSENCES {
        for input in [stowed, holding(Buttons::UP), Input { tapped: Buttons::A, ..stowed }] {
            absence.iter().try_for_each(|&event| twin.send(event).map(drop))?;
            twin.step(input)?;
            twin.wait(2)?;
            assert_eq!(twin.scene(), Scene::Landed, "{input:?} after {absence:?}");
        }
    }
    twin.step(stowed)?;
    assert_eq!(twin.scene(), Scene::Cutscene, "the same turn must count while the game runs");
    Ok(())
}

#[test]
fn every_absence_leaves_a_flight_paused_and_the_screen_redrawn() -> Result<()> {
    let mut twin = in_mid_air()?;
    for absence in Event::ABSENCES {
        assert_eq!(twin.scene(), Scene::Flight);
        absence.iter().try_for_each(|&event| twin.send(event).map(drop))?;
        assert_eq!(twin.step(holding(Buttons::A))?.cost.rows, HEIGHT, "{absence:?}");
        twin.wait(3)?;
        assert_eq!((twin.scene(), twin.console.is_kept_awake()), (Scene::Paused, false));
        twin.step(holding(Buttons::A))?;
    }
    Ok(())
}

#[test]
fn a_flight_left_for_two_minutes_is_paused_and_saved() -> Result<()> {
    let untouched = |_| Input::default();
    let jammed = |_| holding(Buttons::LEFT);
    let trembling = |frame| Input { crank: [1, -2, 1][frame % 3], ..Input::default() };
    for input in [untouched as fn(usize) -> Input, jammed, trembling] {
        let mut twin = stranded()?;
        (0..TWO_MINUTES - 10).try_for_each(|frame| twin.step(input(frame)).map(drop))?;
        assert_eq!((twin.scene(), twin.console.is_kept_awake()), (Scene::Flight, true));
        (0..20).try_for_each(|frame| twin.step(input(frame)).map(drop))?;
        assert_eq!((twin.scene(), twin.console.is_kept_awake()), (Scene::Paused, false));

        let mut next = super::twin(twin.console.disk().clone(), 1)?;
        next.wait(6)?;
        assert!(next.host.game.voyage() == twin.host.game.voyage());
        assert_eq!(next.host.game.voyage().balloon.place.aloft.layer, Layer::Low);
    }
    Ok(())
}

#[test]
fn a_touch_of_a_button_or_the_crank_keeps_a_flight_going() -> Result<()> {
    let mut twin = stranded()?;
    for touch in [holding(Buttons::LEFT), Input { crank: -5, ..Input::default() }] {
        twin.wait(TWO_MINUTES * 2 / 3)?;
        twin.step(touch)?;
    }
    twin.wait(TWO_MINUTES * 2 / 3)?;
    assert_eq!(twin.scene(), Scene::Flight);
    Ok(())
}
