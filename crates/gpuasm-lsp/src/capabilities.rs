//! What the editor and the server agree on at the start.

use serde_json::{Value, json};

use crate::buffer::Encoding;
use crate::tokens;

#[derive(Clone, Copy)]
pub struct Client {
    pub encoding: Encoding,
    pub has_markdown: bool,
}

impl Client {
    /// Only what matters is read, so that no other capability can fail the start.
    pub fn new(initialize: &Value) -> Self {
        let offers = |list: &str, item: &str| {
            let list = initialize["capabilities"].pointer(list).and_then(Value::as_array);
            list.is_some_and(|list| list.iter().any(|it| it == item))
        };
        let has_utf8 = offers("/general/positionEncodings", "utf-8");
        let has_markdown = offers("/textDocument/hover/contentFormat", "markdown");
        Self { encoding: if has_utf8 { Encoding::Utf8 } else { Encoding::Utf16 }, has_markdown }
    }

    pub fn initialize_result(self) -> Value {
        const INCREMENTAL: u32 = 2;
        json!({
            "serverInfo": { "name": "gpuasm", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "positionEncoding": if self.encoding == Encoding::Utf8 { "utf-8" } else { "utf-16" },
                "textDocumentSync": { "openClose": true, "change": INCREMENTAL, "save": true },
                "hoverProvider": true,
                "completionProvider": { "triggerCharacters": [".", "%", "$"] },
                "definitionProvider": true,
                "referencesProvider": true,
                "documentHighlightProvider": true,
                "renameProvider": { "prepareProvider": true },
                "documentSymbolProvider": true,
                "foldingRangeProvider": true,
                "documentFormattingProvider": true,
                "semanticTokensProvider": { "legend": tokens::legend(), "full": true, "range": true },
            },
        })
    }
}
