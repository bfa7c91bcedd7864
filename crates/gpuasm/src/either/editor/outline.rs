//! The structure of a file: its outline and what can be folded.

use super::{Document, Item};
use crate::text::{Span, TokenClass};
use crate::{Module, amdgpu, ptx};

/// A piece of text that an editor may hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Fold {
    /// The text, of several lines.
    pub span: Span,
    /// Whether it is a run of comments.
    pub is_comment: bool,
}

impl Document {
    /// Its functions, variables, constants and macros, in order.
    pub fn outline(&self) -> Vec<Item> {
        let of_module = |module: &Module| match module {
            Module::Ptx(module) => ptx::editor::outline(module),
            Module::Amdgpu(module) => amdgpu::editor::outline(module, self.mentions()),
        };
        self.modules.iter().flat_map(of_module).collect()
    }

    /// Its functions, blocks and runs of comments, by their starts.
    pub fn folds(&self) -> Vec<Fold> {
        let of_module = |module: &Module| match module {
            Module::Ptx(module) => ptx::editor::blocks(module),
            Module::Amdgpu(module) => amdgpu::editor::blocks(module, self.tokens()),
        };
        let blocks = self.modules.iter().flat_map(of_module);
        let mut folds: Vec<_> = (blocks.map(|span| Fold { span, is_comment: false }))
            .chain(self.comment_runs().map(|span| Fold { span, is_comment: true }))
            .filter(|fold| self.text()[fold.span].contains('\n'))
            .collect();
        folds.sort_unstable();
        folds
    }

    /// A comment after code belongs to that code, and a blank line ends a run.
    fn comment_runs(&self) -> impl Iterator<Item = Span> {
        let text = self.text();
        let runs = self.tokens().chunk_by(|one, next| {
            one.class == TokenClass::Comment
                && next.class == TokenClass::Comment
                && text[one.span.end as usize..next.span.start as usize].matches('\n').count() < 2
        });
        runs.filter(|run| run[0].class == TokenClass::Comment).filter_map(|run| {
            let before = text[..run[0].span.start as usize].trim_end_matches([' ', '\t']);
            let follows_code = !before.is_empty() && !before.ends_with('\n');
            Some(run.get(usize::from(follows_code))?.span.to(run.last()?.span))
        })
    }
}
