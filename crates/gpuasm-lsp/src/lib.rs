//! The language server for PTX and AMDGPU assembly.
//!
//! It only translates: every answer comes from [`gpuasm::editor::Document`].

mod buffer;
mod capabilities;
mod diagnostics;
mod file;
mod markup;
mod outgoing;
mod requests;
mod server;
mod tokens;
mod uri;

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::sync::mpsc;

use gpuasm::{CheckOptions, amdgpu};
use lsp_server::Message;
use server::Server;

/// How files are read and checked.
pub struct Settings<'a> {
    /// What to check against.
    pub check: CheckOptions,
    /// Gives the options for the AMDGPU file at a path, which is empty for an unsaved file.
    pub assembler: &'a dyn Fn(&Path) -> amdgpu::Options,
}

/// How the editor left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It asked for a shutdown first.
    Orderly,
    /// It did not, for which the protocol wants the exit status 1.
    Abrupt,
}

/// Answers one editor until it sends `exit` or closes `input`.
///
/// # Errors
/// If a stream fails, or `input` does not follow the protocol's framing.
pub fn serve(
    mut input: impl BufRead + Send + 'static,
    output: &mut dyn Write,
    settings: &Settings<'_>,
) -> io::Result<Ending> {
    // Reading runs ahead, so that edits made during a check are checked together.
    let (sender, queue) = mpsc::channel();
    std::thread::spawn(move || {
        while let Some(message) = Message::read(&mut input).transpose() {
            let has_failed = message.is_err();
            if sender.send(message).is_err() || has_failed {
                break;
            }
        }
    });
    let mut server = Server::new(output, settings);
    while let Ok(first) = queue.recv() {
        for message in [first].into_iter().chain(queue.try_iter()) {
            if server.handle(message?)?.is_break() {
                return Ok(server.ending());
            }
        }
        server.publish_diagnostics()?;
    }
    Ok(server.ending())
}
