//! Makes a board a slice a frame, and prints it: `cargo run --example board`.

// Only `main` sees the standard library, so `game.rs` builds as it would on a device.
#![no_std]

mod game;

fn main() -> Result<(), worldgen::ScenarioError> {
    extern crate std;
    use std::boxed::Box;
    use std::println;
    use std::string::String;

    let xml = br#"<scenario><map width="64" height="24"><continent/></map></scenario>"#;
    let scenario = worldgen::Scenario::parse(xml, worldgen::Use::TerrainOnly)?;
    let mut game = game::Game::new(&Box::leak(Box::new(scenario)).maps()[0]);
    game.start_level(7);
    let mut frames = 0;
    let board = loop {
        game.update();
        frames += 1;
        if let Some(board) = game.board() {
            break board;
        }
    };
    for row in board.cells().chunks(board.recipe().width()) {
        println!("{}", String::from_iter(row.iter().map(|cell| cell.tile().symbol())));
    }
    println!("Made in {frames} frames");
    Ok(())
}
