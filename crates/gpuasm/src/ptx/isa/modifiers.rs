//! The modifiers of a mnemonic, each in its slot, and the macros that define their enums.

use smallvec::SmallVec;

use super::generated::words::{Field, Word};

/// The words of a mnemonic after its name.
pub(super) type Words = SmallVec<Word, 8>;

/// The modifiers of one mnemonic, by the slot that each fills.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(pub(super) SmallVec<(Field, Word), 8>);

impl Modifiers {
    /// Each slot's name with the word in it, as they are written. A flag is a slot of its own.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'static str, &'static str)> {
        self.0.iter().map(|&(field, word)| (field.name(), word.text()))
    }

    /// Whether the slot is filled.
    pub(crate) fn has(&self, field: Field) -> bool {
        self.word(field).is_some()
    }

    /// The place of the slot's word among the modifiers.
    pub(crate) fn position(&self, field: Field) -> Option<usize> {
        self.0.iter().position(|&(other, _)| other == field)
    }

    pub(super) fn word(&self, field: Field) -> Option<Word> {
        self.position(field).map(|position| self.0[position].1)
    }

    /// The word in the slot, without its dot.
    pub(crate) fn text(&self, field: Field) -> Option<&'static str> {
        self.word(field).map(Word::text)
    }

    pub(super) fn words(&self) -> Words {
        self.0.iter().map(|&(_, word)| word).collect()
    }

    /// These modifiers and one more.
    pub(super) fn with(&self, field: Field, word: Word) -> Self {
        Self(self.0.iter().copied().chain([(field, word)]).collect())
    }

    pub(super) fn get<C: Class>(&self, field: Field) -> Option<C> {
        self.word(field).and_then(C::from_word)
    }
}

/// An enum whose variants are words.
pub(super) trait Class: Sized {
    const INFO: &'static ClassInfo;

    fn from_word(word: Word) -> Option<Self>;
}

pub(super) struct ClassInfo {
    pub name: &'static str,
    pub summary: &'static str,
    /// Each word with its meaning, which is empty where the word speaks for itself.
    pub members: &'static [(Word, &'static str)],
}

impl Word {
    /// Its bit in a rough set of words. It shares that with others.
    pub(super) const fn bit(self) -> u64 {
        1 << (self as u32 % u64::BITS)
    }

    pub(super) fn named(text: &str) -> Option<Self> {
        let alike = &Self::ALL[super::places_like(Self::SORT_KEYS, text)];
        alike.iter().copied().find(|word| word.text() == text)
    }

    /// The word as messages show it.
    pub(super) fn quoted(self) -> String {
        format!("`.{}`", self.text())
    }

    /// The last number in the word: 4 for `.v4` and 2 for `.a2d`.
    pub(super) fn number(self) -> Option<u16> {
        self.text().rsplit(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok())
    }
}

impl Field {
    /// Whether the words of these two slots are of one class, and so keep their order.
    pub(super) fn shares_class(self, other: Self) -> bool {
        self.class().zip(other.class()).is_some_and(|(one, other)| one.name == other.name)
    }

    /// Whether `word` is of this slot's class.
    pub(super) fn is_for(self, word: Word) -> bool {
        self.member(word).is_some()
    }

    /// What `word` means in this slot.
    pub(super) fn meaning_of(self, word: Word) -> &'static str {
        self.member(word).filter(|meaning| !meaning.is_empty()).unwrap_or(self.summary())
    }

    fn member(self, word: Word) -> Option<&'static str> {
        self.class()?.members.iter().find(|&&(other, _)| other == word).map(|&(_, meaning)| meaning)
    }
}

macro_rules! words {
    ($($word:ident $text:literal)*) => {
        /// Every word that is a modifier of some instruction, in the order of their texts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Word { $($word),* }

        impl Word {
            pub(crate) const ALL: &[Self] = &[$(Self::$word),*];
            pub(in $crate::ptx::isa) const SORT_KEYS: &[u64] =
                &[$($crate::ptx::isa::sort_key($text)),*];

            pub(crate) fn text(self) -> &'static str {
                static TEXTS: &[&str] = &[$($text),*];
                TEXTS[self as usize]
            }
        }
    };
}

macro_rules! fields {
    (
        $($slot:ident $method:ident $slot_name:literal $class:ident)* ;
        $($flag:ident $flag_name:literal $meaning:literal)*
    ) => {
        use $crate::ptx::isa::modifier::*;
        use $crate::ptx::isa::modifiers::{Class, ClassInfo, Modifiers};
        use $crate::ptx::{StateSpace, VectorSize};

        /// The name of a slot. Those that hold a class come first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(clippy::enum_variant_names, reason = "the spec names the slots")]
        pub(crate) enum Field { $($slot,)* $($flag),* }

        impl Field {
            pub(crate) fn name(self) -> &'static str {
                static NAMES: &[&str] = &[$($slot_name,)* $($flag_name),*];
                NAMES[self as usize]
            }

            pub(crate) fn summary(self) -> &'static str {
                static SUMMARIES: &[&str] = &[$($class::INFO.summary,)* $($meaning),*];
                SUMMARIES[self as usize]
            }

            pub(in $crate::ptx::isa) fn class(self) -> Option<&'static ClassInfo> {
                static CLASSES: &[&ClassInfo] = &[$($class::INFO),*];
                CLASSES.get(self as usize).copied()
            }
        }

        impl Modifiers {
            $(
                #[doc = concat!("The word in the slot `", $slot_name, "`.")]
                #[inline]
                pub fn $method(&self) -> Option<$class> {
                    self.get(Field::$slot)
                }
            )*
        }
    };
}

macro_rules! class {
    (enum $name:ident $summary:literal $($variant:ident $word:ident $text:literal $meaning:literal)*) => {
        #[doc = $summary]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`.", $text, "` ", $meaning)] $variant,)*
        }

        impl $name {
            /// The modifier's word, without its dot.
            #[inline]
            pub fn name(self) -> &'static str {
                <Self as $crate::ptx::isa::modifiers::Class>::INFO.members[self as usize].0.text()
            }

            pub(in $crate::ptx::isa) fn with_dot(self) -> &'static str {
                match self { $(Self::$variant => concat!(".", $text)),* }
            }
        }

        impl std::fmt::Display for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.with_dot())
            }
        }

        class!(impl $name $summary $($variant $word $text $meaning)*);
    };
    (impl $name:ident $summary:literal $($variant:ident $word:ident $text:literal $meaning:literal)*) => {
        impl $crate::ptx::isa::modifiers::Class for $name {
            const INFO: &$crate::ptx::isa::modifiers::ClassInfo = &$crate::ptx::isa::modifiers::ClassInfo {
                name: stringify!($name),
                summary: $summary,
                members: &[$((super::words::Word::$word, $meaning)),*],
            };

            #[inline]
            fn from_word(word: super::words::Word) -> Option<Self> {
                match word {
                    $(super::words::Word::$word => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

macro_rules! storage {
    ($name:ident $($variant:ident $storage:ident)*) => {
        impl $name {
            /// The type of the register that holds a value: `.b32` for `.bf16x2`.
            pub fn storage(self) -> ScalarType {
                match self { $(Self::$variant => ScalarType::$storage),* }
            }
        }
    };
}

pub(super) use {class, fields, storage, words};
