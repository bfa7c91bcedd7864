//! The facts about a module, from its directives, metadata and code. Comments are never read.

pub(super) mod census;
pub(crate) mod resources;

use self::census::Census;
use self::resources::DescriptorFigures;

use crate::amdgpu::isa::occupancy::{extra_sgprs, total_vgprs};
use crate::amdgpu::names::SymbolType;
use crate::amdgpu::{
    Descriptor, Directive, DirectiveKind, Function, Module, RegisterFile, Statement, StatementKind,
    Symbol, Target, WaveSize, evaluate,
};
use crate::summary::{
    Counts, FunctionSummary, Isa, ModuleSummary, Resources, VariableSummary, Vocabulary,
};

impl Module {
    /// The module's variables, and each function's arguments, resources and instruction mix.
    pub fn summary(&self) -> ModuleSummary {
        let (summary, functions) = self.summary_in_parts();
        ModuleSummary { functions: functions.collect(), ..summary }
    }

    pub(crate) fn summary_in_parts(
        &self,
    ) -> (ModuleSummary, impl Iterator<Item = FunctionSummary>) {
        let mut summariser = Summariser::new(self);
        let summary = ModuleSummary {
            isa: Isa::Amdgpu,
            target: self.processor().map(|processor| processor.name().to_owned()),
            version: self.code_object_version.map(|version| version.to_string()),
            variables: self.variables(),
            functions: Vec::new(),
        };
        (summary, self.functions().map(move |it| summariser.function(it)))
    }

    fn variables<'m>(&'m self) -> Vec<VariableSummary> {
        let mut before = None;
        let variable = |statement: Statement<'m>| match statement.kind() {
            StatementKind::Label(symbol) => self.object(symbol, statement, before.take()),
            StatementKind::Directive(directive) if directive.kind() == DirectiveKind::Variable => {
                let space = if directive.name() == ".amdgpu_lds" { "lds" } else { ".bss" };
                Some(VariableSummary {
                    name: directive.arguments().next()?.to_owned(),
                    space: space.to_owned(),
                    size: number(directive, 1),
                    align: number(directive, 2),
                })
            }
            StatementKind::Directive(directive) => {
                before = Some(directive);
                None
            }
            _ => None,
        };
        self.statements().filter_map(variable).collect()
    }

    fn object(
        &self,
        symbol: Symbol<'_>,
        label: Statement<'_>,
        before: Option<Directive<'_>>,
    ) -> Option<VariableSummary> {
        let record = &self.storage.symbols[symbol.id];
        let size = || match self.statement(record.sized_at? as usize)?.kind() {
            StatementKind::Directive(directive) => number(directive, 1),
            _ => None,
        };
        (record.ty == Some(SymbolType::Object)).then(|| VariableSummary {
            name: symbol.name().to_owned(),
            space: label.section().to_owned(),
            size: size(),
            align: before.and_then(alignment),
        })
    }
}

/// The bytes that a `.p2align` aligns to.
fn alignment(directive: Directive<'_>) -> Option<u64> {
    let power = number(directive, 0).filter(|_| directive.name().starts_with(".p2align"))?;
    1u64.checked_shl(power.try_into().ok()?)
}

/// A directive's argument that is a constant.
fn number(directive: Directive<'_>, place: usize) -> Option<u64> {
    evaluate(directive.arguments().nth(place)?)?.try_into().ok()
}

/// Summarises the functions of one module.
pub(super) struct Summariser {
    opcodes: Vocabulary,
    categories: Vocabulary,
}

impl Summariser {
    pub(super) fn new(module: &Module) -> Self {
        Self {
            opcodes: Vocabulary::new(module.mnemonics().map(without_encoding)),
            categories: Vocabulary::new(module.storage.categories.iter().map(|it| it.name())),
        }
    }

    pub(super) fn function(&mut self, function: Function<'_>) -> FunctionSummary {
        let code = Census::of(function);
        let counts = || code.mnemonics.iter().map(|(&id, &count)| (id as usize, count));
        let (opcodes, mix) = (self.opcodes.count(counts()), self.categories.count(counts()));
        FunctionSummary { opcodes, mix, ..function.summary_without_mix(&code) }
    }
}

impl Function<'_> {
    /// Its arguments, resources and instruction mix. [`Module::summary`] is faster for all functions.
    pub fn summary(self) -> FunctionSummary {
        Summariser::new(self.module()).function(self)
    }

    #[inline]
    fn summary_without_mix(self, code: &Census<'_>) -> FunctionSummary {
        let (processor, symbols) = (self.module().processor(), ResourceSymbols::of(self));
        let mut summary = match (self.descriptor(), self.metadata()) {
            (None, None) => self.summary_of_code(code, &symbols),
            (descriptor, metadata) => {
                let figures = descriptor.map_or_default(|it| self.figures(it));
                resources::kernel(processor, metadata, &figures)
            }
        };
        let resources = &mut summary.resources;
        if code.uses_lds && resources.shared_bytes == Some(0) {
            resources.dynamic_shared = Some(true);
        }
        resources.vgprs = symbols.get("num_vgpr").or(resources.vgprs);
        resources.agprs = symbols.get("num_agpr").or(resources.agprs);

        summary.name = self.name().to_owned();
        summary.kind = self.kind();
        summary.instructions = (code.instructions > 0).then_some(code.instructions);
        summary.calls = Counts::of_calls(&code.callees);
        summary
    }

    /// The figures of a function that nothing describes but its code and LLVM's symbols for it.
    fn summary_of_code(self, code: &Census<'_>, symbols: &ResourceSymbols<'_>) -> FunctionSummary {
        let target = self.module().target();
        let processor = target.map(|target| target.processor);
        let own = |file| (!code.hides_registers).then(|| code.named(file));
        let vgprs = symbols.get("num_vgpr").or(own(RegisterFile::Vector));
        let agprs = symbols.get("num_agpr").or(own(RegisterFile::Accumulator));
        let registers = vgprs.zip(agprs).and_then(|(vgprs, agprs)| match processor {
            Some(processor) => Some(total_vgprs(processor, vgprs, agprs)),
            None => (agprs == 0).then_some(vgprs),
        });
        let uses = |name, in_code| symbols.get(name).map_or(in_code, |it| it != 0);
        let numbered = symbols.get("numbered_sgpr").or(own(RegisterFile::Scalar));
        let sgprs = numbered.zip(processor).map(|(numbered, processor)| {
            let (vcc, flat) = (
                uses("uses_vcc", code.uses_vcc),
                uses("uses_flat_scratch", code.uses_flat_scratch),
            );
            numbered + extra_sgprs(processor, vcc, flat, self.may_replay())
        });
        // With no LDS instruction and no call, the registers alone decide.
        let is_decided = self.is_kernel() && !code.uses_lds;
        let (wave_size, lds_bytes) = (self.wave_size(), is_decided.then_some(0));
        let figures = DescriptorFigures {
            vgprs: registers,
            sgprs,
            wave_size,
            lds_bytes,
            ..DescriptorFigures::default()
        };
        let kernel = || resources::kernel(processor, None, &figures).resources;
        let Resources { occupancy, occupancy_limit, .. } =
            if is_decided { kernel() } else { Resources::default() };
        let resources = Resources {
            occupancy,
            occupancy_limit,
            registers,
            vgprs,
            agprs,
            sgprs,
            stack_bytes: symbols.get("private_seg_size"),
            wave_size: wave_size.map(|size| size.lanes().into()),
            ..Resources::default()
        };
        // Only kernels have arguments that a launch passes.
        let parameters = (!self.is_kernel()).then(Vec::new);
        FunctionSummary { parameters, resources, ..FunctionSummary::default() }
    }

    fn figures(self, descriptor: Descriptor<'_>) -> DescriptorFigures {
        let processor = self.module().processor();
        let amount =
            |name| descriptor.get(name).and_then(|value| u32::try_from(value).ok()).map(u64::from);
        let amount_or_zero = |name| descriptor.field(name).map_or(Some(0), |_| amount(name));
        let is_set = |name, default| descriptor.get(name).map_or(default, |value| value != 0);
        let stated_wave_size = || WaveSize::from_lanes(self.metadata()?.wavefront_size?);
        let extra = processor.map(|processor| {
            let (vcc, flat) = (is_set("reserve_vcc", true), is_set("reserve_flat_scratch", true));
            extra_sgprs(processor, vcc, flat, is_set("reserve_xnack_mask", self.may_replay()))
        });
        DescriptorFigures {
            lds_bytes: amount_or_zero("group_segment_fixed_size"),
            scratch_bytes: amount_or_zero("private_segment_fixed_size"),
            uses_dynamic_stack: Some(is_set("uses_dynamic_stack", false)),
            wave_size: (descriptor.wave_size())
                .or(self.module().target_wave_size())
                .or_else(stated_wave_size)
                .or(processor.map(|processor| processor.default_wave_size())),
            is_cu_mode: !is_set("workgroup_processor_mode", true),
            vgprs: amount("next_free_vgpr"),
            sgprs: amount("next_free_sgpr").zip(extra).map(|(numbered, extra)| numbered + extra),
            accum_offset: amount("accum_offset"),
        }
    }

    fn may_replay(self) -> bool {
        self.module().target().is_some_and(Target::may_replay)
    }
}

/// What LLVM records of a function in symbols such as `name.num_vgpr`, which count callees too.
struct ResourceSymbols<'m> {
    module: &'m Module,
    /// What their names start with, if there are any.
    prefix: Option<String>,
}

impl<'m> ResourceSymbols<'m> {
    fn of(function: Function<'m>) -> Self {
        const ALWAYS_SET: &str = "num_vgpr";
        let module = function.module();
        // Those of a function that is not global are private.
        let private = [".L", function.name(), ".", ALWAYS_SET].concat();
        let found =
            [&private[2..], &private].into_iter().find(|name| module.symbol(name).is_some());
        Self {
            module,
            prefix: found.and_then(|name| name.strip_suffix(ALWAYS_SET)).map(str::to_owned),
        }
    }

    fn get(&self, resource: &str) -> Option<u64> {
        let symbol = self.module.symbol(&[self.prefix.as_ref()?, resource].concat())?;
        u32::try_from(symbol.value()?).ok().map(u64::from)
    }
}

/// The name that each call of `function` goes to, where it is known.
pub(crate) fn callees(function: Function<'_>) -> Vec<Option<&str>> {
    Census::of(function).callees
}

pub(crate) fn without_encoding(mnemonic: &str) -> &str {
    ["_dpp", "_sdwa", "_e32", "_e64"].iter().fold(mnemonic, |name, suffix| name.trim_suffix(suffix))
}
