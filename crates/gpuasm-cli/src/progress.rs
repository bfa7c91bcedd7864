use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// How long the terminal stays silent before the line appears.
const PATIENCE: Duration = Duration::from_millis(500);

/// A line on standard error for long work, where that is a terminal.
///
/// A library for this would load libm, which costs a small file about 5% of its time.
pub struct Progress {
    /// What the terminal shows.
    line: String,
    silent_since: Instant,
    is_wanted: bool,
    /// Whether results go to a terminal too, and would run into the line.
    shares_terminal: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            line: String::new(),
            silent_since: Instant::now(),
            is_wanted: io::stderr().is_terminal(),
            shares_terminal: io::stdout().is_terminal(),
        }
    }

    pub fn is_due(&self) -> bool {
        self.is_wanted && self.silent_since.elapsed() > PATIENCE
    }

    pub fn show(&mut self, done: u64, total: u64) {
        let line = format!("{} of {} MB", done / 1_000_000, total.div_ceil(1_000_000));
        if line != self.line {
            self.draw(line);
        }
    }

    /// Makes way for results.
    #[inline]
    pub fn yield_to_results(&mut self) {
        if !self.line.is_empty() && self.shares_terminal {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        if !self.line.is_empty() {
            self.draw(String::new());
            self.silent_since = Instant::now();
        }
    }

    fn draw(&mut self, line: String) {
        let text = format!("{line:0$}\r", self.line.len());
        // The work goes on if it can't be shown.
        let _ = io::stderr().write_all(text.as_bytes());
        self.line = line;
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
