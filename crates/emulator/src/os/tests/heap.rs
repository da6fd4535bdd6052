use super::*;

#[test]
fn blocks_are_dirty_and_aligned_to_no_more_than_eight() {
    check(|os, guest| {
        for size in 1..40 {
            let block = os.realloc(guest, 0, size)?;
            assert_eq!(block % 16, 8);
            assert_eq!(guest.read_bytes(block, size)?, vec![GARBAGE; size]);
        }
        Ok(0)
    });
}

#[test]
fn a_resized_block_moves_and_keeps_its_contents() {
    check(|os, guest| {
        let old = os.realloc(guest, 0, 2)?;
        guest.write(old, &[1, 2])?;
        let new = os.realloc(guest, old, 3)?;
        assert_eq!(guest.read_bytes(new, 3)?, [1, 2, GARBAGE]);
        assert_ne!(guest.read_bytes(old, 2)?, [1, 2]);
        Ok(0)
    });
}

#[test]
fn a_leak_shows_and_freed_room_is_used_again() {
    let mut console = launch(|os, guest| {
        let large = os.realloc(guest, 0, 1 << 20)?;
        os.realloc(guest, large, 10).map(|_| 0)
    });
    for frame in 1..30 {
        assert_eq!(console.update(Controls::default()).unwrap().heap_calls, 2);
        assert_eq!(console.heap_used(), 10 * frame);
    }
}

#[test]
fn misuse_is_refused() {
    check_refused("freed twice", |os, guest| {
        let block = os.realloc(guest, 0, 4)?;
        os.realloc(guest, block, 0)?;
        os.realloc(guest, block, 0).map(|_| 0)
    });
    check_refused("wrote outside its block", |os, guest| {
        let block = os.realloc(guest, 0, 4)?;
        guest.write(block, &[0; 5]).map(|()| 0)
    });
    check_refused("after it was freed", |os, guest| {
        let block = os.realloc(guest, 0, 4)?;
        os.realloc(guest, block, 0)?;
        guest.write(block, &[0]).map(|()| 0)
    });
    check_refused("no room", |os, guest| os.realloc(guest, 0, ARENA_SIZE).map(|_| 0));
}
