//! The session's state, and which handler each message goes to.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::ControlFlow;

use gen_lsp_types::{
    DidChangeTextDocumentParams, DidCloseTextDocumentParams, DidOpenTextDocumentParams,
    PublishDiagnosticsParams, Uri,
};
use lsp_server::{ErrorCode, Message, Notification, Request};
use serde_json::{Value, from_value};

use crate::capabilities::Client;
use crate::file::File;
use crate::outgoing::{Answer, Json, publish, refusal, respond};
use crate::requests::{self, Context};
use crate::{Ending, Settings, diagnostics};

pub struct Server<'a> {
    output: &'a mut dyn Write,
    settings: &'a Settings<'a>,
    phase: Phase,
    files: HashMap<Uri, File>,
}

#[derive(Clone, Copy)]
enum Phase {
    Starting,
    Serving(Client),
    ShutDown,
}

impl<'a> Server<'a> {
    pub fn new(output: &'a mut dyn Write, settings: &'a Settings<'a>) -> Self {
        Self { output, settings, phase: Phase::Starting, files: HashMap::new() }
    }

    pub fn ending(&self) -> Ending {
        if matches!(self.phase, Phase::ShutDown) { Ending::Orderly } else { Ending::Abrupt }
    }

    pub fn handle(&mut self, message: Message) -> io::Result<ControlFlow<()>> {
        match (message, self.phase) {
            (Message::Request(Request { id, method, params }), _) => {
                let answer = self.answer(&method, params);
                respond(self.output, id, answer)?;
            }
            (Message::Notification(notification), _) if notification.method == "exit" => {
                return Ok(ControlFlow::Break(()));
            }
            (Message::Notification(notification), Phase::Serving(client)) => {
                self.take_note(notification, client)?;
            }
            _ => {}
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Checks the files that have changed.
    pub fn publish_diagnostics(&mut self) -> io::Result<()> {
        for file in self.files.values_mut().filter(|file| !file.is_published) {
            file.is_published = true;
            let diagnostics = diagnostics::of(file, &self.settings.check);
            let (uri, version) = (file.uri.clone(), Some(file.version));
            publish(self.output, PublishDiagnosticsParams { uri, version, diagnostics })?;
        }
        Ok(())
    }

    fn answer(&mut self, method: &str, params: Value) -> Answer<Json> {
        match (self.phase, method) {
            (Phase::Starting, "initialize") => {
                let client = Client::new(&params);
                self.phase = Phase::Serving(client);
                Ok(Json::of(client.initialize_result()))
            }
            (Phase::Starting, _) => {
                Err(refusal(ErrorCode::ServerNotInitialized, "`initialize` must come first"))
            }
            (Phase::ShutDown, _) => {
                Err(refusal(ErrorCode::InvalidRequest, "only `exit` may follow"))
            }
            (Phase::Serving(_), "shutdown") => {
                self.phase = Phase::ShutDown;
                self.files.clear();
                Ok(Json::of(()))
            }
            (Phase::Serving(client), _) => {
                let handler = requests::handler(method).ok_or_else(|| {
                    refusal(ErrorCode::MethodNotFound, format!("no method {method}"))
                })?;
                let uri = params["textDocument"]["uri"].as_str().map(Uri::from);
                let file = uri.and_then(|uri| self.files.get(&uri));
                let file =
                    file.ok_or_else(|| refusal(ErrorCode::InvalidParams, "the file is not open"))?;
                // An editor may send any assembly, and that of other processors gets no answers.
                let Some(document) = file.document() else { return Ok(Json::of(())) };
                handler(&Context { client, uri: &file.uri, buffer: &file.buffer, document }, params)
            }
        }
    }

    /// A notification that can't be read has no one to be refused to, and is dropped.
    fn take_note(&mut self, note: Notification, client: Client) -> io::Result<()> {
        match note.method.as_str() {
            "textDocument/didOpen" => {
                if let Ok(DidOpenTextDocumentParams { text_document }) = from_value(note.params) {
                    let file = File::open(text_document, client.encoding, self.settings);
                    self.files.insert(file.uri.clone(), file);
                }
            }
            "textDocument/didChange" => {
                if let Ok(DidChangeTextDocumentParams { text_document, content_changes }) =
                    from_value(note.params)
                    && let Some(file) =
                        self.files.get_mut(&text_document.text_document_identifier.uri)
                {
                    file.change(text_document.version, content_changes);
                }
            }
            // Another file may include the saved one.
            "textDocument/didSave" => {
                let includes = |file: &&mut File| file.buffer.text().contains(".include");
                self.files.values_mut().filter(includes).for_each(File::invalidate);
            }
            "textDocument/didClose" => {
                if let Ok(DidCloseTextDocumentParams { text_document }) = from_value(note.params) {
                    let (uri, diagnostics) = (text_document.uri, Vec::new());
                    self.files.remove(&uri);
                    publish(
                        self.output,
                        PublishDiagnosticsParams { uri, version: None, diagnostics },
                    )?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}
