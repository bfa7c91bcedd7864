use std::collections::HashMap;

use gen_lsp_types::{self as lsp, DiagnosticRelatedInformation, DiagnosticSeverity, Location};
use gpuasm::CheckOptions;
use gpuasm::text::{Diagnostic, Label, Span};

use crate::buffer::Buffer;
use crate::file::File;
use crate::uri;

/// More than this many only slow the editor down.
const MAX_SHOWN: usize = 1000;

pub fn of(file: &File, options: &CheckOptions) -> Vec<lsp::Diagnostic> {
    let mut all = file.document().map_or_default(|document| document.check(options));
    if all.len() > MAX_SHOWN {
        all.sort_by_key(|diagnostic| !diagnostic.is_error());
    }
    let mut converter = Converter { file, included: HashMap::new() };
    let mut shown: Vec<_> = all.iter().take(MAX_SHOWN).map(|it| converter.convert(it)).collect();
    shown.extend(all.get(MAX_SHOWN).map(|next| {
        let message =
            format!("{} more are not shown; `gpuasm check` lists all", all.len() - MAX_SHOWN);
        converter.plain(next.span_in_module(), DiagnosticSeverity::Information, message)
    }));
    shown
}

struct Converter<'a> {
    file: &'a File,
    /// By their paths.
    included: HashMap<String, Buffer>,
}

impl Converter<'_> {
    fn convert(&mut self, diagnostic: &Diagnostic) -> lsp::Diagnostic {
        let Diagnostic { code, message, primary, related, help, .. } = diagnostic;
        let severity = match diagnostic.is_error() {
            true => DiagnosticSeverity::Error,
            false => DiagnosticSeverity::Warning,
        };
        let lines = [message, &primary.message].into_iter().chain(help).map(String::as_str);
        let text = lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
        let origin = primary.file.as_ref().and_then(|_| self.related(primary, message));
        let related = related.iter().filter_map(|label| self.related(label, &label.message));
        let related: Vec<_> = origin.into_iter().chain(related).collect();
        lsp::Diagnostic {
            code: Some(lsp::Code::String(code.name.to_owned())),
            related_information: Some(related).filter(|related| !related.is_empty()),
            ..self.plain(diagnostic.span_in_module(), severity, text)
        }
    }

    fn plain(&self, span: Span, severity: DiagnosticSeverity, text: String) -> lsp::Diagnostic {
        lsp::Diagnostic {
            range: self.file.buffer.range(span),
            severity: Some(severity),
            source: Some("gpuasm".to_owned()),
            message: lsp::Message::String(text),
            ..Default::default()
        }
    }

    fn related(&mut self, label: &Label, message: &str) -> Option<DiagnosticRelatedInformation> {
        let (uri, buffer) = match &label.file {
            None => (self.file.uri.clone(), &self.file.buffer),
            Some(source) => {
                let path = source.name()?;
                let index = || Buffer::new(source.text().to_owned(), self.file.buffer.encoding());
                let buffer = self.included.entry(path.to_owned()).or_insert_with(index);
                (uri::from_path(path.as_ref())?, &*buffer)
            }
        };
        let location = Location { uri, range: buffer.range(label.span) };
        Some(DiagnosticRelatedInformation { location, message: message.to_owned() })
    }
}
