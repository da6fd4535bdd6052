//! A bad file is refused with its line, its column and its cause.

use std::fmt::Write;

use worldgen::{Budget, Reader, Scenario, Source, Status, Unreadable, Use};

use crate::{describe, read_in_slices, refusal, scenario};

const CLEAN: &[u8] = include_bytes!("files/clean.xml");

#[test]
fn the_broken_sample_files_name_their_line_and_cause() {
    let check = |bytes: &[u8], expected: &str| assert_eq!(refusal(bytes), expected);
    check(
        include_bytes!("files/broken/misspelled-step.xml"),
        r#"5:5: Unknown element "setile". Did you mean "settile"?"#,
    );
    check(
        include_bytes!("files/broken/misspelled-tile.xml"),
        r#"8:14: Unknown tile "tress". Did you mean "trees"?"#,
    );
    check(
        include_bytes!("files/broken/curly-quotes.xml"),
        r#"5:19: The quotes are curly. Use straight ones: "."#,
    );
    check(
        include_bytes!("files/broken/off-the-map.xml"),
        "7:26: x 14 is outside a map 14 wide (0–13).",
    );
    check(
        include_bytes!("files/broken/empty-range.xml"),
        "4:37: minx is above maxx, so no tile is in range.",
    );
    check(include_bytes!("files/broken/no-town.xml"), r#"2:3: The map "isle" has no town."#);
    check(
        include_bytes!("files/broken/unclosed.xml"),
        "9:1: The map is not closed. It starts on line 2 and needs </map>.",
    );
}

/// Each case followed by its refusal. `embed` makes a file of a case.
fn refusals(cases: &str, embed: impl Fn(&str) -> String) -> String {
    let mut report = String::new();
    for case in cases.lines().map(str::trim).filter(|case| !case.is_empty()) {
        writeln!(report, "{case}\n    {}", refusal(embed(case))).unwrap();
    }
    report
}

#[test]
fn faults_in_steps() {
    let cases = r#"
        <rivr/>
        <mountains/>
        <x:town/>
        <town inn="NW"/>
        <town in="NW" IN="NE"/>
        <town in="NWW"/>
        <clear all="yes"/>
        <fill/>
        <fill type=""/>
        <fill type="desert"/>
        <fill type="grass"/>
        <fill type="feild"/>
        <waterway x="1" y="1"/>
        <river dir="sout"/>
        <river dir="NE"/>
        <river x="-1"/>
        <river x="9-4"/>
        <river y="3-15"/>
        <settile type="sand" at="middle"/>
        <settile type="sand" on="lnad"/>
        <settile type="sand" at="3,4"/>
        <settile type="sand" at="@(3,x)"/>
        <settile type="sand" at="@ALL" count="2"/>
        <settile type="sand" on=","/>
        <settile type="sand" count="1.5"/>
        <settile type="sand" count="99999999999"/>
        <settile type="sand" maxx="20"/>
        <settile type="sand" miny="9-10" maxy="3-8"/>
        <stamp effect="rise"/>
        <stamp radius="101"/>
        <stamp count="1001"/>
        <stamp bias="low"/>
        <highlands above="256"/>
        <smooth passes="17"/>
        <town in=NW/>
        <town in/>
        <town in="NW"name="A"/>
        <town in="NW/>
        <town in="NW”/>
        <town in=‘NW’/>
        <town name="A & B"/>
        <town name="&nbsp;"/>
        <town name="A < B"/>
        <town/ in="NW">
        <town
        <town>
        <town><river/></town>
        <town>Bree</town>
        </river>
        </town in="NW">
        <>
        town/>
        <map/>
        <scenario/>
        <![CDATA[x]]>
        <?xml version="1.0"?>
        <!-- never closed
        <?never closed
        <! comment >"#;
    insta::assert_snapshot!(refusals(cases, |step| {
        format!("<scenario><map><town/>\n{step}\n</map></scenario>")
    }));
}

#[test]
fn faults_in_drawings_winds_and_blocks() {
    let cases = r#"
        <draw>... .. ...</draw>
        <draw>..x</draw>
        <draw>N</draw>
        <draw layer="mid">NEs</draw>
        <draw layer="high">EEW</draw>
        <draw layer="high">E&lt;</draw>
        <draw layer="sky">E</draw>
        <draw>>><<</draw>
        <draw>~<?~</draw>
        <draw>.&nbsp;.</draw>
        <draw x="18">...</draw>
        <draw y="13">. . .</draw>
        <draw x="1-2">.</draw>
        <draw x="1" y="1">1.1</draw>
        <draw x="1" y="1">7</draw>
        <draw x="1" y="1">@@@@@@@</draw>
        <draw/>
        <draw>...
        <draw><![CDATA[..
        <town at="@ALL"/>
        <town at="@(0,3)"/>
        <wind dir="N"/>
        <wind layer="mid"/>
        <wind layer="mid" dir="N" pattern="jet"/>
        <wind layer="high" dir="west"/>
        <wind layer="high" pattern="cyclone"/>
        <wind layer="mid" pattern="monsoon"/>
        <river flow="downhill" dir="N"/>
        <river count="101"/>
        <continent latitude="100-30"/>
        <highlands latitude="10-30"/>
        <repeat/>
        <repeat times="2">
        <oneof/>
        <call name="nothing"/>
        <call name="a"><town/></call>
        <define name="a"/>"#;
    insta::assert_snapshot!(refusals(cases, |step| {
        format!("<scenario><map><town/>\n{step}\n</map></scenario>")
    }));
}

#[test]
fn faults_in_the_outline() {
    let cases = r#"
        <!-- nothing -->
        {"maps": []}
        <!DOCTYPE scenario [<!ENTITY a "b">]><scenario/>
        <!ENTITY a "b"><scenario/>
        <!DOCTYPE scenario <scenario/>
        <senario/>
        <scenario/>
        <scenario>
        <scenario name="a
        <map><town/></map>
        <scenario><town/></scenario>
        <scenario><map><town/></map></scenario><scenario/>
        <scenario><map><town/></map></scenario><map/>
        <scenario><map><town/></map></scenario>.
        <scenario><map><town/></map></map></scenario>
        <scenario day="3"/>
        <scenario fuel="3"/>
        <scenario seed="-1"/>
        <scenario days="0"/>
        <scenario tank="10-20"/>
        <scenario><map width="7"/></scenario>
        <scenario><map height="16"/></scenario>
        <scenario><map width="513"/></scenario>
        <scenario><map gyres="5x2"/></scenario>
        <scenario><map high="NW"/></scenario>
        <scenario><map edge="wall"/></scenario>
        <scenario><shuffle/></scenario>
        <scenario><shuffle pick="2"><map><town/></map></shuffle></scenario>
        <scenario><shuffle pick="0-1"><map><town/></map></shuffle></scenario>
        <scenario><shuffle><shuffle/></shuffle></scenario>
        <scenario><define/></scenario>
        <scenario><define name="a"/><define name="A"/></scenario>
        <scenario><define name="a"><call name="a"/></define></scenario>
        <scenario><define name="a"><call name="b"/></define><define name="b"><call name="a"/></define></scenario>
        <scenario><define name="a"><fill type="tress"/></define></scenario>
        <scenario><define name="a"><town at="@(12,3)"/></define><map width="9"><call name="a"/></map></scenario>
        <scenario><map><call name="a"/></map><define name="a"><town/></scenario>
        <scenario><map edge="land"><draw>.@.</draw></map></scenario>
        <scenario><map><town to="B"/></map></scenario>
        <scenario><map><town/></map><map><town name="B"/></map><map><town to="B"/></map></scenario>
        <scenario><map><town to="B"/></map><shuffle><map><town name="B"/></map></shuffle></scenario>
        <scenario><map><town to="B"/></map><map><town name="B"/></map><map><town name="B"/></map></scenario>"#;
    insta::assert_snapshot!(refusals(cases, str::to_owned));
}

#[test]
fn lines_and_columns_count_characters_whatever_the_line_ending() {
    for ending in ["\n", "\r\n", "\r"] {
        let xml = "\u{feff}<scenario>|<!-- é|-->|<map name='é|'||  hue='1'/>".replace('|', ending);
        assert!(refusal(xml).starts_with("7:3: Unknown attribute"));
    }
    assert!(refusal("\u{feff}<scenario name='é' hue='1'/>").starts_with("1:20: "));
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    for (bytes, cause) in [
        (&b""[..], "The file is empty"),
        (b"<a\xff", "not UTF-8 or UTF-16"),
        (b"\xff\xfe<", "not UTF-8 or UTF-16"),
        (b"\xff\xfe<\0\0\xd8", "not UTF-8 or UTF-16"),
        (b"\xff\xfe\0\0<\0\0\0", "control character"),
        (b"<scenario name='\x1b'>", "control character"),
        (b"<scenario name='\x7f'>", "control character"),
        (b"<scenario name='&#x9b;'>", "stands for a control character"),
    ] {
        assert!(refusal(bytes).contains(cause), "{}", refusal(bytes));
    }
}

/// A file that gives one byte a read, and none past `good_bytes`.
struct Trickle {
    good_bytes: usize,
    failure: Result<usize, Unreadable>,
}

impl Source for Trickle {
    fn size(&mut self) -> Result<usize, Unreadable> {
        Ok(CLEAN.len())
    }

    fn read(&mut self, offset: usize, buffer: &mut [u8]) -> Result<usize, Unreadable> {
        buffer[0] = CLEAN[offset];
        if offset < self.good_bytes { Ok(1) } else { self.failure }
    }
}

#[test]
fn short_reads_are_fine_and_failed_ones_are_reported() {
    let read = |good_bytes, failure| read_in_slices(&mut Trickle { good_bytes, failure }, 500).0;
    assert_eq!(read(CLEAN.len(), Ok(0)), Ok(scenario(CLEAN).identity()));
    for failure in [Err(Unreadable), Ok(0), Ok(usize::MAX)] {
        assert_eq!(describe(&read(0, failure).unwrap_err()), "1:1: The file could not be read.");
        assert_eq!(read(100, failure).unwrap_err().line, 3);
    }
}

#[test]
fn a_bad_file_leaves_no_maps_and_does_not_spoil_the_next() {
    let (mut reader, mut read) = (Reader::new(), Scenario::new());
    for cut in 0..CLEAN.len() - "</scenario>\n".len() {
        reader.start(Use::Flying);
        let mut advance =
            || reader.advance(&mut &CLEAN[..cut], &mut read, &mut Budget::unlimited());
        let first = advance();
        assert!(first.is_err() && advance() == first);
        assert!(read.maps().is_empty());

        reader.start(Use::Flying);
        let status = reader.advance(&mut { CLEAN }, &mut read, &mut Budget::unlimited());
        assert_eq!((status, reader.progress()), (Ok(Status::Done), 1000));
        assert_eq!(read.identity(), scenario(CLEAN).identity());
    }
}
