//! Spoils a small good bundle in one way at a time.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use md5::{Digest, Md5};

use super::*;

const PDXINFO: &str = "name=G\nbundleID=g\nversion=1\nbuildNumber=1\nimagePath=art\n\
                       launchSoundPath=art/hello\npdxversion=20000\nbuildtime=0\n";

fn packed(header: &[u8], words: [u32; 4], body: &[u8]) -> Vec<u8> {
    let header = [header, words.map(u32::to_le_bytes).as_flattened()].concat();
    let mut encoder = ZlibEncoder::new(header, Compression::fast());
    encoder.write_all(body).unwrap();
    encoder.finish().unwrap()
}

/// One plane of black, with `padding` bytes after its last row.
fn picture(width: u16, height: u16, flags: u16, padding: u16) -> Vec<u8> {
    let stride = width.div_ceil(8);
    let mut body = [width, height, stride, 0, 0, 0, 0, flags].map(u16::to_le_bytes).concat();
    body.resize(16 + usize::from(stride * height + padding), 0);
    let words = [body.len() as u32, width.into(), height.into(), 0];
    packed(b"Playdate IMG\0\0\0\x80", words, &body)
}

/// A program of eight zeros, whose one relocation is at `offset`.
fn program(digested: &[u8], words: [u32; 4], offset: u8) -> Vec<u8> {
    let header = [&b"Playdate PDX\0\0\0\0"[..], &Md5::digest(digested)].concat();
    packed(&header, words, &[0, 0, 0, 0, 0, 0, 0, 0, offset, 0, 0, 0])
}

/// Opens the good bundle with one entry added or replaced; or, with no contents, left out.
fn open_with(root: &str, path: &str, contents: Option<Vec<u8>>) -> Result<Bundle> {
    let mut entries = BTreeMap::from([
        ("", vec![]),
        ("art/", vec![]),
        ("art/animation.txt", b"frames = icon, cardx3\n".into()),
        ("art/card.pdi", picture(350, 155, 4, 0)),
        ("art/hello.pda", b"Playdate AUD\x44\xac\0\x02\0\0".into()),
        ("art/icon.pdi", picture(32, 32, 4, 0)),
        ("art/launchImage.pdi", picture(400, 240, 4, 2)),
        ("pdex.bin", program(&[0; 8], [8, 8, 1, 1], 4)),
        ("pdxinfo", PDXINFO.into()),
    ]);
    match contents {
        Some(contents) => entries.insert(path, contents),
        None => entries.remove(path),
    };
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in entries {
        zip.start_file(format!("{root}/{path}"), zip::write::SimpleFileOptions::default())?;
        zip.write_all(&contents)?;
    }
    Bundle::from_zip(zip.finish()?.get_ref())
}

#[test]
fn the_good_bundle_opens_unless_its_name_has_a_space() {
    assert_eq!(
        open_with("G.pdx", "absent", None).unwrap().file("pdxinfo").unwrap(),
        PDXINFO.as_bytes()
    );
    assert!(open_with("A G.pdx", "absent", None).is_err());
}

#[test]
fn each_fault_is_found() {
    let bytes = |bytes: &[u8]| Some(bytes.to_vec());
    let info = |right, wrong| Some(PDXINFO.replace(right, wrong).into());
    for (path, contents, cause) in [
        ("art/", None, "no entry for the folder"),
        ("art/.DS_Store", bytes(b""), "dotfile"),
        ("art/launchImage.pdi", None, "has no art/launchImage.pdi"),
        ("art/icon.pdi", Some(picture(32, 31, 4, 0)), "not (32, 32)"),
        ("art/icon.pdi", Some(picture(32, 32, 0, 0)), "flags are 0"),
        ("art/icon.pdi", Some(picture(32, 32, 7, 0)), "128 bytes, not 256"),
        ("art/launchImage.pdi", Some(picture(400, 240, 4, 0)), "12000 bytes, not 12002"),
        ("art/icon-pressed.pdi", Some(picture(32, 31, 4, 0)), "not (32, 32)"),
        ("art/launchImage-list.pdi", Some(picture(32, 32, 4, 0)), "not (400, 240)"),
        ("art/animation.txt", bytes(b"frames = 9x2"), "has no art/9.pdi"),
        ("art/hello.pda", None, "has no art/hello.pda"),
        ("art/hello.pda", bytes(b"RIFF and so on..."), "not Playdate audio"),
        ("art/hello.pda", bytes(b"Playdate AUD\x44\xac\0\x02\0"), "whole samples"),
        ("pdex.bin", Some(program(&[1], [8, 8, 1, 1], 4)), "MD5"),
        ("pdex.bin", Some(program(&[0; 8], [8, 12, 1, 1], 4)), "clear its statics"),
        ("pdex.bin", Some(program(&[0; 8], [8, 8, 0, 1], 4)), "not Thumb"),
        ("pdex.bin", Some(program(&[0; 8], [8, 8, 1, 1], 5)), "outside itself"),
        ("pdxinfo", info("\n", "\r\n"), "LF alone"),
        ("pdxinfo", info("bundleID", "bundleId"), "no bundleID"),
    ] {
        let error = format!("{:#}", open_with("G.pdx", path, contents).err().expect(cause));
        assert!(error.contains(cause), "{error}");
    }
}
