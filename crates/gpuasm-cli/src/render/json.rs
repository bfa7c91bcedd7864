use std::io::Write;

use anyhow::Result;
use serde::Serialize;

/// Streams the document `{"key": [item, …]}`, one item to a line.
pub struct JsonList {
    key: &'static str,
    is_open: bool,
}

impl JsonList {
    pub fn new(key: &'static str) -> Self {
        Self { key, is_open: false }
    }

    pub fn push(&mut self, out: &mut impl Write, item: &impl Serialize) -> Result<()> {
        self.push_text(out, "")?;
        Ok(serde_json::to_writer(out, item)?)
    }

    /// Adds an item that is JSON already.
    pub fn push_text(&mut self, out: &mut impl Write, item: &str) -> Result<()> {
        if std::mem::replace(&mut self.is_open, true) {
            write!(out, ",\n{item}")?;
        } else {
            write!(out, "{{\"{}\":[\n{item}", self.key)?;
        }
        Ok(())
    }

    pub fn finish(self, out: &mut impl Write) -> Result<()> {
        self.close(out)?;
        Ok(writeln!(out, "}}")?)
    }

    /// Ends the document with the fields of `rest`, which has some.
    pub fn finish_with(self, out: &mut impl Write, rest: &impl Serialize) -> Result<()> {
        self.close(out)?;
        Ok(writeln!(out, ",{}", &serde_json::to_string(rest)?[1..])?)
    }

    fn close(self, out: &mut impl Write) -> Result<()> {
        if self.is_open {
            write!(out, "\n]")?;
        } else {
            write!(out, "{{\"{}\":[]", self.key)?;
        }
        Ok(())
    }
}
