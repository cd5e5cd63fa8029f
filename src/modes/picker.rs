//! A mode's two roles: a `WordPicker` deals rounds, and a `Opponent` holds the secret of one.

use std::rc::Rc;

use crate::rules::{Board, Entry, Guess, Input, Round};
use crate::store::{SavedRound, Store};
use crate::ui::{Exit, Heading, Note, Question, Tone, Ui, sentences};
use crate::words::{GameRng, bank};

/// What a `Session` owns, and lends to each game.
pub struct Context {
    pub ui: Box<dyn Ui>,
    pub store: Store,
    pub rng: GameRng,
}

impl Context {
    pub fn show_warnings(&mut self) {
        for warning in self.store.new_warnings() {
            self.ui.say(Tone::Warning.note(warning));
        }
    }
}

/// A game that is ready to start.
pub struct GameSetup {
    /// To be played before the chooser deals any: a resumed round, the day's word or a challenge.
    pub first: Option<CurrentRound>,
    pub picker: Box<dyn WordPicker>,
}

impl GameSetup {
    pub fn new(first: Option<CurrentRound>, picker: impl WordPicker + 'static) -> Self {
        Self {
            first,
            picker: Box::new(picker),
        }
    }
}

pub trait WordPicker {
    fn deal(&mut self, context: &mut Context) -> Result<CurrentRound, Exit>;

    /// Takes note of a round that has ended.
    fn finish(&mut self, _played: &SavedRound, _kit: &mut Context) -> Ending {
        Ending::default()
    }
}

/// A round, and how to present it.
pub struct CurrentRound {
    pub saved: SavedRound,
    pub heading: Heading,
    pub introduction: Option<Note>,
    /// Everyone gets this word, so leaving the round must not give it away.
    pub is_shared_by_all: bool,
    pub opponent: Box<dyn Opponent>,
    /// The player's own list, if the word is from one. The review may consult it.
    pub list: Rc<[Entry]>,
}

impl CurrentRound {
    pub fn new(round: Round, tag: &str, title: &str) -> Self {
        Self::of(SavedRound::new(round, tag), title)
    }

    pub fn of(saved: SavedRound, title: &str) -> Self {
        let heading = Heading {
            title: title.into(),
            category: bank::with_emoji(&saved.round.entry().category),
            ..Heading::default()
        };
        Self {
            saved,
            heading,
            introduction: None,
            is_shared_by_all: false,
            opponent: Box::new(Honest),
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
pub trait Opponent {
    fn question(&mut self, _board: &Board) -> Question {
        Question::Guess
    }

    /// What the line means, or else why it is refused.
    fn validate(&mut self, line: &str, round: &Round) -> Result<Input, String> {
        Input::parse(line, round).map_err(|refusal| sentences::refusal(&refusal))
    }

    /// A keeper who has not settled on a secret names here the one to test this guess against.
    fn pick_secret(
        &mut self,
        _guess: &Guess,
        _round: &Round,
        _dice: &mut GameRng,
    ) -> Option<String> {
        None
    }

    /// Whether it changes its secret to spite the guesser, so that luck has no say.
    fn dodges(&self) -> bool {
        false
    }
}

struct Honest;

impl Opponent for Honest {}
