use encoding_rs::{GBK, WINDOWS_1251, WINDOWS_1252};
use import::{ImportError, Options, Reading};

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
const WITH_RULES: [&str; 6] = [
    "# 从上往下\nRBB\nBRR",
    "球\nRBB\nBRR",
    "每管4层\nloose\nRB\nBR\n-",
    "目标：螺旋\n4 1 3/0 2 5/7 8 6",
    "红蓝空\n蓝红红\n蓝空空",
    "RBB\nBRR\n空",
];

fn read_in(locale: &str, bytes: &[u8]) -> Result<Reading, ImportError> {
    import::read(bytes, Options { locale: Some(locale), ..Options::default() })
}

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|to_bytes| text.encode_utf16().flat_map(to_bytes).collect())
}

#[test]
fn a_file_in_the_windows_encoding_of_the_users_region_reads_as_the_same_in_utf8() {
    let cases = [
        (WINDOWS_1252, "en-US", &WESTERN[..]),
        (WINDOWS_1252, "de-DE", &WESTERN),
        (GBK, "zh-CN", &CHINESE),
        (GBK, "zh-Hans-CN", &WITH_RULES),
        (WINDOWS_1251, "ru-RU", &["красный синий\nсиний красный"]),
    ];
    for (encoding, locale, texts) in cases {
        for text in texts {
            assert_eq!(read_in(locale, &encoding.encode(text).0), Ok(read(text).unwrap()), "{text}");
        }
    }
}

#[test]
fn any_string_will_do_for_a_locale() {
    for locale in ["", "C", "-", "en-U.", "zh-中", "es-419", "EN-US-POSIX"] {
        assert!(read_in(locale, b"gr\xfcn rot\nrot gr\xfcn").is_ok(), "{locale}");
    }
}

#[test]
fn utf16_reads_in_either_byte_order_with_its_mark_or_in_ascii() {
    let marked = WESTERN.iter().chain(&CHINESE).map(|text| format!("\u{feff}{text}"));
    for text in marked.chain(["red blue\r\nblue red".to_owned()]) {
        for bytes in utf16(&text) {
            assert_eq!(read(&bytes), Ok(read(&text).unwrap()), "{text}");
        }
    }
}
