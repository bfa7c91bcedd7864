//! Imports run one way.

use std::fs;
use std::path::Path;

/// The layer of a name at the crate's root.
fn layer(name: &str) -> u8 {
    match name {
        "text" | "put" => 0,
        "analysis" | "diff" | "find" | "summary" => 1,
        "ptx" | "amdgpu" => 2,
        "binary" => 4,
        _ => 3,
    }
}

fn upward_imports(path: &Path, own: &str) -> Vec<String> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries.flat_map(|entry| upward_imports(&entry.unwrap().path(), own)).collect();
    }
    let is_upward = |rest: &str| {
        let name = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap();
        (layer(name) > layer(own)) || (layer(name) == 2 && layer(own) == 2 && name != own)
    };
    let text = fs::read_to_string(path).unwrap();
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.filter(|line| line.split("crate::").skip(1).any(is_upward))
        .map(|line| format!("{}: {line}", path.display()))
        .collect()
}

#[test]
fn no_folder_imports_from_a_later_layer() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let folders = ["text", "analysis", "ptx", "amdgpu", "either"];
    let found = folders.map(|name| upward_imports(&source.join(name), name)).concat();
    assert!(found.is_empty(), "`flow` and `editor` are under `crate::analysis` here: {found:#?}");
}
