//! Lists of items by key, in one allocation: a counting sort that keeps the order within each key.

pub(super) struct Groups<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Groups<T> {
    pub(super) const EMPTY: Self = Self { starts: Vec::new(), items: Vec::new() };

    pub(super) fn new(keys: usize, entries: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut starts = vec![0; keys + 2];
        entries.clone().for_each(|(key, _)| starts[key + 2] += 1);
        (2..keys + 2).for_each(|key| starts[key] += starts[key - 1]);
        let filler = entries.clone().next().map(|(_, item)| item);
        let mut items = filler.map_or_else(Vec::new, |item| vec![item; starts[keys + 1] as usize]);
        entries.for_each(|(key, item)| {
            items[starts[key + 1] as usize] = item;
            starts[key + 1] += 1;
        });
        Self { starts, items }
    }

    #[inline]
    pub(super) fn get(&self, key: usize) -> &[T] {
        &self.items[self.starts[key] as usize..self.starts[key + 1] as usize]
    }
}
