//! The symbols that the assembler sets itself.

use super::Parser;
use crate::amdgpu::{Register, RegisterFile, Target};

const NEXT_FREE: [&str; 2] = [".amdgcn.next_free_vgpr", ".amdgcn.next_free_sgpr"];

/// The parts of the processor's version, each with its name outside the HSA runtime.
const VERSION: [(&str, &str); 3] = [
    (".amdgcn.gfx_generation_number", ".option.machine_version_major"),
    (".amdgcn.gfx_generation_minor", ".option.machine_version_minor"),
    (".amdgcn.gfx_generation_stepping", ".option.machine_version_stepping"),
];

const MICROCODE_VERSIONS: [(&str, i64); 7] = [
    ("UC_VERSION_GFX7", 0),
    ("UC_VERSION_GFX10", 4),
    ("UC_VERSION_GFX11", 6),
    ("UC_VERSION_GFX12", 9),
    ("UC_VERSION_W64_BIT", 0x2000),
    ("UC_VERSION_W32_BIT", 0x4000),
    ("UC_VERSION_MDP_BIT", 0x8000),
];

impl Parser {
    pub(super) fn predefine(&mut self) {
        let counters = NEXT_FREE.map(|name| (name, 0));
        let given = self.options.symbols.iter().map(|(name, value)| (name.as_str(), *value));
        for (name, value) in counters.into_iter().chain(MICROCODE_VERSIONS).chain(given) {
            self.storage.symbols.set(name, value);
        }
        if let Some(target) = self.options.target {
            self.set_target(target);
        }
    }

    pub(super) fn set_target(&mut self, target: Target) {
        self.target = Some(target);
        let (major, minor, stepping) = target.processor.version();
        for ((name, _), value) in VERSION.into_iter().zip([major, minor, stepping]) {
            self.storage.symbols.set(name, value.into());
        }
    }

    /// The symbol that an expression means by `name`. Sources that run on both old and new
    /// assemblers define the older names themselves, so those are not defined beforehand.
    pub(super) fn current_name<'n>(&self, name: &'n str) -> &'n str {
        let renamed = VERSION.into_iter().find(|&(_, older)| older == name);
        renamed.filter(|_| !self.storage.symbols.is_defined(name)).map_or(name, |(name, _)| name)
    }

    /// Brings a count of registers up to date if `name` is one, so that instructions need not.
    pub(super) fn refresh_counter(&mut self, name: &str) {
        if !NEXT_FREE.contains(&name) {
            return;
        }
        let fresh = &self.storage.operands[self.counted_operands..];
        for register in fresh.iter().filter_map(|operand| operand.value.register()) {
            let name = match register {
                Register { file: RegisterFile::Vector, .. } => NEXT_FREE[0],
                Register { file: RegisterFile::Scalar, .. } => NEXT_FREE[1],
                _ => continue,
            };
            let symbols = &mut self.storage.symbols;
            let count = symbols.find(name).and_then(|id| symbols.constant(id)).unwrap_or(0);
            symbols.set(name, count.max(register.numbers().end.into()));
        }
        self.counted_operands = self.storage.operands.len();
    }
}
