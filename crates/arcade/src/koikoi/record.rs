//! A game as it is saved: with its seed, the steps taken make it again.

use blitgrid::Error;
use serde::{Deserialize, Serialize};

use super::rules::{Move, Series};
use crate::cards::Hanafuda;
use crate::play::bad_save;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// A card and the match chosen for it, by their indexes.
    Lay(usize, Option<usize>),
    KoiKoi,
    Stop,
    Deal,
}

impl From<Move> for Step {
    fn from(next: Move) -> Self {
        match next {
            Move::Lay { card, on } => Self::Lay(card.index(), on.map(Hanafuda::index)),
            Move::KoiKoi => Self::KoiKoi,
            Move::Stop => Self::Stop,
        }
    }
}

pub fn retrace(series: &mut Series, steps: &[Step]) -> Result<(), Error> {
    for (number, &step) in steps.iter().enumerate() {
        let next = series.round().moves().find(|&next| Step::from(next) == step);
        let legal = match next {
            Some(next) => series.play(next),
            None => step == Step::Deal && series.deal(),
        };
        if !legal {
            return Err(bad_save(format!("move {} is against the rules", number + 1)));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_step_that_breaks_the_rules_is_refused_by_its_number() {
        let series = Series::new(3, 1);
        let first = Step::from(series.round().moves().next().unwrap());
        for wrong in [first, Step::Lay(usize::MAX, None), Step::Stop, Step::KoiKoi, Step::Deal] {
            let error = retrace(&mut series.clone(), &[first, wrong]).unwrap_err();
            assert!(error.to_string().contains("move 2"), "{error}");
        }
    }
}
