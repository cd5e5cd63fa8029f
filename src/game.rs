//! The one loop that every mode runs through: prompt, validate, test, render, "Play again?".
//!
//! Every prompt is `kit.ui.ask`. In a terminal that is a dialoguer `Input` (see ui/prompts.rs),
//! and in plain mode it is a line of standard input.

use crate::coach;
use crate::modes::{Chooser, Deal, Ending, Kit, Plan};
use crate::recap::Recap;
use crate::rules::text::clean;
use crate::rules::{Command, Input, Move};
use crate::ui::{Exit, Tone, sentences};

pub struct Game<'a> {
    kit: &'a mut Kit,
    recap: &'a mut Recap,
    chooser: Box<dyn Chooser>,
}

impl<'a> Game<'a> {
    /// Plays round after round, and returns where the player wants to go.
    pub fn run(Plan { mut first, chooser }: Plan, kit: &'a mut Kit, recap: &'a mut Recap) -> Exit {
        let mut game = Self {
            kit,
            recap,
            chooser,
        };
        loop {
            let deal = first.take().map_or_else(|| game.chooser.deal(game.kit), Ok);
            if let Err(exit) = deal.and_then(|deal| game.play(deal)) {
                return exit;
            }
        }
    }

    fn play(&mut self, mut deal: Deal) -> Result<(), Exit> {
        self.introduce(&deal);
        loop {
            // Even after Ctrl-C, which arrives as an exit, the round is put somewhere safe.
            self.take_turns(&mut deal)
                .inspect_err(|_| self.recap.set_aside(&deal, self.kit))?;
            let ending = self
                .recap
                .finish(&deal.played, self.chooser.as_mut(), self.kit);
            self.play_again(&mut deal, &ending)?;
            if deal.played.round.outcome().is_some() {
                return Ok(());
            }
            self.recap.take_back();
        }
    }

    fn take_turns(&mut self, deal: &mut Deal) -> Result<(), Exit> {
        while deal.played.round.outcome().is_none() {
            let line = self.render_and_prompt(deal)?;
            match deal.keeper.validate(&line, &deal.played.round) {
                Ok(Input::Move(next)) => self.test(next, deal),
                Ok(Input::Command(command)) => self.obey(command, deal),
                Err(refusal) => self.refuse(&line, refusal, deal),
            }
        }
        Ok(())
    }

    fn introduce(&mut self, deal: &Deal) {
        let board = deal.played.round.board();
        self.kit.ui.begin(&board, &deal.heading);
        let introduction = deal
            .introduction
            .clone()
            .or(sentences::other_alphabet(&board));
        self.kit.ui.say_all(Vec::from_iter(introduction));
    }

    fn render_and_prompt(&mut self, deal: &mut Deal) -> Result<String, Exit> {
        // Kept before it is shown, so that not even `kill -9` loses a board that the player saw.
        self.kit.store.keep(&deal.played);
        self.kit.pass_on_warnings();
        let board = deal.played.round.board();
        let question = deal.keeper.question(&board);
        self.kit.ui.render(board);
        self.kit.ui.ask(&question)
    }

    fn refuse(&mut self, line: &str, refusal: String, deal: &mut Deal) {
        if let Some(misspelling) = Input::near_miss(line, &deal.played.round) {
            deal.played.round.play(misspelling);
        }
        self.kit.ui.say(Tone::Advice.note(refusal));
    }

    fn test(&mut self, next: Move, deal: &mut Deal) {
        let round = &mut deal.played.round;
        if let Move::Guess(guess) = &next
            && let Some(secret) = deal.keeper.settle(guess, round, &mut self.kit.dice)
        {
            *round = round.replayed(&secret, round.moves());
        }
        round.play(next.clone());
        self.kit.ui.say(match (next, round.turns().last()) {
            (Move::Guess(_), Some(turn)) => sentences::reply(turn, round.settings().guesser),
            (Move::Clue, _) => sentences::clue_of(&round.board()),
            (Move::Hint, _) => coach::hint(deal),
            _ => return,
        });
    }

    fn obey(&mut self, command: Command, deal: &mut Deal) {
        let (ui, board) = (&mut self.kit.ui, deal.played.round.board());
        match (command, board.is_computers_turn()) {
            (Command::Undo, true) => ui.say(sentences::undone(deal.played.round.undo())),
            (Command::Undo, false) => ui.say(Tone::Advice.note(sentences::NO_UNDO)),
            (Command::Review, false) if board.outcome.is_some() => ui.show(coach::review(deal)),
            (Command::Review, false) => ui.say(Tone::Advice.note(sentences::REVIEW_LATER)),
            _ => ui.say_all(sentences::help(&board)),
        }
    }

    /// Returns for a yes, or once an undo has reopened the round.
    fn play_again(&mut self, deal: &mut Deal, ending: &Ending) -> Result<(), Exit> {
        let question = sentences::play_again(ending.next.as_deref(), &deal.played.round.board());
        while deal.played.round.outcome().is_some() {
            let answer = clean(&self.kit.ui.ask(&question)?).to_lowercase();
            match (answer.as_str(), Input::command(&answer)) {
                ("y" | "yes", _) => break,
                ("n" | "no", _) => return Err(Exit::Quit),
                ("m" | "menu", _) => return Err(Exit::Menu),
                (_, Some(Input::Command(command))) => self.obey(command, deal),
                _ => self.kit.ui.say(Tone::Advice.note(sentences::YES_OR_NO)),
            }
        }
        Ok(())
    }
}
