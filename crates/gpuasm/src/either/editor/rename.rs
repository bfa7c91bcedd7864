//! Renames a name, and reads the result to prove that it means the same.

use super::{Document, Mention, RenameError, Target};
use crate::text::Span;
use crate::{CheckOptions, Module, amdgpu, ptx};

/// A change to a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    /// The bytes that go.
    pub span: Span,
    /// What takes their place.
    pub text: String,
}

/// What is renamed.
struct Subject {
    cursor: Mention,
    target: Target,
    declaration: Mention,
    /// For one register of a range: where the range ends, and the register's own declaration goes.
    range_end: Option<u32>,
}

impl Document {
    /// The name that [`rename`](Self::rename) would change at `offset`.
    ///
    /// # Errors
    /// If no new name could succeed.
    pub fn name_to_rename(&self, offset: u32) -> Result<Span, RenameError> {
        Ok(self.subject(offset)?.cursor.span)
    }

    /// The changes, in order, that give the name at `offset` a new one. At the declaration `%r<9>`
    /// it is the prefix of the whole range. At `%r3`, that register gets a declaration of its own.
    ///
    /// # Errors
    /// If any name would then stand for something else, or the file would have other faults.
    pub fn rename(&self, offset: u32, new: &str) -> Result<Vec<Replacement>, RenameError> {
        let subject = self.subject(offset)?;
        if &self.text()[subject.cursor.span] == new {
            return Ok(Vec::new());
        }
        let is_name = match self.modules[0] {
            Module::Ptx(_) => ptx::editor::is_name(new),
            Module::Amdgpu(_) => amdgpu::editor::is_name(new),
        };
        if !is_name {
            return Err(RenameError::Invalid(new.to_owned()));
        }
        let replacements = self.replacements(&subject, new);
        let conflict = || RenameError::Conflict(new.to_owned());
        let renamed = Self::new(self.with_replacements(&replacements), &self.options);
        let renamed = renamed.map_err(|_| conflict())?;
        if !self.resolves_alike(&renamed, &subject) {
            return Err(conflict());
        }
        if let ([Module::Amdgpu(before)], [Module::Amdgpu(after)]) =
            (&self.modules[..], &renamed.modules[..])
        {
            let (old, kind) =
                (&self.text()[subject.declaration.span], subject.declaration.declares);
            amdgpu::editor::verify_rename((before, old), (after, new), kind)?;
        }
        if self.fault_codes() == renamed.fault_codes() { Ok(replacements) } else { Err(conflict()) }
    }

    /// Its text after `replacements`, which are in order and don't overlap.
    pub fn with_replacements(&self, replacements: &[Replacement]) -> String {
        let (mut changed, mut at) = (String::with_capacity(self.text().len()), 0);
        for Replacement { span, text } in replacements {
            changed.extend([&self.text()[at..span.start as usize], text]);
            at = span.end as usize;
        }
        changed + &self.text()[at..]
    }

    fn subject(&self, offset: u32) -> Result<Subject, RenameError> {
        let mentions = self.mentions();
        let cursor = *mentions.at(offset).ok_or(RenameError::NoName)?;
        let (target, &declaration) =
            cursor.target.zip(mentions.declaration_of(&cursor)).ok_or(RenameError::NoName)?;
        let module = self.module_at(offset).ok_or(RenameError::NoName)?;
        if let Some(error) = module.diagnostics().iter().find(|it| it.is_error()) {
            return Err(RenameError::Broken(self.source.position(error.span_in_module().start)));
        }
        let range_end = match module {
            Module::Ptx(module) => ptx::editor::range_to_leave(module, target)?,
            Module::Amdgpu(_) => None,
        };
        Ok(Subject { cursor, target, declaration, range_end })
    }

    fn replacements(&self, subject: &Subject, new: &str) -> Vec<Replacement> {
        let Subject { target, declaration, range_end, .. } = *subject;
        let replace = |&Mention { span, target: own, declares }: &Mention| match range_end {
            Some(end) if declares.is_some() => (Span { start: end, end }, format!(", {new}")),
            // A member of a renamed range keeps its number.
            None if own != Some(target) => {
                (Span { end: span.start + declaration.span.len() as u32, ..span }, new.to_owned())
            }
            _ => (span, new.to_owned()),
        };
        let changes = self.mentions().of(target).map(replace);
        changes.map(|(span, text)| Replacement { span, text }).collect()
    }

    /// Whether each name of `renamed` stands for the counterpart of what it stood for.
    fn resolves_alike(&self, renamed: &Self, subject: &Subject) -> bool {
        let place =
            |mentions: &[Mention], start| mentions.partition_point(|it| it.span.start < start);
        let (before, after) = (self.mentions().all(), renamed.mentions().all());
        let added = subject.range_end.map(|end| place(before, end));
        let moved = |index: usize| index + usize::from(added.is_some_and(|added| added <= index));
        let expected = |target: Target| match added {
            Some(added) if target == subject.target => (added, None),
            _ => (moved(place(before, target.declaration)), target.number),
        };
        let found = |target: Target| (place(after, target.declaration), target.number);
        after.len() == moved(before.len())
            && before.iter().enumerate().all(|(index, mention)| {
                let twin = after[moved(index)];
                (mention.declares, mention.target.map(expected))
                    == (twin.declares, twin.target.map(found))
            })
    }

    fn fault_codes(&self) -> Vec<&'static str> {
        let diagnostics = self.check(&CheckOptions::default());
        diagnostics.iter().filter(|it| it.is_error()).map(|it| it.code.name).collect()
    }
}
