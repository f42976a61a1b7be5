//! Connected components, by union-find on runs of pixels, which are far fewer than the pixels.

use euclid::default::{Box2D, Point2D};

/// A stretch of one row, up to but without `end`.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) y: i32,
    pub(crate) start: i32,
    pub(crate) end: i32,
}

impl Run {
    pub(crate) fn last(self) -> i32 {
        self.end - 1
    }

    pub(crate) fn bounds(self) -> Box2D<f32> {
        let y = self.y as f32;
        Box2D::new(Point2D::new(self.start as f32, y), Point2D::new(self.end as f32, y + 1.0))
    }

    /// `None` if none of it lies between those columns.
    pub(crate) fn clipped(self, start: i32, end: i32) -> Option<Self> {
        let run = Self { y: self.y, start: self.start.max(start), end: self.end.min(end) };
        (run.start < run.end).then_some(run)
    }
}

/// Runs in reading order.
pub(crate) type Component = Vec<Run>;

/// Where two pixels must meet to be connected.
#[derive(Clone, Copy)]
pub(crate) enum Contact {
    Side,
    SideOrCorner,
}

/// The components of at least `fewest_runs` in which each pixel's value `belongs`.
pub(crate) fn find(
    values: &[u8],
    width: i32,
    fewest_runs: usize,
    belongs: impl Fn(u8) -> bool,
) -> Vec<Component> {
    let mut runs = Vec::new();
    for (row, y) in values.chunks(width as usize).zip(0..) {
        let mut start = 0;
        for stretch in row.chunk_by(|&a, &b| belongs(a) == belongs(b)) {
            let end = start + stretch.len() as i32;
            if belongs(stretch[0]) {
                runs.push(Run { y, start, end });
            }
            start = end;
        }
    }
    let mut components = vec![Component::new(); runs.len()];
    for (&run, root) in runs.iter().zip(roots(&runs, Contact::Side)) {
        components[root].push(run);
    }
    components.retain(|component| component.len() >= fewest_runs);
    components
}

/// For each run, the index of the first run of its component. The runs must be in reading order.
pub(crate) fn roots(runs: &[Run], contact: Contact) -> Vec<usize> {
    let reach = match contact {
        Contact::Side => 0,
        Contact::SideOrCorner => 1,
    };
    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let mut first_above = 0;
    for (index, run) in runs.iter().enumerate() {
        let above = Run { y: run.y - 1, start: run.start - reach, end: run.end + reach };
        while (runs[first_above].y, runs[first_above].end) <= (above.y, above.start) {
            first_above += 1;
        }
        let touches = |&other: &usize| runs[other].y == above.y && runs[other].start < above.end;
        for other in (first_above..index).take_while(touches) {
            join(&mut parents, other, index);
        }
    }
    // A parent comes before its child, so it already points at the root.
    for run in 0..parents.len() {
        parents[run] = parents[parents[run]];
    }
    parents
}

fn join(parents: &mut [usize], a: usize, b: usize) {
    let a = root(parents, a);
    let b = root(parents, b);
    parents[a.max(b)] = a.min(b);
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}
