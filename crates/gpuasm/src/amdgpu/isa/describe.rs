//! Forms and operands in words, for diagnostics and explanations.

use super::form::{Field, Role, Slot, SlotKind, ValueType};
use super::modifiers::Values;
use super::table::takes;
use super::{Form, Machine, WaveSize, names};

impl Form {
    /// How the form is written, such as `ds_read_b32 vdst, vaddr [offset:N] [gds]`.
    pub(crate) fn syntax(&self, mnemonic: &str, machine: Machine) -> String {
        let mut operands: Vec<String> = Vec::new();
        for slot in self.slots() {
            match operands.last_mut() {
                Some(list) if slot.takes(takes::IN_LIST) && list.ends_with(']') => {
                    list.insert_str(list.len() - 1, ", vaddr");
                }
                _ if slot.takes(takes::IN_LIST) => operands.push("[vaddr]".to_owned()),
                _ => operands.push(slot.name(machine.wave).to_owned()),
            }
        }
        let modifiers =
            (0..self.fields().len()).flat_map(|place| self.field_syntax(place, machine));
        let words = [mnemonic.to_owned(), operands.join(", ")].into_iter().chain(modifiers);
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    fn field_syntax(&self, place: usize, machine: Machine) -> Vec<String> {
        let (field, is_required) = self.fields()[place];
        let words = self.modifiers_at(place, machine.processor).map(|kind| {
            match self.values(kind, field, machine.processor) {
                Values::Flag => kind.to_string(),
                Values::Range(_) | Values::OneOf(_) => format!("{kind}:N"),
                Values::Bits | Values::Lanes(_) | Values::Format => format!("{kind}:[…]"),
                _ => format!("{kind}:…"),
            }
        });
        let words: Vec<_> = match field {
            Field::Cache | Field::Format => words.collect(),
            Field::DppControl => vec!["quad_perm:[…]|row_shl:N|…".to_owned()],
            _ => words.reduce(|all, word| format!("{all}|{word}")).into_iter().collect(),
        };
        words.into_iter().map(|word| if is_required { word } else { format!("[{word}]") }).collect()
    }

    /// What a slot takes, such as `2 VGPRs, 2 SGPRs or a constant`.
    pub(crate) fn describe(&self, slot: &Slot, machine: Machine) -> String {
        let words = match slot.kind {
            SlotKind::Value => return self.describe_value(slot, machine),
            SlotKind::Vcc | SlotKind::Off | SlotKind::M0 => {
                return format!("`{}`", slot.name(machine.wave));
            }
            SlotKind::MemoryOffset => {
                let (first, last) = self.offsets(machine.processor).into_inner();
                return format!("an offset from {first} to {last}");
            }
            SlotKind::LaneMask if machine.wave == WaveSize::Wave32 => "a lane mask in one SGPR",
            SlotKind::LaneMask => "a lane mask in 2 SGPRs",
            SlotKind::Immediate => "a constant",
            SlotKind::Immediate16 => "a 16-bit constant",
            SlotKind::Unsigned16 => "an unsigned 16-bit constant",
            SlotKind::BranchTarget => "a label or a 16-bit offset",
            SlotKind::WaitCounters => "`vmcnt(N)`, `expcnt(N)`, `lgkmcnt(N)` or a constant",
            SlotKind::DependencyCounters => "counters such as `depctr_va_vdst(N)` or a constant",
            SlotKind::Delay => "`instid0(…)`, `instskip(…)`, `instid1(…)` or a constant",
            SlotKind::HardwareRegister => "`hwreg(…)` or a 16-bit constant",
            SlotKind::Message => "`sendmsg(…)` or a 16-bit constant",
            SlotKind::IndexMode => "`gpr_idx(…)` or a 4-bit constant",
            SlotKind::ExportTarget => "an export target such as `mrt0` or `pos0`",
            SlotKind::ExportSource => "a VGPR or `off`",
            SlotKind::Attribute => "an attribute such as `attr0.x`",
            SlotKind::Parameter => "`p10`, `p20` or `p0`",
        };
        words.to_owned()
    }

    fn describe_value(&self, slot: &Slot, machine: Machine) -> String {
        let widths: Vec<_> = slot.widths().collect();
        let registers = |article: &str, file: &str| match widths[..] {
            [1] => format!("{article} {file}"),
            [first, _, .., last] if usize::from(last - first) + 1 == widths.len() => {
                format!("{first} to {last} {file}s")
            }
            _ => format!("{} {file}s", names::alternatives(&widths)),
        };
        let takes_literal = self.takes_literal(slot, machine.processor);
        let choices = [
            slot.takes(takes::VGPR).then(|| registers("a", "VGPR")),
            slot.takes(takes::HALF).then(|| "a half of a VGPR (`v0.l`)".to_owned()),
            self.takes_agpr(slot, machine.processor).then(|| registers("an", "AGPR")),
            slot.takes(takes::SGPR).then(|| registers("an", "SGPR")),
            takes_literal.then(|| format!("{} constant", slot.value_type.with_article())),
            (slot.takes(takes::INLINE) && !takes_literal).then(|| "an inline constant".to_owned()),
        ];
        names::alternatives(&choices.into_iter().flatten().collect::<Vec<_>>())
    }
}

impl Slot {
    /// The operand's name in AMD's manuals, or the word that it always is.
    pub(crate) fn name(&self, wave: WaveSize) -> &'static str {
        match self.role {
            _ if self.kind == SlotKind::BranchTarget => "label",
            Role::Fixed if self.kind == SlotKind::Vcc => wave.vcc().name(),
            Role::Fixed if self.kind == SlotKind::M0 => "m0",
            Role::Fixed => "off",
            Role::Src0 => "src0",
            Role::Src1 => "src1",
            Role::Src2 => "src2",
            Role::Src3 => "src3",
            Role::Vdst => "vdst",
            Role::Sdst => "sdst",
            Role::Vdata => "vdata",
            Role::Vdata1 => "vdata1",
            Role::Sdata => "sdata",
            Role::Vaddr => "vaddr",
            Role::Saddr => "saddr",
            Role::Sbase => "sbase",
            Role::Rsrc => "rsrc",
            Role::Sampler => "sampler",
            Role::Soffset => "soffset",
            Role::Offset => "offset",
            Role::Imm => "imm",
            Role::Index => "index",
            Role::Scale => "scale",
            Role::Attr => "attr",
            Role::Target => "target",
        }
    }
}

impl ValueType {
    fn with_article(self) -> &'static str {
        match self {
            Self::I16 => "a 16-bit",
            Self::I32 | Self::I16x2 | Self::F16x2 | Self::Bf16x2 | Self::I32x2 => "a 32-bit",
            Self::I64 => "a 64-bit",
            Self::F16 => "an f16",
            Self::Bf16 => "a bf16",
            Self::F32 | Self::F32x2 => "an f32",
            Self::F64 => "an f64",
        }
    }
}
