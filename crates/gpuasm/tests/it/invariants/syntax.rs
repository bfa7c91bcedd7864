//! Nothing is lost, and every span lies on characters of its text.

use gpuasm::text::{Span, SyntaxNode};
use gpuasm::{CheckOptions, Module, amdgpu, highlight, ptx};

pub fn diagnostics_lie_in_the_text(module: &Module) {
    for fault in module.check(&CheckOptions::default()) {
        for label in [&fault.primary].into_iter().chain(&fault.related) {
            assert!(module.source().text().get(label.span.range()).is_some(), "{fault:?}");
        }
    }
}

pub fn statements_cover_the_code(module: &Module) {
    let text = module.source().text();
    match module {
        Module::Ptx(module) => {
            let spans = module.statements().map(|statement| statement.span());
            let rest = gaps(text, module.span(), spans).join("\n");
            assert_eq!(ptx::Module::parse(rest).statements().count(), 0, "code lies in a gap");
        }
        Module::Amdgpu(module) => {
            for statement in module.statements().filter(|statement| !statement.is_expanded()) {
                assert_eq!(statement.text(), &text[statement.span()]);
            }
            assert!(module.functions().all(|function| text.contains(&function.to_string())));
        }
    }
}

pub fn tree_can_be_walked(module: &Module) {
    let json = match module {
        Module::Ptx(module) => {
            assert_children_nest(ptx::Node::from(module));
            serde_json::to_string(module)
        }
        Module::Amdgpu(module) => serde_json::to_string(module),
    };
    assert!(json.unwrap().starts_with(r#"{"kind":"module""#));
}

fn assert_children_nest(node: impl SyntaxNode) {
    let Span { mut start, end } = node.span();
    node.children(|child| {
        let span = child.span();
        assert!(start <= span.start && span.end <= end, "{} in {}", child.kind(), node.kind());
        assert!(node.source().text().get(span.range()).is_some());
        start = span.end;
        assert_children_nest(child);
    });
}

pub fn tokens_tile_the_text(module: &Module) {
    let text = module.source().text();
    let tokens = highlight::tokens(text, module.isa());
    assert!(tokens.iter().all(|token| !token.span.is_empty()));
    let gaps = gaps(text, Span::new(0, text.len()), tokens.iter().map(|token| token.span));
    assert!(gaps.concat().bytes().all(|byte| byte <= b' '), "{gaps:?}");
    highlight::strip(module);
    amdgpu::is_amdgpu(text);
}

/// The text of `whole` around `parts`. It panics if they overlap or split a character.
fn gaps(text: &str, whole: Span, parts: impl Iterator<Item = Span>) -> Vec<&str> {
    let (mut gaps, mut start) = (Vec::new(), whole.start);
    for part in parts {
        gaps.push(&text[Span { start, end: part.start }]);
        start = part.end;
    }
    gaps.push(&text[Span { start, end: whole.end }]);
    gaps
}
