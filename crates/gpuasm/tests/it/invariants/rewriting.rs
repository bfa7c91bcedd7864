//! Formatting and extraction keep the code.

use gpuasm::summary::Isa;
use gpuasm::{Module, highlight};

pub fn formatting_changes_no_token(module: &Module) {
    let Ok(formatted) = module.format() else {
        return assert!(!module.diagnostics().is_empty());
    };
    let (text, isa) = (&module.to_string(), module.isa());
    assert_eq!(visible(&formatted), visible(text));
    assert_eq!(tokens(&formatted, isa), tokens(text, isa));
    let again = &super::read(formatted.as_str(), isa)[0];
    assert_eq!(again.format().unwrap(), formatted);
    assert_eq!(again.summary(), module.summary());
}

pub fn extracts_hold_their_function(module: &Module) {
    for function in module.functions().into_iter().take(4) {
        if let Ok(part) = module.extract(|name| name == function.name()) {
            let kept = match module.isa() {
                Isa::Ptx => vec![function.span()],
                // A directive among its instructions may be about another symbol.
                _ => function.instructions().iter().map(|&(_, span)| span).collect(),
            };
            let (whole, part) = (module.source().text(), part.to_string());
            assert!(kept.iter().all(|&span| part.contains(&whole[span])), "{part}");
        }
    }
}

/// `v[0:1]` is one token only without spaces, so it is taken apart.
fn tokens(text: &str, isa: Isa) -> Vec<&str> {
    let tokens = highlight::tokens(text, isa).into_iter();
    let parts = tokens.flat_map(|token| text[token.span].trim_ascii_end().split(['[', ':', ']']));
    parts.filter(|part| !part.is_empty()).collect()
}

fn visible(text: &str) -> String {
    text.chars().filter(|&character| character > ' ').collect()
}
