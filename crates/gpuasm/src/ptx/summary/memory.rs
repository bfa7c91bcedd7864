//! The shared and local memory that each function reaches through calls and module variables.

use std::rc::Rc;

use super::layout::packed_size;
use crate::ptx::call_graph::{Calls, Node};
use crate::ptx::{Function, Linkage, StateSpace, Variable};
use crate::summary::Resources;

/// The most shared and module-level local variables that one function may reach. Past it, the
/// sizes are unknown, which keeps the work on a long chain of calls linear.
const MAX_VARIABLES: usize = 1024;

/// What a function and all that it may call need.
#[derive(Clone)]
struct Reach<'m> {
    /// In source order, which is how ptxas places them.
    variables: Option<Rc<[Variable<'m>]>>,
    /// The frames of the deepest chain of calls.
    stack: Option<u64>,
}

/// What the functions of a call graph need, in their order.
pub(super) struct Memory<'m> {
    reaches: Vec<Option<Reach<'m>>>,
    frames: Vec<Option<u64>>,
}

impl<'m> Memory<'m> {
    pub(super) fn of(
        Calls { nodes, graph }: &Calls<'m>,
        grows_stack: impl Fn(Function) -> bool,
    ) -> Self {
        let functions = nodes.iter().filter_map(|node| node.function);
        let frames: Vec<_> =
            functions.map(|function| packed_size(in_space(function, StateSpace::Local))).collect();
        let mut reaches: Vec<Option<Reach>> = vec![None; nodes.len()];
        let none = Rc::default();
        // Callees come before their callers.
        for cycle in graph.components() {
            let callees = cycle.iter().flat_map(|&node| graph.successors.of(node));
            let below = callees.clone().filter_map(|&callee| reaches[callee as usize].as_ref());
            let is_recursive = callees.count() > below.clone().count();
            let index = cycle[0] as usize;
            let frame = frames.get(index).copied().unwrap_or(Some(0));
            let frame =
                frame.filter(|_| !is_recursive && !nodes[index].function.is_some_and(&grows_stack));
            let deepest =
                below.clone().try_fold(0, |deepest, reach| Some(reach.stack?.max(deepest)));
            let stack = frame.zip(deepest).and_then(|(frame, deepest)| frame.checked_add(deepest));
            let reach = Reach { variables: variables(nodes, cycle, below, &none), stack };
            for &node in cycle {
                reaches[node as usize] = Some(reach.clone());
            }
        }
        Self { reaches, frames }
    }

    pub(super) fn resources(&self, function: usize) -> Resources {
        let reach = self.reaches[function].as_ref();
        reach.map_or_default(|reach| reach.resources(self.frames[function]))
    }
}

fn in_space(function: Function<'_>, space: StateSpace) -> impl Iterator<Item = Variable<'_>> {
    function.variables().filter(move |variable| variable.space() == space)
}

fn variables<'r, 'm: 'r>(
    nodes: &[Node<'m>],
    cycle: &[u32],
    below: impl Iterator<Item = &'r Reach<'m>>,
    none: &Rc<[Variable<'m>]>,
) -> Option<Rc<[Variable<'m>]>> {
    let mut variables = Vec::new();
    for node in cycle.iter().map(|&node| &nodes[node as usize]) {
        variables.extend(&node.variables);
        variables.extend(
            node.function.into_iter().flat_map(|function| in_space(function, StateSpace::Shared)),
        );
    }
    let mut sets = below.map(|reach| reach.variables.as_ref()).collect::<Option<Vec<_>>>()?;
    sets.retain(|set| !set.is_empty());
    sets.sort_unstable_by_key(|&set| Rc::as_ptr(set).addr());
    sets.dedup_by(|a, b| Rc::ptr_eq(a, b));
    if variables.is_empty() && sets.len() <= 1 {
        return Some(Rc::clone(sets.first().unwrap_or(&none)));
    }
    variables.extend(sets.into_iter().flat_map(|set| set.iter()));
    variables.sort_unstable_by_key(|variable| variable.statement().index());
    variables.dedup();
    (variables.len() <= MAX_VARIABLES).then(|| variables.into())
}

impl Reach<'_> {
    fn resources(&self, frame_bytes: Option<u64>) -> Resources {
        let is_dynamic = |variable: &Variable| {
            variable.linkage() == Some(Linkage::Extern) && variable.size().is_none()
        };
        let size_in = |space| {
            let variables = self.variables.as_deref()?.iter().copied();
            packed_size(
                variables.filter(|variable| variable.space() == space && !is_dynamic(variable)),
            )
        };
        let stack = self.stack.zip(size_in(StateSpace::Local));
        Resources {
            shared_bytes: size_in(StateSpace::Shared),
            dynamic_shared: self
                .variables
                .as_deref()
                .map(|variables| variables.iter().any(is_dynamic)),
            stack_bytes: stack.and_then(|(frames, variables)| frames.checked_add(variables)),
            frame_bytes,
            ..Resources::default()
        }
    }
}
