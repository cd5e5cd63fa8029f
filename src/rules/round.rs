//! One word, from the deal to the win or the loss.

use super::settings::Difficulty;
use super::{Board, Entry, Guess, Guesser, Move, Outcome, Scorecard, Settings, Turn, Word};

/// At normal, the clue of a bank's word is given away once a miss leaves this many guesses.
const RESCUE_AT: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Only a word of the bank has a par, and it has none at starter.
    par: Option<u8>,
    /// The places that the last guess opened.
    just_opened: Vec<usize>,
    has_just_lost_a_star: bool,
    entry: Entry,
    settings: Settings,
    word: Word,
    moves: Vec<Move>,
    turns: Vec<Turn>,
}

impl Round {
    pub fn new(entry: Entry, settings: Settings) -> Self {
        let word = Word::new(&entry.text, settings.letter_rules());
        Self {
            word: if settings.is_vocabulary {
                word.with_either_answer()
            } else {
                word
            },
            entry,
            settings,
            par: None,
            just_opened: Vec::new(),
            has_just_lost_a_star: false,
            moves: Vec::new(),
            turns: Vec::new(),
        }
    }

    pub fn set_par(&mut self, par: u8) {
        self.par = Some(par);
    }

    /// Plays a move. A guess must have passed `validate`. A finished round stays as it is.
    pub fn play(&mut self, next: Move) {
        let changes_nothing = match next {
            Move::Clue => self.shows_clue() || self.entry.clue.is_empty(),
            Move::Hint(_) | Move::Misspelling(_) => self.moves.contains(&next),
            Move::Guess(_) | Move::GiveUp => false,
        };
        self.has_just_lost_a_star = false;
        if changes_nothing || self.outcome().is_some() {
            return;
        }
        let stars_before = self.scorecard().map(Scorecard::stars);
        if let Move::Guess(guess) = &next {
            self.test(guess);
        }
        self.moves.push(next);
        self.has_just_lost_a_star = self.scorecard().map(Scorecard::stars) < stars_before;
    }

    fn test(&mut self, guess: &Guess) {
        let before = self.word.render();
        self.turns.push(Turn {
            guess: guess.clone(),
            is_hit: self.word.has(guess),
            opened: self.word.test(guess),
        });
        let after = self.word.render();
        self.just_opened = (0..after.len())
            .filter(|&place| before[place] != after[place])
            .collect();
    }

    /// Returns this round as it would stand with another secret, after `moves`.
    pub fn replayed(&self, secret: &str, moves: &[Move]) -> Self {
        let entry = Entry {
            text: secret.to_owned(),
            ..self.entry.clone()
        };
        let mut round = Self::new(entry, self.settings);
        round.par = self.par;
        for each in moves {
            round.play(each.clone());
        }
        round
    }

    /// Takes back the last move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some((_, earlier)) = self.moves.split_last() else {
            return false;
        };
        *self = self.replayed(&self.entry.text, earlier);
        true
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.word.is_found() {
            return Some(Outcome::Won);
        }
        let gave_up = self.moves.last() == Some(&Move::GiveUp);
        (gave_up || self.misses() == self.settings.lives).then_some(Outcome::Lost)
    }

    pub fn misses(&self) -> u8 {
        self.turns.iter().map(|turn| u8::from(turn.is_miss())).sum()
    }

    pub fn was_helped(&self) -> bool {
        self.helps() > 0
    }

    /// How many clues and different hints were asked for.
    fn helps(&self) -> u8 {
        let is_help = |each: &Move| matches!(each, Move::Clue | Move::Hint(_));
        self.moves.iter().map(|each| u8::from(is_help(each))).sum()
    }

    /// Whether the whole word was typed while more than half of its letters were hidden.
    pub fn was_named_early(&self) -> bool {
        self.turns.last().is_some_and(|last| {
            matches!(last.guess, Guess::Whole(_)) && last.opened * 2 > self.word.keys().count()
        })
    }

    /// Every wrong try at the whole word, whether or not it cost a guess.
    pub fn misspellings(&self) -> impl Iterator<Item = &str> {
        self.moves.iter().filter_map(|each| match each {
            Move::Guess(Guess::Whole(typed)) | Move::Misspelling(typed) => {
                Some(typed.as_str()).filter(|typed| !self.word.is_spelled(typed))
            }
            _ => None,
        })
    }

    /// Whether the word was found with no hint and no wrong spelling.
    pub fn is_clean(&self) -> bool {
        self.outcome() == Some(Outcome::Won)
            && !self.moves.iter().any(|each| matches!(each, Move::Hint(_)))
            && self.misspellings().next().is_none()
    }

    pub fn shows_clue(&self) -> bool {
        self.has_been_given_its_clue() || self.is_rescued()
    }

    fn has_been_given_its_clue(&self) -> bool {
        self.settings.starts_with_the_clue() || self.moves.contains(&Move::Clue)
    }

    /// Whether the snowman has given the clue away because the round is close. That is not counted
    /// as help. He does not do it after a course's first word, or a good player could never lose one.
    pub fn is_rescued(&self) -> bool {
        let lives = self.settings.lives;
        self.par.is_some()
            && self.settings.difficulty == Difficulty::Normal
            && matches!(self.settings.course_word, None | Some(1))
            && lives > RESCUE_AT
            && lives - self.misses() <= RESCUE_AT
            && !self.entry.clue.is_empty()
            && !self.has_been_given_its_clue()
    }

    pub fn has_just_been_rescued(&self) -> bool {
        let has_just_missed = self.turns.last().is_some_and(Turn::is_miss);
        self.is_rescued() && has_just_missed && self.settings.lives - self.misses() == RESCUE_AT
    }

    /// Returns what the stars and the score are worked out from, or `None` if the round has no par.
    pub fn scorecard(&self) -> Option<Scorecard> {
        Some(Scorecard {
            par: self.par?,
            misses: self.misses(),
            helps: self.helps(),
            was_named_early: self.was_named_early(),
        })
    }

    /// Returns the score, or `None` unless the round was won against a par.
    pub fn score(&self) -> Option<i32> {
        let is_won = self.outcome() == Some(Outcome::Won);
        self.scorecard().filter(|_| is_won).map(Scorecard::score)
    }

    pub fn board(&self) -> Board {
        let outcome = self.outcome();
        let clue = match outcome {
            Some(_) => Some(self.entry.clue.clone()),
            None => self.shows_clue().then(|| self.entry.masked_clue()),
        };
        // A computer that fails to guess the player's word never learns it.
        let never_told =
            self.settings.guesser == Guesser::Computer && outcome == Some(Outcome::Lost);
        Board {
            slots: self.word.render(),
            just_opened: self.just_opened.clone(),
            scorecard: self.scorecard(),
            has_just_lost_a_star: self.has_just_lost_a_star,
            is_rescued: self.is_rescued(),
            script: self.word.script(),
            abc: self.word.abc(),
            rules: self.word.rules(),
            turns: self.turns.clone(),
            guesses_left: self.settings.lives - self.misses(),
            settings: self.settings,
            category: self.entry.category.clone(),
            clue: clue.filter(|clue| !clue.is_empty()),
            outcome,
            answer: (outcome.is_some() && !never_told).then(|| self.entry.text.clone()),
        }
    }

    /// Each turn, with the board as it stood just before it.
    pub fn history(&self) -> Vec<(Board, Turn)> {
        let mut replay = self.replayed(&self.entry.text, &[]);
        let mut history = Vec::new();
        for turn in &self.turns {
            history.push((replay.board(), turn.clone()));
            replay.play(Move::Guess(turn.guess.clone()));
        }
        history
    }

    pub fn entry(&self) -> &Entry {
        &self.entry
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn word(&self) -> &Word {
        &self.word
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }
}
