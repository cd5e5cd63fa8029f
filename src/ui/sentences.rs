//! What is said during a round, on the full screen and in plain mode alike. A sentence that only
//! one mode or menu says is written there.
//!
//! Scripts rely on how some of these start (see docs/commands.md), so no other may start that way.

use std::fmt::Display;

use super::spelling::capital;
use super::{Note, Question, Tone};
use crate::language::{is_one_of, listed, tr, trn};
use crate::rules::text::excerpt;
use crate::rules::{Alphabet, Board, Guess, Key, Refusal, Slot, Turn};

use crate::store::Player;
use crate::store::record::Tally;

/// How much of what was typed is repeated back.
const QUOTED: usize = 30;

pub fn prompt(question: &Question, single_keys: bool) -> String {
    match question {
        Question::Guess if single_keys => tr!("Press a letter (? for help)"),
        Question::Guess => tr!("Your guess (? for help)"),
        Question::Again(words)
        | Question::Line(words)
        | Question::Lines(words)
        | Question::Secret(words) => words.clone(),
    }
}

/// `next` says what a yes would bring, where that is not simply more of the same.
pub fn play_again(next: Option<&str>, board: &Board) -> Question {
    Question::Again(match next {
        _ if board.is_computers_turn() => tr!("Play again? (y, n, /undo, or m for the menu)"),
        // Translators: {next} is a sentence, such as "Next is a new word."
        Some(next) => tr!("Play again? {next} (y, n, or m for the menu)", next),
        None => tr!("Play again? (y, n, or m for the menu)"),
    })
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
pub fn other_alphabet(board: &Board) -> Option<Note> {
    let advice = tr!("This word is not in the letters A to Z. Type in its own alphabet.");
    (board.alphabet != Alphabet::LATIN).then(|| Tone::Advice.note(advice))
}

pub fn help(board: &Board) -> Vec<Note> {
    let mut lines = if board.is_computers_turn() {
        vec![
            tr!("Tell me where my letter goes, like 2 or 1 4, or type no."),
            tr!("/undo takes back your last answer. /menu goes to the menu, and /quit leaves."),
        ]
    } else {
        vec![
            tr!("Type a letter, or the whole word. Only a wrong one costs a guess."),
            tr!("/clue    tells you about the word"),
            tr!("/hint    gives you a letter"),
            tr!("/giveup  shows the answer, but you lose the round"),
            tr!("/review  after a round, shows how likely each guess was"),
            tr!("/menu    goes to the menu, and /quit leaves the game"),
        ]
    };
    if !board.is_computers_turn() {
        lines.extend(stand_ins(board));
    }
    lines
        .into_iter()
        .map(|line| Tone::Plain.note(line))
        .collect()
}

/// How to type each untried letter that a keyboard may lack.
pub fn stand_ins(board: &Board) -> Vec<String> {
    let untried = board
        .settings
        .letters
        .stand_ins
        .iter()
        .filter(|(letter, _)| !board.has_tried(*letter));
    untried
        .map(|(letter, key)| {
            tr!(
                "If you have no {letter} key, type {key} for it.",
                letter,
                key
            )
        })
        .collect()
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

/// To the latest guess.
pub fn reply(board: &Board) -> Note {
    let latest = board.turns.last();
    let (tone, verdict) = match (latest.is_some_and(Turn::is_miss), board.is_computers_turn()) {
        (true, true) => (Tone::Bad, tr!("Incorrect. Oops, I missed!")),
        (false, true) => (Tone::Good, tr!("Correct! I got one.")),
        (true, false) => (Tone::Bad, tr!("Incorrect.")),
        (false, false) => (Tone::Good, tr!("Correct!")),
    };
    let finding = latest.map(finding).unwrap_or_default();
    tone.note(format!("{verdict} {finding}"))
}

fn finding(turn: &Turn) -> String {
    match (&turn.guess, turn.opened) {
        (Guess::Letter(key), 0) => tr!("There is no {letter}.", letter = capital(*key)),
        (Guess::Letter(key), opened) => trn!(
            "There is one {letter}.",
            "There are {count} {letter}'s.",
            opened,
            letter = capital(*key)
        ),
        (Guess::Whole(typed), 0) => tr!("It is not \"{typed}\".", typed = excerpt(typed, QUOTED)),
        (Guess::Whole(_), _) => tr!("That is the word."),
    }
}

pub fn refusal(refusal: &Refusal) -> Note {
    let short = |typed: &str| excerpt(typed, QUOTED);
    let is_korean = |letter: char| Alphabet::of(letter) == Alphabet::of('가');
    Tone::Advice.note(match refusal {
        Refusal::Empty => tr!("Type a letter, then press Enter."),
        Refusal::NotALetter(typed) => tr!(
            "\"{typed}\" is not a letter. Type a letter, like E.",
            typed = short(typed)
        ),
        Refusal::OtherAlphabet(typed) => tr!(
            "This word is in a different alphabet from \"{typed}\". Try again, for free.",
            typed = short(typed)
        ),
        Refusal::WrongLength { typed, needed } => tr!(
            "You typed {typed} letters, but the word has {needed}. Type one letter, or the whole word.",
            typed,
            needed
        ),
        Refusal::BareCommand(command) => tr!(
            "Did you mean {command}? Type it with the slash in front.",
            command
        ),
        Refusal::AlreadyTried(Guess::Letter(key)) => tr!(
            "You already tried {letter}. Pick another letter.",
            letter = capital(*key)
        ),
        Refusal::AlreadyTried(Guess::Whole(typed)) => tr!(
            "You already tried \"{typed}\". Pick another word.",
            typed = short(typed)
        ),
        Refusal::Typo(typed) => tr!(
            "\"{typed}\" does not fit the blanks. Check it and try again, for free.",
            typed = short(typed)
        ),
        Refusal::UnknownCommand(typed) => tr!(
            "I do not know \"{typed}\". Type ? to see what you can type.",
            typed = short(typed)
        ),
        Refusal::PartOfALetter(typed) if typed.starts_with(is_korean) => tr!(
            "\"{typed}\" is only part of a letter. Type a whole syllable, like 가. That was free.",
            typed = short(typed)
        ),
        Refusal::PartOfALetter(typed) => tr!(
            "\"{typed}\" is only part of a letter. Type the letter that carries it. That was free.",
            typed = format!("◌{}", short(typed))
        ),
Refusal::NoArticle => tr!("That is the word! Now type it with its little word in front."),
        Refusal::NotPlaces => tr!(
            "Type the letter's places, like 2 or 1 4, or no if it is not there."
        ),
        Refusal::NoSuchPlace { typed, last } => tr!(
            "There is no place {typed}: they go from 1 to {last}. Put spaces between numbers.",
            typed = excerpt(typed, 12),
            last
        ),
        Refusal::PlaceTaken { number, letter } => tr!(
            "Place {number} is already {letter}. If that was a mistake, type /undo.",
            number,
            letter
        ),
        Refusal::NoLetterLeft => tr!(
            "Hmm, no other letter is left for the blanks. Type /undo to go back."
        ),
    })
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

pub fn hint(key: Option<Key>) -> Note {
    let letter = key.map(capital).unwrap_or_default();
    Tone::Advice.note(tr!("Try {letter}. It is in the word.", letter))
}

/// Only a certainty is shown as 0% or 100%.
pub fn percent(share: f64) -> String {
    match share {
        0.0 | 1.0 => format!("{}%", share * 100.0),
        _ => format!("{}%", (share * 100.0).round().clamp(1.0, 99.0)),
    }
}

/// The result, the answer, and the answer's clue.
pub fn result(board: &Board) -> Vec<Note> {
    let mut notes = vec![match &board.answer {
        None => Tone::Good.note(tr!("You win! I could not find your word.")),
        Some(word) if board.player_has_won() => {
            Tone::Good.note(tr!("You win! The word was {word}.", word))
        }
        Some(word) => Tone::Bad.note(tr!("You lose. The word was {word}.", word)),
    }];
    notes.extend(board.clue.as_deref().map(|text| clue(text, "")));
    notes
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
    Tone::Plain.note(sentences.join(" "))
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
