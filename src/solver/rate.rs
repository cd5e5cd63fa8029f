//! The computer plays every entry of a list. Games that stand at the same board share one
//! piece of advice, so the costly openings are worked out once.

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};
use std::{iter, thread};

use super::candidates::{Keyed, split};
use super::{Dictionary, Solver};
use crate::rules::{Board, Entry, Guess, Key, Move, Outcome, Round, Script, Settings, keys_of};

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

pub struct Rater<'a> {
    pub entries: &'a [Entry],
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
    /// Each with its place in the list.
    secrets: Vec<Keyed<usize>>,
    /// Where to leave positions for other threads. When no position is left, this closes.
    queue: Sender<Self>,
}

/// A position with fewer games is not worth handing to another thread.
const WORTH_SHARING: usize = 32;

impl Rater<'_> {
    /// One rating for each entry, in the same order.
    pub fn rate(&self) -> Vec<Rating> {
        // Knowing the list would flatter the computer, but in other alphabets it knows nothing
        // else.
        let texts = self.entries.iter().map(|entry| &entry.text);
        let list = Dictionary::new(
            texts.filter(|text| !text.is_ascii()),
            self.settings.letter_rules(),
        );
        let (queue, positions) = mpsc::channel();
        for secrets in self.openings() {
            let round = Round::new(self.entries[secrets[0].1].clone(), self.settings);
            let is_latin = round.word().script() == Script::LATIN;
            let solver = Solver::new(if is_latin { self.dictionary } else { &list });
            let _still_open = queue.send(Position::new(&solver, round, secrets, &queue));
        }
        drop(queue);
        let positions = Mutex::new(positions);
        let ratings = Mutex::new(vec![Rating::default(); self.entries.len()]);
        let next = || positions.lock().ok()?.recv().ok();
        let work = || iter::from_fn(next).for_each(|position| self.play(position, &ratings));
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| (0..cores).for_each(|_| drop(scope.spawn(work))));
        ratings.into_inner().unwrap_or_default()
    }

    /// The secrets, grouped by their first board.
    fn openings(&self) -> impl Iterator<Item = Vec<Keyed<usize>>> {
        let mut groups: HashMap<_, Vec<_>> = HashMap::new();
        for (number, entry) in self.entries.iter().enumerate() {
            let board = Round::new(entry.clone(), self.settings).board();
            let group = groups.entry((board.slots, board.script)).or_default();
            group.push((keys_of(&entry.text, self.settings.letter_rules()), number));
        }
        groups.into_values()
    }

    fn play(&self, position: Position<'_>, ratings: &Mutex<Vec<Rating>>) {
        let board = position.round.board();
        let Some(key) = self.choose(&position.solver, &board) else {
            if let Ok(mut ratings) = ratings.lock() {
                for &(_, number) in &position.secrets {
                    ratings[number] = Rating::from(&board);
                }
            }
            return (self.progress)(position.secrets.len());
        };
        let moves = [position.round.moves(), &[Move::Guess(Guess::Letter(key))]].concat();
        for secrets in split(position.secrets, key).into_values() {
            let secret = &self.entries[secrets[0].1].text;
            let round = position.round.replayed(secret, &moves);
            let next = Position::new(&position.solver, round, secrets, &position.queue);
            match next.secrets.len() {
                WORTH_SHARING.. => drop(position.queue.send(next)),
                _ => self.play(next, ratings),
            }
        }
    }

    fn choose(&self, solver: &Solver<'_>, board: &Board) -> Option<Key> {
        match self.strategy {
            _ if board.outcome.is_some() => None,
            Strategy::LookAhead => Some(solver.advise(board)?.key),
            Strategy::Greedy => Some(solver.odds(board).likeliest()?.key),
        }
    }
}

impl<'a> Position<'a> {
    fn new(
        solver: &Solver<'a>,
        round: Round,
        secrets: Vec<Keyed<usize>>,
        queue: &Sender<Self>,
    ) -> Self {
        Self {
            solver: solver.narrowed(&round.board()),
            round,
            secrets,
            queue: queue.clone(),
        }
    }
}

impl From<&Board> for Rating {
    fn from(board: &Board) -> Self {
        let tried = board.turns.iter().map(|turn| turn.guess.to_string());
        Self {
            won: board.outcome == Some(Outcome::Won),
            misses: board.misses(),
            tried: tried.collect(),
        }
    }
}
