//! A `Play`: the round that is being played, with its heading and its opponent.

use std::rc::Rc;

use super::opponent::{Honest, Opponent};
use crate::rules::{Board, Difficulty, Entry, Round};
use crate::store::{RoundId, SavedMode, SavedRound, Source};
use crate::ui::{Heading, Note};
use crate::words::{Bank, par_of};

pub struct Play {
    pub round: Round,
    pub mode: SavedMode,
    pub heading: Heading,
    pub introduction: Option<Note>,
    pub opponent: Box<dyn Opponent>,
    /// The player's own list, if the word is from one. The review may consult it.
    pub list: Rc<Vec<Entry>>,
    id: RoundId,
    source: Source,
}

impl Play {
    pub fn new(saved: SavedRound, title: String) -> Self {
        let mut round = saved.round;
        let settings = round.settings();
        if saved.mode.is_from_the_bank() && settings.difficulty != Difficulty::Starter {
            round.set_par(par_of(&round.entry().text, settings));
        }
        let heading = Heading {
            title,
            category: Bank::for_settings(settings).with_emoji(&round.entry().category),
            ..Heading::default()
        };
        Self {
            round,
            mode: saved.mode,
            heading,
            introduction: None,
            opponent: Box::new(Honest),
            list: Rc::default(),
            id: saved.id,
            source: saved.source,
        }
    }

    /// The round as it stands, in the form that the store keeps.
    pub fn to_saved(&self) -> SavedRound {
        SavedRound {
            id: self.id,
            round: self.round.clone(),
            mode: self.mode.clone(),
            source: self.source.clone(),
        }
    }

    pub fn board(&self) -> Board {
        let mut board = self.round.board();
        // A last chance is no time for a joke, so it gets the plain clue.
        if board.is_rescued
            && self.mode.is_from_the_bank()
            && let Some(plain) =
                Bank::for_settings(board.settings).plain_clue_of(&self.round.entry().text)
        {
            board.clue = Some(plain.into());
        }
        board
    }

    pub fn is_over(&self) -> bool {
        self.round.outcome().is_some()
    }
}
