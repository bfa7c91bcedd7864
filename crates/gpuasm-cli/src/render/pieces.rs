//! JSON values for `put!`, for output so long that serde's cost for each key would show.

use gpuasm::put;
use gpuasm::text::Put;

pub struct JsonString<'t>(pub &'t str);

impl Put for JsonString<'_> {
    fn put(&self, text: &mut String) {
        let is_special = |byte| (byte < b' ') | (byte == b'"') | (byte == b'\\');
        match self.0.bytes().fold(false, |any, byte| any | is_special(byte)) {
            true => text.push_str(&serde_json::Value::from(self.0).to_string()),
            false => put!(text, '"', self.0, '"'),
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
    text.truncate(text.strip_suffix(',').unwrap_or(text).len());
    text.push(bracket);
}
