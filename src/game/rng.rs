//! Random numbers that are the same on every platform.

use core::convert::Infallible;

use rand::distr::uniform::{SampleRange, SampleUniform};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng, TryRng};

/// A seeded xoshiro256++ generator. It also works with all of the `rand` crate.
///
/// ```
/// let mut rng = blitgrid::Rng::new(7);
/// let mut deck: Vec<u8> = (0..48).collect();
/// rng.shuffle(&mut deck);
/// assert!((1..=6).contains(&rng.range(1..=6)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The generator for a seed. Scenes take theirs from [`Tick`](crate::Tick) instead.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from a range of integers or floats.
    ///
    /// # Panics
    /// If the range is empty.
    pub fn range<T: SampleUniform>(&mut self, range: impl SampleRange<T>) -> T {
        self.0.random_range(range)
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.0.random::<f64>() < probability
    }

    /// Puts the items in a random order, each order as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// A new generator, seeded from this one.
    pub fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }
}

impl TryRng for Rng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}
