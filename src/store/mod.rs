//! What is kept between runs: finished rounds, unfinished ones, and the words already dealt.
//! The formats are in docs/storage.md. Trouble with the disk is a warning, and never stops a game.

mod history;
mod log;
pub mod record;
mod trouble;
mod unfinished;

use std::path::PathBuf;

use chrono::NaiveDate;

use crate::rules::{Mode, Round};
use crate::words::fingerprint;
pub use history::Finished;
use log::Log;
use trouble::{Trouble, Warnings};
use unfinished::Shelf;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// `--seed`: the deal must not depend on the past.
    None,
    /// `--no-save`.
    Read,
    ReadAndWrite,
}

pub struct Store {
    access: Access,
    history: Log,
    dealt: Log,
    shelf: Shelf,
    /// Read when first needed, so that a long history does not slow the start of a game.
    finished: Option<Vec<Finished>>,
    warnings: Warnings,
}

impl Store {
    pub fn new(folder: Option<PathBuf>, access: Access) -> Self {
        let mut warnings = Warnings::default();
        if folder.is_none() && access == Access::ReadAndWrite {
            warnings.add(Trouble::NoFolder);
        }
        let access = if folder.is_some() {
            access
        } else {
            Access::None
        };
        let folder = folder.unwrap_or_default();
        Self {
            access,
            history: Log::new(folder.join("history.tsv"), "history"),
            dealt: Log::new(folder.join("dealt.txt"), "dealt"),
            shelf: Shelf::new(folder.join("unfinished")),
            finished: None,
            warnings,
        }
    }

    fn saves(&self) -> bool {
        self.access == Access::ReadAndWrite
    }

    /// The record is of rounds that a person guesses.
    fn saves_round(&self, round: &Round) -> bool {
        self.saves() && round.mode() != Mode::Reverse
    }

    /// The fingerprints of the words dealt in earlier runs, oldest first.
    pub fn dealt(&mut self) -> Vec<u32> {
        if self.access == Access::None {
            return Vec::new();
        }
        let parse = |line: &str| {
            u32::from_str_radix(line, 16)
                .ok()
                .filter(|_| line.len() == 8)
        };
        self.dealt
            .read(parse, &mut self.warnings)
            .unwrap_or_default()
    }

    /// `None` if the file could not be used at all.
    pub fn read_history(&mut self) -> Option<Vec<Finished>> {
        if self.access == Access::None {
            return Some(Vec::new());
        }
        self.history.read(Finished::parse, &mut self.warnings)
    }

    pub fn finished(&mut self) -> &mut Vec<Finished> {
        let finished = self.finished.take().or_else(|| self.read_history());
        self.finished.insert(finished.unwrap_or_default())
    }

    /// Keeps the round as it stands, and says whether that worked.
    pub fn keep(&mut self, round: &Round) -> bool {
        if !self.saves_round(round) {
            return false;
        }
        if self.shelf.is_new_round() {
            let noted = self
                .dealt
                .append(&format!("{:08x}", fingerprint(&round.entry().text)));
            self.warnings.check(noted);
        }
        let kept = self.shelf.keep(round);
        self.warnings.check(kept)
    }

    /// Moves a round that has ended from the shelf to the history, and returns that history.
    pub fn add_to_history(&mut self, round: &Round, today: NaiveDate) -> Option<&[Finished]> {
        if !self.saves_round(round) {
            return None;
        }
        let finished = Finished::of(round, today);
        let line = finished.line(&round.entry().text);
        self.finished().push(finished);
        let recorded = self.history.append(&line);
        self.shelf.discard();
        self.warnings
            .check(recorded)
            .then(|| self.finished().as_slice())
    }

    /// Takes up the latest unfinished round that no other terminal is playing.
    pub fn resume(&mut self) -> Option<Round> {
        self.shelf.take_latest(&mut self.warnings)
    }

    /// Takes up that day's word if it was left unfinished. An error means that it is being played now.
    pub fn resume_daily(&mut self, date: NaiveDate) -> Result<Option<Round>, unfinished::InUse> {
        if !self.saves() {
            return Ok(None);
        }
        self.shelf.take_daily(date, &mut self.warnings)
    }

    pub fn count_unfinished(&self) -> usize {
        self.shelf.count()
    }

    pub fn can_resume(&mut self) -> bool {
        let found = self.saves() && self.resume().is_some();
        self.shelf.put_back();
        found
    }

    pub fn tidy(&mut self) {
        if self.saves() {
            self.shelf.forget_untouched();
        }
    }

    /// Those that the player has not been shown yet.
    pub fn new_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings.unsaid)
    }
}

#[cfg(test)]
mod tests;
