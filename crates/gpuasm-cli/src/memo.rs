use std::collections::HashMap;
use std::sync::RwLock;

/// Results by symbol, shared between threads. A library holds each kernel once for every
/// architecture, and demangling it costs more than all else that is done with it.
#[derive(Default)]
pub struct Memo<T>(RwLock<HashMap<String, T>>);

impl<T: Clone> Memo<T> {
    pub fn get(&self, symbol: &str, compute: impl FnOnce() -> T) -> T {
        const UNPOISONED: &str = "nothing panics while it holds the lock";
        if let Some(result) = self.0.read().expect(UNPOISONED).get(symbol) {
            return result.clone();
        }
        let result = compute();
        self.0.write().expect(UNPOISONED).insert(symbol.to_owned(), result.clone());
        result
    }
}
