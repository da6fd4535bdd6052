//! A story's words: how they are read, where they go, and what they leave alone.

use rules::{Cue, Face, FullWorld, MAX_STORY_BYTES, Role, Story, TownId};
use worldgen::{EPISODES, Review};

use crate::{describe, read_in_slices, refusal, scenario};

pub const TOLD: &str = r#"<scenario name="The Odyssey" author="A. Maker" rules="expedition">
  <prologue who="Athena" face="duchess">Ten years, and not one letter home.</prologue>
  <map title="Aeolia">
    <continent/>
    <town name="Ithaca"/>
    <town name="Bronze Walls" to="Far Shore" parcel="ice" cargo="Bag of winds"
          who="Aeolus" says="Do not open it." thanks="You opened it."/>
    <town name="Far Shore"/>
    <outpost at="@(4,7)" kind="ship" name="Sirens" says="Sing? Us?"/>
  </map>
  <epilogue>She has finished the weaving.</epilogue>
</scenario>"#;
const SECOND: TownId = TownId { map: 0, town: 1 };

fn world(xml: &str, seed: u32) -> FullWorld {
    FullWorld::generate(&scenario(xml), seed).unwrap()
}

fn with_prologue(words: &str) -> String {
    format!("<scenario><prologue>{words}</prologue><map><clear/><town/></map></scenario>")
}

fn prologue(words: &str) -> String {
    world(&with_prologue(words), 1).story.words(Role::Prologue).unwrap().into()
}

#[test]
fn every_passage_reaches_its_place_in_the_world() {
    let story = world(TOLD, 1).story;
    let told = story.passages().map(|it| (it.cue, it.who, it.face.map(Face::name), it.words));
    let expected = [
        (Role::Author.into(), "A. Maker", None, ""),
        (Role::Prologue.into(), "Athena", Some("duchess"), "Ten years, and not one letter home."),
        (Role::Epilogue.into(), "", None, "She has finished the weaving."),
        (Role::Host.at(SECOND), "Aeolus", None, ""),
        (Role::Says.at(SECOND), "", None, "Do not open it."),
        (Role::Thanks.at(SECOND), "", None, "You opened it."),
        (Role::Cargo.at(SECOND), "", None, "Bag of winds"),
        (Cue::outpost(0, 0), "Sirens", None, "Sing? Us?"),
    ];
    assert_eq!(Vec::from_iter(told), expected);
}

#[test]
fn words_change_neither_the_identity_nor_the_world() {
    let mute = r#"<scenario name="The Odyssey" rules="expedition"><map title="Aeolia"><continent/>
        <town name="Ithaca"/> <town name="Bronze Walls" to="Far Shore" parcel="ice"/>
        <town name="Far Shore"/> <outpost at="@(4,7)" kind="ship"/></map></scenario>"#;
    for seed in 1..=5 {
        assert!(FullWorld { story: Story::new(), ..world(TOLD, seed) } == world(mute, seed));
    }
    for (written, other) in [(r#"parcel="ice""#, r#"parcel="anvil""#), ("@(4,7)", "@(4,8)")] {
        assert_ne!(scenario(TOLD.replace(written, other)).identity(), scenario(TOLD).identity());
    }
}

#[test]
fn a_page_is_the_same_however_it_is_typed() {
    let clean = "Café, \"Ten\" & <one>.\nGo.";
    for typed in [
        "Café, \"Ten\" &amp; &lt;one>.\n\nGo.",
        "\r\n   Cafe\u{301},\t&quot;Ten\"\r\n  &amp;\u{a0}&lt;one&gt;. \r\n \r\n\r\n  Go.\r\n",
        "Caf&#233;, <!-- note -->\"Ten\" <![CDATA[& <one>.]]>\r\rGo.",
    ] {
        assert_eq!(prologue(typed), clean);
        let xml = with_prologue(typed);
        assert_eq!(read_in_slices(&mut xml.as_bytes(), 1).0, Ok(scenario(&xml).identity()));
    }
}

#[test]
fn words_are_kept_whole_up_to_their_limits_and_refused_past_them() {
    let longest = "é".repeat(MAX_STORY_BYTES / 2);
    assert_eq!(prologue(&longest), longest);
    let refused = refusal(with_prologue(&format!("{longest}!")));
    assert!(
        refused.ends_with("over the limit of 16384 bytes of story in a scenario."),
        "{refused}"
    );

    let says = |words: &str| {
        format!("<scenario><map><clear/><town says='{words}' thanks='{words}'/></map></scenario>")
    };
    let speech = "é".repeat(500);
    let story = world(&says(&speech), 1).story;
    assert_eq!(story.words(Role::Thanks.at(TownId::HOME)), Some(&*speech));
    let refused = refusal(says(&format!("{speech}!")));
    assert_eq!(refused, "1:30: This is over the limit of 1000 bytes in one speech.");
}

#[test]
fn a_speech_that_every_town_repeats_can_outgrow_a_world() {
    let map = format!(
        "<map><clear/><repeat times='6'>\n<town says='{}'/></repeat></map>",
        "a".repeat(999)
    );
    let error =
        FullWorld::generate(&scenario(format!("<scenario>{}</scenario>", map.repeat(3))), 1);
    assert!(
        describe(&error.unwrap_err()).starts_with("4:1: This is over the limit of 16384 bytes")
    );
}

#[test]
fn a_later_step_adds_words_to_a_borrowed_town_and_leaves_its_name() {
    let xml = r#"<scenario rules="expedition"><define name="unused"><town says="No"/></define>
        <map from="earth/Europe">
          <town at="@(9,6)" name="Paris" face="poet" says="Bonjour" parcel="none"/>
          <town at="@(9,6)" says="Salut"/>
          <town at="@(1,12)" says="Lost"/> <settile type="sand" at="@(1,12)"/> <town at="@(1,12)"/>
        </map></scenario>"#;
    let world = world(xml, 1);
    let paris = world.town(SECOND).unwrap();
    assert_eq!((&*paris.name, paris.parcel), ("Paris", None));
    let told = world.story.passages().map(|it| (it.cue, it.words));
    assert_eq!(
        Vec::from_iter(told),
        [(Role::Says.at(SECOND), "Salut"), (Role::Host.at(SECOND), "")]
    );
    let review = Review::of_seeds(&scenario(xml), |_| true, 1..=20);
    let lines = Vec::from_iter(review.warnings().iter().map(|warning| warning.line()));
    assert_eq!(lines, [1], "Lisbon's removal is meant, and only the definition is unused");
}

#[test]
fn what_cannot_be_told_is_refused_with_its_cause() {
    let town = |rules: &str, attributes: &str| {
        format!(
            "<scenario rules='{rules}'><map><clear/><town/><town {attributes}/></map></scenario>"
        )
    };
    for (xml, cause) in [
        (with_prologue(" "), "This <prologue> is empty. It needs some words."),
        (with_prologue("a <b>bold</b> word"), "The prologue holds only words."),
        (with_prologue("salt & pepper"), "Write &amp; for the sign itself."),
        ("<scenario><map><epilogue>End</epilogue></map></scenario>".into(), "directly inside"),
        (town("classic", "face='dutchess'"), r#"Did you mean "duchess"?"#),
        (town("classic", "name='Spoon End' to='Spoons End'"), r#"Did you mean "Spoon End"?"#),
        (town("classic", "parcel='ice'"), r#"parcel needs rules="expedition""#),
        (town("classic", "cargo='Tea'"), r#"cargo needs rules="expedition""#),
        (town("expedition", "parcel='none' cargo='Tea'"), "this town has none"),
        (town("puzzle", "thanks='Ta'"), "A puzzle has no mail"),
        (town("classic", "/><outpost at='@(4,7)'"), r#"<outpost> needs rules="expedition""#),
    ] {
        assert!(refusal(&xml).contains(cause), "{}", refusal(&xml));
    }
}

#[test]
fn a_cut_name_and_a_missing_letter_are_warned_of() {
    let xml = TOLD.replace("Aeolus", &"Aeolus ".repeat(8)).replace("weaving", "weaving 風");
    let review = Review::of_text(&scenario(xml), |letter| letter != '風');
    let warnings = Vec::from_iter(review.warnings().iter().map(|it| format!("{} {it}", it.line())));
    assert!(warnings[0].starts_with("6 The game shows only 48 bytes"), "{warnings:?}");
    assert!(warnings[1].starts_with("11 The game's typeface lacks the letter \"風\""));
}

#[test]
fn every_episode_of_our_own_is_sound_and_has_someone_at_every_town() {
    for episode in EPISODES {
        let scenario = scenario(episode.xml);
        let review = Review::of_worlds(&scenario, |_| true);
        assert_eq!((review.failure(), review.warnings()), (None, &[][..]), "{}", episode.key);
        assert!(scenario.name() == episode.title && scenario.seed().is_some());
        let world = FullWorld::generate(&scenario, 0).unwrap();
        let has = |cue: Cue| world.story.find(cue).is_some();
        assert!(has(Role::Prologue.into()) && has(Role::Epilogue.into()));
        assert!(world.towns().all(|(town, _)| has(Role::Host.at(town))), "{}", episode.key);
    }
}
