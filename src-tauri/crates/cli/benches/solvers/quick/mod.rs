//! Whether Quick play settles on puzzles that a player mostly wins, and how long it takes to deal them.

mod placement;
mod player;
mod pool;
mod slide;
mod water;

use std::collections::HashMap;
use std::hint::black_box;
use std::ops::Range;

use puzzles::Random;
use puzzles::rating::{HIGHEST, Skill, warm_up_limit};

use crate::limits::milliseconds;
use player::{Player, Table};
use pool::Pool;

const RUNS: usize = 1000;
/// Puzzles are counted from 0. A run should have settled before the first of these.
const JUST_SETTLED: Range<usize> = 15..20;
const SETTLED: Range<usize> = 15..40;
/// The share of puzzles that a settled player should win, in hundredths.
const TARGET: Range<f64> = 70.0..85.0;
/// The runs share a player's games of each puzzle: this many, divided by its depth, as deep games are slow.
const GAMES_PER_PUZZLE: usize = 16;
/// As many results as a launch may replay.
const RESULTS: usize = 100_000;

pub(crate) fn report() {
    report_game("quick water", &Pool::new(water::deal), &water::PLAYERS);
    report_game("quick slide", &Pool::new(slide::deal), &slide::PLAYERS);
    Pool::new(water::deal_plain).report("quick water with no rule allowed");
    water::report_free_play();
    placement::report();
    let mut skill = Skill::default();
    let time =
        milliseconds(|| (0..RESULTS).for_each(|result| black_box(&mut skill).record(1200, result % 4 > 0)));
    println!("recording {RESULTS} results: {time:.0} ms");
}

fn report_game<T: Table>(name: &str, pool: &Pool<T>, players: &[(usize, usize)]) {
    pool.report(name);
    println!(
        "  depth  slips  rating after 15  after 40  won of 16-20  of 16-40  16-20 after a warm-up  target 70-85%"
    );
    for player in players.iter().copied().map(Player::new) {
        let [runs, warmed_up] = play_runs(player, pool);
        let rating =
            |after: usize| runs.iter().map(|run| usize::from(run[after - 1].rating)).sum::<usize>() / RUNS;
        let won = |runs: &[Vec<Turn>], puzzles: Range<usize>| {
            let wins = runs.iter().flat_map(|run| &run[puzzles.clone()]).filter(|turn| turn.won).count();
            100.0 * wins as f64 / (RUNS * puzzles.len()) as f64
        };
        let (first, last) = (rating(SETTLED.start), rating(SETTLED.end));
        let shares = [won(&runs, JUST_SETTLED), won(&runs, SETTLED), won(&warmed_up, JUST_SETTLED)];
        let [early, late, gentle] = shares;
        let verdict = if shares.iter().all(|share| TARGET.contains(share)) { "met" } else { "MISSED" };
        let Player { depth, slips } = player;
        println!(
            "  {depth:5} {slips:5}% {first:16} {last:9} {early:12.1}% {late:8.1}% {gentle:21.1}%  {verdict}"
        );
    }
}

/// One puzzle of a run, and the player's rating after it.
struct Turn {
    won: bool,
    rating: u16,
}

/// As most players are dealt to, and as a beginner is.
fn play_runs<T: Table>(player: Player, pool: &Pool<T>) -> [Vec<Vec<Turn>>; 2] {
    let random = &mut Random::new(0, 0);
    let mut games = HashMap::new();
    let mut play = |skill: &mut Skill, limit: u16| {
        let (number, dealt) = pool.draw(skill.rating().min(limit), random);
        let game = games.entry((number, random.below(GAMES_PER_PUZZLE.div_ceil(player.depth))));
        let won = *game.or_insert_with(|| player.wins(dealt.table.clone(), dealt.par, random));
        skill.record(dealt.rating, won);
        Turn { won, rating: skill.rating() }
    };
    let mut run = |limit: fn(u32) -> u16| {
        let mut skill = Skill::default();
        (0..SETTLED.end as u32).map(|played| play(&mut skill, limit(played))).collect()
    };
    [|_| HIGHEST, warm_up_limit].map(|limit| (0..RUNS).map(|_| run(limit)).collect())
}
