//! One line for each finished round.

use chrono::NaiveDate;

use crate::rules::{Difficulty, Outcome, Round};

/// The facts of a round are stored, and not its moves, so no later change of rules can alter them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub day: NaiveDate,
    /// The name of its mode, and then any details that the mode keeps.
    pub tag: String,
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
    pub fn of(round: &Round, tag: &str, day: NaiveDate) -> Self {
        let board = round.board();
        Self {
            day,
            tag: tag.into(),
            difficulty: board.settings.difficulty,
            lives: board.settings.lives,
            trail: board
                .turns
                .iter()
                .map(|turn| if turn.is_miss() { '-' } else { '+' })
                .collect(),
            category: board.category,
            word: round.entry().text.clone(),
            helped: round.was_helped(),
            won: board.outcome == Some(Outcome::Won),
        }
    }

    pub fn misses(&self) -> usize {
        self.trail.matches('-').count()
    }

    /// The result comes last, so that a line cut short anywhere is never taken for a whole one.
    pub fn line(&self) -> String {
        let Self {
            day,
            tag,
            lives,
            category,
            word,
            trail,
            ..
        } = self;
        let difficulty = self.difficulty.name();
        let help = if self.helped { "helped" } else { "alone" };
        let result = if self.won { "won" } else { "lost" };
        format!(
            "{day}\t{tag}\t{difficulty}\t{lives}\t{category}\t{word}\t{trail}\t{help}\t{result}"
        )
    }

    pub fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split('\t').collect();
        let [
            day,
            tag,
            difficulty,
            lives,
            category,
            word,
            trail,
            help,
            result,
        ] = fields[..]
        else {
            return None;
        };
        let is_trail = trail.bytes().all(|sign| matches!(sign, b'+' | b'-'));
        Some(Self {
            day: day.parse().ok()?,
            tag: tag.to_owned(),
            difficulty: Difficulty::named(difficulty)?,
            lives: lives.parse().ok()?,
            category: category.to_owned(),
            word: word.to_owned(),
            trail: is_trail.then(|| trail.to_owned())?,
            helped: either(help, "helped", "alone")?,
            won: either(result, "won", "lost")?,
        })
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
