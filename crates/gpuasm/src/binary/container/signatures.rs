use memchr::memmem::Finder;

use super::{bundle, fatbin};

/// Small enough to stay in the cache for all the searches, and to leave most pages of a container
/// untouched when the caller skips it.
const WINDOW: usize = 8 << 10;

/// Finds the places where GPU code may start.
pub(super) struct Signatures([Finder<'static>; 4]);

impl Signatures {
    pub fn new() -> Self {
        let magics = [fatbin::MAGIC, bundle::MAGIC, bundle::COMPRESSED_MAGIC, &object::elf::ELFMAG];
        Self(magics.map(Finder::new))
    }

    /// The offsets of the signatures that start in the window at `start`, and where it ends.
    pub fn next(&self, data: &[u8], start: usize) -> (Vec<usize>, usize) {
        let mut offsets = Vec::new();
        for finder in &self.0 {
            let end = data.len().min(start + WINDOW + finder.needle().len() - 1);
            offsets.extend(finder.find_iter(&data[start..end]).map(|offset| start + offset));
        }
        offsets.sort_unstable();
        (offsets, start + WINDOW)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_across_the_edge_belongs_to_the_first_window() {
        let mut data = vec![0; WINDOW - 1];
        data.extend(bundle::MAGIC);
        let signatures = Signatures::new();
        assert_eq!(signatures.next(&data, 0), (vec![WINDOW - 1], WINDOW));
        assert_eq!(signatures.next(&data, WINDOW).0, [0; 0]);
    }
}
