//! A twist's tubes, before any colour is dealt into them.
//!
//! The sizes here keep every search small: `scripts/bench journey` measures the slowest twist.

use super::rule::Rule;
use crate::Random;
use crate::water::PourRule;

/// A twist's *scale* is how many colours it would have in tubes of four, under one light rule.
const FIRST_SCALE: usize = 4;
/// The twists at which the largest scale grows by one.
const GROWTH: [u32; 6] = [4, 8, 13, 22, 40, 80];
/// From this twist on, the scale may be one below the largest, and tubes may be taller or shorter.
const FIRST_VARIED: u32 = 18;
const SCALES_IN_USE: usize = 2;
const FEWEST_COLOURS: usize = 4;
const FEWEST_WITH_SEVERAL_RULES: usize = 5;
/// With the spare tubes, as many as a phone shows at a good size.
const MOST_COLOURS: usize = 10;

const USUAL_HEIGHT: usize = 4;
/// The heights that tubes of one size may have, by how often.
const HEIGHTS: [usize; 5] = [3, 4, 4, 4, 5];
const TALL: usize = 6;
/// Tubes of many heights take the first few of these. One is of the usual height, since an empty
/// one-colour tube needs a colour of its own size.
const STEPS: [usize; 6] = [4, 3, 5, 2, 6, 4];
/// Small tubes give a colour many ways to end, which slows a proof. Beside a second rule, which
/// turns most deals down, the heights are these.
const LOW_STEPS: [usize; 6] = [4, 3, 5, 4, 5, 3];
const SHORT: usize = 2;

/// A fixed tube seldom matters among fewer colours than this.
const FEWEST_WITH_FIXED: usize = 6;
/// Among fewer, two locks or two filled one-colour tubes would leave too little to play with.
const FEWEST_WITH_TWO_OF_A_KIND: usize = 7;
/// With one spare tube locked, few deals of more colours than this can be solved.
const MOST_WITH_LOCKED_SPARE: usize = 6;

/// The ways in which tubes differ in size.
#[derive(Clone, Copy)]
enum Sizing {
    ShortSpare,
    OneTall,
    Steps,
}

const SIZINGS: [Sizing; 3] = [Sizing::ShortSpare, Sizing::OneTall, Sizing::Steps];

#[derive(Clone, Copy)]
pub(in crate::water) struct Tube {
    pub capacity: usize,
    /// `Locked`, `Fixed` or `Only`.
    pub rule: Option<Rule>,
}

pub(in crate::water) struct Shape {
    pub pour: PourRule,
    /// There is a colour for each, with as many layers as the tube holds.
    pub filled: Vec<Tube>,
    /// A twist has two, of which the second is the first to be given a rule.
    pub spare: Vec<Tube>,
}

impl Shape {
    pub(super) fn choose(number: u32, rules: &[Rule], random: &mut Random) -> Self {
        let has = |rule| rules.contains(&rule);
        let is_varied = number >= FIRST_VARIED;
        let may_change_height = is_varied && !has(Rule::Sizes) && !has(Rule::Fixed);
        let height = if may_change_height { HEIGHTS[random.below(HEIGHTS.len())] } else { USUAL_HEIGHT };
        let shortfall = if is_varied { random.below(SCALES_IN_USE) } else { 0 };
        let scale = FIRST_SCALE + GROWTH.partition_point(|&first| first <= number) - shortfall;

        let tube = Tube { capacity: height, rule: None };
        let pour = if has(Rule::Balls) { PourRule::One } else { PourRule::Run };
        let mut shape =
            Self { pour, filled: vec![tube; colours(scale, height, rules)], spare: vec![tube; 2] };
        if has(Rule::Sizes) {
            shape.vary_sizes(number, rules, random);
        }
        if has(Rule::Fixed) {
            shape.add_fixed(rules);
        }
        if has(Rule::Only) {
            shape.add_only(rules, random);
        }
        if has(Rule::Locked) {
            shape.add_locks(rules, random);
        }
        shape
    }

    pub(super) fn tubes(&self) -> impl Iterator<Item = Tube> {
        self.filled.iter().chain(&self.spare).copied()
    }

    fn vary_sizes(&mut self, number: u32, rules: &[Rule], random: &mut Random) {
        let in_turn = SIZINGS[number as usize % SIZINGS.len()];
        // A fixed tube matters only where room is short.
        let sizing = if rules.contains(&Rule::Fixed) { Sizing::ShortSpare } else { in_turn };
        match sizing {
            // Beside a lock, a spare that is only a little short seldom matters.
            Sizing::ShortSpare if rules.contains(&Rule::Locked) => self.spare[0].capacity = SHORT,
            Sizing::ShortSpare => self.spare[0].capacity = SHORT + random.below(USUAL_HEIGHT - SHORT),
            Sizing::OneTall => self.filled[0].capacity = TALL,
            Sizing::Steps if rules.len() == 1 => self.make_steps(&STEPS),
            Sizing::Steps => self.make_steps(&LOW_STEPS),
        }
    }

    fn make_steps(&mut self, steps: &[usize]) {
        self.filled.truncate(steps.len());
        self.filled.iter_mut().zip(steps).for_each(|(tube, &step)| tube.capacity = step);
        self.filled.sort_by_key(|tube| tube.capacity);
    }

    fn add_fixed(&mut self, rules: &[Rule]) {
        self.spare[1].rule = Some(Rule::Fixed);
        // Beside a plain spare tube it would seldom matter, unless another rule makes room short.
        if !rules.iter().any(|rule| matches!(rule, Rule::Balls | Rule::Sizes | Rule::Only)) {
            self.spare[0].rule = Some(Rule::Fixed);
        }
    }

    /// An empty one is a spare that is of little use. A filled one is of little use once emptied.
    fn add_only(&mut self, rules: &[Rule], random: &mut Random) {
        let has = |rule| rules.contains(&rule);
        // With odd sizes and a lock as well, a poor spare leaves few deals that can be solved.
        let may_be_spare = !(has(Rule::Fixed) || (has(Rule::Sizes) && has(Rule::Locked)));
        if has(Rule::Fixed) && !has(Rule::Sizes) && !has(Rule::Balls) {
            // This is what makes room short for the fixed tube.
            self.spare[0].rule = Some(Rule::Only);
        } else if may_be_spare && random.below(2) == 0 {
            self.spare[1].rule = Some(Rule::Only);
        } else {
            self.mark_filled(Rule::Only, rules, random);
        }
    }

    fn add_locks(&mut self, rules: &[Rule], random: &mut Random) {
        let may_lock_spare = rules.iter().all(|rule| matches!(rule, Rule::Locked | Rule::Balls));
        if may_lock_spare && random.below(3) == 0 {
            self.filled.truncate(MOST_WITH_LOCKED_SPARE);
            self.spare[1].rule = Some(Rule::Locked);
        } else {
            self.mark_filled(Rule::Locked, rules, random);
        }
    }

    /// Gives a rule to one or two of the filled tubes that have none.
    fn mark_filled(&mut self, rule: Rule, rules: &[Rule], random: &mut Random) {
        let is_roomy = rules.iter().all(|&other| other == rule || other == Rule::Balls);
        let may_be_two = is_roomy && self.filled.len() >= FEWEST_WITH_TWO_OF_A_KIND;
        let count = if may_be_two { 1 + random.below(2) } else { 1 };
        let mut plain: Vec<_> = self.filled.iter_mut().filter(|tube| tube.rule.is_none()).collect();
        random.shuffle(&mut plain);
        plain.into_iter().take(count).for_each(|tube| tube.rule = Some(rule));
    }
}

/// Each rule after the first costs a colour. So does each heavy one, which makes a level longer to
/// play or to find.
fn colours(scale: usize, height: usize, rules: &[Rule]) -> usize {
    let most = (scale * USUAL_HEIGHT / height).min(MOST_COLOURS);
    let heavy_rules = rules.iter().filter(|rule| !matches!(rule, Rule::Locked | Rule::Only));
    let further_rules = rules.len() - 1;
    let fewest = if rules.contains(&Rule::Fixed) {
        FEWEST_WITH_FIXED
    } else if further_rules > 0 && height <= USUAL_HEIGHT {
        FEWEST_WITH_SEVERAL_RULES
    } else {
        FEWEST_COLOURS
    };
    most.saturating_sub(heavy_rules.count() + further_rules).max(fewest)
}
