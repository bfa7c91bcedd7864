//! Gathers LLVM's 35,000 encodings by mnemonic, and merges those that are written alike.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};

use super::forms::{Form, Reader, VARIANTS, split_mnemonic};
use super::processors::{Availability, Predicates, Processor};
use super::records::{Record, Records};

pub type Table = BTreeMap<String, Opcode>;

#[derive(Default)]
pub struct Opcode {
    pub forms: BTreeMap<Form, Availability>,
    /// The mnemonics that this one stands for, and on which processors.
    pub aliases: BTreeMap<String, u64>,
    /// What other processors call the same operation.
    pub other_names: BTreeSet<String>,
}

struct Builder<'r> {
    records: &'r Records,
    predicates: Predicates<'r>,
    table: Table,
    /// The mnemonics of each pseudo-instruction.
    operations: BTreeMap<&'r str, BTreeSet<String>>,
}

pub fn build(records: &Records, processors: &[Processor]) -> Result<Table> {
    let predicates = Predicates::new(records, processors);
    let mut builder =
        Builder { records, predicates, table: Table::new(), operations: BTreeMap::new() };
    for (name, record) in records.of_class("Instruction") {
        if !record.flag("isPseudo") && !record.flag("isCodeGenOnly") {
            builder.add_syntax(record, record).with_context(|| name.to_owned())?;
        }
    }
    for (name, alias) in records.of_class("InstAlias") {
        builder.add_instruction_alias(alias).with_context(|| name.to_owned())?;
    }
    for (_, alias) in records.of_class("MnemonicAlias") {
        let [from, to] = ["FromMnemonic", "ToMnemonic"].map(|it| alias.text(it).to_lowercase());
        builder.add_alias(alias, &from, &to);
    }
    builder.add_other_names();
    for opcode in builder.table.values_mut() {
        opcode.merge_forms();
    }
    Ok(builder.table)
}

impl<'r> Builder<'r> {
    /// Adds `instruction` as it is written in `syntax`, which is itself or an alias.
    fn add_syntax(&mut self, instruction: &'r Record, syntax: &'r Record) -> Result<()> {
        let available = self.predicates.of(syntax);
        let assembly = syntax.text("AsmString");
        let variant = VARIANTS.iter().position(|(name, _)| *name == syntax.text("AsmVariantName"));
        let Some(variant) = variant else { return Ok(()) };
        if available == Availability::NONE || assembly.is_empty() {
            return Ok(());
        }
        let is_dual = assembly.contains("::");
        for (half, side) in assembly.split(" :: ").zip(["DUAL_FIRST", "DUAL_SECOND"]) {
            let mnemonic = split_mnemonic(half).0;
            let mut reader = Reader::read(self.records, instruction, half, variant)?;
            if is_dual {
                reader.form.traits.push(side);
            } else {
                let operation = instruction.text("PseudoInstr");
                self.operations.entry(operation).or_default().insert(mnemonic.clone());
            }
            let available = available.and(reader.modes);
            let opcode = self.table.entry(mnemonic).or_default();
            opcode.add(reader.form.clone(), available);
            if reader.ends_in_optional {
                reader.form.slots.pop();
                opcode.add(reader.form, available);
            }
        }
        Ok(())
    }

    fn add_instruction_alias(&mut self, alias: &'r Record) -> Result<()> {
        let instruction = self.records.get(alias.text("ResultInst"))?;
        let (from, syntax) = split_mnemonic(alias.text("AsmString"));
        let (to, own_syntax) = split_mnemonic(instruction.text("AsmString"));
        if from != to && syntax.trim() == own_syntax.trim() {
            self.add_alias(alias, &from, &to);
        } else if !syntax.contains("$dst") {
            // Those with `$dst` only leave out modifiers that are optional anyway.
            self.add_syntax(instruction, alias)?;
        }
        Ok(())
    }

    fn add_alias(&mut self, alias: &Record, from: &str, to: &str) {
        let is_internal = ["_t16", "_fake16", "_dpp", "_e64"].iter().any(|tag| from.contains(tag));
        let Some(target) = self.table.get(to).filter(|_| from != to && !is_internal) else {
            return;
        };
        let processors = self.predicates.of(alias).processors() & target.processors();
        if processors != 0 {
            let aliases = &mut self.table.entry(from.to_owned()).or_default().aliases;
            *aliases.entry(to.to_owned()).or_default() |= processors;
        }
    }

    fn add_other_names(&mut self) {
        for (_, names) in self.operations.iter().filter(|(operation, _)| !operation.is_empty()) {
            for name in names {
                let others = names.iter().filter(|other| *other != name).cloned();
                self.table.entry(name.clone()).or_default().other_names.extend(others);
            }
        }
    }
}

impl Opcode {
    fn processors(&self) -> u64 {
        self.forms.values().fold(0, |all, available| all | available.processors())
    }

    fn add(&mut self, form: Form, available: Availability) {
        if available != Availability::NONE {
            let known = self.forms.entry(form).or_default();
            *known = known.or(available);
        }
    }

    fn merge_forms(&mut self) {
        self.drop_needless_m0();
        for role in ["Vdata", "Vaddr"] {
            self.merge_image_widths(role);
        }
        self.merge_alike(
            |form| form.traits.retain(|name| !name.starts_with("DUAL_")),
            |merged, form| merged.traits.extend(form.traits.last()),
        );
    }

    /// LDS instructions come with a read of `m0` and without. The library adds it for gfx8.
    fn drop_needless_m0(&mut self) {
        let forms = std::mem::take(&mut self.forms);
        for (form, &available) in &forms {
            let mut plain = form.clone();
            plain.reads.retain(|register| *register != "M0");
            let covered = forms.get(&plain).filter(|_| plain != *form).copied().unwrap_or_default();
            self.add(form.clone(), available.without(covered));
        }
    }

    /// LLVM has an image instruction for each width of its data and of its address.
    fn merge_image_widths(&mut self, role: &str) {
        let place = |form: &Form| {
            form.slots.iter().rposition(|slot| slot.role == role && form.encoding == "Image")
        };
        self.merge_alike(
            |form| place(form).into_iter().for_each(|at| form.slots[at].class.widths = 0),
            |merged, form| {
                if let Some(at) = place(form) {
                    merged.slots[at].class.widths |= form.slots[at].class.widths;
                }
            },
        );
    }

    /// Joins the forms that exist on the same processors and are equal after `blank`.
    fn merge_alike(&mut self, blank: impl Fn(&mut Form), join: impl Fn(&mut Form, &Form)) {
        let mut groups = BTreeMap::new();
        for (form, available) in std::mem::take(&mut self.forms) {
            let mut key = form.clone();
            blank(&mut key);
            (groups.entry((key, available)))
                .and_modify(|merged| join(merged, &form))
                .or_insert(form);
        }
        for ((_, available), form) in groups {
            self.add(form, available);
        }
    }
}
