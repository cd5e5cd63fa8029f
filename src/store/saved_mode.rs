//! The mode that a stored round was played in.

use std::fmt;

use chrono::NaiveDate;

use crate::rules::{Alphabet, COURSE_WORDS};

/// A daily word that names no language is English.
const ENGLISH: &str = Alphabet::ENGLISH.language;
/// Stands before the name of a daily word that was played after its day.
pub const PAST: &str = "past-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeKind {
    Classic,
    List,
    Daily,
    Friend,
    Challenge,
    Evil,
    Reverse,
}

impl ModeKind {
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::List,
        Self::Daily,
        Self::Friend,
        Self::Challenge,
        Self::Evil,
        Self::Reverse,
    ];

    /// Returns the mode's name, as it is stored and as its command is typed.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::List => "list",
            Self::Daily => "daily",
            Self::Friend => "friend",
            Self::Challenge => "challenge",
            Self::Evil => "evil",
            Self::Reverse => "reverse",
        }
    }
}

/// A kind of mode, with what else a round of it must remember.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedMode {
    Classic,
    List,
    Challenge,
    Evil,
    Reverse,
    Daily {
        date: NaiveDate,
        /// Whether it was begun on its own day.
        is_on_time: bool,
        /// The code of its language, since each has words of its own.
        bank: String,
        /// Which word of the day's course it is, counted from 1. A daily word that is played by other
        /// rules stands alone, and has no number.
        course_word: Option<u8>,
    },
    /// A two-player round keeps the score as it stood before the round.
    Friend(Score),
}

/// The score between two players at one keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub rounds: u32,
    /// The words found by Player 1, and by Player 2.
    pub found: [u32; 2],
}

impl SavedMode {
    /// A mode that a later release added plays as an ordinary round.
    pub fn parse(field: &str) -> Self {
        let (name, details) = field.split_once(' ').unwrap_or((field, ""));
        let is_named = |kind: &ModeKind| kind.name() == name.trim_start_matches(PAST);
        match ModeKind::ALL.into_iter().find(is_named) {
            Some(ModeKind::Classic) | None => Self::Classic,
            Some(ModeKind::List) => Self::List,
            Some(ModeKind::Daily) => Self::daily(name, details).unwrap_or(Self::Classic),
            Some(ModeKind::Friend) => Self::Friend(Score::parse(details)),
            Some(ModeKind::Challenge) => Self::Challenge,
            Some(ModeKind::Evil) => Self::Evil,
            Some(ModeKind::Reverse) => Self::Reverse,
        }
    }

    fn daily(name: &str, details: &str) -> Option<Self> {
        let mut details = details.split(' ');
        let date = details.next()?.parse().ok()?;
        let bank = details.next().unwrap_or(ENGLISH).into();
        let number = details.next().and_then(|number| number.parse().ok());
        Some(Self::Daily {
            date,
            is_on_time: !name.starts_with(PAST),
            bank,
            course_word: number.filter(|number| (1..=COURSE_WORDS).contains(number)),
        })
    }

    pub fn kind(&self) -> ModeKind {
        match self {
            Self::Classic => ModeKind::Classic,
            Self::List => ModeKind::List,
            Self::Daily { .. } => ModeKind::Daily,
            Self::Friend(_) => ModeKind::Friend,
            Self::Challenge => ModeKind::Challenge,
            Self::Evil => ModeKind::Evil,
            Self::Reverse => ModeKind::Reverse,
        }
    }

    /// Whether the player did the guessing, and not a friend or the computer.
    pub fn counts_for_player(&self) -> bool {
        !matches!(self, Self::Friend(_) | Self::Reverse)
    }

    /// Losing to a snowman who dodges does not end a streak.
    pub fn moves_the_streak(&self, is_won: bool) -> bool {
        self.counts_for_player() && (is_won || *self != Self::Evil)
    }

    /// Whether its word has a par, and counts as found.
    pub fn is_from_the_bank(&self) -> bool {
        matches!(self, Self::Classic | Self::Daily { .. })
    }

    /// The date and the language whose word it was, if it was a daily word.
    pub fn day(&self) -> Option<(NaiveDate, &str)> {
        match self {
            Self::Daily { date, bank, .. } => Some((*date, bank)),
            _ => None,
        }
    }

    pub fn course_word(&self) -> Option<u8> {
        match self {
            Self::Daily { course_word, .. } => *course_word,
            _ => None,
        }
    }

    /// Only a day's first word adds to the daily streak, and only if it was begun on that day.
    pub fn adds_to_daily_streak(&self) -> bool {
        matches!(
            self,
            Self::Daily {
                is_on_time: true,
                course_word: None | Some(1),
                ..
            }
        )
    }
}

/// A mode is displayed as it is stored.
impl fmt::Display for SavedMode {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.kind().name();
        match self {
            Self::Daily {
                date,
                is_on_time,
                bank,
                course_word,
            } => {
                let past = if *is_on_time { "" } else { PAST };
                write!(out, "{past}{name} {date} {bank}")?;
                course_word.map_or(Ok(()), |number| write!(out, " {number}"))
            }
            Self::Friend(Score { rounds, found }) => {
                write!(out, "{name} {rounds} {} {}", found[0], found[1])
            }
            Self::Classic | Self::List | Self::Challenge | Self::Evil | Self::Reverse => {
                out.write_str(name)
            }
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
