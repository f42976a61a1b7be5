//! Every layer has a label as well as a colour, so a drawing reads without its colours too.

use std::collections::BTreeSet;

use puzzles::water::palette::{self, english_name, letter};
use puzzles::water::{Paint, WaterDraft};

use crate::language::Language;
use crate::swatch::swatch;

const LABEL_WIDTH: usize = 3;

/// How the colours of one level are shown.
pub(super) struct Palette<'a> {
    paints: &'a [Paint],
    used: BTreeSet<u8>,
    labels: Labels,
}

/// All the colours are labelled alike, so that no two labels can clash.
#[derive(PartialEq)]
enum Labels {
    /// As in the level's JSON.
    Numbers,
    /// As they were typed, if every name is short.
    Names,
    /// With a key to their names.
    Letters,
}

impl<'a> Palette<'a> {
    pub(super) fn of(draft: &'a WaterDraft) -> Self {
        let used: BTreeSet<u8> = draft.tubes.iter().flatten().flatten().copied().collect();
        let mut palette = Self { paints: &draft.paints, used, labels: Labels::Letters };
        let is_short = |name: &str| name.len() <= LABEL_WIDTH && name.is_ascii();
        if draft.paints.is_empty() {
            palette.labels = Labels::Numbers;
        } else if palette.used.iter().all(|&colour| palette.name(colour).is_some_and(is_short)) {
            palette.labels = Labels::Names;
        }
        palette
    }

    fn name(&self, colour: u8) -> Option<&str> {
        self.paints.get(usize::from(colour))?.typed_name()
    }

    pub(super) fn layer(&self, colour: Option<u8>) -> String {
        let Some(colour) = colour else { return " ? ".to_owned() };
        let label = match self.labels {
            Labels::Numbers => colour.to_string(),
            Labels::Names => self.name(colour).unwrap_or_default().to_owned(),
            Labels::Letters => letter(colour).to_string(),
        };
        let own_rgb = self.paints.get(usize::from(colour)).and_then(|paint| paint.rgb);
        let rgb = own_rgb.or(palette::Palette::Standard.rgb(colour));
        swatch(&format!("{label:^LABEL_WIDTH$}"), rgb.unwrap_or_default())
    }

    pub(super) fn key(&self, language: Language) -> Vec<String> {
        const ENTRIES_IN_A_LINE: usize = 5;
        let entry = |&colour: &u8| {
            let fitted = self.paints.get(usize::from(colour)).and_then(|paint| paint.name.as_deref());
            let described = || Some(language.colour(fitted.or(english_name(colour))?));
            let name = self.name(colour).map(str::to_owned).or_else(described)?;
            Some(format!("{} {name}", self.layer(Some(colour))))
        };
        let named = self.used.iter().filter(|_| self.labels == Labels::Letters);
        let entries: Vec<_> = named.filter_map(entry).collect();
        entries.chunks(ENTRIES_IN_A_LINE).map(|line| line.join("  ")).collect()
    }
}
