//! Decides which registers of a function may be renamed.
//!
//! A register's number matters wherever someone else knows it by that number: the hardware that
//! fills it at launch, a caller or callee, or an instruction that computes which one to use.

use crate::amdgpu::isa::{Control, Encoding};
use crate::amdgpu::{
    Descriptor, Function, Instruction, Layout, ModifierKind, Register, RegisterFile,
    SpecialRegister,
};

/// The registers in the largest file, and in the widest operand.
const FILE_SIZE: usize = 1024;
const MAX_WIDTH: u16 = 32;

/// How many [`keys`] there are.
pub(super) const KEYS: usize = 3 * FILE_SIZE;

const VECTOR: usize = 0;
const ACCUMULATOR: usize = 1;
const SCALAR: usize = 2;

/// For each file, the most registers that the hardware fills for a compute kernel, and for a
/// graphics shader.
const COMPUTE_INPUTS: [usize; 3] = [3, 0, 21];
const GRAPHICS_INPUTS: [usize; 3] = [32, 0, 40];

/// Whether an instruction reaches registers that it doesn't name, or changes what later ones mean.
pub(super) fn hides_registers(mnemonic: &str) -> bool {
    ["v_movrel", "v_swaprel", "s_movrel", "s_set_gpr_idx", "s_set_vgpr_msb", "s_rfe", "s_trap"]
        .iter()
        .chain(&["s_cbranch_join", "s_cbranch_g_fork", "s_cbranch_i_fork", "s_alloc_vgpr"])
        .any(|prefix| mnemonic.starts_with(prefix))
}

/// A key for each 32-bit register of `register`, unless it is of a kind that keeps its name.
#[inline]
pub(super) fn keys(register: Register) -> Option<impl Iterator<Item = usize>> {
    let file = match register.file {
        RegisterFile::Vector => VECTOR,
        RegisterFile::Accumulator => ACCUMULATOR,
        RegisterFile::Scalar => SCALAR,
        RegisterFile::Trap | RegisterFile::Special(_) => return None,
    };
    let fits = register.count <= MAX_WIDTH && register.numbers().end as usize <= FILE_SIZE;
    fits.then(|| register.numbers().map(move |number| number as usize * 3 + file))
}

/// Follows a function in the order of its text, and errs on the side of pinning.
#[derive(Default)]
pub(super) struct Usage {
    histories: Vec<History>,
    /// Counts the places that a branch leads to, and the changes of `exec`.
    blocks: u32,
    masks: u32,
    has_branched: bool,
    has_exports: bool,
    pins_all: bool,
    /// What the latest instruction writes in full without reading it.
    overwritten: Vec<Register>,
}

#[derive(Clone, Copy, Default)]
struct History {
    /// The block and the mask of the latest write. `None` stands for all, as a write before any
    /// branch or under the launch's `exec` holds everywhere.
    written: Option<(Option<u32>, Option<u32>)>,
    is_read_first: bool,
    is_read_at_entry: bool,
    /// Whether a read may see the value that it had at launch.
    is_exposed: bool,
}

impl Usage {
    pub(super) fn enter_block(&mut self) {
        self.blocks += 1;
    }

    /// Notes code whose registers are not known.
    pub(super) fn pin_all(&mut self) {
        self.pins_all = true;
    }

    /// Takes an instruction, or both halves of a dual issue, which read before either writes.
    pub(super) fn step(&mut self, first: Instruction<'_>) {
        self.overwritten.clear();
        let mut changes_mask = false;
        for half in [first].into_iter().chain(first.dual()) {
            self.note_form(half);
            half.register_uses().for_each(|it| {
                let register = it.register;
                if let RegisterFile::Special(special) = register.file {
                    use SpecialRegister::{Exec, ExecHi, ExecLo};
                    changes_mask |= it.access.writes() && matches!(special, Exec | ExecLo | ExecHi);
                } else if it.access.reads() || register.half.is_some() {
                    self.read(register, it.access.reads());
                } else {
                    self.overwritten.push(register);
                }
            });
        }
        for index in 0..self.overwritten.len() {
            self.write(self.overwritten[index]);
        }
        self.masks += u32::from(changes_mask);
    }

    /// Whether the latest step overwrites `register`. Only its first operand of that name does.
    #[inline]
    pub(super) fn take_overwrite(&mut self, register: Register) -> bool {
        let place = self.overwritten.iter().position(|&other| other == register);
        place.map(|place| self.overwritten.swap_remove(place)).is_some()
    }

    fn note_form(&mut self, instruction: Instruction<'_>) {
        let Some(form) = instruction.form() else { return self.pin_all() };
        match form.control() {
            Control::Next | Control::End => {}
            Control::Branch | Control::ConditionalBranch => self.has_branched = true,
            _ => self.pin_all(),
        }
        match form.encoding() {
            // Without `dim`, the address may take more registers than the text shows.
            Encoding::Image if instruction.modifier(ModifierKind::Dim).is_none() => self.pin_all(),
            Encoding::Export => self.has_exports = true,
            _ => {}
        }
    }

    /// A write to one half keeps the other, so it exposes the register without being a read.
    #[inline]
    fn read(&mut self, register: Register, is_real: bool) {
        let (block, mask, is_entry) = (self.blocks, self.masks, !self.has_branched);
        self.update(register, |history| {
            let holds = |(at, under): (Option<u32>, Option<u32>)| {
                at.is_none_or(|at| at == block) && under.is_none_or(|under| under == mask)
            };
            if history.written.is_none() && is_real && !history.is_exposed {
                (history.is_read_first, history.is_read_at_entry) = (true, is_entry);
            }
            history.is_exposed |= !history.written.is_some_and(holds);
        });
    }

    #[inline]
    fn write(&mut self, register: Register) {
        let is_masked = register.file != RegisterFile::Scalar && self.masks > 0;
        let reach = (self.has_branched.then_some(self.blocks), is_masked.then_some(self.masks));
        self.update(register, |history| {
            if history.written != Some((None, None)) {
                history.written = Some(reach);
            }
        });
    }

    #[inline]
    fn update(&mut self, register: Register, change: impl Fn(&mut History)) {
        let Some(keys) = keys(register) else {
            return self.pins_all |= register.file != RegisterFile::Trap;
        };
        for key in keys {
            if key >= self.histories.len() {
                self.histories.resize(key + 1, History::default());
            }
            change(&mut self.histories[key]);
        }
    }

    /// Tells, by its key, whether a register of `function` must keep its number.
    pub(super) fn pins(&self, function: Function<'_>) -> impl Fn(usize) -> bool {
        let descriptor = function.descriptor();
        let is_graphics = self.has_exports
            || !matches!(function.module().layout(), Layout::Assembly | Layout::Objdump);
        let unknown = if is_graphics { GRAPHICS_INPUTS } else { COMPUTE_INPUTS };
        let inputs = descriptor.map_or(unknown, inputs);
        let allocated = descriptor.map_or([FILE_SIZE; 3], allocated);
        // Code that does not end the wave leaves its registers to other code.
        let pins_all = self.pins_all || !function.is_kernel();
        let has_descriptor = descriptor.is_some();
        move |key| {
            let (file, number) = (key % 3, key / 3);
            let Some(history) = self.histories.get(key).filter(|_| !pins_all) else { return true };
            // Blocks that stand later may run earlier, so a first read proves little after a branch.
            let is_surely_unwritten = history.is_read_at_entry || history.written.is_none();
            history.is_read_first && (is_surely_unwritten || !has_descriptor)
                || history.is_exposed && number < inputs[file]
                || number >= allocated[file]
        }
    }
}

fn amount(descriptor: Descriptor<'_>, field: &str) -> Option<usize> {
    descriptor.get(field)?.try_into().ok().map(|amount: usize| amount.min(FILE_SIZE))
}

/// For each file, how many registers the hardware fills.
fn inputs(descriptor: Descriptor<'_>) -> [usize; 3] {
    let Some(user) = amount(descriptor, "user_sgpr_count") else { return COMPUTE_INPUTS };
    let is_system =
        |name: &str| name.starts_with("system_sgpr") || name == "enable_private_segment";
    let system = descriptor.fields().filter(|it| is_system(it.name()) && it.value() != Some(0));
    let by_default = usize::from(descriptor.field("system_sgpr_workgroup_id_x").is_none());
    let ids = amount(descriptor, "system_vgpr_workitem_id").unwrap_or(0) + 1;
    [ids, 0, user + system.count() + by_default]
}

/// For each file, how many registers the wave is given.
fn allocated(descriptor: Descriptor<'_>) -> [usize; 3] {
    let limit = |field| amount(descriptor, field).unwrap_or(FILE_SIZE);
    let (all, scalar) = (limit("next_free_vgpr"), limit("next_free_sgpr"));
    match amount(descriptor, "accum_offset") {
        Some(offset) => [all.min(offset), all.saturating_sub(offset), scalar],
        None => [all, all, scalar],
    }
}
