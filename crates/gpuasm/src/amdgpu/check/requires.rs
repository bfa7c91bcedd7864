use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::matcher::Matcher;
use super::matches::{machines_for, whole};
use super::precedents::Precedents;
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
        let kinds = Processor::kinds();
        let faults: Vec<_> =
            kinds.par_iter().map(|&(oldest, _)| self.first_fault(&matcher, oldest)).collect();
        let mut by_fault: BTreeMap<_, ProcessorSet> = BTreeMap::new();
        for ((_, kind), fault) in kinds.into_iter().zip(faults) {
            let sharing = by_fault.entry(fault).or_default();
            *sharing = sharing.union(kind);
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
        let mut precedents = Precedents::new(self, matcher);
        let all: Vec<_> = Machine::all_of(processor).collect();
        self.functions().find_map(|function| {
            machines_for(function, &all).iter().try_fold(0, |furthest, &machine| {
                let fault = whole(self, function.indices())
                    .find(|&it| precedents.accept(it, machine).is_none());
                Some(fault?.index().max(furthest))
            })
        })
    }
}
