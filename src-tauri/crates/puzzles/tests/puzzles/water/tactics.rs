//! Each reason and each flaw, checked against the rules by working that shares nothing with theirs.

use std::collections::{BTreeSet, HashSet};

use puzzles::search::Budget;
use puzzles::water::tactics::{Flaw, Mark, Reason, Sight, Tactic, contrast, reason};
use puzzles::water::twist::{self, Rule};
use puzzles::water::{Pour, Special, Water, campaign, solve};
use puzzles::{Puzzle, Random};
use serde_json::json;

use crate::plain_search::fewest_moves;
use crate::samples::{level, levels, wander};

/// The fewest moves, or `None` if there is no solution.
type Distance = fn(&Water) -> Option<usize>;

fn solution(water: &Water) -> Option<Vec<Pour>> {
    solve(water, &Budget::untimed()).solution().map(<[Pour]>::to_vec)
}

fn by_solver(water: &Water) -> Option<usize> {
    solution(water).map(|pours| pours.len())
}

fn after(water: &Water, pour: Pour) -> Water {
    water.after(&[pour]).unwrap()
}

fn loses_from(water: &Water) -> impl Fn(Pour) -> bool {
    |pour| solution(&after(water, pour)).is_none()
}

fn best_pours(water: &Water) -> Vec<Pour> {
    let wanted = by_solver(water).map(|moves| moves - 1);
    water.moves().into_iter().filter(|&pour| by_solver(&after(water, pour)) == wanted).collect()
}

fn tubes(water: &Water) -> std::ops::Range<u8> {
    0..water.tubes().len() as u8
}

fn top(water: &Water, tube: u8) -> Option<u8> {
    water.tube(tube).last().copied()
}

/// What is left of a tube without its top colour.
fn beneath(water: &Water, tube: u8) -> &[u8] {
    let layers = water.tube(tube);
    &layers[..layers.iter().rposition(|&layer| Some(layer) != top(water, tube)).map_or(0, |index| index + 1)]
}

/// The layers that have not come to light in any of these positions.
fn unseen(line: &[Water]) -> Vec<usize> {
    let buried = |water: &Water, tube| {
        if water.is_complete(tube) { 0 } else { water.tube(tube).len().saturating_sub(1) }
    };
    tubes(&line[0]).map(|tube| line.iter().map(|water| buried(water, tube)).min().unwrap()).collect()
}

fn is_true(said: Reason, before: &Water, hidden: &[usize], pour: Pour, distance: Distance) -> bool {
    let now = &after(before, pour);
    let poured = top(before, pour.from).unwrap();
    let uncovers = |colour, tube| tube == pour.from && colour != poured && top(now, tube) == Some(colour);
    let can_join = |from, to| now.amount(Pour { from, to }) > 0 && !now.tube(to).is_empty();
    let all_lose = |is_other: &dyn Fn(&Pour) -> bool| {
        let others: Vec<_> = before.moves().into_iter().filter(is_other).collect();
        !others.is_empty() && others.iter().all(|&other| distance(&after(before, other)).is_none())
    };
    let is_loose_in = |water: &Water, colour| {
        tubes(water).any(|tube| water.tube(tube).contains(&colour) && !water.is_complete(tube))
    };
    match said {
        Reason::Unlocks { tube } => {
            matches!(before.vessel(tube).special, Some(Special::Locked { .. })) && now.vessel(tube).gives()
        }
        Reason::Finishes { colour } => is_loose_in(before, colour) && !is_loose_in(now, colour),
        Reason::OnlyPour => all_lose(&|&other| other != pour),
        Reason::OnlySource { tube } => tube == pour.from && all_lose(&|other| other.from != tube),
        Reason::Fills { colour, tube } => now.tube(tube) == vec![colour; now.vessel(tube).capacity],
        Reason::Frees { tube } => !before.tube(tube).is_empty() && now.tube(tube).is_empty(),
        Reason::Reveals { tube } => {
            let hidden = hidden[usize::from(tube)];
            hidden > 0 && now.tube(tube).len() <= hidden
        }
        Reason::Supplies { colour, tube, partner } => uncovers(colour, tube) && can_join(tube, partner),
        Reason::Receives { colour, tube, partner } => uncovers(colour, tube) && can_join(partner, tube),
        Reason::Leads { colour, partner } => {
            colour == poured && before.tube(pour.to).is_empty() && can_join(partner, pour.to)
        }
        Reason::Uncovers { colour, tube } => uncovers(colour, tube),
        Reason::Digs { colour, tube } => {
            tube == pour.from && top(now, tube) == Some(poured) && beneath(now, tube).last() == Some(&colour)
        }
        Reason::Gathers { colour, tube } => tube == pour.to && top(before, tube) == Some(colour),
    }
}

fn ever_uncovered(start: &Water, tube: u8) -> bool {
    let height = beneath(start, tube).len();
    let mut seen = HashSet::from([start.clone()]);
    let mut open = vec![start.clone()];
    while let Some(water) = open.pop() {
        let children = water.moves().into_iter().map(|pour| after(&water, pour));
        open.extend(children.filter(|child| seen.insert(child.clone())));
    }
    seen.iter().any(|water| water.tube(tube).len() <= height)
}

fn is_fair(said: Flaw, before: &Water, hidden: &[usize], played: Pour, better: Pour) -> bool {
    let now = &after(before, played);
    let poured = top(before, played.from).unwrap();
    let is_empty = |tube| before.tube(tube).is_empty();
    let moves_whole_run = |water: &Water, pour: Pour| {
        let seen_from =
            beneath(water, pour.from).len().max(hidden.get(usize::from(pour.from)).copied().unwrap_or(0));
        water.vessel(pour.to).capacity - water.tube(pour.to).len() >= water.tube(pour.from).len() - seen_from
    };
    match said {
        Flaw::Idle => now.canonical() == before.canonical(),
        Flaw::Splits { colour, tube } => {
            (colour, tube) == (poured, played.to) && top(now, played.from) == Some(colour)
        }
        Flaw::Sinks { colour, tube } => (colour, tube) == (poured, played.to) && !now.vessel(tube).gives(),
        Flaw::MissesFreeing { tube } => {
            let frees = |water: &Water| water.after(&[better]).is_some_and(|next| next.tube(tube).is_empty());
            frees(before) && !frees(now) && !now.tube(tube).is_empty()
        }
        Flaw::TakesRoom { tube, partner } => {
            let wanted = Pour { from: partner, to: tube };
            wanted == better && moves_whole_run(before, wanted) && !moves_whole_run(now, wanted)
        }
        Flaw::Buries { colour, under, tube, for_good, wrong_way } => {
            let is_under = match under {
                Some(_) => beneath(before, tube).last().copied() == under,
                None => hidden[usize::from(tube)] > 0,
            };
            (colour, tube) == (poured, played.to)
                && is_under
                && !(for_good && ever_uncovered(now, tube))
                && wrong_way == (better == Pour { from: played.to, to: played.from })
        }
        Flaw::Misfits { colour, tube } => {
            let layers = before.tubes().flatten().filter(|&&layer| layer == colour).count();
            (colour, tube) == (poured, played.to) && is_empty(tube) && before.vessel(tube).capacity != layers
        }
        Flaw::Favours { colour, wanted } => {
            let both_take_a_spare = is_empty(played.to) && is_empty(better.to);
            both_take_a_spare
                && colour == poured
                && colour != wanted
                && top(before, better.from) == Some(wanted)
        }
        Flaw::LeavesCovered { under, tube } => {
            tube == better.from && beneath(now, tube).last() == Some(&under)
        }
        Flaw::SpendsSpare { colour, is_last } => {
            let spares = |water: &Water| water.tubes().filter(|tube| tube.is_empty()).count();
            let is_spent = spares(now) + 1 == spares(before) && !is_empty(better.to);
            colour == poured && is_spent && is_last == (spares(now) == 0)
        }
    }
}

fn assert_marks_are_seen(marks: &[Mark], water: &Water, hidden: &[usize]) {
    for mark in marks.iter().filter(|mark| mark.layers > 0) {
        assert!(mark.layer >= hidden.get(usize::from(mark.tube)).copied().unwrap_or(0));
        assert!(mark.layer + mark.layers <= water.tube(mark.tube).len());
    }
}

#[track_caller]
fn checked_reason(water: &Water, hidden: &[usize], line: &[Pour], distance: Distance) -> Option<Reason> {
    let sight = Sight::new(water, hidden);
    let said = reason(sight, line, loses_from(water))?;
    assert!(is_true(said, water, hidden, line[0], distance), "{said:?} of {:?} in {}", line[0], json!(water));
    assert_marks_are_seen(&said.marks(sight, line[0]), water, hidden);
    Some(said)
}

#[track_caller]
fn checked_flaw(water: &Water, hidden: &[usize], played: Pour, good: &[Pour]) -> Option<Flaw> {
    let sight = Sight::new(water, hidden);
    let (better, said) = contrast(sight, played, good).unwrap();
    assert!(good.contains(&better));
    let said = said?;
    assert!(is_fair(said, water, hidden, played, better), "{said:?} of {played:?} in {}", json!(water));
    assert_marks_are_seen(&said.marks(sight, played, better), water, hidden);
    Some(said)
}

/// The same to the eye, with the hidden layers shuffled. `None` if that finishes a tube.
fn lookalike(water: &Water, hidden: &[usize], random: &mut Random) -> Option<Water> {
    let mut layers: Vec<_> = water.tubes().map(<[u8]>::to_vec).collect();
    let mut pile: Vec<_> =
        layers.iter().zip(hidden).flat_map(|(tube, &count)| tube[..count].to_vec()).collect();
    random.shuffle(&mut pile);
    for (tube, &count) in layers.iter_mut().zip(hidden) {
        tube[..count].fill_with(|| pile.pop().unwrap());
    }
    let mut json = json!(water);
    json["tubes"] = json!(layers);
    let other = level(json);
    let is_alike =
        |tube| other.is_complete(tube) == water.is_complete(tube) && other.vessel(tube) == water.vessel(tube);
    tubes(water).all(is_alike).then_some(other)
}

fn name_of(fact: impl serde::Serialize) -> String {
    json!(fact)["type"].to_string()
}

/// Small positions that can be won, under every combination of rules.
fn winnable_positions() -> impl Iterator<Item = (Water, Vec<Pour>)> {
    let mut random = Random::new(1, 0);
    let positions = levels(60).map(move |(_, water)| wander(water, random.below(3), &mut random));
    positions.filter_map(|water| solution(&water).filter(|line| !line.is_empty()).map(|line| (water, line)))
}

#[test]
fn under_every_rule_each_reason_and_each_flaw_is_true() {
    let mut met = BTreeSet::new();
    for (water, line) in winnable_positions() {
        let good = best_pours(&water);
        for hidden in [Vec::new(), unseen(std::slice::from_ref(&water))] {
            met.extend(checked_reason(&water, &hidden, &line, fewest_moves).map(name_of));
        }
        for played in water.moves().into_iter().filter(|pour| !good.contains(pour)) {
            for hidden in [Vec::new(), unseen(&[water.clone(), after(&water, played)])] {
                met.extend(checked_flaw(&water, &hidden, played, &good).map(name_of));
            }
        }
    }
    assert_eq!(met.len(), 13 + 10, "some kinds were never said: {met:?}");
}

#[test]
fn what_is_said_is_the_same_whatever_the_hidden_layers_are() {
    let random = &mut Random::new(2, 0);
    let mut compared = 0;
    for (water, line) in winnable_positions() {
        let hidden = unseen(std::slice::from_ref(&water));
        if let Some(other) = lookalike(&water, &hidden, random).filter(|other| *other != water) {
            let said = |water| reason(Sight::new(water, &hidden), &line[..1], loses_from(water));
            assert_eq!(said(&water), said(&other), "{}", json!(water));
            compared += 1;
        }
        for played in water.moves().into_iter().filter(|&pour| pour != line[0]) {
            let hidden = unseen(&[water.clone(), after(&water, played)]);
            let moves_as_much = |other: &Water| other.amount(played) == water.amount(played);
            let Some(other) = lookalike(&water, &hidden, random).filter(moves_as_much) else { continue };
            let said = |water| contrast(Sight::new(water, &hidden), played, &line[..1]);
            assert_eq!(said(&water), said(&other), "{played:?} in {}", json!(water));
        }
    }
    assert!(compared > 500, "{compared}");
}

#[derive(Default)]
struct Share {
    explained: usize,
    all: usize,
}

impl Share {
    fn count<T>(&mut self, said: Option<T>) {
        self.explained += usize::from(said.is_some());
        self.all += 1;
    }

    fn percent(&self) -> f64 {
        100.0 * self.explained as f64 / self.all as f64
    }
}

/// Plays at random among the pours that keep no position twice, and asks at each step.
fn play_and_ask(
    start: Water,
    is_hidden: bool,
    random: &mut Random,
    hints: &mut Share,
    dead_ends: &mut Share,
) {
    let mut line = vec![start];
    while let Some(water) = line.last().filter(|water| !water.is_solved()).cloned() {
        let hidden = |line: &[Water]| if is_hidden { unseen(line) } else { Vec::new() };
        hints.count(checked_reason(&water, &hidden(&line), &solution(&water).unwrap(), by_solver));
        let is_new = |&pour: &Pour| line.iter().all(|old| old.canonical() != after(&water, pour).canonical());
        let choices: Vec<_> = water.moves().into_iter().filter(is_new).collect();
        let Some(played) = random.pick(&choices) else { return };
        line.push(after(&water, played));
        if by_solver(&line[line.len() - 1]).is_none() {
            return dead_ends.count(checked_flaw(&water, &hidden(&line), played, &best_pours(&water)));
        }
    }
}

/// `--nocapture` prints the shares.
#[test]
fn nine_in_ten_hints_and_dead_ends_of_the_journey_have_a_reason() {
    const GAMES_EACH: usize = 3;
    let levels = (1..=200).map(|number| (campaign::level(number).water, false));
    let hides = |number| twist::outline(number).rules.contains(&Rule::Hidden);
    let twists = (1..=50).map(|number| (twist::level(number).water, hides(number)));
    for (name, starts) in [("levels", levels.collect::<Vec<_>>()), ("twists", twists.collect())] {
        let random = &mut Random::new(3, 0);
        let (mut hints, mut dead_ends) = (Share::default(), Share::default());
        for (start, is_hidden) in starts.into_iter().flat_map(|start| vec![start; GAMES_EACH]) {
            play_and_ask(start, is_hidden, random, &mut hints, &mut dead_ends);
        }
        for (what, share) in [("hints", hints), ("dead ends", dead_ends)] {
            println!("{name}: {:.1}% of {} {what}", share.percent(), share.all);
            assert!(share.all > 50 && share.percent() >= 90.0);
        }
    }
}

#[test]
fn each_lesson_has_one_best_pour_and_the_others_go_against_its_tactic() {
    for tactic in Tactic::ALL {
        let water = tactic.lesson();
        let good = best_pours(&water);
        let others = water.moves().into_iter().filter(|pour| !good.contains(pour));
        let flaws = others.map(|played| checked_flaw(&water, &[], played, &good).unwrap());
        let tactics: BTreeSet<_> = flaws.filter_map(Flaw::tactic).collect();
        assert_eq!((good.len(), tactics), (1, BTreeSet::from([tactic])));
    }
}
