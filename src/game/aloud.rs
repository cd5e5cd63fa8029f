//! "Read aloud": all that a child who cannot read needs to hear, in the language of the words.

use crate::failure::Failure;
use crate::language::{in_language, tr};
use crate::modes::Context;
use crate::rules::{Board, Guess, Key};
use crate::ui::with_pauses;
use crate::ui::{as_in, capital, replies, sentences, spelled};
use crate::words::Bank;

#[derive(Clone, Copy)]
pub enum Event {
    /// A round begins, or its clue is asked for.
    Clue,
    /// The last guess on the board. `brings_the_clue` if it left the round close.
    Guess {
        brings_the_clue: bool,
    },
    AlreadyTried(Key),
    Hint(Key),
    Help,
    GaveUp,
}

/// Without a voice, the player is told once and the game goes on.
pub fn tell(event: Event, board: &Board, context: &mut Context) {
    if !context.reads_aloud {
        return;
    }
    let language = Bank::for_settings(board.settings).language;
    let words = in_language(language, || with_pauses(&words_for(event, board)));
    if let Err(Failure::Unusable(problem)) = context.speak(&words, language) {
        context.reads_aloud = false;
        context.ui.say(sentences::sorry(problem));
    }
}

fn words_for(event: Event, board: &Board) -> Vec<String> {
    let name = |key| spelled(&capital(replies::as_written(key, board)));
    let mut words = Vec::new();
    match event {
        Event::Clue => words.extend(board.clue.clone()),
        Event::Guess { brings_the_clue } => {
            words.extend(
                board
                    .turns
                    .last()
                    .map(|turn| match (&turn.guess, turn.is_hit) {
                        (&Guess::Letter(key), true) => tr!("Yes, {letter}!", letter = name(key)),
                        (&Guess::Letter(key), false) => {
                            tr!("No {letter}, sorry.", letter = name(key))
                        }
                        (Guess::Whole(_), true) => tr!("Yes!"),
                        (Guess::Whole(_), false) => tr!("Not that word. Try again!"),
                    }),
            );
            words.extend(board.clue.clone().filter(|_| brings_the_clue));
        }
        Event::AlreadyTried(key) => words.push(tr!(
            "You already had {letter}. Try a new one!",
            letter = name(key)
        )),
        Event::Hint(key) => words.push(tr!("Try the letter {letter}.", letter = as_in(key))),
        Event::Help => {
            words.push(tr!(
                "Press a letter. If it is in the word, you will see it."
            ));
            words.extend(
                board
                    .clue
                    .is_some()
                    .then(|| tr!("The space bar says the clue again.")),
            );
            words.extend(
                board
                    .is_for_a_child()
                    .then(|| tr!("The Tab key gives you a letter.")),
            );
        }
        Event::GaveUp => {}
    }
    if let Some(word) = &board.answer {
        words.push(if board.player_has_won() {
            tr!("Hooray! You did it! The word is {word}.", word)
        } else {
            tr!("Good try! The word is {word}.", word)
        });
        words.push(tr!("Press Enter to play again."));
    }
    words
}
