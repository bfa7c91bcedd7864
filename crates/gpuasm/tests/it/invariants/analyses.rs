//! Each analysis gives an answer that fits the module, however broken that is.

use gpuasm::editor::Document;
use gpuasm::flow::{Analyser, Drawing};
use gpuasm::{Module, diff};

/// How many places of a text the editor is asked about.
const CURSORS: usize = 6;

pub fn summary_lists_the_functions(module: &Module) {
    let summary = module.summary();
    let names = summary.functions.iter().map(|function| function.name.as_str());
    assert!(names.eq(module.functions().iter().map(|function| function.name())));
    let lines = module.line_table();
    for hit in module.find(&"*".parse().unwrap()) {
        assert!(module.source().text().get(hit.span.range()).is_some());
        lines.at(hit.index).map(|origin| origin.chain().count());
    }
}

pub fn requirements_are_found(module: &Module) {
    match module {
        Module::Ptx(it) => assert!(it.requires().is_err() || it.diagnostics().is_empty()),
        Module::Amdgpu(it) => _ = it.requires().oldest(),
    }
}

pub fn blocks_hold_each_instruction_once(module: &Module) {
    assert_eq!(module.call_graph().functions().len(), module.functions().len());
    let mut analyser = Analyser::default();
    for function in module.functions() {
        let flow = function.flow();
        let positions = flow.blocks().flat_map(|block| block.instructions());
        assert!(positions.eq(0..function.instructions().len()));
        let liveness = function.liveness(&flow);
        let with_used_tables = analyser.flow_and_liveness(function);
        assert_eq!(format!("{with_used_tables:?}"), format!("{:?}", (&flow, &liveness)));
        let drawing = Drawing::new(function, &flow).with_liveness(liveness.as_ref()).with_code();
        assert!(drawing.svg().contains("</svg>"));
    }
}

pub fn module_equals_itself(module: &Module) {
    let options = diff::Options::default();
    assert!(module.diff(module, &options).is_same());
    let text = module.to_string();
    let half = &text[..text.floor_char_boundary(text.len() / 2)];
    module.diff(&super::read(half, module.isa())[0], &options);
}

pub fn editor_answers_lie_in_the_text(module: &Module) {
    let source = module.source();
    let Ok(document) = Document::new(source.clone(), &super::options_for(module.isa())) else {
        return;
    };
    let text = source.text();
    let mut spans: Vec<_> = document.folds().iter().map(|fold| fold.span).collect();
    spans.extend(document.outline().iter().flat_map(|item| [item.name, item.span]));
    for step in 1..=CURSORS {
        let cursor = text.floor_char_boundary(text.len() * step / CURSORS) as u32;
        spans.extend(document.hover(cursor).map(|hover| hover.span));
        spans.extend(document.definition(cursor));
        spans.extend(document.references(cursor).iter().map(|reference| reference.span));
        if let Ok(replacements) = document.rename(cursor, "fresh") {
            document.with_replacements(&replacements);
        }
    }
    spans.push(document.completions(text.floor_char_boundary(text.len() / 2) as u32).span);
    assert!(spans.iter().all(|span| text.get(span.range()).is_some()));
}
