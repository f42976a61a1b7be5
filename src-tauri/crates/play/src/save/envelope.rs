//! A file is a map of records, each with its own checksum, and a header that lists them.

use std::collections::{BTreeMap, HashMap};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const VERSION: u64 = 3;
pub(super) const HEADER: &str = "header";

/// The keys and values of a store file.
pub type Entries = HashMap<String, Value>;

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    version: u64,
    /// The keys of the other records, sorted.
    pub records: Vec<String>,
}

impl Header {
    pub(super) fn is_newer(data: &Value) -> bool {
        data.get("version").and_then(Value::as_u64).is_some_and(|version| version > VERSION)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soundness {
    Whole,
    Damaged,
    /// Written by a newer version, and so not read.
    Newer,
}

/// The sound records of a file.
pub struct Opened<T> {
    pub soundness: Soundness,
    records: BTreeMap<String, T>,
    /// What the file should hold, if its header survives.
    listed: Option<Vec<String>>,
}

impl<T: DeserializeOwned> Opened<T> {
    /// A file that could not be read at all is one with no entries.
    pub fn new(mut entries: Entries) -> Self {
        let header = entries.remove(HEADER).and_then(|entry| unseal(HEADER, entry));
        if header.as_ref().is_some_and(Header::is_newer) {
            return Self { soundness: Soundness::Newer, records: BTreeMap::new(), listed: None };
        }
        let listed = header.and_then(|header| Header::deserialize(header).ok()).map(|header| header.records);
        let count = entries.len();
        let read = |(key, entry): (String, Value)| Some((T::deserialize(unseal(&key, entry)?).ok()?, key));
        let records = entries.into_iter().filter_map(read).map(|(record, key)| (key, record)).collect();
        let mut opened = Self { soundness: Soundness::Damaged, records, listed };
        if opened.records.len() == count && opened.is_complete() {
            opened.soundness = Soundness::Whole;
        }
        opened
    }

    /// Takes what is missing from an earlier save, and returns whether nothing is missing now.
    pub fn mend(&mut self, earlier: Self) -> bool {
        let listed = self.listed.take();
        for (key, record) in earlier.records {
            if listed.as_ref().is_none_or(|listed| listed.binary_search(&key).is_ok()) {
                self.records.entry(key).or_insert(record);
            }
        }
        self.listed = listed.or(earlier.listed);
        self.is_complete()
    }

    fn is_complete(&self) -> bool {
        self.listed.as_ref().is_some_and(|listed| listed.iter().all(|key| self.records.contains_key(key)))
    }

    pub fn into_records(self) -> Vec<T> {
        self.records.into_values().collect()
    }
}

pub(super) fn seal<T: Serialize>(records: impl Iterator<Item = (String, T)>) -> Entries {
    let mut entries: Entries = records.map(|(key, record)| (key.clone(), seal_one(&key, &record))).collect();
    let header = seal_header(entries.keys().cloned().collect());
    entries.insert(HEADER.to_owned(), header);
    entries
}

pub(super) fn seal_header(mut records: Vec<String>) -> Value {
    records.sort_unstable();
    seal_one(HEADER, &Header { version: VERSION, records })
}

pub(super) fn seal_one(key: &str, record: &impl Serialize) -> Value {
    let mut data = serde_json::to_value(record).unwrap_or_default();
    let mut entry = json!({ "crc": checksum(key, &mut data) });
    entry["data"] = data;
    entry
}

fn unseal(key: &str, mut entry: Value) -> Option<Value> {
    let mut data = entry.get_mut("data")?.take();
    is_intact(key, &mut data, entry.get("crc")?.as_u64()?).then_some(data)
}

pub(super) fn is_intact(key: &str, data: &mut Value, crc: u64) -> bool {
    crc == u64::from(checksum(key, data))
}

/// The CRC-32 of the key and the data as compact JSON with sorted keys.
fn checksum(key: &str, data: &mut Value) -> u32 {
    data.sort_all_objects();
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(key.as_bytes());
    hasher.update(&serde_json::to_vec(data).unwrap_or_default());
    hasher.finalize()
}
