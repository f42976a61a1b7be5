//! `tubetile`'s part of the catalogues. The page's tests hold the other languages to English.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use serde_json::Value;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

fn keys_in(group: &Value, prefix: &str) -> Vec<String> {
    let Some(entries) = group.as_object() else {
        return vec![prefix.trim_end_matches("_one").trim_end_matches("_other").to_owned()];
    };
    entries.iter().flat_map(|(name, entry)| keys_in(entry, &format!("{prefix}.{name}"))).collect()
}

fn keys_used(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|entry| keys_used(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    source.split('"').filter(|literal| literal.starts_with("tubetile.")).map(str::to_owned).collect()
}

#[test]
fn the_catalogue_has_exactly_the_keys_that_the_source_uses() {
    let english = fs::read(format!("{CRATE}/../../../ui/locales/en.json")).unwrap();
    let english: Value = serde_json::from_slice(&english).unwrap();
    let listed = BTreeSet::from_iter(keys_in(&english["tubetile"], "tubetile"));
    assert_eq!(BTreeSet::from_iter(keys_used(&Path::new(CRATE).join("src"))), listed);
}
