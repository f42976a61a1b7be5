//! Three textbook searches of one position, taking turns, with reports for the page.

use puzzles::search::Budget;
use puzzles::search::textbook::{Algorithm, Ending, Limits, Search};
use puzzles::{Invalid, Position, Puzzle, Quantity};
use serde::Serialize;
use ts_rs::TS;

use crate::view::Board;

const TREE_NODES: usize = 300;
const MAX_NODES: usize = 500_000;
const MAX_DEPTH: usize = 1000;
/// A third of what a phone can spare.
const BYTES_EACH: usize = 66_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Report {
    pub algorithm: Algorithm,
    pub expanded: usize,
    pub made: usize,
    pub waiting: usize,
    pub by_depth: Vec<u32>,
    /// The first expansions, each sent once.
    pub tree: Vec<TreeNode>,
    pub ending: Option<Ending>,
    /// From the start to the goal, once solved.
    pub path: Vec<Board>,
    /// Whether this search proves its path the shortest.
    pub shortest: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TreeNode {
    pub id: usize,
    pub parent: Option<usize>,
    pub depth: usize,
    pub lower_bound: usize,
    pub board: Board,
}

struct Runner {
    report: Report,
    /// Dropped when it ends, to give its memory back.
    search: Option<Search<Position>>,
}

pub struct Lab([Runner; 3]);

impl Lab {
    pub fn new(start: &Position, limits: Limits) -> Result<Self, Invalid> {
        Quantity::Nodes.check(limits.nodes, 1, MAX_NODES)?;
        Quantity::Depth.check(limits.depth, 1, MAX_DEPTH)?;
        Ok(Self([Algorithm::Bfs, Algorithm::Dfs, Algorithm::AStar].map(|algorithm| Runner {
            report: Report {
                algorithm,
                expanded: 0,
                made: 0,
                waiting: 0,
                by_depth: Vec::new(),
                tree: Vec::new(),
                ending: None,
                path: Vec::new(),
                shortest: algorithm != Algorithm::Dfs,
            },
            search: Some(Search::new(
                start.clone(),
                algorithm,
                limits,
                &Budget::untimed().with_bytes(BYTES_EACH),
            )),
        })))
    }

    /// Expands a node of each search in turn until the budget ends, and reports on those that were
    /// running. No report means that all have ended.
    pub fn advance(&mut self, budget: &Budget) -> Vec<Report> {
        let mut running: Vec<_> = self.0.iter_mut().filter(|runner| runner.search.is_some()).collect();
        while running.iter_mut().map(|runner| runner.step()).filter(|&going| going).count() > 0
            && !budget.is_over()
        {}
        running.into_iter().map(Runner::report).collect()
    }
}

impl Runner {
    /// Returns whether there is more to do.
    fn step(&mut self) -> bool {
        let Some(search) = self.search.as_mut().filter(|_| self.report.ending.is_none()) else {
            return false;
        };
        let step = search.step();
        self.report.ending = step.err();
        if step.is_ok() || step == Err(Ending::Solved) {
            self.report.expanded += 1;
            if self.report.expanded <= TREE_NODES {
                let (id, node) = (search.current(), &search.nodes()[search.current()]);
                let (parent, lower_bound) = (node.from.map(|from| from.0), node.position.lower_bound());
                self.report.tree.push(TreeNode {
                    id,
                    parent,
                    depth: node.depth,
                    lower_bound,
                    board: Board::new(&node.position, |_| 0),
                });
            }
        }
        step.is_ok()
    }

    fn report(&mut self) -> Report {
        let report = &mut self.report;
        if let Some(search) = &self.search {
            (report.made, report.waiting, report.by_depth) =
                (search.nodes().len(), search.waiting(), search.by_depth().to_vec());
            if report.ending == Some(Ending::Solved) {
                report.path = search.path().iter().map(|node| Board::new(&node.position, |_| 0)).collect();
            }
        }
        self.search.take_if(|_| report.ending.is_some());
        let tree = std::mem::take(&mut report.tree);
        Report { tree, ..report.clone() }
    }
}
