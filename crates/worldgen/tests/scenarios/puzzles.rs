//! What `rules="puzzle"` changes about a scenario and its world.

use rules::{Direction, FullWorld, Layer, Rules, Spot};
use worldgen::ScenarioError;

use crate::{describe, refusal, scenario};

/// Towns along a row, under winds that blow east at every height.
fn in_a_row(attributes: &str, columns: &[usize], more: &str) -> String {
    let towns: String =
        columns.iter().map(|x| format!("<town name='T{x}' at='@({x},7)'/>")).collect();
    let winds = ["low", "mid", "high"].map(|layer| format!("<wind layer='{layer}' dir='E'/>"));
    let map = format!("<map>{towns}<fill type='field'/>{}{more}</map>", winds.concat());
    format!("<scenario rules='puzzle' {attributes}>{map}</scenario>")
}

fn solved(xml: &str) -> Result<FullWorld, ScenarioError> {
    FullWorld::generate(&scenario(xml), 77)
}

fn par(xml: &str) -> String {
    let world = solved(xml).unwrap();
    world.par.settings.iter().map(|&layer| ['L', 'M', 'H'][layer as usize]).collect()
}

#[test]
fn a_puzzle_has_one_world_which_is_kept_as_written() {
    let world = solved(&in_a_row("tank='4'", &[3, 8], "")).unwrap();
    assert_eq!((world.rules, world.seed, world.tank), (Rules::PUZZLE, 1, 4));
    let inland = Spot::all().filter(|spot| spot.x() < 19);
    assert!(
        inland.into_iter().all(|it| world.maps[0].wind(Layer::Mid, it) == Some(Direction::East))
    );
    assert_eq!(solved(&in_a_row("seed='9'", &[3, 8], "")).unwrap().seed, 9);
    let identity = |attributes| scenario(in_a_row(attributes, &[3, 8], "")).identity();
    assert_eq!(identity(""), identity("seed='1'"));
}

#[test]
fn the_tank_must_not_reach_nothing_in_the_air() {
    // The take-off burns 3, and Low is free.
    assert_eq!(par(&in_a_row("tank='4'", &[3, 8], "")), "MLLLLL");
    assert!(solved(&in_a_row("tank='3'", &[3, 8], "")).is_err());
}

#[test]
fn a_long_leg_is_spelt_out_in_full() {
    let north = "<wind layer='low' dir='N' minx='18' maxx='18'/><town at='@(18,1)'/>";
    assert_eq!(par(&in_a_row("tank='4'", &[1], north)), format!("M{}", "L".repeat(23)));
}

#[test]
fn classic_is_the_default_and_changes_no_identity() {
    let identity =
        |rules| scenario(format!("<scenario {rules}><map><town/></map></scenario>")).identity();
    assert_eq!(identity(""), identity("rules='Classic'"));
    assert_ne!(identity("seed='1'"), identity("rules='puzzle'"));
}

#[test]
fn what_is_no_puzzle_is_refused() {
    let failure = |xml: String| describe(&solved(&xml).unwrap_err());
    let walls = ["low", "mid", "high"].map(|layer| {
        format!("<wind layer='{layer}' dir='N' minx='16' maxy='7'/><wind layer='{layer}' dir='S' minx='16' maxy='0'/>")
    });
    let fork = "<town at='@(8,8)'/><wind layer='low' dir='S' at='@(8,7)'/><town at='@(12,7)'/>";
    let refusals = [
        refusal("<scenario rules='puzle'/>"),
        refusal("<scenario rules='puzzle'><map><town/></map>\n<map><town/></map></scenario>"),
        failure(in_a_row("", &[3], "")),
        failure(in_a_row("", &[8, 3], &walls.concat())),
        failure(in_a_row("tank='7'", &[3], fork)),
    ];
    insta::assert_snapshot!(refusals.join("\n"));
}
