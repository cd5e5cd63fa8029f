//! "Read aloud": all that a child who cannot read needs to hear, in the language of the words.

use crate::failure::Failure;
use crate::language::{in_language, tr};
use crate::modes::Context;
use crate::rules::{Board, Guess, Key, Turn};
use crate::ui::{as_in, capital, replies, sentences, spelled, with_pauses};
use crate::words::Bank;

#[derive(Clone, Copy)]
pub enum Event {
    /// A round begins.
    Start,
    /// The clue is asked for.
    Clue,
    /// The last guess on the board was made. It `brings_the_clue` if it left few guesses.
    Guess {
        brings_the_clue: bool,
    },
    AlreadyTried(Key),
    /// A key was pressed that does nothing.
    IdleKey,
    Hint(Key),
    Help,
    GaveUp,
}

/// Says what has happened. If the computer has no voice, the player is told once and the game goes on.
pub fn tell(event: Event, board: &Board, context: &mut Context) {
    if !context.reads_aloud {
        return;
    }
    if matches!(event, Event::Start) {
        context.rounds_read_aloud += 1;
    }
    let language = Bank::for_settings(board.settings).language;
    let words = in_language(language, || {
        with_pauses(&sentences_for(event, board, context.rounds_read_aloud))
    });
    if let Err(Failure::Unusable(problem)) = context.speak(&words, language) {
        context.reads_aloud = false;
        context.ui.say(sentences::sorry(problem));
    }
}

/// Words an event as sentences. `round` counts the rounds that have been read aloud, from 1.
fn sentences_for(event: Event, board: &Board, round: usize) -> Vec<String> {
    let mut said = Vec::new();
    match event {
        Event::Start => {
            if round == 1 && !board.is_computers_turn() {
                said.push(tr!(
                    "Find the hidden word. Press its letters, one at a time."
                ));
            }
            said.extend(board.clue.clone());
        }
        Event::Clue => said.extend(board.clue.clone()),
        Event::Guess { brings_the_clue } => {
            said.extend(board.turns.last().map(|turn| verdict_on(turn, board)));
            said.extend(board.clue.clone().filter(|_| brings_the_clue));
            said.extend(result(board, round));
        }
        Event::AlreadyTried(key) => said.push(tr!(
            "You already had {letter}. Try a new one!",
            letter = name_of(key, board)
        )),
        Event::Hint(key) => said.push(tr!("Try the letter {letter}.", letter = as_in(key))),
        Event::IdleKey | Event::Help if board.outcome.is_some() => {}
        Event::IdleKey => said.push(tr!("Press a letter.")),
        Event::Help => said.extend(help(board)),
        Event::GaveUp => said.extend(result(board, round)),
    }
    if board.outcome.is_some() {
        said.push(tr!("Press Enter to play again."));
    }
    said
}

fn name_of(key: Key, board: &Board) -> String {
    spelled(&capital(replies::as_written(key, board)))
}

fn verdict_on(turn: &Turn, board: &Board) -> String {
    match (&turn.guess, turn.is_hit) {
        (&Guess::Letter(key), true) => tr!("Yes, {letter}!", letter = name_of(key, board)),
        (&Guess::Letter(key), false) => tr!("No {letter}, sorry.", letter = name_of(key, board)),
        (Guess::Whole(_), true) => tr!("Yes!"),
        (Guess::Whole(_), false) => tr!("Not that word. Try again!"),
    }
}

fn help(board: &Board) -> Vec<String> {
    let mut said = vec![tr!(
        "Press a letter. If it is in the word, you will see it."
    )];
    if board.clue.is_some() {
        said.push(tr!("The space bar says the clue again."));
    }
    if board.is_for_a_child() {
        said.push(tr!("The Tab key gives you a letter."));
    }
    said
}

/// Returns what is said once the round is over. A win spells its word.
fn result(board: &Board, round: usize) -> Vec<String> {
    let Some(word) = &board.answer else {
        return Vec::new();
    };
    let the_word = tr!("The word is {word}.", word);
    if board.player_has_won() {
        vec![cheer(round), spelled(word), the_word]
    } else {
        vec![tr!("Good try!"), the_word]
    }
}

fn cheer(round: usize) -> String {
    match round % 4 {
        1 => tr!("Hooray! You did it!"),
        2 => tr!("Well done!"),
        3 => tr!("You saved the snowman!"),
        _ => tr!("What good spelling!"),
    }
}
