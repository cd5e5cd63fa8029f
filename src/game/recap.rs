//! What is said when a round stops, and what is left on the screen when the session ends.

use std::io;

use crate::language::tr;
use crate::modes::{Context, Ending, Play, WordPicker};
use crate::store::record::Tally;
use crate::store::{SavedMode, SavedRound};
use crate::ui::{Note, Tone, Ui, replies, sentences};

#[derive(Default)]
pub struct Recap {
    /// Of the player's own rounds so far.
    tally: Tally,
    /// The last answer and the tally.
    result: Vec<Note>,
    farewell: Vec<Note>,
    /// What became of a round that was left halfway, and whether it was saved.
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
        let streak = context.store.wins_in_a_row();
        let is_saved = context.store.finish_round(saved, context.today()).is_ok();
        let ending = picker.finish(saved, context);
        self.result = replies::result(&board, saved.mode == SavedMode::List);
        if saved.mode.counts_for_player() {
            let has_won = board.player_has_won();
            self.tally.count(has_won);
            self.result.push(replies::tally(
                self.tally,
                is_saved.then_some(streak),
                has_won,
            ));
        }
        self.result.extend(ending.notes.clone());
        self.farewell = ending.farewell.clone();
        self.unfinished = None;
        context.ui.end(board, self.result.clone());
        context.show_warnings();
        ending
    }

    pub fn set_aside(&mut self, play: &Play, context: &mut Context) {
        self.unfinished = None;
        let round = play.round();
        let word = &round.entry().text;
        let is_saved = context.store.set_aside(&play.saved).is_ok();
        // Everyone gets the same daily word, so leaving the round must not give it away.
        let is_daily = play.saved.mode.day().is_some();
        let note = match is_saved {
            true => sentences::leaving_saved(context.store.player()),
            false if round.board().is_computers_turn() => return,
            false if is_daily => Tone::Plain.note(tr!("This round is not saved.")),
            false => Tone::Plain.note(tr!("This round is not saved. The word was {word}.", word)),
        };
        self.unfinished = Some((note, is_saved));
    }

    /// Sets aside a round that was never shown, so there is no word to give away if that fails.
    pub fn keep_place(&mut self, next: &Play, context: &mut Context) {
        if context.store.set_aside(&next.saved).is_ok() {
            self.unfinished = Some((sentences::leaving_saved(context.store.player()), true));
        }
    }

    /// A round that was not saved is told of at once, since the session goes on.
    pub fn pause(&mut self, ui: &mut dyn Ui) {
        if let Some((note, _)) = self.unfinished.take_if(|(_, is_saved)| !*is_saved) {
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
