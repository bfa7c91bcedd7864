use crate::amdgpu::keywords::keywords;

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
        let (family, rest) = mnemonic.split_once('_').unwrap_or((mnemonic, ""));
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
        match first_part(name) {
            "mfma" | "smfmac" | "wmma" | "swmmac" => Self::Matrix,
            _ => Self::VectorAlu,
        }
    }

    fn of_scalar(name: &str) -> Self {
        match first_part(name) {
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

fn first_part(name: &str) -> &str {
    name.split_once('_').map_or(name, |(first, _)| first)
}
