//! A file of records that is too long to hold as JSON, written and read one record at a time.

use std::fmt;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::marker::PhantomData;

use encoding_rs_io::DecodeReaderBytes;
use serde::de::{self, DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::envelope::{HEADER, Header, Soundness, is_intact, seal_header, seal_one};

/// The header goes first, so that an older app knows a newer file at once.
pub(super) fn write_records<T: Serialize>(records: &[(String, T)], out: impl Write) -> io::Result<()> {
    let header = (HEADER, seal_header(records.iter().map(|(key, _)| key.clone()).collect()));
    let sealed = records.iter().map(|(key, record)| (key.as_str(), seal_one(key, record)));
    let mut out = BufWriter::new(out);
    serde_json::Serializer::new(&mut out).collect_map([header].into_iter().chain(sealed))?;
    out.flush()
}

/// Hands each sound record to `take`. It fails as soon as the text is not a map of records.
pub(super) fn read_records<T: DeserializeOwned>(
    file: impl Read,
    take: impl FnMut(T),
) -> serde_json::Result<Soundness> {
    let mut reader = RecordReader {
        take,
        record: PhantomData,
        header: None,
        keys: Vec::new(),
        has_damage: false,
        is_newer: false,
    };
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(DecodeReaderBytes::new(file)));
    let parsed = json.deserialize_map(&mut reader).and_then(|()| json.end());
    if reader.is_newer {
        return Ok(Soundness::Newer);
    }
    parsed?;
    reader.keys.sort_unstable();
    let is_complete = reader.header.is_some_and(|header| header.records == reader.keys);
    Ok(if is_complete && !reader.has_damage { Soundness::Whole } else { Soundness::Damaged })
}

#[derive(Deserialize)]
struct Sealed {
    crc: u64,
    data: Value,
}

struct RecordReader<T, Take> {
    take: Take,
    record: PhantomData<T>,
    header: Option<Header>,
    keys: Vec<String>,
    has_damage: bool,
    is_newer: bool,
}

impl<T: DeserializeOwned, Take: FnMut(T)> RecordReader<T, Take> {
    fn read(&mut self, key: String, Sealed { crc, mut data }: Sealed) {
        if !is_intact(&key, &mut data, crc) {
            self.has_damage = true;
        } else if key == HEADER {
            self.is_newer = Header::is_newer(&data);
            self.header = Header::deserialize(data).ok();
        } else if let Ok(record) = T::deserialize(data) {
            self.keys.push(key);
            (self.take)(record);
        } else {
            self.has_damage = true;
        }
    }
}

impl<'de, T: DeserializeOwned, Take: FnMut(T)> Visitor<'de> for &mut RecordReader<T, Take> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map of records")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<(), Map::Error> {
        while let Some((key, sealed)) = map.next_entry()? {
            self.read(key, sealed);
            if self.is_newer {
                return Err(de::Error::custom("it is from a newer version"));
            }
        }
        Ok(())
    }
}
