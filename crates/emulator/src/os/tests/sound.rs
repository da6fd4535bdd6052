use super::*;

/// A file player that is looping `tune.pda`.
fn looping(os: &mut Os, guest: &mut dyn Guest) -> Result<Address> {
    std::sync::Arc::make_mut(&mut os.bundle).insert("tune.pda".into(), Vec::new());
    let (player, path) = (os.new_stream(guest)?, text(guest, "tune.pda"));
    os.load_stream(guest, player, path)?;
    os.play_stream(guest, player, 0)?;
    Ok(player)
}

#[test]
fn a_paused_stream_is_silent_until_it_is_played_again() {
    check(|os, guest| {
        let player = looping(os, guest)?;
        os.set_stream_volume(guest, player, 0.5, 0.5)?;
        os.pause_stream(guest, player)?;
        assert!(os.sound.looping.is_empty());
        os.play_stream(guest, player, 0)?;
        assert!(os.sound.looping.contains("tune"));
        assert_eq!(os.sound.volume("tune"), Some(0.5));
        Ok(0)
    });
}

#[test]
fn a_stream_is_not_played_or_paused_twice() {
    check_refused("neither paused nor rewound", |os, guest| {
        let player = looping(os, guest)?;
        os.play_stream(guest, player, 0)
    });
    check_refused("is not playing", |os, guest| {
        let player = looping(os, guest)?;
        os.pause_stream(guest, player)?;
        os.pause_stream(guest, player).map(|()| 0)
    });
}

#[test]
fn a_volume_is_from_0_to_1_and_the_same_on_both_sides() {
    check_refused("not from 0 to 1", |os, guest| {
        let player = looping(os, guest)?;
        os.set_stream_volume(guest, player, 50.0, 50.0).map(|()| 0)
    });
    check_refused("panning", |os, guest| {
        let player = looping(os, guest)?;
        os.set_stream_volume(guest, player, 0.5, 0.0).map(|()| 0)
    });
}
