//! A level and its solution as text for people.

use super::{Finish, Paint, Pour, PourRule, Vessel, Water, WaterDraft, palette};
use crate::Puzzle;

impl WaterDraft {
    /// Those that keep the colours' names come first, and of those the shortest.
    pub(crate) fn texts(&self) -> Vec<String> {
        let counts = format!("{} {}", self.tubes.len(), self.capacity);
        let (above, below) = (general_rules(self), special_tubes(self));
        let with_rules = |middle: &[String]| [&above, middle, &below].concat().join("\n");
        let forms = |tubes: String| {
            let bare = with_rules(std::slice::from_ref(&tubes));
            let counted = with_rules(&[counts.clone(), tubes]);
            if self.looks_like_tiles() { Vec::new() } else { vec![bare, counted] }
        };
        let mut texts = Vec::new();
        // The rules of special tubes name their colours, so the layers must too.
        if !self.paints.is_empty() || !self.vessels.is_empty() {
            texts.extend(forms(names(self)));
            texts.push(self.json_with_names().to_string());
        }
        texts.extend(forms(letters(self)));
        texts.push(self.json_with_numbers().to_string());
        texts
    }

    /// Colours that hardly repeat would be taken for tiles, unless the word `loose` stands above them.
    fn looks_like_tiles(&self) -> bool {
        let colours = self.counts().iter().filter(|&&layers| layers > 0).count();
        colours * 3 > self.tubes.concat().len() * 2 && self.finish == Finish::Strict
    }
}

fn general_rules(draft: &WaterDraft) -> Vec<String> {
    let sizes: Vec<_> = draft.vessels.iter().map(|vessel| vessel.capacity.to_string()).collect();
    let rules = [
        (draft.finish == Finish::Loose).then(|| "loose".to_owned()),
        (draft.pour == PourRule::One).then(|| "balls".to_owned()),
        (!draft.has_equal_tubes()).then(|| format!("capacities: {}", sizes.join(" "))),
    ];
    rules.into_iter().flatten().collect()
}

fn special_tubes(draft: &WaterDraft) -> Vec<String> {
    let paints = Paint::all_named(&draft.paints);
    let name = |colour: u8| paints.get(usize::from(colour))?.name.as_deref();
    let rule =
        |(tube, vessel): (usize, &Vessel)| Some(format!("tube {tube} {}", vessel.special?.in_words(name)?));
    (1..).zip(&draft.vessels).filter_map(rule).collect()
}

fn letters(draft: &WaterDraft) -> String {
    let spell = |tube: &Vec<Option<u8>>| -> String {
        tube.iter().map(|layer| layer.map_or('?', palette::letter)).collect()
    };
    draft.tubes.iter().map(spell).collect::<Vec<_>>().join("/")
}

/// A tube a line, or all on one line if every name is a single character.
fn names(draft: &WaterDraft) -> String {
    let paints = Paint::all_named(&draft.paints);
    let name = |layer: &Option<u8>| {
        let paint = layer.and_then(|colour| paints.get(usize::from(colour)));
        paint.and_then(|paint| paint.name.as_deref()).unwrap_or("?")
    };
    let tubes: Vec<Vec<_>> = draft.tubes.iter().map(|tube| tube.iter().map(name).collect()).collect();
    if tubes.iter().flatten().all(|name| name.chars().count() == 1) {
        return tubes.iter().map(|tube| tube.concat()).collect::<Vec<_>>().join("/");
    }
    let line = |tube: &Vec<_>| if tube.is_empty() { "-".to_owned() } else { tube.join(", ") };
    tubes.iter().map(line).collect::<Vec<_>>().join("\n")
}

impl Pour {
    /// As in `1-4 2-1`, with tubes counted from 1.
    pub(crate) fn spell(pours: &[Self]) -> String {
        let words: Vec<_> = pours.iter().map(|pour| format!("{}-{}", pour.from + 1, pour.to + 1)).collect();
        words.join(" ")
    }
}

impl Water {
    pub fn moves_in_words(&self, pours: &[Pour], paints: &[Paint]) -> Vec<String> {
        let mut water = self.clone();
        let mut lines = Vec::new();
        for (number, &pour) in (1..).zip(pours) {
            let liquid = liquid_in_words(&water, pour, paints);
            lines.push(format!("{number:>3}. tube {} -> {} ({liquid})", pour.from + 1, pour.to + 1));
            water.play(pour);
        }
        lines
    }
}

/// As in "2 layers of red". A colour that came without a name or a shade stays unnamed.
fn liquid_in_words(water: &Water, pour: Pour, paints: &[Paint]) -> String {
    let layers = match water.amount(pour) {
        1 if water.pour_rule() == PourRule::One => "1 ball".to_owned(),
        1 => "1 layer".to_owned(),
        amount => format!("{amount} layers"),
    };
    let name = water.tube(pour.from).last().and_then(|&colour| {
        let paint = paints.get(usize::from(colour))?;
        paint.name.as_deref().or(paint.rgb.and(palette::english_name(colour)))
    });
    name.map_or(layers.clone(), |name| format!("{layers} of {name}"))
}
