//! What `fmt --write` and `extract --function` do to files.

use std::fs;

use tempfile::TempDir;

use crate::run::{Outcome, gpuasm};

const UNTIDY: &str = ".version 8.0 .target sm_80 // é\n.entry k {ret;}\n";
const TIDY: &str = ".version 8.0\n.target sm_80                                   // é\n\n\
                    .entry k\n{\n    ret;\n}\n";

struct Folder(TempDir);

impl Folder {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("k.ptx"), bytes).unwrap();
        Self(folder)
    }

    fn run(&self, command: &str) -> Outcome {
        gpuasm(self.0.path(), &command.split(' ').collect::<Vec<_>>(), b"")
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[test]
fn writing_keeps_line_ends_and_encodings() {
    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
    }
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for encode in encodings {
        let folder = Folder::with(encode(UNTIDY));
        assert_eq!(folder.run("fmt --check k.ptx").status, 1);
        assert_eq!(folder.run("fmt --write k.ptx").stdout, "k.ptx\n");
        assert_eq!(folder.read("k.ptx"), encode(TIDY));
        assert_eq!((folder.run("fmt --check .").status, folder.file_count()), (0, 1));
    }
}

#[test]
fn a_file_that_would_lose_something_stays() {
    for (ending, status) in [(&b"// \xE9"[..], 2), (b"mov", 1)] {
        let bytes = [UNTIDY.as_bytes(), ending].concat();
        let folder = Folder::with(&bytes);
        assert_eq!(folder.run("fmt --write k.ptx").status, status);
        assert_eq!((folder.read("k.ptx"), folder.file_count()), (bytes, 1));
    }
}

#[test]
fn each_module_of_a_dump_is_written() {
    let dump = |module| format!("Fatbin ptx code:\n====\narch = sm_80\n\n{module}").repeat(2);
    let folder = Folder::with(dump(UNTIDY));
    assert_eq!(folder.run("fmt --write k.ptx").status, 0);
    assert_eq!(folder.read("k.ptx"), dump(TIDY).as_bytes());
    let outcome = folder.run("extract k.ptx -f k");
    assert!(outcome.status == 2 && outcome.stderr.contains("2 modules"), "{}", outcome.stderr);
}

#[cfg(unix)]
#[test]
fn writing_keeps_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    for has_hard_link in [false, true] {
        let folder = Folder::with(UNTIDY);
        let path = |name| folder.0.path().join(name);
        fs::set_permissions(path("k.ptx"), fs::Permissions::from_mode(0o640)).unwrap();
        symlink("k.ptx", path("soft.ptx")).unwrap();
        if has_hard_link {
            fs::hard_link(path("k.ptx"), path("hard.ptx")).unwrap();
        }
        assert_eq!(folder.run("fmt --write soft.ptx").status, 0);
        assert!(path("soft.ptx").is_symlink());
        assert_eq!(fs::metadata(path("k.ptx")).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(folder.read(if has_hard_link { "hard.ptx" } else { "k.ptx" }), TIDY.as_bytes());
        assert_eq!(folder.file_count(), 2 + usize::from(has_hard_link));
    }
}

#[cfg(unix)]
#[test]
fn the_copy_from_a_cut_write_in_place_is_never_replaced() {
    let folder = Folder::with(UNTIDY);
    let path = |name| folder.0.path().join(name);
    fs::hard_link(path("k.ptx"), path("hard.ptx")).unwrap();
    fs::write(path("k.ptx.gpuasm-new"), "saved").unwrap();
    let outcome = folder.run("fmt --write k.ptx");
    assert!(outcome.status == 2 && outcome.stderr.contains("cut short"), "{}", outcome.stderr);
    assert_eq!(
        [folder.read("k.ptx"), folder.read("k.ptx.gpuasm-new")],
        [UNTIDY, "saved"].map(Vec::from)
    );

    fs::remove_file(path("k.ptx.gpuasm-new")).unwrap();
    assert_eq!(folder.run("fmt --write .").status, 0);
    assert_eq!((folder.read("k.ptx"), folder.file_count()), (TIDY.into(), 2));
}

/// A limit on the size of files stands in for a full disk, and its signal for a kill.
#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_loses_nothing() {
    let commands = [
        "fmt --write k.ptx",
        "extract k.ptx -f k -o k.ptx --force",
        "extract k.ptx -f k -o new.ptx",
        "report - -o k.ptx < copy.ptx",
    ];
    for prelude in ["trap '' XFSZ", "ulimit -c 0", "ln k.ptx hard.ptx; ulimit -c 0"] {
        for command in commands {
            let folder = Folder::with(UNTIDY);
            let script =
                format!("cp k.ptx copy.ptx; {prelude}; ulimit -f 0; exec \"$0\" {command}");
            let mut shell = std::process::Command::new("sh");
            shell.current_dir(&folder.0).args(["-c", &script, env!("CARGO_BIN_EXE_gpuasm")]);
            assert!(!shell.output().unwrap().status.success(), "{script}");
            assert_eq!(folder.read("k.ptx"), UNTIDY.as_bytes(), "{script}");
            assert!(!folder.0.path().join("new.ptx").exists(), "{script}");
        }
    }
}

#[test]
fn extracting_replaces_no_file_unasked() {
    let folder = Folder::with(format!("{UNTIDY}.entry other {{}}\n"));
    assert_eq!(folder.run("extract k.ptx -f k -o new.ptx").status, 0);
    assert_eq!(folder.run("extract k.ptx -f other -o new.ptx").status, 2);
    assert_eq!(folder.read("new.ptx"), UNTIDY.as_bytes());
    assert_eq!(folder.run("extract k.ptx -f k -o k.ptx --force").status, 0);
    assert_eq!((folder.read("k.ptx"), folder.file_count()), (UNTIDY.into(), 2));
}
