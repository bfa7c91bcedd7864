//! Follows `exec` through the divergent `if`s and loops that it stands for.
//!
//! The depth of an instruction counts the masks around it. A write covers the lanes of a later read
//! as long as the depth between them never drops below the write's own.

use hashbrown::HashMap;

use super::instructions_in;
use crate::amdgpu::{Instruction, Module, Operand, Register, RegisterFile, SpecialRegister};
use crate::analysis::flow::Flow;

/// Deeper masks count as this deep.
const MAX_DEPTH: u8 = 200;

/// The depth of each instruction.
pub(super) fn depths(module: &Module, flow: &Flow<'_>) -> Vec<u8> {
    let mut depths = vec![0; flow.instruction_count()];
    let mut bounds = vec![(0, 0); flow.blocks().len()];
    let mut masks = Masks::default();
    for block in flow.order() {
        let earlier = block.predecessors().filter(|it| it.place() < block.place());
        let start = earlier.map(|it| bounds[it.index()].1).min().unwrap_or(0);
        masks.depth = start;
        for (position, instruction) in instructions_in(module, flow, block) {
            depths[position] = masks.step(instruction);
        }
        bounds[block.index()] = (start, masks.depth);
    }
    // A loop that drops lanes as it goes round is one more mask around its own blocks.
    let mut added = Vec::with_capacity(flow.loops().len());
    for it in flow.loops() {
        let drops_lanes =
            it.latches().any(|at| bounds[at.index()].1 > bounds[it.header().index()].0);
        let outer: u8 = it.parent().map_or(0, |parent| added[parent.index()]);
        added.push(outer.saturating_add(drops_lanes.into()));
    }
    for block in flow.blocks() {
        let added = block.innermost_loop().map_or(0, |it| added[it.index()]);
        for depth in &mut depths[block.instructions()] {
            *depth = depth.saturating_add(added).min(MAX_DEPTH);
        }
    }
    depths
}

#[derive(Default)]
struct Masks {
    depth: u8,
    /// The registers that hold an earlier `exec` or a part of it, and its depth.
    saved: HashMap<(RegisterFile, u16), u8>,
}

impl Masks {
    /// Moves past `instruction`, and gives the shallowest depth on the way.
    fn step(&mut self, instruction: Instruction<'_>) -> u8 {
        let (name, before) = (instruction.mnemonic(), self.depth);
        if name.starts_with("v_cmpx") {
            self.narrow();
        }
        let Some(operation) = name.strip_prefix("s_") else { return before };
        let mut registers = instruction.operands().map(Operand::register);
        let Some(Some(destination)) = registers.next() else { return before };
        let reads_exec = registers.clone().flatten().any(is_exec);
        let source = registers.flatten().find(|&it| !is_exec(it));
        let saves = operation.contains("saveexec") || operation.contains("wrexec");
        let mut lowest = before;
        if saves || is_exec(destination) {
            lowest = self.change(operation, saves, source);
        }
        if saves || reads_exec && operation.starts_with("mov_") {
            self.saved.insert(key(destination), lowest);
        } else if !operation.starts_with("xor_") && instruction.writes().next() == Some(destination)
        {
            self.saved.remove(&key(destination));
        }
        lowest
    }

    /// Follows a write of `exec`, and gives the shallowest depth on the way.
    fn change(&mut self, operation: &str, saves: bool, source: Option<Register>) -> u8 {
        let before = self.depth;
        let saved =
            source.and_then(|it| self.saved.get(&key(it)).copied()).filter(|&it| it <= before);
        let outer = saved.unwrap_or(before.saturating_sub(1));
        let inverts = operation.starts_with("andn") || operation.starts_with("and_not");
        match operation.split('_').next().unwrap_or_default() {
            // A constant or whole quads add lanes for a while, under a mask of their own.
            "or" if source.is_none() => self.narrow(),
            "or" => self.depth = outer,
            "mov" if saved.is_some() => self.depth = outer,
            "mov" if source.is_none() => self.depth = 0,
            "mov" => self.narrow(),
            kind if kind.starts_with("and") && !(inverts && (saves || saved.is_some())) => {
                self.narrow()
            }
            // The rest turn to other lanes, as an `else` does.
            _ => {
                self.depth = (outer + 1).min(MAX_DEPTH);
                return outer;
            }
        }
        before.min(self.depth)
    }

    fn narrow(&mut self) {
        self.depth = (self.depth + 1).min(MAX_DEPTH);
    }
}

fn key(register: Register) -> (RegisterFile, u16) {
    (register.file, register.first)
}

pub(super) fn is_exec(register: Register) -> bool {
    use SpecialRegister::{Exec, ExecHi, ExecLo};
    matches!(register.file, RegisterFile::Special(Exec | ExecLo | ExecHi))
}
