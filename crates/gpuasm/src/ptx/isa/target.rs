//! The versions and targets that exist.

use crate::ptx::{FeatureSet, Target, Version};

macro_rules! versions {
    ($($major:literal [$($minor:literal)*])*) => { &[$($(Version::new($major, $minor)),*),*] };
}

impl Version {
    /// Every version of PTX, the oldest first.
    pub const ALL: &[Self] = versions! {
        1 [0 1 2 3 4 5] 2 [0 1 2 3] 3 [0 1 2] 4 [0 1 2 3] 5 [0 1] 6 [0 1 2 3 4 5]
        7 [0 1 2 3 4 5 6 7 8] 8 [0 1 2 3 4 5 6 7 8] 9 [0 1 2 3 4 5]
    };
}

macro_rules! targets {
    ($($number:literal $($features:ident $major:literal $minor:literal)*;)*) => {
        impl Target {
            /// Every target, the oldest first.
            pub const ALL: &[Self] =
                &[$($(Self { number: $number, features: FeatureSet::$features }),*),*];
        }

        /// The version that brought each of [`Target::ALL`].
        const OLDEST_VERSIONS: &[Version] = &[$($(Version::new($major, $minor)),*),*];
    };
}

targets! {
    10 Baseline 1 0; 11 Baseline 1 0; 12 Baseline 1 2; 13 Baseline 1 2;
    20 Baseline 2 0; 21 Baseline 2 0;
    30 Baseline 3 0; 32 Baseline 4 0; 35 Baseline 3 1; 37 Baseline 4 1;
    50 Baseline 4 0; 52 Baseline 4 1; 53 Baseline 4 2;
    60 Baseline 5 0; 61 Baseline 5 0; 62 Baseline 5 0;
    70 Baseline 5 1; 72 Baseline 6 1; 75 Baseline 6 3;
    80 Baseline 7 0; 82 Baseline 6 2; 86 Baseline 7 1; 87 Baseline 7 4; 88 Baseline 9 0; 89 Baseline 7 8;
    90 Baseline 7 8 Architecture 8 0;
    100 Baseline 8 6 Family 8 8 Architecture 8 6;
    101 Baseline 8 6 Family 8 8 Architecture 8 6;
    103 Baseline 8 8 Family 8 8 Architecture 8 8;
    107 Baseline 9 4 Family 9 4 Architecture 9 4;
    110 Baseline 9 0 Family 9 0 Architecture 9 0;
    120 Baseline 8 7 Family 8 8 Architecture 8 7;
    121 Baseline 8 8 Family 8 8 Architecture 8 8;
}

impl Target {
    /// The first version of PTX that has this target, or `None` if there is no such target.
    pub fn oldest_version(self) -> Option<Version> {
        Self::ALL.binary_search(&self).ok().map(|index| OLDEST_VERSIONS[index])
    }

    /// The number that the architecture has today: PTX 9.0 renamed `sm_101` to `sm_110`.
    #[inline]
    pub(super) fn current_number(self) -> u16 {
        if self.number == 101 { 110 } else { self.number }
    }
}
