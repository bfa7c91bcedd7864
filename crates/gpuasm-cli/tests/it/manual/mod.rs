//! The README and `docs/` are true: examples run, links lead somewhere, and lists are whole.

#[cfg(unix)]
mod commands;

use std::fs;
use std::path::{Path, PathBuf};

use gpuasm::text::{Code, codes};
use gpuasm::{amdgpu, ptx};
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use snapbox::{Data, assert_data_eq};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

#[derive(Default)]
struct Page {
    /// From the repository's root.
    path: PathBuf,
    /// The language and text of each block of code.
    blocks: Vec<(String, String)>,
    inline_code: Vec<String>,
    links: Vec<String>,
    anchors: Vec<String>,
}

impl Page {
    fn all() -> Vec<Self> {
        let docs = fs::read_dir(root().join("docs")).unwrap();
        let docs = docs.map(|entry| Path::new("docs").join(entry.unwrap().file_name()));
        let others = ["README.md", "isa/ptx/README.md", "isa/amdgpu/README.md"].map(PathBuf::from);
        docs.chain(others).filter(|path| is_page(path)).map(Self::read).collect()
    }

    fn read(path: PathBuf) -> Self {
        let markdown = fs::read_to_string(root().join(&path)).unwrap();
        let mut page = Self { path, ..Self::default() };
        let (mut language, mut text) = (String::new(), String::new());
        for event in Parser::new(&markdown) {
            match event {
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::End(TagEnd::Heading(_)) => page.anchors.push(anchor(&text)),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) if !name.is_empty() => {
                    (language, text) = (name.into_string(), String::new());
                }
                Event::Start(Tag::CodeBlock(_)) => {
                    (language, text) = ("text".to_owned(), String::new());
                }
                Event::End(TagEnd::CodeBlock) => page.blocks.push((language.clone(), text.clone())),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.into_string());
                }
                Event::Text(piece) => text.push_str(&piece),
                Event::Code(code) => {
                    text.push_str(&code);
                    page.inline_code.push(code.into_string());
                }
                _ => {}
            }
        }
        page
    }
}

fn is_page(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "md")
}

/// What a link calls a heading.
fn anchor(heading: &str) -> String {
    let words = heading.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
    words.to_lowercase().replace(' ', "-")
}

#[test]
fn links_lead_somewhere() {
    for page in Page::all() {
        for link in page.links.iter().filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let exists = root().join(&path).exists()
                && (anchor.is_empty() || Page::read(path).anchors.iter().any(|it| it == anchor));
            assert!(exists, "{} links to {link}", page.path.display());
        }
    }
}

#[test]
fn the_readme_lists_every_page() {
    let links = Page::read("README.md".into()).links;
    for page in Page::all().iter().filter(|page| page.path.starts_with("docs")) {
        assert!(links.iter().any(|link| page.path == Path::new(link)), "{}", page.path.display());
    }
}

#[test]
fn rust_examples_are_doctests() {
    let doctests = fs::read_to_string(root().join("xtask/src/lib.rs")).unwrap();
    for page in Page::all() {
        let name = page.path.file_name().unwrap().to_str().unwrap();
        let has_rust = page.blocks.iter().any(|(language, _)| language.starts_with("rust"));
        assert!(!has_rust || doctests.contains(name), "add {name} to xtask/src/lib.rs");
    }
}

/// `SNAPSHOTS=overwrite` writes the tables.
#[test]
fn the_page_on_diagnostics_has_every_code() {
    let table = |title, codes: &[&Code]| {
        let mut rows: Vec<_> = (codes.iter())
            .map(|code| format!("| `{}` | {} | {} |\n", code.name, code.severity, code.explanation))
            .collect();
        rows.sort();
        format!("\n### {title}\n\n| Code | Kind | Meaning |\n|---|---|---|\n{}", rows.concat())
    };
    let groups = [
        ("Both instruction sets", codes::ALL),
        ("PTX", ptx::codes::ALL),
        ("AMDGPU", amdgpu::codes::ALL),
    ];
    assert!(groups.iter().flat_map(|group| group.1).copied().eq(gpuasm::codes()));

    let path = root().join("docs/diagnostics.md");
    let page = fs::read_to_string(&path).unwrap();
    let (prose, _) = page.split_once("## All codes").unwrap();
    let tables = groups.map(|(title, codes)| table(title, codes)).concat();
    assert_data_eq!(format!("{prose}## All codes\n{tables}"), Data::read_from(&path, None).raw());
}
