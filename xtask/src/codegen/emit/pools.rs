//! The tables that the generated ones refer to by place. Equal entries are stored once.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::lines;

/// The entries of each table, by their type.
#[derive(Default)]
pub struct Pools(RefCell<BTreeMap<&'static str, Vec<String>>>);

impl Pools {
    /// The expression for a `List` of these `items`.
    pub fn list(&self, ty: &'static str, items: impl IntoIterator<Item = String>) -> String {
        let items: Vec<_> = items.into_iter().collect();
        let start = self.place(ty, &items);
        format!("list({start}, {})", start + items.len())
    }

    /// The expression for a `One` of this `item`.
    pub fn one(&self, ty: &'static str, item: String) -> String {
        format!("one({})", self.place(ty, &[item]))
    }

    fn place(&self, ty: &'static str, items: &[String]) -> usize {
        let mut pools = self.0.borrow_mut();
        let pool = pools.entry(ty).or_default();
        (0..=pool.len()).find(|&start| pool[start..].starts_with(items)).unwrap_or_else(|| {
            pool.extend_from_slice(items);
            pool.len() - items.len()
        })
    }

    pub fn definitions(self) -> String {
        let pools = self.0.into_inner().into_iter().enumerate().map(|(number, (ty, items))| {
            let items = lines(items.iter().map(|item| format!("{item},")));
            format!("\npool! {{ POOL_{number}: {ty} =\n{items}}}\n")
        });
        pools.collect()
    }
}
