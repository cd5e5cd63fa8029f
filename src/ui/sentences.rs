//! The prompts and small sentences that several parts of the game share. A sentence that only one
//! mode or menu says is written there.

use std::fmt::Display;

use super::content::Typing;
use super::{Note, Question, Tone};
use crate::language::{is_one_of, listed, tr, trn};
use crate::rules::{Board, COURSE_WORDS, MOST_STARS, Script, Slot};
use crate::store::Player;

pub fn prompt(question: &Question, typing: Typing) -> String {
    match question {
        Question::Guess if typing == Typing::Lines => tr!("Your guess (? for help)"),
        Question::Guess => tr!("Press a letter (? for help)"),
        Question::PlayAgain {
            next: Some(next),
            can_undo,
        } if typing != Typing::AChildsKeys => {
            format!("{next}\n{}", play_again(*can_undo, typing))
        }
        Question::PlayAgain { can_undo, .. } => play_again(*can_undo, typing),
        Question::Spelling => tr!("Spell it"),
        Question::Cover => tr!("Press Enter to cover it"),
        Question::YesOrNo(words)
        | Question::Wait(words)
        | Question::Line(words)
        | Question::Lines(words)
        | Question::Secret(words) => words.clone(),
    }
}

fn play_again(can_undo: bool, typing: Typing) -> String {
    match typing {
        _ if can_undo => tr!("Play again? (y, n, /undo, or m for the menu)"),
        Typing::Lines => tr!("Play again? (y, n, or m for the menu)"),
        Typing::SingleKeys => tr!("Play again? (Enter, n, or Escape for the menu)"),
        Typing::AChildsKeys => tr!("Play again? Press Enter (or type /menu)"),
    }
}

/// The reply to anything else that is typed at "Play again?".
pub fn yes_no_or_menu() -> String {
    tr!("Type y for another round, n to stop, or m for the menu.")
}

/// The English answers work in every language.
pub fn is_yes(answer: &str) -> bool {
    is_one_of(answer, "y,yes") || is_one_of(answer, &tr!("answers that mean yes" => "y, yes"))
}

pub fn is_no(answer: &str) -> bool {
    is_one_of(answer, "n,no") || is_one_of(answer, &tr!("answers that mean no" => "n, no"))
}

pub fn is_menu(answer: &str) -> bool {
    is_one_of(answer, "m,menu")
        || is_one_of(answer, &tr!("answers that open the menu" => "m, menu"))
}

pub fn on_or_off(is_on: bool) -> String {
    if is_on {
        tr!("setting" => "on")
    } else {
        tr!("setting" => "off")
    }
}

/// A Latin o and a Cyrillic о look alike.
pub fn other_script(board: &Board) -> Option<Note> {
    let advice = tr!("This word is not in the letters A to Z. Type in its own alphabet.");
    (board.script != Script::LATIN).then(|| Tone::Advice.note(advice))
}

/// What the eye takes in from the box at a glance, for those who listen.
pub fn shape(board: &Board, progress: &str) -> String {
    let letters = |word: &[Slot]| word.iter().filter(|slot| slot.is_letter()).count();
    let counts: Vec<usize> = board
        .words()
        .map(letters)
        .filter(|&count| count > 0)
        .collect();
    let lengths: Vec<String> = counts.iter().map(usize::to_string).collect();
    let shape = match counts[..] {
        [length] => trn!(
            "The secret has {count} letter.",
            "The secret has {count} letters.",
            length
        ),
        _ => tr!(
            "The secret has {words} words, with {lengths} letters.",
            words = counts.len(),
            lengths = listed(&lengths)
        ),
    };
    match progress {
        "" => shape,
        _ => format!("{} ({progress}).", shape.trim_end_matches('.')),
    }
}

/// Errors start in lower case, since they also follow "snowman:" at the shell.
pub fn sorry(problem: impl Display) -> Note {
    Tone::Advice.note(tr!("Sorry, {problem}", problem))
}

pub fn clue(clue: &str, picture: &str) -> Note {
    let line = format!("{} {picture}", tr!("Clue: {clue}", clue));
    Tone::Clue.note(line.trim_end())
}

pub fn clue_of(board: &Board) -> Note {
    match &board.clue {
        Some(text) => clue(text, ""),
        None => Tone::Advice.note(tr!("This word has no clue. Type /hint to get a letter.")),
    }
}

pub fn quip(words: String) -> Note {
    Tone::Speech
        .note(tr!("The snowman says: {words}", words))
        .or_on_screen(words)
}

/// Draws the stars that are lit, and those that have gone out.
pub fn stars(lit: u8, has_symbols: bool) -> [String; 2] {
    let [on, off] = if has_symbols {
        ["★", "☆"]
    } else {
        ["*", "."]
    };
    [on.repeat(lit.into()), off.repeat((MOST_STARS - lit).into())]
}

/// A score as golf writes it: -2, 0 or +1.
pub fn signed(score: i32) -> String {
    if score == 0 {
        "0".into()
    } else {
        format!("{score:+}")
    }
}

pub fn place_in_the_course(number: u8) -> String {
    tr!("word {number} of {total}", number, total = COURSE_WORDS)
}

/// A score in words. A voice would skip the sign.
pub fn against_par(score: i32) -> String {
    let number = score.abs();
    match score {
        ..0 => tr!("{number} under par", number),
        0 => tr!("even with par"),
        _ => tr!("{number} over par", number),
    }
}

/// Only a certainty is shown as 0% or 100%.
pub fn percent(share: f64) -> String {
    let percent = match share {
        0.0 | 1.0 => share * 100.0,
        _ => (share * 100.0).round().clamp(1.0, 99.0),
    };
    // Translators: some languages put a space before the sign.
    tr!("{percent}%", percent)
}

pub fn leaving_saved(player: Option<&Player>) -> Note {
    let command = match player {
        Some(player) => player_flag(player.name()).map(|flag| format!("snowman resume {flag}")),
        None => Some("snowman resume".into()),
    };
    Tone::Share.note(match command {
        Some(command) => tr!(
            "Your round is saved. Continue it from the menu, or with: {command}",
            command
        ),
        None => tr!("Your round is saved. Continue it from the menu."),
    })
}

/// `None` if the name cannot be quoted safely. Windows' two shells share no way to quote a `$` or
/// `%`.
fn player_flag(name: &str) -> Option<String> {
    let is_harmless = |each: char| each.is_alphanumeric() || " .-'’".contains(each);
    let quoted = match name {
        _ if name.chars().all(is_harmless) => format!("\"{name}\""),
        _ if cfg!(windows) => return None,
        _ => shlex::try_quote(name).ok()?.into(),
    };
    let joint = if name.starts_with('-') { '=' } else { ' ' };
    Some(format!("--player{joint}{quoted}"))
}
