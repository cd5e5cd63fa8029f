//! Holds some word that fits, and trades it for a more awkward one before each guess is tested.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::classic;
use super::mode::{Mode, Place};
use super::picker::{Context, CurrentRound, GameSetup, Opponent, WordPicker};
use crate::rules::{Entry, Guess, Round, Settings};
use crate::solver::evil::{LENGTHS, dodge};
use crate::ui::{Exit, Tone};
use crate::words::{GameRng, dictionary};

pub const MODE: Mode = Mode {
    names: &["evil"],
    title: "Evil snowman",
    about: "He has no word yet, and dodges your guesses",
    place: Some(Place::MoreGames),
    start: |request, _| Ok(GameSetup::new(None, Evil(request.settings))),
    resume: |saved, _| {
        let afterward = Evil(saved.round.settings());
        Ok(GameSetup::new(Some(deal(saved.round)), afterward))
    },
    ..classic::MODE
};

const WARNING: &str = "Watch out! I have not picked a word yet. I will dodge your guesses, but I never lie. Can you catch me?";

struct Evil(Settings);

impl WordPicker for Evil {
    fn deal(&mut self, context: &mut Context) -> Result<CurrentRound, Exit> {
        let words = words_of_length(context.rng.random_range(LENGTHS));
        let entry = Entry::bare(words[context.rng.random_range(0..words.len())]);
        Ok(deal(Round::new(entry, self.0)))
    }
}

fn deal(round: Round) -> CurrentRound {
    CurrentRound {
        introduction: Some(Tone::Advice.note(WARNING)),
        opponent: Box::new(Dodger(words_of_length(round.entry().text.len()))),
        ..CurrentRound::new(round, MODE.names[0], MODE.title)
    }
}

fn words_of_length(length: usize) -> Vec<&'static str> {
    let words = dictionary::COMMON.lines();
    words.filter(|word| word.len() == length).collect()
}

struct Dodger(Vec<&'static str>);

impl Opponent for Dodger {
    fn pick_secret(&mut self, guess: &Guess, round: &Round, rng: &mut GameRng) -> Option<String> {
        dodge(&self.0, &round.board(), guess)
            .choose(rng)
            .map(|&word| word.into())
    }

    fn dodges(&self) -> bool {
        true
    }
}
