//! The counters that track instructions in flight, and the instructions that wait for them.

use super::table::traits;
use super::{Encoding, Form, Generation, Processor, names};
use crate::amdgpu::{Builtin, Instruction, ModifierKind, OperandKind};
use crate::text::keywords;

keywords! {
    /// A count of instructions that have been issued and have not finished.
    ///
    /// `vmcnt`, `vscnt` and `lgkmcnt` exist up to gfx11, and gfx12 splits them into the others.
    #[non_exhaustive]
    pub enum Counter {
        Vm = "vmcnt",
        Vs = "vscnt",
        Lgkm = "lgkmcnt",
        Exp = "expcnt",
        Load = "loadcnt",
        Store = "storecnt",
        Sample = "samplecnt",
        Bvh = "bvhcnt",
        Ds = "dscnt",
        Km = "kmcnt",
        Async = "asynccnt",
        Tensor = "tensorcnt",
    }
}

impl Instruction<'_> {
    /// The counters that it raises until it has finished. A flat access raises two.
    #[inline]
    pub fn counters(self) -> impl Iterator<Item = Counter> + Clone + use<> {
        let counters = || {
            let (found, form) =
                self.matched().filter(|(_, form)| !form.encoding.is_vector_alu())?;
            Some(form.counters(self.mnemonic(), found.machine.processor, self.returns(form)))
        };
        counters().unwrap_or_default().into_iter().flatten()
    }

    /// The counters that it waits for, each with the count that may remain.
    ///
    /// ```
    /// use gpuasm::amdgpu::{Module, isa::Counter};
    ///
    /// let module = Module::parse("s_waitcnt vmcnt(2) & lgkmcnt(0)");
    /// let waits: Vec<_> = module.instructions().flat_map(|it| it.waits()).collect();
    /// assert_eq!(waits, [(Counter::Vm, 2), (Counter::Lgkm, 0)]);
    /// ```
    #[inline]
    pub fn waits(self) -> impl Iterator<Item = (Counter, u32)> + Clone + use<> {
        let may_wait = |(_, form): &(_, &Form)| {
            matches!(form.encoding, Encoding::Sopp | Encoding::Sopk | Encoding::Vinterp)
        };
        let found = self.matched().filter(may_wait);
        let counts = found.and_then(|(found, _)| self.wait_counts(found.machine.processor));
        let counts = counts.into_iter().flat_map(|counts| Counter::ALL.iter().zip(counts));
        counts.filter_map(|(&counter, count)| Some((counter, count?.into())))
    }

    fn wait_counts(self, processor: Processor) -> Option<[Option<u8>; Counter::ALL.len()]> {
        let mut counts = [None; Counter::ALL.len()];
        let mut set =
            |counter: Counter, count: i64| counts[counter as usize] = u8::try_from(count).ok();
        let name = self.mnemonic();
        let constant = || self.operands().next_back()?.integer();
        if name.starts_with("v_interp") {
            let count = self.modifier(ModifierKind::WaitExp).and_then(|it| it.value()?.integer());
            set(Counter::Exp, count.unwrap_or(0));
            return Some(counts);
        }
        match name.strip_prefix("s_wait")? {
            "cnt" if processor.generation() < Generation::Gfx12 => {
                let fields = constant().map(|bits| unpack(bits, processor));
                let calls = self.operands().filter_map(|operand| named_count(operand.kind()));
                let mut set_field = |(counter, builtin, count)| {
                    // A field of all ones waits for nothing.
                    if Some(count) < names::largest_count(builtin, processor) {
                        set(counter, count);
                    }
                };
                fields.into_iter().flatten().for_each(&mut set_field);
                calls.for_each(set_field);
            }
            "cnt" | "_idle" => return Some([Some(0); Counter::ALL.len()]),
            rest => match rest.trim_start_matches("cnt").strip_prefix('_')?.split_once('_') {
                Some((first, second)) => {
                    set(Counter::from_name(first)?, constant()? >> 8 & 63);
                    set(Counter::from_name(second)?, constant()? & 63);
                }
                None => set(Counter::from_name(rest.rsplit('_').next()?)?, constant()?),
            },
        }
        Some(counts)
    }
}

/// The fields of the constant of `s_waitcnt`.
fn unpack(bits: i64, processor: Processor) -> [(Counter, Builtin, i64); 3] {
    let field = |shift: u32, width: u32| bits >> shift & ((1 << width) - 1);
    let (vm, exp, lgkm) = match processor.generation() {
        Generation::Gfx8 => (field(0, 4), field(4, 3), field(8, 4)),
        Generation::Gfx9 => (field(0, 4) | field(14, 2) << 4, field(4, 3), field(8, 4)),
        Generation::Gfx10 => (field(0, 4) | field(14, 2) << 4, field(4, 3), field(8, 6)),
        _ => (field(10, 6), field(0, 3), field(4, 6)),
    };
    [
        (Counter::Vm, Builtin::Vmcnt, vm),
        (Counter::Exp, Builtin::Expcnt, exp),
        (Counter::Lgkm, Builtin::Lgkmcnt, lgkm),
    ]
}

fn named_count(operand: OperandKind<'_>) -> Option<(Counter, Builtin, i64)> {
    let OperandKind::Call(call) = operand else { return None };
    let (counter, builtin) = match call.builtin() {
        Builtin::Vmcnt | Builtin::VmcntSat => (Counter::Vm, Builtin::Vmcnt),
        Builtin::Expcnt | Builtin::ExpcntSat => (Counter::Exp, Builtin::Expcnt),
        Builtin::Lgkmcnt | Builtin::LgkmcntSat => (Counter::Lgkm, Builtin::Lgkmcnt),
        _ => return None,
    };
    Some((counter, builtin, call.arguments().next()?.integer()?))
}

impl Form {
    /// The counter of vector memory that the form raises, and the other one.
    pub(super) fn counters(
        &self,
        name: &str,
        processor: Processor,
        returns: bool,
    ) -> [Option<Counter>; 2] {
        let is_split = processor.generation() >= Generation::Gfx12;
        let only_writes = || match self.has(traits::ATOMIC) {
            true => !returns,
            false => {
                self.has(traits::STORE) && !self.has(traits::LOAD) || name.starts_with("global_wb")
            }
        };
        let memory = match processor.generation() {
            _ if self.has(traits::ASYNC_COUNT) => Some(Counter::Async),
            _ if self.has(traits::TENSOR_COUNT) => Some(Counter::Tensor),
            _ if !self.has(traits::VM_COUNT) => None,
            Generation::Gfx10 | Generation::Gfx11 if only_writes() => Some(Counter::Vs),
            _ if !is_split => Some(Counter::Vm),
            _ if only_writes() => Some(Counter::Store),
            _ if self.has(traits::BVH) => Some(Counter::Bvh),
            _ if self.has(traits::SAMPLER | traits::MULTISAMPLE) => Some(Counter::Sample),
            _ => Some(Counter::Load),
        };
        let is_message = || {
            ["s_sendmsg", "s_get_barrier_state", "s_barrier_signal_isfirst"]
                .iter()
                .any(|prefix| name.starts_with(prefix))
        };
        let other = match self.encoding {
            Encoding::Export | Encoding::LdsDirect => Some(Counter::Exp),
            Encoding::Sop1 | Encoding::Sopp if is_message() => {
                Some(if is_split { Counter::Km } else { Counter::Lgkm })
            }
            _ if !self.has(traits::LGKM_COUNT) => None,
            _ if !is_split => Some(Counter::Lgkm),
            Encoding::Smem => Some(Counter::Km),
            _ => Some(Counter::Ds),
        };
        [memory, other]
    }
}
