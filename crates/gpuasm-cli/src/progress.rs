use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// How long the terminal stays silent before the bar appears.
const PATIENCE: Duration = Duration::from_millis(500);

/// A bar on standard error for long work, where that is a terminal.
pub struct Progress {
    bar: Option<ProgressBar>,
    silent_since: Instant,
    is_wanted: bool,
    /// Whether results go to a terminal too, and would run into the bar.
    shares_terminal: bool,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            bar: None,
            silent_since: Instant::now(),
            is_wanted: io::stderr().is_terminal(),
            shares_terminal: io::stdout().is_terminal(),
        }
    }

    pub fn is_due(&self) -> bool {
        self.is_wanted && self.silent_since.elapsed() > PATIENCE
    }

    pub fn show(&mut self, done: u64, total: u64) {
        let bar = self.bar.get_or_insert_with(|| {
            let template = "{bar:30} {decimal_bytes} of {decimal_total_bytes}, {elapsed}";
            let style = ProgressStyle::with_template(template).expect("the template is valid");
            ProgressBar::new(total).with_style(style)
        });
        bar.set_length(total);
        bar.set_position(done);
    }

    /// Makes way for results.
    #[inline]
    pub fn yield_to_results(&mut self) {
        if self.bar.is_some() && self.shares_terminal {
            self.clear();
        }
    }

    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
            self.silent_since = Instant::now();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
