//! What is said when a round is over. Scripts rely on how some of these start: see docs/commands.md.

use super::sentences::clue;
use super::spelling::spelled;
use super::{Note, Tone};
use crate::language::{tr, trn};
use crate::rules::{Board, stars_for};
use crate::store::record::Tally;

/// The result, the answer, and the answer's clue. A word that `is_to_be_learned` is spelled aloud.
pub fn of(board: &Board, is_to_be_learned: bool) -> Vec<Note> {
    let Some(word) = &board.answer else {
        return vec![Tone::Good.note(tr!("You win! I could not find your word."))];
    };
    let mut notes = vec![verdict(word, board.player_has_won())];
    if is_to_be_learned {
        notes.push(
            Tone::Plain.only_spoken(tr!("It is spelled {letters}.", letters = spelled(word))),
        );
    }
    notes.extend(board.clue.as_deref().map(|text| clue(text, "")));
    notes
}

fn verdict(word: &str, has_won: bool) -> Note {
    let (note, of_a_phrase) = if has_won {
        let note = Tone::Good.note(tr!("You win! The word was {word}.", word));
        (
            note.or_for_a_child(tr!("You did it! The word is {word}.", word)),
            tr!("You win! The answer was \"{phrase}\".", phrase = word),
        )
    } else {
        let note = Tone::Bad.note(tr!("You lose. The word was {word}.", word));
        (
            note.or_for_a_child(tr!("Good try! The word is {word}.", word)),
            tr!("You lose. The answer was \"{phrase}\".", phrase = word),
        )
    };
    if word.contains(' ') {
        note.or_on_screen(of_a_phrase)
    } else {
        note
    }
}

/// The screen draws the stars, and says why they are so many.
pub fn stars(board: &Board) -> Option<Note> {
    let (stars, par) = board
        .stars
        .zip(board.par)
        .filter(|_| board.player_has_won())?;
    let misses = usize::from(board.misses());
    let mut why = match misses {
        0 => tr!("No misses, and par was {par}.", par),
        _ => trn!(
            "One miss, and par was {par}.",
            "{count} misses, and par was {par}.",
            misses,
            par
        ),
    };
    if stars < stars_for(par, board.misses(), false) {
        why = format!("{why} {}", tr!("The help cost a star."));
    }
    let note = Tone::Stars.note(tr!("Stars: {stars} of 3", stars));
    Some(
        note.or_spoken(trn!("One star.", "{count} stars.", stars.into()))
            .or_on_screen(why),
    )
}

/// `streak` is the wins in a row before this round, if it counts toward them.
pub fn tally(Tally { won, played }: Tally, streak: Option<usize>, has_won: bool) -> Note {
    let mut sentences = vec![tr!("Rounds won: {won} of {played}.", won, played)];
    match streak {
        Some(wins) if has_won => sentences.push(trn!(
            "Streak: {count} win.",
            "Streak: {count} wins.",
            wins + 1
        )),
        Some(wins @ 1..) => sentences.push(trn!(
            "Your streak was {count} win.",
            "Your streak was {count} wins.",
            wins
        )),
        _ => {}
    }
    // A six-year-old has no use for a score.
    Tone::Plain
        .note(sentences.join(" "))
        .or_for_a_child(String::new())
}
