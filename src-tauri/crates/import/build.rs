//! Takes the colours' names out of each language's catalogue. Whole catalogues would swell a browser's download.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use serde::Deserialize;
use serde_json::{Map, Value};

const LOCALES: &str = "../../../ui/locales";

#[derive(Deserialize)]
struct Language {
    tag: String,
}

#[derive(Deserialize)]
struct Catalogue {
    typed: Map<String, Value>,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let read = |name: &str| fs::read(format!("{LOCALES}/{name}.json"));
    let mut tables = Vec::new();
    for Language { tag } in serde_json::from_slice::<Vec<_>>(&read("index")?)? {
        let Catalogue { typed } = serde_json::from_slice(&read(&tag)?)?;
        let rows: Vec<_> = typed.iter().map(|(colour, names)| format!("({colour:?}, {names})")).collect();
        tables.push(format!("&[{}]", rows.join(", ")));
    }
    let file = Path::new(&env::var("OUT_DIR")?).join("colour_names.rs");
    Ok(fs::write(file, format!("&[{}]", tables.join(",\n")))?)
}
