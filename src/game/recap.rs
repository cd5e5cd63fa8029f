//! What is said when a round stops, and what is left on the screen when the session ends.

use std::io;

use super::find::Find;
use super::snowman::{News, Snowman};
use crate::language::{tr, trn};
use crate::modes::{Context, Ending, Play, WordPicker};
use crate::rules::Board;
use crate::store::record::Tally;
use crate::store::{SavedMode, Store};
use crate::ui::{Note, Page, Tone, Ui, results, sentences};

const ROUNDS_BETWEEN_TIPS: usize = 6;
/// A streak that is shorter than this is not announced.
const SHORTEST_STREAK: usize = 3;

#[derive(Default)]
pub struct Recap {
    pub snowman: Snowman,
    has_explained_par: bool,
    /// The tally counts the player's own rounds in this visit.
    tally: Tally,
    /// The total is the sum of those rounds' scores. It is `None` until a round with a par is won.
    total: Option<i32>,
    /// These notes give the last round's answer and the tally.
    result: Vec<Note>,
    farewell: Vec<Note>,
    /// This note says what became of a round that was left halfway. The flag is true if the round
    /// was saved.
    unfinished: Option<(Note, bool)>,
}

impl Recap {
    /// Saves a round that has ended, and shows its result.
    pub fn finish(
        &mut self,
        play: &Play,
        picker: &mut dyn WordPicker,
        context: &mut Context,
    ) -> Ending {
        let (saved, board) = (&play.to_saved(), play.board());
        let streak = context.store.wins_in_a_row();
        let find = Find::of(play, &mut context.store);
        let is_saved = context.store.finish_round(saved, context.today()).is_ok();
        let find = find.filter(|_| is_saved);
        let ending = picker.finish(saved, context);
        let has_won = board.player_has_won();
        let mut news = News {
            has_found_its_category: find.as_ref().is_some_and(Find::ends_its_category),
            best_streak: None,
        };
        self.result = results::of(&board, saved.mode == SavedMode::List);
        self.result.extend(results::stars(&board));
        let is_daily = saved.mode.day().is_some();
        self.result.extend(
            find.filter(|find| !is_daily || find.reaches_a_goal())
                .map(|find| find.note()),
        );
        if saved.mode.counts_for_player() {
            let moves_the_streak = is_saved && saved.mode.moves_the_streak(has_won);
            if moves_the_streak && has_won && is_a_new_best(streak + 1, &mut context.store) {
                news.best_streak = Some(streak + 1);
            }
            self.count(play, moves_the_streak.then_some(streak));
        }
        self.result.extend(ending.notes.clone());
        self.farewell = ending.farewell.clone();
        self.unfinished = None;
        let mut shown = self.result.clone();
        shown.extend(self.review_tip(&board).filter(|_| ending.notes.is_empty()));
        shown.extend(self.snowman.after(play, &news));
        if let Some(card) = &ending.card {
            self.keep_the_line_to_send(card);
        }
        if context.ui.is_a_screen() {
            context.store.note_a_round_on_the_screen();
        }
        context.ui.end(board, shown);
        context.show_warnings();
        ending
    }

    fn count(&mut self, play: &Play, streak: Option<usize>) {
        let has_won = play.board().player_has_won();
        self.tally.count(has_won);
        if let Some(score) = play.round.score() {
            *self.total.get_or_insert(0) += score;
        }
        let total = self.total.filter(|_| play.round.scorecard().is_some());
        // A day has a total and a streak of its own.
        if play.mode.day().is_none() {
            self.result
                .push(results::tally(self.tally, total, streak, has_won));
        }
    }

    /// A line that is meant to be copied is left on the screen after the game.
    pub fn keep_the_line_to_send(&mut self, card: &Page) {
        let lines = card.notes.iter().filter(|note| note.tone == Tone::Share);
        self.result.extend(lines.cloned());
    }

    /// Suggests `/review` now and then, after a round in which the review has something to say.
    fn review_tip(&self, board: &Board) -> Option<Note> {
        let is_due = self.tally.played % ROUNDS_BETWEEN_TIPS == 2;
        let has_a_story =
            board.misses() > 0 && !board.is_for_a_child() && !board.is_computers_turn();
        (is_due && has_a_story)
            .then(|| Tone::Aside.only_on_screen(tr!("Luck or skill? Type /review to see.")))
    }

    /// Explains par once in a session, at the first round that has a par.
    pub fn explain_par(&mut self, board: &Board) -> Vec<Note> {
        let Some(card) = board
            .scorecard
            .filter(|card| card.par > 0 && !self.has_explained_par)
        else {
            return Vec::new();
        };
        self.has_explained_par = true;
        vec![Tone::Aside.only_on_screen(trn!(
            "Par {count}: win with no more than one miss for three stars.",
            "Par {count}: win with no more than {count} misses for three stars.",
            card.par.into()
        ))]
    }

    pub fn set_aside(&mut self, play: &Play, context: &mut Context) {
        self.unfinished = None;
        let round = &play.round;
        let word = &round.entry().text;
        let saved = play.to_saved();
        let is_saved = context.store.set_aside(&saved).is_ok();
        // Everyone gets the same daily word, so leaving the round must not give it away.
        let is_daily = play.mode.day().is_some();
        let note = match is_saved {
            true if !saved.is_under_way() => return,
            true => sentences::leaving_saved(context.store.player()),
            false if round.board().is_computers_turn() => return,
            false if is_daily => Tone::Plain.note(tr!("This round is not saved.")),
            false => Tone::Plain.note(tr!("This round is not saved. The word was {word}.", word)),
        };
        self.unfinished = Some((note, is_saved));
    }

    /// Sets aside a round that was never shown, so there is no word to give away if that fails.
    pub fn keep_place(&mut self, next: &Play, context: &mut Context) {
        if context.store.set_aside(&next.to_saved()).is_ok() {
            self.unfinished = Some((sentences::leaving_saved(context.store.player()), true));
        }
    }

    /// Says at once if a round could not be saved, since the session goes on.
    pub fn pause(&mut self, ui: &mut dyn Ui) {
        if let Some((note, _)) = self.unfinished.take_if(|(_, is_saved)| !*is_saved) {
            ui.say(note);
        }
    }

    /// Leaves these notes on the screen after the game, in place of the last result.
    pub fn end_with(&mut self, notes: Vec<Note>) {
        self.result = notes;
    }

    pub fn close(mut self, last_words: Vec<Note>, ui: &mut dyn Ui) -> io::Result<()> {
        self.farewell.extend(last_words);
        self.farewell.extend(self.unfinished.map(|(note, _)| note));
        ui.close(self.result, self.farewell)
    }
}

/// A streak is announced when it passes the old best, and again at every fifth win.
fn is_a_new_best(streak: usize, store: &mut Store) -> bool {
    if streak < SHORTEST_STREAK {
        return false;
    }
    let old_best = store.best_earlier_streak(streak);
    streak == (old_best + 1).max(SHORTEST_STREAK) || streak > old_best && streak.is_multiple_of(5)
}
