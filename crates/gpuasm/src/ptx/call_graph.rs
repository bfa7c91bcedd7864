//! Which functions call which, and which variables outside them they use.

use std::cell::{LazyCell, OnceCell};

use hashbrown::HashMap;

use super::ast::opcode_of;
use super::ast::storage::Mentions;
use super::{
    Directive, Function, Instruction, Module, Names, Signature, StateSpace, Symbol, Variable,
};
use crate::analysis::flow::Digraph;

/// A node of the graph of [`Calls`].
#[derive(Default)]
pub(crate) struct Node<'m> {
    /// `None` joins the calls through a list, a table or prototypes of one shape to all that they may reach.
    pub(crate) function: Option<Function<'m>>,
    /// The callee of each of its calls, as written. An indirect call has `None`.
    pub(crate) calls: Vec<Option<&'m str>>,
    /// The shared and local variables outside any function that it names.
    pub(crate) variables: Vec<Variable<'m>>,
}

pub(crate) struct Calls<'m> {
    /// The first are [`Module::functions`], in order.
    pub(crate) nodes: Vec<Node<'m>>,
    /// An edge for each way that a call may go.
    pub(crate) graph: Digraph,
}

pub(crate) fn call_graph(module: &Module) -> Calls<'_> {
    let node = |function| Node { function: Some(function), ..Node::default() };
    let mut builder = Builder {
        module,
        nodes: module.functions().map(node).collect(),
        edges: Vec::new(),
        defined: OnceCell::new(),
        joints: HashMap::new(),
        shapes: HashMap::new(),
    };
    builder.add_uses();
    if !builder.shapes.is_empty() {
        builder.add_taken_addresses();
    }
    Calls { graph: Digraph::new(builder.nodes.len(), &builder.edges), nodes: builder.nodes }
}

/// The place among the module's functions that each symbol or alias stands for.
pub(super) fn defined(module: &Module) -> HashMap<&str, u32> {
    let mut defined: HashMap<_, _> =
        module.functions().map(|function| function.name().as_str()).zip(0..).collect();
    for statement in module.statements() {
        if let Some(Directive::Alias { alias, aliasee }) = statement.as_directive_named(".alias")
            && let Some(&node) = defined.get(aliasee.as_str())
        {
            defined.insert(alias.as_str(), node);
        }
    }
    defined
}

struct Builder<'m> {
    module: &'m Module,
    nodes: Vec<Node<'m>>,
    edges: Vec<(u32, u32)>,
    /// Many modules have no call, and need none of it.
    defined: OnceCell<HashMap<&'m str, u32>>,
    joints: HashMap<Symbol<'m>, u32>,
    shapes: HashMap<Shape, u32>,
}

/// The sizes of a signature's parameters, and of its results.
type Shape = [Vec<Option<u64>>; 2];

fn shape(signature: Signature) -> Shape {
    [
        signature.parameters().map(Variable::size).collect(),
        signature.results().map(Variable::size).collect(),
    ]
}

/// What an instruction may add to the graph, going by its mnemonic.
#[derive(Clone, Copy)]
enum Interest {
    None,
    Call,
    Variables,
}

fn is_block_or_thread_memory(variable: &Variable) -> bool {
    matches!(variable.space(), StateSpace::Shared | StateSpace::Local)
}

/// Whether `function` may declare a name that doesn't start with `%` and is declared outside too.
fn may_hide_variables(function: Function) -> bool {
    let at = function.statement();
    function.signature().variables().chain(function.variables()).any(|own| {
        let name = own.name().as_str();
        !name.starts_with('%') && (own.count().is_some() || at.module().resolve(name, at).is_some())
    })
}

impl<'m> Builder<'m> {
    fn add_uses(&mut self) {
        let variables = self.module.variables().filter(is_block_or_thread_memory);
        let has_variables = variables.clone().next().is_some();
        let may_look_like_registers =
            variables.clone().any(|variable| variable.name().as_str().starts_with('%'));
        let interest = |mnemonic: &str| match opcode_of(mnemonic) {
            "call" => Interest::Call,
            "bra" => Interest::None,
            _ if has_variables && !mnemonic.contains(".param") => Interest::Variables,
            _ => Interest::None,
        };
        let interests: Vec<_> = self.module.mnemonics().map(interest).collect();
        if interests.iter().all(|interest| matches!(interest, Interest::None)) {
            return;
        }
        for (node, function) in (0..).zip(self.module.functions()) {
            let names = LazyCell::new(|| function.names());
            // Its own names, which take long to build, matter only if one may hide a variable.
            let may_hide =
                LazyCell::new(|| may_look_like_registers || may_hide_variables(function));
            for instruction in function.instructions() {
                if instruction.mentions() == Mentions::Registers && !may_look_like_registers {
                    continue;
                }
                let at = instruction.statement();
                match interests[instruction.mnemonic_id().index()] {
                    Interest::Call => self.add_call(node, instruction, &names),
                    Interest::Variables => instruction.for_each_name(|name| {
                        if (may_look_like_registers || !name.as_str().starts_with('%'))
                            && let Some(outer @ Symbol::Variable { variable, .. }) =
                                self.module.resolve(name.as_str(), at)
                            && is_block_or_thread_memory(&variable)
                            && (!*may_hide || names.resolve(name, at) == Some(outer))
                        {
                            self.nodes[node as usize].variables.push(variable);
                        }
                    }),
                    Interest::None => {}
                }
            }
        }
    }

    fn add_call(
        &mut self,
        node: u32,
        instruction: Instruction<'m>,
        names: &LazyCell<Names<'m>, impl FnOnce() -> Names<'m>>,
    ) {
        let Some(call) = instruction.as_call() else { return };
        self.nodes[node as usize]
            .calls
            .push(call.candidates.is_none().then_some(call.callee.as_str()));
        let Some(candidates) = call.candidates else {
            return self.add_edge(node, call.callee.as_str());
        };
        if let Some(candidates) = names.resolve(candidates, instruction.statement()) {
            let joint =
                self.joints.get(&candidates).copied().unwrap_or_else(|| self.add_joint(candidates));
            self.edges.push((node, joint));
        }
    }

    /// The node for all calls through one list, table or prototype.
    fn add_joint(&mut self, candidates: Symbol<'m>) -> u32 {
        let mut new_node = || {
            self.nodes.push(Node::default());
            self.nodes.len() as u32 - 1
        };
        let joint = match candidates {
            Symbol::CallPrototype(prototype) => {
                *self.shapes.entry(shape(prototype.signature())).or_insert_with(new_node)
            }
            _ => new_node(),
        };
        match candidates {
            Symbol::CallTargets(list) => {
                list.targets().for_each(|target| self.add_edge(joint, target.name.as_str()))
            }
            Symbol::Variable { variable, .. } if let Some(table) = variable.initializer() => {
                table.for_each_symbol(|name| self.add_edge(joint, name.as_str()));
            }
            _ => {}
        }
        self.joints.insert(candidates, joint);
        joint
    }

    fn add_edge(&mut self, caller: u32, callee: &str) {
        self.edges.extend(self.node_of(callee).map(|callee| (caller, callee)));
    }

    fn node_of(&self, symbol: &str) -> Option<u32> {
        self.defined.get_or_init(|| defined(self.module)).get(symbol).copied()
    }

    /// A call through a prototype may reach any function of its shape whose address is taken.
    fn add_taken_addresses(&mut self) {
        let mut taken = Vec::new();
        let mut note = |name: super::Name| taken.extend(self.node_of(name.as_str()));
        for statement in self.module.descendants() {
            if let Some(initializer) = statement.as_variable().and_then(Variable::initializer) {
                initializer.for_each_symbol(&mut note);
            } else if let Some(instruction) = statement.as_instruction()
                && instruction.mentions() == Mentions::Symbols
            {
                instruction.for_each_name(&mut note);
            }
        }
        taken.sort_unstable();
        taken.dedup();
        for node in taken {
            if let Some(function) =
                self.nodes[node as usize].function.filter(|function| !function.is_kernel())
                && let Some(&joint) = self.shapes.get(&shape(function.signature()))
            {
                self.edges.push((joint, node));
            }
        }
    }
}
