//! Reads the pieces of one statement of the spec.

use anyhow::{Context, Result, bail, ensure};

/// What is left of a statement. Every method skips the white space before what it reads.
pub struct Cursor<'a>(pub &'a str);

impl<'a> Cursor<'a> {
    pub fn at_end(&self) -> bool {
        self.0.trim_start().is_empty()
    }

    pub fn at(&self, symbol: &str) -> bool {
        self.0.trim_start().starts_with(symbol)
    }

    pub fn at_digit(&self) -> bool {
        self.0.trim_start().starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        self.0.trim_start().strip_prefix(symbol).map(|rest| self.0 = rest).is_some()
    }

    pub fn at_keyword(&self, keyword: &str) -> bool {
        Cursor(self.0).eat_keyword(keyword)
    }

    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        let mut ahead = Cursor(self.0);
        let found = ahead.name().is_ok_and(|name| name == keyword);
        if found {
            *self = ahead;
        }
        found
    }

    pub fn expect(&mut self, symbol: &str) -> Result<()> {
        ensure!(self.eat(symbol), "expected `{symbol}` at `{}`", self.0.trim());
        Ok(())
    }

    pub fn expect_end(&self) -> Result<()> {
        ensure!(self.at_end(), "unexpected `{}`", self.0.trim());
        Ok(())
    }

    fn take_while(&mut self, what: &str, mut keep: impl FnMut(&str) -> bool) -> Result<&'a str> {
        let text = self.0.trim_start();
        let end = text.char_indices().find(|&(at, _)| !keep(&text[at..]));
        let (taken, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
        ensure!(!taken.is_empty(), "expected {what} at `{text}`");
        self.0 = rest;
        Ok(taken)
    }

    pub fn name(&mut self) -> Result<&'a str> {
        self.take_while("a name", |rest| rest.starts_with(is_name_char))
    }

    /// The `NAME =` that starts a definition.
    pub fn defined_name(&mut self) -> Result<String> {
        let name = self.name()?;
        self.expect("=")?;
        Ok(name.into())
    }

    /// Everything up to the next white space.
    pub fn chunk(&mut self) -> Result<&'a str> {
        self.take_while("a name", |rest| !rest.starts_with(char::is_whitespace))
    }

    /// A modifier's word, which may hold colons, with its braces expanded.
    pub fn words(&mut self) -> Result<Vec<String>> {
        let mut in_braces = false;
        expand(self.take_while("a word", |rest| {
            let keep = in_braces
                || rest.trim_start_matches(':').starts_with(|c| is_name_char(c) || c == '{');
            in_braces = rest.starts_with('{') || in_braces && !rest.starts_with('}');
            keep
        })?)
    }

    pub fn number(&mut self) -> Result<i64> {
        let sign = if self.eat("-") { -1 } else { 1 };
        let text = self.name()?;
        let value = match text.strip_prefix("0x") {
            Some(digits) => i64::from_str_radix(digits, 16),
            None => text.parse(),
        };
        Ok(sign * value.with_context(|| format!("`{text}` is not a number"))?)
    }

    /// The `..end` or `..end/step` after a range's start, if it is there.
    pub fn range_tail(&mut self) -> Result<Option<(i64, i64)>> {
        if !self.eat("..") {
            return Ok(None);
        }
        Ok(Some((self.number()?, if self.eat("/") { self.number()? } else { 1 })))
    }

    /// A quoted string, if one is next, with its white space made single.
    pub fn string(&mut self) -> Result<Option<String>> {
        if !self.eat("\"") {
            return Ok(None);
        }
        let Some((text, rest)) = self.0.split_once('"') else { bail!("the string has no end") };
        self.0 = rest;
        Ok(Some(text.split_whitespace().collect::<Vec<_>>().join(" ")))
    }

    pub fn summary(&mut self) -> Result<String> {
        self.string()?.context("expected a summary in quotes")
    }

    /// One or more items with `separator` between them.
    pub fn separated<T>(
        &mut self,
        separator: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        let is_keyword = separator.starts_with(is_name_char);
        while if is_keyword { self.eat_keyword(separator) } else { self.eat(separator) } {
            items.push(item(self)?);
        }
        Ok(items)
    }
}

fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// Expands `{a,b}` and `{8..32/8}`.
pub fn expand(pattern: &str) -> Result<Vec<String>> {
    let Some((head, rest)) = pattern.split_once('{') else { return Ok(vec![pattern.into()]) };
    let (choices, tail) = rest.split_once('}').context("`{` has no `}`")?;
    let tails = expand(tail)?;
    let mut words = Vec::new();
    for choice in choices.split(',') {
        for middle in expand_range(choice)? {
            words.extend(tails.iter().map(|tail| format!("{head}{middle}{tail}")));
        }
    }
    Ok(words)
}

fn expand_range(choice: &str) -> Result<Vec<String>> {
    if !choice.contains("..") {
        return Ok(vec![choice.into()]);
    }
    let mut cursor = Cursor(choice);
    let start = cursor.number()?;
    let (end, step) = cursor.range_tail()?.context("expected a range")?;
    Ok((start..=end).step_by(step as usize).map(|number| number.to_string()).collect())
}
