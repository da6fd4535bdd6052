//! Solves a Sunday's puzzle on the ARM binary, over par, and opens its QR code.
//!
//! `web/tests/device.test.ts` runs this with a folder, in which it leaves `share.png`, the screen at
//! its own size. The words that a friend should then be shown are pictured beside it, since a browser's
//! test cannot read the game's lettering. It prints the steps taken, and par's settings.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::{env, iter};

use anyhow::{Context, Result, ensure};
use emulator::arm::{Arm, Executable, LOAD_ADDRESSES};
use emulator::{Bundle, Disk, Twin};
use gfx::{Font, WIDTH};
use rules::{Attempt, FullWorld, Layer, Standing};
use toolkit::export::text::par_letters;
use toolkit::picture::{Inks, Picture};
use westerlies::{Buttons, Input, Scene};
use worldgen::{Adviser, Budget, Status};

/// Noon on 3 January 2027, in seconds since 2000. A Sunday's puzzle has the longest flight.
const SUNDAY: u32 = 9864 * 86_400 + 43_200;
/// More frames than any screen takes to come up.
const MOST_FRAMES: usize = 3000;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name a folder for the pictures")?);
    let bundle = Bundle::shipped()?;
    let arm = Executable::shipped(&bundle)?.load(LOAD_ADDRESSES[0])?;
    let twin = &mut Twin::launch(arm, &bundle, Disk::default(), SUNDAY)?;
    let (a, down) = (Buttons::A, Buttons::DOWN);

    reach(twin, [], Scene::Title)?;
    reach(twin, [Buttons::B, down, down, down, a], Scene::Daily)?;
    reach(twin, [a], Scene::WorldReady)?;
    reach(twin, [a], Scene::Puzzle)?;
    let world = twin.host.game.world().clone();
    ensure!(world.grade().map(|grade| grade.number()) == Some(7), "this is no Sunday's puzzle");
    let settings = detour(&world).context("every way through this puzzle makes par")?;
    for &setting in &settings {
        let shown = twin.host.game.attempt().context("the puzzle has closed")?.setting();
        let turn = if setting > shown { Buttons::UP } else { down };
        let turns = iter::repeat_n(turn, (setting as usize).abs_diff(shown as usize));
        reach(twin, turns.chain([Buttons::RIGHT]), Scene::Puzzle)?;
    }
    reach(twin, [], Scene::Result)?;
    reach(twin, [down, down, a], Scene::Share)?;

    // The twin has checked, after every frame, that each pixel of this is the ARM binary's.
    write(&Picture::from_screen(&twin.host.screen, Inks::SCREEN), &folder.join("share.png"))?;
    let (steps, par) = (settings.len(), world.par.settings.len());
    let challenge = lettering(Font::Body, &format!("{steps} steps, par {par}"));
    let outcome = lettering(Font::Small, &format!("You beat your friend by {}", steps - par));
    write(&challenge, &folder.join("challenge.png"))?;
    write(&outcome, &folder.join("outcome.png"))?;
    println!("{steps} {}", par_letters(&world));
    Ok(())
}

/// Presses each of the `buttons`, and waits for `scene`.
fn reach(
    twin: &mut Twin<Arm>,
    buttons: impl IntoIterator<Item = Buttons>,
    scene: Scene,
) -> Result<()> {
    for held in buttons {
        twin.step(Input { held, ..Input::default() })?;
        twin.wait(2)?;
    }
    for _ in 0..MOST_FRAMES {
        if twin.scene() == scene {
            return Ok(());
        }
        twin.wait(1)?;
    }
    anyhow::bail!("the game stopped on {:?}, short of {scene:?}", twin.scene())
}

/// A solution that leaves par's way once and loses by it, so that its count is not par's.
fn detour(world: &FullWorld) -> Option<Vec<Layer>> {
    let (par, mut adviser) = (&world.par.settings, Box::new(Adviser::new()));
    adviser.start(world);
    let mut slips = (0..par.len()).flat_map(|step| Layer::ALL.map(|layer| (step, layer)));
    slips.find_map(|(step, layer)| {
        let (mut settings, mut attempt) = ([&par[..step], &[layer]].concat(), Attempt::new());
        attempt.begin(world);
        settings.iter().try_for_each(|&setting| attempt.step(world, setting).map(drop))?;
        while attempt.standing(world) == Standing::Flying {
            let here = attempt.after(world, attempt.steps());
            while adviser.advance(world, here, &mut Budget::unlimited()) == Status::Working {}
            let setting = adviser.advice()?.setting;
            attempt.step(world, setting)?;
            settings.push(setting);
        }
        let is_solved = attempt.standing(world) == Standing::Solved;
        (is_solved && settings.len() > par.len()).then_some(settings)
    })
}

/// `words` as the screen shows them.
fn lettering(font: Font, words: &str) -> Picture {
    let (width, height) = (font.width(words) as usize, font.line_height() as usize);
    let mut picture = Picture::filled(width, height, Inks::SCREEN.white());
    picture.write(font, words, (0, 0), WIDTH, Inks::SCREEN.black());
    picture
}

fn write(picture: &Picture, path: &Path) -> Result<()> {
    let mut file =
        File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(picture.write_png(&mut file)?)
}
