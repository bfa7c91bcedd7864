//! The library's calls, timed in this process.

use std::hint::black_box;

use anyhow::Result;
use gpuasm::text::Source;
use gpuasm::{CheckOptions, Module, ReadOptions};

use super::inputs::Input;
use super::measure::fastest_of;

type Call = fn(&Module);

const CALLS: [(&str, Call); 5] = [
    ("parse", |_| {}),
    ("parse and summary", |module| drop(black_box(module.summary()))),
    ("parse and check", |module| drop(black_box(module.check(&CheckOptions::default())))),
    ("parse and format", |module| drop(black_box(module.format()))),
    ("parse and liveness", |module| {
        module.functions().iter().for_each(|it| drop(black_box(it.liveness(&it.flow()))));
    }),
];

pub fn time(input: &Input) -> Result<()> {
    println!("\n{input}, in the library\n{:<28} {:>10} {:>8}", "", "ms", "MB/s");
    for (name, call) in CALLS {
        let seconds = seconds(input, call)?;
        println!("{name:<28} {:>10.2} {:>8.1}", seconds * 1e3, input.bytes as f64 / 1e6 / seconds);
    }
    Ok(())
}

/// The time to parse an input and make `call` on each of its modules.
pub fn seconds(input: &Input, call: Call) -> Result<f64> {
    let source = Source::decode(std::fs::read(&input.path)?);
    let read = || Module::read(source.clone(), &ReadOptions::default());
    let (seconds, ()) = fastest_of(|| {
        black_box(read()?).iter().for_each(call);
        Ok(())
    })?;
    Ok(seconds)
}
