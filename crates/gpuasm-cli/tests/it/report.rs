//! The data in a report, and where it is written. `tests/browser` tests the page itself.

use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::run::gpuasm;

// Places in the head of a function.
const FIRST_LINE: usize = 0;
const SERIES: usize = 2;
const SOURCES: usize = 4;
const DIAGNOSTICS: usize = 5;

const PTX: &str = r#".version 8.0
.target sm_80
.file 1 "/build/src/k.cu"
.file 2 "../secret.txt"
.entry count() {
    .reg .u32 n;
    .reg .pred more;
    .loc 1 2 0
    mov.u32 n, %tid.x; // 🚀 </script><b>marker
again:
    .loc 2 1 0
    add.u32 n,
        n, 1;
    setp.lt.u32 more, n, 9;
    @more bra again;
    ret;
}
.entry faulty() { mov.u32 missing, 0; }
"#;

/// The parts of a bundle.
fn unpack(page: &str, id: &str) -> Vec<Vec<u8>> {
    let (_, rest) = page.split_once(&format!("text/plain\" id=\"{id}\">")).expect("it is there");
    let packed = BASE64_STANDARD.decode(rest.split('<').next().unwrap()).unwrap();
    let bytes = lz4_flex::block::decompress_size_prepended(&packed).unwrap();
    let (mut parts, mut rest) = (Vec::new(), &bytes[..]);
    while let Some((length, after)) = rest.split_first_chunk() {
        let part;
        (part, rest) = after.split_at(u32::from_le_bytes(*length) as usize);
        parts.push(part.to_vec());
    }
    parts
}

/// Those that have an explanation.
fn words(page: &str) -> Vec<String> {
    let glossary = String::from_utf8(unpack(page, "report").remove(1)).unwrap();
    glossary.split('\x1E').filter_map(|it| Some(it.split_once('\x1F')?.0.to_owned())).collect()
}

fn parse(json: &[u8]) -> Value {
    serde_json::from_slice(json).unwrap()
}

fn page(folder: &Path, options: &[&str], text: &str) -> String {
    let outcome = gpuasm(folder, &[&["report", "-"], options].concat(), text.as_bytes());
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    outcome.stdout
}

#[test]
fn ptx_has_its_lines_pressure_explanations_and_diagnostics() {
    let page = page(Path::new("."), &[], PTX);
    let [.., head, numbers, _, faulty, _, _] = &unpack(&page, "bundle-0")[..] else { panic!() };
    let head = parse(head);
    assert_eq!((&head[FIRST_LINE], &head[SERIES][0]), (&json!(5), &json!("data")));
    let (lines, live, live_predicates) =
        ([4, 1, 3, 2, 2, 1, 1, 1, 1, 1], [0, 1, 1, 1, 0], [0, 0, 0, 1, 0]);
    let blocks = [1, 0, 0, 3, 1, 1, 1, 0, 0];
    let (places, origins) = ([2, 0, 0, 2, 1, 1], [1, 0, 2, 0, 2, 0, 2, 0, 2, 0]);
    assert_eq!(
        *numbers,
        [&lines[..], &live, &live_predicates, &blocks, &places, &origins].concat()
    );
    assert_eq!(parse(faulty)[DIAGNOSTICS]["shown"][0]["line"], 18);
    let words = words(&page);
    assert!(["setp.lt.u32", "%tid.x"].iter().all(|&it| words.contains(&it.into())), "{words:?}");
}

#[test]
fn amdgpu_has_its_blocks_and_explanations() {
    let text = "k:\n s_sleep 1\n s_cbranch_scc1 k\n s_endpgm\n";
    let page = page(Path::new("."), &["--target", "gfx942"], text);
    assert!(String::from_utf8_lossy(&unpack(&page, "bundle-0")[5]).contains("loop L0"));
    assert!(words(&page).contains(&"s_sleep".into()));
}

#[test]
fn the_input_is_never_markup_and_its_colours_line_up() {
    let page = page(Path::new("."), &["-f", "count"], PTX);
    assert!(!page.contains("<b>marker"));
    let [text, runs, _, _, _, _] = &unpack(&page, "bundle-0")[..] else { panic!("one function") };
    assert_eq!(runs.iter().map(|run| usize::from(run & 15) + 1).sum::<usize>(), text.len());
}

#[test]
fn only_files_below_the_source_directory_are_quoted() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("src")).unwrap();
    fs::write(folder.path().join("src/k.cu"), "{\n  n = threadIdx.x;\n").unwrap();
    fs::write(folder.path().join("secret.txt"), "secret").unwrap();
    let quotes = |options: &[&str]| {
        let head = parse(&unpack(&page(folder.path(), options, PTX), "bundle-0")[6]);
        head[SOURCES][1].clone()
    };
    assert_eq!(quotes(&["--source-dir", "src"]), json!({"0": "n = threadIdx.x;"}));
    assert_eq!(quotes(&[]), json!({}));
}

#[test]
fn a_page_replaces_neither_an_input_nor_an_old_page_after_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let status =
        |input, output| gpuasm(folder.path(), &["report", input, "-o", output], b"").status;
    fs::write(path("k.ptx"), PTX).unwrap();
    fs::hard_link(path("k.ptx"), path("link.html")).unwrap();
    assert_eq!([status("k.ptx", "./k.ptx"), status("k.ptx", "link.html")], [2, 2]);
    assert_eq!(status(".", "k.ptx"), 2);
    assert_eq!(fs::read_to_string(path("k.ptx")).unwrap(), PTX);

    fs::write(path("page.html"), "old").unwrap();
    assert_eq!(status("missing.ptx", "page.html"), 2);
    assert_eq!(fs::read_to_string(path("page.html")).unwrap(), "old");
    assert_eq!(status("k.ptx", "page.html"), 0);
    assert!(fs::read_to_string(path("page.html")).unwrap().starts_with("<!DOCTYPE html>"));
}
