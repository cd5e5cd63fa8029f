//! Hints and reviews: where the game meets the solver, which is never told the secret.

use crate::modes::Deal;
use crate::rules::keys_of;
use crate::rules::text::length;
use crate::solver::{Keys, Solver, review};
use crate::ui::{Note, Page, pages, sentences};
use crate::words::dictionary;

pub fn hint(deal: &Deal) -> Note {
    sentences::hint(with_solver(deal, |solver| {
        solver.advise(&deal.played.round.board())
    }))
}

pub fn review(deal: &Deal) -> Page {
    let steps = with_solver(deal, |solver| {
        review::steps(solver, deal.played.round.history())
    });
    pages::review(&steps, deal.keeper.dodges())
}

fn with_solver<T>(deal: &Deal, think: impl FnOnce(&Solver<'_>) -> T) -> T {
    let board = deal.played.round.board();
    let list = deal
        .list
        .iter()
        .filter(|entry| length(&entry.text) == board.slots.len());
    let list: Vec<Box<Keys>> = list
        .map(|entry| keys_of(&entry.text, board.settings.accents))
        .collect();
    think(&Solver::new(&dictionary::ENGLISH, &list))
}
