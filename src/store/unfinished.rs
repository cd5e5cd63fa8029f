//! Rounds in progress: a file each, locked by the game that is playing it, and a line a move.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use chrono::NaiveDate;
use data_encoding::BASE64;

use super::history::{either, mode_name, mode_named};
use super::log::{self, Log};
use super::trouble::{Trouble, Warnings};
use crate::rules::{Accents, Difficulty, Entry, Input, MAX_LIVES, Move, Round, Settings};

/// How far back to look for rounds that were never begun. Each game clears those before it.
const RECENT: usize = 10;

pub struct InUse;

pub struct Shelf {
    folder: PathBuf,
    /// The file of the round being played, whose lock lasts while it is open.
    held: Option<(Log, File)>,
    /// That round as it was last written, or tried to be.
    last_line: String,
    is_kept: bool,
}

impl Shelf {
    pub fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            held: None,
            last_line: String::new(),
            is_kept: false,
        }
    }

    pub fn is_new_round(&self) -> bool {
        self.last_line.is_empty()
    }

    pub fn keep(&mut self, round: &Round) -> Result<(), Trouble> {
        let line = line_for(round);
        if self.is_kept && line == self.last_line {
            return Ok(());
        }
        let was_kept = std::mem::take(&mut self.is_kept);
        self.last_line = line;
        let (log, file) = match self.held.take() {
            Some(held) => held,
            None => self.create(round)?,
        };
        // While this game holds the lock, a file that it last wrote whole needs no checking.
        let appended = if was_kept {
            log.write(&file, "", &self.last_line)
        } else {
            log.append_to(&file, &self.last_line)
        };
        self.is_kept = appended.is_ok();
        self.held = Some((log, file));
        appended
    }

    fn create(&self, round: &Round) -> Result<(Log, File), Trouble> {
        let daily = round.mode().daily_date().map(|date| self.daily_path(date));
        // A daily file that is there and was not taken up is one that must be left alone.
        let path = daily.filter(|path| !path.exists()).unwrap_or_else(|| {
            let started = SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default();
            self.folder.join(format!(
                "{}-{}.tsv",
                started.as_micros(),
                std::process::id()
            ))
        });
        let log = log_at(path);
        let file = log.open_locked()?;
        Ok((log, file))
    }

    fn daily_path(&self, date: NaiveDate) -> PathBuf {
        self.folder.join(format!("daily-{date}.tsv"))
    }

    /// Deletes the held round's file before unlocking it, so that no other game takes it up.
    pub fn discard(&mut self) {
        if let Some((log, _)) = &self.held {
            let _already_gone = fs::remove_file(&log.path);
        }
        self.put_back();
    }

    pub fn put_back(&mut self) {
        *self = Self::new(std::mem::take(&mut self.folder));
    }

    pub fn take_latest(&mut self, warnings: &mut Warnings) -> Option<Round> {
        self.latest_first()
            .into_iter()
            .find_map(|path| self.take(path, warnings).ok()?)
    }

    pub fn take_daily(
        &mut self,
        date: NaiveDate,
        warnings: &mut Warnings,
    ) -> Result<Option<Round>, InUse> {
        if let Some(round) = self.take(self.daily_path(date), warnings)? {
            return Ok(Some(round));
        }
        if !self.daily_path(date).exists() {
            return Ok(None);
        }
        // That file is damaged, so the day's round may have been kept under another name.
        for path in self.latest_first() {
            match self.take(path, warnings) {
                Ok(Some(round)) if round.mode().daily_date() == Some(date) => {
                    return Ok(Some(round));
                }
                _ => self.put_back(),
            }
        }
        Ok(None)
    }

    pub fn count(&self) -> usize {
        self.latest_first().len()
    }

    fn take(&mut self, path: PathBuf, warnings: &mut Warnings) -> Result<Option<Round>, InUse> {
        // On a read-only disk the round can still be played, though not kept.
        let opened = File::options()
            .read(true)
            .append(true)
            .open(&path)
            .or_else(|_| File::open(&path));
        let Ok(file) = opened else {
            return Ok(None);
        };
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.is_file() {
            return Err(InUse);
        }
        let log = log_at(path);
        let rounds = log.parse(log::read_all(&file), parse, warnings);
        let round = rounds.and_then(|mut rounds| rounds.pop());
        if let Some(round) = &round {
            (self.held, self.last_line) = (Some((log, file)), line_for(round));
        }
        Ok(round)
    }

    /// Deletes earlier rounds that were left without a single move, so that they do not pile up.
    pub fn forget_untouched(&self) {
        let mut other = Self::new(self.folder.clone());
        for path in self.latest_first().into_iter().take(RECENT) {
            let mut warnings = Warnings::default();
            let round = other.take(path, &mut warnings).ok().flatten();
            if round.is_some_and(|round| round.moves().is_empty()) && warnings.unsaid.is_empty() {
                other.discard();
            }
            other.put_back();
        }
    }

    fn latest_first(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut dated: Vec<(SystemTime, PathBuf)> = files
            .filter_map(|file| {
                let about = file.metadata().ok().filter(fs::Metadata::is_file)?;
                let is_ours = file.path().extension()? == "tsv";
                is_ours.then_some((about.modified().ok()?, file.path()))
            })
            .collect();
        dated.sort();
        dated.into_iter().rev().map(|(_, path)| path).collect()
    }
}

fn log_at(path: PathBuf) -> Log {
    Log::new(path, "round")
}

/// The whole round, with its moves as they would be typed. Base 64 keeps a glance from spoiling it.
pub(super) fn line_for(round: &Round) -> String {
    let (
        Entry {
            text,
            category,
            clue,
        },
        settings,
    ) = (round.entry(), round.settings());
    let accents = if settings.accents == Accents::Exact {
        "exact"
    } else {
        "folded"
    };
    let mut fields = vec![
        mode_name(round.mode()),
        settings.difficulty.name().into(),
        settings.lives.to_string(),
        accents.into(),
        BASE64.encode(format!("{text}\t{category}\t{clue}").as_bytes()),
    ];
    fields.extend(round.moves().iter().map(|each| match each {
        Move::Guess(guess) => guess.to_string(),
        Move::Clue => "/clue".into(),
        Move::Hint => "/hint".into(),
        Move::GiveUp => "/giveup".into(),
    }));
    fields.join("\t") + "\t."
}

/// Replays the moves through the rules, so that no file can make a round that could not happen.
pub(super) fn parse(line: &str) -> Option<Round> {
    let fields: Vec<&str> = line.split('\t').collect();
    let [
        mode,
        difficulty,
        lives,
        accents,
        hidden,
        ref moves @ ..,
        ".",
    ] = fields[..]
    else {
        return None;
    };
    let hidden = String::from_utf8(BASE64.decode(hidden.as_bytes()).ok()?).ok()?;
    let [secret, category, clue] = hidden.split('\t').collect::<Vec<_>>()[..] else {
        return None;
    };
    let settings = Settings {
        difficulty: Difficulty::named(difficulty)?,
        lives: lives
            .parse()
            .ok()
            .filter(|lives| (1..=MAX_LIVES).contains(lives))?,
        accents: if either(accents, "exact", "folded")? {
            Accents::Exact
        } else {
            Accents::Folded
        },
    };
    let mut round = Round::new(
        Entry::new(secret, category, clue).ok()?,
        mode_named(mode)?,
        settings,
    );
    for typed in moves {
        match Input::parse(typed, &round) {
            Ok(Input::Move(next)) => round.play(next),
            _ => return None,
        }
    }
    round.outcome().is_none().then_some(round)
}
