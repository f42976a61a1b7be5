use clap::Args;
use puzzles::Random;
use puzzles::rating::{HIGHEST, LOWEST};

#[derive(Args)]
pub(crate) struct Batch {
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many to make
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,
}

#[derive(Args)]
pub(crate) struct Numbers {
    /// The first level, counted from 1
    #[arg(value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub first: u32,
    /// How many to print
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: usize,
}

#[derive(Args)]
pub(crate) struct Run {
    /// The player's rating, from 400 to 2800. An ordinary player's is 1200
    #[arg(long, value_name = "R", value_parser = rating, allow_negative_numbers = true)]
    pub rating: u16,
    #[command(flatten)]
    batch: Batch,
}

fn rating(text: &str) -> Result<u16, String> {
    let rating = text.parse().ok().filter(|rating| (LOWEST..=HIGHEST).contains(rating));
    rating.ok_or_else(|| format!("a rating is a whole number from {LOWEST} to {HIGHEST}"))
}

impl Run {
    /// An id and a generator for each puzzle.
    pub(crate) fn puzzles(&self) -> impl Iterator<Item = (String, Random)> {
        (1u64..).map(|number| format!("quick-{number}")).zip(self.batch.generators())
    }
}

impl Batch {
    /// A generator for each puzzle.
    pub(crate) fn generators(&self) -> impl Iterator<Item = Random> {
        let seed = self.seed.unwrap_or_else(rand::random);
        (0..self.count).map(move |index| Random::new(seed, index))
    }
}

impl Numbers {
    pub(crate) fn all(&self) -> impl Iterator<Item = u32> {
        (self.first..=u32::MAX).take(self.count)
    }
}
