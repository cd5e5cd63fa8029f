//! The computer plays every entry of a list. Games that stand at the same board share one
//! piece of advice, so the costly openings are worked out once.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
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

/// Games that stand at the same board.
struct Position<'a> {
    solver: Solver<'a>,
    /// That of the first secret.
    round: Round,
    secrets: Vec<Secret<'a>>,
    /// Where to leave positions for other threads. When no position is left, this closes.
    queue: Sender<Self>,
}

/// A position with fewer games is not worth handing to another thread.
const WORTH_SHARING: usize = 32;

impl Rater<'_> {
    /// One rating for each entry, in the same order.
    pub fn rate(&self, entries: &[Entry]) -> Vec<Rating> {
        // Knowing the list would flatter the computer, but in other alphabets it knows nothing else.
        let texts = entries.iter().map(|entry| &entry.text);
        let list = Dictionary::new(texts.filter(|text| !text.is_ascii()), self.settings.accents);
        let (queue, positions) = mpsc::channel();
        for secrets in self.openings(entries) {
            let round = Round::new(secrets[0].entry.clone(), self.settings);
            let is_latin = round.word().alphabet() == Alphabet::Latin;
            let solver = Solver::new(if is_latin { self.dictionary } else { &list })
                .narrowed(&round.board());
            let _still_open = queue.send(Position {
                solver,
                round,
                secrets,
                queue: queue.clone(),
            });
        }
        drop(queue);
        let (positions, ratings) = (
            Mutex::new(positions),
            Mutex::new(vec![Rating::default(); entries.len()]),
        );
        let next = || positions.lock().ok()?.recv().ok();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(|| {
                    std::iter::from_fn(next).for_each(|position| self.play(position, &ratings))
                });
            }
        });
        ratings.into_inner().unwrap_or_default()
    }

    /// The secrets, grouped by their first board.
    fn openings<'e>(&self, entries: &'e [Entry]) -> impl Iterator<Item = Vec<Secret<'e>>> {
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
        groups.into_values()
    }

    fn play(&self, position: Position<'_>, ratings: &Mutex<Vec<Rating>>) {
        let Position {
            solver,
            round,
            secrets,
            queue,
        } = position;
        let board = round.board();
        let Some(key) = self.choose(&solver, &board) else {
            if let Ok(mut ratings) = ratings.lock() {
                secrets
                    .iter()
                    .for_each(|secret| ratings[secret.number] = Rating::from(&board));
            }
            return (self.progress)(secrets.len());
        };
        let moves = [round.moves(), &[Move::Guess(Guess::Letter(key))]].concat();
        for secrets in split(secrets, key).into_values() {
            let round = round.replayed(&secrets[0].entry.text, &moves);
            let next = Position {
                solver: solver.narrowed(&round.board()),
                round,
                secrets,
                queue: queue.clone(),
            };
            match next.secrets.len() {
                WORTH_SHARING.. => drop(queue.send(next)),
                _ => self.play(next, ratings),
            }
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
