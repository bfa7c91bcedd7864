//! A function's figures in words.

use gpuasm::put;
use gpuasm::summary::{FunctionSummary, LaunchBounds, Resources};

use crate::render::short_name;

/// Sentences, each with a label.
#[derive(Default)]
pub struct Facts {
    text: String,
    /// Each label with the end of its sentence.
    labels: Vec<(&'static str, usize)>,
}

impl Facts {
    pub fn of(function: &FunctionSummary, with_symbol: bool) -> Self {
        let mut facts = Self::default();
        facts.describe(function, with_symbol);
        facts
    }

    /// Starts over, with those of `function`.
    pub fn describe(&mut self, function: &FunctionSummary, with_symbol: bool) {
        self.text.clear();
        self.labels.clear();
        if with_symbol {
            self.add("symbol", |text| text.push_str(&function.name));
        }
        self.add_resources(&function.resources);
        self.add_launch_bounds(&function.launch_bounds);
        self.add_list(
            "virtual registers",
            function.virtual_registers.iter(),
            |text, (ty, count)| put!(text, count, ' ', ty),
        );
        self.add_list("calls", function.calls.iter(), |text, (callee, count)| {
            put!(text, short_name(callee), " ×", count)
        });
        self.add_number("machine code", function.code_bytes, " bytes");
        self.add_number("instructions", function.instructions, "");
    }

    pub fn add(&mut self, label: &'static str, write: impl FnOnce(&mut String)) {
        write(&mut self.text);
        self.labels.push((label, self.text.len()));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let mut start = 0;
        let sentence = move |end| &self.text[std::mem::replace(&mut start, end)..end];
        self.labels.iter().map(|it| it.0).zip(self.labels.iter().map(|it| it.1).map(sentence))
    }

    fn add_number(&mut self, label: &'static str, number: Option<u64>, unit: &str) {
        if let Some(number) = number {
            self.add(label, |text| put!(text, number, unit));
        }
    }

    /// An empty list adds nothing.
    fn add_list<T>(
        &mut self,
        label: &'static str,
        items: impl IntoIterator<Item = T>,
        write: impl Fn(&mut String, T),
    ) {
        let mut items = items.into_iter();
        let Some(first) = items.next() else { return };
        self.add(label, |text| {
            write(text, first);
            for item in items {
                text.push_str(", ");
                write(text, item);
            }
        });
    }

    fn add_resources(&mut self, resources: &Resources) {
        self.add_number("registers", resources.registers, "");
        self.add_number("VGPRs", resources.vgprs, "");
        self.add_number("AGPRs", resources.agprs, "");
        self.add_number("SGPRs", resources.sgprs, "");
        self.add("shared memory", |text| {
            push_bytes(text, resources.shared_bytes);
            if resources.dynamic_shared == Some(true) {
                text.push_str(", and more set at launch");
            }
        });
        self.add("local memory", |text| {
            push_bytes(text, resources.stack_bytes);
            if let Some(own) = resources.frame_bytes.filter(|&it| Some(it) != resources.stack_bytes)
            {
                put!(text, " with its calls, ", own, " bytes of its own");
            }
            if resources.dynamic_stack == Some(true) {
                text.push_str(", and more for its calls");
            }
        });
        if let Some((stores, loads)) = resources.spill_store_bytes.zip(resources.spill_load_bytes) {
            self.add("spills", |text| put!(text, stores, " bytes stored, ", loads, " loaded"));
        }
        if let Some((vgprs, sgprs)) = resources.spilled_vgprs.zip(resources.spilled_sgprs) {
            self.add("spills", |text| put!(text, vgprs, " VGPRs, ", sgprs, " SGPRs"));
        }
        self.add_number("wave size", resources.wave_size, "");
        self.add_number("barriers", resources.barriers, "");
        if let Some(count) = resources.occupancy {
            self.add("occupancy", |text| {
                match (resources.occupancy_block_size, resources.wave_size) {
                    (Some(size), _) => put!(text, count, " warps in blocks of ", size, " threads"),
                    (None, Some(_)) => put!(text, count, " waves per SIMD"),
                    (None, None) => put!(text, count),
                }
                if let Some(limit) = resources.occupancy_limit {
                    put!(text, ", limited by ", limit);
                }
            });
        }
    }

    fn add_launch_bounds(&mut self, bounds: &LaunchBounds) {
        let parts = [
            bounds.max_threads.map(|count| format!("at most {count} threads")),
            bounds.required_block.map(|[x, y, z]| format!("blocks of {x}×{y}×{z} threads")),
            bounds.min_blocks.map(|count| format!("at least {count} blocks per multiprocessor")),
            bounds.max_registers.map(|count| format!("at most {count} registers")),
            bounds.required_cluster.map(|[x, y, z]| format!("clusters of {x}×{y}×{z} blocks")),
            bounds.max_cluster_blocks.map(|count| format!("at most {count} blocks per cluster")),
        ];
        self.add_list("launch bounds", parts.iter().flatten(), |text, part| text.push_str(part));
    }
}

fn push_bytes(text: &mut String, bytes: Option<u64>) {
    match bytes {
        Some(bytes) => put!(text, bytes, " bytes"),
        None => text.push_str("unknown"),
    }
}
