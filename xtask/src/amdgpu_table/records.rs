//! TableGen's JSON dump, streamed so that only the fields in use are kept.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::Value as Json;

#[rustfmt::skip]
const FIELDS: &[&str] = &[
    "!superclasses", "A16", "AsmString", "AsmVariantName", "AssemblerCondDag", "BVH", "BaseOpcode",
    "Constraints", "Coordinates", "Defs", "Features", "FromMnemonic", "G16", "Gradients", "Implies",
    "InOperandList", "IsOptional", "LodOrClampOrMip", "MSAA", "Name", "NumExtraArgs", "OperandType",
    "OutOperandList", "ParserMatchClass", "ParserMethod", "Predicates", "PseudoInstr", "RegClass",
    "ResultInst", "Sampler", "Size", "TSFlags", "ToMnemonic", "Uses", "isBarrier", "isBranch",
    "isCall", "isCodeGenOnly", "isPseudo", "isReturn", "is_buffer", "mayLoad", "mayStore",
];

pub struct Records(BTreeMap<String, Record>);

#[derive(Default)]
pub struct Record(BTreeMap<&'static str, Value>);

pub enum Value {
    Unset,
    /// An integer, or a row of bits.
    Number(u64),
    /// A string, or the name of another record.
    Text(String),
    List(Vec<Value>),
    /// An operator with arguments, each of which may have a name.
    Dag(String, Vec<(Value, String)>),
}

impl Records {
    pub fn read(path: &Path) -> Result<Self> {
        let file = File::open(path).with_context(|| path.display().to_string())?;
        Ok(Self(serde_json::from_reader(BufReader::with_capacity(1 << 20, file))?))
    }

    pub fn get(&self, name: &str) -> Result<&Record> {
        self.0.get(name).with_context(|| format!("no record is named `{name}`"))
    }

    /// The records that derive from `class`, in the order of their names.
    pub fn of_class<'r>(&'r self, class: &'r str) -> impl Iterator<Item = (&'r str, &'r Record)> {
        let records = self.0.iter().map(|(name, record)| (name.as_str(), record));
        records.filter(move |(_, record)| record.list("!superclasses").any(|name| name == class))
    }
}

impl Record {
    pub fn value(&self, field: &str) -> &Value {
        assert!(FIELDS.contains(&field), "`{field}` is not among the fields that are kept");
        self.0.get(field).unwrap_or(&Value::Unset)
    }

    pub fn text(&self, field: &str) -> &str {
        self.value(field).text()
    }

    pub fn number(&self, field: &str) -> u64 {
        if let Value::Number(number) = self.value(field) { *number } else { 0 }
    }

    pub fn flag(&self, field: &str) -> bool {
        self.number(field) != 0
    }

    pub fn list(&self, field: &str) -> impl Iterator<Item = &str> + use<'_> {
        let items = if let Value::List(items) = self.value(field) { &items[..] } else { &[] };
        items.iter().map(Value::text)
    }

    /// The arguments of a dag, as (name, type).
    pub fn arguments(&self, field: &str) -> impl Iterator<Item = (&str, &str)> + use<'_> {
        let items = if let Value::Dag(_, items) = self.value(field) { &items[..] } else { &[] };
        items.iter().map(|(value, name)| (name.as_str(), value.text()))
    }
}

impl Value {
    /// A string, a record's name or a dag's operator. Any other value is empty.
    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) | Self::Dag(text, _) => text,
            _ => "",
        }
    }

    fn new(json: &Json) -> Self {
        let text = |json: &Json| json.as_str().unwrap_or_default().to_owned();
        match json {
            Json::Number(number) => Self::Number(number.as_u64().unwrap_or(0)),
            Json::String(text) => Self::Text(text.clone()),
            Json::Array(bits) if bits.first().is_some_and(Json::is_number) => {
                Self::Number(bits.iter().rev().fold(0, |all, bit| all << 1 | u64::from(bit == 1)))
            }
            Json::Array(items) => Self::List(items.iter().map(Self::new).collect()),
            Json::Object(_) if json["kind"] == "def" => Self::Text(text(&json["def"])),
            Json::Object(_) if json["kind"] == "dag" => {
                let arguments = json["args"].as_array().into_iter().flatten();
                let arguments = arguments.map(|pair| (Self::new(&pair[0]), text(&pair[1])));
                Self::Dag(text(&json["operator"]["def"]), arguments.collect())
            }
            _ => Self::Unset,
        }
    }
}

impl<'de> Deserialize<'de> for Record {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RecordVisitor)
    }
}

struct RecordVisitor;

impl<'de> Visitor<'de> for RecordVisitor {
    type Value = Record;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a TableGen record")
    }

    /// The dump's version number stands among the records.
    fn visit_u64<E>(self, _: u64) -> Result<Record, E> {
        Ok(Record::default())
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Record, M::Error> {
        let mut record = Record::default();
        while let Some(key) = map.next_key::<String>()? {
            match FIELDS.iter().find(|field| **field == key) {
                Some(field) => _ = record.0.insert(field, Value::new(&map.next_value()?)),
                None => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        Ok(record)
    }
}
