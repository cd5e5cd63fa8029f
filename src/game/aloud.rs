//! "Read aloud": the clue as a round begins, each letter that is pressed, and the word at the end.

use crate::failure::Failure;
use crate::language::current_language;
use crate::modes::Context;
use crate::rules::{Board, Guess, Move};
use crate::ui::{capital, replies, sentences, spelled};
use crate::words::Bank;

pub fn begin(board: &Board, context: &mut Context) {
    say(board.clue.as_deref().unwrap_or(""), board, context);
}

pub fn after(next: &Move, board: &Board, context: &mut Context) {
    if !context.reads_aloud {
        return;
    }
    let mut parts = Vec::new();
    match next {
        &Move::Guess(Guess::Letter(key)) => {
            let letter = capital(replies::as_written(key, board));
            // The names of accents are in the game's language, and the voice is in the word's.
            let is_named = Bank::for_settings(board.settings).language == current_language();
            parts.push(if is_named { spelled(&letter) } else { letter });
        }
        Move::Clue => parts.extend(board.clue.clone()),
        _ => {}
    }
    parts.extend(board.answer.clone());
    if !parts.is_empty() {
        say(&parts.join(". "), board, context);
    }
}

/// Without a voice, the player is told once and the game goes on.
fn say(text: &str, board: &Board, context: &mut Context) {
    let language = Bank::for_settings(board.settings).language;
    if context.reads_aloud
        && let Err(Failure::Unusable(problem)) = context.speak(text, language)
    {
        context.reads_aloud = false;
        context.ui.say(sentences::sorry(problem));
    }
}
