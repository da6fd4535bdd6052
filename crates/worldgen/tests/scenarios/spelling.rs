//! Files as people save them give the same world as clean ones.

use rules::FullWorld;
use worldgen::HighPattern;

use crate::{one_map, read_in_slices, refusal, scenario};

const CLEAN: &str = include_str!("files/clean.xml");

#[track_caller]
fn check_same(bytes: impl AsRef<[u8]>) {
    let (clean, other) = (scenario(CLEAN), scenario(&bytes));
    assert_eq!(other.name(), "Côte");
    assert_eq!(read_in_slices(&mut bytes.as_ref(), 1).0, Ok(clean.identity()));
    assert!(FullWorld::generate(&other, 7).unwrap() == FullWorld::generate(&clean, 7).unwrap());
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn name_of(spelling: &str) -> String {
    scenario(CLEAN.replace("Côte", spelling)).name().into()
}

#[test]
fn the_sample_files_are_all_the_same() {
    check_same(include_bytes!("files/same/loose.xml"));
    check_same(include_bytes!("files/same/notepad-bom-crlf.xml"));
    check_same(include_bytes!("files/same/upper-case.xml"));
    check_same(include_bytes!("files/same/utf-16.xml"));
}

#[test]
fn utf16_is_read_in_either_byte_order_by_its_mark() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        check_same(utf16(CLEAN, order));
        for text in [CLEAN, "<scenario/>"] {
            let unmarked = refusal(&utf16(text, order)[2..]);
            assert!(unmarked.ends_with("as plain text in UTF-8."), "{unmarked}");
        }
        assert_eq!(scenario(utf16(&CLEAN.replace("Côte", "🎈"), order)).name(), "🎈");
    }
}

#[test]
fn a_character_may_straddle_two_reads() {
    for padding in 16_350..16_390 {
        let text = " ".repeat(padding) + &CLEAN.replace("Côte", "🎈é");
        assert_eq!(scenario(&text).name(), "🎈é");
        assert_eq!(scenario(utf16(&text[8200..], u16::to_be_bytes)).name(), "🎈é");
    }
}

#[test]
fn layout_and_spelling_change_nothing() {
    for (from, to) in [
        ("\n", "\r"),
        ("\n", ""),
        (" ", "\t"),
        (" ", "\u{a0}"),
        (" ", "\n  "),
        ("=\"", " = \" "),
        ("/>", " />"),
        ("<settile", "<SetTile"),
        ("</map>", "</MAP >"),
        ("<scenario", "\n<?XML version='1.0'?>\n<!doctype scenario><!-- a ---><scenario"),
        ("/>", "><!-- <a> -- \"b\" it's --></settile>"),
        ("<scenario", "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n<scenario"),
        ("</scenario>", "</scenario>\n<!---->\n"),
        ("<scenario", "<!DOCTYPE scenario>\n<scenario"),
        ("<scenario", "<?xml version='1.0'?><!DOCTYPE scenario PUBLIC \"a>[\" 'b' [ ] ><scenario"),
        ("<scenario", "<?xml-model href=\"it's > this\"?><?a?><scenario"),
        ("</map>", "<?editor <fold>??><![CDATA[ ]]></map>"),
        ("<scenario", "<scenario xmlns='urn:a' xmlns:b='urn:b' b:name='c' xml:lang='fr'"),
        ("<settile", "<settile xml:space='preserve'"),
        ("@ALL", "all"),
        ("@CENTER", "Centre"),
        ("ô", "&#xF4;"),
        ("\"12\"", "\"012 – 12\""),
        ("on=\"field\"", "on=\"Field , fi&#101;ld\""),
        ("type=\"ocean\" at=\"@ALL\"", "at=\"@ALL\" type=\"ocean\" minx=\"0\""),
    ] {
        assert!(CLEAN.contains(from));
        check_same(CLEAN.replace(from, to));
    }
}

#[test]
fn a_space_inside_the_brackets_of_a_tag_is_named() {
    let space = "A tag's name must follow its < or </ at once. Remove the space.";
    assert_eq!(refusal(CLEAN.replace("<map", "< map")), format!("2:3: {space}"));
    assert_eq!(refusal(CLEAN.replace("</map", "</ map")), format!("9:3: {space}"));
    assert!(refusal(CLEAN.replace("/>", "/ >")).ends_with("must come just before the >."));
}

#[test]
fn any_change_of_meaning_changes_the_identity() {
    let changes = [
        ("", ""),
        ("Côte\"", "Cote\""),
        ("Côte\"", "Côte\" days=\"9\""),
        ("Côte\"", "Côte\" tank=\"9\""),
        ("isle", "isla"),
        ("\"14\"", "\"15\""),
        ("\"14\"", "\"14\" gyres=\"2x1\""),
        ("\"14\"", "\"14\" high=\"east\""),
        ("trees", "sand"),
        ("(3,3)", "(3,4)"),
        ("(3,3)", "(4,3)"),
        ("\"12\"", "\"12-13\""),
        ("on=", "beside="),
        ("</map>", "<town/></map>"),
        ("</map>", "<town name=\"A\"/></map>"),
        ("</map>", "<town name=\"B\"/></map>"),
        ("Côte\"", "Côte\" seed=\"0\""),
        ("\"14\"", "\"14\" title=\"A\""),
        ("\"14\"", "\"14\" edge=\"land\""),
        ("</map>", "<town to='home'/></map>"),
        ("</map>", "<town at='@(5,5)'/></map>"),
        ("</map>", "<town on='sea'/></map>"),
        ("</map>", "<river/></map>"),
        ("</map>", "<river count='2'/></map>"),
        ("</map>", "<river flow='downhill' x='4-9' y='5-10'/></map>"),
        ("</map>", "<river/><river/></map>"),
        ("</map>", "<oneof><river/><river/></oneof></map>"),
        ("</map>", "<oneof><river/></oneof><river/></map>"),
        ("</map>", "<repeat times='2'><river/></repeat></map>"),
        ("</map>", "<lowlands/></map>"),
        ("</map>", "<lowlands latitude='9'/></map>"),
        ("</map>", "<wind layer='mid' dir='N'/></map>"),
        ("</map>", "<wind layer='low' dir='N'/></map>"),
        ("</map>", "<wind layer='low' pattern='jet'/></map>"),
    ];
    let identities = changes.map(|(from, to)| scenario(CLEAN.replace(from, to)).identity());
    assert_eq!(std::collections::BTreeSet::from(identities).len(), changes.len());
}

/// Logbooks and world codes hold identities, so the same file must keep the same one.
#[test]
fn identities_are_stable() {
    let every_step = r#"<clear/><waterway x="1" y="2" dir="S"/><river dir="W"/><channel from="E"/>
        <country/><islands/><fill type="sand"/><stamp effect="lower" bias="high"/><oceans/>
        <lowlands above="9"/><midlands/><highlands/><smooth/><continent/><town in="NE" name="A"/>"#;
    let identities =
        [CLEAN, &one_map(r#"high="south-east""#, every_step)].map(|xml| scenario(xml).identity());
    assert_eq!(identities, [2_999_268_192, 1_449_123_485]);
}

#[test]
fn the_rules_and_winds_are_read() {
    let plain = scenario("<scenario><map><town/></map></scenario>");
    let map = &plain.maps()[0];
    assert_eq!((plain.name(), plain.days(), plain.tank()), ("Unnamed", None, None));
    assert_eq!((map.name(), map.width(), map.height()), ("map 1", 20, 15));
    assert_eq!((map.gyres(), map.high()), (None, None));

    let full = scenario(
        r#"<scenario days="30" tank="120"><map gyres="3 X 2" high="North-East"><town/></map></scenario>"#,
    );
    assert_eq!((full.days(), full.tank()), (Some(30), Some(120)));
    assert_eq!(full.maps()[0].gyres(), Some((3, 2)));
    assert_eq!(full.maps()[0].high(), Some(HighPattern::NorthEast));
}

#[test]
fn keywords_may_be_spelled_plainly() {
    let identity = |high, steps| scenario(one_map(&format!("high='{high}'"), steps)).identity();
    let exact = identity("north-east", "<town in='SW'/><fill type='warm-forest'/>");
    assert_eq!(identity("NE", "<town in='south west'/><fill type='warm forest'/>"), exact);
    assert_eq!(identity("northeast", "<town in='Southwest'/><fill type='WARM_FOREST'/>"), exact);
}

#[test]
fn names_keep_their_text() {
    assert_eq!(name_of("&lt;A&gt; &amp; &quot;B&apos;"), "<A> & \"B'");
    assert_eq!(name_of("Tom’s “isle” > it's"), "Tom’s “isle” > it's");
    assert_eq!(name_of(" two\r\n  lines&#10;"), "two lines");
    assert_eq!(name_of("&amp;amp;"), "&amp;");
}

#[test]
fn a_long_name_is_cut_between_characters() {
    assert_eq!(name_of(&"x".repeat(48)), "x".repeat(48));
    assert_eq!(name_of(&"x".repeat(49)), "x".repeat(45) + "…");
    assert_eq!(name_of(&"é".repeat(4000)), "é".repeat(22) + "…");
    assert_eq!(name_of(&"&#233;".repeat(1000)), "é".repeat(22) + "…");
}

#[test]
fn latin_1_is_refused_at_its_first_accent() {
    let latin_1: Vec<u8> = CLEAN.chars().map(|character| character as u8).collect();
    assert_eq!(
        refusal(latin_1),
        "1:18: This is not UTF-8 or UTF-16 text. Save the file as plain text in UTF-8."
    );
}
