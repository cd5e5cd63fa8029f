//! The `Store`: one player's folder of saved files.

use std::path::PathBuf;

use chrono::NaiveDate;

use super::log::Log;
use super::trouble::{Trouble, Warnings};
use super::unfinished::{InUse, Shelf};
use super::{Finished, Tagged};
use crate::rules::Guesser;
use crate::words::fingerprint;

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

    pub fn saves(&self) -> bool {
        self.access == Access::ReadAndWrite
    }

    /// The record is of rounds that a person guesses.
    fn saves_round(&self, played: &Tagged) -> bool {
        self.saves() && played.round.settings().guesser == Guesser::Player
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
    pub fn keep(&mut self, played: &Tagged) -> bool {
        if !self.saves_round(played) {
            return false;
        }
        if self.shelf.is_new_round() {
            let print = fingerprint(&played.round.entry().text);
            self.warnings
                .check(self.dealt.append(&format!("{print:08x}")));
        }
        self.warnings.check(self.shelf.keep(played))
    }

    /// Keeps the round and lets go of it, for this game or another to take up later.
    pub fn set_aside(&mut self, played: &Tagged) -> bool {
        let is_kept = self.keep(played);
        if is_kept {
            self.shelf.forget_untouched();
        }
        self.shelf.put_back();
        is_kept
    }

    /// Moves a round that has ended from the shelf to the history, and says whether that worked.
    pub fn add_to_history(&mut self, played: &Tagged, today: NaiveDate) -> bool {
        if !self.saves_round(played) {
            return false;
        }
        let finished = Finished::of(&played.round, &played.tag, today);
        let line = finished.line(&played.round.entry().text);
        self.finished().push(finished);
        let added = self.history.append(&line);
        self.shelf.discard();
        self.warnings.check(added)
    }

    /// Takes up the latest unfinished round that no other terminal is playing.
    pub fn take_unfinished(&mut self) -> Option<Tagged> {
        self.shelf.take_latest(&mut self.warnings)
    }

    /// The round that `take_unfinished` would give, left where it is.
    pub fn peek_unfinished(&mut self) -> Option<Tagged> {
        let found = self.saves().then(|| self.take_unfinished());
        self.shelf.put_back();
        found.flatten()
    }

    /// See `Shelf::claim`. An error means that the round is being played now.
    pub fn claim(
        &mut self,
        name: &str,
        is_it: impl Fn(&Tagged) -> bool,
    ) -> Result<Option<Tagged>, InUse> {
        if !self.saves() {
            return Ok(None);
        }
        self.shelf.claim(name, is_it, &mut self.warnings)
    }

    pub fn count_unfinished(&self) -> usize {
        self.shelf.count()
    }

    /// Those that the player has not been shown yet.
    pub fn new_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings.unsaid)
    }
}
