//! The sentences that the modes share, in the terminal and in plain mode alike. A sentence that
//! only one mode says is written in that mode.
//!
//! Scripts rely on how some of them start (see docs/commands.md), so no other may start that way.

use super::{Note, Question, Tone};
use crate::language::{counted, listed};
use crate::rules::text::excerpt;
use crate::rules::{Alphabet, Board, Guess, Guesser, Key, Refusal, Slot, Turn};
use crate::solver::Advice;
use crate::store::Player;
use crate::store::record::Tally;

pub const WELCOME: &str = "S N O W M A N";
/// The first that fits stands above all else on the start screen.
pub const FOR_SCREEN_READERS: [&str; 2] = [
    "Screen reader? Press Escape, then run: snowman menu --screen-reader",
    "Speech: snowman menu --screen-reader",
];
pub const HOW_TO_PLAY: [&str; 3] = [
    "Guess the hidden word, one letter at a time.",
    "Every wrong guess melts the snowman a little.",
    "Find the word before he is a puddle!",
];
pub const MORE: &str = "Enter to go on";
pub const COMMAND: &str = "Command /";
pub const WORD_OR_COMMAND: &str = "Word or command";

pub const NOT_SAVED: &str = "This round is not saved.";
pub const PASTED: &str = "Pasting does not work here. Press one key at a time.";
pub const NO_UNDO: &str = "You cannot take a guess back.";
pub const REVIEW_LATER: &str = "Finish the round first, and then type /review to look back at it.";
pub const YES_OR_NO: &str = "Type y for another round, n to stop, or m for the menu.";

pub fn prompt(question: &Question, single_keys: bool) -> &str {
    match question {
        Question::Guess if single_keys => "Press a letter (? for help)",
        Question::Guess => "Your guess (? for help)",
        Question::Again(words)
        | Question::Line(words)
        | Question::Lines(words)
        | Question::Secret(words) => words,
    }
}

/// `next` says what a yes would bring, where that is not simply more of the same.
pub fn play_again(next: Option<&str>, board: &Board) -> Question {
    let next = next.map_or(String::new(), |next| format!(" Next is {next}."));
    let undo = if board.is_computers_turn() {
        "/undo, "
    } else {
        ""
    };
    Question::Again(format!("Play again?{next} (y, n, {undo}or m for the menu)"))
}

/// A Latin o and a Cyrillic о look alike.
pub fn other_alphabet(board: &Board) -> Option<Note> {
    let advice = "This word is not in the letters A to Z. Type in its own alphabet.";
    (board.alphabet != Alphabet::Latin).then(|| Tone::Advice.note(advice))
}

pub fn help(board: &Board) -> Vec<Note> {
    let lines: &[&str] = match board.is_computers_turn() {
        true => &[
            "Tell me where my letter goes, like 2 or 1 4, or type no.",
            "/undo takes back your last answer. /menu goes to the menu, and /quit leaves.",
        ],
        false => &[
            "Type a letter, or the whole word. Only a wrong one costs a guess.",
            "/clue    tells you about the word",
            "/hint    gives you a letter",
            "/giveup  shows the answer, but you lose the round",
            "/review  after a round, shows how likely each guess was",
            "/menu    goes to the menu, and /quit leaves the game",
        ],
    };
    lines.iter().map(|&line| Tone::Plain.note(line)).collect()
}

/// What the eye takes in from the box at a glance, for those who listen.
pub fn shape(board: &Board, progress: &str) -> String {
    let letters = |word: &[Slot]| word.iter().filter(|slot| slot.is_letter()).count();
    let lengths = Vec::from_iter(board.words().map(letters).filter(|&length| length > 0));
    let shape = match lengths.as_slice() {
        [length] => counted(*length, "letter"),
        _ => {
            let lengths: Vec<String> = lengths.iter().map(usize::to_string).collect();
            format!("{} words, with {} letters", lengths.len(), listed(&lengths))
        }
    };
    match progress {
        "" => format!("The secret has {shape}."),
        _ => format!("The secret has {shape} ({progress})."),
    }
}

/// In upper case, unless that would look like another letter, as SS does for ß.
pub fn capital(key: Key) -> String {
    let upper = key
        .to_uppercase()
        .next()
        .filter(|upper| upper.to_lowercase().eq([key]));
    upper.unwrap_or(key).into()
}

pub fn reply(turn: &Turn, guesser: Guesser) -> Note {
    let (tone, verdict) = match (turn.is_miss(), guesser) {
        (true, Guesser::Computer) => (Tone::Bad, "Incorrect. Oops, I missed!"),
        (false, Guesser::Computer) => (Tone::Good, "Correct! I got one."),
        (true, _) => (Tone::Bad, "Incorrect."),
        (false, _) => (Tone::Good, "Correct!"),
    };
    let detail = match (&turn.guess, turn.opened) {
        (Guess::Letter(key), 0) => format!("There is no {}.", capital(*key)),
        (Guess::Letter(key), 1) => format!("There is one {}.", capital(*key)),
        (Guess::Letter(key), count) => format!("There are {count} {}'s.", capital(*key)),
        (Guess::Whole(typed), 0) => format!("It is not {}.", quoted(typed)),
        (Guess::Whole(_), _) => "That is the word.".into(),
    };
    tone.note(format!("{verdict} {detail}"))
}

pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Empty => "Type a letter, then press Enter.".into(),
        Refusal::NotALetter(typed) => {
            format!("{} is not a letter. Type a letter, like E.", quoted(typed))
        }
        Refusal::OtherAlphabet(typed) => format!(
            "This word is in a different alphabet from {}. Try again, for free.",
            quoted(typed)
        ),
        Refusal::WrongLength { typed, needed } => format!(
            "You typed {typed} letters, but the word has {needed}. Type one letter, or the whole word."
        ),
        Refusal::BareCommand(command) => {
            format!("Did you mean {command}? Type it with the slash in front.")
        }
        Refusal::AlreadyTried(Guess::Letter(key)) => {
            format!("You already tried {}. Pick another letter.", capital(*key))
        }
        Refusal::AlreadyTried(Guess::Whole(typed)) => {
            format!("You already tried {}. Pick another word.", quoted(typed))
        }
        Refusal::Typo(typed) => format!(
            "{} does not fit the blanks. Check it and try again, for free.",
            quoted(typed)
        ),
        Refusal::UnknownCommand(typed) => {
            format!(
                "I do not know {}. Type ? to see what you can type.",
                quoted(typed)
            )
        }
    }
}

fn quoted(typed: &str) -> String {
    format!("\"{}\"", excerpt(typed, 30))
}

pub fn clue(clue: &str, picture: &str) -> Note {
    Tone::Clue.note(format!("Clue: {clue} {picture}").trim_end())
}

pub fn clue_of(board: &Board) -> Note {
    match &board.clue {
        Some(text) => clue(text, ""),
        None => Tone::Advice.note("This word has no clue. Type /hint to get a letter."),
    }
}

pub fn undone(was_any: bool) -> Note {
    Tone::Advice.note(match was_any {
        true => "Your last answer is taken back.",
        false => "There is no answer to take back yet.",
    })
}

pub fn hint(key: Option<Key>) -> Note {
    let letter = key.map(capital).unwrap_or_default();
    Tone::Advice.note(format!("Try {letter}. It is in the word."))
}

/// The hint against a snowman who has no word yet.
pub fn best_bet(advice: Option<Advice>) -> Note {
    let letter = advice.map(|advice| capital(advice.key)).unwrap_or_default();
    Tone::Advice.note(format!(
        "Try {letter}. I have no word yet, so it may miss, but it is your best bet."
    ))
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
    let answer = board.answer.as_deref().map(the_word_was);
    let answer = answer.unwrap_or("I could not find your word.".into());
    let mut notes = vec![match board.player_has_won() {
        true => Tone::Good.note(format!("You win! {answer}")),
        false => Tone::Bad.note(format!("You lose. {answer}")),
    }];
    notes.extend(board.clue.as_deref().map(|text| clue(text, "")));
    notes
}

pub fn the_word_was(answer: &str) -> String {
    format!("The word was {answer}.")
}

/// `streak` is the wins in a row before this round, if it counts toward them.
pub fn tally(Tally { won, played }: Tally, streak: Option<usize>, has_won: bool) -> Note {
    let streak = match (streak, has_won) {
        (Some(wins), true) => format!(" Streak: {}.", counted(wins + 1, "win")),
        (Some(wins @ 1..), false) => format!(" Your streak was {}.", counted(wins, "win")),
        _ => String::new(),
    };
    Tone::Plain.note(format!("Rounds won: {won} of {played}.{streak}"))
}

pub fn leaving_kept(player: Option<&Player>) -> Note {
    let advice = "Your round is saved. Continue it from the menu, or with: snowman resume";
    let whose = player.map(|player| format!(" --player \"{}\"", player.name()));
    Tone::Plain.note(advice.to_owned() + &whose.unwrap_or_default())
}

pub fn leaving_unkept(answer: &str) -> Note {
    Tone::Plain.note(format!("{NOT_SAVED} {}", the_word_was(answer)))
}
