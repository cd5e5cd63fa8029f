//! Looks back over a round: how likely was each guess, and was it luck or skill?

use super::{Advice, Basis, Solver};
use crate::rules::{Board, Guess, Move, Round, Turn};

/// Guesses are well chosen if together they had this share of the best chances on offer.
const WELL_CHOSEN: f64 = 0.8;
/// Luck is this many more hits, or fewer, than the chances promised.
const LUCK: f64 = 1.0;

pub struct Step {
    pub turn: Turn,
    /// This is the guess's chance of a hit. A guess at the whole word has none.
    pub chance: Option<f64>,
    /// The likeliest letter, if the solver knows enough to give chances.
    pub best: Option<Advice>,
    /// A letter that a hint gave away was no choice of the player's.
    pub was_hinted: bool,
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

/// `category` knows the words of the category that the player was told. The solvers see only boards.
pub fn steps(round: &Round, solver: &Solver<'_>, category: &Solver<'_>) -> Vec<Step> {
    let step = |(board, turn): (Board, Turn)| {
        let odds = solver.odds(&board).leaning_to(&category.odds(&board));
        let best = odds
            .likeliest()
            .filter(|best| best.basis != Basis::Frequency);
        let (chance, was_hinted) = match turn.guess {
            Guess::Letter(key) => (
                best.map(|_| odds.of(key).chance),
                round.moves().contains(&Move::Hint(key)),
            ),
            Guess::Whole(_) => (None, false),
        };
        Step {
            turn,
            chance,
            best,
            was_hinted,
        }
    };
    round.history().into_iter().map(step).collect()
}

/// Judges the guesses, or returns `None` if the player chose fewer than two letters.
pub fn verdict(steps: &[Step]) -> Option<Verdict> {
    let (mut expected, mut on_offer, mut hits) = (0.0, 0.0, 0.0);
    let chosen = steps.iter().filter(|step| !step.was_hinted);
    for step in chosen.clone() {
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
    (chosen.filter(|step| step.chance.is_some()).count() > 1).then_some(Verdict {
        well_chosen: expected >= WELL_CHOSEN * on_offer,
        luck,
    })
}
