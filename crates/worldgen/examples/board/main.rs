//! Makes a board a slice a frame, and prints it: `cargo run --example board`.

// Only `main` sees the standard library, so `game.rs` builds as it would on a device.
#![no_std]

mod game;

fn main() -> Result<(), worldgen::ScenarioError> {
    extern crate std;
    use std::println;
    use std::string::String;

    let mut game = game::Game::new()?;
    game.start_level(7);
    let mut frames = 1;
    while !game.update() {
        frames += 1;
    }
    for row in game.rows() {
        println!("{}", String::from_iter(row));
    }
    println!("Made in {frames} frames");
    Ok(())
}
