//! A round as it is kept: its settings, its entry, its moves, and where the next word comes from.

use super::ids::{Id, Moment};
use super::saved_mode::SavedMode;
use crate::import::Options;
use crate::rules::{Guess, Move, Round, key_of, text};
use crate::store::ListId;
use crate::store::ids::RoundId;

const HINTED: &str = "/hint ";
const SPELLED: &str = "/spelled ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRound {
    pub id: RoundId,
    pub round: Round,
    pub mode: SavedMode,
    pub source: Source,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    /// The round was dealt from this category of the list or the bank, if one was chosen.
    pub category: Option<String>,
    pub list: Option<ListPlace>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListPlace {
    pub id: ListId,
    pub name: String,
    /// The flags that its file was read with.
    pub reading: Options,
    /// When this time through the list began.
    pub since: Moment,
    /// Counted from 1.
    pub number: usize,
    pub total: usize,
}

impl SavedRound {
    pub fn new(round: Round, mode: SavedMode) -> Self {
        Self {
            id: RoundId::random(),
            round,
            mode,
            source: Source::default(),
        }
    }

    /// Whether there is anything to continue: a move, a friend's secret, or a place partway through a list.
    pub fn is_under_way(&self) -> bool {
        !self.round.moves().is_empty()
            || matches!(self.mode, SavedMode::Friend(_) | SavedMode::Challenge)
            || self.keeps_a_place()
    }

    pub(super) fn keeps_a_place(&self) -> bool {
        self.source
            .list
            .as_ref()
            .is_some_and(|list| list.number > 1)
    }

    pub fn from(self, source: Source) -> Self {
        Self { source, ..self }
    }
}

pub fn typed(saved: &Move) -> String {
    match saved {
        Move::Guess(guess) => guess.to_string(),
        Move::Misspelling(typed) => format!("{SPELLED}{typed}"),
        Move::Clue => "/clue".into(),
        Move::Hint(key) => format!("{HINTED}{key}"),
        Move::GiveUp => "/giveup".into(),
    }
}

/// Plays a stored move again. It is not validated, since an earlier release may have taken a guess
/// that this one would refuse.
pub fn replay(typed: &str, round: &mut Round) {
    let key = key_of(typed, round.word().rules()).filter(|_| text::length(typed) == 1);
    let next = match (typed, typed.strip_prefix(SPELLED), key) {
        ("/clue", ..) => Move::Clue,
        // Up to release 3.0, a hint was stored without its letter.
        ("/hint", ..) => Move::Hint(round.word().hint().unwrap_or_default()),
        _ if typed.starts_with(HINTED) => Move::Hint(typed.chars().last().unwrap_or_default()),
        ("/giveup", ..) => Move::GiveUp,
        (_, Some(spelling), _) => Move::Misspelling(spelling.into()),
        (.., Some(key)) if round.board().has_tried(key) => return,
        (.., Some(key)) => Move::Guess(Guess::Letter(key)),
        _ => Move::Guess(Guess::Whole(typed.into())),
    };
    round.play(next);
}
