//! Holds some word that fits, and trades it for a more awkward one before each guess is tested.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::context::Context;
use super::mode::{MenuPage, Mode};
use super::opponent::Opponent;
use super::picker::{GameSetup, Opening, WordPicker};
use super::play::Play;
use crate::language::tr;
use crate::rules::{Entry, Guess, Round, Settings, text};
use crate::solver::evil::{LENGTHS, dodge, still_fitting};
use crate::store::{ModeKind, SavedMode, SavedRound};
use crate::ui::{Exit, Tone};
use crate::words::{Bank, GameRng};

pub const MODE: Mode = Mode {
    kind: ModeKind::Evil,
    title: || tr!("Evil snowman"),
    about: || tr!("He has no word yet, and dodges your guesses"),
    menu: Some(MenuPage::MoreGames),
    start: |request, _| Ok(Opening::game(None, Evil::new(request.settings))),
    resume: |saved, context| {
        let mut evil = Evil::new(saved.round.settings());
        Ok(GameSetup::new(
            Some(evil.present(saved, &mut context.rng)),
            evil,
        ))
    },
    argument: None,
    describe: |_| None,
};

/// Each round, the evil snowman draws one part in this many of his words, and dodges among those.
/// With all of his words, the same guesses would always end on the same word.
const PARTS: usize = 5;
const FEWEST: usize = 50;

struct Evil {
    settings: Settings,
    has_introduced_himself: bool,
}

impl Evil {
    fn new(settings: Settings) -> Self {
        Self {
            settings,
            has_introduced_himself: false,
        }
    }

    fn present(&mut self, saved: SavedRound, rng: &mut GameRng) -> Play {
        let opponent = Box::new(Dodger::for_round(&saved.round, rng));
        let mut play = Play::new(saved, (MODE.title)());
        play.opponent = opponent;
        play.heading.is_evil = true;
        if !self.has_introduced_himself {
            self.has_introduced_himself = true;
            play.introduction = Some(Tone::Advice.note(tr!(
                "Watch out! I haven't picked a word yet. I'll dodge your guesses, but I never lie. Can you catch me?"
            )));
        }
        play
    }
}

impl WordPicker for Evil {
    fn next_round(&mut self, context: &mut Context) -> Result<Play, Exit> {
        let bank = Bank::for_settings(self.settings);
        let words = words_of_length(context.rng.random_range(LENGTHS), bank);
        // A bank that is still being written may have no word of that length.
        let word = words
            .choose(&mut context.rng)
            .copied()
            .or(bank.texts().next());
        let entry = Entry::bare(word.unwrap_or_default());
        let saved = SavedRound::new(Round::new(entry, self.settings), SavedMode::Evil);
        Ok(self.present(saved, &mut context.rng))
    }
}

fn words_of_length(length: usize, bank: &Bank) -> Vec<&'static str> {
    let words = bank.everyday_words().into_iter();
    words.filter(|word| text::length(word) == length).collect()
}

/// The words that he has drawn, and that still fit the board.
struct Dodger(Vec<&'static str>);

impl Dodger {
    fn for_round(round: &Round, rng: &mut GameRng) -> Self {
        let bank = Bank::for_settings(round.settings());
        let words = words_of_length(text::length(&round.entry().text), bank);
        let drawn = words
            .sample(rng, (words.len() / PARTS).max(FEWEST))
            .copied();
        Self(still_fitting(&Vec::from_iter(drawn), &round.board()))
    }
}

impl Opponent for Dodger {
    fn pick_secret(&mut self, guess: &Guess, round: &Round, rng: &mut GameRng) -> Option<String> {
        self.0 = dodge(&self.0, &round.board(), guess);
        self.0.choose(rng).map(|&word| word.into())
    }

    /// Counts the words that he could still claim. If none of those that he drew is left, he still
    /// has the one that he holds.
    fn hiding_places(&self) -> Option<usize> {
        Some(self.0.len().max(1))
    }
}
