use hashbrown::HashMap;

use crate::amdgpu::{Function, Instruction, Operand, OperandKind, RegisterFile, SpecialRegister};

/// What one pass over a function's code finds.
#[derive(Default)]
pub(crate) struct Census<'m> {
    /// A dual issue is one instruction here, and two in `mnemonics`.
    pub(crate) instructions: u64,
    pub(crate) mnemonics: HashMap<u32, u64>,
    /// `None` is an indirect call.
    pub(crate) callees: Vec<Option<&'m str>>,
    /// The symbol whose address each scalar register was last given.
    addresses: HashMap<u16, &'m str>,
    pub(crate) vgprs: u64,
    pub(crate) agprs: u64,
    pub(crate) sgprs: u64,
    pub(crate) uses_lds: bool,
    pub(crate) uses_vcc: bool,
    pub(crate) uses_flat_scratch: bool,
    /// Whether it uses registers that it doesn't name, through calls or indexing.
    pub(crate) hides_registers: bool,
}

impl<'m> Census<'m> {
    pub(crate) fn of(function: Function<'m>) -> Self {
        let mut census = Self::default();
        for instruction in function.instructions() {
            census.instructions += u64::from(!instruction.is_second_half());
            *census.mnemonics.entry(instruction.mnemonic_id().index() as u32).or_default() += 1;
            instruction.operands().for_each(|operand| census.operand(instruction, operand));
            if instruction.mnemonic().starts_with("s_") {
                census.scalar(instruction);
            }
        }
        let mnemonics = &function.module().storage.mnemonics;
        census.uses_lds = census.mnemonics.keys().any(|&id| accesses_lds(mnemonics.get(id)));
        census
    }

    fn operand(&mut self, instruction: Instruction<'m>, operand: Operand<'m>) {
        use SpecialRegister::{FlatScratch, FlatScratchHi, FlatScratchLo, Vcc, VccHi, VccLo};
        let register = match operand.kind() {
            OperandKind::Register(register) => register,
            OperandKind::List(items) => return items.for_each(|it| self.operand(instruction, it)),
            OperandKind::Expression(address) => {
                let destination = instruction.operands().next().and_then(Operand::register);
                let symbol = address.symbols().next();
                return self
                    .addresses
                    .extend(destination.zip(symbol).map(|(to, it)| (to.first, it.name())));
            }
            _ => return,
        };
        let end = u64::from(register.numbers().end);
        match register.file {
            RegisterFile::Vector => self.vgprs = self.vgprs.max(end),
            RegisterFile::Accumulator => self.agprs = self.agprs.max(end),
            RegisterFile::Scalar => self.sgprs = self.sgprs.max(end),
            RegisterFile::Special(Vcc | VccLo | VccHi) => self.uses_vcc = true,
            RegisterFile::Special(FlatScratch | FlatScratchLo | FlatScratchHi) => {
                self.uses_flat_scratch = true;
            }
            _ => {}
        }
    }

    /// A call goes through a register pair, so an address is followed through loads and moves.
    fn scalar(&mut self, instruction: Instruction<'m>) {
        let register = |place| Some(instruction.operands().get(place)?.register()?.first);
        match instruction.mnemonic() {
            "s_swappc_b64" | "s_swap_pc_i64" => {
                self.hides_registers = true;
                let callee = register(1).and_then(|source| self.addresses.get(&source));
                self.callees.push(callee.copied());
            }
            "s_call_b64" | "s_call_i64" => {
                self.hides_registers = true;
                self.callees.push(instruction.operands().get(1).map(Operand::text));
            }
            "s_set_vgpr_msb" => self.hides_registers = true,
            "s_mov_b64" | "s_load_dwordx2" | "s_load_b64" if !self.addresses.is_empty() => {
                let address = register(1).and_then(|source| self.addresses.get(&source).copied());
                match (register(0), address) {
                    (Some(destination), Some(name)) => _ = self.addresses.insert(destination, name),
                    (Some(destination), None) => _ = self.addresses.remove(&destination),
                    (None, _) => {}
                }
            }
            _ => {}
        }
    }
}

/// Some LDS instructions only move values between lanes.
fn accesses_lds(mnemonic: &str) -> bool {
    let is_shuffle = ["permute", "swizzle", "ds_nop", "gws"].iter().any(|it| mnemonic.contains(it));
    mnemonic.starts_with("ds_") && !is_shuffle
}
