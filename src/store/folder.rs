//! The `Store`: the data folder, as one player sees it.

use std::borrow::Borrow;
use std::path::{Path, PathBuf};

use chrono::NaiveDate;

use super::counting::Count;
use super::log::Log;
use super::progress::Attempt;
use super::unfinished::{InUse, UnfinishedRounds};
use super::warnings::{FileProblem, Warnings};
use super::{Finished, Player, SavedRound, Source};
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

#[derive(Clone, Copy)]
pub(super) enum File {
    History,
    Dealt,
    Settings,
    Players,
    Spelling,
    Tests,
    Lists,
    Library,
}

impl File {
    pub(super) fn log_in(self, folder: &Path) -> Log {
        let (name, format, version) = match self {
            Self::History => ("history.tsv", "history", 1),
            Self::Dealt => ("dealt.txt", "dealt", 1),
            Self::Settings => ("settings.tsv", "settings", 1),
            Self::Spelling => ("spelling.tsv", "spelling", 1),
            Self::Tests => ("tests.tsv", "tests", 1),
            Self::Lists => ("lists.tsv", "lists", 1),
            Self::Library => ("library.tsv", "library", 1),
            Self::Players => ("players.tsv", "players", 2),
        };
        Log {
            path: folder.join(name),
            format,
            version,
        }
    }
}

/// A row ends with a dot, so that one cut short is known.
fn row(fields: &[impl Borrow<str>]) -> String {
    fields.join("\t") + "\t."
}

fn fields_of(line: &str) -> Option<Vec<&str>> {
    Some(line.strip_suffix("\t.")?.split('\t').collect())
}

pub struct Store {
    access: Access,
    /// The unnamed player's folder, which holds the folders of the others.
    home: PathBuf,
    player: Option<Player>,
    unfinished: UnfinishedRounds,
    /// Read when first needed, so that a long history does not slow the start of a game.
    finished: Vec<Finished>,
    /// The size of the file that they were read from. Another size means that another game has
    /// added to it.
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
            unfinished: UnfinishedRounds::new(vec![home.join(UNFINISHED)]),
            home,
            player: None,
            finished: Vec::new(),
            history_size: None,
            warnings,
        }
    }

    pub fn switch_to(&mut self, player: Option<Player>) {
        self.player = player;
        self.unfinished = self.unfinished_of(self.player());
        self.history_size = None;
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    /// The one that is written to comes last, so that its lines count as the latest.
    pub(super) fn folders_of(&self, player: Option<&Player>) -> Vec<PathBuf> {
        match player {
            Some(player) => player
                .folders
                .iter()
                .rev()
                .map(|name| self.home.join(name))
                .collect(),
            None => vec![self.home.clone()],
        }
    }

    /// Those that hold this file, for the player who is playing.
    pub(super) fn folders_with(&self, file: File) -> Vec<PathBuf> {
        match file {
            File::Players | File::Library => vec![self.home.clone()],
            _ => self.folders_of(self.player()),
        }
    }

    /// `None` if the file could not be used at all.
    pub(super) fn read_in<T>(
        &mut self,
        folder: &Path,
        file: File,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Option<Vec<T>> {
        match self.access {
            Access::None => Some(Vec::new()),
            _ => file.log_in(folder).read(parse, &mut self.warnings),
        }
    }

    fn read<T>(&mut self, file: File, parse: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
        let mut lines = None;
        for folder in self.folders_with(file) {
            if let Some(more) = self.read_in(&folder, file, &parse) {
                lines.get_or_insert_with(Vec::new).extend(more);
            }
        }
        lines
    }

    fn append(&mut self, file: File, line: &str) -> bool {
        let log = file.log_in(&self.folders_with(file).pop().unwrap_or_default());
        self.saves() && self.warnings.check(&log.path, log.append(line)).is_some()
    }

    pub(super) fn rows<T>(&mut self, file: File, parse: impl Fn(&[&str]) -> Option<T>) -> Vec<T> {
        self.read(file, |line| parse(&fields_of(line)?))
            .unwrap_or_default()
    }

    pub(super) fn rows_in<T>(
        &mut self,
        folder: &Path,
        file: File,
        parse: impl Fn(&[&str]) -> Option<T>,
    ) -> Vec<T> {
        self.read_in(folder, file, |line| parse(&fields_of(line)?))
            .unwrap_or_default()
    }

    pub(super) fn append_row(&mut self, file: File, fields: &[impl Borrow<str>]) {
        self.append(file, &row(fields));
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

    /// Every reading of a player's rounds starts here. See counting.rs.
    pub(super) fn recover(&mut self, player: Option<&Player>) {
        if self.saves() {
            self.unfinished_of(player).recover(&mut self.warnings);
        }
    }

    fn unfinished_of(&self, player: Option<&Player>) -> UnfinishedRounds {
        let folders = self.folders_of(player);
        UnfinishedRounds::new(
            folders
                .iter()
                .map(|folder| folder.join(UNFINISHED))
                .collect(),
        )
    }

    /// `None` if the file could not be used at all.
    pub fn read_history(&mut self) -> Option<Vec<Finished>> {
        self.recover(self.player().cloned().as_ref());
        let mut rounds = self.read(File::History, Finished::parse)?;
        if self.folders_with(File::History).len() > 1 {
            rounds.sort_by_key(|round| round.day);
        }
        Some(rounds)
    }

    pub fn finished(&mut self) -> &[Finished] {
        let folders = self.folders_with(File::History);
        let size = Some(
            folders
                .iter()
                .map(|folder| File::History.log_in(folder).size())
                .sum(),
        );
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
            self.unfinished
                .forget_untouched(|earlier| !earlier.is_partway_through_a_list());
        }
        self.unfinished.put_back();
        is_saved
    }

    /// A list that is begun afresh no longer waits to be continued from between two words.
    pub fn forget_place_in(&mut self, list: &Path) {
        let list = std::path::absolute(list).unwrap_or_default();
        if self.saves() {
            self.unfinished.forget_untouched(
                |earlier| matches!(&earlier.source, Source::List { file, .. } if file.path == list),
            );
        }
    }

    /// Moves a round that has ended from unfinished/ to the history, and says whether that worked.
    pub fn add_to_history(&mut self, saved: &SavedRound, today: NaiveDate) -> bool {
        if !self.wants_round(saved) {
            return false;
        }
        let finished = Finished::of(saved, today);
        let spelling = if saved.mode.counts_for_player() {
            row(&Attempt::of(&saved.round).fields())
        } else {
            String::new()
        };
        let line = finished.line();
        // Read first, or this round would be both read and pushed.
        self.finished();
        let own = self.folders_with(File::History).pop().unwrap_or_default();
        let folder = self.unfinished.players_folder().unwrap_or(own);
        let count = Count::new(&folder, line.clone(), spelling);
        self.unfinished.note(&count, &mut self.warnings);
        let added = count.write(&folder, &mut self.warnings);
        self.finished.push(finished);
        let grown = if added { line.len() as u64 + 1 } else { 0 };
        self.history_size = self.history_size.map(|size| size + grown);
        self.unfinished.discard();
        added
    }

    /// Takes up the latest unfinished round that no other terminal is playing.
    pub fn take_unfinished(&mut self) -> Option<SavedRound> {
        let mut saved = self.unfinished.take_latest(&mut self.warnings)?;
        if let Source::List { file, .. } = &mut saved.source {
            file.path = self.where_it_is_now(&file.path);
            file.title = self.saved_list(&file.path).name;
        }
        Some(saved)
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
        self.unfinished.recover(&mut self.warnings);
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
