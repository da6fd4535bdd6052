//! An exported Tiled map, edited as text.

use rules::{Direction, FullWorld, Tile};
use worldgen::BUILT_IN_SCENARIOS;

use crate::program::Folder;
use crate::worlds::generate;

/// The file `ring.tmx`, in a folder of its own.
pub struct TmxFile {
    pub folder: Folder,
    pub text: String,
}

/// Seed 2 of the short hop, whose four maps have four towns each.
pub fn short_hop() -> FullWorld {
    generate(BUILT_IN_SCENARIOS[1].xml, 2)
}

/// The number that a layer holds for `tile`.
pub fn ground(tile: Tile) -> u32 {
    tile as u32 + 1
}

/// The number that a layer holds for an arrow.
pub fn arrow(direction: Direction) -> u32 {
    Tile::ALL.len() as u32 + direction as u32 + 1
}

/// The number that a layer holds for a storm.
pub const STORM: u32 = 20;
/// The number that a layer holds for a thermal.
pub const THERMAL: u32 = 21;

impl TmxFile {
    /// The export of seed 2 of the scenario `xml`.
    pub fn of(xml: &str) -> Self {
        let folder = Folder::new();
        folder.write("source.xml", xml);
        folder.succeed("maps --scenario source.xml --seed 2 --out ring.tmx");
        Self { text: folder.read("ring.tmx"), folder }
    }

    /// The export of [`short_hop`].
    pub fn export() -> Self {
        let folder = Folder::new();
        folder.succeed("maps --scenario short-hop --seed 2 --out ring.tmx");
        Self { text: folder.read("ring.tmx"), folder }
    }

    /// Seed 1 of `isle.xml`, as the first release wrote it.
    pub fn released() -> Self {
        Self { folder: Folder::new(), text: include_str!("files/released-isle.tmx").to_owned() }
    }

    #[track_caller]
    pub fn replace(mut self, old: &str, new: &str) -> Self {
        assert!(self.text.contains(old), "no {old} in {}", self.text);
        self.text = self.text.replacen(old, new, 1);
        self
    }

    /// The first stretch of the file that starts with `start` and ends with `end`.
    #[track_caller]
    pub fn stretch(&self, start: &str, end: &str) -> String {
        let rest = &self.text[self.text.find(start).unwrap()..];
        rest[..rest.find(end).unwrap() + end.len()].to_owned()
    }

    #[track_caller]
    pub fn cut(self, start: &str, end: &str) -> Self {
        let stretch = self.stretch(start, end);
        self.replace(&stretch, "")
    }

    pub fn paint(self, layer: &str, (x, y): (usize, usize), number: u32) -> Self {
        let old = self.stretch(&format!("name=\"{layer}\""), "</data>");
        let mut lines: Vec<Vec<&str>> = old.lines().map(|it| it.split(',').collect()).collect();
        let number = number.to_string();
        lines[2 + y][x] = &number;
        let lines: Vec<String> = lines.iter().map(|numbers| numbers.join(",")).collect();
        self.replace(&old, &lines.join("\n"))
    }

    /// Puts the corner of the town called `name` at these pixels.
    pub fn move_town(self, name: &str, (x, y): (f32, f32)) -> Self {
        let old = self.stretch(&format!("name=\"{name}\""), "width");
        self.replace(&old, &format!(r#"name="{name}" type="town" x="{x}" y="{y}" width"#))
    }

    /// Adds `objects` to the layer of towns.
    pub fn add_towns(self, objects: &str) -> Self {
        self.replace("</objectgroup>\n</map>", &format!("{objects}</objectgroup>\n</map>"))
    }

    /// The world of the imported scenario, and the warnings.
    #[track_caller]
    pub fn import(&self) -> (FullWorld, String) {
        self.folder.write("ring.tmx", &self.text);
        let outcome = self.folder.run("import ring.tmx");
        assert_eq!(outcome.status, 0, "{}", outcome.stderr);
        (generate(&outcome.stdout, 2), outcome.stderr)
    }

    /// Checks that the import says `cause`, and leaves an earlier file alone.
    #[track_caller]
    pub fn refuse(&self, cause: &str) {
        self.folder.write("ring.tmx", &self.text);
        self.folder.write("mine.xml", "earlier");
        self.folder.refuse("import ring.tmx --out mine.xml", 1, cause);
        assert_eq!(self.folder.read("mine.xml"), "earlier");
    }
}
