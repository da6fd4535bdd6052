//! A game of one's own, bundled from the shipped zip.

use emulator::read_shipped;
use toolkit::bundle::{self, PackFile};

use super::*;

const VOYAGE: &str = r#"<scenario name="Setting out" author="A. Maker" seed="1">
  <prologue who="Athena" face="duchess">Ten years, and not one letter home.</prologue>
  <map>
    <clear/> <town name="Ithaca" at="@(4,7)"/>
    <town name="Aeolia" at="@(15,7)" who="Aeolus" says="Do not open it."/> <country/>
  </map>
  <epilogue>She has finished the weaving.</epilogue>
</scenario>"#;
const PUZZLE: &str = r#"<scenario name="The strait" rules="puzzle">
  <map> <clear/> <town at="@(4,7)"/> <town at="@(8,7)"/> <country/> </map>
</scenario>"#;

fn bundle_id(bundle: &Bundle) -> Result<Option<&str>> {
    Ok(str::from_utf8(bundle.file("pdxinfo")?)?.lines().find(|it| it.starts_with("bundleID=")))
}

/// Flies to the next result, and returns each scene that came up on the way.
fn fly_on(twin: &mut Twin<Arm>) -> Result<Vec<Scene>> {
    let mut scenes = Vec::new();
    twin.fly(&mut Autopilot::new(), |twin, _| {
        scenes.push(twin.scene());
        Ok(false)
    })?;
    scenes.dedup();
    Ok(scenes)
}

#[test]
fn a_bundled_pack_is_flown_to_its_end_and_shares_nothing() -> Result<()> {
    let files = [("10.xml", PUZZLE), ("2.xml", VOYAGE)]
        .map(|(name, xml)| PackFile { name: name.into(), bytes: xml.into() });
    let zip = bundle::write("The Odyssey", &files, &read_shipped("Westerlies.pdx.zip")?, 1_000)?;
    let own = Bundle::from_zip(&zip)?;
    assert_ne!(bundle_id(&own)?, bundle_id(&BUNDLE)?);
    let arm = Executable::shipped(&own)?.load(LOAD_ADDRESSES[0])?;
    let twin = &mut Twin::launch(arm, &own, Disk::default(), 0)?;

    // The pilot takes whatever the game opens on.
    let scenes = fly_on(twin)?;
    assert_eq!(twin.host.game.world().scenario_name, "Setting out", "{scenes:?}");
    let told = scenes.iter().filter(|&&scene| scene == Scene::Story).count();
    assert_eq!((told, twin.scene()), (3, Scene::Result), "{scenes:?}");

    // A is Next only once it has been left alone for a while.
    twin.wait(30)?;
    press(twin, &[Buttons::A])?;
    let scenes = fly_on(twin)?;
    assert!(scenes.contains(&Scene::Puzzle) && !scenes.contains(&Scene::Picker), "{scenes:?}");
    assert_eq!(twin.scene(), Scene::Result);

    twin.wait(90)?;
    twin.send(emulator::Event::TERMINATE)?;
    let paths =
        Vec::from_iter(twin.console.disk().files.keys().map(|it| it.escape_ascii().to_string()));
    assert!(paths.iter().any(|path| path.ends_with(".sav")), "{paths:?}");
    assert!(paths.iter().all(|path| !path.starts_with("/Shared")), "{paths:?}");
    assert_eq!(twin.console.log(), [""; 0]);
    Ok(())
}
