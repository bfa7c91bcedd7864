//! A node of either syntax tree, as a trait object.

use gpuasm::text::{Field, Place, Span, SyntaxNode};
use gpuasm::{amdgpu, ptx};

use crate::node::Anchor;
use crate::parsed::Parsed;

pub type AnyNode<'m> = Box<dyn ErasedNode + 'm>;

/// What differs between the two trees.
pub trait TreeNode: SyntaxNode + Into<Place> + Send + Sync {
    /// Its text, where that may not be the source at its span.
    fn expansion<'m>(self) -> Option<&'m str>
    where
        Self: 'm;

    /// Its anchor, if it is an instruction or a function that the module defines.
    fn own_anchor(self, parsed: &Parsed) -> Option<Anchor>;
}

impl TreeNode for ptx::Node<'_> {
    fn expansion<'m>(self) -> Option<&'m str>
    where
        Self: 'm,
    {
        None
    }

    fn own_anchor(self, parsed: &Parsed) -> Option<Anchor> {
        if let Some(instruction) = self.as_instruction() {
            return Some(Anchor::Instruction(instruction.statement().index() as u32));
        }
        let function = self.as_function().filter(|function| function.body().is_some())?;
        parsed.function_before(function.statement().index()).map(Anchor::Function)
    }
}

impl TreeNode for amdgpu::Node<'_> {
    fn expansion<'m>(self) -> Option<&'m str>
    where
        Self: 'm,
    {
        Some(self.text())
    }

    fn own_anchor(self, _: &Parsed) -> Option<Anchor> {
        let instruction = self.as_instruction().map(|it| Anchor::Instruction(it.index() as u32));
        instruction.or(self.as_function().map(|it| Anchor::Function(it.index())))
    }
}

/// The methods of [`TreeNode`] in a form that a trait object can have.
pub trait ErasedNode: Send + Sync {
    fn kind_name(&self) -> &'static str;
    fn bytes(&self) -> Span;
    fn place(&self) -> Place;
    fn anchor(&self, parsed: &Parsed) -> Option<Anchor>;
    fn for_each_field(&self, visit: &mut dyn FnMut(&'static str, Field<'_>));
    fn expanded<'m>(&self) -> Option<&'m str>
    where
        Self: 'm;
    fn boxed<'m>(&self) -> AnyNode<'m>
    where
        Self: 'm;
    fn boxed_children<'m>(&self) -> Vec<AnyNode<'m>>
    where
        Self: 'm;
}

impl<N: TreeNode> ErasedNode for N {
    fn kind_name(&self) -> &'static str {
        self.kind()
    }

    fn bytes(&self) -> Span {
        self.span()
    }

    fn place(&self) -> Place {
        (*self).into()
    }

    fn anchor(&self, parsed: &Parsed) -> Option<Anchor> {
        self.own_anchor(parsed)
    }

    fn for_each_field(&self, visit: &mut dyn FnMut(&'static str, Field<'_>)) {
        self.fields(visit);
    }

    fn expanded<'m>(&self) -> Option<&'m str>
    where
        Self: 'm,
    {
        self.expansion()
    }

    fn boxed<'m>(&self) -> AnyNode<'m>
    where
        Self: 'm,
    {
        Box::new(*self)
    }

    fn boxed_children<'m>(&self) -> Vec<AnyNode<'m>>
    where
        Self: 'm,
    {
        let mut children = Vec::new();
        self.children(|child| children.push(child.boxed()));
        children
    }
}
