//! Finds where a kernel's metadata is written, so that it can be changed with the rest intact.

use crate::amdgpu::Module;
use crate::text::Span;

/// The whole lines of one kernel in the list `amdhsa.kernels`.
#[derive(Clone, Copy)]
pub(super) struct KernelEntry<'m> {
    text: &'m str,
    pub(super) span: Span,
}

/// A list that has a dash for each item.
pub(super) struct BlockList {
    /// Where its key ends, after the colon.
    pub(super) key_end: usize,
    /// The whole lines of each item.
    pub(super) items: Vec<Span>,
}

impl Module {
    /// The lists of kernels that stand in the source itself.
    pub(super) fn kernel_lists(&self) -> impl Iterator<Item = BlockList> {
        let blocks = self.storage.metadata.iter().filter(|&&it| !self.expansions.is_expanded(it));
        blocks.filter_map(|&block| BlockList::find(self.source().text(), block, "amdhsa.kernels:"))
    }

    pub(super) fn kernel_entry(&self, span: Span) -> KernelEntry<'_> {
        KernelEntry { text: self.source().text(), span }
    }
}

impl<'m> KernelEntry<'m> {
    /// The symbol of the kernel's code.
    pub(super) fn function_name(self) -> Option<&'m str> {
        self.text[self.value(".symbol:")?].trim_matches(['"', '\'']).strip_suffix(".kd")
    }

    /// The one-word value of a key that no argument has as well.
    pub(super) fn value(self, key: &str) -> Option<Span> {
        let rest = self.text[key_end(self.text, self.span, key)?..].trim_start_matches(' ');
        let start = self.text.len() - rest.len();
        let length = rest.find(|c: char| c.is_ascii_whitespace() || ",;}".contains(c))?;
        Some(Span::new(start, start + length))
    }

    pub(super) fn arguments(self) -> Option<BlockList> {
        BlockList::find(self.text, self.span, ".args:")
    }
}

impl BlockList {
    fn find(text: &str, within: Span, key: &str) -> Option<Self> {
        let key_end = key_end(text, within, key)?;
        let (mut items, mut dash_column) = (Vec::<Span>::new(), None);
        let mut end = key_end;
        for (index, line) in text[key_end..within.end as usize].split_inclusive('\n').enumerate() {
            let span = Span::new(end, end + line.len());
            end += line.len();
            let content = line.trim_ascii_start();
            if is_blank(content) {
                continue;
            }
            let column = line.len() - content.len();
            let has_dash = index > 0 && content.split_ascii_whitespace().next() == Some("-");
            let dash_column = *dash_column.get_or_insert(column);
            match items.last_mut() {
                Some(item) if column > dash_column => item.end = span.end,
                _ if has_dash && column == dash_column => items.push(span),
                _ => break,
            }
        }
        Some(Self { key_end, items })
    }
}

/// Where `key` ends, on the first line that has it outside a comment.
fn key_end(text: &str, within: Span, key: &str) -> Option<usize> {
    let mut at = within.start as usize;
    text[within].split_inclusive('\n').find_map(|line| {
        at += line.len();
        let (before, after) = line.split_once(key)?;
        (!before.contains(['#', ';']) && !before.contains("//")).then_some(at - after.len())
    })
}

fn is_blank(content: &str) -> bool {
    content.is_empty() || content.starts_with(['#', ';']) || content.starts_with("//")
}
