//! What was skipped or guessed in reading a list, so that nothing is misread in silence.

use std::fmt;

use super::error::ListError;
use crate::language::{thousands, tr};
use crate::rules::Unplayable;
use crate::rules::text::{clean, excerpt};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    Skipped(Skipped),
    SkippedMore { count: usize },
    SkippedSheet { name: String, error: ListError },
    SkippedKey { key: String, is_a_list: bool },
    DroppedCharacter { unit: Unit, number: usize },
    CodePage { name: &'static str },
    NotesBesideWords { example: String },
    OpenQuotation { line: usize },
    SpellChecker,
    FormulaWithoutValue,
    TopRowIsHeader,
    OtherColumn { label: String },
    EveryCellIsAWord,
    CellWasSplit,
    LineWasSplit,
    EachLineWasSplit,
    EachLineIsAPhrase,
    NumbersLeftOut,
    ListAfterColon,
    ClueAfterDash,
    ClueRunsOn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub unit: Unit,
    pub number: usize,
    pub text: String,
    pub reason: Reason,
}

/// What a format calls its rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    #[default]
    Line,
    Row,
    Item,
    Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Title,
    TitleInTable,
    Note,
    Label,
    OutsideTables,
    MissingWord,
    EmptyItem,
    Unplayable(Unplayable),
}

impl Remark {
    /// The `--column` that would read the file another way.
    pub fn other_reading(&self) -> Option<&str> {
        match self {
            Self::Skipped(Skipped {
                reason: Reason::Title | Reason::Note | Reason::Label | Reason::OutsideTables,
                ..
            })
            | Self::SpellChecker
            | Self::LineWasSplit
            | Self::EachLineWasSplit
            | Self::NumbersLeftOut
            | Self::ClueAfterDash
            | Self::ClueRunsOn => Some("lines"),
            Self::TopRowIsHeader | Self::CellWasSplit | Self::EachLineIsAPhrase => Some("all"),
            Self::EveryCellIsAWord => Some("1"),
            Self::OtherColumn { label } => Some(label),
            Self::SkippedKey {
                key,
                is_a_list: true,
            } => Some(key),
            _ => None,
        }
    }

    pub fn with_advice(&self) -> String {
        let Some(column) = self.other_reading() else {
            return self.to_string();
        };
        let mut column = clean(column);
        if !column.chars().all(char::is_alphanumeric) {
            column = shlex::try_quote(&column).unwrap_or_default().into();
        }
        format!(
            "{self} {}",
            tr!("For another reading, add --column {column}.", column)
        )
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&clean(&match self {
            Self::Skipped(skipped) => skipped.sentence(),
            Self::SkippedMore { count } => tr!(
                "Skipped {number} more.",
                number = thousands(*count)
            ),
            Self::SkippedSheet { name, error } => tr!(
                "Skipped \"{sheet}\": {problem}",
                sheet = excerpt(name, 30),
                problem = error
            ),
            Self::SkippedKey { key, .. } => tr!(
                "\"{key}\" was not read as words.",
                key = excerpt(key, 30)
            ),
            Self::DroppedCharacter { unit, number } => match unit {
                Unit::Line => tr!("Dropped an unreadable character from line {number}.", number),
                Unit::Row => tr!("Dropped an unreadable character from row {number}.", number),
                Unit::Item => tr!("Dropped an unreadable character from item {number}.", number),
                Unit::Entry => tr!("Dropped an unreadable character from entry {number}.", number),
            },
            Self::CodePage { name } => tr!(
                "Read as {encoding}. If any letters look wrong, save the list as UTF-8.",
                encoding = name
            ),
            Self::NotesBesideWords { example } => tr!(
                "Notes beside words, as in \"{example}\", are not guessed.",
                example
            ),
            Self::OpenQuotation { line } => tr!(
                "The quotation on line {line} runs on into the lines below.",
                line
            ),
            Self::SpellChecker => tr!(
                "It is a spell-checker's dictionary: its first line is not a word, and no endings are added."
            ),
            Self::FormulaWithoutValue => tr!(
                "A formula has no value yet, so its cell was left out. Open the file in a spreadsheet program, and save it again."
            ),
            Self::TopRowIsHeader => tr!("The top row was read as the names of the columns."),
            Self::OtherColumn { .. } => tr!("Another column could be the words."),
            Self::EveryCellIsAWord => tr!("Every cell was read as a word."),
            Self::CellWasSplit => tr!("A cell with commas was read as several words."),
            Self::LineWasSplit => tr!("A line with commas was read as several words."),
            Self::EachLineWasSplit => tr!("Each line was read as several words."),
            Self::EachLineIsAPhrase => tr!("Each line was read as one phrase."),
            Self::NumbersLeftOut => tr!("The number on each line was left out."),
            Self::ListAfterColon => tr!(
                "A list after a colon was read as words. If it is a clue, put it in quotes."
            ),
            Self::ClueAfterDash => tr!("Text after a dash or colon was read as a clue."),
            Self::ClueRunsOn => tr!("A line with no tab was read as more of the clue above it."),
        }))
    }
}

impl Skipped {
    fn sentence(&self) -> String {
        let (number, text, reason) = (self.number, excerpt(&self.text, 24), self.reason);
        match self.unit {
            Unit::Line => tr!(
                "Skipped line {number} (\"{text}\"): {reason}.",
                number,
                text,
                reason
            ),
            Unit::Row => tr!(
                "Skipped row {number} (\"{text}\"): {reason}.",
                number,
                text,
                reason
            ),
            Unit::Item => tr!(
                "Skipped item {number} (\"{text}\"): {reason}.",
                number,
                text,
                reason
            ),
            Unit::Entry => tr!(
                "Skipped entry {number} (\"{text}\"): {reason}.",
                number,
                text,
                reason
            ),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            // Translators: this and the next five say why a line was skipped. They follow a colon, and get their period there.
            Self::Title | Self::TitleInTable => tr!("it is a title"),
            Self::Note => tr!("it is a title or a note"),
            Self::Label => tr!("it is a label"),
            Self::OutsideTables => tr!("it is outside the tables"),
            Self::MissingWord => tr!("its word is missing"),
            Self::EmptyItem => tr!("it has no word"),
            Self::Unplayable(why) => why.to_string(),
        })
    }
}
