//! Holds some word that fits, and trades it for a more awkward one before each guess is tested.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::chooser::{Chooser, Deal, Keeper, Kit, Plan};
use super::classic;
use super::mode::{Mode, Place};
use crate::rules::{Entry, Guess, Round, Settings};
use crate::solver::evil::{LENGTHS, dodge};
use crate::ui::{Exit, Tone};
use crate::words::{Dice, dictionary};

pub const MODE: Mode = Mode {
    names: &["evil"],
    title: "Evil snowman",
    about: "He has no word yet, and dodges your guesses",
    place: Some(Place::MoreGames),
    start: |request, _| Ok(Plan::new(None, Evil(request.settings))),
    resume: |kept, _| {
        let afterward = Evil(kept.round.settings());
        Ok(Plan::new(Some(deal(kept.round)), afterward))
    },
    ..classic::MODE
};

const WARNING: &str = "Watch out! I have not picked a word yet. I will dodge your guesses, but I never lie. Can you catch me?";

struct Evil(Settings);

impl Chooser for Evil {
    fn deal(&mut self, kit: &mut Kit) -> Result<Deal, Exit> {
        let words = words_of_length(kit.dice.random_range(LENGTHS));
        let entry = Entry::bare(words[kit.dice.random_range(0..words.len())]);
        Ok(deal(Round::new(entry, self.0)))
    }
}

fn deal(round: Round) -> Deal {
    Deal {
        introduction: Some(Tone::Advice.note(WARNING)),
        keeper: Box::new(Dodger(words_of_length(round.entry().text.len()))),
        ..Deal::new(round, MODE.names[0], MODE.title)
    }
}

fn words_of_length(length: usize) -> Vec<&'static str> {
    let words = dictionary::COMMON.lines();
    words.filter(|word| word.len() == length).collect()
}

struct Dodger(Vec<&'static str>);

impl Keeper for Dodger {
    fn settle(&mut self, guess: &Guess, round: &Round, dice: &mut Dice) -> Option<String> {
        dodge(&self.0, &round.board(), guess)
            .choose(dice)
            .map(|&word| word.into())
    }

    fn dodges(&self) -> bool {
        true
    }
}
