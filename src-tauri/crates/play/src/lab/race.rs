//! Three textbook searches of one position, taking turns, with reports for the page.

use puzzles::search::Budget;
use puzzles::search::textbook::{Algorithm, Ending, Limits};
use puzzles::{Invalid, Position};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::start::{ALGORITHMS, LabSearch, check_limits, start_search};
use crate::kinds::{self, Board};

const TREE_NODES: usize = 300;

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
    pub board: Board,
}

struct Runner {
    report: Report,
    /// Dropped when it ends, to give its memory back.
    search: Option<LabSearch>,
}

/// What the searches begin with. Unlike a running [`Lab`], it can be written down.
#[derive(Serialize, Deserialize)]
pub struct LabOrder {
    start: Position,
    heuristic: String,
    limits: Limits,
}

impl LabOrder {
    pub fn new(start: Position, heuristic: String, limits: Limits) -> Result<Self, Invalid> {
        check_limits(limits)?;
        Ok(Self { start, heuristic, limits })
    }

    pub fn begin(&self) -> Lab {
        let search = |algorithm| start_search(&self.start, &self.heuristic, algorithm, self.limits);
        Lab(ALGORITHMS.map(|algorithm| Runner::new(algorithm, search(algorithm))).into())
    }
}

pub struct Lab(Vec<Runner>);

impl Lab {
    pub fn new(start: &Position, heuristic: &str, limits: Limits) -> Result<Self, Invalid> {
        Ok(LabOrder::new(start.clone(), heuristic.to_owned(), limits)?.begin())
    }

    pub fn is_running(&self) -> bool {
        self.0.iter().any(|runner| runner.search.is_some())
    }

    /// Expands a node of each search in turn until the budget ends, and reports on those that were
    /// running. No report means that all have ended.
    pub fn advance(&mut self, budget: &Budget) -> Vec<Report> {
        let mut running: Vec<_> = self.0.iter_mut().filter(|runner| runner.search.is_some()).collect();
        loop {
            let mut any_going = false;
            for runner in &mut running {
                any_going |= runner.step();
            }
            if !any_going || budget.is_over() {
                break;
            }
        }
        running.into_iter().map(Runner::report).collect()
    }
}

impl Runner {
    fn new(algorithm: Algorithm, search: LabSearch) -> Self {
        let report = Report {
            algorithm,
            expanded: 0,
            made: 0,
            waiting: 0,
            by_depth: Vec::new(),
            tree: Vec::new(),
            ending: None,
            path: Vec::new(),
            shortest: algorithm != Algorithm::Dfs,
        };
        Self { report, search: Some(search) }
    }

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
                let node = &search.nodes()[search.current()];
                self.report.tree.push(TreeNode {
                    id: search.current(),
                    parent: node.from.map(|(parent, _)| parent),
                    depth: node.depth,
                    board: kinds::board(&node.position, &[]),
                });
            }
        }
        step.is_ok()
    }

    fn report(&mut self) -> Report {
        let report = &mut self.report;
        if let Some(search) = &self.search {
            report.made = search.nodes().len();
            report.waiting = search.waiting();
            report.by_depth = search.by_depth().to_vec();
            if report.ending == Some(Ending::Solved) {
                report.path = search.path().iter().map(|node| kinds::board(&node.position, &[])).collect();
            }
        }
        self.search.take_if(|_| report.ending.is_some());
        let tree = std::mem::take(&mut report.tree);
        Report { tree, ..report.clone() }
    }
}
