use std::fmt::{self, Write};

use wildmatch::WildMatch;

/// The longest demangled name, in bytes. Back references let a short symbol expand exponentially.
const MAX_DEMANGLED: usize = 1 << 16;

/// The readable form of a C++ or Rust symbol, or `None` if it is not mangled.
///
/// ```
/// assert_eq!(gpuasm::text::demangle("_Z5scalePfi").as_deref(), Some("scale(float*, int)"));
/// ```
pub fn demangle(symbol: &str) -> Option<String> {
    // Without the prefix, a name such as `f` would be read as a type.
    if !matches!(symbol.as_bytes(), [b'_', b'Z' | b'R', ..]) {
        return None;
    }
    let mut name = Bounded(String::with_capacity(symbol.len().min(MAX_DEMANGLED) * 2));
    match rustc_demangle::try_demangle(symbol) {
        Ok(rust) => write!(name, "{rust:#}").ok()?,
        Err(_) => {
            let symbol = cpp_demangle::Symbol::new(symbol.as_bytes()).ok()?;
            symbol.structured_demangle(&mut name, &Default::default()).ok()?;
        }
    }
    Some(name.0)
}

struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > MAX_DEMANGLED { Err(fmt::Error) } else { Ok(()) }
    }
}

/// Picks functions by symbol, by demangled name, or by a glob with `*` and `?` over either.
///
/// ```
/// use gpuasm::text::NamePattern;
///
/// let symbol = "_ZN4blas5scaleIfEEvPT_"; // void blas::scale<float>(float*)
/// for pattern in [symbol, "scale", "blas::scale<float>", "*scale<f*"] {
///     assert!(NamePattern::new(pattern).matches(symbol));
/// }
/// assert!(!NamePattern::new("scal").matches(symbol));
/// ```
#[derive(Clone, Debug)]
pub struct NamePattern(WildMatch);

impl NamePattern {
    /// Any text is a valid pattern.
    pub fn new(pattern: &str) -> Self {
        Self(WildMatch::new(pattern))
    }

    /// Whether the pattern picks `symbol`. A demangled name may be given without its parameters,
    /// return type, template arguments or namespace.
    pub fn matches(&self, symbol: &str) -> bool {
        self.0.matches(symbol)
            || demangle(symbol).is_some_and(|full| {
                let name = without_signature(&full);
                let path = without_suffix(name, '<', '>');
                let last = path.rsplit("::").next().unwrap_or(path);
                let unqualified = &name[path.len() - last.len()..];
                [&full, name, path, unqualified, last].iter().any(|form| self.0.matches(form))
            })
    }
}

impl fmt::Display for NamePattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A demangled name without its return type and parameters.
///
/// ```
/// assert_eq!(gpuasm::text::without_signature("void a::f<int, 2>(int)"), "a::f<int, 2>");
/// ```
#[doc(hidden)]
pub fn without_signature(demangled: &str) -> &str {
    let name = without_suffix(demangled.trim_end_matches(" const"), '(', ')');
    // The words before a special name, as in `vtable for A`, are no return type.
    if name.contains(" for ") || name.contains(" thunk to ") {
        return name;
    }
    let mut depth = 0;
    let space = name.rfind(|c| {
        depth += i32::from(matches!(c, '>' | ')' | '}')) - i32::from(matches!(c, '<' | '(' | '{'));
        c == ' ' && depth == 0
    });
    space.filter(|&at| !name[..at].ends_with("operator")).map_or(name, |at| &name[at + 1..])
}

/// `name` without the bracketed group that it ends in.
fn without_suffix(name: &str, open: char, close: char) -> &str {
    if !name.ends_with(close) {
        return name;
    }
    let mut depth = 0;
    let start = name.rfind(|c| {
        depth += i32::from(c == close) - i32::from(c == open);
        depth == 0
    });
    &name[..start.unwrap_or(name.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_special_name_stays_apart_from_what_it_belongs_to() {
        for (symbol, short) in [
            ("_ZTV1B", "vtable for B"),
            ("_ZTIj", "typeinfo for unsigned int"),
            ("_ZGVZ1fvE1x", "guard variable for f()::x"),
            ("_ZThn8_N1D1fEf", "non-virtual thunk to D::f"),
            ("_ZTv0_n24_N1D1fEf", "virtual thunk to D::f"),
            ("_Z1fIiE2tov", "f<int>"),
        ] {
            assert_eq!(without_signature(&demangle(symbol).unwrap()), short);
        }
    }
}
