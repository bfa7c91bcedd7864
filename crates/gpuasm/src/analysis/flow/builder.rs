//! Cuts a row of instructions into basic blocks.

use std::ops::Range;

use super::graph::{BlockRecord, EdgeKind, Flow};

/// The most edges that one table of targets adds directly. Beyond it, its branches meet in an
/// empty block, so that edges stay linear in the text.
const MAX_TABLE_EDGES: usize = 1024;

/// A place that a branch names.
#[derive(Clone, Copy)]
pub(crate) struct Target<'m> {
    /// The index of the statement. Control goes to the first instruction from there on.
    pub(crate) statement: usize,
    pub(crate) label: Option<&'m str>,
}

/// The targets that an indirect branch chooses from.
#[derive(Clone, Copy)]
pub(crate) struct TableId(usize);

/// Where an instruction sends control.
#[derive(Clone, Copy)]
pub(crate) enum Transfer<'m> {
    To(Target<'m>),
    OneOf(TableId),
    /// Out of the function, or to a place that is not known.
    Out,
}

struct Branch<'m> {
    /// The instruction after it.
    next: u32,
    transfer: Transfer<'m>,
    is_conditional: bool,
}

struct Table<'m> {
    targets: Vec<Target<'m>>,
    branches: usize,
}

/// Takes the instructions of a function in source order.
pub(crate) struct Builder<'m> {
    statements: Vec<u32>,
    branches: Vec<Branch<'m>>,
    tables: Vec<Table<'m>>,
}

impl<'m> Builder<'m> {
    /// One with room for the instructions among this many statements.
    pub(crate) fn new(statements: usize) -> Self {
        Self {
            statements: Vec::with_capacity(statements),
            branches: Vec::new(),
            tables: Vec::new(),
        }
    }

    #[inline]
    pub(crate) fn instruction(&mut self, statement: usize) {
        self.statements.push(statement as u32);
    }

    /// Makes the last instruction a branch. A conditional one may also go on to the next.
    pub(crate) fn branch(&mut self, transfer: Transfer<'m>, is_conditional: bool) {
        if let Transfer::OneOf(table) = transfer {
            self.tables[table.0].branches += 1;
        }
        self.branches.push(Branch { next: self.statements.len() as u32, transfer, is_conditional });
    }

    pub(crate) fn table(&mut self, targets: Vec<Target<'m>>) -> TableId {
        self.tables.push(Table { targets, branches: 0 });
        TableId(self.tables.len() - 1)
    }

    pub(crate) fn finish(self) -> Flow<'m> {
        let end = self.statements.len() as u32;
        let is_last_exit = |it: &Branch| it.next == end && matches!(it.transfer, Transfer::Out);
        if end > 0 && self.tables.is_empty() && self.branches.iter().all(is_last_exit) {
            return Flow::new(
                self.statements,
                vec![BlockRecord { is_exit: true, ..block(0..end) }],
                &[],
            );
        }
        let mut cut = Cut::new(&self);
        let mut branches = self.branches.iter().peekable();
        let code_blocks = cut.blocks.len() as u32;
        let tables: Vec<_> = self.tables.iter().map(|table| cut.table_entries(table)).collect();
        for block in 0..code_blocks {
            let end = cut.blocks[block as usize].instructions.end;
            let branch = branches.next_if(|branch| branch.next == end);
            let next = (block + 1 < code_blocks).then_some(block + 1);
            let goes_on = branch.is_none_or(|branch| branch.is_conditional);
            if goes_on {
                cut.connect(block, next, EdgeKind::Next);
            }
            match branch.map(|branch| branch.transfer) {
                Some(Transfer::To(target)) => match cut.block_at(target) {
                    to if !goes_on => cut.connect(block, to, EdgeKind::Jump),
                    to if to != next => cut.connect(block, to, EdgeKind::Taken),
                    _ => {}
                },
                Some(Transfer::OneOf(table)) => cut.connect_all(block, &tables[table.0]),
                Some(Transfer::Out) => cut.connect(block, None, EdgeKind::Jump),
                None => {}
            }
        }
        let Cut { blocks, edges, .. } = cut;
        Flow::new(self.statements, blocks, &edges)
    }
}

struct Cut<'b, 'm> {
    statements: &'b [u32],
    /// The statement that each block with code starts at.
    leaders: Vec<u32>,
    blocks: Vec<BlockRecord<'m>>,
    edges: Vec<(u32, u32)>,
}

impl<'b, 'm> Cut<'b, 'm> {
    fn new(builder: &'b Builder<'m>) -> Self {
        let Builder { statements, branches, tables } = builder;
        let direct = branches.iter().filter_map(|branch| match &branch.transfer {
            Transfer::To(target) => Some(target),
            _ => None,
        });
        let targets = direct.chain(tables.iter().flat_map(|table| &table.targets));
        let mut bounds = Vec::with_capacity(2 * branches.len() + 2);
        bounds.push(0);
        bounds.extend(branches.iter().map(|branch| branch.next));
        bounds.push(statements.len() as u32);
        bounds.extend(targets.map(|target| first_from(statements, *target)));
        // This sort merges runs, and compilers lay out most targets in order.
        bounds.sort();
        bounds.dedup();
        let blocks: Vec<_> = bounds.windows(2).map(|pair| block(pair[0]..pair[1])).collect();
        let leaders = blocks.iter().map(|it| statements[it.instructions.start as usize]).collect();
        Self { statements, leaders, blocks, edges: Vec::with_capacity(2 * bounds.len()) }
    }

    /// The block that starts at `target`, which takes its label. The function's end is `None`.
    fn block_at(&mut self, target: Target<'m>) -> Option<u32> {
        let index = first_from(&self.leaders, target);
        let block = self.blocks[..self.leaders.len()].get_mut(index as usize)?;
        block.label = block.label.or(target.label);
        Some(index)
    }

    /// The distinct blocks that a branch through `table` has edges to.
    fn table_entries(&mut self, table: &Table<'m>) -> Vec<Option<u32>> {
        let mut entries: Vec<_> = table.targets.iter().map(|&it| self.block_at(it)).collect();
        entries.sort_unstable();
        entries.dedup();
        if table.branches > 1 && table.branches * entries.len() > MAX_TABLE_EDGES {
            let (joint, end) = (self.blocks.len() as u32, self.statements.len() as u32);
            self.blocks.push(block(end..end));
            self.connect_all(joint, &entries);
            return vec![Some(joint)];
        }
        entries
    }

    fn connect_all(&mut self, from: u32, entries: &[Option<u32>]) {
        entries.iter().for_each(|&to| self.connect(from, to, EdgeKind::Indirect));
    }

    fn connect(&mut self, from: u32, to: Option<u32>, kind: EdgeKind) {
        let block = &mut self.blocks[from as usize];
        let Some(to) = to else { return block.is_exit = true };
        self.edges.push((from, to));
        match kind {
            EdgeKind::Next => block.goes_on = true,
            _ => block.branch = kind,
        }
    }
}

fn first_from(statements: &[u32], target: Target) -> u32 {
    statements.partition_point(|&statement| (statement as usize) < target.statement) as u32
}

fn block<'m>(instructions: Range<u32>) -> BlockRecord<'m> {
    BlockRecord {
        instructions,
        label: None,
        is_exit: false,
        goes_on: false,
        branch: EdgeKind::Jump,
    }
}
