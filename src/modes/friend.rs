//! A person supplies the secret: to a friend at the same keyboard, or as a code to send.

use std::io;

use super::Chooser;
use crate::rules::{Entry, Input, Mode, Outcome, Round, Score, Settings};
use crate::ui::{Note, Page, Question, Tone, Ui, sentences};
use crate::words::code;

pub struct Friend {
    settings: Settings,
    score: Score,
}

impl Friend {
    pub fn new(settings: Settings, score: Score) -> Self {
        Self { settings, score }
    }

    fn standing(&self) -> Option<Note> {
        let [first, second] = self.score.found;
        let standing = format!("Score: Player 1 has {first}, Player 2 has {second}.");
        (self.score.rounds > 0).then(|| Tone::Advice.note(standing))
    }
}

impl Chooser for Friend {
    fn deal(&mut self, ui: &mut dyn Ui) -> io::Result<Option<Round>> {
        let (mode, guesser) = (Mode::Friend(self.score), self.score.guesser());
        let request = format!(
            "Player {}, think of a word or phrase. Player {guesser}, look away!",
            3 - guesser
        );
        let entry = ask_for_entry(ui, mode, &request)?;
        Ok(entry.map(|entry| Round::new(entry, mode, self.settings)))
    }

    fn progress(&self) -> Option<String> {
        Some(format!("Player {} guesses", self.score.guesser()))
    }

    fn finish(&mut self, round: &Round) -> Option<Note> {
        self.score.count(round.outcome() == Some(Outcome::Won));
        self.standing()
    }

    fn offer(&self, _: &Round) -> Option<String> {
        Some(format!("Player {}'s turn to guess", self.score.guesser()))
    }

    fn farewell(&self) -> Vec<Note> {
        Vec::from_iter(self.standing())
    }
}

/// Takes a secret, but for someone who is somewhere else.
#[derive(Default)]
pub struct Challenger {
    code: Option<String>,
}

impl Chooser for Challenger {
    fn deal(&mut self, ui: &mut dyn Ui) -> io::Result<Option<Round>> {
        let request = "Think of a word or phrase, and I will turn it into a code to send.";
        self.code = ask_for_entry(ui, Mode::Challenge, request)?
            .as_ref()
            .map(code::encode);
        Ok(None)
    }

    fn farewell(&self) -> Vec<Note> {
        let lines = |code| {
            [
                Tone::Plain.note("Send this line to a friend:"),
                Tone::Share.note(format!("snowman challenge {code}")),
            ]
        };
        self.code.iter().flat_map(lines).collect()
    }
}

fn ask_for_entry(ui: &mut dyn Ui, mode: Mode, request: &str) -> io::Result<Option<Entry>> {
    ui.show(Page::saying(&sentences::mode_title(mode), request));
    let ask_secret = Question::Secret("Your secret (hidden)".into());
    let ask_clue = Question::Line("A clue, or Enter for none".into());
    while let Some(secret) = ui.ask(&ask_secret)?.filter(|line| !Input::is_quit(line)) {
        if Input::command(&secret).is_some() {
            ui.say(Tone::Advice.note("Type a word for your friend to guess, or /quit to leave."));
        } else if let Err(why) = Entry::new(&secret, "", "") {
            ui.say(sentences::unplayable(why));
        } else {
            let clue = ui.ask(&ask_clue)?.unwrap_or_default();
            return Ok(Entry::new(&secret, "", &clue)
                .ok()
                .filter(|_| !Input::is_quit(&clue)));
        }
    }
    Ok(None)
}
