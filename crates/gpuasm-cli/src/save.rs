//! Writes files so that a full disk or a kill loses nothing.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Makes a new file, whole or not at all. If `path` is taken, that is an error unless the file
/// `displaces` what is there. It never writes through a link.
pub fn create(path: &Path, bytes: &[u8], displaces: bool) -> io::Result<()> {
    let draft = draft(path, bytes, None)?;
    if displaces {
        draft.as_file().sync_all()?;
        draft.persist(path)?;
    } else {
        draft.persist_noclobber(path)?;
    }
    Ok(())
}

/// Gives a file new content, and keeps its permissions, its owner and the links to it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Opening it asks for the permission that a rename would get around.
    let mut file = match OpenOptions::new().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return create(path, bytes, false),
        file => file?,
    };
    let old = file.metadata()?;
    if !old.is_file() {
        return file.write_all(bytes);
    }
    let path = fs::canonicalize(path)?;
    let draft = draft(&path, bytes, Some(&old))?;
    draft.as_file().sync_all()?;
    if !can_take_over(draft.as_file(), &old) {
        return overwrite(&mut file, old.len(), bytes, draft);
    }
    drop(file);
    // A change of owner clears some of the permission bits.
    draft.as_file().set_permissions(old.permissions())?;
    draft.persist(path)?;
    Ok(())
}

/// A hidden file beside `path` that holds `bytes`. Dropping it removes it.
fn draft(path: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let mut draft = tempfile::Builder::new()
        .prefix(".gpuasm-")
        .make_in(path.parent().unwrap_or(path), |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    Ok(draft)
}

/// Whether a rename would leave the file with its owner and all its names.
#[cfg(unix)]
fn can_take_over(draft: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1 && fchown(draft, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn can_take_over(_: &File, _: &Metadata) -> bool {
    true
}

/// Writes in place, with the draft as the copy that outlives a failure.
fn overwrite(file: &mut File, length: u64, bytes: &[u8], draft: NamedTempFile) -> io::Result<()> {
    let (head, tail) = bytes.split_at(length.min(bytes.len() as u64) as usize);
    // The file grows first, so that a full disk shows before any old byte is gone.
    if let Err(error) = file.seek(SeekFrom::End(0)).and_then(|_| file.write_all(tail)) {
        file.set_len(length)?;
        return Err(error);
    }
    let mut finish = || {
        file.rewind()?;
        file.write_all(head)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    finish().or_else(|error: io::Error| {
        let (_, copy) = draft.keep()?;
        Err(io::Error::other(format!("{error}; the whole text is in {}", copy.display())))
    })
}
