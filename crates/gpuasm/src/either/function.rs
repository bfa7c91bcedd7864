use crate::flow::{CallGraph, Flow, Liveness};
use crate::summary::FunctionKind;
use crate::text::{Source, Span};
use crate::{Module, amdgpu, ptx};

/// A kernel or function that a module of either instruction set defines.
///
/// ```
/// use gpuasm::{Module, ReadOptions};
///
/// let text = "wait:\n s_sleep 1\n s_cbranch_scc1 wait\n s_endpgm";
/// let modules = Module::read(text, &ReadOptions::default())?;
/// let function = modules[0].functions()[0];
/// assert_eq!((function.name(), function.flow().loops().len()), ("wait", 1));
/// assert_eq!(function.instructions()[2].0, "s_endpgm");
/// # Ok::<(), gpuasm::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub enum Function<'m> {
    /// One of PTX.
    Ptx(ptx::Function<'m>),
    /// One of AMDGPU.
    Amdgpu(amdgpu::Function<'m>),
}

impl Module {
    /// The functions that it defines, in the order of its [`summary`](Self::summary).
    pub fn functions(&self) -> Vec<Function<'_>> {
        match self {
            Self::Ptx(module) => module.functions().map(Function::Ptx).collect(),
            Self::Amdgpu(module) => module.functions().map(Function::Amdgpu).collect(),
        }
    }

    /// Which of its functions call which.
    pub fn call_graph(&self) -> CallGraph<'_> {
        match self {
            Self::Ptx(module) => module.call_graph(),
            Self::Amdgpu(module) => module.call_graph(),
        }
    }
}

/// Evaluates `$body` with `$function` bound to the function of whichever instruction set.
macro_rules! either {
    ($self:expr, $function:ident => $body:expr) => {
        match $self {
            Function::Ptx($function) => $body,
            Function::Amdgpu($function) => $body,
        }
    };
}

impl<'m> Function<'m> {
    /// Its symbol.
    pub fn name(self) -> &'m str {
        match self {
            Self::Ptx(function) => function.name().as_str(),
            Self::Amdgpu(function) => function.name(),
        }
    }

    /// Whether it is a kernel.
    pub fn kind(self) -> FunctionKind {
        either!(self, function => function.kind())
    }

    /// Where it lies in the source.
    pub fn span(self) -> Span {
        either!(self, function => function.span())
    }

    /// The file that it was read from.
    pub fn source(self) -> &'m Source {
        match self {
            Self::Ptx(function) => function.statement().module().source(),
            Self::Amdgpu(function) => function.module().source(),
        }
    }

    /// The text and place of each instruction, by the positions that [`Flow`] uses. Each half of a
    /// dual issue is one. An instruction from a macro has the place of the macro's use.
    pub fn instructions(self) -> Vec<(&'m str, Span)> {
        either!(self, function => function.instructions().map(|it| (it.text(), it.span())).collect())
    }

    /// One of its [`instructions`](Self::instructions), given its own `flow`.
    ///
    /// # Panics
    /// If it has fewer instructions.
    #[inline]
    pub fn instruction(self, flow: &Flow<'_>, position: usize) -> (&'m str, Span) {
        either!(self, function => {
            let instruction = function.instruction(flow, position);
            (instruction.text(), instruction.span())
        })
    }

    /// Its basic blocks and loops.
    pub fn flow(self) -> Flow<'m> {
        either!(self, function => function.flow())
    }

    /// Its live registers, given its own `flow`. It is `None` past the limit on the work.
    pub fn liveness(self, flow: &Flow<'_>) -> Option<Liveness<'m>> {
        either!(self, function => function.liveness(flow))
    }

    /// Its [`flow`](Self::flow) and [`liveness`](Self::liveness), in less time than the two calls.
    pub fn flow_and_liveness(self) -> (Flow<'m>, Option<Liveness<'m>>) {
        either!(self, function => function.flow_and_liveness())
    }
}

impl<'m> From<ptx::Function<'m>> for Function<'m> {
    fn from(function: ptx::Function<'m>) -> Self {
        Self::Ptx(function)
    }
}

impl<'m> From<amdgpu::Function<'m>> for Function<'m> {
    fn from(function: amdgpu::Function<'m>) -> Self {
        Self::Amdgpu(function)
    }
}
