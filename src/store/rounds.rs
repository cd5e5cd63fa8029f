//! A round is one row, from its first move to its result. These are the queries for one in play.

use std::mem::take;

use chrono::NaiveDate;
use rusqlite::{Connection, Result, Row, params};

use super::connection::{rows, stamp};
use super::database::{NotSaved, Saved, Store};
use super::history::{self, Finished};
use super::ids::{Moment, among};
use super::list_choices::ListSetting;
use super::round_lock::{InUse, RoundLock};
use super::saved_mode::SavedMode;
use super::saved_round::{ListPlace, SavedRound, Source, replay, typed};
use super::values::{optional_text, text, texts};
use super::{collection, deck, settings};
use crate::import::Options;
use crate::language::Language;
use crate::rules::text::identity;
use crate::rules::{Accents, Difficulty, Entry, Guesser, Round, Settings};
use crate::store::ListId;
use crate::store::ids::{PlayerId, RoundId};
use crate::words::{Bank, fingerprint};

impl Store {
    /// Saves the round as it stands.
    pub fn save_round(&mut self, saved: &SavedRound) -> Saved {
        // A line that was refused has changed nothing.
        if self.last_saved.as_ref() != Some(saved) {
            self.save_and(saved, |_| Ok(()))?;
            self.last_saved = Some(saved.clone());
        }
        Ok(())
    }

    /// Saves the round and lets go of it, for this game or another to take up later.
    pub fn set_aside(&mut self, saved: &SavedRound) -> Saved {
        let written = self.save_round(saved);
        if written.is_ok() {
            // One that keeps the place partway through a list stays until that is begun afresh.
            self.forget_untouched(|other| other.id != saved.id && !other.keeps_a_place());
        }
        self.let_go();
        written
    }

    /// Gives a round its result.
    pub fn finish_round(&mut self, saved: &SavedRound, today: NaiveDate) -> Saved {
        let (player, result) = (self.player_id(), Finished::of(saved, today));
        let written = self.save_and(saved, |db| {
            history::finish(db, saved.id, &result)?;
            collection::add(db, player, &result)
        });
        self.let_go();
        written
    }

    fn save_and(
        &mut self,
        saved: &SavedRound,
        also: impl FnOnce(&Connection) -> Result<()>,
    ) -> Saved {
        // The record is of rounds that a person guesses.
        if !self.saves() || saved.round.settings().guesser != Guesser::Player {
            return Err(NotSaved);
        }
        if self.lock.is_none() {
            self.lock = self.lock_for(&saved.mode, saved.id).ok();
        }
        let player = self.player_id();
        let latest = history::latest_round(&self.player_ids());
        let again = take(&mut self.to_deal_again);
        let word = &saved.round.entry().text;
        let is_just_dealt = saved.round.moves().is_empty()
            && Bank::for_settings(saved.round.settings())
                .number_of(word)
                .is_some();
        self.write(|db, now| {
            if is_just_dealt {
                deck::add(db, player, fingerprint(word), &again)?;
            }
            write(db, player, saved, stamp(db, now, &latest, [])?)?;
            also(db)
        })
    }

    /// A day's word is locked before it has a row, so its lock goes by the day.
    fn lock_for(&self, mode: &SavedMode, id: RoundId) -> std::result::Result<RoundLock, InUse> {
        let name = match mode.day() {
            Some((date, bank)) => format!("{}-{date}-{}", self.player_id(), fingerprint(bank)),
            None => id.to_string(),
        };
        RoundLock::take(self.home(), &name)
    }

    pub fn let_go(&mut self) {
        (self.lock, self.last_saved) = (None, None);
    }

    /// Takes up the latest of the wanted unfinished rounds that no other terminal is playing.
    pub fn take_unfinished(&mut self, is_wanted: fn(&SavedRound) -> bool) -> Option<SavedRound> {
        for found in self.unfinished().into_iter().filter(is_wanted) {
            self.lock = self.lock_for(&found.mode, found.id).ok();
            // Another terminal may have played on until the lock was taken.
            if self.lock.is_some()
                && let Some(saved) = self
                    .unfinished()
                    .into_iter()
                    .find(|saved| saved.id == found.id)
            {
                return Some(saved);
            }
        }
        self.let_go();
        None
    }

    /// The unfinished rounds that no terminal is playing, the latest first.
    pub fn waiting_rounds(&mut self) -> Vec<SavedRound> {
        if !self.saves() {
            return Vec::new();
        }
        let mut rounds = self.unfinished();
        rounds.retain(|saved| self.lock_for(&saved.mode, saved.id).is_ok());
        rounds
    }

    /// Takes a day for this terminal, and returns the round of this one of its words, if that was begun.
    pub fn claim_daily(
        &mut self,
        mode: &SavedMode,
    ) -> std::result::Result<Option<SavedRound>, InUse> {
        if !self.saves() {
            return Ok(None);
        }
        self.lock = Some(self.lock_for(mode, RoundId::default())?);
        let number = |mode: &SavedMode| mode.course_word().unwrap_or(1);
        let is_that_word = |saved: &SavedRound| {
            saved.mode.day() == mode.day() && number(&saved.mode) == number(mode)
        };
        // Replaying every unfinished round would keep the first board waiting.
        let date = mode.day().unwrap_or_default().0;
        let begun = self.unfinished_where(&format!("mode GLOB '*daily {date}*'"));
        Ok(begun.into_iter().find(is_that_word))
    }

    /// Deletes the matching rounds that were left without a move, so that they do not pile up.
    pub fn forget_untouched(&mut self, is_stale: impl Fn(&SavedRound) -> bool) {
        let mut stale = self.waiting_rounds();
        stale.retain(|saved| saved.round.moves().is_empty() && is_stale(saved));
        let ids: Vec<RoundId> = stale.iter().map(|saved| saved.id).collect();
        if !ids.is_empty() {
            let delete = format!(
                "DELETE FROM round WHERE id IN {} AND day IS NULL AND moves = ''",
                among(&ids)
            );
            let _harmless_if_they_stay = self.write(|db, _| db.execute(&delete, []).map(drop));
        }
    }

    /// The latest comes first.
    fn unfinished(&mut self) -> Vec<SavedRound> {
        self.unfinished_where("true")
    }

    fn unfinished_where(&mut self, condition: &str) -> Vec<SavedRound> {
        let query = format!(
            "SELECT * FROM round INDEXED BY round_unfinished
             WHERE player IN {} AND day IS NULL AND {condition} ORDER BY changed_at DESC",
            among(&self.player_ids())
        );
        let rounds = self.read(|db| rows(db, &query, [], |row| read(db, row)));
        rounds.into_iter().flatten().collect()
    }
}

/// A round that has its result is never changed.
pub fn write(db: &Connection, player: PlayerId, saved: &SavedRound, now: Moment) -> Result<()> {
    let entry = saved.round.entry();
    let settings = saved.round.settings();
    let list = saved.source.list.as_ref();
    let moves: Vec<String> = saved.round.moves().iter().map(typed).collect();
    db.execute(
        "INSERT INTO round (id, player, mode, difficulty, lives, word, word_key, category, changed_at,
                            clue, bank, exact_accents, shows_clue, moves,
                            from_category, from_list, reading, pass_began_at, place, places)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
         ON CONFLICT (id) DO UPDATE SET word = excluded.word, word_key = excluded.word_key,
             moves = excluded.moves, changed_at = excluded.changed_at WHERE day IS NULL",
        params![
            saved.id,
            player,
            saved.mode.to_string(),
            settings.difficulty.name(),
            settings.lives,
            entry.text,
            identity(&entry.text),
            entry.category,
            now,
            entry.clue,
            settings.alphabet.language,
            settings.accents == Accents::Exact,
            settings.shows_clue,
            moves.join("\t"),
            saved.source.category,
            list.map(|list| list.id),
            list.map(|list| list.reading.fields().join("\t")).unwrap_or_default(),
            list.map_or(Moment::EARLIEST, |list| list.since),
            list.map_or(0, |list| list.number as i64),
            list.map_or(0, |list| list.total as i64),
        ],
    )?;
    Ok(())
}

/// Replays the moves through the rules, so that no row can make a round that could not happen.
pub fn read(db: &Connection, row: &Row<'_>) -> Result<Option<SavedRound>> {
    let entry = Entry::new(
        &text(row, "word")?,
        &text(row, "category")?,
        &text(row, "clue")?,
    );
    let (Ok(entry), Some(language)) = (entry, Language::coded(&text(row, "bank")?)) else {
        return Ok(None);
    };
    let mode = SavedMode::parse(&text(row, "mode")?);
    let settings = Settings {
        is_vocabulary: mode == SavedMode::List,
        course_word: mode.course_word(),
        lives: row.get("lives")?,
        accents: Accents::exact_if(row.get("exact_accents")?),
        shows_clue: row.get("shows_clue")?,
        alphabet: &language.alphabet,
        ..Settings::at(Difficulty::named(&text(row, "difficulty")?).unwrap_or(Difficulty::Normal))
    };
    let mut round = Round::new(entry, settings);
    for typed in texts(row, "moves")? {
        replay(&typed, &mut round);
    }
    let list = row
        .get::<_, Option<ListId>>("from_list")?
        .map(|id| list_place(db, id, row));
    Ok(Some(SavedRound {
        id: row.get("id")?,
        round,
        mode,
        source: Source {
            category: optional_text(row, "from_category")?,
            list: list.transpose()?,
        },
    }))
}

fn list_place(db: &Connection, id: ListId, row: &Row<'_>) -> Result<ListPlace> {
    Ok(ListPlace {
        id,
        name: settings::read(db, &[id])?
            .remove(ListSetting::Name.name())
            .unwrap_or_default(),
        reading: Options::from_fields(&texts(row, "reading")?),
        since: row.get("pass_began_at")?,
        number: row.get::<_, i64>("place")? as usize,
        total: row.get::<_, i64>("places")? as usize,
    })
}
