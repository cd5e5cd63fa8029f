//! The rounds that have their results.

use chrono::NaiveDate;
use rusqlite::{Connection, Result, Row, params};

use super::collection;
use super::connection::{execute, rows};
use super::database::{Saved, Store};
use super::ids::{Moment, among};
use super::saved_mode::{PAST, SavedMode};
use super::saved_round::SavedRound;
use super::values::{day, text, texts};
use crate::rules::{Difficulty, Outcome, Scorecard, Turn};
use crate::store::ids::{PlayerId, RoundId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    pub fn count(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub day: NaiveDate,
    pub mode: SavedMode,
    pub difficulty: Difficulty,
    pub lives: u8,
    /// The code of its language.
    pub bank: String,
    pub category: String,
    pub word: String,
    /// The trail has a character for each guess in turn: `+` for a hit, and `-` for a miss.
    pub trail: String,
    pub helped: bool,
    pub won: bool,
    pub is_clean: bool,
    pub misspellings: Vec<String>,
    /// The round is in the record until the player starts their record afresh.
    pub is_in_record: bool,
    /// Whether its clue was showing from the start, because of the level or a flag.
    pub shows_clue: bool,
    /// Only a win of a bank's word has stars. At starter they are 0.
    pub stars: Option<u8>,
    /// Only a win against a par has a score.
    pub score: Option<i32>,
}

impl Finished {
    pub fn of(saved: &SavedRound, day: NaiveDate) -> Self {
        let round = &saved.round;
        let won = round.outcome() == Some(Outcome::Won);
        let is_a_find = won && saved.mode.is_from_the_bank();
        let sign = |turn: &Turn| if turn.is_miss() { '-' } else { '+' };
        Self {
            day,
            mode: saved.mode.clone(),
            difficulty: round.settings().difficulty,
            lives: round.settings().lives,
            is_in_record: true,
            bank: round.settings().alphabet.language.into(),
            category: round.entry().category.clone(),
            word: round.entry().text.clone(),
            trail: round.turns().iter().map(sign).collect(),
            helped: round.was_helped(),
            won,
            shows_clue: round.settings().starts_with_the_clue() && !round.entry().clue.is_empty(),
            stars: is_a_find.then(|| round.scorecard().map_or(0, Scorecard::stars)),
            score: round.score(),
            is_clean: round.is_clean(),
            misspellings: round.misspellings().map(String::from).collect(),
        }
    }

    pub fn misses(&self) -> usize {
        self.trail.matches('-').count()
    }

    pub(super) fn read(row: &Row<'_>) -> Result<Self> {
        let difficulty = Difficulty::named(&text(row, "difficulty")?).unwrap_or(Difficulty::Normal);
        let has_a_clue = !row.get_ref("clue")?.as_bytes()?.is_empty();
        Ok(Self {
            day: day(row)?,
            mode: SavedMode::parse(&text(row, "mode")?),
            difficulty,
            lives: row.get("lives")?,
            is_in_record: row.get("is_in_record")?,
            bank: text(row, "bank")?,
            category: text(row, "category")?,
            word: text(row, "word")?,
            trail: text(row, "trail")?,
            helped: row.get("was_helped")?,
            won: row.get("is_won")?,
            is_clean: row.get("is_clean")?,
            misspellings: texts(row, "misspellings")?,
            shows_clue: has_a_clue && (difficulty.shows_clue() || row.get("shows_clue")?),
            stars: row.get("stars")?,
            score: row.get::<_, Option<i16>>("score")?.map(i32::from),
        })
    }
}

impl Store {
    /// The oldest first, as for the next two.
    pub fn finished(&mut self) -> Vec<Finished> {
        self.finished_where("round_in_order", "true")
    }

    /// None of the player's rounds is later than this, and each that is still to come is.
    pub fn latest_moment(&mut self) -> Moment {
        let query = latest_round(&self.player_ids());
        self.read(|db| db.query_row(&query, [], |row| row.get::<_, Option<Moment>>(0)))
            .unwrap_or_default()
    }

    pub fn finished_since(&mut self, moment: Moment) -> Vec<Finished> {
        self.finished_where("round_in_order", &format!("changed_at > {moment}"))
    }

    pub fn daily_words(&mut self) -> Vec<Finished> {
        self.finished_where("round_daily", "mode GLOB '*daily *'")
    }

    /// The words of one day, whenever they were played.
    pub(super) fn rounds_of_the_day(&mut self, date: NaiveDate) -> Vec<Finished> {
        let mut rounds = Vec::new();
        // Those that were played on time come first. A range lets the index find each kind.
        for start in [format!("daily {date}"), format!("{PAST}daily {date}")] {
            let condition =
                format!("mode GLOB '*daily *' AND mode BETWEEN '{start}' AND '{start}~'");
            rounds.extend(self.finished_where("round_daily", &condition));
        }
        rounds
    }

    fn finished_where(&mut self, index: &str, condition: &str) -> Vec<Finished> {
        let query = format!(
            "SELECT * FROM round INDEXED BY {index}
             WHERE player IN {} AND day IS NOT NULL AND {condition} ORDER BY changed_at, id",
            among(&self.player_ids())
        );
        self.read(|db| rows(db, &query, [], Finished::read))
    }

    /// Counts the current streak. It reads back only as far as the last loss, however long the
    /// history is.
    pub fn wins_in_a_row(&mut self) -> usize {
        self.read_results(|results| results.take_while(|&won| won).count())
    }

    /// The longest before the present one. It reads back only until it finds one of `enough` wins.
    pub fn best_earlier_streak(&mut self, enough: usize) -> usize {
        self.read_results(|results| {
            let mut streak = Streak::default();
            for won in results.skip_while(|&won| won) {
                streak.count(won);
                if streak.best >= enough {
                    break;
                }
            }
            streak.best
        })
    }

    /// Gives `read` the result of each round that moves the streak, the latest first.
    fn read_results(
        &mut self,
        read: impl FnOnce(&mut dyn Iterator<Item = bool>) -> usize,
    ) -> usize {
        let query = format!(
            "SELECT mode, is_won, is_in_record FROM round INDEXED BY round_in_order
             WHERE player IN {} AND day IS NOT NULL ORDER BY changed_at DESC",
            among(&self.player_ids())
        );
        self.read(|db| {
            let mut statement = db.prepare(&query)?;
            let rounds = statement.query_map([], |row| <(String, bool, bool)>::try_from(row))?;
            let in_record =
                rounds.map_while(|round| round.ok().filter(|(.., is_in_record)| *is_in_record));
            let counted =
                in_record.filter(|(mode, won, _)| SavedMode::parse(mode).moves_the_streak(*won));
            Ok(read(&mut counted.map(|(_, won, _)| won)))
        })
    }

    /// No round is deleted, so progress with a list stays, and so does a daily word's one try.
    pub fn start_record_afresh(&mut self) -> Saved {
        let update = format!(
            "UPDATE round SET is_in_record = false WHERE player IN {} AND day IS NOT NULL",
            among(&self.player_ids())
        );
        self.write(|db, _| {
            execute(db, &update, [])?;
            collection::rebuild(db)
        })
    }
}

/// The query for the stamp of a player's latest round. Their history keeps the order that it was
/// played in, whatever the clock does.
pub fn latest_round(ids: &[PlayerId]) -> String {
    let of_one = |id| format!("SELECT max(changed_at) AS latest FROM round WHERE player = {id}");
    format!(
        "SELECT max(latest) FROM ({})",
        Vec::from_iter(ids.iter().map(of_one)).join(" UNION ALL ")
    )
}

pub fn finish(db: &Connection, id: RoundId, round: &Finished) -> Result<()> {
    db.execute(
        "UPDATE round SET day = ?, trail = ?, was_helped = ?, is_won = ?, is_clean = ?, misspellings = ?,
                          stars = ?, score = ?
         WHERE id = ? AND day IS NULL",
        params![round.day.to_string(), round.trail, round.helped, round.won, round.is_clean, round.misspellings.join("\t"), round.stars, round.score, id],
    )?;
    Ok(())
}
