//! In no crate do sibling modules import each other, directly or through others, at any depth.
//!
//! A module's imports include those of the modules inside it. It may use what its parent defines,
//! and tests may import anything. Paths inside a macro's body are not seen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, ItemMod, ItemUse, UseTree};

/// The segments of a path. A module's own path starts with `crate`.
type Names = Vec<String>;

/// The imports that may close a circle, by how they start.
const EXCEPTIONS: &[&str] = &[
    // Each screen opens those that it leads to, and the way back is one of them.
    "screens::",
    // The steps are written in terms of a recipe's parts, two of which name a step.
    "recipe::entry -> recipe::steps",
    "recipe::symbol -> recipe::steps",
];

#[test]
fn modules_import_one_way() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let crates = fs::read_dir(root.join("crates")).unwrap().map(|entry| entry.unwrap().path());
    let mut found = Vec::new();
    for folder in crates.filter(|path| path.is_dir()).chain([root.clone()]) {
        let source = folder.join("src");
        let name = source.strip_prefix(&root).unwrap().display();
        found.extend(circles(&source).iter().map(|circle| format!("{name}: {circle}\n")));
    }
    assert!(found.is_empty(), "these imports are part of a circle:\n{}", found.concat());
}

#[test]
fn a_circle_is_found_at_any_depth_and_through_a_re_export() {
    let folder = tempfile::tempdir().unwrap();
    let lib = "mod a; mod b { use crate::Thing; } mod c { use super::b; } pub use a::x::Thing;";
    let a = "mod x { use super::y::Other; } mod y { fn f() { crate::Thing::new(); } }
        use crate::b::{self, Any}; #[cfg(test)] mod tests { use crate::c; }";
    fs::write(folder.path().join("lib.rs"), lib).unwrap();
    fs::write(folder.path().join("a.rs"), a).unwrap();
    assert_eq!(circles(folder.path()), ["a -> b", "a::x -> a::y", "a::y -> a::x", "b -> a"]);
}

/// Each import between sibling modules that lies on a circle, in the crate whose source this is.
fn circles(source: &Path) -> Vec<String> {
    let mut modules = Modules::default();
    let root = ["lib.rs", "main.rs"].map(|name| source.join(name));
    let root = root.iter().find(|file| file.exists()).expect("a crate has a root");
    modules.add(vec!["crate".into()], &parse(root), source);

    let mut imports = BTreeSet::new();
    for (from, module) in &modules.0 {
        for (to, _) in module.paths.iter().map(|path| modules.resolve(from, path)) {
            // The two siblings are where the paths part. If they never do, one holds the other.
            if let Some(depth) = from.iter().zip(&to).position(|(one, other)| one != other) {
                imports.insert((from[1..=depth].join("::"), to[1..=depth].join("::")));
            }
        }
    }
    imports.retain(|(from, to)| {
        !EXCEPTIONS.iter().any(|start| format!("{from} -> {to}").starts_with(start))
    });
    let on_a_circle = imports.iter().filter(|(from, to)| leads_to(&imports, to, from));
    on_a_circle.map(|(from, to)| format!("{from} -> {to}")).collect()
}

fn leads_to(imports: &BTreeSet<(String, String)>, start: &str, goal: &str) -> bool {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![start]);
    while let Some(module) = waiting.pop() {
        if seen.insert(module) {
            waiting.extend(imports.iter().filter(|(from, _)| from == module).map(|(_, to)| &**to));
        }
    }
    seen.contains(goal)
}

fn parse(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    syn::parse_file(&text).unwrap().items
}

/// A crate's modules, by their paths.
#[derive(Default)]
struct Modules(BTreeMap<Names, Module>);

#[derive(Default)]
struct Module {
    /// Every path that is written in it.
    paths: Vec<Names>,
    /// The path behind each name that a `use` brings in.
    uses: BTreeMap<String, Names>,
}

impl Modules {
    /// Adds a module and those inside it, whose files are in `folder`.
    fn add(&mut self, path: Names, items: &[Item], folder: &Path) {
        let mut module = Module::default();
        for item in items {
            match item {
                Item::Mod(inner) if is_test(inner) => {}
                Item::Mod(inner) => {
                    let name = inner.ident.to_string();
                    let folder = folder.join(&name);
                    let items = match &inner.content {
                        Some((_, items)) => items.clone(),
                        None if folder.join("mod.rs").exists() => parse(&folder.join("mod.rs")),
                        None => parse(&folder.with_extension("rs")),
                    };
                    self.add([&path[..], &[name]].concat(), &items, &folder);
                }
                _ => module.visit_item(item),
            }
        }
        self.0.insert(path, module);
    }

    /// The module to which `path` leads when it is written in `from`, and whether it names that
    /// module itself rather than an item there. Another crate's path stays in `from`.
    fn resolve(&self, from: &Names, path: &[String]) -> (Names, bool) {
        let mut at = from.clone();
        for name in path {
            let child = |name: &String| [&at[..], std::slice::from_ref(name)].concat();
            let is_local = |path: &&Names| {
                ["crate", "super", "self"].contains(&&*path[0])
                    || self.0.contains_key(&child(&path[0]))
            };
            match name.as_str() {
                "crate" => at.truncate(1),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.0.contains_key(&child(name)) => at = child(name),
                _ => match self.0[&at].uses.get(name).filter(is_local) {
                    None => return (at, false),
                    Some(used) => match self.resolve(&at, used) {
                        (module, true) => at = module,
                        item => return item,
                    },
                },
            }
        }
        (at, true)
    }
}

fn is_test(module: &ItemMod) -> bool {
    let mut lists = module.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Module {
    fn add_use(&mut self, start: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [start, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.add_use(&with(&path.ident), &path.tree),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.add_use(start, item));
            }
            UseTree::Glob(_) => return self.paths.push(start.to_vec()),
            UseTree::Name(it) if it.ident == "self" => {
                (start[start.len() - 1].clone(), start.into())
            }
            UseTree::Name(it) => (it.ident.to_string(), with(&it.ident)),
            UseTree::Rename(it) => (it.rename.to_string(), with(&it.ident)),
        };
        self.paths.push(path.clone());
        self.uses.insert(name, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}
