//! Finds import circles among the files and subfolders of each source folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

type Names = Vec<String>;

/// Every path that a file names, outside its tests.
#[derive(Default)]
struct Paths(Vec<Names>);

fn flatten(tree: &UseTree, mut prefix: Names, out: &mut Vec<Names>) {
    match tree {
        UseTree::Path(path) => {
            prefix.push(path.ident.to_string());
            flatten(&path.tree, prefix, out);
        }
        UseTree::Group(group) => group.items.iter().for_each(|it| flatten(it, prefix.clone(), out)),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) => {
            prefix.push(ident.to_string());
            out.push(prefix);
        }
        UseTree::Glob(_) => out.push([prefix, vec!["*".into()]].concat()),
    }
}

impl Visit<'_> for Paths {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Mod(module) if module.ident == "tests" => {}
            Item::Use(import) => flatten(&import.tree, Vec::new(), &mut self.0),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// Each module under `path`, with the paths that it names, from the crate's root.
fn modules(path: &Path, module: Names, out: &mut BTreeMap<Names, Vec<Names>>) {
    if path.is_dir() {
        for child in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            match child.file_stem().unwrap().to_str().unwrap() {
                "tests" | "main" => {}
                "mod" | "lib" => modules(&child, module.clone(), out),
                name => modules(&child, [&module[..], &[name.into()]].concat(), out),
            }
        }
        return;
    }
    let mut paths = Paths::default();
    paths.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
    let rooted = paths.0.into_iter().filter(|names| names.len() > 1).map(|names| {
        let ups = names.iter().take_while(|name| *name == "super").count();
        match names[0].as_str() {
            "crate" => names[1..].to_vec(),
            _ => [&module[..module.len() - ups], &names[ups..]].concat(),
        }
    });
    out.insert(module.clone(), rooted.collect());
}

/// The circles in `folder`, which is the module `root`, and in all folders under it.
pub fn circles(folder: &Path, root: &[&str]) -> Vec<String> {
    let mut all = BTreeMap::new();
    modules(folder, root.iter().map(|&name| name.into()).collect(), &mut all);
    let mut found = Vec::new();
    for (parent, own_paths) in &all {
        let depth = parent.len();
        // The child that a path leads into, through the parent's re-exports, or else the parent.
        let child = |path: &Names| {
            let direct = |path: &Names| {
                Some(path.get(..=depth)?)
                    .filter(|it| all.contains_key(*it))
                    .map(|it| it[depth].clone())
            };
            let exported = || {
                own_paths
                    .iter()
                    .filter(|own| own.starts_with(parent) && own.last() == path.get(depth))
                    .find_map(direct)
            };
            direct(path).or_else(exported).unwrap_or_else(|| "mod".into())
        };
        let mut edges = BTreeSet::new();
        for (module, paths) in all.iter().filter(|(module, _)| module.starts_with(parent)) {
            let from = module.get(depth).cloned().unwrap_or_else(|| "mod".into());
            let inside = paths.iter().filter(|path| path.starts_with(parent));
            edges.extend(inside.map(child).filter(|to| *to != from).map(|to| (from.clone(), to)));
        }
        // What is left when nothing more can be peeled off either end is a circle.
        while let Some(loose) = edges.iter().find(|(from, to)| {
            !edges.iter().any(|(_, other)| other == from)
                || !edges.iter().any(|(other, _)| other == to)
        }) {
            edges.remove(&loose.clone());
        }
        if !edges.is_empty() {
            found.push(format!("{}: {edges:?}", parent.join("::")));
        }
    }
    found
}
