//! A client that counts in UTF-16. In the tests' patterns, `‸` marks the cursor.

use std::io::{self, BufReader, PipeReader, PipeWriter};
use std::path::Path;
use std::thread::{self, JoinHandle};

use gpuasm::amdgpu::Options;
use gpuasm_lsp::{Ending, Settings};
use lsp_server::{Message, Notification, Request, ResponseError};
use serde_json::{Value, json};

pub struct Editor {
    pub input: PipeWriter,
    output: BufReader<PipeReader>,
    pub server: JoinHandle<io::Result<Ending>>,
    pub uri: String,
    pub text: String,
    pub legend: Value,
}

impl Editor {
    pub fn start() -> Self {
        let ((requests, input), (output, mut answers)) = (io::pipe().unwrap(), io::pipe().unwrap());
        let server = thread::spawn(move || {
            let assembler = &|path: &Path| {
                path.parent().into_iter().fold(Options::default(), Options::include_directory)
            };
            let settings = Settings { check: Default::default(), assembler };
            gpuasm_lsp::serve(BufReader::new(requests), &mut answers, &settings)
        });
        let (uri, text, legend) = Default::default();
        Self { input, output: BufReader::new(output), server, uri, text, legend }
    }

    pub fn open(uri: &str, text: &str) -> Self {
        let capabilities = json!({"textDocument": {"hover": {"contentFormat": ["markdown"]}}});
        Self::open_with(capabilities, uri, text)
    }

    pub fn open_with(capabilities: Value, uri: &str, text: &str) -> Self {
        let mut editor = Self { uri: uri.to_owned(), text: text.to_owned(), ..Self::start() };
        let result = editor.request("initialize", json!({"capabilities": capabilities})).unwrap();
        editor.legend = result["capabilities"]["semanticTokensProvider"]["legend"].clone();
        let item = json!({"uri": uri, "languageId": "asm", "version": 1, "text": text});
        editor.notify("textDocument/didOpen", json!({"textDocument": item}));
        editor
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.to_owned(), params)).write(&mut self.input).unwrap();
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, ResponseError> {
        let request = Request::new(1.into(), method.to_owned(), params);
        Message::from(request).write(&mut self.input).unwrap();
        loop {
            if let Message::Response(response) = self.receive() {
                return response.response_result;
            }
        }
    }

    fn receive(&mut self) -> Message {
        Message::read(&mut self.output).unwrap().expect("the server has stopped")
    }

    pub fn diagnostics(&mut self, version: impl Into<Value>) -> Vec<Value> {
        let version = version.into();
        loop {
            if let Message::Notification(note) = self.receive()
                && note.params["version"] == version
            {
                return note.params["diagnostics"].as_array().unwrap().clone();
            }
        }
    }

    pub fn change(&mut self, version: i32, changes: Value) {
        let file = json!({"uri": self.uri, "version": version});
        self.notify(
            "textDocument/didChange",
            json!({"textDocument": file, "contentChanges": changes}),
        );
    }

    pub fn ask(&mut self, method: &str, mut params: Value) -> Result<Value, ResponseError> {
        params["textDocument"] = json!({"uri": self.uri});
        self.request(&format!("textDocument/{method}"), params)
    }

    pub fn ask_at(&mut self, method: &str, pattern: &str) -> Value {
        let context = json!({"includeDeclaration": true});
        self.ask(method, json!({"position": self.cursor(pattern), "context": context})).unwrap()
    }

    pub fn cursor(&self, pattern: &str) -> Value {
        let start = self.text.find(&pattern.replace('‸', "")).expect(pattern);
        self.position(start + pattern.find('‸').unwrap())
    }

    pub fn position(&self, offset: usize) -> Value {
        let lines: Vec<_> = self.text[..offset].split('\n').collect();
        json!({"line": lines.len() - 1, "character": lines.last().unwrap().encode_utf16().count()})
    }

    pub fn bytes(&self, range: &Value) -> std::ops::Range<usize> {
        let offset = |position: &Value| {
            let mut offsets = (0..=self.text.len()).filter(|&it| self.text.is_char_boundary(it));
            offsets.find(|&offset| self.position(offset) == *position).expect("a place in the text")
        };
        offset(&range["start"])..offset(&range["end"])
    }

    /// The line of a range, with the range in `«»`.
    pub fn marked(&self, range: &Value) -> String {
        let range = self.bytes(range);
        let before = self.text[..range.start].rsplit('\n').next().unwrap();
        let after = self.text[range.end..].split('\n').next().unwrap();
        format!("{before}«{}»{after}", &self.text[range]).trim().to_owned()
    }

    pub fn hover(&mut self, pattern: &str) -> String {
        self.ask_at("hover", pattern)["contents"]["value"].as_str().expect(pattern).to_owned()
    }

    pub fn definition(&mut self, pattern: &str) -> String {
        let location = self.ask_at("definition", pattern);
        self.marked(&location["range"])
    }

    pub fn references(&mut self, pattern: &str) -> Vec<String> {
        let locations = self.ask_at("references", pattern);
        locations.as_array().unwrap().iter().map(|it| self.marked(&it["range"])).collect()
    }

    pub fn completions(&mut self, pattern: &str) -> Labels {
        let list = self.ask_at("completion", pattern);
        let items = list["items"].as_array().unwrap();
        Labels(items.iter().map(|item| item["label"].as_str().unwrap().to_owned()).collect())
    }

    /// The renamed text, or the reason for the refusal.
    pub fn rename(&mut self, pattern: &str, name: &str) -> Result<String, String> {
        let params = json!({"position": self.cursor(pattern), "newName": name});
        let edit = self.ask("rename", params).map_err(|error| error.message)?;
        Ok(self.edited(&edit["changes"][&self.uri]))
    }

    pub fn edited(&self, edits: &Value) -> String {
        edits.as_array().unwrap().iter().rev().fold(self.text.clone(), |mut text, edit| {
            text.replace_range(self.bytes(&edit["range"]), edit["newText"].as_str().unwrap());
            text
        })
    }

    /// As `outer(inner inner) outer`.
    pub fn outline(&mut self) -> String {
        fn show(symbols: &Value) -> String {
            let show_one = |symbol: &Value| {
                let name = symbol["name"].as_str().unwrap();
                format!("{name}({})", show(&symbol["children"])).replace("()", "")
            };
            symbols.as_array().into_iter().flatten().map(show_one).collect::<Vec<_>>().join(" ")
        }
        show(&self.ask("documentSymbol", json!({})).unwrap())
    }

    pub fn folds(&mut self) -> Vec<(u64, u64)> {
        let folds = self.ask("foldingRange", json!({})).unwrap();
        let lines =
            |it: &Value| (it["startLine"].as_u64().unwrap(), it["endLine"].as_u64().unwrap());
        folds.as_array().unwrap().iter().map(lines).collect()
    }
}

#[derive(Debug)]
pub struct Labels(pub Vec<String>);

impl Labels {
    /// Both lists are words with blanks between them.
    #[track_caller]
    pub fn assert(&self, present: &str, absent: &str) {
        let has = |word: &str| self.0.iter().any(|label| label == word);
        assert!(
            present.split_whitespace().all(has) && !absent.split_whitespace().any(has),
            "{self:?}"
        );
    }
}
