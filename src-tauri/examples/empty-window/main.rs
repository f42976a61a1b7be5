//! A Tauri window with nothing in it: the baseline for launch time and memory in `scripts/bench`.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("examples/empty-window/tauri.conf.json"))
}
