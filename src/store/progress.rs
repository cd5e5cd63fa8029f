//! How well a player knows each word, whatever list it came in. It is worked out from their rounds
//! and their answers in tests, and is never stored.

use chrono::NaiveDate;
use foldhash::HashMap;
use rusqlite::{Connection, Result, params_from_iter};

use super::database::Store;
use super::history::Finished;
use super::ids::{Moment, among};
use super::roster::Player;
use super::rulings::IS_ACCEPTED;
use super::values::parts_of;
use crate::rules::Entry;
use crate::rules::text::identity;

/// How many clean rounds in a row make a missed word known.
const TO_KNOW: usize = 2;
/// For a longer list, it is quicker to read all that the player has done.
const MOST_LOOKED_UP: usize = 500;

/// In order of need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    Learning,
    New,
    Known,
}

impl Knowledge {
    /// As scripts read it, in every language.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Learning => "learning",
            Self::New => "new",
            Self::Known => "known",
        }
    }
}

/// A round of a word, or an answer in a test.
struct Try {
    at: Moment,
    is_a_round: bool,
    is_clean: bool,
    misspellings: Vec<String>,
}

/// Those of one word, in no order.
#[derive(Default)]
struct Tries {
    all: Vec<Try>,
    /// Of the latest round, as it is stored.
    last_day: String,
}

#[derive(Default)]
pub struct WordProgress {
    /// For each round, and each wrong answer in a test, whether it was clean.
    tries: Vec<bool>,
    pub rounds: usize,
    /// Each once, from play and from tests.
    pub misspellings: Vec<String>,
    /// On which it was played. A test is not practice.
    last_day: Option<NaiveDate>,
}

static UNPLAYED: WordProgress = WordProgress {
    tries: Vec::new(),
    rounds: 0,
    misspellings: Vec::new(),
    last_day: None,
};

impl WordProgress {
    pub fn knowledge(&self) -> Knowledge {
        match &self.tries[self.tries.len().saturating_sub(TO_KNOW)..] {
            [] => Knowledge::New,
            latest if latest.contains(&false) => Knowledge::Learning,
            _ => Knowledge::Known,
        }
    }

    pub fn was_just_missed(&self) -> bool {
        self.tries.last() == Some(&false)
    }

    fn add(&mut self, is_a_round: bool, is_clean: bool, misspellings: &[String]) {
        self.rounds += usize::from(is_a_round);
        // A right answer in a test is a mark, and not practice.
        if is_a_round || !is_clean {
            self.tries.push(is_clean);
            for typed in misspellings {
                if !self.misspellings.contains(typed) {
                    self.misspellings.push(typed.clone());
                }
            }
        }
    }
}

#[derive(Default)]
pub struct Progress(HashMap<String, WordProgress>);

impl Progress {
    pub fn count(&mut self, round: &Finished) {
        let word = self.0.entry(identity(&round.word)).or_default();
        word.add(true, round.is_clean, &round.misspellings);
        word.last_day = word.last_day.max(Some(round.day));
    }

    pub fn of_word(&self, word: &str) -> &WordProgress {
        if self.0.is_empty() {
            return &UNPLAYED;
        }
        self.0.get(&identity(word)).unwrap_or(&UNPLAYED)
    }

    pub fn count_known(&self, entries: &[Entry]) -> usize {
        let is_known = |entry: &&Entry| self.of_word(&entry.text).knowledge() == Knowledge::Known;
        entries.iter().filter(is_known).count()
    }

    pub fn last_day(&self, entries: &[Entry]) -> Option<NaiveDate> {
        entries
            .iter()
            .filter_map(|entry| self.of_word(&entry.text).last_day)
            .max()
    }
}

impl Store {
    pub fn progress(&mut self, entries: &[Entry]) -> Progress {
        self.progress_of(self.player().cloned().as_ref(), entries)
    }

    pub fn progress_of(&mut self, player: Option<&Player>, entries: &[Entry]) -> Progress {
        let mut words = Vec::new();
        let mut is_wanted = String::new();
        if entries.len() <= MOST_LOOKED_UP {
            words.extend(entries.iter().map(|entry| identity(&entry.text)));
            let places: Vec<String> = (1..=words.len())
                .map(|number| format!("?{number}"))
                .collect();
            is_wanted = format!("AND word_key IN ({})", places.join(", "));
        }
        let ids = among(&Player::ids_of(player));
        let query = format!(
            "SELECT word_key, true AS is_a_round, is_clean, misspellings, day, changed_at
             FROM round INDEXED BY round_of_word WHERE player IN {ids} AND day IS NOT NULL AND mode NOT GLOB 'friend*' {is_wanted}
             UNION ALL
             SELECT word_key, false, coalesce(overruled, is_right OR {IS_ACCEPTED}), typed, '', answered_at
             FROM sitting JOIN answer ON answer.sitting = sitting.id
             WHERE player IN {ids} AND typed IS NOT NULL AND NOT is_set_aside {is_wanted}"
        );
        let mut progress = Progress::default();
        for (word, mut tries) in self.read(|db| tries_by_word(db, &query, &words)) {
            // An answer and the round after it can have one stamp.
            tries.all.sort_by_key(|each| (each.at, each.is_a_round));
            let word = progress.0.entry(word).or_default();
            word.last_day = tries.last_day.parse().ok();
            for each in tries.all {
                word.add(each.is_a_round, each.is_clean, &each.misspellings);
            }
        }
        progress
    }
}

/// A long history has many rows, so they are read by number, from an index that has all that is needed.
fn tries_by_word(db: &Connection, query: &str, words: &[String]) -> Result<HashMap<String, Tries>> {
    let mut tries = HashMap::<String, Tries>::default();

    let mut statement = db.prepare(query)?;
    let mut rows = statement.query(params_from_iter(words))?;
    while let Some(row) = rows.next()? {
        let [word, misspellings, day] =
            [0, 3, 4].map(|column| row.get_ref(column)?.as_str().map_err(rusqlite::Error::from));
        let (of_word, day) = (tries.entry(word?.into()).or_default(), day?);
        if day > of_word.last_day.as_str() {
            of_word.last_day = day.into();
        }
        of_word.all.push(Try {
            at: row.get(5)?,
            is_a_round: row.get(1)?,
            is_clean: row.get(2)?,
            misspellings: parts_of(misspellings?),
        });
    }
    Ok(tries)
}
