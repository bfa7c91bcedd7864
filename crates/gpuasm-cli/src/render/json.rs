use std::io::Write;

use anyhow::Result;
use gpuasm::put;
use gpuasm::text::Put;
use serde::Serialize;

use super::text::is_all;

/// A JSON string, for the lists that are too long for serde, which escapes each key every time.
#[derive(Clone, Copy)]
pub struct Quoted<'t>(pub &'t str);

impl Put for Quoted<'_> {
    #[inline]
    fn put(&self, text: &mut String) {
        match is_all(self.0, |byte| (byte >= b' ') & (byte != b'"') & (byte != b'\\')) {
            true => put!(text, '"', self.0, '"'),
            false => push_json(text, self.0),
        }
    }
}

pub struct OrNull<T>(pub Option<T>);

impl<T: Put> Put for OrNull<T> {
    #[inline]
    fn put(&self, text: &mut String) {
        match &self.0 {
            Some(value) => value.put(text),
            None => text.push_str("null"),
        }
    }
}

pub struct JsonArray<I>(pub I);

impl<I: Iterator<Item: Put> + Clone> Put for JsonArray<I> {
    fn put(&self, text: &mut String) {
        text.push('[');
        self.0.clone().for_each(|item| put!(text, item, ','));
        close(text, ']');
    }
}

/// Ends an array or object whose members each end in a comma.
#[inline]
pub fn close(text: &mut String, bracket: char) {
    text.truncate(text.trim_suffix(',').len());
    text.push(bracket);
}

pub fn push_json(text: &mut String, value: &(impl Serialize + ?Sized)) {
    text.push_str(&serde_json::to_string(value).expect("its keys are strings"));
}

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
        let mut start = String::new();
        self.start_item(&mut start);
        out.write_all(start.as_bytes())?;
        Ok(out.write_all(item.as_bytes())?)
    }

    /// Adds to `text` what comes before the next item.
    #[inline]
    pub fn start_item(&mut self, text: &mut String) {
        match std::mem::replace(&mut self.is_open, true) {
            true => put!(text, ",\n"),
            false => put!(text, "{\"", self.key, "\":[\n"),
        }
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
