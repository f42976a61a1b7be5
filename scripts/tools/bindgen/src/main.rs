//! `bindgen WASM NAME FOLDER` writes `NAME.js` and `NAME_bg.wasm`. Unlike an installed `wasm-bindgen`, it
//! always has the version that `Cargo.lock` gives the library.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [wasm, name, folder] = &arguments[..] else { bail!("usage: bindgen WASM NAME FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name(name).web(true)?;
    bindgen.typescript(false).remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder)
}
