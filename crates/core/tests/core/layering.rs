//! Which of the core's modules import which, read from the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// The words and punctuation of some source, without its comments and unit tests.
fn tokens(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let code = Vec::from_iter(code.lines().filter_map(|line| line.split("//").next())).join(" ");
    let spaced =
        code.chars().map(|it| if it.is_alphanumeric() || it == '_' { it.into() } else { format!(" {it} ") });
    spaced.collect::<String>().replace(":  :", "::").split_whitespace().map(String::from).collect()
}

/// Takes a path from the tokens, and gives each whole path in it: `a::{b, c::d}` holds two.
fn take_paths(tokens: &mut &[String], mut path: Vec<String>) -> Vec<Vec<String>> {
    let first = tokens.split_off_first().expect("a path");
    if first == "{" {
        let mut paths = Vec::new();
        while tokens[0] != "}" {
            paths.extend(take_paths(tokens, path.clone()));
            while !matches!(&*tokens[0], "," | "}") {
                *tokens = &tokens[1..];
            }
            *tokens = &tokens[usize::from(tokens[0] == ",")..];
        }
        *tokens = &tokens[1..];
        return paths;
    }
    match &**first {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        _ => path.push(first.clone()),
    }
    if tokens[0] != "::" {
        return vec![path];
    }
    *tokens = &tokens[1..];
    take_paths(tokens, path)
}

/// Every path that begins where `begins` says, given the token before and the first token.
fn paths_in(file: &Path, module: &[String], begins: fn(&str, &str) -> bool) -> Vec<Vec<String>> {
    let tokens = tokens(&fs::read_to_string(file).unwrap().replace('\r', ""));
    let starts = (1..tokens.len().max(1) - 1)
        .filter(|&at| tokens[at + 1] == "::" && begins(&tokens[at - 1], &tokens[at]));
    starts.flat_map(|at| take_paths(&mut &tokens[at..], module.into())).collect()
}

fn gather(folder: &Path, parent: &[String], reexports: &BTreeMap<String, String>, imports: &mut Imports) {
    for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" { parent.into() } else { [parent, &[name.into()]].concat() };
        if file.is_dir() {
            gather(&file, &module, reexports, imports);
        } else if module != ["lib"] && file.extension().is_some_and(|it| it == "rs") {
            let paths = paths_in(&file, &module, |before, first| {
                before != "::" && matches!(first, "crate" | "super")
            });
            let used =
                paths.iter().map(|path| reexports.get(&path[0]).cloned().unwrap_or_else(|| path[0].clone()));
            let own = module[0].clone();
            imports.entry(own.clone()).or_default().extend(used.filter(|used| *used != own));
        }
    }
}

fn imports() -> Imports {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let exported = paths_in(&source.join("lib.rs"), &[], |before, _| before == "use");
    let reexports =
        BTreeMap::from_iter(exported.iter().map(|path| (path[path.len() - 1].clone(), path[0].clone())));
    let mut imports = Imports::new();
    gather(&source, &[], &reexports, &mut imports);
    imports
}

#[test]
fn imports_through_the_root_and_through_super_are_seen() {
    let imports = imports();
    assert!(imports["genetic"].contains("search") && imports["map"].contains("error"));
}

#[test]
fn no_modules_import_each_other_even_by_way_of_others() {
    let mut left = imports();
    while let Some((lowest, _)) = left.iter().find(|(_, used)| used.iter().all(|it| !left.contains_key(it))) {
        left.remove(&lowest.clone());
    }
    assert!(left.is_empty(), "there is a cycle among {left:#?}");
}
