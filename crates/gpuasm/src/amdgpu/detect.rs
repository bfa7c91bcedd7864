use super::isa::Mnemonic;
use super::lexer::Lexer;
use super::parser::at_register;
use super::{Category, Layout};

/// How many lines of something else may come first. Prose and C may quote assembly further on.
const MAX_FOREIGN_LINES: usize = 3;

/// What a line says about the text that it is in.
enum Evidence {
    Amdgpu,
    Foreign,
    /// A directive of GNU as, after which any word may be a macro.
    Macros,
    Unknown,
    None,
}

/// Whether a text is AMDGPU assembly or a listing of it, by its content alone.
///
/// ```
/// assert!(gpuasm::amdgpu::is_amdgpu("loop: s_sub_u32 s0, s0, 1"));
/// assert!(!gpuasm::amdgpu::is_amdgpu("loop: sub.u32 %r0, %r0, 1;"));
/// ```
#[doc(hidden)]
pub fn is_amdgpu(text: &str) -> bool {
    let mut lexer = Lexer::new(text, 0);
    let (mut has_macros, mut unknown_lines) = (false, 0);
    let is_listing = std::cell::LazyCell::new(|| Layout::detect(text).is_listing());
    while !lexer.is_done() {
        match evidence(&mut lexer) {
            Evidence::Amdgpu => return true,
            Evidence::Macros => has_macros = true,
            Evidence::Foreign if !*is_listing => return false,
            Evidence::Unknown if !has_macros => unknown_lines += 1,
            _ => {}
        }
        if unknown_lines > MAX_FOREIGN_LINES && !*is_listing {
            return false;
        }
        lexer.next_statement();
    }
    // A source may keep all its instructions in included files.
    has_macros
}

fn evidence(lexer: &mut Lexer<'_>) -> Evidence {
    let word = loop {
        if lexer.at_statement_end() || lexer.peek() == b'#' {
            return Evidence::None;
        }
        let word = lexer.word();
        if word.is_empty() || !lexer.eat(b':') {
            break word;
        }
    };
    match word {
        _ if lexer.skip_blanks() == b'=' => Evidence::None,
        ".macro" | ".set" | ".include" | ".rept" | ".irp" | ".if" | ".ifdef" | ".ifndef" => {
            Evidence::Macros
        }
        _ if word.starts_with(".amd") || word.starts_with(".hsa_") => Evidence::Amdgpu,
        _ if word.starts_with('.') => Evidence::None,
        _ if is_instruction(word, *lexer) => Evidence::Amdgpu,
        // A fence of Markdown, or the commonest instructions of other processors.
        "" if lexer.peek() == b'`' => Evidence::Foreign,
        "ret" | "retq" | "mov" | "movl" | "movq" | "ldr" | "addi" | "push" | "pushq" => {
            Evidence::Foreign
        }
        _ => Evidence::Unknown,
    }
}

/// A misspelt mnemonic counts too, if a register follows it.
fn is_instruction(word: &str, operands: Lexer<'_>) -> bool {
    match Category::of(&word.to_ascii_lowercase()) {
        Some(Category::Export) => super::ExportTarget::from_name({ operands }.word()).is_some(),
        Some(_) => Mnemonic::parse(word).is_some() || at_register(operands),
        None => false,
    }
}
