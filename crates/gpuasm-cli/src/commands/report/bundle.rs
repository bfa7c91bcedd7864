//! The form that data has in the page, which `page/bundle.js` reads.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose;
use gpuasm::put;
use gpuasm::text::spill;
use serde::Serialize;

/// Parts, one after another, each after its length.
#[derive(Default)]
pub struct Bundle {
    bytes: Vec<u8>,
    scratch: String,
}

impl Bundle {
    /// One with room for the parts of functions with this much text.
    pub fn for_text(bytes: usize) -> Self {
        Self { bytes: Vec::with_capacity(5 * bytes), scratch: String::new() }
    }

    /// Adds the part that `write` appends.
    #[inline]
    pub fn part<T>(&mut self, write: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        self.bytes.extend([0; 4]);
        let start = self.bytes.len();
        let result = write(&mut self.bytes);
        let length = (self.bytes.len() - start) as u32;
        self.bytes[start - 4..start].copy_from_slice(&length.to_le_bytes());
        result
    }

    /// Adds a part that is text.
    #[inline]
    pub fn text(&mut self, write: impl FnOnce(&mut String)) {
        let mut text = std::mem::take(&mut self.scratch);
        write(&mut text);
        self.part(|bytes| bytes.extend_from_slice(text.as_bytes()));
        text.clear();
        self.scratch = text;
    }

    pub fn json(&mut self, value: &impl Serialize) -> serde_json::Result<()> {
        self.part(|bytes| serde_json::to_writer(bytes, value))
    }

    /// LZ4 is five times as fast as the deflate that browsers know, and takes few lines to undo.
    pub fn pack(&self) -> Packed {
        Packed(lz4_flex::block::compress_prepend_size(&self.bytes))
    }
}

/// Adds a number in as many bytes of seven bits as it needs, the lowest first.
#[inline]
pub fn push_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub struct Packed(Vec<u8>);

impl Packed {
    /// Adds it to `html` as an element. In Base64, none of the input can be taken for markup.
    pub fn embed(&self, id: &str, html: &mut String, out: &mut dyn Write) -> io::Result<()> {
        put!(html, r#"<script type="text/plain" id=""#, id, "\">");
        let engine = cfg_select! {
            any(target_arch = "x86_64", target_arch = "aarch64") => {
                base64::engine::Simd::standard(general_purpose::PAD)
            }
            _ => general_purpose::STANDARD,
        };
        for piece in self.0.chunks(3 << 14) {
            engine.encode_string(piece, html);
            spill(html, out)?;
        }
        put!(html, "</script>\n");
        Ok(())
    }
}
