//! The player's record, worked out from the finished rounds. No figure here is ever stored.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde_json::{Value, json};

use super::history::Finished;
use crate::rules::Difficulty;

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

#[derive(Default)]
pub struct Record {
    pub total: Tally,
    pub helped: usize,
    pub streak: Streak,
    pub daily_streak: Streak,
    /// The rounds with no miss, one miss, and so on.
    pub by_misses: Vec<Tally>,
    pub by_difficulty: Vec<(Difficulty, Tally)>,
    pub by_category: BTreeMap<String, Tally>,
}

impl Tally {
    pub fn count(&mut self, won: bool) {
        self.played += 1;
        self.won += usize::from(won);
    }
}

impl Record {
    pub fn of(rounds: &[Finished], today: NaiveDate) -> Self {
        let mut record = Self {
            by_difficulty: Difficulty::ALL
                .map(|level| (level, Tally::default()))
                .into(),
            daily_streak: Streak::of_days(rounds, today),
            ..Self::default()
        };
        for round in rounds {
            record.count(round);
        }
        record.by_category.remove("");
        record
    }

    fn count(&mut self, round: &Finished) {
        self.total.count(round.won);
        self.helped += usize::from(round.helped);
        self.by_difficulty[round.difficulty as usize]
            .1
            .count(round.won);
        self.by_category
            .entry(round.category.clone())
            .or_default()
            .count(round.won);
        self.by_misses.resize(
            self.by_misses.len().max(round.misses() + 1),
            Tally::default(),
        );
        self.by_misses[round.misses()].count(round.won);
        if round.mode.counts_for_player() {
            self.streak.count(round.won);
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
            "rounds_by_misses": Value::from_iter(self.by_misses.iter().map(|tally| tally.played)),
            "by_difficulty": Value::from_iter(levels),
            "by_category": Value::from_iter(categories),
        })
    }
}

impl Streak {
    /// Days in a row whose word was won. Today's word, while it is unplayed, breaks nothing.
    pub fn of_days(history: &[Finished], today: NaiveDate) -> Self {
        let mut first_tries = BTreeMap::new();
        for round in history {
            if let Some(day) = round
                .mode
                .day()
                .filter(|_| round.mode.adds_to_daily_streak())
            {
                first_tries.entry(day).or_insert(round.won);
            }
        }
        // A win in any language keeps the streak going.
        let mut days = BTreeMap::new();
        for ((date, _), won) in first_tries {
            *days.entry(date).or_insert(false) |= won;
        }
        let mut streak = Self::default();
        let mut previous = None;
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
