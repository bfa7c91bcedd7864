//! Writes files so that a full disk or a kill loses nothing.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// What is added to the name of a file for the copy that outlives a write in place.
const COPY_EXTENSION: &str = "gpuasm-new";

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
    if has_other_names(&old) || !give_owner(draft.as_file(), &old) {
        return overwrite(&path, &mut file, bytes, draft);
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

/// Whether a file has hard links, which a rename would part from it.
#[cfg(unix)]
pub fn has_other_names(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
pub fn has_other_names(_: &Metadata) -> bool {
    false
}

/// Gives `draft` the owner of `old`, and tells whether that is allowed.
#[cfg(unix)]
fn give_owner(draft: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(draft, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn give_owner(_: &File, _: &Metadata) -> bool {
    true
}

/// Writes in place, which no system does atomically. Until that is done the draft lies beside the
/// file under a name that is easy to find, and a later run won't replace it.
fn overwrite(path: &Path, file: &mut File, bytes: &[u8], draft: NamedTempFile) -> io::Result<()> {
    let copy = path.with_added_extension(COPY_EXTENSION);
    let shown = copy.display();
    draft.persist_noclobber(&copy).map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => io::Error::other(format!(
            "a write was cut short; copy {shown} over it if need be, then delete that"
        )),
        _ => failure.error,
    })?;
    // The file grows first, so that a full disk shows before any old byte is gone.
    let length = file.seek(SeekFrom::End(0))?;
    let (head, tail) = bytes.split_at(length.min(bytes.len() as u64) as usize);
    if let Err(error) = file.write_all(tail) {
        return file.set_len(length).and_then(|()| fs::remove_file(&copy)).and(Err(error));
    }
    let mut finish = || {
        file.rewind()?;
        file.write_all(head)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    finish().map_err(|error| io::Error::other(format!("{error}; the whole text is in {shown}")))?;
    fs::remove_file(&copy)
}
