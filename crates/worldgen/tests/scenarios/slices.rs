//! A `Terrain` as another game uses it: a slice a frame, and one map after another.

use worldgen::{Budget, Cell, Recipe, Status, Terrain, Tile};

use crate::land::terrain_only;

fn finished(recipe: &Recipe, seed: u32) -> Vec<Cell> {
    let mut cells = vec![Cell::BLANK; recipe.area()];
    Terrain::new(recipe, seed, 0, &mut cells).finish();
    cells
}

#[test]
fn advance_alone_finishes_the_ground_and_no_slice_touches_the_whole_map() {
    let full = terrain_only((150, 40), "<fill type='sand'/><town/>");
    let sparse = terrain_only((120, 30), "<town/><settile type='lava' count='9'/>");
    let (full, sparse) = (&full.maps()[0], &sparse.maps()[0]);
    let mut cells = vec![Cell::BLANK; full.area()];
    let mut terrain = Terrain::new(full, 1, 0, &mut cells);
    terrain.finish();
    terrain.restart(sparse, 2, 0);
    let tiles = |terrain: &Terrain| Vec::from_iter(terrain.cells().iter().map(Cell::tile));
    let (mut before, mut status) = (tiles(&terrain), Status::Working);
    assert!(before.len() == 120 * 30 && !before.contains(&Tile::Blank));
    while status == Status::Working {
        status = terrain.advance(&mut Budget::new(1));
        let after = tiles(&terrain);
        assert!(before.iter().zip(&after).filter(|(old, new)| old != new).count() <= 100);
        before = after;
    }
    assert!(terrain.cells() == finished(sparse, 2));
    assert!(before.contains(&Tile::Ocean) && !before.contains(&Tile::Blank));
    assert_eq!(terrain.towns().count(), 1);
}

#[test]
fn a_restart_at_any_moment_leaves_no_trace_of_the_map_before() {
    let scenario = terrain_only((40, 30), "<continent/><river flow='downhill'/><town/>");
    let recipe = &scenario.maps()[0];
    let (mut cells, expected) = (vec![Cell::BLANK; recipe.area()], finished(recipe, 5));
    let mut terrain = Terrain::new(recipe, 1, 0, &mut cells);
    for units in (1..200_000).step_by(4_999) {
        terrain.restart(recipe, units, 3);
        let _ = terrain.advance(&mut Budget::new(units));
        terrain.restart(recipe, 5, 0);
        assert!(terrain.step().is_some());
        terrain.finish();
        assert!(terrain.cells() == expected, "after {units} units");
    }
}
