//! From an edit to its diagnostics in `gpuasm lsp`, beside the time that ptxas needs to start.

use std::io::{BufReader, BufWriter};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result};
use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};

use super::inputs::Input;
use super::measure::{fastest, fastest_of};
use super::programs::Programs;
use super::shapes;

const BYTES: usize = 1_000_000;
const URI: &str = "untitled:bench";

/// Times `given`, or if there are none, generated files of 1 MB.
pub fn time(programs: &Programs, given: Option<&[Input]>) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let generated = shapes::generate(folder.path(), BYTES)?;
    println!("\n{:<44} {:>10} {:>9}", "lsp, from an edit to its diagnostics", "ms", "speed");
    let start_up = programs.ptxas_start_up(folder.path())?.map(|it| fastest(&it)).transpose()?;
    let start_up = start_up.map(|measurement| measurement.seconds);
    if let Some(seconds) = start_up {
        println!("{:<44} {:>10.2}", "ptxas on a module with no code", seconds * 1e3);
    }
    for input in given.unwrap_or(&generated) {
        let seconds =
            edit_to_diagnostics(&programs.gpuasm, &std::fs::read_to_string(&input.path)?)?;
        let speed = start_up.map_or_default(|it| format!("{:.1}×", it / seconds));
        println!("{:<44} {:>10.2} {speed:>9}", input.to_string(), seconds * 1e3);
    }
    Ok(())
}

/// Each edit types a blank at the start of the middle line.
fn edit_to_diagnostics(gpuasm: &Path, text: &str) -> Result<f64> {
    let mut server =
        Command::new(gpuasm).arg("lsp").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (input, output) = server.stdin.take().zip(server.stdout.take()).context("no pipes")?;
    let mut pipes = Pipes { input: BufWriter::new(input), output: BufReader::new(output) };
    pipes.exchange(Request::new(0.into(), "initialize".into(), json!({"capabilities": {}})))?;
    let file = json!({"uri": URI, "languageId": "asm", "version": 0, "text": text});
    pipes.notify("didOpen", json!({"textDocument": file}))?;

    let place = json!({"line": text.lines().count() / 2, "character": 0});
    let changes = json!([{"range": {"start": place, "end": place}, "text": " "}]);
    let mut version = 0;
    let (seconds, ()) = fastest_of(|| {
        version += 1;
        let file = json!({"uri": URI, "version": version});
        pipes.notify("didChange", json!({"textDocument": file, "contentChanges": changes}))
    })?;
    drop(pipes);
    server.wait()?;
    Ok(seconds)
}

struct Pipes {
    input: BufWriter<ChildStdin>,
    output: BufReader<ChildStdout>,
}

impl Pipes {
    fn notify(&mut self, method: &str, params: Value) -> Result<()> {
        self.exchange(Notification::new(format!("textDocument/{method}"), params))
    }

    /// Sends a message and waits for the one that it brings.
    fn exchange(&mut self, message: impl Into<Message>) -> Result<()> {
        message.into().write(&mut self.input)?;
        Message::read(&mut self.output)?.map(drop).context("the language server has stopped")
    }
}
