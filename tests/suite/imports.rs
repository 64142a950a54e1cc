//! Reads what each module of the source really names, as paths from the crate's root.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, Item, Token, UseTree};

/// The parts of a path, such as `["console", "pages"]`.
pub type ItemPath = Vec<String>;

/// What one file names, outside its tests.
#[derive(Default)]
pub struct Mentions {
    pub paths: Vec<ItemPath>,
    pub strings: Vec<String>,
}

fn flatten(tree: &UseTree, mut prefix: ItemPath, paths: &mut Vec<ItemPath>) {
    match tree {
        UseTree::Path(path) => {
            prefix.push(path.ident.to_string());
            flatten(&path.tree, prefix, paths);
        }
        UseTree::Group(group) => {
            for item in &group.items {
                flatten(item, prefix.clone(), paths);
            }
        }
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            prefix.push(ident.to_string());
            paths.push(prefix);
        }
        UseTree::Glob(_) => paths.push([prefix, vec!["*".into()]].concat()),
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().filter(|attribute| attribute.path().is_ident("cfg")).any(|attribute| {
        attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
    })
}

impl Visit<'_> for Mentions {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if is_for_tests(&module.attrs) => {}
            Item::Use(import) => flatten(&import.tree, Vec::new(), &mut self.paths),
            _ => visit::visit_item(self, item),
        }
    }

    /// Comments are attributes too.
    fn visit_attribute(&mut self, _: &Attribute) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_lit_str(&mut self, string: &syn::LitStr) {
        self.strings.push(string.value());
    }

    /// The arguments of most macros are expressions.
    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        for argument in arguments.iter().flatten() {
            self.visit_expr(argument);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// What `source`, which is the file of `module`, names. A path that starts with `crate`, `self` or
/// `super` is given from the root, and starts with `crate`. Any other is as it was written.
pub fn mentions(source: &str, module: &[String]) -> Mentions {
    let mut mentions = Mentions::default();
    mentions.visit_file(&syn::parse_file(source).unwrap());
    for path in &mut mentions.paths {
        let relative = path.iter().take_while(|part| ["self", "super"].contains(&part.as_str()));
        let ups = relative.clone().filter(|part| *part == "super").count();
        let rest = &path[relative.count()..];
        if rest.len() < path.len() && !rest.is_empty() {
            *path = [&["crate".into()], &module[..module.len() - ups], rest].concat();
        }
    }
    mentions
}

/// Each module of the crate in `src`, without its tests.
pub fn modules() -> BTreeMap<ItemPath, Mentions> {
    let mut modules = BTreeMap::new();
    read_folder(Path::new("src"), &[], &mut modules);
    modules
}

fn read_folder(folder: &Path, parent: &[String], modules: &mut BTreeMap<ItemPath, Mentions>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = match path.file_stem().unwrap().to_str().unwrap() {
            "tests" | "main" => continue,
            "mod" | "lib" => parent.to_vec(),
            name => [parent, &[name.into()]].concat(),
        };
        if path.is_dir() {
            read_folder(&path, &module, modules);
        } else {
            let mentions = mentions(&fs::read_to_string(path).unwrap(), &module);
            modules.insert(module, mentions);
        }
    }
}

/// The paths in `mentions` that may lead into this crate, from its root.
fn own_paths(module: &[String], mentions: &Mentions) -> Vec<ItemPath> {
    let paths = mentions.paths.iter().filter(|path| path.len() > 1);
    paths
        .map(|path| if path[0] == "crate" { path[1..].to_vec() } else { [module, path].concat() })
        .collect()
}

/// Which children of `parent` import which. Its own file counts as a child, called `mod`.
fn imports_among_children(
    parent: &ItemPath,
    all: &BTreeMap<ItemPath, Vec<ItemPath>>,
) -> BTreeSet<(String, String)> {
    let depth = parent.len();
    let child_named_in = |path: &ItemPath| {
        path.get(..=depth)
            .filter(|child| all.contains_key(*child))
            .map(|child| child[depth].clone())
    };
    let child_that_exports = |path: &ItemPath| {
        let mut exports = all[parent]
            .iter()
            .filter(|export| export.starts_with(parent) && export.last() == path.get(depth));
        exports.find_map(child_named_in)
    };
    let mut imports = BTreeSet::new();
    for (module, paths) in all.iter().filter(|(module, _)| module.starts_with(parent)) {
        let from = module.get(depth).cloned().unwrap_or_else(|| "mod".into());
        for path in paths.iter().filter(|path| path.starts_with(parent)) {
            let child = child_named_in(path).or_else(|| child_that_exports(path));
            let to = child.unwrap_or_else(|| "mod".into());
            if to != from {
                imports.insert((from.clone(), to));
            }
        }
    }
    imports
}

/// The import circles among the files and subfolders of each folder.
pub fn circles() -> Vec<String> {
    let mut all = BTreeMap::new();
    for (module, mentions) in modules() {
        all.insert(module.clone(), own_paths(&module, &mentions));
    }
    let mut circles = Vec::new();
    for parent in all.keys() {
        let mut imports = imports_among_children(parent, &all);
        // What is left when nothing more can be peeled off either end is a circle.
        while let Some(loose) = imports.iter().find(|(from, to)| {
            !imports.iter().any(|(_, other)| other == from)
                || !imports.iter().any(|(other, _)| other == to)
        }) {
            imports.remove(&loose.clone());
        }
        if !imports.is_empty() {
            circles.push(format!("{}: {imports:?}", parent.join("::")));
        }
    }
    circles
}
