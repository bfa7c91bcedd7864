//! Standard output and error, their colours, and the exit status.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::AutoStream;
use anstream::stream::RawStream;
use clap::ColorChoice;
use gpuasm::Module;
use gpuasm::text::{Diagnostic, Source};

use crate::progress::Progress;
use crate::render::{DiagnosticPrinter, Palette, printable, push_printable};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Clean = 0,
    /// Errors in the input, a difference, or a limit passed.
    Found = 1,
    /// The command could not do all of its job.
    Failed = 2,
}

/// Writing to it goes to standard output.
pub struct Output {
    stdout: BufWriter<AutoStream<Stdout>>,
    pub palette: Palette,
    /// For standard error.
    error_palette: Palette,
    syntax_errors: DiagnosticPrinter,
    progress: Progress,
    status: Status,
}

impl Output {
    pub fn new(color: ColorChoice) -> Self {
        let (palette, error_palette) =
            (palette(color, &io::stdout()), palette(color, &io::stderr()));
        // Plain output has no escapes to strip, so it skips the stream's scan for them.
        let choice = if palette.is_colored() {
            anstream::ColorChoice::Always
        } else {
            anstream::ColorChoice::AlwaysAnsi
        };
        Self {
            stdout: BufWriter::with_capacity(1 << 16, AutoStream::new(io::stdout(), choice)),
            palette,
            error_palette,
            syntax_errors: DiagnosticPrinter::new(error_palette),
            progress: Progress::new(),
            status: Status::Clean,
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn has_failed(&self) -> bool {
        self.status == Status::Failed
    }

    /// Makes the exit status at least `status`.
    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// Says in one line what could not be done.
    pub fn fail(&mut self, error: &anyhow::Error) {
        self.raise(Status::Failed);
        let label = self.error_palette.error.paint("error:");
        self.tell(&format!("{label} {}\n", printable(&format!("{error:#}"))));
    }

    /// Says in one line what could not be done, where the result stands all the same.
    pub fn note(&mut self, error: &anyhow::Error) {
        self.tell(&format!("note: {}\n", printable(&format!("{error:#}"))));
    }

    /// Writes to standard error, after all the results so far.
    pub fn tell(&mut self, text: &str) {
        self.progress.clear();
        // A broken standard output shows at the next write, and a broken standard error never can.
        let _ = self.stdout.flush();
        let _ = AutoStream::always(io::stderr()).write_all(text.as_bytes());
    }

    /// Prints and clears `text`.
    pub fn drain(&mut self, text: &mut String) -> io::Result<()> {
        self.write_all(text.as_bytes())?;
        text.clear();
        Ok(())
    }

    /// Prints the text of a module. Only a terminal has its control characters escaped.
    pub fn write_source(&mut self, text: &str, name: Option<&str>) -> io::Result<()> {
        if text.contains(char::REPLACEMENT_CHARACTER) {
            let name = name.unwrap_or_default();
            self.note(&anyhow::anyhow!("{name}: bytes that are not valid text show as U+FFFD"));
        }
        if !io::stdout().is_terminal() {
            return self.write_all(text.as_bytes());
        }
        let mut shown = String::new();
        push_printable(&mut shown, text);
        self.write_all(shown.as_bytes())
    }

    /// Says how many bytes of long work are done.
    pub fn show_progress(&mut self, done: u64, total: u64) {
        if done == total {
            self.progress.clear();
        } else if self.progress.is_due() {
            let _ = self.stdout.flush();
            self.progress.show(done, total);
        }
    }

    /// Shows a module's syntax errors on standard error, for commands that work in spite of them.
    pub fn report_syntax_errors(&mut self, module: &Module) {
        self.report_errors(module.source(), module.diagnostics());
    }

    /// Shows the errors among `diagnostics` on standard error.
    pub fn report_errors(&mut self, source: &Source, diagnostics: &[Diagnostic]) {
        let mut text = String::new();
        for error in diagnostics.iter().filter(|diagnostic| diagnostic.is_error()) {
            self.raise(Status::Found);
            self.syntax_errors.render(error, source, &mut text);
        }
        if !text.is_empty() {
            self.tell(&text);
        }
    }

    /// Counts the syntax errors that were not shown.
    pub fn finish_syntax_errors(&mut self) {
        if let hidden @ 1.. = std::mem::take(&mut self.syntax_errors.hidden) {
            self.tell(&format!(
                "… and {hidden} more; `gpuasm check --format concise` lists them all\n"
            ));
        }
    }
}

fn palette(color: ColorChoice, stream: &impl RawStream) -> Palette {
    Palette::new(match color {
        ColorChoice::Auto => AutoStream::choice(stream) != anstream::ColorChoice::Never,
        choice => choice == ColorChoice::Always,
    })
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.progress.yield_to_results();
        self.stdout.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.progress.yield_to_results();
        self.stdout.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}
