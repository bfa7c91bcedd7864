use std::io::Write;

use gpuasm_lsp::Ending;
use lsp_server::ErrorCode;
use serde_json::{Value, json};

use crate::editor::Editor;
use crate::{amdgpu, ptx};

const FAULTY: &str = ".version 8.0\r\n.target sm_80\r\n.entry k() { /* é😀 */ bra gone; }\r\n";

#[test]
fn a_session_has_a_start_and_an_end() {
    let mut editor = Editor::start();
    let mut code = |method| editor.request(method, json!({})).err().map(|error| error.code);
    assert_eq!(code("shutdown"), Some(ErrorCode::ServerNotInitialized as i32));
    assert_eq!(code("initialize"), None);
    assert_eq!(code("workspace/symbol"), Some(ErrorCode::MethodNotFound as i32));
    assert_eq!(code("textDocument/hover"), Some(ErrorCode::InvalidParams as i32));
    assert_eq!(code("shutdown"), None);
    assert_eq!(code("textDocument/hover"), Some(ErrorCode::InvalidRequest as i32));
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.join().unwrap().unwrap(), Ending::Orderly);
}

#[test]
fn a_lost_editor_or_a_broken_frame_ends_the_server() {
    let Editor { input, server, .. } = Editor::start();
    drop(input);
    assert_eq!(server.join().unwrap().unwrap(), Ending::Abrupt);

    let mut editor = Editor::start();
    editor.input.write_all(b"hello\n").unwrap();
    assert!(editor.server.join().unwrap().is_err());
}

#[test]
fn diagnostics_follow_edits_after_non_ascii_text() {
    for text in [FAULTY, &format!("\u{FEFF}{FAULTY}")] {
        let mut editor = Editor::open("file:///a.ptx", text);
        let [fault] = &editor.diagnostics(1)[..] else { panic!("not one fault") };
        assert_eq!(editor.marked(&fault["range"]), ".entry k() { /* é😀 */ bra «gone»; }");
        assert_eq!(fault["code"], "undeclared");

        let after = editor.cursor("gone;‸");
        editor.change(2, json!([{"range": {"start": after, "end": after}, "text": " done:"}]));
        editor.change(3, json!([{"range": fault["range"], "text": "done"}]));
        assert_eq!(editor.diagnostics(3), [] as [Value; 0]);
        editor.change(4, json!([{"text": text}]));
        assert_eq!(editor.diagnostics(4), std::slice::from_ref(fault));
        editor.notify("textDocument/didClose", json!({"textDocument": {"uri": "file:///a.ptx"}}));
        assert!(editor.diagnostics(Value::Null).is_empty());
    }
}

#[test]
fn columns_count_bytes_if_the_editor_can() {
    let capabilities = json!({"general": {"positionEncodings": ["utf-16", "utf-8"]}});
    let mut editor = Editor::open_with(capabilities, "untitled:1", FAULTY);
    assert_eq!(editor.diagnostics(1)[0]["range"]["start"], json!({"line": 2, "character": 30}));
}

#[test]
fn other_assembly_is_left_alone() {
    let mut editor = Editor::open("file:///main.s", "main:\n  movl $0, %eax\n  retq\n");
    assert!(editor.diagnostics(1).is_empty());
    assert_eq!(editor.ask_at("hover", "mo‸vl"), Value::Null);
}

#[test]
fn a_flood_of_faults_is_cut() {
    let faults = Editor::open("file:///a.s", &"s_mov_b32 v0, 1\n".repeat(1200)).diagnostics(1);
    assert_eq!(faults.len(), 1001);
    assert!(faults[1000]["message"].as_str().unwrap().starts_with("200 more"));
}

#[test]
fn semantic_tokens_are_split_at_line_ends() {
    let mut editor = Editor::open("file:///a.ptx", "/* 😀\r\n\r\n é */ mov.b32 %r1, 0;");
    let tokens = editor.ask("semanticTokens/full", json!({})).unwrap();
    let numbers: Vec<usize> = serde_json::from_value(tokens["data"].clone()).unwrap();
    let types = &editor.legend["tokenTypes"];
    let found = numbers.chunks(5).map(|it| (it[0], it[1], it[2], types[it[3]].as_str().unwrap()));
    let expected = [
        (0, 0, 5, "comment"),
        (2, 0, 5, "comment"),
        (0, 6, 3, "keyword"),
        (0, 3, 4, "type"),
        (0, 5, 3, "variable"),
        (0, 5, 1, "number"),
    ];
    assert_eq!(found.collect::<Vec<_>>(), expected);

    let range = json!({"start": editor.cursor("‸%r1"), "end": editor.cursor("%r1‸")});
    let tokens = editor.ask("semanticTokens/range", json!({"range": range})).unwrap();
    assert_eq!(tokens["data"], json!([2, 14, 3, 3, 0]));
}

#[test]
fn formatting_changes_only_white_space_and_needs_intact_text() {
    for text in [".entry   k(){ret;} // é😀", "  k:  s_mov_b32   s0,1 ; é😀"] {
        let mut editor = Editor::open("file:///a", text);
        let edits = editor.ask("formatting", json!({})).unwrap();
        let formatted = editor.edited(&edits);
        assert_ne!(formatted, text);
        assert_eq!(formatted.replace(char::is_whitespace, ""), text.replace(' ', ""));
        assert_eq!(
            Editor::open("file:///a", &formatted).ask("formatting", json!({})).unwrap(),
            json!([])
        );
    }
    let refusal = Editor::open("file:///a.ptx", ".entry k( {").ask("formatting", json!({}));
    assert!(refusal.unwrap_err().message.starts_with("the module has an error at 1:"));
}

#[test]
fn every_request_is_answered_while_a_file_is_typed() {
    const METHODS: &str = "hover completion definition references documentHighlight prepareRename \
                           rename documentSymbol foldingRange semanticTokens/full formatting";
    for (uri, text) in [("file:///a.ptx", ptx::MODULE), ("file:///a.amdgcn", amdgpu::MODULE)] {
        let mut editor = Editor::open(uri, "");
        for (typed, _) in text.char_indices().step_by(11) {
            editor.text = text[..typed].to_owned();
            editor.change(typed as i32, json!([{"text": editor.text}]));
            let position = editor.position(text.floor_char_boundary(typed - typed % 3));
            let context = json!({"includeDeclaration": false});
            let params = json!({"position": position, "newName": "new", "context": context});
            for method in METHODS.split_whitespace() {
                let refusal = editor.ask(method, params.clone()).err();
                assert!(refusal.is_none_or(|it| it.code == ErrorCode::RequestFailed as i32));
            }
        }
    }
}
