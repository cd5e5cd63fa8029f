//! Wording for a screen reader. Speech engines skip most punctuation, and read a lone "a" as "uh".

use unicode_segmentation::UnicodeSegmentation;

use crate::language::{date_in, spoken_date};
use crate::language::{tr, trn};
use crate::rules::{Board, Guess, Slot};
use crate::ui::spelling::{name_of, spelled};

/// The whole board in one line, such as "2 blanks, A, next word, blank. 9 guesses left. Missed: Z."
pub fn board(board: &Board) -> String {
    let are_blanks = |one: &Slot, next: &Slot| [one, next] == [&Slot::Hidden; 2];
    let runs = board.slots.chunk_by(are_blanks);
    let word: Vec<String> = runs.map(run).collect();
    let misses = board.turns.iter().filter(|turn| turn.is_miss());
    let misses: Vec<String> = misses.map(|turn| guess(&turn.guess)).collect();
    let mut said = format!("{}. ", word.join(", "));
    said += &guesses_left(board);
    // The computer remembers its own misses.
    if !misses.is_empty() && !board.is_computers_turn() {
        said += " ";
        said += &tr!("Missed: {guesses}.", guesses = misses.join(", "));
    }
    said
}

pub fn guesses_left(board: &Board) -> String {
    trn!(
        "{count} guess left.",
        "{count} guesses left.",
        board.guesses_left.into()
    )
}

/// Drops emoji, since each would be read out by its whole name.
pub fn without_emoji(line: &str) -> String {
    line.graphemes(true)
        .filter(|each| !each.contains(is_emoji))
        .collect()
}

/// Puts each date of a line into words.
pub fn with_spoken_dates(line: &str) -> String {
    let spoken = |word: &str| {
        let digits = word.trim_matches(|each: char| !each.is_ascii_digit());
        match date_in(digits) {
            Some(date) => word.replace(digits, &spoken_date(date)),
            None => word.into(),
        }
    };
    Vec::from_iter(line.split(' ').map(spoken)).join(" ")
}

fn is_emoji(character: char) -> bool {
    matches!(
        u32::from(character),
        0x2300..=0x23FF | 0x2600..=0x27BF | 0x2B00..=0x2BFF | 0x1F000..=0x1FAFF | 0xFE0F
    )
}

fn blank() -> String {
    tr!("spoken" => "blank")
}

fn run(slots: &[Slot]) -> String {
    match slots {
        [Slot::Hidden] => blank(),
        [Slot::Found(text, _) | Slot::Given(text)] => name_of(text),
        _ => trn!("{count} blank", "{count} blanks", slots.len()),
    }
}

pub fn guess(guess: &Guess) -> String {
    match guess {
        Guess::Letter(key) => name_of(&key.to_string()),
        Guess::Whole(typed) => tr!("the word {letters}", letters = spelled(typed)),
    }
}

/// One of the game's own sentences, with its commands said aloud.
pub fn sentence(text: &str) -> String {
    let word = |word: &str| match word {
        "~" => name_of(word),
        "/giveup" => tr!("slash give up"),
        _ if word.starts_with('/') => tr!("slash {command}", command = &word[1..]),
        _ => String::from(word),
    };
    text.split_whitespace()
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
}

/// Where a clue has its answer blanked out, the gap is said.
pub fn clue(text: &str) -> String {
    let mut text = text.to_owned();
    while text.contains("__") {
        text = text.replace("__", "_");
    }
    text.replace('_', &blank())
}

/// Sentences for the game's own voice, one to a line. On a single line, espeak-ng would take a dot
/// before a small letter for an abbreviation, and leave out the pause.
pub fn with_pauses(sentences: &[impl AsRef<str>]) -> String {
    let mut lines = Vec::from_iter(sentences.iter().map(|each| with_a_full_stop(each.as_ref())));
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

/// Without a full stop, a voice runs on into the next line.
pub fn with_a_full_stop(line: &str) -> String {
    let line = line.trim_end();
    if line.is_empty() || line.ends_with(['.', '!', '?', ':']) {
        line.into()
    } else {
        format!("{line}.")
    }
}
