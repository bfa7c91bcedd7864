//! `file:` URIs and paths.

use std::path::{Path, PathBuf};

use gen_lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b':');

pub fn to_path(uri: &Uri) -> Option<PathBuf> {
    // On Windows, a slash comes before the drive.
    let path = uri.0.strip_prefix(if cfg!(windows) { "file:///" } else { "file://" })?;
    Some(percent_decode_str(path).decode_utf8().ok()?.as_ref().into())
}

pub fn from_path(path: &Path) -> Option<Uri> {
    let path = std::path::absolute(path).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/");
    Some(Uri(format!("file:///{}", utf8_percent_encode(path.trim_start_matches('/'), ESCAPED))))
}
