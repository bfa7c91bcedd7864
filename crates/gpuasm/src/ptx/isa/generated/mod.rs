//! The generated tables, each with the names that it is written in.

pub(super) mod words {
    use super::super::modifiers::{fields, words};

    include!("words.rs");
}

pub mod classes {
    //! An enum for each kind of modifier.

    use super::super::modifiers::{class, storage};
    use crate::ptx::{ScalarType, StateSpace, VectorSize};

    include!("classes.rs");
}

pub(super) mod forms {
    use super::super::clause::{Clause, Effect, Effect::*, Test, Test::*, clause};
    use super::super::directive::{DirectiveInfo, directive};
    use super::super::gate::{TargetSet::*, available};
    use super::super::opcode::{Form, Slot, form, opcode, slot};
    use super::super::pool::{List, list, one, pool};
    use super::super::register::register;
    use super::super::row::{
        CompoundRow, CompoundRow::*, Row, ScalarRow, Source::*, just, row, scalar, scaled,
    };
    use super::super::{Access, Gate, Group, Kinds as K, Opcode, SpecialRegister, Values, rules};
    use super::views::View;
    use super::words::{Field as F, Word as W};
    use crate::ptx::{ScalarType, Version};

    include!("forms.rs");
}

pub mod views {
    //! A typed view of each instruction, with its modifiers and operands by name.

    use super::super::view::views;

    include!("views.rs");
}
