//! Where code lies, for branches that give a distance and no label.

use crate::amdgpu::{DirectiveKind, Module, Statement, StatementKind};

/// The statements that emit code, in order.
#[derive(Clone)]
pub(crate) struct Addresses(Vec<Place>);

#[derive(Clone, Copy)]
struct Place {
    /// Distances hold only within a run, which ends wherever a size is not known.
    run: u32,
    address: u64,
    statement: usize,
}

impl Addresses {
    pub(crate) fn of(module: &Module) -> Self {
        // An assembler goes by sizes, whatever the comments in an edited listing still say.
        let trusts_comments = module.layout().is_listing() || module.processor().is_none();
        let (mut places, mut run, mut next) = (Vec::<Place>::new(), 0, Some(0));
        for statement in module.statements() {
            let (stated, size) = match statement.kind() {
                StatementKind::Instruction(it) | StatementKind::DualIssue(it, _) => {
                    match it.listed().filter(|_| trusts_comments) {
                        Some((address, size)) => (Some(address), Some(size)),
                        None => (None, it.size().map(u64::from)),
                    }
                }
                StatementKind::Directive(directive) => match directive.kind() {
                    DirectiveKind::Data if directive.name() == ".long" => {
                        (None, Some(4 * directive.arguments().count() as u64))
                    }
                    DirectiveKind::Data | DirectiveKind::Align | DirectiveKind::Section => {
                        (None, None)
                    }
                    _ => continue,
                },
                StatementKind::Invalid => (None, None),
                _ => continue,
            };
            let is_after_last =
                |address: &u64| places.last().is_none_or(|last| last.address < *address);
            let address = stated.or(next);
            run += u32::from(!address.as_ref().is_some_and(is_after_last));
            let address = address.unwrap_or(0);
            places.push(Place { run, address, statement: statement.index() });
            next = size.and_then(|size| address.checked_add(size));
        }
        Self(places)
    }

    /// The statement that starts `bytes` after the start of `from`.
    pub(crate) fn at_distance<'m>(&self, from: Statement<'m>, bytes: i64) -> Option<Statement<'m>> {
        let own = self.0.binary_search_by_key(&from.index(), |place| place.statement).ok()?;
        let wanted = (self.0[own].run, self.0[own].address.checked_add_signed(bytes)?);
        let found =
            self.0.binary_search_by_key(&wanted, |place| (place.run, place.address)).ok()?;
        from.module().statement(self.0[found].statement)
    }
}
