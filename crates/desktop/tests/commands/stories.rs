//! A story's words, written parcels and written outposts, through every export and the import.

use rules::{OutpostKind, ParcelKind, Role, TownId};
use serde_json::{Value, json};

use crate::program::Folder;
use crate::tmx_file::TmxFile;
use crate::worlds::{assert_same_voyage, generate, spot};

/// Two of its towns write to each other, and par does not pass its outpost.
pub const ODYSSEY: &str = r#"<scenario name="The Odyssey" author="A. Maker" rules="expedition">
  <prologue who="Athena" face="duchess">Ten years, and not
    one letter home.

    Go &amp; "see".</prologue>
  <prologue>Dawn.</prologue>
  <map title="Aeolia">
    <clear/>
    <town name="Ithaca" at="@(3,7)" parcel="none"/>
    <town name="Bronze Walls" at="@(9,9)" to="Far Shore" parcel="ice" cargo="Bag of winds"
          who="Aeolus" face="admiral" says="Don't open it." thanks="You opened it."/>
    <town name="Far Shore" at="@(15,8)" to="Bronze Walls"/>
    <country/>
    <outpost at="@(4,0)" kind="ship" name="Sirens" says="Sing? Us?"/>
  </map>
  <epilogue>She has finished the weaving.</epilogue>
</scenario>"#;
const WALLS: TownId = TownId { map: 0, town: 1 };

fn folder_with(xml: &str) -> Folder {
    let folder = Folder::new();
    folder.write("s.xml", xml);
    folder
}

fn json_of(xml: &str) -> Value {
    serde_json::from_str(&folder_with(xml).succeed("maps --scenario s.xml --format json")).unwrap()
}

/// Adds `properties` before the first that is called `before`.
fn with(file: TmxFile, before: &str, properties: &str) -> TmxFile {
    let before = format!(r#"<property name="{before}""#);
    file.replace(&before, &format!("{properties}{before}"))
}

#[test]
fn json_has_the_words_only_where_they_are_written() {
    let json = json_of(ODYSSEY);
    let first = "Ten years, and not one letter home.\nGo & \"see\".";
    let prologue =
        json!([{"who": "Athena", "face": "duchess", "words": first}, {"words": "Dawn."}]);
    assert_eq!((&json["author"], &json["prologue"]), (&json!("A. Maker"), &prologue));
    assert_eq!(json["epilogue"], json!([{"words": "She has finished the weaving."}]));
    let (towns, keys) = (&json["maps"][0]["towns"], ["who", "face", "says", "thanks"]);
    let words = ["Aeolus", "admiral", "Don't open it.", "You opened it."];
    assert_eq!(keys.map(|key| towns[1][key].clone()), words);
    assert_eq!(towns[1]["parcel"]["cargo"], "Bag of winds");
    assert_eq!(keys.map(|key| towns[2].get(key)), [None; 4]);
    let sirens = json!({"x": 4, "y": 0, "kind": "ship", "par_step": 0, "name": "Sirens", "says": "Sing? Us?"});
    assert_eq!(json["maps"][0]["outposts"], json!([sirens]));

    let plain = Folder::new().succeed("maps --scenario expedition --format json");
    for key in keys.iter().chain(&["author", "prologue", "epilogue", "cargo"]) {
        assert!(!plain.contains(&format!("\"{key}\"")), "{key}");
    }
}

#[test]
fn text_ends_with_the_words() {
    let text = folder_with(ODYSSEY).succeed("maps --scenario s.xml --format text");
    let words = "
The Odyssey
  author: A. Maker

Prologue
  who: Athena
  face: duchess
  page: Ten years, and not one letter home.
  page: Go & \"see\".

Prologue
  page: Dawn.

Bronze Walls, on map 1
  cargo: Bag of winds
  who: Aeolus
  face: admiral
  says: Don't open it.
  thanks: You opened it.

The outpost at (4,0), on map 1
  name: Sirens
  says: Sing? Us?

Epilogue
  page: She has finished the weaving.

";
    assert_eq!(text, format!("{}{words}", generate(ODYSSEY, 1)));
}

#[test]
fn any_words_come_back_from_drawings_and_tiled_maps_and_cannot_control_a_terminal() {
    let odd = "&lt;b>&amp;amp; &quot;' ]]> --> \\n é&#x202e;\u{2028}\u{a0}a&#9;&#9;b";
    let long = format!("{odd} {}", "&amp;".repeat(900));
    let mut xml = ODYSSEY.to_owned();
    for name in ["A. Maker", "Athena", "Aeolus", "Bag of winds", "Sirens"] {
        xml = xml.replace(name, odd);
    }
    for speech in ["Dawn.", "Don't open it.", "You opened it.", "Sing? Us?"] {
        xml = xml.replace(speech, &long);
    }
    let (folder, world) = (folder_with(&xml), generate(&xml, 2));
    let export =
        |format| folder.succeed(&format!("maps --scenario s.xml --seed 2 --format {format}"));
    assert_same_voyage(&generate(&export("xml"), 9), &world, "drawings");
    let file = TmxFile::of(&xml);
    let (copy, warnings) = file.import();
    assert_same_voyage(&copy, &world, "Tiled");
    assert_eq!(warnings, "");
    let says = world.story.words(Role::Says.at(WALLS)).unwrap();
    assert_eq!(json_of(&xml)["maps"][0]["towns"][1]["says"], says);
    for text in [export("xml"), export("json"), export("text"), file.text] {
        assert!(!text.contains('\u{202e}') && !text.contains('\t'), "{text}");
    }
}

#[test]
fn words_parcels_and_outposts_are_edited_in_tiled() {
    let pages = r#"<property name="Prologue 10">Last &amp;
first.

Next.</property><property name="prologue 10 who" value="Homer"/>
        <property name="epilog 2" value="Lost."/><property name="epilogue 3" value=""/>"#;
    let hut = r#"<object id="40" name="Cave" x="264" y="130"><point/></object></objectgroup>"#;
    let file = with(TmxFile::of(ODYSSEY), "seed", pages)
        .replace(r#"value="ice""#, r#"value="Anvil""#)
        .replace(r#"name="thanks""#, r#"name="thank""#)
        .replace("Don't open it.", "Open it.");
    let outposts = file.stretch(r#"name="outposts""#, "</objectgroup>");
    let (world, warnings) =
        file.replace(&outposts, &outposts.replace("</objectgroup>", hut)).import();

    let pages = |role| Vec::from_iter(world.story.passages().filter(|it| it.cue.role == role));
    let last = pages(Role::Prologue)[2];
    assert_eq!(
        (last.who, last.words, pages(Role::Epilogue).len()),
        ("Homer", "Last & first.\nNext.", 1)
    );
    assert_eq!(world.story.words(Role::Says.at(WALLS)), Some("Open it."));
    assert_eq!(world.town(WALLS).unwrap().parcel.unwrap().kind, ParcelKind::Anvil);
    let outposts = world.maps[0].outposts.iter().map(|it| (it.spot, it.written_kind));
    assert_eq!(
        Vec::from_iter(outposts),
        [(spot(4, 0), Some(OutpostKind::Ship)), (spot(16, 8), None)]
    );
    assert_eq!(pages(Role::Outpost)[1].who, "Cave");
    for warning in [r#"(9,9): the property "thank" is left out"#, r#""epilog 2" is left out"#] {
        assert!(warnings.contains(warning), "{warnings}");
    }
}

#[test]
fn a_bad_edit_is_refused_at_its_object_or_its_property() {
    let (walls, sirens) = (r#"layer "towns", tile (9,9): "#, r#"layer "outposts", tile "#);
    let long = "a".repeat(1001);
    for (old, new, place, cause) in [
        (r#"value="ice""#, r#"value="rice""#, walls, r#"Unknown parcel "rice""#),
        (r#"value="ice""#, r#"value="none""#, walls, "cargo names a parcel"),
        ("admiral", "general", walls, r#"Unknown face "general""#),
        ("Don't open it.", &long, walls, ""),
        ("Don't open it.", "\u{1b}", walls, ""),
        (r#"value="ship""#, r#"value="raft""#, sirens, r#"(4,0): Unknown outpost "raft""#),
        (r#"x="64" y="0""#, r#"x="144" y="144""#, sirens, "(9,9): This outpost cannot be hit"),
        (r#"x="64" y="0""#, r#"x="640" y="0""#, sirens, "(40,0): this outpost is outside"),
        ("duchess", "duke", r#"the property "prologue 1": "#, "Unknown face"),
        (r#"name="prologue 1" "#, r#"name="notes" "#, r#"the property "prologue 1": "#, ""),
        (r#"name="prologue 2""#, r#"name="Prologue 1""#, "", "is there twice"),
    ] {
        TmxFile::of(ODYSSEY).replace(old, new).refuse(&format!("{place}{cause}"));
    }
}

#[test]
fn a_change_of_rules_leaves_out_what_they_have_no_place_for() {
    let (world, warnings) = TmxFile::of(ODYSSEY).replace("expedition", "classic").import();
    assert_eq!(world.story.words(Role::Thanks.at(WALLS)), Some("You opened it."));
    for warning in ["(3,7): all parcels are left out", "(4,0): all outposts are left out"] {
        assert!(warnings.contains(warning), "{warnings}");
    }
}

#[test]
fn every_command_copes_with_an_outpost_off_par_and_a_second_landing() {
    let folder = folder_with(ODYSSEY);
    let flown = folder.succeed("fly --scenario s.xml --flight par.flight");
    let again = folder.succeed("replay par.flight --scenario s.xml");
    for line in [flown, again] {
        assert!(line.contains("3 of 3 letters") && line.contains("0 of 1 outposts hit"), "{line}");
    }
    let table = folder.succeed("bots --scenario s.xml --count 4");
    let planner = table.lines().find(|line| line.starts_with("| Planner")).unwrap();
    assert!(planner.contains("100.0%") && planner.contains(" 3.0 |"), "{table}");
}
