use hashbrown::HashMap;

use crate::amdgpu::{
    Category, Function, Instruction, Operand, OperandKind, Register, RegisterFile, SpecialRegister,
};

/// Few functions have more distinct mnemonics.
const USUAL_MNEMONICS: usize = 100;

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
    /// By [`RegisterFile::index`].
    ends: [u32; 4],
    pub(crate) uses_lds: bool,
    pub(crate) uses_vcc: bool,
    pub(crate) uses_flat_scratch: bool,
    /// Whether it uses registers that it doesn't name, through calls or indexing.
    pub(crate) hides_registers: bool,
}

impl<'m> Census<'m> {
    pub(crate) fn of(function: Function<'m>) -> Self {
        let storage = &function.module().storage;
        let mnemonics = HashMap::with_capacity(function.indices().len().min(USUAL_MNEMONICS));
        let mut census = Self { mnemonics, ..Self::default() };
        for instruction in function.instructions() {
            let mnemonic = instruction.mnemonic_id().index();
            census.instructions += u64::from(!instruction.is_second_half());
            *census.mnemonics.entry(mnemonic as u32).or_default() += 1;
            for operand in instruction.operands() {
                match operand.register() {
                    Some(register) => census.register(register),
                    None => census.operand(instruction, operand),
                }
            }
            if matches!(
                storage.categories[mnemonic],
                Category::ScalarAlu | Category::ScalarMemory | Category::Control
            ) {
                census.scalar(instruction);
            }
        }
        let is_lds = |&id: &u32| {
            storage.categories[id as usize] == Category::Lds
                && accesses_lds(storage.mnemonics.get(id))
        };
        census.uses_lds = census.mnemonics.keys().any(is_lds);
        census
    }

    fn operand(&mut self, instruction: Instruction<'m>, operand: Operand<'m>) {
        match operand.kind() {
            OperandKind::List(items) => {
                items.filter_map(Operand::register).for_each(|it| self.register(it))
            }
            OperandKind::Expression(address) => {
                let destination = instruction.operands().next().and_then(Operand::register);
                let symbol = address.symbols().next();
                self.addresses
                    .extend(destination.zip(symbol).map(|(to, it)| (to.first, it.name())));
            }
            _ => {}
        }
    }

    #[inline]
    fn register(&mut self, register: Register) {
        use SpecialRegister::{FlatScratch, FlatScratchHi, FlatScratchLo, Vcc, VccHi, VccLo};
        match register.file.index() {
            Ok(file) => self.ends[file] = self.ends[file].max(register.numbers().end),
            Err(Vcc | VccLo | VccHi) => self.uses_vcc = true,
            Err(FlatScratch | FlatScratchLo | FlatScratchHi) => self.uses_flat_scratch = true,
            Err(_) => {}
        }
    }

    /// How many registers of a file there are up to the highest that the code names.
    pub(crate) fn named(&self, file: RegisterFile) -> u64 {
        file.index().map_or(0, |file| self.ends[file].into())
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
