//! What is settled before a round starts.

use chrono::NaiveDate;

use super::Accents;

pub const MAX_LIVES: u8 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn lives(self) -> u8 {
        match self {
            Self::Easy => 20,
            Self::Normal => 10,
            Self::Hard => 6,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|each| each.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub difficulty: Difficulty,
    /// The miss with this number loses the round.
    pub lives: u8,
    pub accents: Accents,
}

/// Where a round's secret came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    List,
    /// The word of the day, begun on its day.
    Daily(NaiveDate),
    /// The word of an earlier day, which cannot add to the daily streak.
    PastDaily(NaiveDate),
    /// With the score before this round.
    Friend(Score),
    Challenge,
    Evil,
    /// The player holds the secret and the computer guesses.
    Reverse,
}

/// How a game between two players stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub rounds: u32,
    /// The words found by Player 1, and by Player 2.
    pub found: [u32; 2],
}

impl Score {
    /// Player 1 hides the first word, and they take turns.
    pub fn guesser(self) -> usize {
        if self.rounds.is_multiple_of(2) { 2 } else { 1 }
    }

    pub fn count(&mut self, was_found: bool) {
        let found = &mut self.found[self.guesser() - 1];
        *found = found.saturating_add(was_found.into());
        self.rounds = self.rounds.saturating_add(1);
    }
}

impl Mode {
    pub fn daily_date(self) -> Option<NaiveDate> {
        match self {
            Self::Daily(date) | Self::PastDaily(date) => Some(date),
            _ => None,
        }
    }
}
