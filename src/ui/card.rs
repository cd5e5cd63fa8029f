//! The card of a day's course: its words and their scores, the total, and the last seven days.

use super::sentences::against_par;
use super::week::Calendar;
use super::{Note, Page, Tone, color, padded, theme, width_of};
use crate::language::{labeled, tr, trn};
use crate::rules::COURSE_WORDS;
use crate::store::{Course, Finished, Standing};

pub struct Card<'a> {
    pub course: &'a Course,
    /// The calendar has this course too, unless nothing is being saved.
    pub calendar: &'a Calendar,
    pub streak: usize,
}

impl Card<'_> {
    pub fn page(&self) -> Page {
        Page {
            rows: [self.scores(), self.week()].concat(),
            spoken: Some(self.in_words()),
            notes: self.news(),
            ..Page::titled(self.title())
        }
    }

    fn title(&self) -> String {
        match self.course.standing() {
            Standing::Finished => tr!("All five, and still standing!"),
            Standing::Melted(COURSE_WORDS) => tr!("So close! He melted on the very last word."),
            Standing::Melted(number) => tr!("He melted on word {number} of 5.", number),
            Standing::Open(_) => trn!(
                "He is still standing, with one guess.",
                "He is still standing, with {count} guesses.",
                self.course.guesses().into()
            ),
            Standing::OneWord { .. } => tr!("Daily word"),
        }
    }

    fn is_a_course(&self) -> bool {
        !matches!(self.course.standing(), Standing::OneWord { .. })
    }

    fn has_a_total(&self) -> bool {
        self.is_a_course() && self.course.words.iter().any(|word| word.won)
    }

    fn scores(&self) -> Vec<String> {
        let (words, total) = (&self.course.words, tr!("Total"));
        let widths = words.iter().map(|word| width_of(&word.word));
        let width = widths.fold(width_of(&total), usize::max) + 3;
        let row = |name: &str, result: String| format!("  {}{result}", padded(name, width));
        let mut rows: Vec<String> = words
            .iter()
            .map(|word| row(&word.word, self.result(word)))
            .collect();
        if self.is_a_course() {
            // The words that were not reached stay secret.
            rows.resize(COURSE_WORDS.into(), format!("  {}", color::GRAY.on("?")));
        }
        if self.has_a_total() {
            let score = self.course.score();
            rows.push(row(
                &color::BOLD.on(&total),
                format!("     {}  {}", aligned(score), against_par(score)),
            ));
        }
        rows
    }

    fn result(&self, word: &Finished) -> String {
        match word.stars.zip(word.score) {
            Some((stars, score)) => format!(
                "{}  {}",
                theme::stars(stars, self.calendar.has_symbols),
                aligned(score)
            ),
            None if word.won => String::new(),
            None => color::BLUE.on(&tr!("of the snowman" => "melted")),
        }
    }

    /// The last seven days say nothing about a day before them.
    fn shows_the_week(&self) -> bool {
        !self.calendar.courses.is_empty() && self.calendar.days(0).contains(&self.course.date)
    }

    fn week(&self) -> Vec<String> {
        if !self.shows_the_week() {
            return Vec::new();
        }
        let weekdays = self.calendar.weekdays();
        let marks = padded(&self.calendar.marks(0), width_of(&weekdays) + 4);
        vec![
            String::new(),
            format!("  {weekdays}"),
            format!("  {marks}{}", streak(self.streak)),
        ]
    }

    fn in_words(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for word in &self.course.words {
            lines.push(match word.stars.zip(word.score) {
                Some((stars, score)) => {
                    let stars = trn!("one star", "{count} stars", stars.into());
                    labeled(&word.word, &format!("{stars}, {}", against_par(score)))
                }
                None if word.won => word.word.clone(),
                None => labeled(&word.word, &tr!("of the snowman" => "melted")),
            });
        }
        if self.has_a_total() {
            lines.push(labeled(&tr!("Total"), &against_par(self.course.score())));
        }
        if self.shows_the_week() {
            lines.extend([self.calendar.week_in_words(), streak(self.streak)]);
        }
        lines.retain(|line| !line.is_empty());
        lines
    }

    /// What there is to celebrate, or else to chase.
    fn news(&self) -> Vec<Note> {
        let mut notes = Vec::from_iter(self.against_the_best());
        if self.calendar.has_a_full_week() && self.shows_the_week() {
            notes.push(Tone::Good.note(tr!(
                "A full week! You have played all of the last seven days."
            )));
        }
        notes
    }

    fn against_the_best(&self) -> Option<Note> {
        let others = self
            .calendar
            .courses
            .iter()
            .filter(|other| other.date != self.course.date);
        let best = others.filter_map(Course::score_for_the_record).min();
        let score = self
            .calendar
            .course_of(self.course.date)?
            .score_for_the_record();
        Some(match (score, best) {
            (Some(_), None) => {
                Tone::Good.note(tr!("Your first whole course! That is the score to beat."))
            }
            (Some(score), Some(best)) if score < best => Tone::Good.note(tr!(
                "Your best ever! Until now it was {score}.",
                score = against_par(best)
            )),
            (Some(score), Some(best)) if score == best => {
                Tone::Good.note(tr!("That equals your best!"))
            }
            (_, best) => Tone::Plain.note(tr!("Your best is {score}.", score = against_par(best?))),
        })
    }
}

pub fn streak(days: usize) -> String {
    trn!(
        "Daily streak: {count} day.",
        "Daily streak: {count} days.",
        days
    )
}

/// A score, set so that the last digits of a column line up.
fn aligned(score: i32) -> String {
    let score = theme::score(score);
    " ".repeat(3_usize.saturating_sub(width_of(&score))) + &score
}
