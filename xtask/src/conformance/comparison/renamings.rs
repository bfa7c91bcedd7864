//! Renamings that are sure to leave the code as it is.

use std::collections::{BTreeMap, HashMap};

use fastrand::Rng;
use gpuasm::amdgpu::isa::Control;
use gpuasm::amdgpu::{self, OperandKind, Register, RegisterFile};
use gpuasm::ptx::{self, StateSpace, StatementKind, Symbol};
use gpuasm::text::{Span, TokenClass};
use gpuasm::{Module, highlight};

use super::Patch;

pub fn random(module: &Module, rng: &mut Rng) -> Vec<Patch> {
    match module {
        Module::Ptx(ptx) => ptx.functions().flat_map(|it| ptx_names(it, rng)).collect(),
        Module::Amdgpu(amdgpu) => {
            let registers = amdgpu.kernels().filter(|&it| is_closed(it));
            let mut patches: Vec<_> = registers.flat_map(|it| amdgpu_registers(it, rng)).collect();
            patches.extend(amdgpu_labels(module, rng));
            patches
        }
    }
}

/// Renames all that a function declares, and rotates the numbers of its ranges of registers.
fn ptx_names(function: ptx::Function<'_>, rng: &mut Rng) -> Vec<Patch> {
    let (names, salt) = (function.names(), rng.u32(..1 << 20));
    let mut mentions = Vec::new();
    let mut keeps_labels = false;
    for statement in function.statement().descendants() {
        let mut add = |name| mentions.push((name, statement));
        match statement.kind() {
            StatementKind::Instruction(instruction) => instruction.for_each_name(add),
            StatementKind::Label(label) => add(label.name()),
            StatementKind::Variable(variable) => add(variable.name()),
            StatementKind::BranchTargets(_) => keeps_labels = true,
            _ => {}
        }
    }
    let rename = |(name, at): (ptx::Name, ptx::Statement)| {
        let symbol = match at.as_variable() {
            Some(variable) if variable.count().is_some() => {
                Symbol::Variable { variable, number: 0 }
            }
            _ => names.resolve(name, at)?,
        };
        let declaration = symbol.declaration();
        function.span().contains(declaration.span().start).then_some(())?;
        let stem = format!("%n{salt}_{}_", declaration.index());
        let new = match symbol {
            Symbol::Label(_) if !keeps_labels => stem,
            Symbol::Variable { variable, number } if is_private(variable) => match variable.count()
            {
                Some(count) if declaration != at => format!("{stem}{}", (number + salt) % count),
                _ => stem,
            },
            _ => return None,
        };
        Some((name.span(), new))
    };
    mentions.into_iter().filter_map(rename).collect()
}

/// Initialisers, which are not patched, can name only global and constant variables.
fn is_private(variable: ptx::Variable<'_>) -> bool {
    let is_movable = variable.space() == StateSpace::Reg || variable.count().is_none();
    let is_static = matches!(variable.space(), StateSpace::Global | StateSpace::Const);
    is_movable && !is_static && variable.linkage().is_none()
}

fn amdgpu_labels(module: &Module, rng: &mut Rng) -> Vec<Patch> {
    let (text, salt) = (module.source().text(), rng.u16(..));
    let is_local = |span: &Span| {
        [".LBB", ".Lfunc_end", ".Ltmp", "label_"].iter().any(|it| text[*span].starts_with(it))
    };
    let tokens = highlight::tokens(text, module.isa()).into_iter();
    let names = tokens.filter(|it| matches!(it.class, TokenClass::Label | TokenClass::Symbol));
    let spans = names.map(|token| token.span).filter(is_local);
    spans.map(|span| (span, format!("{}_{salt}", &text[span]))).collect()
}

/// Whether a compute kernel shares its registers with no other code, and names all that it uses.
fn is_closed(kernel: amdgpu::Function<'_>) -> bool {
    let is_compute =
        matches!(kernel.module().layout(), amdgpu::Layout::Assembly | amdgpu::Layout::Objdump);
    // A word that the disassembler could not decode may use any register.
    let has_data = kernel.statements().any(|it| {
        matches!(it.kind(), amdgpu::StatementKind::Directive(directive) if directive.kind() == amdgpu::DirectiveKind::Data)
    });
    is_compute
        && !has_data
        && kernel.instructions().all(|it| {
            let hides = ["movrel", "gpr_idx", "vgpr_msb", "image_", "exp", "s_trap"];
            let is_hiding = hides.iter().any(|word| {
                it.mnemonic().starts_with(word) || word.len() > 3 && it.mnemonic().contains(word)
            });
            let leaves = matches!(it.control(), Control::Call | Control::IndirectBranch);
            !is_hiding && !leaves && !it.statement().is_expanded()
        })
}

/// Shuffles the runs of registers that are equally long. A run is what wide operands tie together.
fn amdgpu_registers(kernel: amdgpu::Function<'_>, rng: &mut Rng) -> Vec<Patch> {
    let mut operands = Vec::new();
    let mut is_read_first = HashMap::new();
    for instruction in kernel.instructions() {
        for (register, is_read) in instruction
            .reads()
            .map(|it| (it, true))
            .chain(instruction.writes().map(|it| (it, false)))
        {
            register
                .numbers()
                .for_each(|it| _ = is_read_first.entry((register.file, it)).or_insert(is_read));
        }
        operands.extend(instruction.operands().filter_map(named_register));
    }
    let mut spans: Vec<_> =
        operands.iter().map(|(_, it)| (it.file, it.first, it.first + it.count)).collect();
    spans.sort_unstable();
    spans.dedup_by(|next, run| {
        let overlaps = next.0 == run.0 && next.1 < run.2;
        run.2 = if overlaps { run.2.max(next.2) } else { run.2 };
        overlaps
    });
    let mut runs = BTreeMap::<_, Vec<u16>>::new();
    for (file, first, end) in spans {
        let is_written_first =
            |number| is_read_first.get(&(file, u32::from(number))) == Some(&false);
        if first >= first_free(file) && (first..end).all(is_written_first) {
            runs.entry((file, end - first)).or_default().push(first);
        }
    }
    let mut moved = HashMap::new();
    for ((file, length), starts) in runs {
        let mut targets = starts.clone();
        rng.shuffle(&mut targets);
        for (from, to) in starts.into_iter().zip(targets) {
            moved.extend((0..length).map(|step| ((file, from + step), to + step)));
        }
    }
    let patch = |(span, register): (Span, Register)| {
        let first = *moved.get(&(register.file, register.first))?;
        Some((span, Register { first, ..register }.to_string()))
    };
    operands.into_iter().filter_map(patch).collect()
}

/// The first register that the hardware never fills for a compute kernel.
fn first_free(file: RegisterFile) -> u16 {
    match file {
        RegisterFile::Vector => 3,
        RegisterFile::Accumulator => 0,
        RegisterFile::Scalar => 21,
        _ => u16::MAX,
    }
}

/// A register with the place of its name, inside any source modifiers.
fn named_register(operand: amdgpu::Operand<'_>) -> Option<(Span, Register)> {
    let OperandKind::Register(register) = operand.kind() else { return None };
    let (name, span) = (register.to_string(), operand.span());
    let inner = operand.text().find(&name).filter(|_| !operand.modifiers().is_empty());
    let start = inner.map(|at| span.start as usize + at);
    Some((start.map_or(span, |start| Span::new(start, start + name.len())), register))
}
