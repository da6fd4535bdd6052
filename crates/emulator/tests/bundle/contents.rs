//! What is, and is not, in the bundle.

use std::path::Path;

use emulator::Program;

use super::*;

#[test]
fn no_program_names_a_folder_of_the_machine_that_built_it() -> Result<()> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let checkout = checkout.join("crates").to_string_lossy().into_owned();
    let image = Program::decode(BUNDLE.file("pdex.bin")?)?.image;
    let library = BUNDLE.file(&format!("pdex.{}", std::env::consts::DLL_EXTENSION))?;
    for program in [&image, library] {
        let text = String::from_utf8_lossy(program).replace('\\', "/");
        assert!(text.contains("Eighty days"), "the program's text cannot be searched");
        for folder in [&checkout, "registry/src", "lib/rustlib"] {
            assert!(!text.contains(folder), "it names {folder}");
        }
    }
    Ok(())
}
