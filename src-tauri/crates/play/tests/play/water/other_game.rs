//! Another maker's Water Sort, with hidden layers and perhaps a curtain. It shares no rules with ours.

use puzzles::Random;
use puzzles::water::Pour;

pub(crate) const CAPACITY: usize = 4;
const SPARE_TUBES: usize = 2;

/// What a pour does with a hidden layer of its own colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sort {
    PoursAlong,
    Stays,
    /// And undo leaves it in sight.
    StaysUntilSeen,
}

type Tubes = Vec<Vec<u8>>;

pub(crate) struct OtherGame {
    pub sort: Sort,
    pub tubes: Tubes,
    /// How many layers at the bottom of each tube are hidden.
    hidden: Vec<usize>,
    /// A tube, and the colour whose sorting uncovers it.
    pub curtain: Option<(usize, u8)>,
    /// The tubes and their hidden layers before each pour.
    history: Vec<(Tubes, Vec<usize>)>,
}

impl OtherGame {
    /// Only the top layers are in sight.
    pub(crate) fn new(sort: Sort, mut tubes: Tubes) -> Self {
        tubes.extend(vec![Vec::new(); SPARE_TUBES]);
        let hidden = tubes.iter().map(|tube| tube.len().saturating_sub(1)).collect();
        Self { sort, tubes, hidden, curtain: None, history: Vec::new() }
    }

    pub(crate) fn dealt(sort: Sort, seed: u64) -> Self {
        let mut random = Random::new(seed, 0);
        let colours = 3 + random.below(3) as u8;
        let mut layers: Vec<u8> = (0..colours).flat_map(|colour| [colour; CAPACITY]).collect();
        random.shuffle(&mut layers);
        Self::new(sort, layers.chunks(CAPACITY).map(<[u8]>::to_vec).collect())
    }

    pub(crate) fn with_in_sight(mut self, tube: usize) -> Self {
        self.hidden[tube] = 0;
        self
    }

    pub(crate) fn is_covered(&self, tube: usize) -> bool {
        let has_been_sorted = |key| {
            let mut boards = self.history.iter().map(|(tubes, _)| tubes).chain([&self.tubes]);
            boards.any(|tubes| tubes.contains(&vec![key; CAPACITY]))
        };
        self.curtain.is_some_and(|(curtained, key)| curtained == tube && !has_been_sorted(key))
    }

    pub(crate) fn as_seen(&self) -> Vec<Vec<Option<u8>>> {
        let seen = |(tube, layers): (usize, &Vec<u8>)| {
            let hidden = if self.is_covered(tube) { CAPACITY } else { self.hidden[tube] };
            layers.iter().enumerate().map(|(layer, &colour)| (layer >= hidden).then_some(colour)).collect()
        };
        self.tubes.iter().enumerate().map(seen).collect()
    }

    /// Returns whether anything moved.
    pub(crate) fn pour(&mut self, pour: Pour) -> bool {
        let (from, to) = (usize::from(pour.from), usize::from(pour.to));
        let Some(&colour) = self.tubes[from].last() else { return false };
        let is_other_colour = self.tubes[to].last().is_some_and(|&top| top != colour);
        let staying = if self.sort == Sort::PoursAlong { 0 } else { self.hidden[from] };
        let run = self.tubes[from][staying..].iter().rev().take_while(|&&layer| layer == colour).count();
        let layers = run.min(CAPACITY - self.tubes[to].len());
        if layers == 0 || is_other_colour || self.is_covered(from) || self.is_covered(to) {
            return false;
        }
        self.history.push((self.tubes.clone(), self.hidden.clone()));
        let left = self.tubes[from].len() - layers;
        self.tubes[from].truncate(left);
        self.tubes[to].extend(vec![colour; layers]);
        self.hidden[from] = self.hidden[from].min(left.saturating_sub(1));
        true
    }

    pub(crate) fn pours_made(&self) -> usize {
        self.history.len()
    }

    pub(crate) fn undo_all(&mut self) {
        let Some((tubes, hidden)) = self.history.drain(..).next() else { return };
        self.tubes = tubes;
        if self.sort != Sort::StaysUntilSeen {
            self.hidden = hidden;
        }
    }

    pub(crate) fn is_won(&self) -> bool {
        self.tubes.iter().all(|tube| tube.is_empty() || *tube == [tube[0]; CAPACITY])
    }
}
