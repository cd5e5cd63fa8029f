//! Hints and reviews. The solver is only ever shown a board.

use crate::modes::CurrentRound;
use crate::rules::{Move, Round};
use crate::solver::{Dictionary, Solver, review};
use crate::ui::{Note, Page, pages, sentences};
use crate::words::dictionary::ENGLISH;

pub fn hint(current: &CurrentRound) -> Note {
    let round = &current.saved.round;
    match current.opponent.dodges() {
        true => sentences::best_bet(Solver::new(&ENGLISH).advise(&round.board())),
        false => sentences::hint(round.word().hint()),
    }
}

pub fn review(current: &CurrentRound) -> Page {
    let round = &current.saved.round;
    let own = (!current.list.is_empty() && !is_english(round)).then(|| {
        let texts = current.list.iter().map(|entry| &entry.text);
        Dictionary::new(texts, round.settings().accents)
    });
    let solver = Solver::new(own.as_ref().unwrap_or(&ENGLISH));
    let steps = review::steps(&solver, round.history());
    let verdict = match round.moves().last() {
        Some(Move::GiveUp) => pages::Judged::GaveUp,
        _ if current.opponent.dodges() => pages::Judged::Dodged,
        _ => pages::Judged::Fairly,
    };
    pages::review(&round.entry().text, &steps, verdict)
}

/// English words fit a French blank, but say nothing of the chances in a French list.
fn is_english(round: &Round) -> bool {
    ENGLISH.knows(&round.entry().text)
}
