use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::matcher::Matcher;
use super::matches::{machines_for, whole};
use crate::amdgpu::Module;
use crate::amdgpu::isa::{Machine, Processor, ProcessorSet};
use crate::text::Span;

/// The processors that a module's instructions are valid for, whichever one it names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Requirements {
    /// Those that accept every instruction. Others would need another build.
    pub processors: ProcessorSet,
    /// The first line that each of the other processors does not accept, in the order of the text.
    pub obstacles: Vec<Obstacle>,
}

/// An instruction that rules out some processors.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Obstacle {
    /// The processors whose first fault it is.
    pub processors: ProcessorSet,
    /// Its text.
    pub instruction: String,
    /// Where it lies in the source.
    pub span: Span,
}

impl Requirements {
    /// The oldest processor that fits.
    pub fn oldest(&self) -> Option<Processor> {
        self.processors.iter().next()
    }
}

impl Module {
    /// Which processors accept the module's instructions.
    ///
    /// ```
    /// use gpuasm::amdgpu::Module;
    ///
    /// let module = Module::parse("v_mfma_f32_32x32x16_f16 a[0:15], v[0:3], v[4:7], 0");
    /// assert_eq!(module.requires().processors.to_string(), "gfx950");
    /// ```
    pub fn requires(&self) -> Requirements {
        let matcher = Matcher::new(self);
        let is_first_of_kind =
            |&one: &Processor| Processor::all().find(|it| it.is_like(one)) == Some(one);
        let kinds: Vec<_> = Processor::all().filter(is_first_of_kind).collect();
        let faults: Vec<_> =
            kinds.par_iter().map(|&kind| self.first_fault(&matcher, kind)).collect();
        let mut by_fault: BTreeMap<_, ProcessorSet> = BTreeMap::new();
        for (kind, fault) in kinds.into_iter().zip(faults) {
            let sharing = by_fault.entry(fault).or_default();
            *sharing = sharing.union(Processor::all().filter(|it| it.is_like(kind)).collect());
        }
        let processors = by_fault.remove(&None).unwrap_or_default();
        let obstacles = by_fault.into_iter().filter_map(|(fault, processors)| {
            let statement = self.statement(fault?)?;
            Some(Obstacle {
                processors,
                instruction: statement.text().to_owned(),
                span: statement.span(),
            })
        });
        Requirements { processors, obstacles: obstacles.collect() }
    }

    /// The index of the statement that `processor` gets no further than, in any of its modes.
    fn first_fault(&self, matcher: &Matcher, processor: Processor) -> Option<usize> {
        self.functions().find_map(|function| {
            let fault_on = |machine: Machine| {
                let mut instructions = whole(function.instructions());
                instructions.find(|&it| matcher.accept(it, machine).is_none()).map(|it| it.index())
            };
            let mut machines = machines_for(function, processor).into_iter();
            machines.try_fold(0, |furthest, machine| Some(fault_on(machine)?.max(furthest)))
        })
    }
}
