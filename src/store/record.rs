//! The player's record, worked out from the finished rounds.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde_json::{Value, json};

use super::collection::Collection;
use super::course::Course;
use super::database::Store;
use super::history::{Finished, Streak};
use crate::rules::Difficulty;
use crate::words::BANKS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
}

#[derive(Default)]
pub struct Record {
    /// One for each bank.
    pub collections: Vec<Collection>,
    pub total: Tally,
    pub helped: usize,
    pub streak: Streak,
    pub daily_streak: Streak,
    /// The score of each course whose five words were all won.
    pub courses: Vec<i32>,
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
    pub fn read(store: &mut Store, today: NaiveDate) -> Self {
        Self {
            collections: BANKS.iter().map(|bank| store.collection(bank)).collect(),
            ..Self::of(&store.finished(), today)
        }
    }

    pub(super) fn of(rounds: &[Finished], today: NaiveDate) -> Self {
        let mut record = Self {
            by_difficulty: Difficulty::ALL
                .map(|level| (level, Tally::default()))
                .into(),
            daily_streak: Days::of(rounds).streak(today),
            courses: Course::all_in(rounds)
                .iter()
                .filter_map(Course::score_for_the_record)
                .collect(),
            ..Self::default()
        };
        for round in rounds.iter().filter(|round| round.is_in_record) {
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
        if round.mode.moves_the_streak(round.won) {
            self.streak.count(round.won);
        }
    }

    /// Adds up one figure over all the banks.
    pub fn sum(&self, figure: impl Fn(&Collection) -> usize) -> usize {
        self.collections.iter().map(figure).sum()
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
            "found": self.sum(Collection::found),
            "stars": self.sum(Collection::stars),
            "played": self.total.played,
            "won": self.total.won,
            "helped": self.helped,
            "current_streak": self.streak.current,
            "best_streak": self.streak.best,
            "daily_streak": self.daily_streak.current,
            "best_daily_streak": self.daily_streak.best,
            "courses_finished": self.courses.len(),
            "best_course": self.courses.iter().min(),
            "rounds_by_misses": Value::from_iter(self.by_misses.iter().map(|tally| tally.played)),
            "by_difficulty": Value::from_iter(levels),
            "by_category": Value::from_iter(categories),
        })
    }
}

/// For each day whose word was played on that day, whether it was won.
pub struct Days(BTreeMap<NaiveDate, bool>);

impl Days {
    pub fn of(history: &[Finished]) -> Self {
        let mut first_tries = BTreeMap::new();
        for round in history {
            if let Some(day) = round.mode.day()
                && round.mode.adds_to_daily_streak()
                && round.is_in_record
            {
                first_tries.entry(day).or_insert(round.won);
            }
        }
        // A win in any language keeps the streak going.
        let mut days = BTreeMap::new();
        for ((date, _), won) in first_tries {
            *days.entry(date).or_insert(false) |= won;
        }
        Self(days)
    }

    /// Days in a row whose word was won. Today's word, while it is unplayed, breaks nothing.
    pub fn streak(&self, today: NaiveDate) -> Streak {
        let mut streak = Streak::default();
        let mut previous = None;
        let mut so_far = 0;
        for (&date, &won) in &self.0 {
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
}
