//! A `WordPicker` picks the word of each round of a game.

use super::context::Context;
use super::play::Play;
use crate::store::SavedRound;
use crate::ui::{Exit, Note, Page};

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
    /// This round is played before the picker deals any. It is a resumed round, the day's word or a
    /// challenge.
    pub first: Option<Play>,
    pub picker: Box<dyn WordPicker>,
    /// A game that was left between two rounds shows how it stood, and asks before it goes on.
    pub left_off: Option<Ending>,
}

impl GameSetup {
    pub fn new(first: Option<Play>, picker: impl WordPicker + 'static) -> Self {
        Self {
            first,
            picker: Box::new(picker),
            left_off: None,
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

/// What a mode adds to the end of a round.
#[derive(Default)]
pub struct Ending {
    pub notes: Vec<Note>,
    /// The card is a page that follows the result, and stands above "Play again?".
    pub card: Option<Page>,
    /// This sentence says what playing again would bring, if that is not simply more of the same.
    pub next: Option<String>,
    /// These notes are left on the screen if the player stops here.
    pub farewell: Vec<Note>,
    /// A player who stops here can take up the next round later.
    pub can_be_continued: bool,
}
