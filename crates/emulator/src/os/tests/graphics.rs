use super::*;

#[test]
fn a_row_that_changed_and_was_not_marked_is_stale() {
    check_refused("row 239 is stale", |os, guest| os.mark_updated_rows(guest, 0, 238).map(|()| 1));
}

#[test]
fn the_screen_must_be_sent_again_after_the_menu() {
    let mut console = launch(|os, guest| os.mark_updated_rows(guest, 0, 239).map(|()| 1));
    assert_eq!(console.update(Controls::default()).unwrap().rows, 240);
    console.guest.update = |_, _| Ok(0);
    assert_eq!(console.update(Controls::default()).unwrap().rows, 0);
    console.send(Event::RESUME).unwrap();
    assert!(console.update(Controls::default()).unwrap_err().to_string().contains("stale"));
}

#[test]
fn the_update_must_say_whether_it_marked_rows() {
    check_refused("marked 0 rows and returned 1", |_, _| Ok(1));
    check_refused("marked 2 rows and returned 0", |os, guest| {
        os.mark_updated_rows(guest, 3, 4).map(|()| 0)
    });
}

#[test]
fn the_frame_moves_and_keeps_its_contents() {
    let mut console = launch(|os, guest| {
        let frame = os.get_frame(guest)?;
        guest.write(frame, &[7]).map(|()| 0)
    });
    let first = console.os.get_frame(&mut console.guest).unwrap();
    console.update(Controls::default()).unwrap();
    let second = console.os.get_frame(&mut console.guest).unwrap();
    assert_eq!(console.guest.memory[second], 7);
    console.guest.memory[first] = 8;
    let error = console.update(Controls::default()).unwrap_err();
    assert!(error.to_string().contains("the last update's frame pointer"));
}

#[test]
fn misuse_is_refused() {
    check_refused("not on the screen", |os, guest| os.mark_updated_rows(guest, 0, 240).map(|()| 1));
    check_refused("cannot refresh", |os, guest| os.set_refresh_rate(guest, 60.0).map(|()| 0));
    check_refused("not a bitmap", |os, guest| os.set_menu_image(guest, SCRATCH, 0).map(|()| 0));
    check_refused("size of the screen", |os, guest| {
        let bitmap = os.new_bitmap(guest, 200, 240, 1)?;
        os.set_menu_image(guest, bitmap, 0).map(|()| 0)
    });
}
