use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MAX_COLOURS, palette};

/// What a colour is called and looks like where it came from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Paint {
    pub name: Option<String>,
    pub rgb: Option<[u8; 3]>,
}

impl Paint {
    /// A paint for every colour, with its own name or else the palette's.
    pub fn all_named(paints: &[Self]) -> Vec<Self> {
        let paint = |colour: u8| {
            let given = paints.get(usize::from(colour)).cloned().unwrap_or_default();
            Self { name: given.name.or_else(|| palette::english_name(colour).map(str::to_owned)), ..given }
        };
        (0..MAX_COLOURS as u8).map(paint).collect()
    }

    /// Its name, unless that was only chosen to describe a colour in a picture.
    pub fn typed_name(&self) -> Option<&str> {
        let name = self.name.as_deref()?;
        let follows_from_name = |rgb| palette::is_other_rgb(rgb) || palette::written_rgb(name) == Some(rgb);
        self.rgb.is_none_or(follows_from_name).then_some(name)
    }

    /// Its typed name, or else its colour as `#rrggbb`.
    pub(super) fn label(&self) -> Option<String> {
        let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
        self.typed_name().map(str::to_owned).or(self.rgb.map(hex))
    }
}
