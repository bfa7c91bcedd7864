//! Compares machine code by its metadata and by hashes of its bytes.

use std::sync::Arc;

use super::{Fingerprints, MachineCode};
use crate::binary::Result;
use crate::diff::{Diff, Item, ItemKind, Status, pair_symbols, stable_name};
use crate::summary::{FunctionSummary, ModuleSummary};

impl MachineCode<'_> {
    /// Which functions changed from this module to `new`, with their resources.
    ///
    /// The instructions are not decoded, so there are no hunks, and a function is the same only
    /// if its metadata and all its bytes are. `block_size` is as for [`summary`](Self::summary).
    ///
    /// # Errors
    ///
    /// If either module is damaged.
    pub fn diff(&self, new: &MachineCode<'_>, block_size: Option<u64>) -> Result<Diff> {
        let (old, new) = (Facts::of(self, block_size)?, Facts::of(new, block_size)?);
        let is_rest_same = old.prints.rest == new.prints.rest && old.outline() == new.outline();
        let mut items = vec![Item::new(ItemKind::Module, "", Status::of(is_rest_same))];
        let (before, after) = (&old.summary.functions, &new.summary.functions);
        for (from, to) in pair_symbols(before, after, |function| &function.name).iter() {
            let (from, to) = (from.map(|from| &before[from]), to.map(|to| &after[to]));
            let (function, status) = match (from, to) {
                (Some(from), Some(to)) => {
                    let is_code_same =
                        old.print(from).is_some() && old.print(from) == new.print(to);
                    (to, Status::of(is_code_same && metadata(from) == metadata(to)))
                }
                (None, Some(to)) => (to, Status::Added),
                (Some(from), None) => (from, Status::Removed),
                (None, None) => continue,
            };
            let item = Item::new(function.kind.into(), &function.name, status);
            let [old, new] = [from, to].map(|function| function.cloned().map(Arc::new));
            items.push(Item { old, new, ..item });
        }
        Ok(Diff { items })
    }
}

struct Facts {
    summary: ModuleSummary,
    prints: Fingerprints,
}

impl Facts {
    fn of(code: &MachineCode<'_>, block_size: Option<u64>) -> Result<Self> {
        Ok(Self { summary: code.summary(block_size)?, prints: code.fingerprints()? })
    }

    fn print(&self, function: &FunctionSummary) -> Option<u64> {
        self.prints.functions.get(&function.name).copied()
    }

    /// What the module says outside its functions, with the code that the summary leaves out.
    fn outline(&self) -> impl PartialEq {
        let ModuleSummary { isa, target, version, variables, functions } = &self.summary;
        let variables =
            variables.iter().map(|it| (stable_name(&it.name), &it.space, it.size, it.align));
        let mut variables: Vec<_> = variables.collect();
        variables.sort_unstable();
        let listed: hashbrown::HashSet<_> = functions.iter().map(|it| &it.name).collect();
        let unlisted = self.prints.functions.iter().filter(|(name, _)| !listed.contains(name));
        let mut unlisted: Vec<_> = unlisted.map(|(_, &print)| print).collect();
        unlisted.sort_unstable();
        (isa, target, version, variables, unlisted)
    }
}

fn metadata(function: &FunctionSummary) -> impl PartialEq {
    let layout: Vec<_> =
        function.parameters.iter().flatten().map(|it| (it.offset, it.size, &it.ty)).collect();
    (function.kind, &function.resources, &function.launch_bounds, layout)
}
