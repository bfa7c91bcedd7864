//! References between the generated tables, as places in them.
//!
//! The loader has to patch every pointer in a table before the program starts. With pointers, that
//! took a sixth of the time of a command on a small file.

use std::marker::PhantomData;
use std::ops::Deref;

/// A type whose values all stand in one table.
pub(super) trait Pooled: Sized + 'static {
    const POOL: &'static [Self];
}

/// Stands for a `&'static [T]`.
pub(super) struct List<T>(u16, u16, PhantomData<fn() -> T>);

/// Stands for a `&'static T`.
pub(super) struct One<T>(u16, PhantomData<fn() -> T>);

pub(super) const fn list<T>(start: u16, end: u16) -> List<T> {
    List(start, end, PhantomData)
}

pub(super) const fn one<T>(index: u16) -> One<T> {
    One(index, PhantomData)
}

impl<T: Pooled> List<T> {
    #[inline]
    pub(super) const fn items(self) -> &'static [T] {
        T::POOL.split_at(self.1 as usize).0.split_at(self.0 as usize).1
    }
}

impl<T: Pooled> Deref for List<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.items()
    }
}

impl<T: Pooled> IntoIterator for List<T> {
    type Item = &'static T;
    type IntoIter = std::slice::Iter<'static, T>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.items().iter()
    }
}

impl<T: Pooled> Deref for One<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        &T::POOL[usize::from(self.0)]
    }
}

macro_rules! like_references {
    ($($name:ident)*) => {$(
        impl<T> Copy for $name<T> {}

        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T: Pooled + std::fmt::Debug> std::fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                (**self).fmt(f)
            }
        }
    )*};
}

like_references!(List One);

macro_rules! pool {
    ($name:ident: $ty:ty = $($item:expr,)*) => {
        static $name: &[$ty] = &[$($item),*];

        impl $crate::ptx::isa::pool::Pooled for $ty {
            const POOL: &'static [Self] = $name;
        }
    };
}

pub(super) use pool;
