//! What is said when a round stops, and what is left on the screen when the sitting ends.

use std::io;

use crate::modes::{self, Context, CurrentRound, Ending, WordPicker};
use crate::store::progress::Attempt;
use crate::store::record::Tally;
use crate::store::{SavedRound, Store};
use crate::ui::{Note, Tone, Ui, sentences};
use crate::words::daily;

#[derive(Default)]
pub struct Recap {
    /// For each round finished so far, whether the player won it.
    wins: Vec<bool>,
    /// The last answer and the tally.
    result: Vec<Note>,
    farewell: Vec<Note>,
    /// What became of a round that was left halfway, and whether it was kept.
    unfinished: Option<(Note, bool)>,
}

impl Recap {
    /// Saves a round that has ended, and shows its result.
    pub fn finish(
        &mut self,
        saved: &SavedRound,
        picker: &mut dyn WordPicker,
        context: &mut Context,
    ) -> Ending {
        let board = saved.round.board();
        self.wins.push(board.player_has_won());
        let streak = save(saved, &mut context.store);
        let tally = Tally::of(self.wins.iter().copied());
        let tally = sentences::tally(tally, streak, board.player_has_won());
        let ending = picker.finish(saved, context);
        self.result = [sentences::result(&board), vec![tally], ending.notes.clone()].concat();
        (self.farewell, self.unfinished) = (ending.farewell.clone(), None);
        context.ui.end(board, self.result.clone());
        context.show_warnings();
        ending
    }

    /// The last round has been reopened.
    pub fn take_back(&mut self) {
        self.wins.pop();
        self.result.clear();
    }

    pub fn set_aside(&mut self, deal: &CurrentRound, context: &mut Context) {
        self.unfinished = None;
        let (round, is_kept) = (&deal.saved.round, context.store.set_aside(&deal.saved));
        let note = match is_kept {
            true => sentences::leaving_kept(context.store.player()),
            false if round.board().is_computers_turn() => return,
            false if deal.is_shared_by_all => Tone::Plain.note(sentences::NOT_SAVED),
            false => sentences::leaving_unkept(&round.entry().text),
        };
        self.unfinished = Some((note, is_kept));
    }

    /// A round that was not kept is told of at once, since the sitting goes on.
    pub fn pause(&mut self, ui: &mut dyn Ui) {
        if let Some((note, _)) = self.unfinished.take_if(|(_, is_kept)| !*is_kept) {
            ui.say(note);
        }
    }

    /// Leaves these on the screen after the game, in place of the last result.
    pub fn end_with(&mut self, notes: Vec<Note>) {
        self.result = notes;
    }

    pub fn close(mut self, last_words: Vec<Note>, ui: &mut dyn Ui) -> io::Result<()> {
        self.farewell.extend(last_words);
        self.farewell.extend(self.unfinished.map(|(note, _)| note));
        ui.close(self.result, self.farewell)
    }
}

/// Returns the streak before this round, if the round counts toward it.
fn save(saved: &SavedRound, store: &mut Store) -> Option<usize> {
    let counts =
        store.add_to_history(saved, daily::today()) && modes::counts_for_player(&saved.tag);
    counts.then(|| store.add_attempt(&Attempt::of(&saved.round)))?;
    Some(modes::streak(store.finished().split_last()?.1).current)
}
