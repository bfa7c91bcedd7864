use crate::text::{self, Code, Diagnostic, Severity};
use crate::{amdgpu, ptx};

/// Every diagnostic code, of both instruction sets.
pub fn codes() -> impl Iterator<Item = &'static Code> + Clone {
    [text::codes::ALL, ptx::codes::ALL, amdgpu::codes::ALL].into_iter().flatten().copied()
}

/// Which warnings a check leaves out, and which it turns into errors.
///
/// ```
/// use gpuasm::{CheckOptions, Level, Module, ReadOptions, amdgpu};
///
/// let code = "s_load_dword s0, s[4:5], 0\n s_add_u32 s1, s0, 1";
/// let module = &Module::read(code, &ReadOptions::default())?[0];
/// let mut options = CheckOptions::default();
/// options.levels.set(amdgpu::codes::MISSING_WAIT, Level::Deny);
/// assert!(module.check(&options)[0].is_error());
/// # Ok::<(), gpuasm::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Levels(Vec<(&'static Code, Level)>);

/// What becomes of a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// It is left out.
    Allow,
    /// It is an error.
    Deny,
}

impl Levels {
    /// The codes of all warnings, of both instruction sets.
    pub fn warnings() -> impl Iterator<Item = &'static Code> + Clone {
        codes().filter(|code| code.severity == Severity::Warning)
    }

    /// The levels that `--allow` and `--deny` give. A code by name overrides `all`, and otherwise
    /// `deny` overrides `allow`.
    ///
    /// # Errors
    /// The first name that is neither `all` nor the code of a warning.
    pub fn from_names<'n>(allow: &'n [String], deny: &'n [String]) -> Result<Self, &'n str> {
        let named = |names: &'n [String], level| names.iter().map(move |name| (&**name, level));
        let mut names: Vec<_> =
            named(allow, Level::Allow).chain(named(deny, Level::Deny)).collect();
        names.sort_by_key(|&(name, _)| name != "all");
        let mut levels = Self::default();
        for (name, level) in names {
            let mut codes =
                Self::warnings().filter(|it| [it.name, "all"].contains(&name)).peekable();
            codes.peek().ok_or(name)?;
            codes.for_each(|code| levels.set(code, level));
        }
        Ok(levels)
    }

    /// Sets the level of the warnings with `code`, in place of any earlier one. Errors stay errors.
    pub fn set(&mut self, code: &'static Code, level: Level) {
        self.0.push((code, level));
    }

    pub(crate) fn apply(&self, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.retain_mut(|diagnostic| {
            let level = self.0.iter().rfind(|(code, _)| code.name == diagnostic.code.name);
            let level = level.filter(|_| !diagnostic.is_error()).map(|&(_, level)| level);
            if level == Some(Level::Deny) {
                diagnostic.severity = Severity::Error;
            }
            level != Some(Level::Allow)
        });
    }
}
