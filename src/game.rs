//! The one loop that every mode runs through: prompt, validate, test, render, "Play again?".

use std::cell::OnceCell;
use std::io;

use chrono::NaiveDate;

use crate::modes::Chooser;
use crate::rules::text::{clean, length};
use crate::rules::{Command, Input, Mode, Move, Round, keys_of};
use crate::solver::{Dictionary, Keys, Solver, review};
use crate::store::record::{self, Tally};
use crate::store::{Finished, Store};
use crate::ui::{Note, Tone, Ui, pages, sentences, speaks_utf8};
use crate::words::dictionary;

pub struct Game {
    ui: Box<dyn Ui>,
    chooser: Box<dyn Chooser>,
    store: Store,
    today: fn() -> NaiveDate,
    /// Loaded at the first hint or review, since most rounds need neither.
    dictionary: OnceCell<Dictionary>,
    /// For each round finished so far, whether the player won it.
    wins: Vec<bool>,
    /// The last answer and the tally.
    recap: Vec<Note>,
    farewell: Vec<Note>,
}

/// What the player wants once a round has stopped.
enum Next {
    AnotherRound,
    SameRound,
    Leave,
}

impl Game {
    pub fn new(
        ui: Box<dyn Ui>,
        chooser: Box<dyn Chooser>,
        store: Store,
        today: fn() -> NaiveDate,
    ) -> Self {
        Self {
            ui,
            chooser,
            store,
            today,
            dictionary: OnceCell::new(),
            wins: Vec::new(),
            recap: Vec::new(),
            farewell: Vec::new(),
        }
    }

    /// Plays `first`, if there is one, and then the chooser's rounds until the player leaves.
    pub fn run(mut self, first: Option<Round>) -> io::Result<()> {
        let played = self.play_rounds(first);
        // Even after Ctrl-C, which arrives as an error, the player is told where things stand.
        self.pass_on_warnings();
        let farewell = [self.chooser.farewell(), self.farewell].concat();
        played.and(self.ui.close(self.recap, farewell))
    }

    fn play_rounds(&mut self, mut first: Option<Round>) -> io::Result<()> {
        while let Some(mut round) = self.take_or_deal(first.take())? {
            let next = self.play(&mut round);
            if round.outcome().is_none() {
                self.leave_unfinished(&round);
            }
            if let Next::Leave = next? {
                break;
            }
        }
        Ok(())
    }

    fn play(&mut self, round: &mut Round) -> io::Result<Next> {
        loop {
            self.keep_and_render(round);
            let Some(line) = self.ui.ask(&self.chooser.question(round))? else {
                return Ok(Next::Leave);
            };
            match self.chooser.validate(&line, round) {
                Ok(Input::Move(played)) => self.test(played, round),
                Ok(Input::Command(Command::Quit)) => return Ok(Next::Leave),
                Ok(Input::Command(command)) => self.obey(command, round),
                Err(refusal) => self.ui.say(Tone::Advice.note(refusal)),
            }
            if round.outcome().is_some() {
                self.finish(round);
                match self.play_again(round)? {
                    Next::SameRound => {}
                    next => return Ok(next),
                }
            }
        }
    }

    fn keep_and_render(&mut self, round: &Round) {
        // Kept before it is shown, so that not even `kill -9` loses a board that the player saw.
        self.store.keep(round);
        self.pass_on_warnings();
        self.ui.render(round.board());
    }

    fn test(&mut self, played: Move, round: &mut Round) {
        round.play(played.clone());
        let board = round.board();
        let note = match played {
            Move::Guess(_) => board
                .turns
                .last()
                .map(|turn| sentences::reply(turn, board.mode)),
            Move::Clue => Some(
                board
                    .clue
                    .as_deref()
                    .map_or(Tone::Advice.note(sentences::NO_CLUE), sentences::clue),
            ),
            Move::Hint => Some(sentences::hint(
                self.with_solver(round, |solver| solver.advise(&board)),
            )),
            Move::GiveUp => None,
        };
        self.say_all(note);
    }

    fn obey(&mut self, command: Command, round: &mut Round) {
        match command {
            Command::Undo => {
                let note = self.chooser.undo(round);
                self.ui.say(Tone::Advice.note(note));
            }
            Command::Review if round.mode() != Mode::Reverse => self.review(round),
            // The computer's own guesses have no review, and the help says what there is instead.
            _ => self.say_all(sentences::help(round.mode())),
        }
    }

    fn play_again(&mut self, round: &mut Round) -> io::Result<Next> {
        let question = sentences::play_again(self.chooser.offer(round), round.mode());
        while let Some(line) = self.ui.ask(&question)? {
            let answer = clean(&line).to_lowercase();
            match (answer.as_str(), Input::command(&answer)) {
                ("y" | "yes", _) => return Ok(Next::AnotherRound),
                ("n" | "no", _) | (_, Some(Input::Command(Command::Quit))) => break,
                (_, Some(Input::Command(command @ (Command::Review | Command::Undo)))) => {
                    self.obey(command, round)
                }
                _ => self.ui.say(Tone::Advice.note(sentences::YES_OR_NO)),
            }
            // An undo has reopened the round.
            if round.outcome().is_none() {
                self.wins.pop();
                self.recap.clear();
                return Ok(Next::SameRound);
            }
        }
        Ok(Next::Leave)
    }

    fn take_or_deal(&mut self, first: Option<Round>) -> io::Result<Option<Round>> {
        let round = match first {
            None => self.chooser.deal(self.ui.as_mut())?,
            first => first,
        };
        if let Some(round) = &round {
            let board = round.board();
            self.ui.begin(&board, self.chooser.progress());
            self.say_all(sentences::introduction(&board));
        }
        Ok(round)
    }

    fn finish(&mut self, round: &Round) {
        let (board, today) = (round.board(), (self.today)());
        self.wins.push(board.player_has_won());
        let history = self.store.add_to_history(round, today);
        let tally = Tally::of(self.wins.iter().copied());
        self.recap = sentences::result(&board);
        self.recap
            .push(sentences::tally(tally, history.map(record::current_streak)));
        if let (Mode::Daily(_), Some(history)) = (board.mode, history) {
            self.recap.push(sentences::daily_streak(
                record::daily_streak(history, today).current,
            ));
        }
        self.recap
            .extend(sentences::share(&Finished::of(round, today), speaks_utf8()));
        let result = self.recap.iter().cloned().chain(self.chooser.finish(round));
        self.ui.end(board, result.collect());
        self.pass_on_warnings();
    }

    fn leave_unfinished(&mut self, round: &Round) {
        if self.store.keep(round) {
            self.store.tidy();
            self.farewell.push(sentences::leaving_kept());
        } else if round.mode() != Mode::Reverse {
            self.farewell
                .push(sentences::leaving_unkept(&round.entry().text));
        }
    }

    fn review(&mut self, round: &Round) {
        if round.outcome().is_none() {
            return self.ui.say(Tone::Advice.note(sentences::REVIEW_LATER));
        }
        let steps = self.with_solver(round, |solver| review::steps(solver, round.history()));
        self.ui.show(pages::review(&steps, round.mode()));
    }

    /// The solver is given the player's list, if there is one, but is never told the secret.
    fn with_solver<T>(&self, round: &Round, think: impl FnOnce(&Solver<'_>) -> T) -> T {
        let board = round.board();
        let list = self
            .chooser
            .list()
            .iter()
            .filter(|entry| length(&entry.text) == board.slots.len());
        let list: Vec<Box<Keys>> = list
            .map(|entry| keys_of(&entry.text, board.settings.accents))
            .collect();
        let dictionary = self
            .dictionary
            .get_or_init(|| Dictionary::new(dictionary::entries()));
        think(&Solver::new(dictionary, &list))
    }

    fn pass_on_warnings(&mut self) {
        let warnings = self.store.new_warnings().into_iter();
        self.say_all(warnings.map(|warning| Tone::Warning.note(warning)));
    }

    fn say_all(&mut self, notes: impl IntoIterator<Item = Note>) {
        notes.into_iter().for_each(|note| self.ui.say(note));
    }
}
