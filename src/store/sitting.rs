//! A sitting: one player's one go at a spelling test, with the words as they stood that day.

use chrono::{Local, NaiveDate};

use super::corrections::Corrections;
use super::ids::{Id, Moment, TestId};
use crate::environment::Clock;
use crate::language::Language;
use crate::rules::Entry;
use crate::store::ListId;
use crate::store::ids::SittingId;

#[derive(Clone)]
pub struct Sitting {
    pub(super) id: SittingId,
    /// Two sittings are of one test if they ask the same words.
    pub test: TestId,
    pub list: ListId,
    /// The category that was tested, or empty for the whole list.
    pub part: String,
    pub day: NaiveDate,
    /// Of day, such as "09:41". It is empty for an old sitting.
    pub time: String,
    pub begun_at: Moment,
    /// Its computer's date was before that of the list, and so cannot say which attempt it was.
    pub is_misdated: bool,
    /// Counted from 1, without those that were set aside.
    pub attempt: usize,
    pub language: &'static Language,
    pub capitals_count: bool,
    /// The teacher has said that it does not count.
    pub is_set_aside: bool,
    pub answers: Vec<Answer>,
}

#[derive(Clone)]
pub struct Answer {
    pub entry: Entry,
    /// `None` until the word is answered, and empty if the pupil gave up.
    pub typed: Option<String>,
    pub was_marked_right: bool,
    /// The teacher has accepted this spelling for everyone.
    pub is_accepted: bool,
    /// The teacher's verdict on this one answer.
    pub overruled: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub right: usize,
    pub answered: usize,
    pub words: usize,
}

impl Sitting {
    pub fn new(
        list: ListId,
        part: String,
        entries: Vec<Entry>,
        language: &'static Language,
        day: NaiveDate,
    ) -> Self {
        Self {
            id: SittingId::random(),
            test: TestId::default(),
            list,
            part,
            day,
            time: String::new(),
            begun_at: Moment::EARLIEST,
            is_misdated: false,
            attempt: 1,
            language,
            capitals_count: false,
            is_set_aside: false,
            answers: entries.into_iter().map(Answer::to_come).collect(),
        }
    }

    /// It begins now, and after each earlier attempt that this computer knows of, whatever their clock said.
    pub fn begin(&mut self, clock: Clock, earlier: &[Self]) {
        let latest = earlier.iter().map(|sitting| sitting.begun_at.plus(1)).max();
        self.begun_at = Moment::of(clock.now()).max(latest.unwrap_or_default());
        self.time = clock
            .now()
            .with_timezone(&Local)
            .format("%H:%M")
            .to_string();
        self.attempt = 1 + earlier
            .iter()
            .filter(|sitting| self.is_misdated || !sitting.is_misdated)
            .count();
    }

    /// A retake comes after the answers were seen, so only a first attempt gives a mark.
    pub fn gives_the_mark(&self) -> bool {
        self.attempt == 1 && !self.is_set_aside
    }

    pub fn mark(&self) -> Mark {
        let given = || self.answers.iter().filter(|answer| answer.typed.is_some());
        Mark {
            right: given().filter(|answer| answer.is_right()).count(),
            answered: given().count(),
            words: self.answers.len(),
        }
    }

    /// If that word was answered, as it is spelled now or as it was before a correction.
    pub fn answer_for(&self, word: &str, corrections: &Corrections) -> Option<&Answer> {
        let exact = self.answers.iter().find(|answer| answer.entry.text == word);
        let alike = || {
            let key = corrections.key_of(word);
            self.answers
                .iter()
                .find(|answer| corrections.key_of(&answer.entry.text) == key)
        };
        exact.or_else(alike).filter(|answer| answer.typed.is_some())
    }
}

impl Answer {
    pub(super) fn to_come(entry: Entry) -> Self {
        Self {
            entry,
            typed: None,
            was_marked_right: false,
            is_accepted: false,
            overruled: None,
        }
    }

    pub fn is_right(&self) -> bool {
        self.overruled
            .unwrap_or(self.was_marked_right || self.is_accepted)
    }

    /// What `overruled` becomes when the teacher changes the verdict.
    pub fn other_verdict(&self) -> Option<bool> {
        let verdict = !self.is_right();
        (verdict != (self.was_marked_right || self.is_accepted)).then_some(verdict)
    }

    pub fn typed(&self) -> &str {
        self.typed.as_deref().unwrap_or("")
    }
}

impl Mark {
    pub fn is_finished(self) -> bool {
        self.answered == self.words
    }
}
