//! A level as someone has entered it: perhaps unfinished, perhaps impossible.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::discoveries::{Discoveries, Spot, spots};
use super::position::UNKNOWN;
use super::{
    Finish, MAX_CAPACITY, MAX_COLOURS, MAX_TUBES, Paint, PourRule, Special, Vessel, Water, WaterFault,
    WaterQuantity,
};
use crate::json::{JsonCause, JsonFault};

const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct WaterDraft {
    /// Of the largest tube.
    pub capacity: usize,
    /// Colours below 20, bottom first. `None` is unknown.
    pub tubes: Vec<Vec<Option<u8>>>,
    pub finish: Finish,
    /// By colour. It may stop short.
    pub paints: Vec<Paint>,
    /// How many tubes stood in a row where the puzzle came from.
    #[serde(default)]
    pub columns: Option<u8>,
    #[serde(default)]
    pub pour: PourRule,
    /// Each tube's own, or none while all are plain and hold `capacity`.
    #[serde(default)]
    pub vessels: Vec<Vessel>,
    #[serde(default, skip_serializing_if = "Discoveries::is_empty")]
    #[ts(skip)]
    pub discoveries: Discoveries,
}

impl WaterDraft {
    /// Tubes with nothing in them.
    pub fn empty(tubes: usize, capacity: usize) -> Self {
        Self {
            capacity,
            tubes: vec![Vec::new(); tubes],
            finish: Finish::Strict,
            paints: Vec::new(),
            columns: None,
            pour: PourRule::Run,
            vessels: Vec::new(),
            discoveries: Discoveries::default(),
        }
    }

    /// Colours keep their numbers, unless one is too large for the palette. Then those are names.
    pub(super) fn numbered(capacity: usize, tubes: &[Vec<Option<u32>>]) -> Result<Self, WaterFault> {
        let numbers: BTreeSet<u32> = tubes.iter().flatten().flatten().copied().collect();
        WaterQuantity::Colours.check(numbers.len(), 0, MAX_COLOURS)?;
        let fits = numbers.iter().all(|&number| number < MAX_COLOURS as u32);
        let colour = |number: u32| if fits { number as u8 } else { numbers.range(..number).count() as u8 };
        let named = |number: &u32| Paint { name: Some(number.to_string()), rgb: None };
        let paints = numbers.iter().filter(|_| !fits).map(named).collect();
        let tubes = tubes.iter().map(|tube| tube.iter().map(|layer| layer.map(colour)).collect()).collect();
        Ok(Self { tubes, paints, ..Self::empty(0, capacity) })
    }

    pub fn vessel(&self, tube: usize) -> Vessel {
        self.vessels.get(tube).copied().unwrap_or(Vessel::plain(self.capacity))
    }

    /// One for each tube.
    pub fn all_vessels(&self) -> Vec<Vessel> {
        (0..self.tubes.len()).map(|tube| self.vessel(tube)).collect()
    }

    /// Takes one for each tube.
    pub fn set_vessels(&mut self, vessels: Vec<Vessel>) {
        self.capacity = vessels.iter().map(|vessel| vessel.capacity).max().unwrap_or(self.capacity);
        let are_plain = vessels.iter().all(|&vessel| vessel == Vessel::plain(self.capacity));
        self.vessels = if are_plain { Vec::new() } else { vessels };
    }

    pub(super) fn has_equal_tubes(&self) -> bool {
        self.vessels.iter().all(|vessel| vessel.capacity == self.capacity)
    }

    fn check_vessels(&self) -> Result<(), WaterFault> {
        let Some(largest) = self.vessels.iter().map(|vessel| vessel.capacity).max() else { return Ok(()) };
        if self.vessels.len() != self.tubes.len() || largest != self.capacity {
            let detail = "there must be one for each tube, with `capacity` the largest";
            return Err(JsonFault::bad_key("vessels", JsonCause::SizeCount, detail).into());
        }
        for vessel in &self.vessels {
            WaterQuantity::Capacity.check(vessel.capacity, 1, MAX_CAPACITY)?;
            if let Some(colour) = vessel.special.and_then(Special::colour) {
                WaterQuantity::Colours.check(usize::from(colour) + 1, 0, MAX_COLOURS)?;
            }
        }
        Ok(())
    }

    pub(crate) fn check_limits(&self) -> Result<(), WaterFault> {
        WaterQuantity::Capacity.check(self.capacity, 1, MAX_CAPACITY)?;
        WaterQuantity::Tubes.check(self.tubes.len(), 1, MAX_TUBES)?;
        self.check_vessels()?;
        if let Some(index) = self.tubes.iter().position(|tube| tube.len() > MAX_CAPACITY) {
            return Err(WaterFault::OverfullTube {
                tube: index + 1,
                layers: self.tubes[index].len(),
                capacity: self.capacity,
            });
        }
        let highest =
            self.tubes.iter().flatten().flatten().max().map_or(0, |&colour| usize::from(colour) + 1);
        WaterQuantity::Colours.check(highest.max(self.paints.len()), 0, MAX_COLOURS)?;
        let longest = self.paints.iter().filter_map(|paint| Some(paint.name.as_ref()?.chars().count())).max();
        WaterQuantity::Name.check(longest.unwrap_or(0), 0, LONGEST_NAME)
    }

    /// Whether two drafts differ only in how their colours are numbered and painted.
    pub(crate) fn is_same_level(&self, other: &Self) -> bool {
        let rules = |draft: &Self| (draft.capacity, draft.finish, draft.pour);
        rules(self) == rules(other) && self.pattern() == other.pattern()
    }

    /// The tubes and their vessels, with the colours numbered in the order in which they first come.
    fn pattern(&self) -> (Vec<Vec<Option<u8>>>, Vec<Vessel>) {
        let mut met = Vec::new();
        let mut renumber = |colour: u8| {
            met.extend((!met.contains(&colour)).then_some(colour));
            met.iter().take_while(|&&other| other != colour).count() as u8
        };
        let mut tubes = self.tubes.clone();
        for colour in tubes.iter_mut().flatten().flatten() {
            *colour = renumber(*colour);
        }
        let mut vessels = self.vessels.clone();
        for colour in vessels.iter_mut().filter_map(|vessel| vessel.special.as_mut()?.colour_mut()) {
            *colour = renumber(*colour);
        }
        (tubes, vessels)
    }

    /// The layers of each colour.
    pub fn counts(&self) -> [usize; MAX_COLOURS] {
        let layers = || self.tubes.iter().flatten().flatten();
        std::array::from_fn(|colour| layers().filter(|&&layer| usize::from(layer) == colour).count())
    }

    pub fn unknowns(&self) -> usize {
        self.tubes.iter().flatten().filter(|layer| layer.is_none()).count()
    }

    /// The layers that the other game hides on its first board, whether or not they have been named.
    pub(super) fn hidden_layers(&self) -> Vec<Spot> {
        let Discoveries { named, named_earlier, .. } = &self.discoveries;
        let is_hidden = |spot: &Spot| {
            self.tubes[spot.0][spot.1].is_none() || named.contains(spot) || named_earlier.contains(spot)
        };
        spots(&self.tubes).filter(is_hidden).collect()
    }

    /// The player has put the other game back to its first board, where what opened since is covered.
    pub fn go_back(&mut self) {
        let mut vessels = self.all_vessels();
        for tube in std::mem::take(&mut self.discoveries.opened) {
            if let Some(vessel) = vessels.get_mut(tube) {
                vessel.special.get_or_insert(Special::Covered);
            }
        }
        self.set_vessels(vessels);
        self.discoveries.named_earlier.append(&mut self.discoveries.named);
    }

    /// In ascending order, the amounts that exactly fill some of the tubes.
    fn whole_amounts(&self) -> BTreeSet<usize> {
        let mut amounts = BTreeSet::from([0]);
        for vessel in self.all_vessels() {
            let with_this: Vec<_> = amounts.iter().map(|amount| amount + vessel.capacity).collect();
            amounts.extend(with_this);
        }
        amounts
    }

    /// The layers that a colour lacks to fill whole tubes.
    pub fn shortage(&self, layers: usize) -> usize {
        if self.has_equal_tubes() {
            return layers.next_multiple_of(self.capacity.max(1)) - layers;
        }
        self.whole_amounts().range(layers..).next().map_or(0, |whole| whole - layers)
    }

    /// How many layers a colour with so many is likely meant to have.
    pub fn needed(&self, layers: usize) -> usize {
        if self.finish == Finish::Loose {
            return layers;
        }
        if !self.has_equal_tubes() {
            return layers + self.shortage(layers);
        }
        // Just over a whole tube is likelier a slip than the start of a second one.
        let tubes = (layers + (self.capacity - 1) / 2) / self.capacity;
        tubes.max(1) * self.capacity
    }

    /// Whether some colours for the unknown layers could make this a position.
    pub fn check(&self) -> Result<(), WaterFault> {
        self.check_limits()?;
        for (index, tube) in self.tubes.iter().enumerate() {
            let capacity = self.vessel(index).capacity;
            if tube.len() > capacity {
                return Err(WaterFault::OverfullTube { tube: index + 1, layers: tube.len(), capacity });
            }
        }
        if self.finish == Finish::Loose { Ok(()) } else { self.check_counts() }
    }

    fn check_counts(&self) -> Result<(), WaterFault> {
        let counts = self.counts();
        let unknowns = self.unknowns();
        let lacking: usize = counts.iter().map(|&layers| self.shortage(layers)).sum();
        // Among tubes of different sizes, what is left over may make up any of many amounts.
        let fits = |left_over: usize| !self.has_equal_tubes() || left_over.is_multiple_of(self.capacity);
        if unknowns.checked_sub(lacking).is_some_and(fits) {
            return Ok(());
        }
        // A misspelt name is the rarest colour. With layers unknown, only too many is a sure fault.
        let is_uneven = |&place: &usize| {
            self.shortage(counts[place]) > 0 && (unknowns == 0 || counts[place] > self.capacity)
        };
        let Some(place) = (0..MAX_COLOURS).filter(is_uneven).min_by_key(|&place| counts[place]) else {
            return Err(WaterFault::UnevenUnknowns { unknowns, lacking });
        };
        let name = self.paints.get(place).and_then(|paint| paint.name.clone());
        let colour = name.unwrap_or_else(|| place.to_string());
        let layers = counts[place];
        Err(if self.has_equal_tubes() {
            WaterFault::UnevenColour { colour, place: place as u8, layers, capacity: self.capacity }
        } else {
            WaterFault::HomelessColour { colour, place: place as u8, layers }
        })
    }

    /// Fills in the unknown layers if the counts leave them one colour.
    pub fn deduced(mut self) -> Self {
        if self.unknowns() > 0
            && self.finish == Finish::Strict
            && self.check().is_ok()
            && let Some(colour) = self.only_possible_colour()
        {
            self.tubes.iter_mut().flatten().for_each(|layer| *layer = layer.or(Some(colour as u8)));
        }
        self
    }

    fn only_possible_colour(&self) -> Option<usize> {
        let counts = self.counts();
        let unknowns = self.unknowns();
        if counts.iter().any(|&layers| self.shortage(layers) > 0) {
            return counts.iter().position(|&layers| self.shortage(layers) == unknowns);
        }
        // A whole tube's worth that no colour lacks is a colour not seen yet.
        let is_one_tube = self.has_equal_tubes() && unknowns == self.capacity;
        let unseen = |colour: &usize| counts[*colour] == 0;
        let named_by_rules: BTreeSet<_> =
            self.vessels.iter().filter_map(|vessel| vessel.special?.colour()).collect();
        // Which one it is matters if a special tube names a colour that has not been seen.
        let is_in_doubt = named_by_rules.into_iter().map(usize::from).any(|colour| unseen(&colour));
        (0..MAX_COLOURS).find(unseen).filter(|_| is_one_tube && !is_in_doubt)
    }

    pub fn position(&self) -> Result<Water, WaterFault> {
        self.check()?;
        let known = self.clone().deduced();
        if known.unknowns() > 0 {
            return Err(WaterFault::UnknownLayers { unknowns: self.unknowns() });
        }
        Ok(known.as_seen())
    }

    /// The position with `UNKNOWN` for each unknown layer. The draft must have passed its check.
    pub(super) fn as_seen(&self) -> Water {
        let tube =
            |tube: &Vec<Option<u8>>| tube.iter().map(|layer| layer.unwrap_or(UNKNOWN)).collect::<Vec<_>>();
        Water::new(self.finish, self.pour, self.all_vessels(), self.tubes.iter().map(tube))
    }

    /// A layer whose colour is not known becomes `None`.
    pub fn of(water: &Water) -> Self {
        let tube = |tube: &[u8]| tube.iter().map(|&layer| (layer != UNKNOWN).then_some(layer)).collect();
        let mut draft = Self::empty(0, water.capacity());
        draft.tubes = water.tubes().map(tube).collect();
        draft.finish = water.finish();
        draft.pour = water.pour_rule();
        draft.set_vessels(water.vessels().collect());
        draft
    }
}
