#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    avoid_blank_window_on_nvidia();
    tubes_and_tiles_app::run();
}

/// Some NVIDIA drivers show nothing with WebKitGTK's DMA-BUF renderer (tauri#9304). Starting again
/// with the variable set avoids changing the environment of a running process, which is unsafe.
#[cfg(target_os = "linux")]
fn avoid_blank_window_on_nvidia() {
    use std::os::unix::process::CommandExt;
    const SWITCH: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
    if std::path::Path::new("/proc/driver/nvidia/version").exists()
        && std::env::var_os(SWITCH).is_none()
        && let Ok(program) = std::env::current_exe()
    {
        // `exec` returns only if it fails, and then the app starts as it is.
        let _ = std::process::Command::new(program).args(std::env::args_os().skip(1)).env(SWITCH, "1").exec();
    }
}
