//! A file that the editor has open.

use std::cell::OnceCell;

use gen_lsp_types::{TextDocumentContentChangeEvent as Change, TextDocumentItem, Uri};
use gpuasm::ReadOptions;
use gpuasm::editor::Document;
use gpuasm::summary::Isa;
use gpuasm::text::Source;

use crate::buffer::{Buffer, Encoding};
use crate::{Settings, uri};

pub struct File {
    pub uri: Uri,
    pub version: i32,
    pub buffer: Buffer,
    /// Whether the editor has the diagnostics of this version.
    pub is_published: bool,
    options: ReadOptions,
    /// What the content showed last, as half-typed text may show nothing.
    last_isa: Option<Isa>,
    /// It is parsed on first use, and is `None` inside if the text is not GPU assembly.
    document: OnceCell<Option<Document>>,
}

impl File {
    pub fn open(item: TextDocumentItem, encoding: Encoding, settings: &Settings<'_>) -> Self {
        let path = uri::to_path(&item.uri).unwrap_or_default();
        let mut options = ReadOptions::default();
        options.amdgpu = (settings.assembler)(&path);
        let extension = path.extension().and_then(|it| it.to_str());
        options.isa = isa_named(item.language_id.as_str()).or(extension.and_then(isa_named));
        let TextDocumentItem { uri, version, text, .. } = item;
        let (buffer, document) = (Buffer::new(text, encoding), OnceCell::new());
        Self { uri, version, buffer, is_published: false, options, last_isa: None, document }
    }

    pub fn change(&mut self, version: i32, changes: Vec<Change>) {
        for change in changes {
            match change {
                Change::TextDocumentContentChangePartial(part) => {
                    self.buffer.replace(part.range, &part.text);
                }
                Change::TextDocumentContentChangeWholeDocument(whole) => {
                    self.buffer = Buffer::new(whole.text, self.buffer.encoding());
                }
            }
        }
        self.version = version;
        self.invalidate();
    }

    pub fn invalidate(&mut self) {
        self.last_isa = self.document.take().flatten().map(|it| it.isa()).or(self.last_isa);
        self.is_published = false;
    }

    pub fn document(&self) -> Option<&Document> {
        let parse = || {
            let text = self.buffer.text();
            // Blanks of the same length keep the offsets.
            let blanked = text.strip_prefix('\u{FEFF}').map(|rest| format!("   {rest}"));
            let source = Source::from(blanked.unwrap_or_else(|| text.to_owned()));
            Document::new(source.clone(), &self.options).ok().or_else(|| {
                let mut options = self.options.clone();
                options.isa = Some(self.last_isa?);
                Document::new(source, &options).ok()
            })
        };
        self.document.get_or_init(parse).as_ref()
    }
}

/// By a language id or a file's extension.
fn isa_named(name: &str) -> Option<Isa> {
    match name {
        "ptx" => Some(Isa::Ptx),
        "amdgpu" | "amdgcn" => Some(Isa::Amdgpu),
        _ => None,
    }
}
