//! Hints and reviews. The solver is only ever shown a board.

use crate::language::tr;
use crate::modes::Play;
use crate::rules::{Accents, Board, Guess, Key, Move, key_of};
use crate::solver::{Dictionary, Solver, review};
use crate::ui::review::{Judged, Review};
use crate::ui::{Note, Page, Tone, as_in, capital, replies};
use crate::words::Bank;

/// Picks the letter for a hint. The evil snowman has no word yet, so against him the hint is only
/// the best bet.
pub fn letter_for(play: &Play) -> Key {
    let round = &play.round;
    if play.opponent.hiding_places().is_none() {
        return round.word().hint().unwrap_or_default();
    }
    let solver = Solver::new(Bank::for_settings(round.settings()).dictionary());
    solver
        .advise(&round.board())
        .map(|best| best.key)
        .unwrap_or_default()
}

pub fn hint(key: Key, play: &Play) -> Note {
    if play.opponent.hiding_places().is_none() {
        return replies::hint(key);
    }
    let advice = |letter: String| {
        tr!(
            "Try {letter}. I've no word yet, so it may miss, but it's your best bet.",
            letter
        )
    };
    Tone::Advice
        .note(advice(capital(key)))
        .or_spoken(advice(as_in(key)))
}

/// Tells how to type ñ after a miss with n, since the player may have been looking for it.
pub fn tips_after(guess: &Guess, board: &Board) -> Vec<Note> {
    let plain = |own: char| key_of(&own.to_string(), Accents::Folded).map(Guess::Letter);
    let tips = replies::stand_ins(board, |own| plain(own).as_ref() == Some(guess));
    tips.into_iter().map(|tip| Tone::Plain.note(tip)).collect()
}

/// After a course's first word the snowman gives no clue away, so the player is reminded of its price.
pub fn offer_of_the_clue(board: &Board) -> Option<Note> {
    let is_due =
        board.settings.course_word > Some(1) && board.guesses_left <= 2 && board.clue.is_none();
    is_due.then(|| {
        Tone::Advice.note(tr!(
            "Stuck? /clue adds two to your score, but it could save him."
        ))
    })
}

pub fn review(play: &Play) -> Page {
    let round = &play.round;
    let entry = round.entry();
    let mut dictionary = Bank::for_settings(round.settings()).dictionary();
    // English words fit a French blank, but say nothing of the chances in a French list.
    let own_list;
    if !play.list.is_empty() && !dictionary.knows(&entry.text) {
        own_list = Dictionary::new(
            play.list.iter().map(|entry| &entry.text),
            round.word().rules(),
        );
        dictionary = &own_list;
    }
    let judged = match round.moves().last() {
        Some(Move::GiveUp) => Judged::GaveUp,
        _ if play.opponent.hiding_places().is_some() => Judged::Dodged,
        _ => Judged::Fairly,
    };
    // A category or a clue rules out most of the words that fit, so their count would mislead.
    let was_told_more =
        !entry.category.is_empty() || (round.shows_clue() && !entry.clue.is_empty());
    let steps = review::steps(
        round,
        &Solver::new(dictionary),
        &Solver::new(&category_of(play)),
    );
    let review = Review {
        word: &entry.text,
        steps: &steps,
        judged,
        counts_words: !was_told_more,
    };
    review.page()
}

/// Returns the words of the round's category, from the player's list or from the bank. There may be
/// none.
fn category_of(play: &Play) -> Dictionary {
    let name = &play.round.entry().category;
    let bank = Bank::for_settings(play.round.settings());
    let mut words: Vec<&str> = Vec::new();
    if play.mode.is_from_the_bank()
        && let Some(category) = bank.category_named(name)
    {
        words.extend(category.numbers.clone().map(|number| bank.text(number)));
    }
    let in_the_list = play
        .list
        .iter()
        .filter(|entry| !name.is_empty() && entry.category == *name);
    words.extend(in_the_list.map(|entry| entry.text.as_str()));
    Dictionary::new(words.into_iter(), play.round.word().rules())
}
