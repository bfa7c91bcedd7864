use anyhow::Result;
use rayon::prelude::*;

use super::corpus::Entry;

/// How many cases of one kind came out right.
pub struct Score {
    name: String,
    /// The share of the cases that must pass, in percent.
    goal: f64,
    cases: usize,
    failures: Vec<String>,
}

impl Score {
    pub fn new(name: impl Into<String>, goal: f64) -> Self {
        Self { name: name.into(), goal, cases: 0, failures: Vec::new() }
    }

    /// Runs `test` on files in parallel. All of them must pass.
    pub fn of_files<'c>(
        name: &str,
        files: impl IntoIterator<Item = &'c Entry>,
        test: impl Fn(&Entry) -> Result<()> + Sync,
    ) -> Self {
        let files: Vec<_> = files.into_iter().collect();
        let results: Vec<_> = files.par_iter().map(|file| test(file)).collect();
        let mut score = Self::new(name, 100.0);
        for (file, result) in files.iter().zip(results) {
            score.record(result.map_err(|error| format!("{}: {error:#}", file.name)));
        }
        score
    }

    pub fn record(&mut self, case: Result<(), String>) {
        self.cases += 1;
        self.failures.extend(case.err());
    }

    pub fn meets_goal(&self) -> bool {
        self.cases == 0 || self.percent() >= self.goal
    }

    pub fn print(&self, shown_failures: usize) {
        if self.cases == 0 {
            return;
        }
        let verdict = if self.meets_goal() { "ok" } else { "FAILED" };
        let Self { name, goal, cases, failures } = self;
        let (passed, percent) = (cases - failures.len(), self.percent());
        println!("{name:<56} {passed:>6}/{cases:<6} {percent:>6.2}% (goal {goal}%) {verdict}");
        for failure in failures.iter().take(shown_failures) {
            println!("    {failure}");
        }
    }

    fn percent(&self) -> f64 {
        100.0 * (self.cases - self.failures.len()) as f64 / self.cases as f64
    }
}
