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
    pub has_symbols: bool,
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
            has_symbols: has_utf8(),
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

/// The first locale variable that is set decides, as it does for other programs.
fn has_utf8() -> bool {
    match ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(variable)
    {
        Some(locale) => locale.to_lowercase().replace('-', "").contains("utf8"),
        None => cfg!(windows) && env::var_os("WT_SESSION").is_some(),
    }
}

fn data_folder() -> Option<PathBuf> {
    match env::var_os("SNOWMAN_HOME").filter(|folder| !folder.is_empty()) {
        Some(chosen) => Some(chosen.into()),
        None => Some(choose_native_strategy().ok()?.data_dir().join("snowman")),
    }
}
