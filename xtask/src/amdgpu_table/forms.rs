//! One of LLVM's instruction records as a form of the library's table.

use anyhow::{Context, Result};

use super::operands::{self, Class};
use super::processors::Availability;
use super::records::{Record, Records};

/// Bits of `TSFlags`, from `SIInstrFormats.td`. The first that is set names the encoding.
#[rustfmt::skip]
const ENCODINGS: &[(u32, &str)] = &[
    (14, "Sdwa"), (29, "Vinterp"), (12, "Vop3p"), (10, "Vop3"), (15, "Dpp"), (2, "Sop1"),
    (3, "Sop2"), (4, "Sopc"), (5, "Sopk"), (6, "Sopp"), (7, "Vop1"), (8, "Vop2"), (9, "Vopc"),
    (13, "Vintrp"), (17, "Mubuf"), (18, "Mtbuf"), (19, "Smem"), (38, "Tensor"), (20, "Image"),
    (21, "Image"), (22, "Image"), (23, "Export"), (51, "Global"), (56, "Scratch"), (24, "Flat"),
    (25, "Ds"), (28, "LdsDirect"), (30, "Vopd3"),
];

#[rustfmt::skip]
const TRAIT_BITS: &[(u32, &str)] = &[
    (32, "VM_COUNT"), (34, "LGKM_COUNT"), (37, "GATHER"), (38, "TENSOR_COUNT"), (41, "ASYNC_COUNT"),
    (46, "INTEGER_CLAMP"), (54, "MFMA"), (55, "DOT"), (57, "ATOMIC"), (58, "ATOMIC"),
    (58, "RETURNS"), (59, "WMMA"), (63, "WMMA"),
];

#[rustfmt::skip]
const TRAIT_FIELDS: &[(&str, &str)] = &[
    ("mayLoad", "LOAD"), ("mayStore", "STORE"), ("is_buffer", "BUFFER"), ("isBranch", "BRANCH"),
    ("isBarrier", "NO_FALLTHROUGH"), ("isCall", "CALL"), ("isReturn", "END"),
];

#[rustfmt::skip]
const IMAGE_TRAIT_FIELDS: &[(&str, &str)] = &[
    ("Coordinates", "COORDINATES"), ("Gradients", "GRADIENTS"), ("LodOrClampOrMip", "LEVEL"),
    ("G16", "G16"), ("MSAA", "MULTISAMPLE"), ("BVH", "BVH"), ("Sampler", "SAMPLER"),
];

const IMPLICIT_REGISTERS: [&str; 5] = ["EXEC", "FLAT_SCR", "M0", "SCC", "VCC"];

/// The order of the fields is the order in which the library tries a mnemonic's forms.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Form {
    /// The assembler variant, by its place in [`VARIANTS`].
    pub variant: usize,
    /// An atomic that returns nothing is tried first, because it is the one with no `glc`.
    pub returns: bool,
    pub encoding: &'static str,
    pub slots: Vec<Slot>,
    /// Each field, and whether it is required.
    pub modifiers: Vec<(&'static str, bool)>,
    pub reads: Vec<&'static str>,
    pub writes: Vec<&'static str>,
    pub traits: Vec<&'static str>,
    /// Bytes, without a literal.
    pub size: u64,
    /// Dwords of an image address that come before the coordinates.
    pub extra_address: u64,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub role: &'static str,
    pub class: Class,
    pub access: &'static str,
}

/// LLVM's assembler variants, with the suffix of the mnemonic that asks for each.
pub const VARIANTS: &[(&str, &str)] = &[
    ("Default", "E32"),
    ("VOP3", "E64"),
    ("SDWA", "Sdwa"),
    ("SDWA9", "Sdwa"),
    ("DPP", "Dpp"),
    ("VOP3_DPP", "E64Dpp"),
];

/// Reads the assembly string of an instruction, or of an alias for it.
pub struct Reader<'r> {
    records: &'r Records,
    instruction: &'r Record,
    mnemonic: String,
    /// The text after the mnemonic.
    syntax: &'r str,
    pub form: Form,
    /// `vcc` is only right in wave64, and `vcc_lo` in wave32.
    pub modes: Availability,
    /// Whether the last operand may be left out.
    pub ends_in_optional: bool,
}

/// The mnemonic in lower case and without an encoding suffix, and the text after it.
pub fn split_mnemonic(assembly: &str) -> (String, &str) {
    let end = assembly.find([' ', '$', '{']).unwrap_or(assembly.len());
    let (mnemonic, syntax) = assembly.split_at(end);
    let syntax = syntax.split_once('}').map_or(syntax, |(_, after_suffix)| after_suffix);
    (mnemonic.trim_end_matches("_e32").trim_end_matches("_e64").to_lowercase(), syntax)
}

impl<'r> Reader<'r> {
    pub fn read(
        records: &'r Records,
        instruction: &'r Record,
        assembly: &'r str,
        variant: usize,
    ) -> Result<Self> {
        let (mnemonic, syntax) = split_mnemonic(assembly);
        let form = without_syntax(instruction, variant);
        let (modes, ends_in_optional) = (Availability::ALL, false);
        let mut reader =
            Self { records, instruction, mnemonic, syntax, form, modes, ends_in_optional };
        let mut is_in_list = false;
        for word in
            syntax.replace('$', " $").replace('[', "[ ").replace(']', " ]").split([' ', ','])
        {
            match word {
                "" => {}
                "[" | "]" => is_in_list = word == "[",
                _ => match word.strip_prefix('$') {
                    Some(name) => reader.add_operand(name, is_in_list)?,
                    None => reader.add_word(word)?,
                },
            }
        }
        reader.add_image_facts()?;
        reader.add_facts_by_name();
        Ok(reader)
    }

    fn add_word(&mut self, word: &str) -> Result<()> {
        let has_sources = self.form.slots.iter().any(|slot| slot.role == "Src0");
        let (kind, access) = match word {
            "off" => ("Off", "Read"),
            "m0" => ("M0", "Read"),
            "vcc" | "vcc_lo" if has_sources => ("Vcc", "Read"),
            "vcc" | "vcc_lo" => ("Vcc", "Write"),
            _ => {
                let field = operands::modifier(word).with_context(|| format!("the word {word}"))?;
                self.form.modifiers.push((field, true));
                return Ok(());
            }
        };
        if kind == "Vcc" {
            let wave = if word == "vcc" { Availability::WAVE64 } else { Availability::WAVE32 };
            self.modes = self.modes.and(wave);
        }
        // What is written out is not implicit as well.
        let implicit = if access == "Read" { &mut self.form.reads } else { &mut self.form.writes };
        implicit.retain(|register| !register.eq_ignore_ascii_case(kind));
        self.form.slots.push(Slot { role: "Fixed", class: Class::of_kind(kind), access });
        Ok(())
    }

    fn add_operand(&mut self, name: &str, is_in_list: bool) -> Result<()> {
        let parser = operands::parser(self.records, self.type_of(name)?)?;
        if let Some(field) = operands::modifier(parser.class) {
            let is_required = !parser.is_optional && !matches!(field, "Cache" | "Format");
            self.form.modifiers.push((field, is_required));
            return Ok(());
        }
        // The channel is the `.x` of `attr0.x`.
        if parser.class == "InterpAttrChan" {
            return Ok(());
        }
        let name = name.trim_end_matches("_modifiers");
        let mut class = operands::class(self.records, self.type_of(name)?)?;
        if VARIANTS[self.form.variant].0 == "SDWA" {
            class.takes.retain(|takes| *takes == "VGPR");
        }
        let is_packed = self.form.traits.iter().any(|name| matches!(*name, "DOT" | "WMMA"));
        if parser.method.ends_with("FPInputMods") {
            class.takes.push("NEG_ABS");
        } else if parser.method.ends_with("IntInputMods") {
            class.takes.push("SEXT");
        } else if is_packed && self.type_of(&format!("{name}_modifiers")).is_ok() {
            class.takes.push("PACKED_NEG");
        }
        if is_in_list {
            class.takes.push("IN_LIST");
        }
        self.ends_in_optional = parser.is_optional;
        self.form.slots.push(Slot {
            role: operands::role(name)?,
            class,
            access: self.access(name),
        });
        Ok(())
    }

    fn type_of(&self, operand: &str) -> Result<&'r str> {
        let mut all = (self.instruction.arguments("OutOperandList"))
            .chain(self.instruction.arguments("InOperandList"));
        let found = all.find(|&(name, _)| name == operand);
        Ok(found.with_context(|| format!("no operand is named {operand}"))?.1)
    }

    /// An operand is read and written if it is tied to one that the syntax does not show.
    fn access(&self, operand: &str) -> &'static str {
        let is_among =
            |list, operand: &str| self.instruction.arguments(list).any(|(name, _)| name == operand);
        let is_hidden = |name: &str| {
            let mut shown = self.syntax.split(['$', ',', ' ', ']']);
            !shown.any(|shown| shown.trim_end_matches("_modifiers") == name)
        };
        let constraints = self.instruction.text("Constraints").replace([' ', '$'], "");
        let tied = constraints.split(',').filter_map(|tie| match tie.split_once('=')? {
            (one, other) | (other, one) if one == operand => Some(other),
            _ => None,
        });
        // Some encodings lose the tie to `vdst_in` that their pseudo-instruction has.
        let input = format!("{operand}_in");
        let same: Vec<_> = tied.filter(|name| is_hidden(name)).chain([operand, &input]).collect();
        let is_any_among = |list| same.iter().any(|name| is_among(list, name));
        match (is_any_among("InOperandList"), is_any_among("OutOperandList")) {
            (true, true) => "ReadWrite",
            (false, true) => "Write",
            (_, false) => "Read",
        }
    }

    fn add_image_facts(&mut self) -> Result<()> {
        if self.form.encoding != "Image" {
            return Ok(());
        }
        let image = self.records.get(self.instruction.text("BaseOpcode"))?;
        self.form.traits.extend(flags(image, IMAGE_TRAIT_FIELDS));
        self.form.extra_address = image.number("NumExtraArgs");
        // Before gfx12, the addresses after the first follow the instruction, a byte each.
        let listed = self.form.slots.iter().filter(|slot| slot.class.takes.contains(&"IN_LIST"));
        if self.form.size == 8 {
            self.form.size += (listed.count() as u64).saturating_sub(1).next_multiple_of(4);
        }
        // A ray's packed and plain addresses are separate instructions, told apart by `a16`.
        if image.flag("BVH") {
            self.form.modifiers = Vec::from_iter(image.flag("A16").then_some(("A16", true)));
        }
        Ok(())
    }

    /// What LLVM keeps in C++ and not in its records.
    fn add_facts_by_name(&mut self) {
        let Self { form, mnemonic, .. } = self;
        if matches!(mnemonic.as_str(), "v_lshlrev_b64" | "v_lshrrev_b64" | "v_ashrrev_i64") {
            form.traits.push("NARROW_BUS");
        }
        if mnemonic.contains("_from_lds") {
            form.traits.push("FROM_LDS");
        }
        if mnemonic.starts_with("s_cmov") {
            form.slots[0].access = "ReadWrite";
        }
        if mnemonic.ends_with("_tr6_b96") {
            form.slots[0].class.takes.push("UNALIGNED");
        }
        if mnemonic.starts_with("v_dual_") {
            // The record describes the pair, and only a select with no mask operand reads `vcc`.
            let reads_vcc = mnemonic.contains("cndmask") && form.encoding == "Vopd";
            form.reads.retain(|register| *register != "VCC" || reads_vcc);
            form.size = if form.encoding == "Vopd" { 8 } else { 12 };
        } else if form.slots.iter().any(|slot| slot.class.takes == ["LITERAL"]) {
            form.size = 4;
        }
    }
}

fn without_syntax(instruction: &Record, variant: usize) -> Form {
    let bits = instruction.number("TSFlags");
    let set_in = |table: &'static [(u32, &'static str)]| {
        table.iter().filter(move |(bit, _)| bits >> bit & 1 == 1).map(|&(_, name)| name)
    };
    let implicit = |field| {
        let is_listed = |register: &&str| instruction.list(field).any(|name| name == *register);
        IMPLICIT_REGISTERS.into_iter().filter(is_listed).collect()
    };
    let traits: Vec<_> = set_in(TRAIT_BITS).chain(flags(instruction, TRAIT_FIELDS)).collect();
    let encoding_with_no_bit =
        if instruction.text("AsmString").contains("::") { "Vopd" } else { "Vop2" };
    Form {
        variant,
        returns: traits.contains(&"RETURNS"),
        encoding: set_in(ENCODINGS).next().unwrap_or(encoding_with_no_bit),
        slots: Vec::new(),
        modifiers: Vec::new(),
        reads: implicit("Uses"),
        writes: implicit("Defs"),
        traits,
        size: instruction.number("Size"),
        extra_address: 0,
    }
}

fn flags(record: &Record, table: &[(&str, &'static str)]) -> Vec<&'static str> {
    table.iter().filter(|(field, _)| record.flag(field)).map(|&(_, name)| name).collect()
}
