//! One line for each finished round.

use chrono::NaiveDate;

use super::{SavedMode, SavedRound};
use crate::rules::{Difficulty, Outcome, Turn};

/// The facts of a round are stored, and not its moves, so no later change of rules can alter them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub day: NaiveDate,
    pub mode: SavedMode,
    pub difficulty: Difficulty,
    pub lives: u8,
    pub category: String,
    pub word: String,
    /// For each guess in turn, `+` for a hit or `-` for a miss.
    pub trail: String,
    pub helped: bool,
    pub won: bool,
}

impl Finished {
    pub fn of(saved: &SavedRound, day: NaiveDate) -> Self {
        let round = &saved.round;
        let sign = |turn: &Turn| if turn.is_miss() { '-' } else { '+' };
        Self {
            day,
            mode: saved.mode.clone(),
            difficulty: round.settings().difficulty,
            lives: round.settings().lives,
            category: round.entry().category.clone(),
            word: round.entry().text.clone(),
            trail: round.turns().iter().map(sign).collect(),
            helped: round.was_helped(),
            won: round.outcome() == Some(Outcome::Won),
        }
    }

    pub fn misses(&self) -> usize {
        self.trail.matches('-').count()
    }

    /// The result comes last, so that a line cut short anywhere is never taken for a whole one.
    pub fn line(&self) -> String {
        let fields: [&str; 9] = [
            &self.day.to_string(),
            &self.mode.to_string(),
            self.difficulty.name(),
            &self.lives.to_string(),
            &self.category,
            &self.word,
            &self.trail,
            if self.helped { "helped" } else { "alone" },
            if self.won { "won" } else { "lost" },
        ];
        fields.join("\t")
    }

    pub fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let is_trail = |trail: &&str| trail.bytes().all(|sign| matches!(sign, b'+' | b'-'));
        let round = Self {
            day: fields.next()?.parse().ok()?,
            mode: SavedMode::parse(fields.next()?),
            difficulty: Difficulty::named(fields.next()?)?,
            lives: fields.next()?.parse().ok()?,
            category: fields.next()?.into(),
            word: fields.next()?.into(),
            trail: fields.next().filter(is_trail)?.into(),
            helped: either(fields.next()?, "helped", "alone")?,
            won: either(fields.next()?, "won", "lost")?,
        };
        fields.next().is_none().then_some(round)
    }
}

pub fn either(field: &str, yes: &str, no: &str) -> Option<bool> {
    (field == yes || field == no).then_some(field == yes)
}

/// The field that says whether a clue shows.
pub fn clue_field(is_shown: bool) -> &'static str {
    if is_shown { "shown" } else { "hidden" }
}

pub fn shows_clue(field: &str) -> Option<bool> {
    either(field, clue_field(true), clue_field(false))
}
