//! Processors, their features, and the predicates that say where an instruction exists.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};

use super::records::{Record, Records, Value};

type Features = BTreeSet<String>;

pub struct Processor {
    pub name: String,
    /// Product names, such as `fiji`.
    pub nicknames: Vec<String>,
    pub version: (u8, u8, u8),
    pub features: Features,
}

/// A set of processors for each mode. Bit 0 of a mode is wave64, and bit 1 is `v0.l` syntax.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Availability(pub [u64; 4]);

impl Availability {
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = Self([!0; 4]);
    pub const WAVE32: Self = Self([!0, 0, !0, 0]);
    pub const WAVE64: Self = Self([0, !0, 0, !0]);

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|mode| self.0[mode] & other.0[mode]))
    }

    pub fn or(self, other: Self) -> Self {
        Self(std::array::from_fn(|mode| self.0[mode] | other.0[mode]))
    }

    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|mode| self.0[mode] & !other.0[mode]))
    }

    /// The processors that are in the set in any mode.
    pub fn processors(self) -> u64 {
        self.0.into_iter().fold(0, |all, set| all | set)
    }
}

/// The processors from gfx8 on, oldest first and generic ones last.
pub fn read(records: &Records) -> Result<Vec<Processor>> {
    let mut processors: Vec<Processor> = Vec::new();
    for (_, record) in records.of_class("ProcessorModel") {
        let name = record.text("Name").to_owned();
        if let Some(number) = name.strip_prefix("gfx") {
            let version = version(number).with_context(|| format!("the version of {name}"))?;
            let mut features = Features::new();
            add_features(records, record.list("Features"), &mut features)?;
            processors.push(Processor { name, nicknames: Vec::new(), version, features });
        } else if let Some(named) = processors.last_mut() {
            // LLVM defines each product name right after the processor that it stands for.
            named.nicknames.push(name);
        }
    }
    processors.retain(|processor| processor.version.0 >= 8);
    processors.sort_by_key(|processor| (processor.name.ends_with("generic"), processor.version));
    Ok(processors)
}

fn version(number: &str) -> Option<(u8, u8, u8)> {
    if let Some(family) = number.strip_suffix("-generic") {
        let (major, minor) = family.split_once('-').unwrap_or((family, "0"));
        return Some((major.parse().ok()?, minor.parse().ok()?, 0));
    }
    let (major, rest) = number.split_at(number.len().checked_sub(2)?);
    let rest = u8::from_str_radix(rest, 16).ok()?;
    Some((major.parse().ok()?, rest >> 4, rest & 15))
}

fn add_features<'r>(
    records: &'r Records,
    names: impl Iterator<Item = &'r str>,
    features: &mut Features,
) -> Result<()> {
    for name in names {
        if features.insert(name.to_owned()) {
            add_features(records, records.get(name)?.list("Implies"), features)?;
        }
    }
    Ok(())
}

impl Processor {
    /// The features in `mode`, if the processor has that mode.
    fn features_in(&self, mode: usize) -> Option<Features> {
        const WAVES: [&str; 2] = ["FeatureWavefrontSize32", "FeatureWavefrontSize64"];
        if self.features.contains(WAVES[!mode & 1]) {
            return None;
        }
        let mut features = self.features.clone();
        features.insert(WAVES[mode & 1].to_owned());
        features.remove("FeatureRealTrue16Insts");
        if mode & 2 != 0 && features.contains("FeatureTrue16BitInsts") {
            features.insert("FeatureRealTrue16Insts".to_owned());
        }
        Some(features)
    }
}

/// Where each of the assembler's predicates holds.
pub struct Predicates<'r> {
    everywhere: Availability,
    by_name: HashMap<&'r str, Availability>,
}

impl<'r> Predicates<'r> {
    pub fn new(records: &'r Records, processors: &[Processor]) -> Self {
        let modes: [Vec<_>; 4] = std::array::from_fn(|mode| {
            processors.iter().map(|processor| processor.features_in(mode)).collect()
        });
        let evaluate = |condition: &Value| {
            Availability(modes.each_ref().map(|processors| {
                processors.iter().rev().fold(0, |set, features| {
                    let is_in = features.as_ref().is_some_and(|have| holds(condition, have));
                    set << 1 | u64::from(is_in)
                })
            }))
        };
        let by_name = records
            .of_class("Predicate")
            .map(|(name, predicate)| (name, evaluate(predicate.value("AssemblerCondDag"))));
        Self { everywhere: evaluate(&Value::Unset), by_name: by_name.collect() }
    }

    pub fn of(&self, record: &Record) -> Availability {
        record.list("Predicates").fold(self.everywhere, |all, name| all.and(self.by_name[name]))
    }
}

fn holds(condition: &Value, features: &Features) -> bool {
    match condition {
        Value::Text(feature) => features.contains(feature),
        Value::Dag(operator, arguments) => {
            let mut values = arguments.iter().map(|(argument, _)| holds(argument, features));
            match operator.as_str() {
                "any_of" => values.any(|value| value),
                "not" => !values.any(|value| value),
                _ => values.all(|value| value),
            }
        }
        // A predicate with no condition concerns only the code generator.
        _ => true,
    }
}
