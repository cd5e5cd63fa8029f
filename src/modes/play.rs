//! A `Play`: the round that is being played, with its heading and its opponent.

use std::rc::Rc;

use super::opponent::{Honest, Opponent};
use crate::rules::{Board, Difficulty, Entry, Round};
use crate::store::SavedRound;
use crate::ui::{Heading, Note};
use crate::words::{Bank, par_of};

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
