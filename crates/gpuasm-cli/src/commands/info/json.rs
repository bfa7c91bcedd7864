use std::sync::Arc;

use anyhow::Result;
use gpuasm::binary::Compression;
use gpuasm::summary::{FunctionSummary, Isa, ModuleSummary, VariableSummary};
use gpuasm::text::demangle;
use serde::Serialize;

use crate::input::Embedded;
use crate::memo::Memo;

/// Writes modules as JSON.
#[derive(Default)]
pub struct Writer {
    demangled: Memo<Option<Arc<str>>>,
}

#[derive(Serialize)]
struct JsonModule<'s> {
    path: &'s str,
    #[serde(skip_serializing_if = "Option::is_none")]
    embedded: Option<Origin<'s>>,
    isa: Isa,
    target: &'s Option<String>,
    version: &'s Option<String>,
    variables: &'s [VariableSummary],
    functions: Vec<JsonFunction<'s>>,
}

/// Where in a compiled file a module lies.
#[derive(Serialize)]
pub struct Origin<'s> {
    file: &'s str,
    member: Option<&'s str>,
    compression: Option<Compression>,
    packed_bytes: u64,
    unpacked_bytes: u64,
}

#[derive(Serialize)]
struct JsonFunction<'s> {
    #[serde(flatten)]
    summary: &'s FunctionSummary,
    demangled: Option<&'s str>,
}

impl<'s> Origin<'s> {
    pub fn new(file: &'s str, Embedded { entry, .. }: &'s Embedded) -> Self {
        Self {
            file,
            member: entry.member(),
            compression: entry.compression(),
            packed_bytes: entry.packed_size(),
            unpacked_bytes: entry.unpacked_size(),
        }
    }
}

impl Writer {
    pub fn module(
        &self,
        path: &str,
        embedded: Option<Origin>,
        module: &ModuleSummary,
    ) -> Result<String> {
        let ModuleSummary { isa, target, version, variables, functions, .. } = module;
        let name = |it: &FunctionSummary| {
            let demangled = || demangle(&it.name).map(Arc::from);
            if embedded.is_some() { self.demangled.get(&it.name, demangled) } else { demangled() }
        };
        let names: Vec<_> = functions.iter().map(name).collect();
        let functions = functions.iter().zip(&names);
        let functions = functions
            .map(|(summary, name)| JsonFunction { summary, demangled: name.as_deref() })
            .collect();
        let module =
            JsonModule { path, embedded, isa: *isa, target, version, variables, functions };
        Ok(serde_json::to_string(&module)?)
    }
}
