//! A compiled file gives its modules, or an error of one line.

use gpuasm::binary::{CompiledFile, Entry, EntryKind, Error, Unpacker};

pub fn compiled_file_is_read(data: &[u8]) {
    let mut unpacker = Unpacker::default();
    let results = match CompiledFile::parse(data) {
        Ok(file) => file.entries().iter().map(|entry| read(&mut unpacker, entry)).collect(),
        Err(error) => vec![Err(error)],
    };
    for error in results.into_iter().filter_map(Result::err) {
        assert_eq!(error.to_string().lines().count(), 1, "{error}");
    }
}

fn read<'d>(unpacker: &mut Unpacker<'d>, entry: &Entry<'d>) -> Result<(), Error> {
    assert!(unpacker.bytes(entry)?.len() as u64 <= entry.unpacked_size());
    if entry.kind() == EntryKind::Ptx {
        unpacker.source(entry)?;
    } else if entry.kind().is_machine_code() {
        let code = unpacker.machine_code(entry)?;
        code.summary(Some(128))?;
        assert!(code.diff(&code, None)?.is_same());
    }
    Ok(())
}
