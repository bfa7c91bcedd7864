//! What an instruction reads and writes, and where control goes after it.

use super::constants::Constant;
use super::form::{Role, Slot};
use super::table::{implicit, traits};
use super::{Access, Encoding, Form, Generation, Machine, Opcode, modifiers};
use crate::amdgpu::check::Match;
use crate::amdgpu::{
    Instruction, Modifier, ModifierKind, Operand, Register, RegisterFile, SpecialRegister,
};

/// A register that an instruction reads or writes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct RegisterUse<'m> {
    /// The register that is meant, which after `s_set_vgpr_msb` may be above the one written.
    pub register: Register,
    /// What is done with it.
    pub access: Access,
    /// The operand that names it. An implicit register, such as `exec` or `scc`, has none.
    pub operand: Option<Operand<'m>>,
}

/// Where control goes after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Control {
    /// To the next instruction.
    Next,
    /// To its [target](Instruction::branch_target).
    Branch,
    /// To its target or to the next instruction.
    ConditionalBranch,
    /// To an address in registers: a return, a tail call or a long branch.
    IndirectBranch,
    /// To a function, and then to the next instruction.
    Call,
    /// Nowhere: the wave ends.
    End,
}

/// These answer from the instruction table. An invalid instruction is read as the form that it is
/// nearest to, and one with an unknown mnemonic has no effects.
impl<'m> Instruction<'m> {
    /// The opcode. An alias gives the opcode that it stands for.
    #[inline]
    pub fn opcode(self) -> Option<Opcode> {
        self.module().matches().opcode(self)
    }

    /// The form that it is written in.
    #[inline]
    pub fn form(self) -> Option<&'static Form> {
        Some(self.matched()?.1)
    }

    /// Every register that it reads or writes: those of its operands in order, then the implicit
    /// ones. `null` is left out. Registers that `m0` indexes at run time are given as written.
    ///
    /// ```
    /// let module = gpuasm::amdgpu::Module::parse("s_mulk_i32 s3, 12\n s_add_u32 s0, s1, 4");
    /// let [multiply, add] = module.instructions().collect::<Vec<_>>()[..] else { panic!() };
    /// assert_eq!(multiply.reads().map(|it| it.to_string()).collect::<Vec<_>>(), ["s3"]);
    /// assert_eq!(add.writes().map(|it| it.to_string()).collect::<Vec<_>>(), ["s0", "src_scc"]);
    /// ```
    #[inline]
    pub fn register_uses(self) -> impl Iterator<Item = RegisterUse<'m>> + Clone {
        self.matched().into_iter().flat_map(move |(found, form)| {
            let named = form.place(self.operands()).filter_map(move |(slot, operand)| {
                let register = form.meant(slot, operand.register()?, found.high_bits);
                let is_null = register.file == RegisterFile::Special(SpecialRegister::Null);
                let access = self.access(form, slot);
                (!is_null).then_some(RegisterUse { register, access, operand: Some(operand) })
            });
            named.chain(implicit_uses(form, found))
        })
    }

    /// The registers whose values it needs. An accumulator is both read and written.
    #[inline]
    pub fn reads(self) -> impl Iterator<Item = Register> + Clone {
        self.register_uses().filter(|it| it.access.reads()).map(|it| it.register)
    }

    /// The registers that it changes. A VGPR changes only in the lanes that `exec` enables.
    #[inline]
    pub fn writes(self) -> impl Iterator<Item = Register> + Clone {
        self.register_uses().filter(|it| it.access.writes()).map(|it| it.register)
    }

    /// Where control goes after it.
    #[inline]
    pub fn control(self) -> Control {
        self.form().map_or(Control::Next, Form::control)
    }

    /// The size of its encoding in bytes. That of a dual issue is all in its first half.
    pub fn size(self) -> Option<u32> {
        let (_, form) = self.matched().filter(|(found, _)| found.is_valid)?;
        if self.is_second_half() {
            return Some(0);
        }
        let literal = [self].into_iter().chain(self.dual()).find_map(|half| {
            half.form()?.place(half.operands()).find_map(|(slot, operand)| slot.literal(operand))
        });
        let literal_bytes = match literal {
            Some(Constant::WideLiteral(_)) => 8,
            Some(_) => 4,
            None => 0,
        };
        Some(u32::from(form.size) + literal_bytes)
    }

    /// A quicker [`register_uses`](Self::register_uses) for when only the registers matter.
    #[inline]
    pub(in crate::amdgpu) fn for_each_named_register(
        self,
        mut visit: impl FnMut(Operand<'m>, Register),
    ) {
        match self.matched() {
            Some((found, form)) if found.high_bits != 0 || form.encoding == Encoding::Image => {
                let uses = self.register_uses().filter_map(|it| Some((it.operand?, it.register)));
                uses.for_each(|(operand, register)| visit(operand, register));
            }
            _ => self
                .operands()
                .for_each(|it| it.register().into_iter().for_each(|own| visit(it, own))),
        }
    }

    #[inline]
    pub(super) fn matched(self) -> Option<(Match, &'static Form)> {
        let found = self.module().matches().get(self)?;
        Some((found, found.form?.get()))
    }

    /// The modifier that makes an atomic return the old value.
    pub(in crate::amdgpu) fn return_modifier(self) -> Option<Modifier<'m>> {
        let hint = || self.modifier(ModifierKind::Th).filter(|it| it.text().ends_with("_RETURN"));
        self.modifier(ModifierKind::Glc).or(self.modifier(ModifierKind::Sc0)).or_else(hint)
    }

    /// An image atomic has one form, whether it returns a value or not.
    #[inline]
    pub(super) fn returns(self, form: &Form) -> bool {
        form.has(traits::RETURNS) && self.return_modifier().is_some()
    }

    /// Whether a result is written, or keeps some of its old value, can depend on the modifiers.
    #[inline]
    fn access(self, form: &Form, slot: &Slot) -> Access {
        let number = |kind| modifiers::number(self.modifier(kind)?);
        if form.encoding == Encoding::Image && form.has(traits::ATOMIC) && !self.returns(form) {
            return Access::Read;
        }
        if form.encoding != Encoding::Sdwa || slot.role != Role::Vdst {
            return slot.access;
        }
        let is_partial =
            number(ModifierKind::DstSel).is_some_and(|it| it != modifiers::WHOLE_REGISTER);
        let preserves = number(ModifierKind::DstUnused).is_none_or(|it| it == modifiers::PRESERVE);
        if is_partial && preserves { Access::ReadWrite } else { slot.access }
    }
}

impl Form {
    /// Where control goes after an instruction of this form.
    #[inline]
    pub fn control(&self) -> Control {
        match self.encoding {
            _ if !self.has(traits::END | traits::CALL | traits::BRANCH) => Control::Next,
            _ if self.has(traits::END) => Control::End,
            _ if self.has(traits::CALL) => Control::Call,
            _ if !self.has(traits::NO_FALLTHROUGH) => Control::ConditionalBranch,
            Encoding::Sopp => Control::Branch,
            _ => Control::IndirectBranch,
        }
    }

    /// Whether it reads memory or LDS.
    pub fn loads(&self) -> bool {
        self.has(traits::LOAD)
    }

    /// Whether it writes memory or LDS.
    pub fn stores(&self) -> bool {
        self.has(traits::STORE)
    }

    /// `s_set_vgpr_msb` gives two more bits to the VGPR in each of four places.
    #[inline]
    fn meant(&self, slot: &Slot, register: Register, high_bits: u8) -> Register {
        if high_bits == 0 || register.file != RegisterFile::Vector {
            return register;
        }
        let follows_literal = || self.slots().nth(2).is_some_and(|slot| slot.role == Role::Imm);
        let place = match slot.role {
            Role::Src0 | Role::Vaddr => 0,
            Role::Src1 if follows_literal() => 2,
            Role::Vdata if matches!(self.encoding, Encoding::Mubuf | Encoding::Mtbuf) => 3,
            Role::Src1 | Role::Vdata => 1,
            Role::Src2 | Role::Vdata1 => 2,
            Role::Vdst => 3,
            _ => return register,
        };
        let bank = u16::from(high_bits >> (2 * place) & 3);
        Register { first: register.first.saturating_add(bank << 8), ..register }
    }
}

/// The registers that a form uses without naming them.
#[inline]
pub(super) fn implicit_registers(
    form: &Form,
    machine: Machine,
) -> impl Iterator<Item = (SpecialRegister, Access)> + Clone + use<> {
    let (mut reads, writes) = (form.implicit_reads, form.implicit_writes);
    // On gfx8, `m0` holds the limit of LDS addresses.
    if form.encoding == Encoding::Ds
        && machine.generation() == Generation::Gfx8
        && (form.loads() || form.stores())
    {
        reads |= implicit::M0;
    }
    let mut left = reads | writes;
    if !machine.processor.has_register(SpecialRegister::FlatScratch) {
        left &= !implicit::FLAT_SCR;
    }
    std::iter::from_fn(move || {
        let bit = left.isolate_lowest_one();
        left ^= bit;
        let register = match bit {
            implicit::EXEC => machine.wave.exec(),
            implicit::VCC => machine.wave.vcc(),
            implicit::SCC => SpecialRegister::Scc,
            implicit::M0 => SpecialRegister::M0,
            implicit::FLAT_SCR => SpecialRegister::FlatScratch,
            _ => return None,
        };
        Some(match (reads & bit != 0, writes & bit != 0) {
            (true, true) => (register, Access::ReadWrite),
            (true, false) => (register, Access::Read),
            (false, _) => (register, Access::Write),
        })
    })
}

#[inline]
fn implicit_uses<'m>(
    form: &Form,
    found: Match,
) -> impl Iterator<Item = RegisterUse<'m>> + Clone + use<'m> {
    implicit_registers(form, found.machine).map(|(register, access)| RegisterUse {
        register: register.into(),
        access,
        operand: None,
    })
}
