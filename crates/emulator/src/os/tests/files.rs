use super::*;

const READ: u32 = 2;
const WRITE: u32 = 4;

/// Writes `abcd` in two halves, flushes and closes, with `fault` after `healthy` operations.
/// Returns each call's result, and what is left in the file.
fn write_with(healthy: u64, fault: DiskFault) -> ([i32; 4], String) {
    let Console { mut os, mut guest, .. } = launch(|_, _| Ok(0));
    os.disk.schedule(healthy, fault);
    let file = open(&mut os, &mut guest, "f", WRITE).unwrap();
    let bytes = text(&mut guest, "abcd");
    let results = [
        os.write(&mut guest, file, bytes, 2),
        os.write(&mut guest, file, bytes + 2, 2),
        os.flush(&mut guest, file),
        os.close(&mut guest, file),
    ];
    (results.map(Result::unwrap), String::from_utf8(os.disk.files[&b"f"[..]].clone()).unwrap())
}

#[test]
fn each_fault_does_what_it_says() {
    assert_eq!(write_with(5, DiskFault::Dies), ([2, 2, 4, 0], "abcd".into()));
    assert_eq!(write_with(1, DiskFault::Dies), ([-1; 4], "".into()));
    assert_eq!(write_with(1, DiskFault::FailsOnce), ([-1, 2, 2, 0], "cd".into()));
    assert_eq!(write_with(3, DiskFault::FailsOnce), ([2, 2, -1, 0], "".into()));
    assert_eq!(write_with(2, DiskFault::FillsUp), ([2, 0, 2, 0], "ab".into()));
    assert_eq!(write_with(2, DiskFault::PowerCut(1)), ([2, -1, -1, -1], "abc".into()));
}

#[test]
fn a_power_cut_in_a_rename_can_lose_the_file_in_its_way() {
    check(|os, guest| {
        os.disk.insert("a", "new");
        os.disk.insert("b", "old");
        os.disk.schedule(0, DiskFault::PowerCut(1));
        let paths = text(guest, "a\0b");
        assert_eq!(os.rename(guest, paths, paths + 2)?, -1);
        assert!(os.disk.files.keys().eq([b"a"]));
        Ok(0)
    });
}

#[test]
fn reads_are_short() {
    check(|os, guest| {
        os.disk.insert("f", [1; 700]);
        let file = open(os, guest, "f", READ)?;
        let counts = [(); 3].map(|()| os.read(guest, file, SCRATCH, 1000).unwrap());
        assert_eq!(counts, [500, 200, 0]);
        os.close(guest, file)
    });
}

#[test]
fn folders_are_made_one_level_at_a_time() {
    check(|os, guest| {
        assert_eq!(open(os, guest, "a/f", WRITE)?, 0);
        let results = ["a/b", "a", "a", "a/b"].map(|path| {
            let path = text(guest, path);
            os.mkdir(guest, path).unwrap()
        });
        assert_eq!(results, [-1, 0, -1, 0]);
        Ok(0)
    });
}

#[test]
fn a_listing_marks_folders_and_keeps_no_order() {
    check(|os, guest| {
        for path in ["d/1", "d/2", "d/3", "d/.hidden", "d/e/4", "other"] {
            os.disk.insert(path, "");
        }
        let path = text(guest, "d");
        assert_eq!(os.list_files(guest, path, LISTER, 0, 0)?, 0);
        assert!(!os.sound.started.is_sorted());
        os.sound.started.sort();
        assert_eq!(os.sound.started, ["1", "2", "3", "e/"]);
        Ok(0)
    });
}

#[test]
fn misuse_is_refused() {
    check_refused("f was left open", |os, guest| open(os, guest, "f", WRITE).map(|_| 0));
    check_refused("not a plain path", |os, guest| open(os, guest, "../f", READ).map(|_| 0));
    check_refused("closed twice", |os, guest| {
        let file = open(os, guest, "f", WRITE)?;
        os.close(guest, file).and(os.close(guest, file))
    });
    check_refused("not a file open for reading", |os, guest| {
        let file = open(os, guest, "f", WRITE)?;
        os.read(guest, file, SCRATCH, 1)
    });
}
