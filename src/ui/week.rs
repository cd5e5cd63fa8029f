//! The strip of the last seven days, with a mark or a score under each.

use chrono::{Datelike, NaiveDate, TimeDelta};

use super::sentences::{against_par, place_in_the_course};
use super::{color, padded, theme};
use crate::language::{labeled, tr};
use crate::store::{Course, Standing};

const COLUMN: usize = 4;

/// One language's courses, as the player's record has them.
pub struct Calendar {
    pub courses: Vec<Course>,
    pub today: NaiveDate,
    pub has_symbols: bool,
}

impl Calendar {
    pub fn course_of(&self, day: NaiveDate) -> Option<&Course> {
        self.courses.iter().rfind(|course| course.date == day)
    }

    /// The seven days that end so many weeks before today.
    pub fn days(&self, weeks_ago: i64) -> Vec<NaiveDate> {
        let first = self.today - TimeDelta::days(7 * weeks_ago + 6);
        first.iter_days().take(7).collect()
    }

    /// Whether each of the last seven days has been played, on its day or later.
    pub fn has_a_full_week(&self) -> bool {
        self.days(0)
            .into_iter()
            .all(|day| self.course_of(day).is_some())
    }

    pub fn weekdays(&self) -> String {
        color::GRAY.on(&in_columns(self.days(0).into_iter().map(weekday)))
    }

    pub fn marks(&self, weeks_ago: i64) -> String {
        in_columns(self.days(weeks_ago).into_iter().map(|day| self.mark(day)))
    }

    fn mark(&self, day: NaiveDate) -> String {
        let [standing, melted, unplayed] = if self.has_symbols {
            ["⛄", "💧", "·"]
        } else {
            ["o", "x", "."]
        };
        let Some(course) = self.course_of(day) else {
            return color::GRAY.on(unplayed);
        };
        match course.standing() {
            Standing::Finished => theme::score(course.score()),
            Standing::Melted(_) | Standing::OneWord { won: false } => melted.into(),
            Standing::Open(_) | Standing::OneWord { won: true } => standing.into(),
        }
    }

    /// The last seven days for a listener, who is told only of those that were played.
    pub fn week_in_words(&self) -> String {
        let played = self
            .days(0)
            .into_iter()
            .filter_map(|day| self.course_of(day));
        let days = played.map(|course| labeled(&whole_weekday(course.date), &in_words(course)));
        Vec::from_iter(days).join(". ")
    }
}

/// How a day stands, in a few words.
pub fn in_words(course: &Course) -> String {
    match course.standing() {
        Standing::Finished => against_par(course.score()),
        Standing::Melted(number) => tr!("melted on {place}", place = place_in_the_course(number)),
        Standing::Open(1) => tr!("not played"),
        Standing::Open(number) => tr!("{place} is waiting", place = place_in_the_course(number)),
        Standing::OneWord { won: true } => tr!("one word, won"),
        Standing::OneWord { won: false } => tr!("one word, lost"),
    }
}

fn in_columns(cells: impl Iterator<Item = String>) -> String {
    String::from_iter(cells.map(|cell| padded(&(cell + " "), COLUMN)))
        .trim_end()
        .into()
}

pub fn weekday(day: NaiveDate) -> String {
    // Translators: two letters for each day, from Monday.
    name_of(day, &tr!("Mo Tu We Th Fr Sa Su"))
}

pub fn whole_weekday(day: NaiveDate) -> String {
    name_of(
        day,
        &tr!("Monday Tuesday Wednesday Thursday Friday Saturday Sunday"),
    )
}

fn name_of(day: NaiveDate, names: &str) -> String {
    let place = day.weekday().num_days_from_monday() as usize;
    names.split(' ').nth(place).unwrap_or_default().into()
}
