/// A list of items for each of a range of keys, in two flat arrays.
#[derive(Clone, Debug)]
pub(crate) struct Lists<T> {
    /// Empty if there are no items.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    /// Sorts `pairs` by their keys, which are below `keys`. Each list keeps its items' order.
    pub(crate) fn group(keys: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let Some((_, filler)) = pairs.clone().next() else {
            return Self { starts: Vec::new(), items: Vec::new() };
        };
        let mut starts = vec![0; keys + 2];
        pairs.clone().for_each(|(key, _)| starts[key as usize + 2] += 1);
        for key in 2..starts.len() {
            starts[key] += starts[key - 1];
        }
        let mut items = vec![filler; starts[keys + 1] as usize];
        pairs.for_each(|(key, item)| {
            let next = &mut starts[key as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        });
        Self { starts, items }
    }

    #[inline]
    pub(crate) fn of(&self, key: u32) -> &[T] {
        match self.starts.get(key as usize..) {
            Some(&[start, end, ..]) => &self.items[start as usize..end as usize],
            _ => &[],
        }
    }
}
