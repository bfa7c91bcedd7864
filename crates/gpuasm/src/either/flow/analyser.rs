use super::{Flow, Liveness};
use crate::{Function, amdgpu, ptx};

/// Analyses one function after another with the same tables, which is faster where they are small.
///
/// ```
/// use gpuasm::flow::Analyser;
/// use gpuasm::{Module, ReadOptions};
///
/// let text = ".func f() { ret; } .func spin() { again: bra again; }";
/// let modules = Module::read(text, &ReadOptions::default())?;
/// let mut analyser = Analyser::default();
/// let loops = |function| analyser.flow_and_liveness(function).0.loops().len();
/// assert!(modules[0].functions().into_iter().map(loops).eq([0, 1]));
/// # Ok::<(), gpuasm::ReadError>(())
/// ```
#[derive(Default)]
pub struct Analyser<'m> {
    ptx: ptx::flow::Analyser<'m>,
    amdgpu: amdgpu::flow::Analyser<'m>,
}

impl<'m> Analyser<'m> {
    /// The same as [`Function::flow_and_liveness`]. The function may be of any module.
    pub fn flow_and_liveness(
        &mut self,
        function: Function<'m>,
    ) -> (Flow<'m>, Option<Liveness<'m>>) {
        match function {
            Function::Ptx(function) => self.ptx.flow_and_liveness(function),
            Function::Amdgpu(function) => self.amdgpu.flow_and_liveness(function),
        }
    }
}
