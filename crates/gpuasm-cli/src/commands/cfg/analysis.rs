use gpuasm::Function;
use gpuasm::flow::{Analyser, Block, Drawing, Flow, Liveness, Loop, RegisterClass};
use gpuasm::text::Span;

/// What every format shows of a function.
pub struct Analysis<'m> {
    pub function: Function<'m>,
    pub flow: Flow<'m>,
    pub liveness: Option<Liveness<'m>>,
    /// For each loop, its instructions with those of the loops inside it.
    loop_sizes: Vec<usize>,
}

impl<'m> Analysis<'m> {
    pub fn of(function: Function<'m>, analyser: &mut Analyser<'m>) -> Self {
        let (flow, liveness) = analyser.flow_and_liveness(function);
        let mut loop_sizes = vec![0; flow.loops().len()];
        for block in flow.blocks() {
            if let Some(it) = block.innermost_loop() {
                loop_sizes[it.index()] += block.instructions().len();
            }
        }
        for (inner, outer) in flow.loops().rev().filter_map(|it| Some((it, it.parent()?))) {
            loop_sizes[outer.index()] += loop_sizes[inner.index()];
        }
        Self { function, flow, liveness, loop_sizes }
    }

    /// The text and place of the instruction at `position`.
    #[inline]
    pub fn instruction(&self, position: usize) -> (&'m str, Span) {
        self.function.instruction(&self.flow, position)
    }

    pub fn instructions(&self) -> impl ExactSizeIterator<Item = (&'m str, Span)> + Clone {
        (0..self.flow.instruction_count()).map(|position| self.instruction(position))
    }

    pub fn drawing(&self, shows_code: bool) -> Drawing<'_> {
        let drawing = Drawing::new(self.function, &self.flow).with_liveness(self.liveness.as_ref());
        if shows_code { drawing.with_code() } else { drawing }
    }

    pub fn pressure(&self) -> impl Iterator<Item = (RegisterClass, &[u32])> + Clone {
        self.liveness.iter().flat_map(Liveness::pressure)
    }

    pub fn span_of(&self, block: Block<'_>) -> Option<Span> {
        let span = |position| self.instruction(position).1;
        Some(span(block.instructions().next()?).to(span(block.instructions().next_back()?)))
    }

    pub fn first_line(&self, block: Block<'_>) -> Option<u32> {
        Some(self.line_of(self.instruction(block.instructions().next()?).1))
    }

    pub fn line_of(&self, span: Span) -> u32 {
        self.function.source().position(span.start).line
    }

    pub fn size_of(&self, it: Loop<'_>) -> usize {
        self.loop_sizes[it.index()]
    }
}
