//! Rounds, through every command.

use rules::{FullWorld, Licence};
use serde_json::{Value, json};
use worldgen::BUILT_IN_SCENARIOS;

use crate::program::Folder;
use crate::worlds::{generate, maps_of};

const SHORT: &str = r#"<scenario name="Short" rules="round">
  <map from="expedition/home"/>
  <fork> <map from="expedition/atoll"/> <map from="expedition/steppe"/> </fork>
  <map from="expedition/delta"/>
</scenario>"#;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("r.xml", SHORT);
    folder
}

#[test]
fn json_has_each_maps_ways_front_and_contract_at_the_licence_asked_for() {
    for (flag, licence) in [("", Licence::FIRST), ("--licence 6", Licence::LAST)] {
        let line = folder().succeed(&format!("maps --scenario r.xml --format json {flag}"));
        let json: Value = serde_json::from_str(&line).unwrap();
        let world = FullWorld { licence, ..generate(SHORT, 1) };
        let of_each = |key| {
            Value::from_iter(json["maps"].as_array().unwrap().iter().map(|map| map[key].clone()))
        };
        assert_eq!((&json["rules"], &json["licence"]), (&json!("round"), &json!(licence.number())));
        assert_eq!(of_each("next"), json!([[1, 2], [3, 3], [3, 3], [0, 0]]));
        assert_eq!(of_each("contract"), json!([0, 1, 2, 3].map(|leg| world.contract(leg))));
        let front = |leg| world.front(leg).map(|it| json!({"start": it.start, "pace": it.pace}));
        assert_eq!(of_each("front"), json!([front(0), front(1), front(2), front(3)]));
    }
}

#[test]
fn a_scenario_and_a_tmx_file_keep_the_forks() {
    let (folder, world) = (folder(), generate(SHORT, 1));
    folder.succeed("maps --scenario r.xml --format tmx --out ring.tmx");
    for xml in
        [folder.succeed("maps --scenario r.xml --format xml"), folder.succeed("import ring.tmx")]
    {
        let copy = generate(&xml, 1);
        assert_eq!(
            (maps_of(&copy), copy.next_legs(0), copy.rules),
            (maps_of(&world), [1, 2], world.rules)
        );
    }
    folder.write("odd.tmx", &folder.read("ring.tmx").replace(r#"value="south""#, r#"value="""#));
    folder.refuse("import odd.tmx", 1, "needs a pair");
}

#[test]
fn text_and_check_tell_of_forks_and_fronts() {
    let text = folder().succeed("maps --scenario r.xml --format text");
    assert!(text.contains("north") && text.contains("south") && text.contains("front"), "{text}");
    let line = folder().succeed("check r.xml");
    assert!(
        line.contains("ok, maps 4, routes 2; in seed 1 at licence 6, fronts start at steps"),
        "{line}"
    );
}

#[test]
fn the_autopilot_wins_at_the_last_licence() {
    let line = Folder::new().succeed("fly --scenario round --licence 6");
    let steps = generate(BUILT_IN_SCENARIOS[6].xml, 1).par.settings.len();
    assert!(
        line.contains(&format!("won at licence 6 in {steps} steps, with 6 of 6 contracts met")),
        "{line}"
    );
}

#[test]
fn the_bots_fly_the_licence_asked_for_and_the_last_is_proved() {
    let licences = |table: &str| {
        Vec::from_iter(
            table
                .lines()
                .filter(|it| it.starts_with("| Par"))
                .map(|it| it.split('|').nth(2).unwrap().trim().to_owned()),
        )
    };
    assert_eq!(licences(&folder().succeed("bots --scenario r.xml --count 2")), ["1"]);
    let table = folder().succeed("bots --scenario r.xml --count 2 --licence all");
    assert_eq!(licences(&table).concat(), "123456");
    assert!(
        table.contains("| Pigeon") && table.contains("wins from 90 of the 90 ways into a map"),
        "{table}"
    );
}

#[test]
fn a_licence_is_from_1_to_6_and_only_for_a_round() {
    for command in ["maps --format json", "fly", "bots"] {
        folder().refuse(&format!("{command} --scenario r.xml --licence 7"), 2, "from 1 to 6");
        folder().refuse(&format!("{command} --licence 2"), 1, "--licence is for a round");
    }
}
