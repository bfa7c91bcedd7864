//! The symbols of a module that a compiler spells anew in each build.

use std::borrow::Cow;
use std::ops::Range;

use hashbrown::{HashMap, HashSet};

use super::Code;

/// The fewest hexadecimal digits that are taken for a hash.
const MIN_HASH_DIGITS: usize = 8;

/// `symbol` without the hashes that make it private to one compilation: those of nvcc's anonymous
/// namespaces and static symbols, of Clang's, and of Rust's.
///
/// ```
/// use gpuasm::diff::stable_name;
///
/// let old = "_ZN37_GLOBAL__N__0b1c2d3e_4_a_cu_5f6e7d8c5scaleEPf";
/// let new = "_ZN39_GLOBAL__N__99aa88bb_6_new_cu_112233445scaleEPf";
/// assert_eq!(stable_name(old), stable_name(new));
/// assert_eq!(stable_name("_Z5scalePf"), "_Z5scalePf");
/// ```
#[doc(hidden)]
pub fn stable_name(symbol: &str) -> Cow<'_, str> {
    let (mut stable, mut rest) = (String::new(), symbol);
    while let Some(hash) = first_hash(rest) {
        stable.extend([&rest[..hash.start], "#"]);
        rest = &rest[hash.end..];
    }
    if stable.is_empty() { symbol.into() } else { (stable + rest).into() }
}

fn first_hash(symbol: &str) -> Option<Range<usize>> {
    let mut starts = symbol.as_bytes().array_windows().enumerate().filter(|(_, start)| {
        matches!(*start, b"_GL" | b"_IN" | b".in" | b".st" | b".ll" | b"17h" | [b'_', b'_', _])
    });
    starts.find_map(|(at, _)| {
        let rest = &symbol[at..];
        let after = |markers: &[&str]| markers.iter().find_map(|marker| rest.strip_prefix(marker));
        let hash = if let Some(id) = after(&["_GLOBAL__N__", "_INTERNAL_"]) {
            mangled_component(symbol, at, rest.len() - id.len() + module_id_length(id)?)?
        } else if let Some(counted) = after(&["__nv_static_"]) {
            let (length, id) = leading_number(counted)?;
            at..(symbol.len() - id.len()).checked_add(length)?
        } else if let Some(digits) = after(&CLANG_MARKERS) {
            let start = symbol.len() - digits.len();
            start..start + hash_length(digits)?
        } else {
            let digits = after(&["17h"]).filter(|it| it.as_bytes().get(16) == Some(&b'E'))?;
            (hash_length(&digits[..16]) == Some(16)).then_some(at + 2..at + 19)?
        };
        symbol.is_char_boundary(hash.end).then_some(hash)
    })
}

const CLANG_MARKERS: [&str; 6] =
    [".intern.", "__intern__", ".static.", "__static__", ".llvm.", "__hip_cuid_"];

fn hash_length(text: &str) -> Option<usize> {
    let digits = text.bytes().take_while(u8::is_ascii_hexdigit).count();
    (digits >= MIN_HASH_DIGITS).then_some(digits)
}

/// Splits `12_rest` into 12 and `rest`.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest.strip_prefix('_')?))
}

/// The least length of nvcc's `0b1c2d3e_4_a_cu_…`, which is a hash, the file's name and more.
fn module_id_length(id: &str) -> Option<usize> {
    let after_hash = hash_length(id).and_then(|digits| id[digits..].strip_prefix('_'));
    let (name_length, rest) = leading_number(after_hash.unwrap_or(id))?;
    (name_length <= rest.len()).then(|| id.len() - rest.len() + name_length)
}

/// The component of a mangled name that starts at `at`, with the length before it. The component
/// before that may end in a digit, so the length is the shortest that is at least `least`.
fn mangled_component(symbol: &str, at: usize, least: usize) -> Option<Range<usize>> {
    (2..=4).find_map(|digits| {
        let start = at.checked_sub(digits)?;
        let length: usize = symbol.get(start..at)?.parse().ok()?;
        (length >= least).then_some(start..at + length)
    })
}

/// What the old module calls the symbols of the new one. It is one to one, so that two symbols
/// never pass for each other.
#[derive(Default)]
pub(crate) struct Aliases<'m>(HashMap<&'m str, Option<&'m str>>);

impl<'m> Aliases<'m> {
    /// Takes the old and the new symbol of each part.
    pub(super) fn new(
        pairs: impl Iterator<Item = (Option<&'m str>, Option<&'m str>)> + Clone,
    ) -> Self {
        let paired = pairs.filter_map(|(old, new)| old.zip(new));
        if paired.clone().all(|(old, new)| old == new) {
            return Self::default();
        }
        let (mut aliases, mut taken) = (HashMap::new(), HashSet::new());
        for (old, new) in paired {
            aliases.entry(new).or_insert_with(|| taken.insert(old).then_some(old));
        }
        // Whatever the new module means by such a name, it is not what the old one did.
        taken.into_iter().for_each(|old| _ = aliases.entry(old).or_insert(None));
        Self(aliases)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a symbol of the whole module to `code`.
    #[inline]
    pub(crate) fn add(&self, symbol: &str, code: &mut Code) {
        match self.0.get(symbol) {
            None => code.word(symbol),
            Some(Some(old)) => code.word(old),
            Some(None) => ["(new)", symbol].into_iter().for_each(|word| code.word(word)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hashes_go_and_the_rest_stays() {
        for (symbol, stable) in [
            ("_ZN4lib136_GLOBAL__N__0b1c2d3e_4_a_cu_5f6e7d8c1kEv", "_ZN4lib1#1kEv"),
            ("_ZN31_INTERNAL_3359c6a9_4_a_cu__Z1aP3tabE", "_ZN#3tabE"),
            ("__nv_static_25__0b1c2d3e_4_a_cu_5f6e7d8c__Z1kv", "#__Z1kv"),
            ("_ZL1kv.intern.0123456789abcdef", "_ZL1kv.intern.#"),
            ("__hip_cuid_e7e9ae9d5e0ace61", "__hip_cuid_#"),
            ("_ZN4core3ptr4read17h0123456789abcdefE", "_ZN4core3ptr4read17#E"),
        ] {
            assert_eq!(stable_name(symbol), stable);
        }
    }

    #[test]
    fn what_only_looks_like_a_hash_stays() {
        for symbol in [
            "_ZN12_GLOBAL__N_11kEv",
            "_CUDA_PIPELINE_INTERNAL_NAMESPACE",
            "_ZN99_GLOBAL__N__0b1c2d3e_4_a_cu",
            "__nv_static_99999999999999999999999_x",
            "table.static.12",
            "17héééééééééE",
        ] {
            assert_eq!(stable_name(symbol), symbol);
        }
    }
}
