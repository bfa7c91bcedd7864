//! Rules that join the operands and modifiers of a memory or image instruction.

use super::attempt::{Attempt, Verdict, ensure, fault};
use crate::amdgpu::codes::{MISSING_MODIFIER, MODIFIER_CONFLICT, OPERAND_CONFLICT, OPERAND_WIDTH};
use crate::amdgpu::isa::form::{Field, Role};
use crate::amdgpu::isa::names::{self, Dimension};
use crate::amdgpu::isa::table::{takes, traits};
use crate::amdgpu::isa::{Encoding, Feature, Generation, modifiers};
use crate::amdgpu::{Modifier, ModifierKind, Operand, OperandKind, RegisterFile};
use crate::text::quoted;

impl<'m> Attempt<'m> {
    pub(super) fn check_memory(&self) -> Verdict {
        if self.form.has(traits::ATOMIC) && self.has_field(Field::Cache) {
            self.check_return_bit()?;
        }
        if let Some(hint) = self.modifier(ModifierKind::Th) {
            self.check_hint_and_scope(hint)?;
        }
        if self.machine.has(Feature::Gfx90aInsts) {
            self.check_one_register_file()?;
        }
        Ok(())
    }

    fn has_field(&self, field: Field) -> bool {
        self.form.fields().iter().any(|&(own, _)| own == field)
    }

    /// One bit of the cache policy says whether an atomic returns the old value.
    fn check_return_bit(&self) -> Verdict {
        let word = || match self.machine.generation() {
            Generation::Gfx12 => "th:TH_ATOMIC_RETURN",
            _ if self.form.place_of(ModifierKind::Sc0, self.machine.processor).is_some() => "sc0",
            _ => "glc",
        };
        match (self.form.has(traits::RETURNS), self.instruction.return_modifier()) {
            (true, None) if self.form.encoding() != Encoding::Image => Err(fault!(
                self,
                MISSING_MODIFIER,
                self.instruction,
                "an atomic that returns a value needs `{}`",
                word()
            )),
            (false, Some(modifier)) => Err(fault!(
                self, MODIFIER_CONFLICT, modifier,
                "`{modifier}` makes an atomic return a value, but this one has no register for it";
                "add a destination as the first operand, or leave out `{modifier}`"
            )),
            _ => Ok(()),
        }
    }

    /// One code of `th` means bypass at system scope, and last use or write-back at any other.
    fn check_hint_and_scope(&self, hint: Modifier<'m>) -> Verdict {
        let is_system = self.number(ModifierKind::Scope) == Some(modifiers::SYSTEM_SCOPE);
        let Some(OperandKind::Symbol(name)) = hint.value() else { return Ok(()) };
        let needs = match name.name() {
            "TH_LOAD_BYPASS" | "TH_STORE_BYPASS" if !is_system => "needs",
            "TH_LOAD_LU" | "TH_STORE_WB" | "TH_ATOMIC_NT_RETURN" if is_system => "does not go with",
            _ => return Ok(()),
        };
        Err(fault!(self, MODIFIER_CONFLICT, hint, "`{name}` {needs} `scope:SCOPE_SYS`"))
    }

    /// One bit of the encoding moves all of the data to the AGPRs.
    fn check_one_register_file(&self) -> Verdict {
        let is_agpr = |operand: Operand<'_>| {
            operand.register().is_some_and(|it| it.file == RegisterFile::Accumulator)
        };
        let Some(agpr) = self.instruction.operands().find(|&operand| is_agpr(operand)) else {
            return Ok(());
        };
        for (_, operand) in self.placed().filter(|(slot, _)| slot.takes(takes::AGPR)) {
            ensure!(
                self,
                is_agpr(operand),
                OPERAND_CONFLICT,
                operand,
                "the data must be all in VGPRs or all in AGPRs, but `{operand}` and `{agpr}` differ"
            );
        }
        Ok(())
    }

    /// An address in brackets matches only a form with as many items.
    pub(super) fn check_address_list(&self) -> Verdict {
        let Some(address) = self.instruction.operands().get(1) else { return Ok(()) };
        let found = if let OperandKind::List(items) = address.kind() { items.len() } else { 0 };
        ensure!(
            self, found == self.list_length(), OPERAND_WIDTH, address,
            "`{}` does not take the address {} on {}",
            self.opcode, quoted(address.text()), self.machine.processor;
            "the nearest form is `{}`", self.syntax()
        );
        Ok(())
    }

    pub(super) fn check_image(&self) -> Verdict {
        if self.form.has(traits::BVH) {
            return Ok(());
        }
        self.check_image_data()?;
        if self.machine.generation() < Generation::Gfx10 {
            return Ok(());
        }
        let Some(dimension) = self.dimension() else {
            return Err(fault!(
                self,
                MISSING_MODIFIER,
                self.instruction,
                "`{}` needs the shape of its image, such as `dim:SQ_RSRC_IMG_2D`",
                self.opcode
            ));
        };
        ensure!(
            self,
            !self.form.has(traits::MULTISAMPLE) || dimension.name.contains("MSAA"),
            MODIFIER_CONFLICT,
            self.instruction,
            "`{}` needs an MSAA image in `dim`",
            self.opcode
        );
        self.check_image_address(dimension)
    }

    pub(super) fn dimension(&self) -> Option<&'static Dimension> {
        match self.modifier(ModifierKind::Dim)?.value()? {
            OperandKind::Symbol(symbol) => names::dimension(symbol.name()),
            _ => None,
        }
    }

    fn check_image_data(&self) -> Verdict {
        let mask = self.number(ModifierKind::Dmask).unwrap_or(0);
        let (is_valid, masks) = match () {
            () if self.form.has(traits::ATOMIC) => (matches!(mask, 1 | 3 | 15), "0x1, 0x3 or 0xf"),
            () if self.form.has(traits::GATHER) => (mask.count_ones() == 1, "0x1, 0x2, 0x4 or 0x8"),
            () => (true, ""),
        };
        ensure!(
            self,
            is_valid,
            MODIFIER_CONFLICT,
            self.instruction,
            "the `dmask` of `{}` must be {masks}",
            self.opcode
        );
        let Some(data) = self.operand(Role::Vdata) else { return Ok(()) };
        let has = |kind| u32::from(self.modifier(kind).is_some());
        let components = if self.form.has(traits::GATHER) { 4 } else { mask.count_ones().max(1) };
        let per_register =
            if self.machine.has(Feature::UnpackedD16) { 1 } else { 1 + has(ModifierKind::D16) };
        let expected = components.div_ceil(per_register) + has(ModifierKind::Tfe);
        ensure!(
            self, data.register().is_some_and(|it| u32::from(it.count) == expected),
            OPERAND_WIDTH, data,
            "with these modifiers the data takes {}, not `{data}`", registers(expected);
            "each bit of `dmask` takes one, `d16` packs two in one, and `tfe` adds one"
        );
        Ok(())
    }

    fn check_image_address(&self, dimension: &Dimension) -> Verdict {
        let items = self.placed().filter(|(slot, _)| slot.role == Role::Vaddr);
        let found: u16 = items.filter_map(|(_, item)| Some(item.register()?.count)).sum();
        let expected = self.address_registers(dimension);
        // Ranges of 5 to 7 registers once had to be padded to 8, and those past 12 still are to 16.
        let is_padded =
            self.list_length() == 0 && matches!((expected, found), (5..=7, 8) | (13.., 16));
        let address = self.instruction.operands().get(1);
        if let Some(address) = address.filter(|_| found != expected && !is_padded) {
            return Err(fault!(
                self,
                OPERAND_WIDTH,
                address,
                "with this `dim` and `a16` the address takes {}, not {found}",
                registers(expected.into())
            ));
        }
        Ok(())
    }

    fn address_registers(&self, dimension: &Dimension) -> u16 {
        let count = |traits, registers| if self.form.has(traits) { registers } else { 0 };
        let is_a16 = self.modifier(ModifierKind::A16).is_some();
        let values = count(traits::COORDINATES, dimension.coordinates) + count(traits::LEVEL, 1);
        let is_g16 = self.form.has(traits::G16) || is_a16 && !self.machine.has(Feature::G16);
        let gradients = if is_g16 { dimension.axes.div_ceil(2) } else { dimension.axes };
        u16::from(self.form.extra_address)
            + if is_a16 { values.div_ceil(2) } else { values }
            + count(traits::GRADIENTS, 2 * gradients)
    }
}

fn registers(count: u32) -> String {
    if count == 1 { "1 register".to_owned() } else { format!("{count} registers") }
}
