//! Tokens in the shape that Pygments wants.

use gpuasm::highlight;
use gpuasm::text::TokenClass;
use hashbrown::HashMap;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

use crate::read::isa_named;
use crate::threads::detached;

/// Cuts a text into tokens and the gaps between them, as a list of labels and a list of texts.
///
/// `labels` has the label of each token class by its name, and that of a gap under `space`. Two
/// flat lists, with one string for each spelling, spare the garbage collector a tuple per token.
#[pyfunction]
pub fn split<'py>(
    text: &Bound<'py, PyString>,
    isa: &str,
    labels: &Bound<'py, PyAny>,
) -> PyResult<(Bound<'py, PyList>, Bound<'py, PyList>)> {
    let (py, text, isa) = (text.py(), text.to_string_lossy(), isa_named(isa)?);
    let space = labels.get_item("space")?;
    let labels = TokenClass::ALL.iter().map(|class| labels.get_item(class.name()));
    let labels = labels.collect::<PyResult<Vec<_>>>()?;

    let (kinds, pieces) = (PyList::empty(py), PyList::empty(py));
    let (mut spellings, mut at) = (HashMap::new(), 0);
    let mut cut = |label: &Bound<'py, PyAny>, end: usize| -> PyResult<()> {
        let piece = &text[std::mem::replace(&mut at, end)..end];
        if !piece.is_empty() {
            kinds.append(label)?;
            pieces.append(&*spellings.entry(piece).or_insert_with(|| PyString::new(py, piece)))?;
        }
        Ok(())
    };
    for token in detached(py, || highlight::tokens(&text, isa)) {
        cut(&space, token.span.start as usize)?;
        cut(&labels[token.class as usize], token.span.end as usize)?;
    }
    cut(&space, text.len())?;
    Ok((kinds, pieces))
}
