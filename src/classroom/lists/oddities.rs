//! Points out the entries that are unlike the rest of their list, for a person to judge.

use std::fmt;

use crate::language::tr;
use crate::rules::Entry;

#[derive(Clone, Copy)]
pub enum Oddity {
    Marks,
    NoClue,
    LoneClue,
    Long,
    /// Only the reader of its file can tell.
    OutOfLine,
}

impl Oddity {
    /// Those that would make an entry of this list stand out.
    pub fn rare_in(entries: &[Entry]) -> Vec<Self> {
        let mut all = vec![Self::Marks, Self::NoClue, Self::LoneClue, Self::Long];
        all.retain(|oddity| {
            entries.iter().filter(|entry| oddity.is_in(entry)).count() * 2 < entries.len()
        });
        all
    }

    pub fn is_in(self, entry: &Entry) -> bool {
        match self {
            Self::Marks => {
                entry
                    .text
                    .contains(|each: char| each.is_numeric() || "!?.,:;+=_#*√".contains(each))
                    || entry.text.contains(" - ")
            }
            Self::NoClue => entry.clue.is_empty(),
            Self::LoneClue => !entry.clue.is_empty(),
            Self::Long => entry.text.contains(' '),
            Self::OutOfLine => false,
        }
    }
}

impl fmt::Display for Oddity {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&match self {
            // Translators: this and the next four stand beside a word of a list. Keep them short.
            Self::Marks => tr!("odd: not just letters"),
            Self::NoClue => tr!("odd: no clue"),
            Self::LoneClue => tr!("odd: has a clue"),
            Self::Long => tr!("odd: several words"),
            Self::OutOfLine => tr!("odd: clues do not line up"),
        })
    }
}
