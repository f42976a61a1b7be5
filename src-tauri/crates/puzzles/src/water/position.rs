use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Finish, MAX_COLOURS, MAX_TUBES, PourRule, Vessel};
use crate::{Puzzle, commonest};

const AIR: u8 = u8::MAX;
/// Stands for a layer whose colour is not known, which is never poured.
pub(super) const UNKNOWN: u8 = MAX_COLOURS as u8;

/// A pour between tubes counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Pour {
    pub from: u8,
    pub to: u8,
}

impl Pour {
    pub(super) fn all(tubes: usize) -> impl Iterator<Item = Self> {
        (0..tubes as u8).flat_map(move |from| (0..tubes as u8).map(move |to| Self { from, to }))
    }
}

/// A valid Water Sort position.
///
/// ```
/// use puzzles::Puzzle;
/// use puzzles::water::{Pour, Water};
///
/// let mut water = serde_json::from_str::<Water>(r#"{"capacity": 2, "tubes": [[0, 1], [1], [0]]}"#)?;
/// water.play(Pour { from: 0, to: 1 });
/// assert_eq!(water.tube(1), [1, 1]);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Water {
    /// Of the largest tube.
    capacity: usize,
    finish: Finish,
    pour_rule: PourRule,
    /// Tube after tube, bottom first, padded with `AIR`.
    layers: Vec<u8>,
    /// Each tube's own, or none while all are plain and alike.
    vessels: Vec<Vessel>,
}

impl Water {
    /// The caller vouches that there is a vessel for each tube, and that the position is valid.
    pub(super) fn new(
        finish: Finish,
        pour_rule: PourRule,
        vessels: Vec<Vessel>,
        tubes: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Self {
        let capacity = vessels.iter().map(|vessel| vessel.capacity).fold(0, usize::max);
        let mut layers = Vec::new();
        for (index, tube) in tubes.into_iter().enumerate() {
            layers.extend_from_slice(tube.as_ref());
            layers.resize((index + 1) * capacity, AIR);
        }
        let mut water = Self { capacity, finish, pour_rule, layers, vessels };
        water.open_locks();
        water
    }

    /// The same tubes, where a pour moves a whole run.
    pub(super) fn poured_in_runs(&self) -> Self {
        Self { pour_rule: PourRule::Run, ..self.clone() }
    }

    /// Of the largest tube.
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub fn finish(&self) -> Finish {
        self.finish
    }

    pub fn pour_rule(&self) -> PourRule {
        self.pour_rule
    }

    pub fn vessel(&self, index: u8) -> Vessel {
        self.vessels.get(usize::from(index)).copied().unwrap_or(Vessel::plain(self.capacity))
    }

    /// Whether every tube is of one size, and none is special.
    pub fn has_plain_tubes(&self) -> bool {
        self.vessels.is_empty()
    }

    /// One for each tube.
    pub(super) fn vessels(&self) -> impl Iterator<Item = Vessel> {
        self.indices().map(|index| self.vessel(index))
    }

    pub(super) fn indices(&self) -> std::ops::Range<u8> {
        0..self.tubes().len() as u8
    }

    /// Each tube's colours, bottom first.
    pub fn tubes(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.layers.chunks(self.capacity).map(liquid)
    }

    /// One tube's colours, bottom first. A tube that does not exist has none.
    pub fn tube(&self, index: u8) -> &[u8] {
        self.layers.chunks(self.capacity).nth(index.into()).map_or(&[], liquid)
    }

    /// Whether a tube is full of one colour.
    pub fn is_complete(&self, index: u8) -> bool {
        top_run(self.tube(index)) == self.vessel(index).capacity
    }

    pub(super) fn has_complete_tube(&self) -> bool {
        self.indices().any(|index| self.is_complete(index))
    }

    /// How many layers a pour would move: 0 if it is illegal.
    pub fn amount(&self, pour: Pour) -> usize {
        let run = self.run_that_fits(pour);
        if run == 0 || self.obstacle(pour).is_some() {
            return 0;
        }
        match self.pour_rule {
            PourRule::Run => run,
            PourRule::One => 1,
        }
    }

    /// How much of the top run could move, but for any special rule.
    pub fn run_that_fits(&self, Pour { from, to }: Pour) -> usize {
        let source = self.tube(from);
        let target = self.tube(to);
        let accepts = target.is_empty() || target.last() == source.last();
        if from == to || usize::from(to) >= self.tubes().len() || !accepts {
            return 0;
        }
        top_run(source).min(self.vessel(to).capacity - target.len())
    }

    /// The tube whose special rule forbids a pour, if one does.
    pub fn obstacle(&self, Pour { from, to }: Pour) -> Option<u8> {
        if !self.vessel(from).gives() {
            return Some(from);
        }
        let colour = *self.tube(from).last()?;
        (!self.vessel(to).takes(colour)).then_some(to)
    }

    /// The extra tube is of the commonest size.
    pub fn with_extra_tube(&self) -> Option<Self> {
        if self.tubes().len() >= MAX_TUBES {
            return None;
        }
        let mut wider = self.clone();
        wider.layers.resize(self.layers.len() + self.capacity, AIR);
        if !self.has_plain_tubes() {
            wider.vessels.push(Vessel::plain(commonest(self.vessels().map(|vessel| vessel.capacity))));
        }
        Some(wider)
    }

    /// The pour must be legal, and able to move so many.
    pub(super) fn move_layers(&mut self, pour: Pour, amount: usize) {
        let surface = |tube: u8| usize::from(tube) * self.capacity + self.tube(tube).len();
        let (source, target) = (surface(pour.from) - amount, surface(pour.to));
        for layer in 0..amount {
            self.layers.swap(source + layer, target + layer);
        }
        self.open_locks();
    }

    fn open_locks(&mut self) {
        for index in 0..self.vessels.len() {
            if self.vessels[index].key_colour().is_some_and(|colour| self.is_finished(colour)) {
                self.vessels[index].special = None;
            }
        }
        if self.vessels.iter().all(|&vessel| vessel == Vessel::plain(self.capacity)) {
            self.vessels.clear();
        }
    }

    /// Whether all of a colour lies in tubes that are full of it.
    pub(super) fn is_finished(&self, colour: u8) -> bool {
        let may_be_undiscovered = !self.layers.contains(&colour) && self.layers.contains(&UNKNOWN);
        let is_done_with = |index| self.is_complete(index) || !self.tube(index).contains(&colour);
        !may_be_undiscovered && self.indices().all(is_done_with)
    }

    /// Whether all that is left is to pour the same liquid to and fro.
    pub fn is_stuck(&self) -> bool {
        self.is_stuck_but_for(&[])
    }

    /// Any pour of one of the `hopeful` colours counts as a way on.
    fn is_stuck_but_for(&self, hopeful: &[u8]) -> bool {
        // More shuffles than this are no longer an obvious dead end.
        const PATIENCE: usize = 200;
        let mut seen = FxHashSet::from_iter([self.canonical()]);
        let mut open = vec![self.clone()];
        while let Some(position) = open.pop() {
            if position.is_solved() || seen.len() > PATIENCE {
                return false;
            }
            for pour in position.moves() {
                let is_hopeful = position.tube(pour.from).last().is_some_and(|top| hopeful.contains(top));
                if is_hopeful || position.makes_progress(pour) {
                    return false;
                }
                open.extend(position.after(&[pour]).filter(|next| seen.insert(next.canonical())));
            }
        }
        true
    }

    /// Whether it is stuck to one who can't see so many layers at the bottom of each tube.
    pub fn looks_stuck(&self, hidden: &[usize]) -> bool {
        let seen = self.masked(hidden);
        // A lock's colour may finish a tube together with unseen layers.
        let keys: Vec<_> = self.vessels().filter_map(Vessel::key_colour).filter(|_| seen != *self).collect();
        seen.is_stuck_but_for(&keys)
    }

    /// With so many layers at the bottom of each tube unknown, but never the top one.
    pub(super) fn masked(&self, hidden: &[usize]) -> Self {
        let mut seen = self.clone();
        for (tube, &hidden) in seen.layers.chunks_mut(self.capacity).zip(hidden) {
            let under_the_top = liquid(tube).len().saturating_sub(1);
            tube[..hidden.min(under_the_top)].fill(UNKNOWN);
        }
        seen
    }

    /// The bottom runs beyond one for each tube that their colour fills. The tubes must be alike.
    fn surplus_bottoms(&self) -> usize {
        let mut layers = [0usize; MAX_COLOURS + 1];
        let mut bottoms = [0usize; MAX_COLOURS + 1];
        for tube in self.tubes().filter(|tube| !tube.is_empty()) {
            bottoms[usize::from(tube[0])] += 1;
            tube.iter().for_each(|&colour| layers[usize::from(colour)] += 1);
        }
        let surplus =
            |(bottoms, layers): (usize, usize)| bottoms.saturating_sub(layers.div_ceil(self.capacity));
        bottoms.into_iter().zip(layers).map(surplus).sum()
    }

    /// Whether a pour uncovers a colour or frees a tube.
    fn makes_progress(&self, pour: Pour) -> bool {
        let (source, amount) = (self.tube(pour.from), self.amount(pour));
        amount == top_run(source) && (amount < source.len() || !self.tube(pour.to).is_empty())
    }
}

impl Puzzle for Water {
    type Move = Pour;

    fn moves(&self) -> Vec<Pour> {
        Pour::all(self.tubes().len()).filter(|&pour| self.amount(pour) > 0).collect()
    }

    fn play(&mut self, pour: Pour) -> Option<u32> {
        let amount = Some(self.amount(pour)).filter(|&amount| amount > 0)?;
        self.move_layers(pour, amount);
        Some(1)
    }

    fn is_solved(&self) -> bool {
        self.indices().zip(self.tubes()).all(|(index, tube)| match self.finish {
            Finish::Strict => tube.is_empty() || self.is_complete(index),
            Finish::Loose => top_run(tube) == tube.len(),
        })
    }

    /// All that lies on a bottom run must move: a run at a time, or a piece at a time. Under the
    /// strict finish, so must every bottom run beyond those that its colour may keep.
    fn lower_bound(&self) -> usize {
        let above_the_bottom = |tube: &[u8]| {
            let runs = tube.chunk_by(|a, b| a == b).skip(1);
            if self.pour_rule == PourRule::One { runs.map(<[u8]>::len).sum() } else { runs.count() }
        };
        let uncovering: usize = self.tubes().map(above_the_bottom).sum();
        match self.finish {
            Finish::Loose => uncovering,
            Finish::Strict if self.has_plain_tubes() => uncovering + self.surplus_bottoms(),
            Finish::Strict => uncovering.max((!self.is_solved()).into()),
        }
    }

    fn cells(&self) -> usize {
        self.layers.len() + size_of_val(&*self.vessels)
    }

    fn canonical(&self) -> Self {
        if self.has_plain_tubes() {
            let mut tubes: Vec<_> = self.layers.chunks(self.capacity).collect();
            tubes.sort_unstable();
            return Self { layers: tubes.concat(), vessels: Vec::new(), ..*self };
        }
        let mut tubes: Vec<_> = self.vessels().zip(self.layers.chunks(self.capacity)).collect();
        tubes.sort_unstable();
        let (vessels, layers): (Vec<_>, Vec<_>) = tubes.into_iter().unzip();
        Self { layers: layers.concat(), vessels, ..*self }
    }
}

fn liquid(tube: &[u8]) -> &[u8] {
    &tube[..tube.partition_point(|&layer| layer != AIR)]
}

fn top_run(tube: &[u8]) -> usize {
    tube.iter().rev().take_while(|&layer| Some(layer) == tube.last()).count()
}
