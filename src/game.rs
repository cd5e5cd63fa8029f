//! The one loop that every mode runs through: prompt, validate, test, render, "Play again?".
//!
//! Every prompt is `kit.ui.ask`. In a terminal that is a dialoguer `Input` (see ui/prompts.rs),
//! and in plain mode it is a line of standard input.

use crate::hints;
use crate::modes::{Context, CurrentRound, Ending, GameSetup, WordPicker};
use crate::recap::Recap;
use crate::rules::text::clean;
use crate::rules::{Command, Input, Move};
use crate::ui::{Exit, Tone, sentences};

pub struct Game<'a> {
    context: &'a mut Context,
    recap: &'a mut Recap,
    picker: Box<dyn WordPicker>,
}

impl<'a> Game<'a> {
    /// Plays round after round, and returns where the player wants to go.
    pub fn run(
        GameSetup { mut first, picker }: GameSetup,
        context: &'a mut Context,
        recap: &'a mut Recap,
    ) -> Exit {
        let mut game = Self {
            context,
            recap,
            picker,
        };
        loop {
            let deal = first
                .take()
                .map_or_else(|| game.picker.deal(game.context), Ok);
            if let Err(exit) = deal.and_then(|deal| game.play(deal)) {
                return exit;
            }
        }
    }

    fn play(&mut self, mut deal: CurrentRound) -> Result<(), Exit> {
        self.introduce(&deal);
        loop {
            // Even after Ctrl-C, which arrives as an exit, the round is put somewhere safe.
            self.take_turns(&mut deal)
                .inspect_err(|_| self.recap.set_aside(&deal, self.context))?;
            let ending = self
                .recap
                .finish(&deal.saved, self.picker.as_mut(), self.context);
            self.play_again(&mut deal, &ending)?;
            if deal.saved.round.outcome().is_some() {
                return Ok(());
            }
            self.recap.take_back();
        }
    }

    fn take_turns(&mut self, deal: &mut CurrentRound) -> Result<(), Exit> {
        while deal.saved.round.outcome().is_none() {
            let line = self.render_and_prompt(deal)?;
            match deal.opponent.validate(&line, &deal.saved.round) {
                Ok(Input::Move(next)) => self.test(next, deal),
                Ok(Input::Command(command)) => self.obey(command, deal),
                Err(refusal) => self.refuse(&line, refusal, deal),
            }
        }
        Ok(())
    }

    fn introduce(&mut self, deal: &CurrentRound) {
        let board = deal.saved.round.board();
        self.context.ui.begin(&board, &deal.heading);
        let introduction = deal
            .introduction
            .clone()
            .or(sentences::other_alphabet(&board));
        self.context.ui.say_all(Vec::from_iter(introduction));
    }

    fn render_and_prompt(&mut self, deal: &mut CurrentRound) -> Result<String, Exit> {
        // Kept before it is shown, so that not even `kill -9` loses a board that the player saw.
        self.context.store.keep(&deal.saved);
        self.context.show_warnings();
        let board = deal.saved.round.board();
        let question = deal.opponent.question(&board);
        self.context.ui.render(board);
        self.context.ui.ask(&question)
    }

    fn refuse(&mut self, line: &str, refusal: String, deal: &mut CurrentRound) {
        if let Some(misspelling) = Input::near_miss(line, &deal.saved.round) {
            deal.saved.round.play(misspelling);
        }
        self.context.ui.say(Tone::Advice.note(refusal));
    }

    fn test(&mut self, next: Move, deal: &mut CurrentRound) {
        let round = &mut deal.saved.round;
        if let Move::Guess(guess) = &next
            && let Some(secret) = deal
                .opponent
                .pick_secret(guess, round, &mut self.context.rng)
        {
            *round = round.replayed(&secret, round.moves());
        }
        round.play(next.clone());
        self.context.ui.say(match (next, round.turns().last()) {
            (Move::Guess(_), Some(turn)) => sentences::reply(turn, round.settings().guesser),
            (Move::Clue, _) => sentences::clue_of(&round.board()),
            (Move::Hint, _) => hints::hint(deal),
            _ => return,
        });
    }

    fn obey(&mut self, command: Command, deal: &mut CurrentRound) {
        let (ui, board) = (&mut self.context.ui, deal.saved.round.board());
        match (command, board.is_computers_turn()) {
            (Command::Undo, true) => ui.say(sentences::undone(deal.saved.round.undo())),
            (Command::Undo, false) => ui.say(Tone::Advice.note(sentences::NO_UNDO)),
            (Command::Review, false) if board.outcome.is_some() => ui.show(hints::review(deal)),
            (Command::Review, false) => ui.say(Tone::Advice.note(sentences::REVIEW_LATER)),
            _ => ui.say_all(sentences::help(&board)),
        }
    }

    /// Returns for a yes, or once an undo has reopened the round.
    fn play_again(&mut self, deal: &mut CurrentRound, ending: &Ending) -> Result<(), Exit> {
        let question = sentences::play_again(ending.next.as_deref(), &deal.saved.round.board());
        while deal.saved.round.outcome().is_some() {
            let answer = clean(&self.context.ui.ask(&question)?).to_lowercase();
            match (answer.as_str(), Input::command(&answer)) {
                ("y" | "yes", _) => break,
                ("n" | "no", _) => return Err(Exit::Quit),
                ("m" | "menu", _) => return Err(Exit::Menu),
                (_, Some(Input::Command(command))) => self.obey(command, deal),
                _ => self.context.ui.say(Tone::Advice.note(sentences::YES_OR_NO)),
            }
        }
        Ok(())
    }
}
