//! The one loop that every mode runs through: prompt, validate, test, render, "Play again?".
//!
//! `Game` asks through `context.ui`. On the full screen a guess is typed into dialoguer's `Input`
//! (see ui/keyboard/prompts.rs), or with `--keys` is a single key. In plain mode it is a line of
//! standard input.

use super::aloud::{self, Event};
use super::hints;
use super::recap::Recap;
use crate::language::{command_named, tr};
use crate::modes::{AfterRound, Context, Ending, GameSetup, Play, WordPicker};
use crate::rules::text::{clean, length};
use crate::rules::{Board, Command, Guess, Input, Move, Refusal, Round};
use crate::ui::{Exit, Next, Question, big_letters, replies, sentences};

pub struct Game<'a> {
    context: &'a mut Context,
    recap: &'a mut Recap,
    picker: Box<dyn WordPicker>,
}

impl<'a> Game<'a> {
    /// Plays round after round, and returns where the player wants to go.
    pub fn run(
        setup: GameSetup,
        context: &'a mut Context,
        recap: &'a mut Recap,
    ) -> Result<Next, Exit> {
        let mut game = Self {
            context,
            recap,
            picker: setup.picker,
        };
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
        self.render(play);
        while !play.is_over() {
            let line = self.prompt(play)?;
            match Self::validate(&line, play) {
                Ok(Input::Move(next)) => self.test(next, play),
                Ok(Input::Command(command)) => self.obey(command, play)?,
                Err(refusal) => self.refuse(&line, &refusal, play),
            }
            if !play.is_over() {
                self.render(play);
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
            return Ok(Input::Move(Move::Clue));
        }
        match bare_command(line, &play.round) {
            Some(command) => Ok(command),
            None => play.opponent.validate(line, &play.round),
        }
    }

    /// Tests a guess against the word, or plays another move, and says what came of it.
    fn test(&mut self, next: Move, play: &mut Play) {
        let (opponent, round) = (&mut play.opponent, &mut play.round);
        // Most opponents keep to one secret. The evil snowman picks another for each guess.
        if let Move::Guess(guess) = &next
            && let Some(secret) = opponent.pick_secret(guess, round, &mut self.context.rng)
        {
            *round = round.replayed(&secret, round.moves());
        }
        round.play(next.clone());
        let board = round.board();
        let event = match next {
            Move::Guess(_) => self.reply_to_the_guess(play, &board),
            Move::Clue => {
                self.context.ui.say(sentences::clue_of(&board));
                Event::Clue
            }
            Move::Hint => {
                let key = hints::letter_for(play);
                self.context.ui.say(hints::hint(key, play));
                Event::Hint(key)
            }
            Move::GiveUp | Move::Misspelling(_) => Event::GaveUp,
        };
        aloud::tell(event, &board, self.context);
    }

    fn reply_to_the_guess(&mut self, play: &Play, board: &Board) -> Event {
        let ui = &mut self.context.ui;
        if let Some(turn) = board.turns.last() {
            ui.say(replies::to_a_guess(turn, board));
            if turn.is_miss() && !play.is_over() {
                ui.say_all(hints::tips_after(&turn.guess, board));
            }
        }
        if !play.is_over() {
            ui.say_all(self.recap.snowman.during(play).into_iter().collect());
        }
        let brings_the_clue = play.round.has_just_been_rescued();
        if brings_the_clue {
            ui.say(sentences::clue_of(board));
        }
        Event::Guess { brings_the_clue }
    }

    /// The display draws the board when it next asks a question.
    fn render(&mut self, play: &Play) {
        self.context.show_warnings();
        self.context.ui.render(play.board());
    }

    /// `None` for a yes, or once an undo has reopened the round.
    fn ask_to_play_again(
        &mut self,
        play: &mut Play,
        ending: &Ending,
    ) -> Result<Option<Next>, Exit> {
        if play.opponent.after_round(&play.round, self.context)? == AfterRound::Undo {
            self.obey(Command::Undo, play)?;
        }
        let question = Question::PlayAgain {
            next: ending.next.clone(),
            can_undo: play.board().is_computers_turn(),
        };
        while play.is_over() {
            let answer = clean(&self.context.ui.ask(&question)?);
            if sentences::is_yes(&answer) {
                break;
            } else if sentences::is_no(&answer) {
                return Ok(Some(Next::Quit));
            } else if sentences::is_menu(&answer) {
                return Ok(Some(Next::Menu));
            } else if let Some(Input::Command(command)) =
                Input::command(&answer).or(bare_command(&answer, &play.round))
            {
                self.obey(command, play)?;
            } else {
                let advice = tr!("Type y for another round, n to stop, or m for the menu.");
                self.context.ui.advise(advice);
            }
        }
        Ok(None)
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
        aloud::tell(Event::Clue, &board, self.context);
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
        if let Some(misspelling) = Input::near_miss(line, &play.round) {
            play.round.play(misspelling);
        }
        let board = play.board();
        self.context.ui.say(replies::refusal(refusal, line, &board));
        if let Refusal::AlreadyTried(guess) = refusal {
            self.context.ui.say_all(hints::tips_after(guess, &board));
        }
        if let &Refusal::AlreadyTried(Guess::Letter(key)) = refusal {
            aloud::tell(Event::AlreadyTried(key), &board, self.context);
        }
    }

    fn obey(&mut self, command: Command, play: &mut Play) -> Result<(), Exit> {
        let ui = &mut self.context.ui;
        let board = play.board();
        match command {
            Command::Undo if !board.is_computers_turn() => {
                ui.advise(tr!("You cannot take a guess back."))
            }
            Command::Undo if play.round.undo() => ui.advise(tr!("Your last answer is taken back.")),
            Command::Undo => ui.advise(tr!("There is no answer to take back yet.")),
            Command::Review if board.is_computers_turn() => ui.say_all(replies::help(&board)),
            Command::Review if play.is_over() => ui.show(hints::review(play)),
            Command::Review => ui.advise(tr!(
                "Finish the round first, and then type /review to look back at it."
            )),
            Command::Help => {
                ui.say_all(replies::help(&board));
                aloud::tell(Event::Help, &board, self.context);
            }
            Command::Menu => return Err(Exit::Menu),
            Command::Quit => return Err(Exit::Quit),
        }
        Ok(())
    }
}

fn bare_command(line: &str, round: &Round) -> Option<Input> {
    // A single letter is always a guess, whatever a language calls its commands.
    if length(line) < 2 {
        return None;
    }
    Input::bare_command(command_named(&clean(line))?, line, round)
}
