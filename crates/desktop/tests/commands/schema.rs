//! Checks that `assets/scenario.xsd`, as xmllint reads it, agrees with the scenario reader.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use roxmltree::{Document, Node};
use worldgen::{EXAMPLE_XML, Scenario, Use, built_ins};

use crate::program::{Folder, PUZZLE, SQUALLS};

const SCHEMA: &str = include_str!("../../../../assets/scenario.xsd");
const MANUAL: &str = include_str!("../../../../docs/manual/scenarios.md");
/// Nothing like any word of the language.
const NONSENSE: &str = "qqqq";

#[test]
fn both_have_the_same_elements_attributes_and_keywords() {
    let schema = Document::parse(SCHEMA).unwrap();
    let mut described = BTreeMap::new();
    for element in schema.root_element().children().filter(|node| node.has_tag_name("element")) {
        let attributes = attributes_of(element);
        assert!(is_documented(element) && attributes.iter().copied().all(is_documented));
        let keywords = |attribute: Node| {
            (name(attribute), keywords_of(&schema, attribute.attribute("type").unwrap()))
        };
        described.insert(name(element), BTreeMap::from_iter(attributes.into_iter().map(keywords)));
    }
    let read: BTreeMap<_, BTreeMap<_, _>> = Scenario::vocabulary()
        .map(|(element, attributes)| {
            let keywords = |it: &&str| (it.to_string(), readers_keywords(element, it));
            (element.to_owned(), attributes.iter().map(keywords).collect())
        })
        .collect();
    assert_eq!(Vec::from_iter(described.keys()), Vec::from_iter(read.keys()));
    for (element, attributes) in &read {
        assert_eq!(&described[element], attributes, "<{element}>");
    }
    assert!(read["fill"]["type"].contains("lava"));
}

#[test]
fn both_take_the_same_values() {
    let limits = [0_u64, 7, 16, 20, 100, 255, 511, 512, 999, 1000, 512 * 512, u32::MAX.into()];
    let numbers = limits.into_iter().flat_map(|limit| [limit, limit + 1]).map(|it| it.to_string());
    let forms = ["", NONSENSE, "-1", "1.5", "1-2", "3x2", "5x1", "@(1,2-3)", "@(1)", "20N-40S"];
    let lists = ["sand, sea", "sand,", "sand,qqqq", "sand,1", "#fc0", "#ffcc0", "+", "~"];
    let values: Vec<_> = numbers.chain(forms.into_iter().chain(lists).map(String::from)).collect();
    let mut files = Vec::new();
    for (element, attributes) in Scenario::vocabulary() {
        files.push(sample(element, NONSENSE, Some("1")));
        for attribute in attributes {
            files.push(sample(element, attribute, None));
            // Only the reader can tell whether another part of the file has such a name.
            if !matches!((element, *attribute), ("call", "name") | ("town", "to") | ("map", "from"))
            {
                let keywords = readers_keywords(element, attribute);
                let values = values.iter().chain(&keywords);
                let samples = values.map(|value| sample(element, attribute, Some(value)));
                let names_tiles = matches!(*attribute, "type" | "on" | "beside");
                files.extend(samples.map(|it| if names_tiles { with_own_tile(&it) } else { it }));
            }
        }
    }
    assert_agreement(&files);
}

#[test]
fn both_let_the_same_elements_hold_each_other() {
    let mut files = Vec::new();
    for (parent, _) in Scenario::vocabulary() {
        let file =
            |content: &str| in_place(parent, &tag(parent, usual_attributes(parent), content));
        files.extend([file(""), with_own_tile(&file("woes"))]);
        for (child, _) in Scenario::vocabulary() {
            let child = tag(child, usual_attributes(child), usual_content(child));
            // A fork takes its maps in pairs.
            let children = child.repeat(if parent == "fork" { 2 } else { 1 });
            files.push(file(&format!("{}{children}", usual_content(parent))));
        }
    }
    assert_agreement(&files);
}

#[test]
fn the_built_ins_the_manuals_examples_and_exports_are_valid() {
    let folder = Folder::new();
    let blocks = MANUAL.split("```").skip(1).step_by(2).filter_map(|it| it.split_once('\n'));
    let examples =
        blocks.filter(|(fence, _)| fence.starts_with("xml") && !fence.contains("broken"));
    let mut files: Vec<String> = examples.map(|(_, example)| example.to_owned()).collect();
    assert!(files.len() >= 4);
    files.push(EXAMPLE_XML.to_owned());
    files.push(r#"<scenario xml:lang="fr"><map xml:lang="en"/></scenario>"#.to_owned());
    for built_in in built_ins() {
        files.push(built_in.xml.to_owned());
        files.push(folder.succeed(&format!("maps --format xml --scenario {}", built_in.key)));
    }
    for scenario in [PUZZLE, SQUALLS] {
        folder.write("source.xml", scenario);
        files.push(folder.succeed("maps --format xml --scenario source.xml"));
    }
    for (file, is_valid) in files.iter().zip(validate(&files)) {
        assert!(is_valid && read(file).is_ok(), "{file}");
    }
}

fn assert_agreement(files: &[String]) {
    let verdicts = validate(files);
    let disputed = files.iter().zip(&verdicts).filter(|&(file, &it)| read(file).is_ok() != it);
    let disputed: Vec<_> = disputed.map(|(file, _)| format!("{file}: {:?}", read(file))).collect();
    assert!(disputed.is_empty(), "{}", disputed.join("\n"));
    let valid = verdicts.iter().filter(|&&is_valid| is_valid).count();
    assert!(valid > 100 && files.len() - valid > 100);
}

fn read(file: &str) -> Result<(), String> {
    Scenario::parse(file.as_bytes(), Use::TerrainOnly).map(drop).map_err(|it| it.to_string())
}

/// Whether xmllint finds each file valid.
fn validate(files: &[String]) -> Vec<bool> {
    let folder = Folder::new();
    folder.write("scenario.xsd", SCHEMA);
    let names: Vec<_> = (0..files.len()).map(|number| format!("{number}.xml")).collect();
    names.iter().zip(files).for_each(|(name, file)| folder.write(name, file));
    let mut command = Command::new("xmllint");
    command.args(["--noout", "--nonet", "--schema", "scenario.xsd"]).args(&names);
    let output = command.current_dir(folder.path("")).output().expect("xmllint is not installed");
    let report = String::from_utf8(output.stderr).unwrap();
    let valid: BTreeSet<_> =
        report.lines().filter_map(|it| it.strip_suffix(" validates")).collect();
    assert!(!valid.is_empty(), "{report}");
    names.iter().map(|name| valid.contains(name.as_str())).collect()
}

/// The choices that the reader lists when `attribute` is nonsense, and that it then takes.
fn readers_keywords(element: &str, attribute: &str) -> BTreeSet<String> {
    let file = |value| sample(element, attribute, Some(value));
    let message = read(&file(NONSENSE)).err().unwrap_or_default();
    let choices = message.split_once("Choose from ").map_or("", |(_, choices)| choices);
    let words = choices.split([' ', ',', '.']).filter(|word| !matches!(*word, "" | "and"));
    words.filter(|word| read(&file(word)).is_ok()).map(String::from).collect()
}

/// A file that is sound, unless it is wrong for `element` to have that `value` of `attribute`.
fn sample(element: &str, attribute: &str, value: Option<&str>) -> String {
    let is_displaced = |name: &str| {
        name == attribute || matches!((name, attribute), ("dir", "pattern") | ("rules", "days"))
    };
    let mut attributes = usual_attributes(element).to_vec();
    attributes.retain(|(name, _)| !is_displaced(name));
    attributes.extend(value.map(|value| (attribute, value)));
    // A schema of this version cannot ask for one attribute or another.
    if element == "wind" && value.is_none() && is_displaced("dir") {
        attributes.push(if attribute == "dir" { ("pattern", "jet") } else { ("dir", "N") });
    }
    let content = match element {
        "shuffle" => "<map/>".repeat(16),
        _ => usual_content(element).to_owned(),
    };
    let file = in_place(element, &tag(element, &attributes, &content));
    if attribute == "grade" { file.replace(r#""round""#, r#""endless""#) } else { file }
}

/// Adds a tile called [`NONSENSE`] and drawn as `o`. Only the reader can tell whether a file has one.
fn with_own_tile(file: &str) -> String {
    let tile = format!(r#"<tile name="{NONSENSE}" like="sand" symbol="o"/></scenario>"#);
    file.replace("</scenario>", &tile)
}

fn usual_attributes(element: &str) -> &'static [(&'static str, &'static str)] {
    match element {
        "scenario" => &[("rules", "round")],
        "define" => &[("name", "other")],
        "tile" => &[("name", "gold"), ("like", "sand")],
        "call" => &[("name", "event")],
        "shuffle" => &[("pick", "1")],
        "repeat" => &[("times", "1")],
        "settile" | "fill" => &[("type", "sand")],
        "waterway" => &[("x", "1"), ("y", "1"), ("dir", "N")],
        "wind" => &[("layer", "mid"), ("dir", "N")],
        "weather" => &[("kind", "storm")],
        "outpost" => &[("at", "@(1,1)")],
        _ => &[],
    }
}

fn usual_content(element: &str) -> &'static str {
    match element {
        "scenario" | "shuffle" => "<map/>",
        "fork" => "<map/><map/>",
        "oneof" => "<clear/>",
        "draw" => "?",
        "prologue" | "epilogue" => "Words.",
        _ => "",
    }
}

fn tag(element: &str, attributes: &[(&str, &str)], content: &str) -> String {
    let attributes = attributes.iter().map(|(name, value)| format!(" {name}=\"{value}\""));
    format!("<{element}{}>{content}</{element}>", String::from_iter(attributes))
}

/// A whole file with `text`, which is an `element`, where that belongs.
fn in_place(element: &str, text: &str) -> String {
    let outline = match element {
        "scenario" => return text.to_owned(),
        "map" => text.to_owned(),
        // A ring must have a map, and no more than 16.
        "shuffle" if !text.contains(r#"pick="0""#) => text.to_owned(),
        "define" | "tile" | "shuffle" | "fork" | "prologue" | "epilogue" => format!("<map/>{text}"),
        _ => format!(r#"<map width="512" height="512">{text}</map>"#),
    };
    format!(r#"<scenario rules="round"><define name="event"/>{outline}</scenario>"#)
}

fn name(node: Node) -> String {
    node.attribute("name").unwrap().to_owned()
}

fn is_documented(node: Node) -> bool {
    node.first_element_child().is_some_and(|child| child.has_tag_name("annotation"))
}

/// The schema's top-level `kind` of declaration with this name, unless it is built in.
fn declaration<'a>(schema: &'a Document, kind: &str, name: &str) -> Option<Node<'a, 'a>> {
    let mut declarations = schema.root_element().children();
    declarations.find(|node| node.has_tag_name(kind) && node.attribute("name") == Some(name))
}

fn attributes_of<'a>(owner: Node<'a, 'a>) -> Vec<Node<'a, 'a>> {
    let within = |node: Node<'a, 'a>| match (node.tag_name().name(), node.attribute("ref")) {
        ("attribute", _) => vec![node],
        ("attributeGroup", Some(group)) => {
            attributes_of(declaration(node.document(), "attributeGroup", group).unwrap())
        }
        _ => Vec::new(),
    };
    owner.descendants().flat_map(within).collect()
}

fn keywords_of(schema: &Document, type_name: &str) -> BTreeSet<String> {
    let mut keywords = BTreeSet::new();
    for node in declaration(schema, "simpleType", type_name).iter().flat_map(Node::descendants) {
        if node.has_tag_name("enumeration") {
            keywords.extend(node.attribute("value").map(String::from));
        }
        let members = node.attribute("memberTypes").unwrap_or_default().split_whitespace();
        keywords.extend(members.flat_map(|member| keywords_of(schema, member)));
    }
    keywords
}
