use encoding_rs::{GBK, WINDOWS_1252};

use crate::common::read;

const WESTERN: [&str; 7] = [
    "grün rot\nrot grün",
    "Grün, Blau, Weiß\nBlau, Weiß, Grün\nWeiß, Grün, Blau",
    "marrón rojo\nrojo marrón\n-",
    "“red” “blue”\n“blue” “red”",
    "Niveau spécial\nrouge bleu\nbleu rouge",
    "3×2\n1 2 3\n4 – 5",
    "1\u{a0}2\u{a0}3\n4\u{a0}5\u{a0}6\n7\u{a0}0\u{a0}8",
];
const CHINESE: [&str; 7] = [
    "红蓝绿黄/蓝红黄绿/绿黄红蓝/黄绿蓝红",
    "红 蓝 绿\n蓝 绿 红\n绿 红 蓝",
    "黄，粉，粉\r\n橙，黄，橙\r\n粉，橙，黄\r\n",
    "红色、绿色\n绿色、红色\n空",
    "第3关\nRB\nBR",
    "紫棕灰\n棕灰紫\n灰紫棕",
    "４，１，３\n０，２，５\n７，８，６",
];

#[test]
fn a_file_in_an_encoding_of_windows_reads_as_the_same_in_utf8() {
    let mut misread = Vec::new();
    for (encoding, texts) in [(WINDOWS_1252, WESTERN), (GBK, CHINESE)] {
        for text in texts {
            if read(&encoding.encode(text).0) != Ok(read(text).unwrap()) {
                misread.push(text);
            }
        }
    }
    assert!(misread.is_empty(), "{misread:?}");
}

#[test]
fn utf16_reads_in_either_byte_order() {
    let marked = WESTERN.iter().chain(&CHINESE).map(|text| format!("\u{feff}{text}"));
    for text in marked.chain(["red blue\r\nblue red".to_owned()]) {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(read(&bytes), read(&text), "{text}");
        }
    }
}
