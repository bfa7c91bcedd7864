//! Messages to the editor. They are written as text at once: as a tree of JSON values, the tokens
//! or symbols of a large file would take ten times the memory.

use std::io::{self, Write};

use gen_lsp_types::PublishDiagnosticsParams;
use lsp_server::{ErrorCode, RequestId, ResponseError};
use serde::Serialize;

pub type Answer<T> = Result<T, ResponseError>;

/// The text of a JSON value.
pub struct Json(String);

impl Json {
    pub fn of(value: impl Serialize) -> Self {
        Self(serde_json::to_string(&value).expect("the protocol's types have JSON forms"))
    }
}

pub fn refusal(code: ErrorCode, reason: impl ToString) -> ResponseError {
    ResponseError { code: code as i32, message: reason.to_string(), data: None }
}

pub fn respond(output: &mut dyn Write, id: RequestId, answer: Answer<Json>) -> io::Result<()> {
    let (key, value) = match answer {
        Ok(result) => ("result", result),
        Err(error) => ("error", Json::of(error)),
    };
    send(output, &format!(r#""id":{},"{key}""#, Json::of(id).0), value)
}

pub fn publish(output: &mut dyn Write, params: PublishDiagnosticsParams) -> io::Result<()> {
    send(output, r#""method":"textDocument/publishDiagnostics","params""#, Json::of(params))
}

/// `members` ends with the key of `value`.
fn send(output: &mut dyn Write, members: &str, Json(value): Json) -> io::Result<()> {
    let body = format!(r#"{{"jsonrpc":"2.0",{members}:{value}}}"#);
    write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    output.flush()
}
