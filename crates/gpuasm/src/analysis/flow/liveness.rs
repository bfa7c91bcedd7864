//! Where each register holds a value that may still be read.

use std::fmt;
use std::mem::take;
use std::ops::Range;
use std::sync::OnceLock;

use serde::Serialize;

use super::Flow;
use super::lists::Lists;
use super::ranges::{Access, Effect, GROUP, Group, LiveRange, Tables};

/// The kinds of register whose pressure is counted apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum RegisterClass {
    /// PTX's data registers.
    Data,
    /// PTX's predicates.
    Predicate,
    /// AMDGPU's VGPRs.
    Vgpr,
    /// AMDGPU's AGPRs.
    Agpr,
    /// AMDGPU's SGPRs.
    Sgpr,
}

impl RegisterClass {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["data", "predicate", "vgpr", "agpr", "sgpr"][self as usize]
    }
}

impl fmt::Display for RegisterClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A register that a function mentions. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Register<'m> {
    /// The name, or what comes before its number.
    pub(crate) stem: &'m str,
    pub(crate) number: Option<u32>,
    /// Whether it has a value when the function starts.
    pub(crate) is_input: bool,
    /// Its kind.
    pub class: RegisterClass,
    /// What it adds to the pressure: its size in 32-bit words, and at least 1.
    pub words: u32,
}

impl fmt::Display for Register<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.stem)?;
        self.number.map_or(Ok(()), |number| write!(f, "{number}"))
    }
}

/// What the instructions of a function do with its registers. [`Liveness::new`] empties it for the
/// next function.
#[derive(Default)]
pub(crate) struct Usage<'m> {
    registers: Vec<Register<'m>>,
    groups: Vec<Group>,
    /// For each instruction, how many masks narrow the lanes that run it. Empty if none ever does.
    pub(crate) mask_depths: Vec<u8>,
    /// The emptied list of the last function's first group.
    spare_accesses: Vec<Access>,
    tables: (Tables<0>, Tables<GROUP>),
}

impl<'m> Usage<'m> {
    /// Gives `register` the next id.
    pub(crate) fn declare(&mut self, register: Register<'m>) -> u32 {
        let id = self.registers.len();
        if id.is_multiple_of(GROUP) {
            let mut accesses = take(&mut self.spare_accesses);
            accesses.reserve(3 * GROUP);
            self.groups.push(Group { accesses, ..Group::default() });
        }
        let (group, member) = (&mut self.groups[id / GROUP], id % GROUP);
        let is_masked = matches!(register.class, RegisterClass::Vgpr | RegisterClass::Agpr);
        group.inputs |= u64::from(register.is_input) << member;
        group.masked |= u64::from(is_masked) << member;
        self.registers.push(register);
        id as u32
    }

    /// Notes an access. They come in the order of their instructions.
    #[inline]
    pub(crate) fn add(&mut self, register: u32, position: usize, effect: Effect) {
        let (group, member) = (register as usize / GROUP, (register as usize % GROUP) as u8);
        self.groups[group].accesses.push(Access { position: position as u32, member, effect });
    }
}

/// The live ranges of a function's registers, and the pressure that they add up to.
///
/// A register is live at an instruction if it holds a value that this instruction or a later one
/// may read. A write that is guarded, partial or masked leaves the old value live.
#[derive(Clone, Debug)]
pub struct Liveness<'m> {
    registers: Vec<Register<'m>>,
    ranges: Vec<LiveRange>,
    by_register: OnceLock<Lists<(u32, u32)>>,
    pressure: Vec<(RegisterClass, Vec<u32>)>,
}

impl<'m> Liveness<'m> {
    /// It is `None` past the limit on the work.
    pub(crate) fn new(flow: &Flow<'_>, usage: &mut Usage<'m>) -> Option<Self> {
        let Usage { registers, groups, mask_depths, spare_accesses, tables } = usage;
        let (registers, depths) = (take(registers), take(mask_depths));
        let mut ranges = Vec::with_capacity(registers.len());
        let found = match depths.is_empty() {
            true => tables.0.find_ranges(flow, &[], groups, &mut ranges),
            false => tables.1.find_ranges(flow, &depths, groups, &mut ranges),
        };
        if let Some(first) = groups.drain(..).next() {
            *spare_accesses = first.accesses;
            spare_accesses.clear();
        }
        found?;
        let pressure = pressure(&registers, &ranges, flow.instruction_count());
        Some(Self { registers, ranges, by_register: OnceLock::new(), pressure })
    }

    /// The registers in the order of their first mention, each with the ascending ranges of the
    /// instructions at which it is live.
    pub fn ranges(
        &self,
    ) -> impl Iterator<Item = (Register<'m>, impl Iterator<Item = Range<usize>> + Clone)> {
        (0..).zip(&self.registers).map(|(id, &register)| {
            (register, self.ranges_of(id).iter().map(|&(start, end)| start as usize..end as usize))
        })
    }

    /// The registers that are live at the instruction at `position`.
    pub fn live_at(&self, position: usize) -> impl Iterator<Item = Register<'m>> {
        let is_live = move |id| {
            let ranges = self.ranges_of(id);
            let next = ranges.partition_point(|&(_, end)| end as usize <= position);
            ranges.get(next).is_some_and(|&(start, _)| start as usize <= position)
        };
        (0..).zip(&self.registers).filter(move |&(id, _)| is_live(id)).map(|(_, &it)| it)
    }

    /// For each class that the function uses, the words that are live at each instruction.
    pub fn pressure(&self) -> impl Iterator<Item = (RegisterClass, &[u32])> + Clone {
        self.pressure.iter().map(|(class, words)| (*class, &words[..]))
    }

    /// The highest pressure of each class over the instructions at `positions`.
    ///
    /// # Panics
    /// If the function has fewer instructions.
    pub fn peaks(&self, positions: Range<usize>) -> impl Iterator<Item = (RegisterClass, u32)> {
        let peak = move |words: &[u32]| words[positions.clone()].iter().copied().max().unwrap_or(0);
        self.pressure().map(move |(class, words)| (class, peak(words)))
    }

    fn ranges_of(&self, register: u32) -> &[(u32, u32)] {
        let group = || Lists::group(self.registers.len(), self.ranges.iter().rev().copied());
        self.by_register.get_or_init(group).of(register)
    }
}

fn pressure(
    registers: &[Register],
    ranges: &[LiveRange],
    instructions: usize,
) -> Vec<(RegisterClass, Vec<u32>)> {
    use RegisterClass::{Agpr, Data, Predicate, Sgpr, Vgpr};
    let mut steps = [Data, Predicate, Vgpr, Agpr, Sgpr].map(|class| (class, Vec::<u32>::new()));
    registers.iter().for_each(|it| steps[it.class as usize].1.resize(instructions + 1, 0));
    for &(id, (start, end)) in ranges {
        let Register { class, words, .. } = registers[id as usize];
        let steps = &mut steps[class as usize].1;
        steps[start as usize] = steps[start as usize].wrapping_add(words);
        steps[end as usize] = steps[end as usize].wrapping_sub(words);
    }
    let sums = steps.into_iter().filter_map(|(class, mut steps)| {
        steps.pop()?;
        steps.iter_mut().fold(0, |sum, step| {
            *step = step.wrapping_add(sum);
            *step
        });
        Some((class, steps))
    });
    sums.collect()
}
