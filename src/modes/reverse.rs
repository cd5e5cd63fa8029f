//! The player holds the secret and the computer guesses. The round starts with a word of stand-in
//! letters, and each answer fills some of them in just before the guess is tested.

use std::io;

use super::Chooser;
use crate::english::counted;
use crate::rules::text::{clean, excerpt};
use crate::rules::{Accents, Board, Entry, Guess, Input, Key, Mode, Move, Round, Settings, Slot};
use crate::solver::{Basis, Dictionary, Solver};
use crate::ui::{Page, Question, Tone, Ui, sentences};
use crate::words::dictionary;

/// A Latin letter that the computer, which guesses only a to z, will never open.
const STAND_IN: char = 'ø';
const LONGEST: usize = 30;

pub struct Reverse {
    dictionary: Dictionary,
    settings: Settings,
    /// The letter that the player has been asked about.
    asked: Key,
}

impl Reverse {
    pub fn new(settings: Settings) -> Self {
        Self {
            dictionary: Dictionary::new(dictionary::entries()),
            settings: Settings {
                accents: Accents::Exact,
                ..settings
            },
            asked: 'e',
        }
    }
}

impl Chooser for Reverse {
    fn deal(&mut self, ui: &mut dyn Ui) -> io::Result<Option<Round>> {
        let request = "Think of an English word, and keep it to yourself. I will do the guessing.";
        ui.show(Page::saying(&sentences::mode_title(Mode::Reverse), request));
        while let Some(line) = ui.ask(&Question::Line("How many letters has it?".into()))? {
            if Input::is_quit(&line) {
                break;
            }
            if let Ok(length @ 1..=LONGEST) = clean(&line).parse() {
                let entry = Entry {
                    text: String::from(STAND_IN).repeat(length),
                    ..Entry::default()
                };
                return Ok(Some(Round::new(entry, Mode::Reverse, self.settings)));
            }
            ui.say(Tone::Advice.note(format!(
                "Type a number from 1 to {LONGEST}, or /quit to leave."
            )));
        }
        Ok(None)
    }

    fn question(&mut self, round: &Round) -> Question {
        let advice = Solver::new(&self.dictionary, &[]).advise(&round.board());
        self.asked = advice.map_or(self.asked, |advice| advice.key);
        let thought = match advice.map(|advice| advice.basis) {
            Some(Basis::Dictionary(count)) => format!("I know {} like that.", counted(count, "word")),
            _ => "No word I know fits those answers, so I am going by spelling. If one was a slip, type /undo.".into(),
        };
        Question::Line(format!(
            "{thought}\nMy guess is {}. Where is it? (like 2 5, or no)",
            sentences::capital(self.asked)
        ))
    }

    fn validate(&mut self, line: &str, round: &mut Round) -> Result<Input, String> {
        if let Some(command @ Input::Command(_)) = Input::command(line) {
            return Ok(command);
        }
        let board = round.board();
        let mut letters: Vec<char> = round.entry().text.chars().collect();
        for place in places(&clean(line).to_lowercase(), &board)? {
            letters[place] = self.asked;
        }
        let is_last_letter = ('a'..='z').all(|key| key == self.asked || board.has_tried(key));
        if is_last_letter && letters.contains(&STAND_IN) {
            return Err(
                "That cannot be: no other letter is left for the gaps. Type /undo to go back."
                    .into(),
            );
        }
        *round = round.replayed(&String::from_iter(letters), round.moves());
        Ok(Input::Move(Move::Guess(Guess::Letter(self.asked))))
    }

    fn undo(&mut self, round: &mut Round) -> &'static str {
        let [earlier @ .., Move::Guess(Guess::Letter(key))] = round.moves() else {
            return "There is no answer to take back yet.";
        };
        *round = round.replayed(
            &round.entry().text.replace(*key, &STAND_IN.to_string()),
            earlier,
        );
        "Your last answer is taken back."
    }
}

/// The places that an answer names, counted from 0.
fn places(answer: &str, board: &Board) -> Result<Vec<usize>, String> {
    if ["n", "no", "none", "0", "-"].contains(&answer) {
        return Ok(Vec::new());
    }
    let numbers: Vec<&str> = answer
        .split([' ', ','])
        .filter(|part| !["", "and"].contains(part))
        .collect();
    if numbers.is_empty()
        || !numbers
            .iter()
            .all(|number| number.bytes().all(|each| each.is_ascii_digit()))
    {
        return Err("Type the letter's places, like 2 or 1 4, or no if it is not there.".into());
    }
    numbers
        .into_iter()
        .map(|number| free_place(number, board))
        .collect()
}

fn free_place(number: &str, board: &Board) -> Result<usize, String> {
    let place = number.parse::<usize>().unwrap_or(0).wrapping_sub(1);
    match board.slots.get(place) {
        Some(Slot::Hidden) => Ok(place),
        Some(taken) => Err(format!(
            "Place {number} is already {}. If that was a slip, type /undo.",
            taken.text().to_uppercase()
        )),
        None => Err(format!(
            "There is no place {}: they go from 1 to {}. Put spaces between numbers.",
            excerpt(number, 12),
            board.slots.len()
        )),
    }
}
