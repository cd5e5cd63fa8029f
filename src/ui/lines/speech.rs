//! Wording for a screen reader. Speech engines skip most punctuation, and read a lone "a" as "uh".

use crate::language::counted;
use crate::rules::{Board, Guess, Slot};
use crate::ui::sentences::capital;

/// The whole board in one line, such as "2 blanks, A, next word, blank. 9 guesses left. Missed: Z."
pub fn board(board: &Board) -> String {
    let are_blanks = |one: &Slot, next: &Slot| [one, next] == [&Slot::Hidden; 2];
    let runs = board.slots.chunk_by(are_blanks);
    let word: Vec<String> = runs.map(run).collect();
    let misses = board.turns.iter().filter(|turn| turn.is_miss());
    let misses: Vec<String> = misses.map(|turn| guess(&turn.guess)).collect();
    let missed = match misses.is_empty() {
        true => String::new(),
        false => format!(" Missed: {}.", misses.join(", ")),
    };
    let left = counted(board.guesses_left.into(), "guess");
    format!("{}. {left} left.{missed}", word.join(", "))
}

fn run(slots: &[Slot]) -> String {
    match slots {
        [Slot::Hidden] => "blank".into(),
        [Slot::Found(text, _)] => text.to_lowercase().chars().map(capital).collect(),
        [Slot::Given(text)] => name_of(text).into(),
        _ => format!("{} blanks", slots.len()),
    }
}

fn guess(guess: &Guess) -> String {
    match guess {
        Guess::Letter(key) => capital(*key),
        Guess::Whole(typed) => typed.clone(),
    }
}

fn name_of(mark: &str) -> &str {
    match mark {
        " " => "next word",
        "'" | "’" => "apostrophe",
        "-" | "–" => "hyphen",
        "," => "comma",
        "." => "period",
        "!" | "¡" => "exclamation mark",
        "?" | "¿" => "question mark",
        ":" => "colon",
        ";" => "semicolon",
        "\"" | "“" | "”" => "quote",
        "(" | ")" => "parenthesis",
        other => other,
    }
}

/// One of the game's own sentences, with its commands said aloud.
pub fn sentence(text: &str) -> String {
    let word = |word| match word {
        "/giveup" => "slash give up".into(),
        "?" => "slash help".into(),
        _ if word.starts_with('/') => word.replacen('/', "slash ", 1),
        _ => String::from(word),
    };
    text.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

/// Where a clue has its answer blanked out, the gap is said.
pub fn clue(text: &str) -> String {
    let mut text = text.to_owned();
    while text.contains("__") {
        text = text.replace("__", "_");
    }
    text.replace('_', "blank")
}
