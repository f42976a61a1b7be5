use play::save::Record;

use super::*;

const SAVE: &str = include_str!("../../crates/play/tests/fixtures/save-1.json");

/// Reads and writes as the plugin does, which needs a running app.
struct PlainFiles;

impl Files for PlainFiles {
    fn read(&self, path: &Path) -> io::Result<Entries> {
        Ok(serde_json::from_slice(&fs::read(path)?)?)
    }

    fn write(&self, path: &Path, entries: Entries) -> io::Result<()> {
        fs::write(path, serde_json::to_vec(&entries)?)
    }
}

/// Loads from a folder with these files and saves twice. Returns the number of records, the
/// notice and the contents of every file afterwards.
fn launch(files: &[(&str, &str)]) -> (usize, Option<Notice>, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut file = SaveFile::new(Arc::new(PlainFiles), folder.path().join("save.json"));
    let (records, notice) = file.load::<Record>();
    for _ in 0..2 {
        file.write(Entries::new()).unwrap();
    }
    let left =
        fs::read_dir(folder.path()).unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    (records.len(), notice, left.collect())
}

#[test]
fn a_crash_at_any_point_of_a_write_loses_nothing() {
    let half = &SAVE[..200];
    for files in [
        [("save.json", SAVE), ("save.new.json", half)],
        [("save.previous.json", half), ("save.new.json", SAVE)],
    ] {
        let (records, notice, _) = launch(&files);
        assert_eq!((records, notice), (4, None));
    }
    assert_eq!(launch(&[("save.new.json", half)]).1, None);
}

#[test]
fn damaged_files_are_set_aside_and_never_overwritten() {
    let one_bad_record = SAVE.replace("\"symbols\":true", "\"symbols\":false");
    let cases = [
        ("", SAVE, 4, Notice::Recovered),
        (&one_bad_record, SAVE, 4, Notice::Recovered),
        (&one_bad_record, "{", 3, Notice::Damaged),
        ("[]", "{", 0, Notice::Damaged),
    ];
    for (current, previous, records, notice) in cases {
        let found = launch(&[
            ("save.json", current),
            ("save.previous.json", previous),
            ("save.damaged-1.json", "old"),
        ]);
        assert_eq!((found.0, found.1), (records, Some(notice)));
        assert!(
            [current, previous, "old"].iter().all(|&text| text == SAVE || found.2.contains(&text.to_owned()))
        );
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_opened_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (path, absent_drive) = (folder.path().join("save.json"), folder.path().join("drive/save.json"));
    std::os::unix::fs::symlink(&absent_drive, &path).unwrap();
    let mut file = SaveFile::new(Arc::new(PlainFiles), path.clone());
    assert!(matches!(file.load::<Record>().1, Some(Notice::Unreadable { .. })));
    file.write(Entries::new()).unwrap();
    assert_eq!(fs::read_link(path).unwrap(), absent_drive);
}

#[test]
fn a_save_cut_or_changed_at_any_byte_is_set_aside_whole() {
    let save = SAVE.trim_end();
    for at in 0..save.len() {
        let changed =
            [&save[..at], &char::from(save.as_bytes()[at] ^ 1).to_string(), &save[at + 1..]].concat();
        for damaged in [&save[..at], &changed] {
            let (records, notice, files) = launch(&[("save.json", damaged), ("save.previous.json", SAVE)]);
            assert_eq!((records, notice), (4, Some(Notice::Recovered)), "{damaged}");
            assert!(files.iter().any(|file| file == damaged));
        }
    }
}
