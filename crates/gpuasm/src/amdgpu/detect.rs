use super::lexer::Lexer;
use super::{Category, Layout};

/// Directives of GNU as that PTX does not have.
const ASSEMBLER_DIRECTIVES: [&str; 6] = [".macro", ".set", ".include", ".rept", ".irp", ".if"];

/// Whether a text is AMDGPU assembly or a listing of it, by its content alone.
///
/// ```
/// assert!(gpuasm::amdgpu::is_amdgpu("loop: s_sub_u32 s0, s0, 1"));
/// assert!(!gpuasm::amdgpu::is_amdgpu("loop: sub.u32 %r0, %r0, 1;"));
/// ```
pub fn is_amdgpu(text: &str) -> bool {
    let mut lexer = Lexer::new(text, 0);
    let (mut has_directive, mut has_foreign_code) = (false, false);
    while !lexer.is_done() {
        lexer.skip_blanks();
        let word = lexer.word();
        if !word.is_empty() && lexer.eat(b':') {
            continue;
        }
        let is_assignment = lexer.peek_past_blanks() == b'=';
        match word {
            ".version" | ".target" | ".entry" | ".visible" | ".func" | ".reg" => return false,
            _ if word.starts_with(".amd") || word.starts_with(".hsa_") => return true,
            _ if ASSEMBLER_DIRECTIVES.contains(&word) => has_directive = true,
            _ if word.is_empty() || word.starts_with('.') || is_assignment => {}
            _ if is_mnemonic(word) => return true,
            _ => has_foreign_code |= is_foreign(word),
        }
        lexer.next_line();
    }
    // A source may keep all its instructions in included files.
    (has_directive && !has_foreign_code)
        || (Layout::detect(text).is_listing() && text.contains("amdgpu"))
}

fn is_mnemonic(word: &str) -> bool {
    Category::of(&word.to_ascii_lowercase()).is_some()
        && super::isa::Mnemonic::parse(word).is_some()
        && word.contains('_')
}

/// Whether a word starts a line in the assembly of nearly every processor but these.
fn is_foreign(word: &str) -> bool {
    matches!(word, "ret" | "retq" | "mov" | "movl" | "movq" | "ldr" | "addi" | "push" | "pushq")
}
