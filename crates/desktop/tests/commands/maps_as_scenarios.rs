//! `westerlies maps --format xml`.

use rules::FullWorld;
use serde_json::Value;
use worldgen::built_ins;

use crate::program::{Folder, ISLE};
use crate::worlds::{assert_same_voyage, generate, maps_of};

/// `WESTERLIES_WORLDS` asks for more seeds.
#[test]
fn every_built_in_world_comes_back_the_same_for_any_seed() {
    let seeds = std::env::var("WESTERLIES_WORLDS").map_or(40, |count| count.parse().unwrap());
    for built_in in built_ins() {
        let folder = Folder::new();
        let is_fixed = generate(built_in.xml, 1).seed == generate(built_in.xml, 2).seed;
        let count = if is_fixed { 1 } else { seeds };
        folder.succeed(&format!("maps --scenario {} --count {count} --out w.xml", built_in.key));
        for seed in 1..=count {
            let xml = folder.read(&if is_fixed { "w.xml".into() } else { format!("w-{seed}.xml") });
            let (world, label) = (generate(built_in.xml, seed), format!("{} {seed}", built_in.key));
            let copy = generate(&xml, seed + 1000);
            if world.rules.is_round {
                // The seed chooses which way a round's par goes at each fork.
                assert_same_voyage(&generate(&xml, seed), &world, &label);
                assert_eq!(mail_of(&copy), mail_of(&world), "{label}");
            } else {
                assert_same_voyage(&copy, &world, &label);
            }
        }
    }
}

/// Each map's letters, parcels and outposts, without what par does with them.
fn mail_of(world: &FullWorld) -> Vec<impl PartialEq + std::fmt::Debug> {
    let mail = |map: &rules::Map| {
        let parcel = |town: &rules::Town| town.parcel.map(|parcel| (parcel.kind, parcel.steps));
        let towns = Vec::from_iter(map.towns.iter().map(|town| (town.letter_to, parcel(town))));
        (towns, Vec::from_iter(map.outposts.iter().map(|outpost| outpost.spot)))
    };
    world.maps.iter().map(mail).collect()
}

#[test]
fn names_come_back_exactly_and_cannot_control_a_terminal() {
    let (folder, name) = (Folder::new(), "&lt;a&gt;&amp;&quot;'\\é&#x202e;");
    let towns = format!(r#"<town name="{name}"/><town name="{}"/></map>"#, "é".repeat(40));
    let xml = ISLE.replace("Côte", name).replace("\"isle\"", &format!("'m' title=\"{name}\""));
    let xml = xml.replace("</map>", &towns);
    folder.write("odd.xml", &xml);
    let written = folder.succeed("maps --scenario odd.xml --format xml");
    assert!(!written.contains('\u{202e}'));
    assert_eq!(maps_of(&generate(&written, 9)), maps_of(&generate(&xml, 1)));
}

#[test]
fn land_at_the_edge_and_namesakes_come_back() {
    let folder = Folder::new();
    let map = r#"<map edge="land"><river/><town name="Twin"/><town name="Twin"/><country/></map>"#;
    let xml = format!("<scenario>{}</scenario>", map.repeat(2));
    folder.write("land.xml", &xml);
    let written = folder.succeed("maps --scenario land.xml --format xml");
    assert_eq!(maps_of(&generate(&written, 9)), maps_of(&generate(&xml, 1)));
    assert!(written.contains(r#"to="home""#) && !written.contains(r#"to="Twin""#), "{written}");
}

#[test]
fn terrain_alone_comes_back_with_all_its_towns_in_order() {
    let folder = Folder::new();
    let towns =
        r#"<town name="First"/><settile type="town" count="9"/><town/><town/><town name="Last"/>"#;
    let map =
        format!(r#"<map width="48" height="36" title="Wide"><river/>{towns}<country/></map>"#);
    folder.write("wide.xml", &format!("<scenario>{map}</scenario>"));
    let maps = |file: &str, seed: u32| {
        let flags = format!("--scenario {file} --seed {seed} --terrain-only --format json");
        serde_json::from_str::<Value>(&folder.succeed(&format!("maps {flags}"))).unwrap()["maps"]
            .take()
    };
    for seed in 1..=5 {
        folder
            .succeed(&format!("maps --scenario wide.xml --terrain-only --seed {seed} --out a.xml"));
        assert_eq!(maps("a.xml", 99), maps("wide.xml", seed));
        let again = folder.succeed("maps --scenario a.xml --terrain-only --format xml");
        assert_eq!(again, folder.read("a.xml"));
    }
}

#[test]
fn terrain_that_no_scenario_could_draw_is_refused() {
    let folder = Folder::new();
    folder.write("a.xml", "earlier");
    for side in [100, 512] {
        let map = format!(r#"<map width="{side}" height="{side}"><country/></map>"#);
        folder.write("vast.xml", &format!("<scenario>{map}</scenario>"));
        let arguments = "maps --scenario vast.xml --terrain-only --out a.xml";
        folder.refuse(arguments, 1, "too large to write as drawings");
    }
    assert_eq!(folder.read("a.xml"), "earlier");
}
