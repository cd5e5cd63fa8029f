//! A person supplies the secret: to a friend at the same keyboard, or as a code to send.

use std::io;

use super::Chooser;
use crate::rules::{Command, Entry, Input, Mode, Outcome, Round, Settings};
use crate::ui::{Note, Page, Question, Tone, Ui, text};
use crate::words::code;

pub struct Friend {
    settings: Settings,
    /// Player 1 is 0.
    guesser: usize,
    words_found: [usize; 2],
}

impl Friend {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            guesser: 1,
            words_found: [0, 0],
        }
    }

    fn score(&self) -> Note {
        let [first, second] = self.words_found;
        Tone::Advice.note(format!(
            "Score: Player 1 has {first}, Player 2 has {second}."
        ))
    }
}

impl Chooser for Friend {
    fn deal(&mut self, ui: &mut dyn Ui) -> io::Result<Option<Round>> {
        let (chooser, guesser) = (2 - self.guesser, self.guesser + 1);
        let request =
            format!("Player {chooser}, think of a word or phrase. Player {guesser}, look away!");
        let entry = ask_for_entry(ui, Mode::Friend, request)?;
        Ok(entry.map(|entry| Round::new(entry, Mode::Friend, self.settings)))
    }

    fn progress(&self) -> Option<String> {
        Some(format!("Player {} guesses", self.guesser + 1))
    }

    fn finish(&mut self, round: &Round) -> Option<Note> {
        self.words_found[self.guesser] += usize::from(round.outcome() == Some(Outcome::Won));
        self.guesser = 1 - self.guesser;
        Some(self.score())
    }

    fn offer(&self, _: &Round) -> Option<String> {
        Some("Swap places".into())
    }

    fn farewell(&self) -> Vec<Note> {
        vec![self.score()]
    }
}

/// Takes a secret, but for someone who is somewhere else.
#[derive(Default)]
pub struct Challenger {
    code: Option<String>,
}

impl Chooser for Challenger {
    fn deal(&mut self, ui: &mut dyn Ui) -> io::Result<Option<Round>> {
        let request = "Think of a word or phrase, and I will turn it into a code to send.".into();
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

fn ask_for_entry(ui: &mut dyn Ui, mode: Mode, request: String) -> io::Result<Option<Entry>> {
    ui.show(Page {
        title: text::mode_title(mode),
        rows: vec![request],
        ..Page::default()
    });
    let is_quit = |line: &String| Input::command(line) == Some(Input::Command(Command::Quit));
    let ask_secret = Question::Secret("Your secret (hidden)".into());
    let ask_clue = Question::Line("A clue, or Enter for none".into());
    while let Some(secret) = ui.ask(&ask_secret)?.filter(|line| !is_quit(line)) {
        if Input::command(&secret).is_some() {
            ui.say(Tone::Advice.note("Type a word for your friend to guess, or /quit to leave."));
        } else if let Err(why) = Entry::new(&secret, "", "") {
            ui.say(text::unplayable(why));
        } else {
            let clue = ui.ask(&ask_clue)?.unwrap_or_default();
            return Ok(Entry::new(&secret, "", &clue)
                .ok()
                .filter(|_| !is_quit(&clue)));
        }
    }
    Ok(None)
}
