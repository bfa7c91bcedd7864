//! One function for each request about an open file.

use gen_lsp_types::{
    CompletionItem, CompletionItemKind, CompletionItemTextEdit, CompletionList, Contents,
    DocumentHighlight, DocumentSymbol, FoldingRange, FoldingRangeKind, Hover, Location, Range,
    ReferenceParams, RenameParams, SemanticTokens, SemanticTokensRangeParams, SymbolKind,
    TextDocumentPositionParams as Cursor, TextEdit, Uri, WorkspaceEdit,
};
use gpuasm::editor::{Document, Item, Kind, Replacement};
use gpuasm::text::{Span, demangle};
use lsp_server::{ErrorCode, ResponseError};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use crate::buffer::Buffer;
use crate::capabilities::Client;
use crate::outgoing::{Answer, Json, refusal};
use crate::{markup, tokens};

pub struct Context<'a> {
    pub client: Client,
    pub uri: &'a Uri,
    pub buffer: &'a Buffer,
    pub document: &'a Document,
}

pub fn handler(method: &str) -> Option<fn(&Context<'_>, Value) -> Answer<Json>> {
    Some(match method.strip_prefix("textDocument/")? {
        "hover" => |cx, params| cx.call(Context::hover, params),
        "completion" => |cx, params| cx.call(Context::completion, params),
        "definition" => |cx, params| cx.call(Context::definition, params),
        "references" => |cx, params| cx.call(Context::references, params),
        "documentHighlight" => |cx, params| cx.call(Context::highlights, params),
        "prepareRename" => |cx, params| cx.call(Context::prepare_rename, params),
        "rename" => |cx, params| cx.call(Context::rename, params),
        "documentSymbol" => |cx, params| cx.call(Context::symbols, params),
        "foldingRange" => |cx, params| cx.call(Context::folds, params),
        "semanticTokens/full" => |cx, params| cx.call(Context::all_tokens, params),
        "semanticTokens/range" => |cx, params| cx.call(Context::some_tokens, params),
        "formatting" => |cx, params| cx.call(Context::format, params),
        _ => return None,
    })
}

/// The editor shows the reason to the user.
fn failure(reason: impl ToString) -> ResponseError {
    refusal(ErrorCode::RequestFailed, reason)
}

impl Context<'_> {
    fn call<P: DeserializeOwned, R: Serialize>(
        &self,
        handler: fn(&Self, P) -> Answer<R>,
        params: Value,
    ) -> Answer<Json> {
        let params = serde_json::from_value(params);
        handler(self, params.map_err(|it| refusal(ErrorCode::InvalidParams, it))?).map(Json::of)
    }

    fn hover(&self, cursor: Cursor) -> Answer<Option<Hover>> {
        Ok(self.document.hover(self.offset(&cursor)).map(|hover| Hover {
            contents: Contents::MarkupContent(markup::render(
                &hover.paragraphs,
                self.client.has_markdown,
            )),
            range: Some(self.buffer.range(hover.span)),
        }))
    }

    fn completion(&self, cursor: Cursor) -> Answer<CompletionList> {
        let completions = self.document.completions(self.offset(&cursor));
        let range = self.buffer.range(completions.span);
        let items = completions.candidates.into_iter().map(|candidate| {
            let edit = TextEdit { range, new_text: candidate.text.clone() };
            CompletionItem {
                label: candidate.text,
                kind: Some(kinds(candidate.kind).0),
                detail: Some(candidate.detail).filter(|detail| !detail.is_empty()),
                text_edit: Some(CompletionItemTextEdit::TextEdit(edit)),
                ..Default::default()
            }
        });
        let is_incomplete = completions.is_partial;
        Ok(CompletionList { is_incomplete, items: items.collect(), ..Default::default() })
    }

    fn definition(&self, cursor: Cursor) -> Answer<Option<Location>> {
        Ok(self.document.definition(self.offset(&cursor)).map(|span| self.location(span)))
    }

    fn references(&self, params: ReferenceParams) -> Answer<Vec<Location>> {
        let mut found =
            self.document.references(self.offset(&params.text_document_position_params));
        found.retain(|reference| params.context.include_declaration || !reference.is_declaration);
        Ok(found.iter().map(|reference| self.location(reference.span)).collect())
    }

    fn highlights(&self, cursor: Cursor) -> Answer<Vec<DocumentHighlight>> {
        let found = self.document.references(self.offset(&cursor)).into_iter();
        Ok(found
            .map(|it| DocumentHighlight { range: self.buffer.range(it.span), kind: None })
            .collect())
    }

    fn prepare_rename(&self, cursor: Cursor) -> Answer<Range> {
        Ok(self.buffer.range(self.document.name_to_rename(self.offset(&cursor)).map_err(failure)?))
    }

    fn rename(&self, params: RenameParams) -> Answer<WorkspaceEdit> {
        let offset = self.offset(&params.text_document_position_params);
        let replacements = self.document.rename(offset, &params.new_name).map_err(failure)?;
        let edits = replacements.into_iter().map(|replacement| self.edit(replacement)).collect();
        Ok(WorkspaceEdit {
            changes: Some([(self.uri.clone(), edits)].into()),
            ..Default::default()
        })
    }

    fn symbols(&self, _: IgnoredAny) -> Answer<Vec<DocumentSymbol>> {
        Ok(self.document.outline().iter().map(|item| self.symbol(item)).collect())
    }

    fn symbol(&self, item: &Item) -> DocumentSymbol {
        let name = &self.document.text()[item.name];
        let children: Vec<_> = item.children.iter().map(|child| self.symbol(child)).collect();
        #[expect(deprecated, reason = "the type has no default to take `deprecated` from")]
        DocumentSymbol {
            name: name.to_owned(),
            detail: demangle(name),
            kind: kinds(item.kind).1,
            tags: None,
            deprecated: None,
            range: self.buffer.range(item.span),
            selection_range: self.buffer.range(item.name),
            children: Some(children).filter(|children| !children.is_empty()),
        }
    }

    fn folds(&self, _: IgnoredAny) -> Answer<Vec<FoldingRange>> {
        let folds = self.document.folds().into_iter().map(|fold| FoldingRange {
            start_line: self.buffer.position(fold.span.start).line,
            end_line: self.buffer.position(fold.span.end - 1).line,
            kind: fold.is_comment.then_some(FoldingRangeKind::Comment),
            ..Default::default()
        });
        Ok(folds.collect())
    }

    fn all_tokens(&self, _: IgnoredAny) -> Answer<SemanticTokens> {
        Ok(tokens::encode(self.document.tokens(), self.whole(), self.buffer))
    }

    fn some_tokens(&self, params: SemanticTokensRangeParams) -> Answer<SemanticTokens> {
        Ok(tokens::encode(self.document.tokens(), self.buffer.span(params.range), self.buffer))
    }

    /// There is one layout, so the editor's options are not read.
    fn format(&self, _: IgnoredAny) -> Answer<Vec<TextEdit>> {
        let text = self.document.format().map_err(failure)?;
        let change = (text != self.buffer.text()).then(|| Replacement { span: self.whole(), text });
        Ok(change.into_iter().map(|change| self.edit(change)).collect())
    }

    fn offset(&self, cursor: &Cursor) -> u32 {
        self.buffer.offset(cursor.position)
    }

    fn whole(&self) -> Span {
        Span::new(0, self.buffer.text().len())
    }

    fn location(&self, span: Span) -> Location {
        Location { uri: self.uri.clone(), range: self.buffer.range(span) }
    }

    fn edit(&self, Replacement { span, text }: Replacement) -> TextEdit {
        TextEdit { range: self.buffer.range(span), new_text: text }
    }
}

fn kinds(kind: Kind) -> (CompletionItemKind, SymbolKind) {
    match kind {
        Kind::Instruction | Kind::Directive => (CompletionItemKind::Keyword, SymbolKind::Operator),
        Kind::Modifier => (CompletionItemKind::EnumMember, SymbolKind::EnumMember),
        Kind::Function => (CompletionItemKind::Function, SymbolKind::Function),
        Kind::Macro => (CompletionItemKind::Method, SymbolKind::Method),
        Kind::Label => (CompletionItemKind::Reference, SymbolKind::Key),
        Kind::Register | Kind::Variable => (CompletionItemKind::Variable, SymbolKind::Variable),
        Kind::Parameter => (CompletionItemKind::Field, SymbolKind::Field),
        Kind::Constant => (CompletionItemKind::Constant, SymbolKind::Constant),
    }
}
