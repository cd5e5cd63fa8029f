//! The rounds that have their results.

use chrono::NaiveDate;
use rusqlite::{Connection, Result, Row, params};

use super::connection::rows;
use super::database::Store;
use super::ids::{Moment, among};
use super::saved_mode::SavedMode;
use super::saved_round::SavedRound;
use super::values::{day, text, texts};
use crate::rules::{Difficulty, Outcome, Turn};
use crate::store::ids::RoundId;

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
    pub is_clean: bool,
    pub misspellings: Vec<String>,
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
            is_clean: round.is_clean(),
            misspellings: round.misspellings().map(String::from).collect(),
        }
    }

    pub fn misses(&self) -> usize {
        self.trail.matches('-').count()
    }

    fn read(row: &Row<'_>) -> Result<Self> {
        Ok(Self {
            day: day(row)?,
            mode: SavedMode::parse(&text(row, "mode")?),
            difficulty: Difficulty::named(&text(row, "difficulty")?).unwrap_or(Difficulty::Normal),
            lives: row.get("lives")?,
            category: text(row, "category")?,
            word: text(row, "word")?,
            trail: text(row, "trail")?,
            helped: row.get("was_helped")?,
            won: row.get("is_won")?,
            is_clean: row.get("is_clean")?,
            misspellings: texts(row, "misspellings")?,
        })
    }
}

impl Store {
    /// The oldest first, as for the next two.
    pub fn finished(&mut self) -> Vec<Finished> {
        self.finished_where("round_in_order", "true")
    }

    pub fn finished_since(&mut self, moment: Moment) -> Vec<Finished> {
        self.finished_where("round_in_order", &format!("changed_at > {moment}"))
    }

    pub fn daily_words(&mut self) -> Vec<Finished> {
        self.finished_where("round_daily", "mode GLOB '*daily *'")
    }

    fn finished_where(&mut self, index: &str, condition: &str) -> Vec<Finished> {
        let query = format!(
            "SELECT * FROM round INDEXED BY {index}
             WHERE player IN {} AND day IS NOT NULL AND {condition} ORDER BY changed_at, id",
            among(&self.player_ids())
        );
        self.read(|db| rows(db, &query, [], Finished::read))
    }

    /// It reads back only as far as the last loss, however long the history is.
    pub fn wins_in_a_row(&mut self) -> usize {
        let query = format!(
            "SELECT is_won FROM round WHERE player IN {} AND day IS NOT NULL AND mode NOT GLOB 'friend*'
             ORDER BY changed_at DESC",
            among(&self.player_ids())
        );
        self.read(|db| {
            let mut statement = db.prepare(&query)?;
            let wins = statement.query_map([], |row| row.get::<_, bool>(0))?;
            Ok(wins.take_while(|won| matches!(won, Ok(true))).count())
        })
    }
}

pub fn finish(db: &Connection, id: RoundId, round: &Finished) -> Result<()> {
    db.execute(
        "UPDATE round SET day = ?, trail = ?, was_helped = ?, is_won = ?, is_clean = ?, misspellings = ?
         WHERE id = ? AND day IS NULL",
        params![round.day.to_string(), round.trail, round.helped, round.won, round.is_clean, round.misspellings.join("\t"), id],
    )?;
    Ok(())
}
