//! The one loop that every mode runs through: prompt, validate, test, render, "Play again?".
//!
//! `Game` asks through `context.ui`. On the full screen a guess is typed into dialoguer's `Input`
//! (see ui/keyboard/prompts.rs), or with `--keys` is a single key. In plain mode it is a line of
//! standard input.

use super::again::{self, Again};
use super::aloud::{self, Event};
use super::recap::Recap;
use super::{commands, hints};
use crate::language::{Command, tr};
use crate::modes::{AfterRound, Context, Ending, GameSetup, Play, WordPicker};
use crate::rules::{Board, Guess, Move, Refusal};
use crate::ui::{
    Exit, Meaning, Next, Page, Question, big_letters, command_in, interpret, replies, sentences,
};

/// A line that the game accepts during a round.
enum Input {
    Guess(Guess),
    Command(Command),
}

/// The loop that every mode runs through. It does four things for each guess:
///
/// 1. It **prompts** for a line, through dialoguer on the full screen.
/// 2. It **validates** the line, which gives a guess, a command or a refusal that costs nothing.
/// 3. It **tests** the guess against the [`Word`](crate::rules::Word), which opens each
///    [`Letter`](crate::rules::Letter) that matches.
/// 4. It **renders** the [`Board`](crate::rules::Board) that the player may now see.
///
/// When the round is over, it asks "Play again?". To read the loop, start at `take_turns` in the source.
pub struct Game<'a> {
    context: &'a mut Context,
    recap: &'a mut Recap,
    picker: Box<dyn WordPicker>,
}

impl<'a> Game<'a> {
    /// Plays round after round, and returns where the player wants to go.
    pub(super) fn run(
        setup: GameSetup,
        context: &'a mut Context,
        recap: &'a mut Recap,
    ) -> Result<Next, Exit> {
        let mut game = Self {
            context,
            recap,
            picker: setup.picker,
        };
        if let Some(ending) = setup.left_off
            && let Some(next) = game.offer_the_rest(&ending)?
        {
            return Ok(next);
        }
        let mut first = setup.first;
        loop {
            let play = match first.take() {
                Some(play) => play,
                None => game.picker.next_round(game.context)?,
            };
            if let Some(next) = game.play_round(play)? {
                return Ok(next);
            }
        }
    }

    /// Plays one round, and returns where the player goes, unless that is to another round.
    fn play_round(&mut self, mut play: Play) -> Result<Option<Next>, Exit> {
        self.introduce(&play);
        loop {
            if let Err(exit) = self.take_turns(&mut play) {
                // Even after Ctrl-C, which arrives as an exit, the round is put somewhere safe.
                self.recap.set_aside(&play, self.context);
                return Err(exit);
            }
            let ending = self.recap.finish(&play, self.picker.as_mut(), self.context);
            let answer = self.ask_to_play_again(&mut play, &ending);
            if !matches!(answer, Ok(None)) {
                self.keep_place(&ending)?;
                return answer;
            }
            if play.is_over() {
                return Ok(None);
            }
            // The player has taken back their last answer to the computer, so the round goes on.
            self.recap.end_with(Vec::new());
        }
    }

    fn take_turns(&mut self, play: &mut Play) -> Result<(), Exit> {
        self.render(play.board());
        while !play.is_over() {
            let line = self.prompt(play)?;
            let before = play.board();
            match Self::validate(&line, play) {
                Ok(Input::Guess(guess)) => self.test(guess, play),
                Ok(Input::Command(command)) => commands::obey(command, play, self.context)?,
                Err(refusal) => self.refuse(&line, &refusal, play),
            }
            if !play.is_over() {
                let board = play.board();
                self.context
                    .ui
                    .say_all(replies::about_the_stars(&before, &board));
                self.render(board);
            }
        }
        Ok(())
    }

    /// The round is saved once its board has been drawn, so that no key waits for the disk.
    fn prompt(&mut self, play: &mut Play) -> Result<String, Exit> {
        let Context { ui, store, .. } = self.context;
        let question = play.opponent.question(&play.round, ui.as_mut())?;
        let mut unsaved = Some(&*play);
        let mut save = || {
            if let Some(play) = unsaved.take() {
                let _tried_again_after_the_next_move = store.save_round(&play.to_saved());
            }
        };
        ui.ask_while(&question, &mut save)
    }

    fn validate(line: &str, play: &mut Play) -> Result<Input, Refusal> {
        // The space bar says the clue again. It never asks for one, which would cost a star.
        if line == " " && play.board().clue.is_some() {
            return Ok(Input::Command(Command::Clue));
        }
        match interpret(line, || play.opponent.fit(line, &play.round)) {
            Meaning::Answer => play.opponent.validate(line, &play.round).map(Input::Guess),
            Meaning::Command(command) => Ok(Input::Command(command)),
            Meaning::Unclear(refusal) => Err(refusal),
        }
    }

    /// Tests a guess against the word, and says what came of it.
    fn test(&mut self, guess: Guess, play: &mut Play) {
        // Most opponents keep to one secret. The evil snowman picks another for each guess.
        if let Some(secret) = play
            .opponent
            .pick_secret(&guess, &play.round, &mut self.context.rng)
        {
            play.round = play.round.replayed(&secret, play.round.moves());
        }
        play.round.play(Move::Guess(guess));
        self.reply_to_the_guess(play);
    }

    fn reply_to_the_guess(&mut self, play: &Play) {
        let board = &play.board();
        let ui = &mut self.context.ui;
        if let Some(turn) = board.turns.last() {
            ui.say(replies::to_a_guess(turn, board));
            if turn.is_miss() && !play.is_over() {
                ui.say_all(hints::tips_after(&turn.guess, board));
                ui.say_all(hints::offer_of_the_clue(board).into_iter().collect());
            }
        }
        if !play.is_over() {
            ui.say_all(self.recap.snowman.during(play).into_iter().collect());
        }
        let brings_the_clue = play.round.has_just_been_rescued();
        if brings_the_clue {
            ui.say(sentences::clue_of(board));
        }
        aloud::tell(Event::Guess { brings_the_clue }, board, self.context);
    }

    /// The display draws the board when it next asks a question.
    fn render(&mut self, board: Board) {
        self.context.show_warnings();
        self.context.ui.render(board);
    }

    /// Asks "Play again?", and returns where the player goes. `None` means another round, or that
    /// an undo has reopened this one.
    fn ask_to_play_again(
        &mut self,
        play: &mut Play,
        ending: &Ending,
    ) -> Result<Option<Next>, Exit> {
        if play.opponent.after_round(&play.round, self.context)? == AfterRound::Undo {
            commands::obey(Command::Undo, play, self.context)?;
        }
        if let Some(card) = &ending.card {
            self.turn_to(card, play)?;
        }
        while play.is_over() {
            match again::ask(ending, play.board().is_computers_turn(), self.context)? {
                Again::Yes => break,
                Again::Leave(next) => return Ok(Some(next)),
                Again::Command(command) => commands::obey(command, play, self.context)?,
                Again::Unclear => commands::remind_how_to_go_on(play, self.context),
            }
        }
        Ok(None)
    }

    /// Shows the day's card. On the full screen the card replaces the result, so the game first
    /// waits for Enter.
    fn turn_to(&mut self, card: &Page, play: &mut Play) -> Result<(), Exit> {
        while self.context.ui.is_a_screen() {
            let line = self
                .context
                .ui
                .ask(&Question::Wait(tr!("Enter to see your card")))?;
            match command_in(&line) {
                Some(command) => commands::obey(command, play, self.context)?,
                None => break,
            }
        }
        self.context.ui.show(card.clone());
        Ok(())
    }

    /// Shows how a game stood when it was left. `None` if the player goes on with it.
    fn offer_the_rest(&mut self, ending: &Ending) -> Result<Option<Next>, Exit> {
        if let Some(card) = &ending.card {
            self.context.ui.show(card.clone());
            self.recap.end_with(Vec::new());
            self.recap.keep_the_line_to_send(card);
        }
        loop {
            match again::ask(ending, false, self.context)? {
                Again::Yes => return Ok(None),
                Again::Leave(next) => return Ok(Some(next)),
                Again::Command(_) | Again::Unclear => {
                    self.context.ui.advise(sentences::yes_no_or_menu())
                }
            }
        }
    }

    /// Someone who leaves a list between two words can continue from the next.
    fn keep_place(&mut self, ending: &Ending) -> Result<(), Exit> {
        if ending.can_be_continued && self.context.store.saves() {
            let next = self.picker.next_round(self.context)?;
            self.recap.keep_place(&next, self.context);
        }
        Ok(())
    }

    fn introduce(&mut self, play: &Play) {
        let board = play.board();
        let mut heading = play.heading.clone();
        if let Some(player) = self.context.store.player()
            && play.mode.counts_for_player()
        {
            heading.player = player.name().into();
        }
        heading.can_be_big = big_letters::can_draw(&play.round.entry().text);
        self.context.ui.begin(&board, &heading);
        aloud::tell(Event::Start, &board, self.context);
        if let Some(note) = play
            .introduction
            .clone()
            .or(sentences::other_script(&board))
        {
            self.context.ui.say(note);
        } else {
            self.context.ui.say_all(self.recap.explain_par(&board));
        }
        self.context
            .ui
            .say_all(self.recap.snowman.before(play).into_iter().collect());
    }

    fn refuse(&mut self, line: &str, refusal: &Refusal, play: &mut Play) {
        // A near miss costs nothing, but is remembered as a wrong spelling.
        if let Some(misspelling) = play.round.near_miss(line, refusal) {
            play.round.play(misspelling);
        }
        let board = play.board();
        self.context.ui.say(replies::refusal(refusal, line, &board));
        if let Refusal::AlreadyTried(guess) = refusal {
            self.context.ui.say_all(hints::tips_after(guess, &board));
        }
        let event = match refusal {
            &Refusal::AlreadyTried(Guess::Letter(key)) => Event::AlreadyTried(key),
            _ => Event::IdleKey,
        };
        aloud::tell(event, &board, self.context);
    }
}
