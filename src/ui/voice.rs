//! The same news of a round, worded for a young child or for a listener.

use super::spelling::spelled;
use super::{Note, Tone, sentences};
use crate::language::{tr, trn};
use crate::rules::{Board, Guess, Key, MAX_LENGTH, Refusal, Slot, Turn, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Usual,
    /// Short and kind, with each letter as the board shows it.
    ForAChild,
    /// Spells out what would otherwise sound just like the right word.
    ForAListener,
}

impl Voice {
    pub fn reply(self, board: &Board) -> Note {
        match (self, board.turns.last()) {
            (Self::ForAChild, Some(turn)) => reply_to_a_child(turn, board),
            (
                Self::ForAListener,
                Some(Turn {
                    guess: Guess::Whole(typed),
                    opened: 0,
                }),
            ) => with_spelling(Tone::Bad.note(tr!("Incorrect.")), typed),
            _ => sentences::reply(board),
        }
    }

    pub fn hint(self, key: Option<Key>, board: &Board) -> Note {
        match (self, key) {
            (Self::ForAChild, Some(key)) => Tone::Advice.note(tr!(
                "Try the letter {letter}.",
                letter = as_shown(key, board)
            )),
            _ => sentences::hint(key),
        }
    }

    pub fn refusal(self, refusal: &Refusal, typed: &str, board: &Board) -> Note {
        let is_a_spelling = matches!(
            refusal,
            Refusal::Typo(_) | Refusal::WrongLength { .. } | Refusal::AlreadyTried(Guess::Whole(_))
        );
        Tone::Advice.note(match (self, refusal) {
            (Self::ForAChild, Refusal::AlreadyTried(Guess::Letter(key))) => tr!(
                "You had {letter} already. Try a new one!",
                letter = as_shown(*key, board)
            ),
            (Self::ForAChild, Refusal::Empty | Refusal::NotALetter(_)) => tr!("Press a letter."),
            (Self::ForAChild, _) if is_a_spelling => tr!("Not quite. Try one letter!"),
            // Speech would skip the usual "?".
            (Self::ForAListener, Refusal::UnknownCommand(_)) => {
                tr!("I do not know that command. Type /help to hear them all.")
            }
            (Self::ForAListener, _) if is_a_spelling => {
                return with_spelling(sentences::refusal(refusal), typed);
            }
            _ => return sentences::refusal(refusal),
        })
    }

    /// `is_to_be_learned` is for a word of the player's own list.
    pub fn result(self, board: &Board, is_to_be_learned: bool, tally: Note) -> Vec<Note> {
        let mut notes = sentences::result(board);
        // A six-year-old has no use for a score.
        if self != Self::ForAChild {
            notes.push(tally);
        }
        match (self, &board.answer) {
            (Self::ForAChild, Some(word)) if board.player_has_won() => {
                notes[0] = Tone::Good.note(tr!("You did it! The word is {word}.", word))
            }
            (Self::ForAChild, Some(word)) => {
                notes[0] = Tone::Advice.note(tr!("Good try! The word is {word}.", word))
            }
            (Self::ForAListener, Some(word)) if is_to_be_learned => {
                let letters = spelled(word);
                notes.insert(
                    1,
                    Tone::Plain.note(tr!("It is spelled {letters}.", letters)),
                );
            }
            _ => {}
        }
        notes
    }
}

fn reply_to_a_child(turn: &Turn, board: &Board) -> Note {
    match (&turn.guess, turn.opened) {
        (Guess::Letter(key), 0) => Tone::Advice.note(tr!(
            "No {letter} this time. Try another!",
            letter = as_shown(*key, board)
        )),
        (Guess::Letter(key), opened) => Tone::Good.note(trn!(
            "Yes! You found {letter}.",
            "Yes! You found {letter} {count} times.",
            opened,
            letter = as_shown(*key, board)
        )),
        (Guess::Whole(_), 0) => Tone::Advice.note(tr!("Not that word. Try again!")),
        (Guess::Whole(_), _) => sentences::reply(board),
    }
}

/// A letter that is not on the board stands in the alphabet below it, in lower case.
fn as_shown(key: Key, board: &Board) -> String {
    let found = board
        .slots
        .iter()
        .find(|slot| matches!(slot, Slot::Found(_, its) if *its == key));
    found.map_or(key.into(), |slot| slot.text().into())
}

fn with_spelling(mut note: Note, typed: &str) -> Note {
    let letters = spelled(&text::excerpt(typed, MAX_LENGTH));
    note.text = format!("{} {}", note.text, tr!("You typed {letters}.", letters));
    note
}
