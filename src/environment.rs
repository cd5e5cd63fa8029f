//! What a run knows of the world around it. It is found out once, so that a test can make it up.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::SystemTime;

use chrono::{DateTime, Local, NaiveDate, NaiveTime, TimeDelta, Utc};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::language::Language;

#[derive(Clone)]
pub struct Environment {
    /// A person is at both ends, and no script or file at either.
    pub has_a_person: bool,
    pub clock: Clock,
    /// The person's own. A script's language does not follow the locale.
    pub locale: Option<&'static Language>,
    /// Whether the terminal can draw stars, ticks and emoji. Without them the game draws in ASCII.
    pub has_symbols: bool,
    /// Whether it can draw the blocks that big letters are made of.
    pub has_blocks: bool,
    pub data_folder: Option<PathBuf>,
    /// Where a relative path starts. An empty one is the folder that the game was started from.
    pub working_folder: PathBuf,
}

/// The computer's own clock, unless a test has set it wrong.
#[derive(Clone, Copy, Default)]
pub struct Clock {
    pub error: TimeDelta,
}

impl Environment {
    pub fn of_this_process() -> Self {
        let has_a_person = io::stdin().is_terminal() && io::stdout().is_terminal();
        Self {
            has_a_person,
            clock: Clock::default(),
            locale: has_a_person.then(Language::of_the_locale).flatten(),
            has_symbols: has_symbols(),
            has_blocks: has_utf8().unwrap_or(cfg!(windows)),
            data_folder: data_folder(),
            working_folder: PathBuf::new(),
        }
    }
}

impl Clock {
    pub fn now(self) -> DateTime<Utc> {
        Utc::now() + self.error
    }

    /// In the player's own time zone.
    pub fn today(self) -> NaiveDate {
        self.now().with_timezone(&Local).date_naive()
    }

    /// When today ends, by the computer's own clock.
    pub fn midnight(self) -> SystemTime {
        let so_far = self.now().with_timezone(&Local).time() - NaiveTime::MIN;
        SystemTime::now() + (TimeDelta::days(1) - so_far).to_std().unwrap_or_default()
    }
}

/// An empty variable counts as none.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// The first locale variable that is set decides, as it does for other programs. Windows sets none.
fn has_utf8() -> Option<bool> {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable)?;
    Some(locale.to_lowercase().replace('-', "").contains("utf8"))
}

/// The Linux console takes UTF-8, but its font has few symbols.
fn has_symbols() -> bool {
    let is_the_linux_console = variable("TERM").is_some_and(|name| name.starts_with("linux"));
    has_utf8().unwrap_or_else(is_windows_terminal) && !is_the_linux_console
}

/// From Windows 11 22H2 on, a program that is double-clicked gets Windows Terminal too, and is not told.
#[cfg(windows)]
fn is_windows_terminal() -> bool {
    const BUILD_OF_22H2: u32 = 22621;
    variable("WT_SESSION").is_some() || windows_version::OsVersion::current().build >= BUILD_OF_22H2
}

#[cfg(not(windows))]
fn is_windows_terminal() -> bool {
    false
}

fn data_folder() -> Option<PathBuf> {
    match env::var_os("SNOWMAN_HOME").filter(|folder| !folder.is_empty()) {
        Some(chosen) => Some(chosen.into()),
        None => Some(choose_native_strategy().ok()?.data_dir().join("snowman")),
    }
}
