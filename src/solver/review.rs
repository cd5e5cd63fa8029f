//! Looks back over a round: how likely was each guess, and was it luck or skill?

use super::{Advice, Basis, Solver};
use crate::rules::{Board, Guess, Turn};

/// Guesses are well chosen if together they had this share of the best chances on offer.
const WELL_CHOSEN: f64 = 0.8;
/// Luck is this many more hits, or fewer, than the chances promised.
const LUCK: f64 = 1.0;

pub struct Step {
    pub turn: Turn,
    /// `None` for a guess at the whole word.
    pub chance: Option<f64>,
    /// The likeliest letter, if the solver knows enough to give chances.
    pub best: Option<Advice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Good,
    Even,
    Bad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub well_chosen: bool,
    pub luck: Luck,
}

/// `history` is each turn with the board as it stood before it.
pub fn steps(solver: &Solver<'_>, history: Vec<(Board, Turn)>) -> Vec<Step> {
    let step = |(board, turn): (Board, Turn)| {
        let odds = solver.odds(&board);
        let best = odds
            .likeliest()
            .filter(|best| best.basis != Basis::Frequency);
        let chance = match turn.guess {
            Guess::Letter(key) => best.map(|_| odds.of(key).chance),
            Guess::Whole(_) => None,
        };
        Step { turn, chance, best }
    };
    history.into_iter().map(step).collect()
}

/// `None` if there were not even two letters to judge.
pub fn verdict(steps: &[Step]) -> Option<Verdict> {
    let (mut expected, mut on_offer, mut hits) = (0.0, 0.0, 0.0);
    for step in steps {
        if let (Some(chance), Some(best)) = (step.chance, step.best) {
            expected += chance;
            on_offer += best.chance;
            hits += f64::from(!step.turn.is_miss());
        }
    }
    let luck = match hits - expected {
        surplus if surplus >= LUCK => Luck::Good,
        surplus if surplus <= -LUCK => Luck::Bad,
        _ => Luck::Even,
    };
    (steps.iter().filter(|step| step.chance.is_some()).count() > 1).then_some(Verdict {
        well_chosen: expected >= WELL_CHOSEN * on_offer,
        luck,
    })
}
