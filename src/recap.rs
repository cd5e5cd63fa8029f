//! What is said when a round stops, and what is left on the screen when the sitting ends.

use std::io;

use crate::modes::{self, Chooser, Deal, Ending, Kit};
use crate::store::Tagged;
use crate::store::progress::Attempt;
use crate::store::record::Tally;
use crate::ui::{Note, Tone, Ui, sentences};
use crate::words::daily;

#[derive(Default)]
pub struct Recap {
    /// For each round finished so far, whether the player won it.
    wins: Vec<bool>,
    /// The last answer and the tally.
    result: Vec<Note>,
    farewell: Vec<Note>,
    /// What became of a round that was left halfway.
    unfinished: Option<Unfinished>,
}

enum Unfinished {
    /// With the command that continues it.
    Kept(Note),
    Dropped(Note),
}

impl Recap {
    /// Saves a round that has ended, and shows its result.
    pub fn finish(&mut self, played: &Tagged, chooser: &mut dyn Chooser, kit: &mut Kit) -> Ending {
        let board = played.round.board();
        self.wins.push(board.player_has_won());
        let streak = modes::streak(kit.store.finished()).current;
        let counts = kit.store.add_to_history(played, daily::today()) && modes::is_own(&played.tag);
        if counts {
            kit.store.add_attempt(&Attempt::of(&played.round));
        }
        let tally = Tally::of(self.wins.iter().copied());
        let tally = sentences::tally(tally, counts.then_some(streak), board.player_has_won());
        let ending = chooser.finish(played, kit);
        self.result = [sentences::result(&board), vec![tally], ending.notes.clone()].concat();
        (self.farewell, self.unfinished) = (ending.farewell.clone(), None);
        kit.ui.end(board, self.result.clone());
        kit.pass_on_warnings();
        ending
    }

    /// The last round has been reopened.
    pub fn take_back(&mut self) {
        self.wins.pop();
        self.result.clear();
    }

    pub fn set_aside(&mut self, deal: &Deal, kit: &mut Kit) {
        let round = &deal.played.round;
        self.unfinished = match kit.store.set_aside(&deal.played) {
            true => Some(Unfinished::Kept(sentences::leaving_kept(
                kit.store.player(),
            ))),
            false if round.board().is_computers_turn() => None,
            false if deal.is_shared_by_all => {
                Some(Unfinished::Dropped(Tone::Plain.note(sentences::NOT_SAVED)))
            }
            false => Some(Unfinished::Dropped(sentences::leaving_unkept(
                &round.entry().text,
            ))),
        };
    }

    /// A round that was not kept is told of at once, since the sitting goes on.
    pub fn pause(&mut self, ui: &mut dyn Ui) {
        match self.unfinished.take() {
            Some(Unfinished::Dropped(note)) => ui.say(note),
            kept => self.unfinished = kept,
        }
    }

    /// Leaves these on the screen after the game, in place of the last result.
    pub fn end_with(&mut self, notes: Vec<Note>) {
        self.result = notes;
    }

    pub fn close(mut self, last_words: Vec<Note>, ui: &mut dyn Ui) -> io::Result<()> {
        self.farewell.extend(last_words);
        self.farewell
            .extend(self.unfinished.map(|unfinished| match unfinished {
                Unfinished::Kept(note) | Unfinished::Dropped(note) => note,
            }));
        ui.close(self.result, self.farewell)
    }
}
