//! Lengauer and Tarjan's algorithm. The iterative one is shorter, but it is quadratic when many
//! blocks branch to one exit, as unrolled kernels do.

use std::ops::Range;

use super::lists::Lists;
use super::search::{NONE, Search};

/// The dominator tree of the reachable blocks, by their numbers in the search.
#[derive(Clone, Debug)]
pub(super) struct Dominators {
    immediate: Vec<u32>,
    /// Where each subtree lies in a walk of the tree.
    subtrees: Vec<Range<u32>>,
}

impl Dominators {
    pub(super) fn new(search: &Search, predecessors: &Lists<u32>) -> Self {
        let immediate = immediate_dominators(search, predecessors);
        let mut sizes = vec![1; immediate.len()];
        for node in (1..immediate.len()).rev() {
            sizes[immediate[node] as usize] += sizes[node];
        }
        // Each range grows to its full size as the children, which all come later, take their part.
        let mut subtrees = vec![0..1; immediate.len()];
        for node in 1..immediate.len() {
            let parent = &mut subtrees[immediate[node] as usize];
            let start = parent.end;
            parent.end += sizes[node];
            subtrees[node] = start..start + 1;
        }
        Self { immediate, subtrees }
    }

    pub(super) fn immediate(&self, number: u32) -> Option<u32> {
        self.immediate.get(number as usize).copied().filter(|&it| it != NONE)
    }

    pub(super) fn dominates(&self, above: u32, below: u32) -> bool {
        let subtree = |number: u32| self.subtrees.get(number as usize);
        subtree(above).zip(subtree(below)).is_some_and(|(a, b)| a.contains(&b.start))
    }
}

fn immediate_dominators(search: &Search, predecessors: &Lists<u32>) -> Vec<u32> {
    let count = search.reachable();
    let mut forest = Forest::new(count);
    let mut immediate = vec![NONE; count];
    // For each node, a linked list of those that it is the semidominator of.
    let (mut first, mut next) = (vec![NONE; count], vec![NONE; count]);
    for node in (1..count).rev() {
        let block = search.preorder[node];
        for &from in predecessors.of(block).iter().filter(|&&from| search.is_reachable(from)) {
            let best = forest.best_above(search.number(from) as usize);
            forest.semi[node] = forest.semi[node].min(forest.semi[best]);
        }
        next[node] = std::mem::replace(&mut first[forest.semi[node] as usize], node as u32);
        let parent = search.number(search.nodes[block as usize].parent);
        forest.ancestor[node] = parent;
        let mut waiting = std::mem::replace(&mut first[parent as usize], NONE);
        while waiting != NONE {
            let (node, best) = (waiting as usize, forest.best_above(waiting as usize));
            let is_bypassed = forest.semi[best] < forest.semi[node];
            immediate[node] = if is_bypassed { best as u32 } else { parent };
            waiting = next[node];
        }
    }
    for node in 1..count {
        if immediate[node] != forest.semi[node] {
            immediate[node] = immediate[immediate[node] as usize];
        }
    }
    immediate
}

/// The part of the search tree that is done, with its paths compressed.
struct Forest {
    ancestor: Vec<u32>,
    semi: Vec<u32>,
    best: Vec<u32>,
    path: Vec<usize>,
}

impl Forest {
    fn new(count: usize) -> Self {
        let own: Vec<_> = (0..count as u32).collect();
        Self { ancestor: vec![NONE; count], semi: own.clone(), best: own, path: Vec::new() }
    }

    /// The node with the earliest semidominator from `start` up to its root, the root left out.
    fn best_above(&mut self, start: usize) -> usize {
        let mut node = start;
        while self.ancestor.get(self.ancestor[node] as usize).is_some_and(|&it| it != NONE) {
            self.path.push(node);
            node = self.ancestor[node] as usize;
        }
        while let Some(node) = self.path.pop() {
            let above = self.ancestor[node] as usize;
            if self.semi[self.best[above] as usize] < self.semi[self.best[node] as usize] {
                self.best[node] = self.best[above];
            }
            self.ancestor[node] = self.ancestor[above];
        }
        self.best[start] as usize
    }
}
