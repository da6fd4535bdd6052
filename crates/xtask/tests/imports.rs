//! No two of a crate's top-level modules import each other, directly or through others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// Each top-level module, and the others that it imports.
type Imports = BTreeMap<String, BTreeSet<String>>;

#[test]
fn modules_import_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    for folder in [
        "src",
        "crates/gfx/src",
        "crates/worldgen/src",
        "crates/toolkit/src",
        "crates/desktop/src",
        "crates/web/src",
    ] {
        let mut left = imports(&root.join(folder));
        assert!(left.values().any(|imported| !imported.is_empty()), "{folder} was not read");
        // A module is on no circle if it imports none of those left, or none of them imports it.
        while let Some(module) = left.keys().find(|&module| {
            !left[module].iter().any(|other| left.contains_key(other))
                || !left.values().any(|imported| imported.contains(module))
        }) {
            left.remove(&module.clone());
        }
        assert!(left.is_empty(), "these modules of {folder} import in a circle: {left:#?}");
    }
}

fn imports(folder: &Path) -> Imports {
    let mut by_module = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        by_module.insert(module, paths_in(&path, 0));
    }
    // What the crate's root imports, the others may take from there.
    let root = by_module.remove("lib").or_else(|| by_module.remove("main")).unwrap();
    let from_modules = root.iter().filter(|path| by_module.contains_key(&path[0]));
    let homes: BTreeMap<_, _> =
        from_modules.map(|path| (&path[path.len() - 1], &path[0])).collect();
    let imported = |module: &String, paths: &[Vec<String>]| {
        let names = paths.iter().filter(|path| path[0] == "crate").filter_map(|path| path.get(1));
        let modules = names.map(|name| homes.get(name).map_or(name, |home| home));
        modules.filter(|&other| other != module).cloned().collect()
    };
    by_module.iter().map(|(module, paths)| (module.clone(), imported(module, paths))).collect()
}

/// Every path that is written in a file or a folder, `depth` modules below a top-level one.
fn paths_in(place: &Path, depth: usize) -> Vec<Vec<String>> {
    if place.is_dir() {
        let inside = fs::read_dir(place).unwrap().map(|entry| entry.unwrap().path());
        let depth_of = |path: &Path| depth + usize::from(!path.ends_with("mod.rs"));
        return inside.flat_map(|path| paths_in(&path, depth_of(&path))).collect();
    }
    let mut found = Paths(Vec::new());
    found.visit_file(&syn::parse_file(&fs::read_to_string(place).unwrap()).unwrap());
    for path in &mut found.0 {
        if path.iter().take_while(|name| *name == "super").count() > depth {
            path.splice(..=depth, ["crate".to_owned()]);
        }
    }
    found.0
}

struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add_tree(&mut self, start: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|item| self.add_tree(start, item)),
            UseTree::Name(name) if name.ident != "self" => self.0.push(with(&name.ident)),
            UseTree::Rename(rename) => self.0.push(with(&rename.ident)),
            UseTree::Name(_) | UseTree::Glob(_) => self.0.push(start.to_vec()),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    /// Tests may import anything.
    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}
