//! A mode's two roles: a `Chooser` deals rounds, and a `Keeper` holds the secret of one.

use std::rc::Rc;

use crate::rules::{Board, Entry, Guess, Input, Round};
use crate::store::{Store, Tagged};
use crate::ui::{Exit, Heading, Note, Question, Tone, Ui, sentences};
use crate::words::{Dice, bank};

/// What a `Session` owns, and lends to each game.
pub struct Kit {
    pub ui: Box<dyn Ui>,
    pub store: Store,
    pub dice: Dice,
}

impl Kit {
    pub fn pass_on_warnings(&mut self) {
        for warning in self.store.new_warnings() {
            self.ui.say(Tone::Warning.note(warning));
        }
    }
}

/// A game that is ready to start.
pub struct Plan {
    /// To be played before the chooser deals any: a resumed round, the day's word or a challenge.
    pub first: Option<Deal>,
    pub chooser: Box<dyn Chooser>,
}

impl Plan {
    pub fn new(first: Option<Deal>, chooser: impl Chooser + 'static) -> Self {
        Self {
            first,
            chooser: Box::new(chooser),
        }
    }
}

pub trait Chooser {
    fn deal(&mut self, kit: &mut Kit) -> Result<Deal, Exit>;

    /// Takes note of a round that has ended.
    fn finish(&mut self, _played: &Tagged, _kit: &mut Kit) -> Ending {
        Ending::default()
    }
}

/// A round, and how to present it.
pub struct Deal {
    pub played: Tagged,
    pub heading: Heading,
    pub introduction: Option<Note>,
    /// Everyone gets this word, so leaving the round must not give it away.
    pub is_shared_by_all: bool,
    pub keeper: Box<dyn Keeper>,
    /// The player's own list, if the word is from one. The review may consult it.
    pub list: Rc<[Entry]>,
}

impl Deal {
    pub fn new(round: Round, tag: &str, title: &str) -> Self {
        Self::of(Tagged::new(round, tag), title)
    }

    pub fn of(played: Tagged, title: &str) -> Self {
        let heading = Heading {
            title: title.into(),
            category: bank::with_emoji(&played.round.entry().category),
            ..Heading::default()
        };
        Self {
            played,
            heading,
            introduction: None,
            is_shared_by_all: false,
            keeper: Box::new(Honest),
            list: Rc::new([]),
        }
    }
}

/// What a mode adds to the end of a round.
#[derive(Default)]
pub struct Ending {
    pub notes: Vec<Note>,
    /// What playing again would bring, if it is not simply more of the same.
    pub next: Option<String>,
    /// To be left on the screen, should the player stop here.
    pub farewell: Vec<Note>,
}

/// The defaults are those of a keeper who picked a word and sticks to it.
pub trait Keeper {
    fn question(&mut self, _board: &Board) -> Question {
        Question::Guess
    }

    /// What the line means, or else why it is refused.
    fn validate(&mut self, line: &str, round: &Round) -> Result<Input, String> {
        Input::parse(line, round).map_err(|refusal| sentences::refusal(&refusal))
    }

    /// A keeper who has not settled on a secret names here the one to test this guess against.
    fn settle(&mut self, _guess: &Guess, _round: &Round, _dice: &mut Dice) -> Option<String> {
        None
    }

    /// Whether it changes its secret to spite the guesser, so that luck has no say.
    fn dodges(&self) -> bool {
        false
    }
}

struct Honest;

impl Keeper for Honest {}
