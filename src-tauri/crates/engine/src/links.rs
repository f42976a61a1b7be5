//! Links as the page meets them: found in a text, or ready to be sent.

use import::ImportError;
use play::Topic;
use puzzles::link::{APP_ADDRESS, Link, find_codes};
use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;
use serde_json::json;
use ts_rs::TS;

/// What follows the `#` of a lab example's address, before its topic.
const LAB: &str = "lab/";
/// A phone can't make out a finer code on another's screen.
const MOST_QR_MODULES: i32 = 109;

/// Where a link leads.
#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum LinkTarget {
    /// The request `Challenge` checks it.
    Challenge { code: String },
    /// With no topic that this version knows, the list of the examples.
    Lab { topic: Option<Topic> },
}

impl LinkTarget {
    pub(crate) fn find(text: &str) -> Result<Option<Self>, ImportError> {
        if let Some((_, rest)) = text.split_once(&format!("#{LAB}")) {
            let name = rest.split(|letter: char| !letter.is_ascii_alphabetic() && letter != '_').next();
            return Ok(Some(Self::Lab { topic: serde_json::from_value(name.into()).ok() }));
        }
        match find_codes(text)[..] {
            [] => Ok(None),
            [code] => Ok(Some(Self::Challenge { code: code.to_owned() })),
            ref several => Err(ImportError::Several { count: several.len() }),
        }
    }
}

#[derive(Serialize, TS)]
pub(crate) struct SharedLink {
    address: String,
    /// The rows of its QR code, with `true` for dark. `None` if it is too long for one.
    qr: Option<Vec<Vec<bool>>>,
    /// The win was too long to go with the puzzle.
    lacks_win: bool,
    /// It leads to no site, so only the installed app opens it unless it is pasted.
    needs_app: bool,
}

impl SharedLink {
    pub(crate) fn of_puzzle(site: &str, link: Link) -> Result<Self, ImportError> {
        Ok(match link.code() {
            Ok(code) => Self::new(site, &code),
            Err(_) => Self { lacks_win: true, ..Self::new(site, &Link { win: None, ..link }.code()?) },
        })
    }

    pub(crate) fn of_lab(site: &str, topic: Topic) -> Self {
        let name = json!(topic);
        Self::new(site, &format!("{LAB}{}", name.as_str().unwrap_or_default()))
    }

    fn new(site: &str, fragment: &str) -> Self {
        let address = format!("{site}#{fragment}");
        let code = QrCode::encode_text(&address, QrCodeEcc::Low).ok();
        let rows = |code: QrCode| {
            let row = |y| (0..code.size()).map(|x| code.get_module(x, y)).collect();
            (0..code.size()).map(row).collect()
        };
        Self {
            address,
            qr: code.filter(|code| code.size() <= MOST_QR_MODULES).map(rows),
            lacks_win: false,
            needs_app: site == APP_ADDRESS,
        }
    }
}
