//! Each of the lab's examples makes its point, its traces are true, and no heuristic overestimates.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use play::Topic;
use play::lab::{Example, Lab, TakingReason, Trace, estimate, examples, heuristics};
use puzzles::search::Budget;
use puzzles::search::textbook::Algorithm::{self, AStar, Bfs, Dfs};
use puzzles::search::textbook::{Ending, Limits};
use puzzles::{Position, Puzzle};
use serde_json::json;

use crate::player::{Player, position, scramble};

fn example(topic: Topic) -> Example {
    examples().unwrap().into_iter().find(|example| example.topic == topic).unwrap()
}

fn trace(example: &Example, algorithm: Algorithm, heuristic: &str) -> Trace {
    let start = example.draft.position().unwrap();
    Trace::record(&start, heuristic, algorithm, example.limits).unwrap()
}

/// The search that the example opens with.
fn shown(example: &Example) -> Trace {
    trace(example, example.algorithm, example.heuristic)
}

fn depths_taken(trace: &Trace) -> Vec<usize> {
    trace.steps.iter().map(|step| trace.nodes[step.taken].g).collect()
}

fn solution_length(trace: &Trace) -> usize {
    assert_eq!(trace.ending, Some(Ending::Solved));
    *depths_taken(trace).last().unwrap()
}

/// The fewest moves to each position within `most` of the start, by a search of the test's own.
fn distances(start: &Position, most: usize) -> HashMap<Position, usize> {
    let mut found = HashMap::from([(start.canonical(), 0)]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((position, depth)) = queue.pop_front().filter(|&(_, depth)| depth < most) {
        for next in position.moves().into_iter().filter_map(|action| position.after(&[action])) {
            found.entry(next.canonical()).or_insert_with(|| {
                queue.push_back((next, depth + 1));
                depth + 1
            });
        }
    }
    found
}

fn near(example: &Example, most: usize) -> HashMap<Position, usize> {
    distances(&example.draft.position().unwrap(), most)
}

fn fewest_moves(example: &Example) -> usize {
    let solved = near(example, 10).into_iter().filter(|(position, _)| position.is_solved());
    solved.map(|(_, moves)| moves).min().unwrap()
}

#[test]
fn breadth_first_finds_the_shortest_and_pays_for_it() {
    let example = example(Topic::Shortest);
    let (search, fewest) = (shown(&example), fewest_moves(&example));
    assert_eq!((example.algorithm, solution_length(&search)), (Bfs, fewest));
    let nearer = depths_taken(&search).into_iter().filter(|&depth| depth < fewest);
    assert_eq!(nearer.count(), near(&example, fewest - 1).len());
    assert!(search.steps.len() > 3 * trace(&example, AStar, example.heuristic).steps.len());
}

#[test]
fn depth_first_finds_a_long_way_on_the_same_board() {
    let (first, example) = (example(Topic::Shortest), example(Topic::LongWay));
    let search = shown(&example);
    assert_eq!((example.algorithm, &example.draft), (Dfs, &first.draft));
    assert_eq!(solution_length(&search), 3 * fewest_moves(&example));
    assert!(search.steps.len() < shown(&first).steps.len());
}

#[test]
fn depth_first_prunes_by_the_bound() {
    let example = example(Topic::Pruning);
    let (search, limit) = (shown(&example), example.limits.depth);
    let pruned: Vec<_> =
        search.steps.iter().flat_map(|step| &step.pruned).map(|&node| &search.nodes[node]).collect();
    assert!(!pruned.is_empty() && pruned.iter().all(|node| node.g <= limit && node.f > limit));
    let blind = trace(&example, Dfs, "none");
    assert_eq!(solution_length(&search), solution_length(&blind));
    assert!(blind.steps.len() > 3 * search.steps.len());
}

#[test]
fn a_star_backs_out_of_a_line_that_looked_good() {
    let example = example(Topic::BackingOut);
    let search = shown(&example);
    assert_eq!((example.algorithm, solution_length(&search)), (AStar, fewest_moves(&example)));
    let backs_out = search.steps.windows(2).any(|pair| {
        let (left, next) = (&search.nodes[pair[0].taken], &search.nodes[pair[1].taken]);
        let got_worse = pair[0].added.iter().all(|&child| search.nodes[child].f > left.f);
        left.f == search.nodes[0].f && !pair[0].added.is_empty() && got_worse && next.g < left.g
    });
    assert!(backs_out);
}

#[test]
fn each_stronger_heuristic_expands_fewer_nodes() {
    let example = example(Topic::Stronger);
    let searches: Vec<_> = example.heuristics.names.iter().map(|name| trace(&example, AStar, name)).collect();
    assert_eq!((example.algorithm, searches.len()), (AStar, 4));
    assert!(searches.iter().all(|search| solution_length(search) == fewest_moves(&example)));
    assert!(searches.windows(2).all(|pair| pair[1].steps.len() < pair[0].steps.len()));
}

#[test]
fn with_no_heuristic_a_star_is_breadth_first() {
    let example = example(Topic::NoHeuristic);
    let search = shown(&example);
    assert!(example.algorithm == AStar && search.nodes.iter().all(|node| node.h == 0));
    assert_eq!(depths_taken(&search), depths_taken(&trace(&example, Bfs, "none")));
    assert!(trace(&example, AStar, example.heuristics.default).steps.len() < search.steps.len());
}

#[test]
fn every_search_exhausts_an_unsolvable_board() {
    let example = example(Topic::Unsolvable);
    let reachable = near(&example, usize::MAX);
    assert!(reachable.len() > 5 && !reachable.keys().any(Position::is_solved));
    assert_eq!(shown(&example).steps.len(), reachable.len());
    for score in &example.scores {
        let search = trace(&example, score.algorithm, score.heuristic);
        assert_eq!(search.ending, Some(Ending::Exhausted));
        assert!(search.steps.len() >= reachable.len());
    }
}

#[test]
fn the_examples_are_tiny_and_their_scores_are_those_of_their_traces() {
    for example in examples().unwrap() {
        assert!(example.heuristics.names.contains(&example.heuristic));
        assert!(shown(&example).steps.len() <= 25, "{:?}", example.topic);
        for score in &example.scores {
            let search = trace(&example, score.algorithm, score.heuristic);
            assert!(search.ending.is_some(), "{:?} {score:?}", example.topic);
            assert_eq!(score.expanded, search.steps.len());
            assert_eq!(
                score.moves,
                (search.ending == Some(Ending::Solved)).then(|| solution_length(&search))
            );
        }
    }
}

#[test]
fn a_trace_keeps_its_frontier_in_order_and_gives_true_reasons() {
    for example in examples().unwrap() {
        for score in &example.scores {
            check_steps(&trace(&example, score.algorithm, score.heuristic), score.algorithm);
        }
    }
}

/// Replays the steps on a plain list.
fn check_steps(trace: &Trace, algorithm: Algorithm) {
    let mut waiting = vec![0];
    for step in &trace.steps {
        assert_eq!(step.taken, waiting.remove(0));
        let taken = &trace.nodes[step.taken];
        let tied: Vec<_> =
            waiting.iter().map(|&node| &trace.nodes[node]).filter(|node| node.f == taken.f).collect();
        let reason = match algorithm {
            _ if waiting.is_empty() => TakingReason::Alone,
            Bfs => TakingReason::Oldest,
            Dfs => TakingReason::Newest,
            AStar if tied.is_empty() => TakingReason::LeastF,
            AStar if tied.iter().all(|node| node.g < taken.g) => TakingReason::DeepestOfLeastF,
            AStar => TakingReason::NewestOfLeastF,
        };
        assert_eq!(step.reason, reason);
        assert!(
            step.added.iter().chain(&step.pruned).all(|&node| trace.nodes[node].parent == Some(step.taken))
        );
        assert!(step.known.iter().all(|&node| trace.nodes[node].g <= taken.g + 1));
        waiting.extend(&step.added);
        match algorithm {
            Bfs => {}
            Dfs => waiting.sort_by_key(|&node| Reverse(node)),
            AStar => waiting.sort_by_key(|&node| (trace.nodes[node].f, Reverse((trace.nodes[node].g, node)))),
        }
        assert_eq!(step.frontier, waiting);
    }
}

#[test]
fn a_trace_stops_at_a_limit_or_after_its_first_steps() {
    let start = position("8 6 7/2 5 4/3 0 1");
    let record = |nodes| Trace::record(&start, "manhattan", Bfs, Limits { nodes, ..Limits::DEFAULT });
    let long = record(100_000).unwrap();
    assert_eq!((long.steps.len(), long.ending), (300, None));
    let short = record(10).unwrap();
    assert_eq!((short.nodes.len(), short.ending), (10, Some(Ending::NodeLimit)));
    assert!(record(0).is_err());
}

/// A heuristic that is 0 at the goal, and that no move lowers by more than one, is never too high.
#[test]
fn no_heuristic_overestimates_and_each_is_at_least_the_one_before() {
    let puzzles = [
        "4 0 1/5 3 2",
        "1 2/3 4/5 6/0 7",
        r#"{"width": 3, "height": 3, "tiles": [2, 8, 3, 1, 6, 4, 7, 0, 5], "goal": [1, 2, 3, 8, 0, 4, 7, 6, 5]}"#,
        "RBGR/BBGR/GRBG//",
        r#"{"capacity": 3, "pour": "one", "tubes": [[0, 1, 1], [1, 0, 0], [], []], "special": [{"tube": 4, "fixed": true}]}"#,
    ];
    for start in puzzles.map(position) {
        let names = heuristics(start.kind()).names;
        let estimates: Vec<_> =
            names.iter().map(|name| |position: &Position| estimate(position, name)).collect();
        let reached = distances(&start, 16);
        assert!(reached.keys().any(Position::is_solved));
        for position in reached.keys() {
            assert!(estimates.iter().map(|h| h(position)).is_sorted(), "{position:?}");
            assert!(!position.is_solved() || estimates.iter().all(|h| h(position) == 0));
            for next in position.moves().into_iter().filter_map(|action| position.after(&[action])) {
                assert!(estimates.iter().all(|h| h(position) <= h(&next) + 1), "{position:?}");
            }
        }
    }
}

#[test]
fn the_default_heuristic_is_the_lower_bound_and_stands_in_for_an_unknown_one() {
    for start in ["3 2 1/5 4 6/7 8 0", "RBGR/BBGR/GRBG//"].map(position) {
        for name in [heuristics(start.kind()).default, "no such"] {
            assert_eq!(estimate(&start, name), start.lower_bound());
        }
    }
}

#[test]
fn the_tile_heuristics_count_as_the_textbooks_do() {
    let start = position("3 2 1/5 4 6/7 8 0");
    let counts = ["misplaced", "manhattan", "linear_conflict"].map(|name| estimate(&start, name));
    assert_eq!(counts, [4, 6, 12]);
}

#[test]
fn the_lab_tells_running_out_of_memory_from_its_node_limit() {
    let player = Player::playing(scramble(10, 10));
    let mut lab =
        Lab::new(player.position(), "manhattan", Limits { nodes: 500_000, merge: false, ..Limits::DEFAULT })
            .unwrap();
    let breadth_first = &lab.advance(&Budget::untimed())[0];
    assert_eq!(json!(breadth_first.ending), "memory_limit");
}

#[test]
fn the_race_reports_each_expansion_once_and_ends_with_a_path() {
    let player = Player::playing(scramble(3, 2));
    let mut lab = Lab::new(player.position(), "manhattan", Limits::DEFAULT).unwrap();
    let one_turn = Budget::new(&|| 1.0);
    let turns = std::iter::repeat_with(|| lab.advance(&one_turn));
    let reports: Vec<_> = turns.take_while(|news| !news.is_empty()).flatten().collect();
    let last: Vec<_> = reports.iter().filter(|report| report.ending.is_some()).collect();
    assert_eq!(last.len(), 3);
    for end in last {
        let ours = reports.iter().filter(|report| report.algorithm == end.algorithm);
        assert_eq!(ours.map(|report| report.tree.len()).sum::<usize>(), end.expanded.min(300));
        assert_eq!((end.ending, &end.path[0]), (Some(Ending::Solved), &player.game().board));
        assert_eq!(end.by_depth.iter().sum::<u32>() as usize, end.made);
    }
    assert!(Lab::new(player.position(), "manhattan", Limits { nodes: 0, ..Limits::DEFAULT }).is_err());
}
