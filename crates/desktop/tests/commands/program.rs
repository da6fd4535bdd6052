//! The program, run in a folder of its own with no display.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;

/// One map, 14 by 11, which flight centres 3 tiles from the west and 2 from the north.
pub const ISLE: &str = r#"<scenario name="Côte">
  <map name="isle" width="14" height="11">
    <settile type="ocean" at="@ALL"/>
    <settile type="field" at="@ALL" minx="2" maxx="11" miny="2" maxy="8"/>
    <settile type="mountain" at="@CENTER"/>
    <settile type="town" at="@(3,3)"/>
    <settile type="town" at="@(10,7)"/>
    <settile type="trees" on="field" count="12"/>
  </map>
</scenario>"#;

/// Three maps: one with a clear sky, a small one with weather, and a whole one with much of it.
pub const SQUALLS: &str = r#"<scenario name="Squalls">
  <map name="calm"> <clear/> <town in="NW"/> <town in="SE"/> <country/> </map>
  <map name="small" width="12" height="10">
    <clear/> <town/> <country/> <weather kind="thermal" on="land" radius="0" count="4"/>
  </map>
  <map name="range">
    <continent/> <town in="NE"/> <town in="SW"/>
    <weather kind="storm" count="3" radius="2"/> <weather kind="thermal" count="3"/>
  </map>
</scenario>"#;

/// A puzzle with a hint, a small tank and both kinds of weather.
pub const PUZZLE: &str = r#"<scenario name="Squall" rules="puzzle" tank="20" about="Mind the storm &amp; the tank.">
  <map>
    <clear/> <river/> <town at="@(3,7)"/> <town at="@(16,4)"/> <town at="@(12,11)"/> <country/>
    <weather kind="storm" at="@(9,7)" radius="3"/> <weather kind="thermal" at="@(5,5)"/>
  </map>
</scenario>"#;

/// An empty working folder.
pub struct Folder(TempDir);

/// What a run printed, and how it ended.
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    /// A folder that holds `isle.xml` alone.
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("isle.xml", ISLE);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The sorted names in one of its folders.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The program with these arguments, which are parted by spaces; `_` is a space within one.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_westerlies"));
        command
            .args(arguments.split_whitespace().map(|word| word.replace('_', " ")))
            .current_dir(self.0.path())
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
            .env("WESTERLIES_DATA", self.path("data"));
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        let output = self.command(arguments).output().unwrap();
        Outcome {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Standard output of a run that must succeed.
    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> String {
        let outcome = self.run(arguments);
        assert_eq!(outcome.status, 0, "{arguments}: {}", outcome.stderr);
        outcome.stdout
    }

    /// Checks that a run ends with `status`, and says `cause` on standard error alone.
    #[track_caller]
    pub fn refuse(&self, arguments: &str, status: i32, cause: &str) {
        let outcome = self.run(arguments);
        assert!(outcome.stderr.contains(cause), "{arguments}: {}", outcome.stderr);
        assert_eq!((outcome.status, &*outcome.stdout), (status, ""), "{arguments}");
    }
}

/// A scenario each of whose maps has `steps` steps that take the game over a second.
pub fn slow_scenario(maps: usize, steps: usize) -> String {
    let stamps = format!(r#"<repeat times="{steps}"><stamp count="1000" radius="100"/></repeat>"#);
    let map = format!("<map>{stamps}<clear/><town/><town/><country/></map>");
    format!("<scenario>{}</scenario>", map.repeat(maps))
}
