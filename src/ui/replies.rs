//! What is said to each move of a round, with its wording for a listener and for a small child.
//!
//! Scripts rely on how some of these start (see docs/commands.md), so no other may start that way.

use super::spelling::{as_in, capital, spelled};
use super::{Note, Tone};
use crate::language::{tr, trn};
use crate::rules::text::excerpt;
use crate::rules::{Board, Guess, Key, MAX_LENGTH, Refusal, Script, Slot, Turn};

/// How much of what was typed is repeated back.
const QUOTED: usize = 30;

pub fn to_a_guess(turn: &Turn, board: &Board) -> Note {
    let note = verdict_on(turn, board);
    // When he is the guesser he speaks for himself, and only a script needs a verdict.
    if board.is_computers_turn() {
        note.or_on_screen(String::new()).or_spoken(String::new())
    } else {
        note
    }
}

fn verdict_on(turn: &Turn, board: &Board) -> Note {
    let (tone, verdict) = if turn.is_miss() {
        (Tone::Bad, tr!("Incorrect."))
    } else {
        (Tone::Good, tr!("Correct!"))
    };
    let with_verdict = |finding: String| format!("{verdict} {finding}");
    match (&turn.guess, turn.opened) {
        (&Guess::Letter(key), 0) if turn.is_hit => tone.spelling(&capital(key), |letter| {
            with_verdict(tr!(
                "One of the open letters already holds {letter}.",
                letter
            ))
        }),
        (&Guess::Letter(key), 0) => tone
            .spelling(&capital(key), |letter| {
                with_verdict(tr!("There is no {letter}.", letter))
            })
            .or_for_a_child(tr!("No {letter} this time. Try another!", letter = key)),
        (&Guess::Letter(key), count) => {
            let letter = as_written(key, board);
            let finding = |letter: &str| {
                with_verdict(trn!(
                    "There is one {letter}.",
                    "There are {count} {letter}'s.",
                    count,
                    letter
                ))
            };
            let praise = trn!(
                "Yes! You found {letter}.",
                "Yes! You found {letter} {count} times.",
                count,
                letter
            );
            tone.spelling(&capital(letter), finding)
                .or_for_a_child(praise)
        }
        (Guess::Whole(typed), 0) => tone
            .note(with_verdict(tr!(
                "It is not \"{typed}\".",
                typed = excerpt(typed, QUOTED)
            )))
            .or_spoken(with_verdict(you_typed(typed)))
            .or_for_a_child(tr!("Not that word. Try again!")),
        (Guess::Whole(_), _) => tone.note(with_verdict(tr!("That is the word."))),
    }
}

/// The ü of "Tür" for the key u. If the word has that letter in several forms, it is the key.
pub fn as_written(key: Key, board: &Board) -> char {
    let mut forms = board.slots.iter().filter_map(|slot| match slot {
        Slot::Found(text, its_key) if *its_key == key => text.chars().next(),
        _ => None,
    });
    let first = forms.next().unwrap_or(key);
    let is_alike = |other: char| other.to_lowercase().eq(first.to_lowercase());
    if forms.all(is_alike) { first } else { key }
}

fn you_typed(typed: &str) -> String {
    tr!(
        "You typed {letters}.",
        letters = spelled(&excerpt(typed, MAX_LENGTH))
    )
}

pub fn hint(key: Key) -> Note {
    let advice = |letter: String| tr!("Try {letter}. It is in the word.", letter);
    Tone::Advice
        .note(advice(capital(key)))
        .or_spoken(advice(as_in(key)))
        .or_for_a_child(tr!("Try the letter {letter}.", letter = key))
}

/// What a move has done to the stars, and what the next miss would do. The full screen shows both
/// beside the word.
pub fn about_the_stars(before: &Board, board: &Board) -> Vec<Note> {
    let mut notes = Vec::new();
    if board.stars() < before.stars() {
        notes.push(
            Tone::Plain
                .note(tr!("That cost a star."))
                .or_on_screen(String::new()),
        );
    }
    if board.next_miss_costs_a_star() && !before.next_miss_costs_a_star() {
        notes.push(Tone::Plain.note(star_at_risk()).or_on_screen(String::new()));
    }
    notes
}

pub fn star_at_risk() -> String {
    tr!("The next miss costs a star.")
}

pub fn refusal(refusal: &Refusal, typed: &str, board: &Board) -> Note {
    let note = Tone::Advice.note(reason(refusal));
    match refusal {
        &Refusal::AlreadyTried(Guess::Letter(key)) => {
            let letter = as_written(key, board);
            let again =
                |letter: &str| tr!("You already tried {letter}. Pick another letter.", letter);
            let kindly = tr!("You already had {letter}. Try a new one!", letter);
            Tone::Advice
                .spelling(&capital(letter), again)
                .or_for_a_child(kindly)
        }
        Refusal::Typo(_) | Refusal::WrongLength { .. } | Refusal::AlreadyTried(_) => note
            .or_spoken(format!("{} {}", reason(refusal), you_typed(typed)))
            .or_for_a_child(tr!("Not quite. Try one letter!")),
        Refusal::Empty | Refusal::NotALetter(_) => note.or_for_a_child(tr!("Press a letter.")),
        // Speech would skip the usual "?".
        Refusal::UnknownCommand(_) => note.or_spoken(tr!(
            "I do not know that command. Type /help to hear them all."
        )),
        _ => note,
    }
}

fn reason(refusal: &Refusal) -> String {
    let short = |typed: &str| excerpt(typed, QUOTED);
    let is_korean = |letter: char| Script::of(letter) == Script::of('가');
    match refusal {
        Refusal::Empty => tr!("Type a letter, then press Enter."),
        Refusal::NotALetter(typed) => tr!(
            "\"{typed}\" is not a letter. Type a letter, like E.",
            typed = short(typed)
        ),
        Refusal::OtherScript(typed) => tr!(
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
        Refusal::AlreadyTried(typed) => tr!(
            "You already tried \"{typed}\". Pick another word.",
            typed = short(&typed.to_string())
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
        Refusal::NoArticle => needs_its_article(),
        Refusal::NotPlaces => {
            tr!("Type the letter's places, like 2 or 1 4, or no if it is not there.")
        }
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
        Refusal::NoLetterLeft => {
            tr!("Hmm, no other letter is left for the blanks. Type /undo to go back.")
        }
    }
}

pub fn needs_its_article() -> String {
    tr!("That is the word! Now type it with its little word in front.")
}

pub fn help(board: &Board) -> Vec<Note> {
    let mut lines = if board.is_computers_turn() {
        vec![
            tr!("Tell me where my letter goes, like 2 or 1 4, or type no."),
            tr!("/undo takes back your last answer. /menu goes to the menu, and /quit leaves."),
        ]
    } else if board.is_for_a_child() {
        vec![
            tr!("Press a letter. If it is in the word, you will see it."),
            tr!("Stuck? Press Tab, or type /hint. To stop, type /menu."),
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
    if board.scorecard.is_some() {
        lines.push(tr!("Stay within par for three stars."));
        lines.push(tr!(
            "Type the word while more than half is hidden, to take one off your score."
        ));
        lines.push(if board.settings.starts_with_the_clue() {
            tr!("Each hint costs a star, and adds two to your score.")
        } else {
            tr!("Each clue or hint costs a star, and adds two to your score.")
        });
    }
    lines.extend(stand_ins(board, |_| true));
    lines
        .into_iter()
        .map(|line| Tone::Plain.note(line))
        .collect()
}

/// How to type such of the untried letters as a keyboard may lack.
pub fn stand_ins(board: &Board, is_wanted: impl Fn(Key) -> bool) -> Vec<String> {
    let mut tips = Vec::new();
    for &(letter, key) in board.settings.alphabet.stand_ins {
        if is_wanted(letter) && !board.has_tried(letter) && !board.is_computers_turn() {
            tips.push(tr!(
                "If you have no {letter} key, type {key} for it.",
                letter,
                key
            ));
        }
    }
    tips
}
