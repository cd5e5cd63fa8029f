//! The mode that a stored round was played in.

use std::fmt;

use chrono::NaiveDate;

use crate::rules::Alphabet;

/// A daily word that names no language is English.
const ENGLISH: &str = Alphabet::ENGLISH.language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedMode {
    Classic,
    List,
    Challenge,
    Evil,
    Reverse,
    /// Only a word that was begun on its own day adds to the daily streak.
    Daily {
        date: NaiveDate,
        is_on_time: bool,
        /// The code of its language, since each has a word of its own.
        bank: String,
    },
    /// With the score as it stood before the round.
    Friend(Score),
}

/// Of two players at one keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub rounds: u32,
    /// The words found by Player 1, and by Player 2.
    pub found: [u32; 2],
}

impl SavedMode {
    pub fn parse(field: &str) -> Self {
        let (name, details) = field.split_once(' ').unwrap_or((field, ""));
        let (date, bank) = details.split_once(' ').unwrap_or((details, ENGLISH));
        match (name, date.parse::<NaiveDate>()) {
            ("list", _) => Self::List,
            ("challenge", _) => Self::Challenge,
            ("evil", _) => Self::Evil,
            ("reverse", _) => Self::Reverse,
            ("daily" | "past-daily", Ok(date)) => Self::Daily {
                date,
                is_on_time: name == "daily",
                bank: bank.into(),
            },
            ("friend", _) => Self::Friend(Score::parse(details)),
            _ => Self::Classic,
        }
    }

    /// The name of its row in the table of modes.
    pub fn name(&self) -> &str {
        match self {
            Self::Classic => "classic",
            Self::List => "list",
            Self::Challenge => "challenge",
            Self::Evil => "evil",
            Self::Reverse => "reverse",
            Self::Daily { .. } => "daily",
            Self::Friend(_) => "friend",
        }
    }

    /// Whether the player did the guessing, and not a friend or the computer.
    pub fn counts_for_player(&self) -> bool {
        !matches!(self, Self::Friend(_) | Self::Reverse)
    }

    /// The date and the language whose word it was, if it was a daily word.
    pub fn day(&self) -> Option<(NaiveDate, &str)> {
        match self {
            Self::Daily { date, bank, .. } => Some((*date, bank)),
            _ => None,
        }
    }

    pub fn adds_to_daily_streak(&self) -> bool {
        matches!(
            self,
            Self::Daily {
                is_on_time: true,
                ..
            }
        )
    }
}

/// As it is stored.
impl fmt::Display for SavedMode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily {
                date,
                is_on_time,
                bank,
            } => {
                let name = if *is_on_time { "daily" } else { "past-daily" };
                write!(out, "{name} {date} {bank}")
            }
            Self::Friend(Score { rounds, found }) => {
                write!(out, "friend {rounds} {} {}", found[0], found[1])
            }
            _ => out.write_str(self.name()),
        }
    }
}

impl Score {
    fn parse(details: &str) -> Self {
        let numbers: Vec<u32> = details.split(' ').flat_map(str::parse).collect();
        match numbers[..] {
            [rounds, first, second] => Self {
                rounds,
                found: [first, second],
            },
            _ => Self::default(),
        }
    }
}
