//! The player's record, worked out from the finished rounds. No figure here is ever stored.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde_json::{Value, json};

use super::history::Finished;
use super::saved_mode::SavedMode;
use crate::rules::{Difficulty, MAX_LIVES};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

pub struct Record {
    pub total: Tally,
    pub helped: usize,
    pub streak: Streak,
    pub daily_streak: Streak,
    /// How many rounds had no miss, one miss, and so on.
    pub by_misses: Vec<usize>,
    /// The same, of those that were won.
    pub wins_by_misses: Vec<usize>,
    pub by_difficulty: Vec<(Difficulty, Tally)>,
    pub by_category: Vec<(String, Tally)>,
}

impl Tally {
    pub fn of(wins: impl Iterator<Item = bool>) -> Self {
        let mut tally = Self::default();
        for won in wins {
            tally.count(won);
        }
        tally
    }

    fn count(&mut self, won: bool) {
        self.played += 1;
        self.won += usize::from(won);
    }
}

impl Record {
    pub fn of(rounds: &[Finished], today: NaiveDate) -> Self {
        let mut by_category: BTreeMap<String, Tally> = BTreeMap::new();
        for round in rounds {
            by_category
                .entry(round.category.clone())
                .or_default()
                .count(round.won);
        }
        by_category.remove("");
        let at = |level: Difficulty| {
            let rounds = rounds.iter().filter(|round| round.difficulty == level);
            let tally = Tally::of(rounds.map(|round| round.won));
            (level, tally)
        };
        Self {
            total: Tally::of(rounds.iter().map(|round| round.won)),
            helped: rounds.iter().filter(|round| round.helped).count(),
            streak: Streak::of_wins(rounds),
            daily_streak: Streak::of_days(rounds, today),
            by_misses: by_misses(rounds.iter()),
            wins_by_misses: by_misses(rounds.iter().filter(|round| round.won)),
            by_difficulty: Difficulty::ALL.map(at).into(),
            by_category: by_category.into_iter().collect(),
        }
    }

    pub fn to_json(&self) -> Value {
        let cell = |Tally { played, won }| json!({"played": played, "won": won});
        let levels = self
            .by_difficulty
            .iter()
            .map(|(level, tally)| (level.name(), cell(*tally)));
        let categories = self
            .by_category
            .iter()
            .map(|(name, tally)| (name, cell(*tally)));
        json!({
            "played": self.total.played,
            "won": self.total.won,
            "helped": self.helped,
            "current_streak": self.streak.current,
            "best_streak": self.streak.best,
            "daily_streak": self.daily_streak.current,
            "best_daily_streak": self.daily_streak.best,
            "rounds_by_misses": self.by_misses,
            "by_difficulty": Value::from_iter(levels),
            "by_category": Value::from_iter(categories),
        })
    }
}

fn by_misses<'a>(rounds: impl Iterator<Item = &'a Finished>) -> Vec<usize> {
    let mut counts = Vec::new();
    for misses in rounds.map(|round| round.misses().min(MAX_LIVES.into())) {
        counts.resize(counts.len().max(misses + 1), 0);
        counts[misses] += 1;
    }
    counts
}

impl Streak {
    fn of_wins(history: &[Finished]) -> Self {
        let mut streak = Self::default();
        for round in history {
            if round.mode.counts_for_player() {
                streak.count(round.won);
            }
        }
        streak
    }

    /// Days in a row whose word was won. Today's word, while it is unplayed, breaks nothing.
    pub fn of_days(history: &[Finished], today: NaiveDate) -> Self {
        let mut first_tries = BTreeMap::new();
        for round in history {
            if let SavedMode::Daily {
                date,
                is_on_time: true,
                bank,
            } = &round.mode
            {
                first_tries.entry((*date, bank)).or_insert(round.won);
            }
        }
        // A win in any language keeps the streak going.
        let mut days = BTreeMap::new();
        for ((date, _), won) in first_tries {
            *days.entry(date).or_insert(false) |= won;
        }
        let (mut streak, mut previous) = (Self::default(), None);
        let mut so_far = 0;
        for (date, won) in days {
            if previous != date.pred_opt() {
                streak.current = 0;
            }
            streak.count(won);
            previous = Some(date);
            // A day that was played with the clock set ahead has not come yet.
            if date == today || date.succ_opt() == Some(today) {
                so_far = streak.current;
            }
        }
        streak.current = so_far;
        streak
    }

    fn count(&mut self, won: bool) {
        self.current = if won { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}
