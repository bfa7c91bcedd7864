//! Every directive, with the way to read it.

use crate::amdgpu::DirectiveKind;
use crate::analysis::editor;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::amdgpu) enum Action {
    /// Its arguments mean nothing to the code.
    Skip(DirectiveKind),
    /// It takes expressions.
    Values(DirectiveKind),
    Strings,
    Set,
    Section(SectionChange),
    Global,
    /// It takes symbols, and says nothing of them that matters to the code.
    Names,
    Type,
    Size,
    Target,
    CodeObjectVersion,
    Descriptor,
    /// A block of another language, which ends at this directive.
    Raw(&'static str),
    If(Test),
    ElseIf,
    Else,
    EndIf,
    Macro,
    ExitMacro,
    PurgeMacro,
    AltMacro(bool),
    Repeat(Repetition),
    Include,
    Error,
    Warning,
    End,
    /// It closes a block that this directive opens.
    Closes(&'static str),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::amdgpu) enum SectionChange {
    /// The directive is the section's name.
    Own,
    Named,
    Push,
    Pop,
    Previous,
}

/// What a condition tests. The flag is the result that makes it hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::amdgpu) enum Test {
    Zero(bool),
    Negative(bool),
    Positive(bool),
    Defined(bool),
    Blank(bool),
    SameText(bool),
    SameString(bool),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::amdgpu) enum Repetition {
    Count,
    Arguments,
    Characters,
}

pub(super) const METADATA_END: &str = ".end_amdgpu_metadata";

#[rustfmt::skip]
const DIRECTIVES: &[(&[&str], Action)] = {
    use Action::*;
    use DirectiveKind as Kind;
    &[
        (&[".set", ".equ", ".equiv"], Set),
        (&[".if", ".ifne"], If(Test::Zero(false))),
        (&[".ifeq"], If(Test::Zero(true))),
        (&[".iflt"], If(Test::Negative(true))),
        (&[".ifge"], If(Test::Negative(false))),
        (&[".ifgt"], If(Test::Positive(true))),
        (&[".ifle"], If(Test::Positive(false))),
        (&[".ifdef"], If(Test::Defined(true))),
        (&[".ifndef", ".ifnotdef"], If(Test::Defined(false))),
        (&[".ifb"], If(Test::Blank(true))),
        (&[".ifnb"], If(Test::Blank(false))),
        (&[".ifc"], If(Test::SameText(true))),
        (&[".ifnc"], If(Test::SameText(false))),
        (&[".ifeqs"], If(Test::SameString(true))),
        (&[".ifnes"], If(Test::SameString(false))),
        (&[".elseif"], ElseIf),
        (&[".else"], Else),
        (&[".endif"], EndIf),
        (&[".macro"], Macro),
        (&[".endm", ".endmacro"], Closes(".macro")),
        (&[".exitm"], ExitMacro),
        (&[".purgem"], PurgeMacro),
        (&[".altmacro"], AltMacro(true)),
        (&[".noaltmacro"], AltMacro(false)),
        (&[".rept", ".rep"], Repeat(Repetition::Count)),
        (&[".irp"], Repeat(Repetition::Arguments)),
        (&[".irpc"], Repeat(Repetition::Characters)),
        (&[".endr"], Closes(".rept")),
        (&[".include"], Include),
        (&[".error", ".err", ".abort"], Error),
        (&[".warning"], Warning),
        (&[".end"], End),

        (&[".text", ".data", ".rodata", ".bss", ".tdata", ".tbss", ".eh_frame", ".hsatext"],
            Section(SectionChange::Own)),
        (&[".section"], Section(SectionChange::Named)),
        (&[".pushsection"], Section(SectionChange::Push)),
        (&[".popsection"], Section(SectionChange::Pop)),
        (&[".previous"], Section(SectionChange::Previous)),
        (&[".globl", ".global", ".weak"], Global),
        (&[".type"], Type),
        (&[".size"], Size),
        (&[".hidden", ".protected", ".internal", ".local", ".no_dead_strip"], Names),
        (&[".extern", ".weakref", ".symver", ".addrsig_sym", ".amdgpu_hsa_kernel"],
            Skip(Kind::Symbol)),
        (&[".comm", ".common", ".lcomm", ".amdgpu_lds"], Values(Kind::Variable)),
        (&[".align", ".align32", ".p2align", ".p2alignw", ".p2alignl", ".balign", ".balignw",
            ".balignl", ".prefalign"], Skip(Kind::Align)),
        (&[".byte", ".short", ".value", ".hword", ".2byte", ".word", ".long", ".int", ".4byte",
            ".quad", ".8byte", ".uleb128", ".sleb128", ".fill", ".zero", ".skip", ".space", ".org",
            ".float", ".single", ".double"], Values(Kind::Data)),
        (&[".ascii", ".asciz", ".string", ".base64"], Strings),
        (&[".octa", ".incbin", ".reloc"], Skip(Kind::Data)),
        (&[".file"], Skip(Kind::File)),
        (&[".loc"], Skip(Kind::Location)),
        (&[".ident", ".addrsig", ".print", ".line", ".loc_label", ".subsection", ".version",
            ".cg_profile", ".macros_on", ".macros_off"], Skip(Kind::Other)),

        (&[".amdgcn_target", ".amd_amdgpu_isa"], Target),
        (&[".amdhsa_code_object_version"], CodeObjectVersion),
        (&[".hsa_code_object_version", ".hsa_code_object_isa"], Skip(Kind::Target)),
        (&[".amd_amdgpu_pal_metadata"], Skip(Kind::Other)),
        (&[".amdhsa_kernel"], Descriptor),
        (&[".end_amdhsa_kernel"], Closes(".amdhsa_kernel")),
        (&[".amdgpu_metadata"], Raw(METADATA_END)),
        (&[METADATA_END], Closes(".amdgpu_metadata")),
        (&[".amdgpu_pal_metadata"], Raw(".end_amdgpu_pal_metadata")),
        (&[".amd_amdgpu_hsa_metadata"], Raw(".end_amd_amdgpu_hsa_metadata")),
        (&[".amd_kernel_code_t"], Raw(".end_amd_kernel_code_t")),
    ]
};

impl Action {
    pub(in crate::amdgpu) fn of(name: &str) -> Option<Self> {
        let is_named = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let listed = DIRECTIVES.iter().find(|(names, _)| is_named(names));
        let frame = || name.starts_with(".cfi_").then_some(Self::Skip(DirectiveKind::Frame));
        listed.map(|&(_, action)| action).or_else(frame)
    }
}

pub(in crate::amdgpu) fn all<'a>() -> impl Iterator<Item = &'a str> {
    DIRECTIVES.iter().flat_map(|(names, _)| names.iter().copied())
}

/// The directive that ends the block of another language that `name` opens.
pub(in crate::amdgpu) fn raw_block_end(name: &str) -> Option<&'static str> {
    match (name.starts_with(".amd") && !name.starts_with(".amdhsa_")).then(|| Action::of(name))? {
        Some(Action::Raw(end)) => Some(end),
        _ => None,
    }
}

/// What a directive does to the blocks around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::amdgpu) enum Nesting {
    Opens,
    /// It opens a block in which its first argument is a parameter.
    Binds,
    /// It ends one branch and starts the next.
    Continues,
    Closes,
}

impl Nesting {
    pub(in crate::amdgpu) fn of(name: &str) -> Option<Self> {
        match Action::of(name) {
            Some(action) => Self::of_action(action),
            None => name.starts_with(".end_amd").then_some(Self::Closes),
        }
    }

    pub(in crate::amdgpu) fn of_action(action: Action) -> Option<Self> {
        use Action::*;
        match action {
            Macro | Repeat(Repetition::Count) | If(_) | Descriptor | Raw(_) => Some(Self::Opens),
            Repeat(_) => Some(Self::Binds),
            ElseIf | Else => Some(Self::Continues),
            EndIf | Closes(_) => Some(Self::Closes),
            _ => None,
        }
    }
}

/// What the first argument of the directive `name` is declared as.
pub(in crate::amdgpu) fn declared_kind(name: &str) -> Option<editor::Kind> {
    match Action::of(name)? {
        Action::Set => Some(editor::Kind::Constant),
        Action::Values(DirectiveKind::Variable) => Some(editor::Kind::Variable),
        Action::Macro => Some(editor::Kind::Macro),
        _ => None,
    }
}
