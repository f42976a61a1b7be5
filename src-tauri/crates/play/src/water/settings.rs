use std::collections::BTreeSet;

use puzzles::water::Paint;
use puzzles::water::palette::{Palette, has_close_shades};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::WaterBoard;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct WaterSettings {
    /// Each colour has a symbol too.
    pub symbols: bool,
    /// The player has answered the offer of symbols, or has won a level beside it.
    pub symbols_offered: bool,
    pub palette: Palette,
    pub pour_speed: PourSpeed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PourSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl WaterSettings {
    /// Only the colours in sight count, so the offer gives no hidden layer away.
    pub(crate) fn offers_symbols(self, board: &WaterBoard, paints: &[Paint]) -> bool {
        if self.symbols || self.symbols_offered {
            return false;
        }
        let colours: BTreeSet<u8> =
            board.tubes.iter().flat_map(|tube| &tube.layers).flatten().copied().collect();
        let own_shade = |colour: u8| paints.get(usize::from(colour))?.rgb;
        let shade = |colour| own_shade(colour).or(self.palette.rgb(colour));
        has_close_shades(&colours.into_iter().filter_map(shade).collect::<Vec<_>>())
    }
}
