use std::process::{Command, Output};

use crate::common::tubetile;

fn write_pages(folder: &std::path::Path) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tubetile")).arg("man").arg(folder).output().unwrap()
}

#[test]
fn each_shell_is_told_the_commands_and_their_options() {
    for (shell, mark) in
        [("bash", "complete -F"), ("zsh", "#compdef tubetile"), ("fish", "complete -c tubetile")]
    {
        let script = tubetile(&format!("completions {shell}"), "").out;
        for words in [mark, "ladder", "time-limit"] {
            assert!(script.contains(words), "{shell} lacks {words}");
        }
    }
}

#[test]
fn each_command_has_a_man_page_with_its_options() {
    let folder = tempfile::tempdir().unwrap();
    assert!(write_pages(folder.path()).status.success());
    for (page, words) in [
        ("tubetile.1", r"tubetile\-solve(1)"),
        ("tubetile-solve.1", r"time\-limit"),
        ("tubetile-generate-water.1", r"min\-moves"),
    ] {
        assert!(std::fs::read_to_string(folder.path().join(page)).unwrap().contains(words), "{page}");
    }
}

#[test]
fn a_missing_folder_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let output = write_pages(&folder.path().join("missing"));
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"tubetile: can't write"));
}
