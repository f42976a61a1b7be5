//! Tells when a phone's player has come back.

use tauri::WindowEvent;

pub(super) fn is_return(event: &WindowEvent) -> bool {
    match event {
        #[cfg(mobile)]
        WindowEvent::Resumed => true,
        // Control Centre suspends an iOS app without hiding it, and closing it only gives the focus back.
        WindowEvent::Focused(is_focused) => *is_focused,
        _ => false,
    }
}

#[test]
fn the_focus_coming_back_is_a_return_and_its_loss_is_not() {
    assert!(is_return(&WindowEvent::Focused(true)));
    assert!(!is_return(&WindowEvent::Focused(false)));
}
