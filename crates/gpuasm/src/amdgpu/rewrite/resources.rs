//! Gives a kernel more registers and arguments, and keeps its descriptor and metadata in step.

use hashbrown::HashMap;

use super::kernel_entry::KernelEntry;
use crate::amdgpu::summary::census::Census;
use crate::amdgpu::{Function, Module, Processor, Register, RegisterFile};
use crate::text::{Patches, RewriteError, Span, quoted};

/// How the runtime passes a new argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParameterKind {
    /// A pointer into global memory.
    GlobalPointer,
    /// A value of this many bytes.
    Value(u32),
}

#[derive(Clone)]
pub(super) struct Growth<'m> {
    kernel: Function<'m>,
    /// The first free number of each file, once the kernel has been given some of it.
    vgprs: Option<u64>,
    sgprs: Option<u64>,
    /// The new arguments in YAML, and the size of all arguments with them.
    arguments: Vec<String>,
    argument_bytes: Option<u64>,
}

pub(super) fn entries_by_name(module: &Module) -> HashMap<&str, KernelEntry<'_>> {
    let entries =
        module.kernel_lists().flat_map(|list| list.items).map(|it| module.kernel_entry(it));
    entries.filter_map(|entry| Some((entry.function_name()?, entry))).collect()
}

impl<'m> Growth<'m> {
    pub(super) fn new(kernel: Function<'m>) -> Self {
        Self { kernel, vgprs: None, sgprs: None, arguments: Vec::new(), argument_bytes: None }
    }

    pub(super) fn add_registers(
        &mut self,
        file: RegisterFile,
        count: u16,
    ) -> Result<Register, RewriteError> {
        let (given, most_aligned) = match file {
            RegisterFile::Vector => (self.vgprs, 2),
            RegisterFile::Scalar => (self.sgprs, 4),
            _ => return Err(self.refuse("can be given only vector and scalar registers")),
        };
        // Every processor has the registers of the oldest.
        let processor = self.kernel.module().processor().or_else(|| Processor::all().next());
        let limit = processor.map_or(0, |processor| u64::from(processor.addressable(file)));
        let free = given.or_else(|| self.first_free(file));
        let free = free.ok_or_else(|| self.refuse("has no registers that are known to be free"))?;
        let first = free.next_multiple_of(u64::from(count).next_power_of_two().min(most_aligned));
        let end = first + u64::from(count);
        if end > limit || count == 0 {
            return Err(self
                .refuse(&format!("uses {free} of {limit} registers, and {count} more don't fit")));
        }
        *(if file == RegisterFile::Vector { &mut self.vgprs } else { &mut self.sgprs }) = Some(end);
        Ok(Register { file, first: first as u16, count, half: None })
    }

    pub(super) fn add_argument(
        &mut self,
        name: &str,
        kind: ParameterKind,
    ) -> Result<u64, RewriteError> {
        let (size, passing) = match kind {
            ParameterKind::GlobalPointer => (8, "global_buffer, .address_space: global"),
            ParameterKind::Value(size) => (u64::from(size), "by_value"),
        };
        let used = self.argument_bytes.or_else(|| self.kernel.metadata()?.kernarg_segment_size);
        let used = used.and_then(|used| u32::try_from(used).ok());
        let used = used.ok_or_else(|| self.refuse("has no metadata to list an argument in"))?;
        let offset = u64::from(used).next_multiple_of(size.next_power_of_two().min(8));
        self.arguments.push(format!(
            "{{ .name: {name:?}, .offset: {offset}, .size: {size}, .value_kind: {passing} }}"
        ));
        self.argument_bytes = Some(offset + size);
        Ok(offset)
    }

    /// A function that is called shares its registers with its callers.
    fn first_free(&self, file: RegisterFile) -> Option<u64> {
        let kernel = Some(self.kernel).filter(|function| function.is_kernel())?;
        let code = Census::of(kernel);
        let named =
            code.named(if file == RegisterFile::Scalar { file } else { RegisterFile::Vector });
        if kernel.descriptor().is_none() {
            return (!code.hides_registers).then_some(named);
        }
        let declared = match file {
            RegisterFile::Scalar => self.declared("next_free_sgpr")?,
            _ => self
                .declared("next_free_vgpr")?
                .min(self.declared("accum_offset").unwrap_or(u64::MAX)),
        };
        Some(declared.max(named))
    }

    fn declared(&self, field: &str) -> Option<u64> {
        u32::try_from(self.kernel.descriptor()?.get(field)?).ok().map(u64::from)
    }

    pub(super) fn write(
        &self,
        entries: &HashMap<&str, KernelEntry<'_>>,
        patches: &mut Patches<'_>,
    ) -> Result<(), RewriteError> {
        let accum_offset = self.vgprs.map(|vgprs| vgprs.next_multiple_of(4));
        let all_vgprs = self.vgprs.map(|vgprs| self.with_agprs(vgprs));
        let fields = [
            ("next_free_vgpr", all_vgprs),
            ("accum_offset", accum_offset),
            ("next_free_sgpr", self.sgprs),
            ("kernarg_size", self.argument_bytes),
        ];
        for (name, value) in fields {
            if let Some((field, value)) =
                self.kernel.descriptor().and_then(|it| it.field(name)).zip(value)
                && self.declared(name).is_none_or(|old| old < value)
            {
                patches.replace(field, format!(".amdhsa_{name} {value}"));
            }
        }

        let Some(stated) = self.kernel.metadata() else { return Ok(()) };
        let more_sgprs =
            self.sgprs.zip(self.declared("next_free_sgpr")).map(|(new, old)| new - old);
        let keys = [
            (".vgpr_count:", all_vgprs),
            (
                ".sgpr_count:",
                stated.sgpr_count.zip(more_sgprs).map(|(old, more)| old.saturating_add(more)),
            ),
            (".kernarg_segment_size:", self.argument_bytes),
        ];
        let unwritable =
            || self.refuse("has metadata that a macro writes or that is not in block style");
        let entry = entries.get(self.kernel.name());
        for (key, value) in keys.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            patches.replace(
                entry.and_then(|it| it.value(key)).ok_or_else(unwritable)?,
                value.to_string(),
            );
        }
        match entry.filter(|_| !self.arguments.is_empty()) {
            Some(&entry) => self.write_arguments(entry, patches).ok_or_else(unwritable),
            None => Ok(()),
        }
    }

    /// Where AGPRs share one file with the VGPRs, they move up.
    fn with_agprs(&self, vgprs: u64) -> u64 {
        let total = self.declared("next_free_vgpr").unwrap_or(0);
        match self.declared("accum_offset") {
            Some(offset) if total > offset => vgprs.next_multiple_of(4) + total - offset,
            _ => vgprs,
        }
    }

    fn write_arguments(&self, entry: KernelEntry<'_>, patches: &mut Patches<'_>) -> Option<()> {
        let lines = self.kernel.module().lines();
        let indentation = |item: Span| lines.indentation(lines.after_blanks(item.start as usize));
        let (inline, line_end) = (format!("[{}]", self.arguments.join(", ")), lines.line_end());
        match entry.arguments().map(|list| list.items.last().copied()) {
            Some(Some(last)) => {
                for argument in &self.arguments {
                    patches
                        .insert_after(last, format!("{}- {argument}{line_end}", indentation(last)));
                }
            }
            Some(None) => {
                patches
                    .replace(entry.value(".args:").filter(|&it| &lines.text[it] == "[]")?, inline);
            }
            None => {
                let first_key = lines.text[entry.span].find(['.', '{'])?;
                lines.text[entry.span][first_key..].strip_prefix('.')?;
                patches.insert_after(
                    entry.span,
                    format!("{:first_key$}.args: {inline}{line_end}", ""),
                );
            }
        }
        Some(())
    }

    fn refuse(&self, reason: &str) -> RewriteError {
        RewriteError::Unsupported(format!("{} {reason}", quoted(self.kernel.name())))
    }
}
