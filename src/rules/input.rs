//! Validation: turns a typed line into a guess, or gives the reason that it cannot count as one.

use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::is_part_of_a_letter;
use super::{Board, Guess, Key, MAX_LENGTH, Move, Round, Script, Word, key_of, keys_of, text};

/// How a typed line compares with the answer that is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Right,
    /// The line is wrong, but the player could not know that.
    Possible,
    Impossible,
}

/// Why a line was not accepted. A refusal never costs a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Empty,
    NotALetter(String),
    /// The letter is from an alphabet that the word does not use.
    OtherScript(String),
    /// The line is only a mark or a Korean jamo, which could never be a hit.
    PartOfALetter(String),
    /// The line is the right word, but lacks its "der" or "la".
    NoArticle,
    /// The line has more or fewer letters than the word.
    WrongLength {
        typed: usize,
        needed: usize,
    },
    /// A command was typed without its slash. This is it with one, such as `/hint`.
    BareCommand(String),
    AlreadyTried(Guess),
    Typo(String),
    UnknownCommand(String),
    /// This refusal and those below it are for answers to the computer, when it asks where its
    /// letter goes.
    NotPlaces,
    NoSuchPlace {
        typed: String,
        last: usize,
    },
    PlaceTaken {
        number: usize,
        letter: String,
    },
    NoLetterLeft,
}

impl Round {
    /// Turns a typed line into a guess, or says why it cannot count as one.
    pub fn validate(&self, line: &str) -> Result<Guess, Refusal> {
        let typed = self
            .settings()
            .alphabet
            .with_own_letters(&text::clean(line));
        guess(typed, self)
    }

    pub fn fit(&self, line: &str) -> Fit {
        match self.validate(line) {
            // A slash is given like any punctuation, so "/cat" would otherwise spell "cat".
            Ok(_) if line.trim().starts_with('/') && !self.entry().text.starts_with('/') => {
                Fit::Impossible
            }
            Ok(guess) if self.word().has(&guess) => Fit::Right,
            Ok(_) => Fit::Possible,
            Err(_) => Fit::Impossible,
        }
    }

    /// The move to note for a refused line, if the line was a try at spelling the word.
    pub fn near_miss(&self, line: &str, refusal: &Refusal) -> Option<Move> {
        let is_a_word = matches!(refusal, Refusal::WrongLength { .. } | Refusal::Typo(_));
        let typed = text::excerpt(line, MAX_LENGTH);
        (is_a_word && self.word().is_near(&typed)).then_some(Move::Misspelling(typed))
    }
}

fn guess(typed: String, round: &Round) -> Result<Guess, Refusal> {
    let keys = keys_of(&typed, round.word().rules());
    let is_foreign = |&key: &Key| !round.word().uses(Script::of(key));
    match keys[..] {
        [] => Err(Refusal::Empty),
        [_] if is_only_a_part(&typed, round.word()) => Err(Refusal::PartOfALetter(typed)),
        _ if keys.iter().all(Option::is_none) => Err(Refusal::NotALetter(typed)),
        _ if keys.iter().flatten().any(is_foreign) => Err(Refusal::OtherScript(typed)),
        [Some(key)] => match Guess::Letter(key) {
            letter if round.turns().iter().any(|turn| turn.guess == letter) => {
                Err(Refusal::AlreadyTried(letter))
            }
            letter => Ok(letter),
        },
        _ if round.word().lacks_only_its_article(&typed) => Err(Refusal::NoArticle),
        _ => whole_guess(typed, round.word(), &round.board()),
    }
}

/// Says whether the line is only a part of a letter. If the word itself is such a part, the line
/// counts.
fn is_only_a_part(typed: &str, word: &Word) -> bool {
    typed.chars().all(is_part_of_a_letter) && !word.keys().any(is_part_of_a_letter)
}

/// Right or wrong, a guess must fit the board to count. Otherwise a slip would cost a life, or a
/// badly spaced guess would be a free try.
fn whole_guess(mut typed: String, word: &Word, board: &Board) -> Result<Guess, Refusal> {
    let attempt = Word::new(&typed, board.rules);
    let letters = attempt.keys().count();
    let needed = word.keys().count();
    // "strasse" is right for "straße", and "nino" for "niño", though neither fits its board.
    if word.is_spelled(&typed) && !attempt.keys().eq(word.keys()) {
        return Ok(Guess::Whole(typed));
    }
    if text::length(&typed) > board.slots.len() {
        typed.truncate(typed.trim_end_matches(['.', '!', '?', ' ']).len());
    }
    if board.has_named(&typed) {
        return Err(Refusal::AlreadyTried(Guess::Whole(typed)));
    }
    if word.has_shorter_answer(letters) {
        return Ok(Guess::Whole(typed));
    }
    let mut graphemes: Vec<&str> = typed.graphemes(true).collect();
    let mut slots: Vec<_> = board.slots.iter().collect();
    if graphemes.len() < slots.len() {
        // Spaces and punctuation may be left out.
        graphemes.retain(|each| each.starts_with(char::is_alphanumeric));
        slots.retain(|slot| slot.is_letter() || is_digit(slot.text()));
    }
    if letters != needed && letters > 1 {
        return Err(Refusal::WrongLength {
            typed: letters,
            needed,
        });
    }
    if graphemes.len() != slots.len() || text::length(&typed) < 2 {
        return Err(Refusal::Typo(typed));
    }
    let agrees = slots.iter().zip(graphemes).all(|(slot, grapheme)| {
        let digits_agree =
            slot.text() == grapheme || !(is_digit(slot.text()) || is_digit(grapheme));
        digits_agree && board.allows(slot, key_of(grapheme, board.rules))
    });
    if agrees {
        Ok(Guess::Whole(typed))
    } else {
        Err(Refusal::Typo(typed))
    }
}

fn is_digit(grapheme: &str) -> bool {
    grapheme.starts_with(char::is_numeric)
}
