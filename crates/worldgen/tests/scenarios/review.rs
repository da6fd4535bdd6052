//! What earns a warning, and what does not.

use worldgen::{BUILT_IN_SCENARIOS, EXAMPLE_XML, Review};

use crate::scenario;

fn warnings(xml: &str) -> Vec<String> {
    let review = Review::of_worlds(&scenario(xml), |letter| letter < '\u{2100}');
    assert!(review.failure().is_none());
    review.warnings().iter().map(|it| format!("{}:{}: {it}", it.line(), it.column())).collect()
}

#[test]
fn doubtful_files_are_warned_of_at_their_place() {
    let cases = [
        "<scenario><map><continent/>\n<river/><town/></map></scenario>",
        "<scenario><map><town/>\n<wind layer='mid' dir='N' on='lava'/>\n<repeat times='0'/></map></scenario>",
        "<scenario><map><town/></map>\n<define name='spare'><river/></define></scenario>",
        "<scenario><map>\n<town name='Ely'/><town name='Wells'/>\n<settile type='snow' count='9'/></map></scenario>",
        "<scenario\ndays='1' tank='5'><map><town/><town/></map></scenario>",
        "<scenario name='風'>\n<map title='海'>\n<town name='A町'/></map></scenario>",
        "<scenario><map><town/>\n<draw layer='high' x='4' y='4'>S N</draw>\n<draw layer='mid' x='4' y='4'>S N</draw>\n<draw layer='low' x='4' y='4'>S N</draw></map></scenario>",
        "<scenario><map edge='land'><fill type='snow'/><town at='@(3,12)'/><town at='@(13,2)'/><town at='@(9,7)'/>\n<wind layer='mid' dir='E'/>\n<wind layer='high' dir='E'/></map></scenario>",
        "<scenario>\n<map><settile type='town' at='@(0-19,0-14)' minx='2' maxx='7' miny='3' maxy='8'/></map></scenario>",
    ];
    assert!(cases.iter().all(|xml| !warnings(xml).is_empty()));
    let report = cases.map(|xml| format!("{xml}\n    {}\n", warnings(xml).join("\n    ")));
    insta::assert_snapshot!(report.concat());
}

#[test]
fn a_step_that_works_sometimes_or_somewhere_is_not_idle() {
    let xml = "<scenario><define name='stream'><river/></define>
        <map><continent/><call name='stream'/><town/><settile type='sand' on='lava'/></map>
        <map><clear/><call name='stream'/><town/><oneof><country/><islands/></oneof></map></scenario>";
    assert_eq!(warnings(xml), [""; 0]);
}

#[test]
fn a_faulty_map_is_found_however_seldom_it_is_picked() {
    let good = "<map><town/></map>";
    for before in [0, 17, 31] {
        let maps = format!(
            "{}\n<map><town on='lava'/></map>{}",
            good.repeat(before),
            good.repeat(31 - before)
        );
        let scenario = scenario(format!("<scenario><shuffle pick='1'>{maps}</shuffle></scenario>"));
        let review = Review::of_worlds(&scenario, |_| true);
        assert_eq!(review.failure().map(|(_, error)| error.line), Some(2));
    }
}

#[test]
fn nothing_that_ships_is_doubtful() {
    for xml in BUILT_IN_SCENARIOS.iter().map(|built_in| built_in.xml).chain([EXAMPLE_XML]) {
        assert_eq!(warnings(xml), [""; 0]);
    }
}
