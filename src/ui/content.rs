//! What there is to show or ask, whichever display shows it.

use std::time::SystemTime;

use super::spelling::spelled;
use crate::language::labeled;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub tone: Tone,
    pub text: String,
    /// A listener hears this in place of the text. If it is empty, nothing is said.
    pub spoken: Option<String>,
    /// For the full screen, which need not keep to the lines that scripts rely on.
    pub on_screen: Option<String>,
    /// Shorter and kinder, for the full screen at starter. An empty one is left out.
    pub for_a_child: Option<String>,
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
    /// The snowman says it, in a bubble where there is room.
    Speech,
    /// Worth knowing, but no news.
    Aside,
    /// The stars of a win.
    Stars,
    /// The note is meant to be copied, so it is left whole.
    Share,
}

impl Tone {
    pub fn note(self, text: impl Into<String>) -> Note {
        Note {
            tone: self,
            text: text.into(),
            spoken: None,
            on_screen: None,
            for_a_child: None,
        }
    }

    /// A sentence with a spelling or a letter in it, which a listener hears letter by letter.
    pub fn spelling(self, word: &str, sentence: impl Fn(&str) -> String) -> Note {
        self.note(sentence(word))
            .or_spoken(sentence(&spelled(word)))
    }

    /// A sentence that would only be clutter in plain lines.
    pub fn only_on_screen(self, text: String) -> Note {
        self.note("").or_on_screen(text)
    }

    /// A sentence that the eye has no need of.
    pub fn only_spoken(self, text: String) -> Note {
        self.note("").or_spoken(text)
    }
}

impl Note {
    pub fn or_for_a_child(mut self, text: String) -> Self {
        self.for_a_child = Some(text);
        self
    }

    pub fn or_on_screen(mut self, text: String) -> Self {
        self.on_screen = Some(text);
        self
    }

    /// Nothing is ever bad news for a child.
    pub(super) fn worded_for_the_screen(self, is_for_a_child: bool) -> Self {
        match (self.for_a_child.filter(|_| is_for_a_child), self.tone) {
            (Some(text), Tone::Bad) => Tone::Advice.note(text),
            (Some(text), tone) => tone.note(text),
            (None, tone) => tone.note(self.on_screen.unwrap_or(self.text)),
        }
    }

    pub fn or_spoken(mut self, spoken: String) -> Self {
        self.spoken = Some(spoken);
        self
    }
}

/// What stands over a round.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub title: String,
    /// The name is empty for the unnamed player.
    pub player: String,
    /// The category comes with its emoji, if it has one.
    pub category: String,
    /// The progress is a phrase such as "word 7 of 20", or is empty.
    pub progress: String,
    /// In a course, this is the sum of the earlier words' scores.
    pub course_score: Option<i32>,
    /// An emoji to go with the clue, or empty.
    pub picture: &'static str,
    /// Whether the big font has all the letters of the secret.
    pub can_be_big: bool,
    pub is_evil: bool,
}

/// One definition serves the arrow keys and plain mode's numbered lines.
pub struct Menu {
    /// Stands above the items. The home menu has the start screen there instead.
    pub page: Option<Page>,
    /// The start screen says how to have it spoken, until someone has shown that they can see it.
    pub offers_speech: bool,
    pub items: Vec<Item>,
    pub selected: usize,
    /// When what it says stops being true. The full screen then leaves it, as `/menu` would.
    pub expires_at: Option<SystemTime>,
}

#[derive(Clone, Default)]
pub struct Item {
    pub name: String,
    /// What it is set to, if anything.
    pub value: String,
    /// What it means, for where there is room.
    pub about: String,
    /// What it means is news, and so is shown even where room is short.
    pub has_news: bool,
    pub emoji: &'static str,
    /// A listener hears this in place of the item's label.
    pub spoken: Option<String>,
    /// In a menu that has people's names, every letter goes to one of them.
    pub is_a_person: bool,
    /// In a menu of names a digit chooses it, and is kept for the question that it asks.
    pub takes_digits: bool,
    /// In plain mode an empty line chooses it, where that would otherwise go back.
    pub is_for_an_empty_line: bool,
}

/// Items to tick or untick.
pub struct Checklist {
    pub title: String,
    pub items: Vec<Item>,
    pub ticks: Vec<bool>,
}

impl Item {
    pub fn new(name: impl Into<String>, about: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            about: about.into(),
            ..Self::default()
        }
    }

    pub fn named(name: impl Into<String>) -> Self {
        Self::new(name, "")
    }

    pub fn person(name: &str) -> Self {
        Self {
            is_a_person: true,
            ..Self::named(name)
        }
    }

    pub fn with_news(self, about: String) -> Self {
        Self {
            about,
            has_news: true,
            ..self
        }
    }

    pub fn set_to(self, value: impl Into<String>) -> Self {
        Self {
            value: value.into(),
            ..self
        }
    }

    pub fn label(&self) -> String {
        match self.value.as_str() {
            "" => self.name.clone(),
            value => labeled(&self.name, value),
        }
    }
}

pub enum Question {
    Guess,
    PlayAgain {
        /// What a yes would bring, if that is not simply more of the same.
        next: Option<String>,
        can_undo: bool,
    },
    YesOrNo(String),
    /// A word of a test.
    Spelling,
    /// Only Enter is wanted, once the screen has been read.
    Wait(String),
    /// A word is on show. Enter covers it, and so does the first letter of the answer.
    Cover,
    Line(String),
    /// A line, or many if they are pasted together.
    Lines(String),
    /// Never shown as it is typed.
    Secret(String),
}

impl Question {
    /// Whether it follows something to read, which the key that led to it must not dismiss.
    pub fn follows_news(&self) -> bool {
        matches!(
            self,
            Self::PlayAgain { .. }
                | Self::YesOrNo(_)
                | Self::Wait(_)
                | Self::Cover
                | Self::Spelling
        )
    }
}

/// How a guess is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Typing {
    Lines,
    SingleKeys,
    /// Single keys at starter, where no key may lead out of the game.
    AChildsKeys,
}

#[derive(Clone, Debug, Default)]
pub struct Page {
    /// A page without a title goes on from the last page.
    pub title: String,
    /// Stands above each column of rows, if it is not empty.
    pub header: String,
    /// The rows may be in color, which only the full screen shows.
    pub rows: Vec<String>,
    /// A listener hears these lines in place of the header and the rows.
    pub spoken: Option<Vec<String>>,
    /// The notes stand below the rows.
    pub notes: Vec<Note>,
    /// The page is a result above a menu, and a held Enter must not dismiss it.
    pub is_news: bool,
}

impl Page {
    pub fn titled(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ..Self::default()
        }
    }

    pub fn saying(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self::of_notes(title, vec![Tone::Plain.note(text)])
    }

    pub fn of_notes(title: impl Into<String>, notes: Vec<Note>) -> Self {
        Self {
            notes,
            ..Self::titled(title)
        }
    }

    /// All that it says, to be left behind in the shell. A page of notes alone needs no title there.
    pub fn into_notes(self) -> Vec<Note> {
        if self.rows.is_empty() {
            return self.notes;
        }
        let mut notes = vec![Tone::Plain.note(self.title)];
        for row in self.rows {
            let note = Tone::Plain.note(row);
            notes.push(if self.spoken.is_some() {
                note.or_spoken(String::new())
            } else {
                note
            });
        }
        let spoken = self.spoken.into_iter().flatten();
        notes.extend(spoken.map(|row| Tone::Plain.only_spoken(row)));
        notes.extend(self.notes);
        notes
    }
}
