//! A mode's two roles: a `WordPicker` picks the word of each round, and an `Opponent` holds the
//! secret of one.

use std::rc::Rc;

use chrono::NaiveDate;

use crate::environment::Environment;
use crate::failure::Failure;
use crate::language::Language;
use crate::rules::{Board, Difficulty, Entry, Guess, Input, Refusal, Round};
use crate::store::{SavedRound, Store};
use crate::ui::{Exit, Heading, Note, Page, Question, Speaker, Tone, Ui};
use crate::words::{Bank, GameRng, par_of};

/// What a `Session` owns, and lends to each game.
pub struct Context {
    pub environment: Environment,
    pub ui: Box<dyn Ui>,
    pub store: Store,
    pub rng: GameRng,
    pub reads_aloud: bool,
    /// There is none until something is to be said.
    pub speaker: Option<Speaker>,
}

impl Context {
    pub fn has_a_person(&self) -> bool {
        self.environment.has_a_person
    }

    pub fn today(&self) -> NaiveDate {
        self.environment.clock.today()
    }

    pub fn speak(&mut self, text: &str, language: &'static Language) -> Result<(), Failure> {
        let mut speaker = match self.speaker.take().filter(|last| last.language == language) {
            Some(speaker) => speaker,
            None => Speaker::new(language)?,
        };
        speaker.say(text)?;
        self.speaker = Some(speaker);
        Ok(())
    }

    pub fn show_warnings(&mut self) {
        for warning in self.store.new_warnings() {
            self.ui.say(Tone::Warning.note(warning));
        }
    }
}

/// How a mode begins.
pub enum Opening {
    Game(Box<GameSetup>),
    /// There is nothing to play, and this page is all there is to say.
    Page(Page),
}

impl Opening {
    pub fn game(first: Option<Play>, picker: impl WordPicker + 'static) -> Self {
        Self::Game(Box::new(GameSetup::new(first, picker)))
    }
}

/// A game that is ready to start.
pub struct GameSetup {
    /// Played before any of the picker's own: a resumed round, the day's word or a challenge.
    pub first: Option<Play>,
    pub picker: Box<dyn WordPicker>,
}

impl GameSetup {
    pub fn new(first: Option<Play>, picker: impl WordPicker + 'static) -> Self {
        Self {
            first,
            picker: Box::new(picker),
        }
    }
}

pub trait WordPicker {
    fn next_round(&mut self, context: &mut Context) -> Result<Play, Exit>;

    /// Takes note of a round that has ended.
    fn finish(&mut self, _saved: &SavedRound, _context: &mut Context) -> Ending {
        Ending::default()
    }
}

/// The round that is being played, and how to present it.
pub struct Play {
    pub saved: SavedRound,
    pub heading: Heading,
    pub introduction: Option<Note>,
    pub opponent: Box<dyn Opponent>,
    /// The player's own list, if the word is from one. The review may consult it.
    pub list: Rc<Vec<Entry>>,
}

impl Play {
    pub fn new(mut saved: SavedRound, title: String) -> Self {
        let settings = saved.round.settings();
        if saved.mode.is_from_the_bank() && settings.difficulty != Difficulty::Starter {
            saved
                .round
                .set_par(par_of(&saved.round.entry().text, settings.alphabet));
        }
        let heading = Heading {
            title,
            category: Bank::for_settings(settings).with_emoji(&saved.round.entry().category),
            ..Heading::default()
        };
        Self {
            saved,
            heading,
            introduction: None,
            opponent: Box::new(Honest),
            list: Rc::default(),
        }
    }

    pub fn round(&self) -> &Round {
        &self.saved.round
    }

    pub fn round_mut(&mut self) -> &mut Round {
        &mut self.saved.round
    }

    pub fn board(&self) -> Board {
        self.round().board()
    }

    pub fn is_over(&self) -> bool {
        self.round().outcome().is_some()
    }
}

/// What a mode adds to the end of a round.
#[derive(Default)]
pub struct Ending {
    pub notes: Vec<Note>,
    /// A sentence on what playing again would bring, if it is not simply more of the same.
    pub next: Option<String>,
    /// To be left on the screen, should the player stop here.
    pub farewell: Vec<Note>,
    /// A player who stops here can take up the next round later.
    pub can_be_continued: bool,
}

/// The defaults are those of an opponent who picked a word and sticks to it.
pub trait Opponent {
    fn question(&mut self, _round: &Round, _ui: &mut dyn Ui) -> Result<Question, Exit> {
        Ok(Question::Guess)
    }

    /// What the line means, or else why it is refused.
    fn validate(&mut self, line: &str, round: &Round) -> Result<Input, Refusal> {
        Input::parse(line, round)
    }

    /// An opponent who has not settled on a secret names here the one to test this guess against.
    fn pick_secret(
        &mut self,
        _guess: &Guess,
        _round: &Round,
        _rng: &mut GameRng,
    ) -> Option<String> {
        None
    }

    /// Anything that it has to ask once the round is over.
    fn after_round(&mut self, _round: &Round, _context: &mut Context) -> Result<AfterRound, Exit> {
        Ok(AfterRound::GoOn)
    }

    /// How many words it could still claim, if it changes its secret to spite the guesser.
    fn hiding_places(&self) -> Option<usize> {
        None
    }
}

#[derive(PartialEq)]
pub enum AfterRound {
    GoOn,
    Undo,
}

struct Honest;

impl Opponent for Honest {}
