fn main() {
    // The page is embedded, and a new file in it must rebuild the app too.
    println!("cargo:rerun-if-changed=../ui");
    // Listing the commands puts them under the capability file.
    let manifest = tauri_build::AppManifest::new().commands(&[
        "watch",
        "act",
        "level_marks",
        "records",
        "replay",
        "review",
        "photo",
        "set_photo",
        "import",
        "watch_drops",
        "guide",
        "share",
        "take_position",
        "lab",
        "cancel_lab",
        "export_progress",
        "compare_progress",
        "import_progress",
        "last_backup",
    ]);
    if let Err(error) = tauri_build::try_build(tauri_build::Attributes::new().app_manifest(manifest)) {
        println!("cargo::error={error:#}");
    }
}
