//! Hints and reviews. The solver is only ever shown a board.

use crate::modes::CurrentRound;
use crate::rules::{Move, Round};
use crate::solver::{Dictionary, Solver, review};
use crate::ui::review::{Judged, Review};
use crate::ui::{Note, Page, Style, Voice, sentences};
use crate::words::dictionary::ENGLISH;

pub fn hint(current: &CurrentRound, voice: Voice) -> Note {
    let round = &current.saved.round;
    match current.opponent.dodges() {
        true => sentences::best_bet(Solver::new(&ENGLISH).advise(&round.board())),
        false => voice.hint(round.word().hint(), &round.board()),
    }
}

pub fn review(current: &CurrentRound, style: Style) -> Page {
    let round = &current.saved.round;
    let own = (!current.list.is_empty() && !is_english(round)).then(|| {
        let texts = current.list.iter().map(|entry| &entry.text);
        Dictionary::new(texts, round.settings().accents)
    });
    let solver = Solver::new(own.as_ref().unwrap_or(&ENGLISH));
    let steps = review::steps(&solver, round.history());
    let verdict = match round.moves().last() {
        Some(Move::GiveUp) => Judged::GaveUp,
        _ if current.opponent.dodges() => Judged::Dodged,
        _ => Judged::Fairly,
    };
    // The solver knows nothing of categories or clues, so its count would be far too high.
    let was_told_more = !round.entry().category.is_empty()
        || (round.shows_clue() && !round.entry().clue.is_empty());
    let review = Review {
        word: &round.entry().text,
        steps: &steps,
        judged: verdict,
        counts_words: !was_told_more,
    };
    review.page(style)
}

/// English words fit a French blank, but say nothing of the chances in a French list.
fn is_english(round: &Round) -> bool {
    ENGLISH.knows(&round.entry().text)
}
