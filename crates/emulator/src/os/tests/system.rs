use super::*;

#[test]
fn a_launch_must_set_the_update_callback_and_the_refresh_rate() {
    let error = |start| launch_with(start, |_, _| Ok(0)).err().unwrap().to_string();
    assert!(error(|os, guest| os.set_refresh_rate(guest, 30.0).map(|()| 0)).contains("Lua"));
    assert!(
        error(|os, guest| os.set_update_callback(guest, UPDATE, 0).map(|()| 0))
            .contains("refresh rate")
    );
}

#[test]
fn a_button_mask_is_one_byte() {
    check(|os, guest| {
        guest.write(SCRATCH, &[GARBAGE; 4])?;
        os.get_button_state(guest, SCRATCH, 0, 0)?;
        assert_eq!(guest.read_bytes(SCRATCH, 4)?, [32, GARBAGE, GARBAGE, GARBAGE]);
        Ok(0)
    });
}

#[test]
fn the_cranks_change_is_told_once() {
    check(|os, guest| {
        assert_eq!([os.get_crank_change(guest)?, os.get_crank_change(guest)?], [5.0, 0.0]);
        Ok(0)
    });
}

#[test]
fn the_menu_holds_three_items_whose_titles_must_last() {
    fn add(os: &mut Os, guest: &mut dyn Guest, title: &str) -> Result<i32> {
        let title = text(guest, title);
        os.add_menu_item(guest, title, UPDATE, ARENA).map(|_| 0)
    }
    check_refused("only three", |os, guest| add(os, guest, "a").and(add(os, guest, "a")));
    check_refused("\"chart\" did not outlive", |os, guest| {
        add(os, guest, "chart")?;
        text(guest, "other");
        Ok(0)
    });
}

#[test]
fn a_menu_items_userdata_must_be_a_pointer() {
    check_refused("0x2, is not a pointer", |os, guest| {
        let title = text(guest, "chart");
        os.add_menu_item(guest, title, UPDATE, 2).map(|_| 0)
    });
}

#[test]
fn a_missing_sound_is_null_and_cannot_be_played() {
    check_refused("0x0 is not a sample", |os, guest| {
        let (path, player) = (text(guest, "absent"), os.new_player(guest)?);
        let sample = os.load_sample(guest, path)?;
        os.set_sample(guest, player, sample).map(|()| 0)
    });
    check_refused("has no sample", |os, guest| {
        let player = os.new_player(guest)?;
        os.play(guest, player, 1, 1.0)
    });
}

#[test]
fn a_missing_stream_cannot_be_played() {
    check_refused("has no file", |os, guest| {
        let (path, player) = (text(guest, "absent.pda"), os.new_stream(guest)?);
        assert_eq!(os.load_stream(guest, player, path)?, 0);
        os.play_stream(guest, player, 1)
    });
}

#[test]
fn text_must_not_be_the_logs_format() {
    check_refused("format is \"100%\"", |os, guest| {
        let format = text(guest, "100%");
        os.log_to_console(guest, format, 0).map(|()| 0)
    });
}
