use crate::text::keywords;

keywords! {
    /// The kind of work that an instruction does, as its mnemonic tells.
    pub enum Category {
        VectorAlu = "valu",
        Matrix = "matrix",
        ScalarAlu = "salu",
        VectorMemory = "vmem",
        ScalarMemory = "smem",
        Lds = "lds",
        Export = "export",
        Control = "control",
        Wait = "wait",
    }
}

impl Category {
    /// The category of a lower-case mnemonic, or `None` if no instruction is named in this way.
    pub fn of(mnemonic: &str) -> Option<Self> {
        let (family, rest) = split(mnemonic);
        Some(match family {
            "exp" | "export" if rest.is_empty() => Self::Export,
            _ if rest.is_empty() => return None,
            "v" => Self::of_vector(rest),
            "s" => Self::of_scalar(rest),
            "ds" | "lds" => Self::Lds,
            "buffer" | "tbuffer" | "flat" | "global" | "scratch" | "image" | "tensor"
            | "cluster" => Self::VectorMemory,
            _ => return None,
        })
    }

    fn of_vector(name: &str) -> Self {
        match split(name).0 {
            "mfma" | "smfmac" | "wmma" | "swmmac" => Self::Matrix,
            _ => Self::VectorAlu,
        }
    }

    fn of_scalar(name: &str) -> Self {
        match split(name).0 {
            "load" | "store" | "buffer" | "scratch" | "atomic" | "dcache" | "gl1" | "atc"
            | "memtime" | "memrealtime" | "prefetch" => Self::ScalarMemory,
            "branch" | "cbranch" | "call" | "setpc" | "swappc" | "endpgm" | "trap" | "rfe"
            | "subvector" | "code" => Self::Control,
            "set" | "swap" | "add" if name.ends_with("_pc_i64") => Self::Control,
            "waitcnt" | "wait" | "nop" | "delay" | "barrier" | "sleep" | "clause" => Self::Wait,
            _ => Self::ScalarAlu,
        }
    }
}

/// The parts before and after the first underscore.
#[inline]
fn split(name: &str) -> (&str, &str) {
    let at = name.bytes().position(|byte| byte == b'_');
    at.map_or((name, ""), |at| (&name[..at], &name[at + 1..]))
}
