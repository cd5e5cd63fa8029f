//! Rounds in progress: a file each, locked by the game that is playing it, and a line a move.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use super::SavedRound;
use super::counting::Count;
use super::log::{self, Log};
use super::warnings::Warnings;

/// How far back to look for rounds that were never begun. Each game clears those before it.
const RECENT: usize = 10;

pub struct InUse;

/// A line of a round's file.
enum Line {
    Round(Box<SavedRound>),
    /// The round is over, and on its way into the history.
    Count,
}

impl Line {
    fn parse(line: &str) -> Option<Self> {
        match Count::parse(line) {
            Some(_) => Some(Self::Count),
            None => SavedRound::parse(line).map(|saved| Self::Round(saved.into())),
        }
    }
}

#[derive(Default)]
pub struct UnfinishedRounds {
    /// New rounds go in the last.
    folders: Vec<PathBuf>,
    /// The file of the round being played, whose lock lasts while it is open.
    held: Option<(Log, File)>,
    /// Whether that round has been offered for saving, by this game or an earlier one.
    pub is_begun: bool,
    /// Its secret and the head of its line, which is made again only if the secret changes.
    secret: String,
    head: String,
    /// The line that was last written, if that worked.
    written: Option<String>,
}

impl UnfinishedRounds {
    pub fn new(folders: Vec<PathBuf>) -> Self {
        Self {
            folders,
            ..Self::default()
        }
    }

    /// Says whether that worked.
    pub fn save(&mut self, saved: &SavedRound, warnings: &mut Warnings) -> bool {
        if self.secret != saved.round.entry().text {
            (self.secret, self.head) = (saved.round.entry().text.clone(), saved.head());
        }
        self.is_begun = true;
        self.held = self.held.take().or_else(|| self.create(warnings));
        let Some((log, file)) = &self.held else {
            return false;
        };
        let line = saved.line_from(&self.head);
        let result = match &self.written {
            Some(written) if *written == line => Ok(()),
            // While this game holds the lock, a file that it last wrote whole needs no checking.
            Some(_) => log.write(file, "", &line),
            None => log.append_to(file, &line),
        };
        self.written = warnings.check(&log.path, result).and(Some(line));
        self.written.is_some()
    }

    fn create(&self, warnings: &mut Warnings) -> Option<(Log, File)> {
        let started = UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let log = log_at(self.path(&format!("{started}-{}", std::process::id())));
        let file = warnings.check(&log.path, log.open_locked())?;
        Some((log, file))
    }

    fn path(&self, name: &str) -> PathBuf {
        let mut paths: Vec<PathBuf> = self
            .folders
            .iter()
            .map(|folder| folder.join(format!("{name}.tsv")))
            .collect();
        let new = paths.pop().unwrap_or_default();
        paths.into_iter().find(|path| path.is_file()).unwrap_or(new)
    }

    /// Deletes the held round's file before unlocking it, so that no other game takes it up.
    pub fn discard(&mut self) {
        if let Some((log, _)) = &self.held {
            let _already_gone = fs::remove_file(&log.path);
        }
        self.put_back();
    }

    pub fn put_back(&mut self) {
        *self = Self::new(std::mem::take(&mut self.folders));
    }

    pub fn take_latest(&mut self, warnings: &mut Warnings) -> Option<SavedRound> {
        let mut paths = self.latest_first().into_iter();
        let round = paths.find_map(|path| self.take(path, warnings).ok()?);
        if round.is_none() {
            self.put_back();
        }
        round
    }

    /// Holds the file of this name, for a round that only one game may play, and returns the round
    /// if it was begun.
    pub fn claim(
        &mut self,
        name: &str,
        is_it: impl Fn(&SavedRound) -> bool,
        warnings: &mut Warnings,
    ) -> Result<Option<SavedRound>, InUse> {
        let log = log_at(self.path(name));
        let file = match log.open() {
            Ok(file) if is_locked(&file) || !log.path.exists() => return Err(InUse),
            Ok(file) => file,
            Err(_) => return self.take(log.path, warnings),
        };
        if let Some(mut lines) = log.parse(log::read_all(&file), Line::parse, warnings) {
            return self.hold(log, file, lines.pop());
        }
        // That file is damaged, so the round may have been kept under another name.
        for path in self.latest_first() {
            match self.take(path, warnings) {
                Ok(Some(round)) if is_it(&round) => return Ok(Some(round)),
                _ => self.put_back(),
            }
        }
        Ok(None)
    }

    pub fn count(&self) -> usize {
        let (mut other, mut warnings) = (Self::new(self.folders.clone()), Warnings::default());
        let paths = self.latest_first().into_iter();
        paths
            .filter_map(|path| other.take(path, &mut warnings).ok()?)
            .count()
    }

    fn take(
        &mut self,
        path: PathBuf,
        warnings: &mut Warnings,
    ) -> Result<Option<SavedRound>, InUse> {
        // On a read-only disk the round can still be played, though not kept.
        let writable = File::options().read(true).append(true).open(&path);
        let Ok(file) = writable.or_else(|_| File::open(&path)) else {
            return Ok(None);
        };
        if is_locked(&file) || !path.is_file() {
            return Err(InUse);
        }
        let log = log_at(path);
        match log.parse(log::read_all(&file), Line::parse, warnings) {
            Some(mut lines) => self.hold(log, file, lines.pop()),
            None => Ok(None),
        }
    }

    fn hold(
        &mut self,
        log: Log,
        file: File,
        last: Option<Line>,
    ) -> Result<Option<SavedRound>, InUse> {
        let round = match last {
            Some(Line::Count) => return Err(InUse),
            Some(Line::Round(saved)) => Some(*saved),
            None => None,
        };
        self.is_begun = round.is_some();
        self.held = Some((log, file));
        Ok(round)
    }

    /// The player's folder that the held round is in.
    pub fn players_folder(&self) -> Option<PathBuf> {
        Some(self.held.as_ref()?.0.path.ancestors().nth(2)?.into())
    }

    pub fn note(&mut self, count: &Count, warnings: &mut Warnings) {
        if let Some((log, file)) = &self.held {
            warnings.check(&log.path, log.append_to(file, &count.line()));
        }
    }

    /// Finishes counting any round whose game was killed in the middle of that.
    pub fn recover(&self, warnings: &mut Warnings) {
        for path in self.latest_first() {
            // Read before it is locked, so as not to keep another game from an ordinary round.
            let content = fs::read_to_string(&path).unwrap_or_default();
            if let Some(count) = content.lines().last().and_then(Count::parse)
                && let Ok(file) = File::open(&path)
                && !is_locked(&file)
                && path.exists()
                && let Some(folder) = path.ancestors().nth(2)
                && count.write_what_is_missing(folder, warnings)
            {
                let _tried_again_next_time = fs::remove_file(&path);
            }
        }
    }

    /// Deletes earlier files that were left without a single move, or empty, so that they do not
    /// pile up.
    pub fn forget_untouched(&self, is_stale: impl Fn(&SavedRound) -> bool) {
        let mut other = Self::new(self.folders.clone());
        for path in self.latest_first().into_iter().take(RECENT) {
            let mut warnings = Warnings::default();
            let round = other.take(path, &mut warnings).ok().flatten();
            if round.is_none_or(|saved| saved.round.moves().is_empty() && is_stale(&saved))
                && warnings.unsaid.is_empty()
            {
                other.discard();
            }
            other.put_back();
        }
    }

    fn latest_first(&self) -> Vec<PathBuf> {
        let date = |file: fs::DirEntry| {
            let about = file.metadata().ok().filter(fs::Metadata::is_file)?;
            let is_ours = file.path().extension()? == "tsv";
            is_ours.then_some((about.modified().ok()?, file.path()))
        };
        let files = self
            .folders
            .iter()
            .flat_map(fs::read_dir)
            .flatten()
            .flatten();
        let mut dated: Vec<_> = files.filter_map(date).collect();
        dated.sort();
        dated.into_iter().rev().map(|(_, path)| path).collect()
    }
}

fn log_at(path: PathBuf) -> Log {
    Log {
        path,
        format: "round",
        version: 3,
    }
}

/// Otherwise the lock is now this game's.
fn is_locked(file: &File) -> bool {
    matches!(file.try_lock(), Err(TryLockError::WouldBlock))
}
