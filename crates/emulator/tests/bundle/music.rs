//! The music on the device. In every frame, the twin checks what loops and how loud it is.

use emulator::Event;
use westerlies::{MenuItem, Mood};

use super::*;

#[test]
fn music_streams_in_flight_and_stops_outside_it() -> Result<()> {
    let mut twin = twin(Disk::default(), 1)?;
    fly_to(&mut twin, Scene::Flight)?;
    let mut second_mood = None;
    twin.fly(&mut Autopilot::new(), |twin, call| {
        emulator::bench::check_call(&call)?;
        ensure!(call.cost.bytes_read <= 60_000, "a piece was read whole: {call:?}");
        second_mood =
            twin.host.platform.music.filter(|&(mood, volume)| mood != Mood::Fair && volume == 100);
        Ok(second_mood.is_some())
    })?;
    assert!(second_mood.is_some());

    twin.send(Event::LOCK)?;
    assert_eq!(twin.host.platform.music, None);
    twin.send(Event::UNLOCK)?;
    twin.wait(3)?;
    press(&mut twin, &[Buttons::A])?;
    twin.wait(55)?;
    assert_eq!(twin.host.platform.music, second_mood);

    twin.choose(MenuItem::Title)?;
    twin.wait(10)?;
    assert_eq!(twin.host.platform.music, None);
    assert!(twin.console.log().is_empty(), "{:?}", twin.console.log());
    Ok(())
}

#[test]
fn a_change_of_height_opens_no_file() -> Result<()> {
    let mut twin = twin(Disk::default(), 1)?;
    fly_to(&mut twin, Scene::Flight)?;
    let (mut before, mut changes) = ((None, None), 0);
    twin.fly(&mut Autopilot::new(), |twin, call| {
        let platform = &twin.host.platform;
        let (wind, music) = std::mem::replace(&mut before, (platform.ambience, platform.music));
        // Music and long sounds do stream.
        if wind != platform.ambience && music == platform.music && platform.sounds.is_empty() {
            ensure!(call.cost.bytes_read == 0, "{call:?}");
            changes += 1;
        }
        Ok(changes == 10)
    })?;
    assert_eq!(changes, 10);
    Ok(())
}
