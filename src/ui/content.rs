//! What there is to show or ask, whichever display shows it.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub tone: Tone,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    /// A refusal, or a hint.
    Advice,
    /// Trouble with a file.
    Warning,
    /// A screen with room has a place of its own for this.
    Clue,
    /// To be copied, so it is left whole.
    Share,
}

impl Tone {
    pub fn note(self, text: impl Into<String>) -> Note {
        Note {
            tone: self,
            text: text.into(),
        }
    }
}

pub enum Question {
    Guess,
    /// "Play again?", in these words.
    Again(String),
    Line(String),
    /// Never shown as it is typed.
    Secret(String),
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    pub title: String,
    /// Stands above each column of rows, if it is not empty.
    pub header: String,
    pub rows: Vec<String>,
    pub footer: Vec<Note>,
}

impl Page {
    pub fn saying(title: &str, text: &str) -> Self {
        Self {
            title: title.into(),
            rows: vec![text.into()],
            ..Self::default()
        }
    }
}

/// The page as plain lines.
impl fmt::Display for Page {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let top = [&self.title, &self.header]
            .into_iter()
            .filter(|line| !line.is_empty());
        let footer = self.footer.iter().map(|note| &note.text);
        top.chain(&self.rows)
            .chain(footer)
            .try_for_each(|line| writeln!(out, "{line}"))
    }
}
