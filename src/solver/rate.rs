//! The computer plays every entry of a list. Games that stand at the same board share one
//! piece of advice, so the costly openings are worked out once.

use std::collections::HashMap;
use std::sync::Mutex;
use std::thread;

use super::candidates::{Keys, split};
use super::{Advice, Dictionary, Solver};
use crate::rules::{Alphabet, Board, Entry, Guess, Key, Move, Outcome, Round, Settings, keys_of};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    pub won: bool,
    pub misses: u8,
    pub tried: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    LookAhead,
    /// Always the likeliest letter: the baseline.
    Greedy,
}

struct Secret<'a> {
    number: usize,
    entry: &'a Entry,
    keys: Box<Keys>,
}

impl AsRef<Keys> for Secret<'_> {
    fn as_ref(&self) -> &Keys {
        &self.keys
    }
}

pub struct Rater<'a> {
    pub dictionary: &'a Dictionary,
    pub settings: Settings,
    pub strategy: Strategy,
    /// Told how many games have just ended.
    pub progress: &'a (dyn Fn(usize) + Sync),
}

impl Rater<'_> {
    /// One rating for each entry, in the same order.
    pub fn rate(&self, entries: &[Entry]) -> Vec<Rating> {
        let openings = self.openings(entries);
        let ratings = Mutex::new(vec![Rating::default(); entries.len()]);
        let openings = Mutex::new(openings);
        let next_opening = || openings.lock().ok()?.pop();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(|| {
                    while let Some(secrets) = next_opening() {
                        self.play_from_the_start(secrets, &ratings);
                    }
                });
            }
        });
        ratings.into_inner().unwrap_or_default()
    }

    /// The secrets, grouped by their first board. Short words take longest, so they come off the end first.
    fn openings<'e>(&self, entries: &'e [Entry]) -> Vec<Vec<Secret<'e>>> {
        let mut groups: HashMap<_, Vec<Secret<'e>>> = HashMap::new();
        for (number, entry) in entries.iter().enumerate() {
            let board = Round::new(entry.clone(), self.settings).board();
            let keys = keys_of(&entry.text, self.settings.accents);
            groups
                .entry((board.slots, board.alphabet))
                .or_default()
                .push(Secret {
                    number,
                    entry,
                    keys,
                });
        }
        let mut groups: Vec<Vec<Secret<'e>>> = groups.into_values().collect();
        groups.sort_by_key(|group| std::cmp::Reverse(group[0].keys.len()));
        groups
    }

    fn play_from_the_start(&self, secrets: Vec<Secret<'_>>, ratings: &Mutex<Vec<Rating>>) {
        let round = Round::new(secrets[0].entry.clone(), self.settings);
        if round.word().alphabet() == Alphabet::Latin {
            return self.play(&Solver::new(self.dictionary), &round, secrets, ratings);
        }
        // Knowing the list would flatter the computer, but in other alphabets it knows nothing else.
        let texts = secrets.iter().map(|secret| &secret.entry.text);
        let list = Dictionary::new(texts, self.settings.accents);
        self.play(&Solver::new(&list), &round, secrets, ratings);
    }

    /// Plays on from `round`, whose board is the same for all of `secrets`.
    fn play(
        &self,
        solver: &Solver<'_>,
        round: &Round,
        secrets: Vec<Secret<'_>>,
        ratings: &Mutex<Vec<Rating>>,
    ) {
        let board = round.board();
        let solver = solver.narrowed(&board);
        let Some(key) = self.choose(&solver, &board) else {
            if let Ok(mut ratings) = ratings.lock() {
                secrets
                    .iter()
                    .for_each(|secret| ratings[secret.number] = Rating::from(&board));
            }
            return (self.progress)(secrets.len());
        };
        let moves = [round.moves(), &[Move::Guess(Guess::Letter(key))]].concat();
        for group in split(secrets, key).into_values() {
            self.play(
                &solver,
                &round.replayed(&group[0].entry.text, &moves),
                group,
                ratings,
            );
        }
    }

    fn choose(&self, solver: &Solver<'_>, board: &Board) -> Option<Key> {
        let advice: Option<Advice> = match self.strategy {
            _ if board.outcome.is_some() => None,
            Strategy::LookAhead => solver.advise(board),
            Strategy::Greedy => solver.odds(board).likeliest(),
        };
        advice.map(|advice| advice.key)
    }
}

impl From<&Board> for Rating {
    fn from(board: &Board) -> Self {
        Self {
            won: board.outcome == Some(Outcome::Won),
            misses: board.misses(),
            tried: board
                .turns
                .iter()
                .map(|turn| turn.guess.to_string())
                .collect(),
        }
    }
}
