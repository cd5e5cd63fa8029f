//! The `Store`: one player's folder of saved files.

use std::borrow::Borrow;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::log::Log;
use super::progress::{Attempt, Progress};
use super::unfinished::{InUse, UnfinishedRounds};
use super::warnings::{FileProblem, Warnings};
use super::{Finished, Player, SavedRound};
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

const UNFINISHED: &str = "unfinished";

pub(super) enum File {
    History,
    Dealt,
    Settings,
    Players,
    Spelling,
    Lists,
    Library,
}

pub struct Store {
    access: Access,
    /// The unnamed player's folder, which holds the folders of the others.
    home: PathBuf,
    player: Option<Player>,
    unfinished: UnfinishedRounds,
    /// Read when first needed, so that a long history does not slow the start of a game.
    finished: Vec<Finished>,
    /// The size of the file that they were read from. Another size means that another game has added to it.
    history_size: Option<u64>,
    warnings: Warnings,
}

impl Store {
    pub fn new(home: Option<PathBuf>, access: Access) -> Self {
        let mut warnings = Warnings::default();
        if home.is_none() && access == Access::ReadAndWrite {
            warnings.add(Path::new(""), FileProblem::NoFolder);
        }
        let access = if home.is_some() { access } else { Access::None };
        let home = home.unwrap_or_default();
        Self {
            access,
            unfinished: UnfinishedRounds::new(home.join(UNFINISHED)),
            home,
            player: None,
            finished: Vec::new(),
            history_size: None,
            warnings,
        }
    }

    pub fn switch_to(&mut self, player: Option<Player>) {
        self.player = player;
        self.unfinished = UnfinishedRounds::new(self.folder().join(UNFINISHED));
        self.history_size = None;
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    pub fn folder(&self) -> PathBuf {
        self.home
            .join(self.player.as_ref().map(Player::folder).unwrap_or_default())
    }

    fn log(&self, file: File) -> Log {
        let (folder, name, format) = match file {
            File::History => (self.folder(), "history.tsv", "history"),
            File::Dealt => (self.folder(), "dealt.txt", "dealt"),
            File::Settings => (self.folder(), "settings.tsv", "settings"),
            File::Spelling => (self.folder(), "spelling.tsv", "spelling"),
            File::Lists => (self.folder(), "lists.tsv", "lists"),
            File::Library => (self.home.clone(), "library.tsv", "library"),
            File::Players => (self.home.clone(), "players.tsv", "players"),
        };
        Log {
            path: folder.join(name),
            format,
            version: 1,
        }
    }

    /// `None` if the file could not be used at all.
    fn read<T>(&mut self, file: File, parse: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
        match self.access {
            Access::None => Some(Vec::new()),
            _ => self.log(file).read(parse, &mut self.warnings),
        }
    }

    fn append(&mut self, file: File, line: &str) -> bool {
        let log = self.log(file);
        self.saves() && self.warnings.check(&log.path, log.append(line)).is_some()
    }

    /// Lines of fields that end with a dot, so that one cut short is known.
    pub(super) fn rows<T>(&mut self, file: File, parse: impl Fn(&[&str]) -> Option<T>) -> Vec<T> {
        let parse = |line: &str| parse(&line.strip_suffix("\t.")?.split('\t').collect::<Vec<_>>());
        self.read(file, parse).unwrap_or_default()
    }

    pub(super) fn append_row(&mut self, file: File, fields: &[impl Borrow<str>]) {
        self.append(file, &(fields.join("\t") + "\t."));
    }

    pub fn add_attempt(&mut self, attempt: &Attempt) {
        self.append_row(File::Spelling, &attempt.fields());
    }

    pub fn progress(&mut self) -> Progress {
        let attempts = self.rows(File::Spelling, Attempt::parse);
        let rounds = self
            .finished()
            .iter()
            .filter(|round| round.mode.counts_for_player());
        Progress::of(rounds, attempts)
    }

    pub fn reads(&self) -> bool {
        self.access != Access::None
    }

    pub fn saves(&self) -> bool {
        self.access == Access::ReadAndWrite
    }

    /// The record is of rounds that a person guesses.
    fn wants_round(&self, saved: &SavedRound) -> bool {
        self.saves() && saved.round.settings().guesser == Guesser::Player
    }

    /// The fingerprints of the words dealt in earlier runs, oldest first.
    pub fn dealt(&mut self) -> Vec<u32> {
        let parse = |line: &str| (line.len() == 8).then(|| u32::from_str_radix(line, 16).ok())?;
        self.read(File::Dealt, parse).unwrap_or_default()
    }

    /// `None` if the file could not be used at all.
    pub fn read_history(&mut self) -> Option<Vec<Finished>> {
        self.read(File::History, Finished::parse)
    }

    pub fn finished(&mut self) -> &[Finished] {
        let size = Some(self.log(File::History).size());
        if size != self.history_size {
            self.finished = self.read_history().unwrap_or_default();
            self.history_size = size;
        }
        &self.finished
    }

    /// Saves the round as it stands, and says whether that worked.
    pub fn save_round(&mut self, saved: &SavedRound) -> bool {
        if !self.wants_round(saved) {
            return false;
        }
        if !self.unfinished.is_begun {
            let print = fingerprint(&saved.round.entry().text);
            self.append(File::Dealt, &format!("{print:08x}"));
        }
        self.unfinished.save(saved, &mut self.warnings)
    }

    /// Saves the round and lets go of it, for this game or another to take up later.
    pub fn set_aside(&mut self, saved: &SavedRound) -> bool {
        let is_saved = self.save_round(saved);
        if is_saved {
            self.unfinished.forget_untouched();
        }
        self.unfinished.put_back();
        is_saved
    }

    /// Moves a round that has ended from unfinished/ to the history, and says whether that worked.
    pub fn add_to_history(&mut self, saved: &SavedRound, today: NaiveDate) -> bool {
        if !self.wants_round(saved) {
            return false;
        }
        let finished = Finished::of(saved, today);
        let line = finished.line();
        // Read first, or this round would be both read and pushed.
        self.finished();
        let added = self.append(File::History, &line);
        self.finished.push(finished);
        let grown = if added { line.len() as u64 + 1 } else { 0 };
        self.history_size = self.history_size.map(|size| size + grown);
        self.unfinished.discard();
        added
    }

    /// Takes up the latest unfinished round that no other terminal is playing.
    pub fn take_unfinished(&mut self) -> Option<SavedRound> {
        self.unfinished.take_latest(&mut self.warnings)
    }

    /// The round that `take_unfinished` would give, left where it is.
    pub fn peek_unfinished(&mut self) -> Option<SavedRound> {
        if !self.saves() {
            return None;
        }
        let latest = self.take_unfinished();
        self.unfinished.put_back();
        latest
    }

    /// See `UnfinishedRounds::claim`. An error means that the round is being played now.
    pub fn claim(
        &mut self,
        name: &str,
        is_it: impl Fn(&SavedRound) -> bool,
    ) -> Result<Option<SavedRound>, InUse> {
        if !self.saves() {
            return Ok(None);
        }
        self.unfinished.claim(name, is_it, &mut self.warnings)
    }

    /// Gives up a claim, and deletes whatever was kept under it.
    pub fn drop_claim(&mut self) {
        self.unfinished.discard();
    }

    /// Not counting any that are being played.
    pub fn count_unfinished(&self) -> usize {
        self.unfinished.count()
    }

    /// Those that the player has not been shown yet.
    pub fn new_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings.unsaid)
    }
}
