//! A sitting: one player's one go at a spelling test, with the words as they stood that day.

use chrono::{Datelike, Local, NaiveDate};

use super::ids::{Id, Moment, TestId};
use super::sheets::Place;
use crate::environment::Clock;
use crate::language::Language;
use crate::rules::Entry;
use crate::rules::text::identity;
use crate::store::ListId;
use crate::store::ids::SittingId;

/// Only a clock that has been reset gives an earlier year. Such a date cannot make a sitting the first.
pub(super) const FIRST_TRUE_YEAR: i32 = 2020;

#[derive(Clone)]
pub struct Sitting {
    pub(super) id: SittingId,
    /// Two sittings are of one test if they ask the same words.
    pub test: TestId,
    pub list: ListId,
    /// The category that was tested, or empty for the whole list.
    pub part: String,
    pub day: NaiveDate,
    /// This is the time of day, such as "09:41". It is empty for an old sitting.
    pub time: String,
    pub begun_at: Moment,
    /// The sittings that its computer knew of, and that their dates would put after it.
    pub(super) follows: Vec<SittingId>,
    /// Its computer's date was before that of the list, so one of the two is wrong.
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
    /// This is the entry as it was asked.
    pub entry: Entry,
    pub place: Place,
    /// The word as it is spelled today, after any correction.
    pub word_now: String,
    /// What was typed is `None` until the word is answered, and is empty if the pupil gave up.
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
            follows: Vec::new(),
            attempt: 1,
            language,
            capitals_count: false,
            is_set_aside: false,
            answers: entries.into_iter().map(Answer::to_come).collect(),
        }
    }

    pub fn begin(&mut self, clock: Clock, earlier_attempts: usize) {
        self.begun_at = Moment::of(clock.now());
        self.time = clock
            .now()
            .with_timezone(&Local)
            .format("%H:%M")
            .to_string();
        self.attempt = earlier_attempts + 1;
    }

    pub fn has_a_wrong_date(&self, today: NaiveDate) -> bool {
        self.is_misdated || self.day > today || self.day.year() < FIRST_TRUE_YEAR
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

    /// Notes where each word was read, so that a later correction reaches it.
    pub fn set_places(&mut self, places: Vec<Place>) {
        for (answer, place) in self.answers.iter_mut().zip(places) {
            answer.place = place;
        }
    }

    /// Returns the answer for a word as it is spelled today, or `None` if it was not answered.
    pub fn answer_for(&self, word: &str) -> Option<&Answer> {
        let exact = self.answers.iter().find(|answer| answer.word_now == word);
        let alike = || {
            self.answers
                .iter()
                .find(|answer| identity(&answer.word_now) == identity(word))
        };
        exact.or_else(alike).filter(|answer| answer.typed.is_some())
    }
}

/// Numbers one pupil's attempts, which are given in the order of their dates. An attempt still comes
/// after each that it `follows`, and is then taken to have begun after it.
pub(super) fn in_order(mut waiting: Vec<Sitting>) -> Vec<Sitting> {
    let mut sittings: Vec<Sitting> = Vec::new();
    while !waiting.is_empty() {
        let must_wait = |sitting: &Sitting| {
            waiting
                .iter()
                .any(|other| other.test == sitting.test && sitting.follows.contains(&other.id))
        };
        let mut next = waiting.remove(
            waiting
                .iter()
                .position(|sitting| !must_wait(sitting))
                .unwrap_or(0),
        );
        for earlier in sittings.iter().filter(|earlier| earlier.test == next.test) {
            next.begun_at = next.begun_at.max(earlier.begun_at.plus(1));
            next.attempt += usize::from(!earlier.is_set_aside);
        }
        sittings.push(next);
    }
    sittings
}

impl Answer {
    pub(super) fn to_come(entry: Entry) -> Self {
        Self {
            word_now: entry.text.clone(),
            place: Place::default(),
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
