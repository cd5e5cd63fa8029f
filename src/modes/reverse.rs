//! The player holds the secret and the computer guesses. The round starts with a word of stand-in
//! letters, and each answer fills some of them in just before the guess is tested.

use super::classic;
use super::mode::{Mode, Place};
use super::picker::{Context, CurrentRound, GameSetup, Opponent, WordPicker};
use crate::language::counted;
use crate::rules::text::{clean, excerpt};
use crate::rules::{
    Accents, Board, Entry, Guess, Guesser, Input, Key, Move, Round, Settings, Slot,
};
use crate::solver::{Advice, Basis, Solver};
use crate::ui::{Exit, Page, Question, Tone, Ui, sentences};
use crate::words::GameRng;
use crate::words::dictionary::ENGLISH;

pub const MODE: Mode = Mode {
    names: &["reverse"],
    title: "Snowman guesses",
    about: "You think of a word, and he guesses it",
    place: Some(Place::MoreGames),
    start: |request, _| Ok(GameSetup::new(None, Reverse(request.settings))),
    ..classic::MODE
};

/// A Latin letter that the computer, which guesses only a to z, will never open.
const STAND_IN: char = 'ø';
const LONGEST: usize = 30;
const BY_SPELLING: &str =
    "No word I know fits, so I am going by spelling. If you made a mistake, type /undo.";

struct Reverse(Settings);

impl WordPicker for Reverse {
    fn deal(&mut self, context: &mut Context) -> Result<CurrentRound, Exit> {
        let length = ask_for_length(context.ui.as_mut())?;
        let entry = Entry::bare(&String::from(STAND_IN).repeat(length));
        let settings = Settings {
            accents: Accents::Exact,
            guesser: Guesser::Computer,
            ..self.0
        };
        Ok(CurrentRound {
            opponent: Box::new(Answers::default()),
            ..CurrentRound::new(Round::new(entry, settings), MODE.names[0], MODE.title)
        })
    }
}

fn ask_for_length(ui: &mut dyn Ui) -> Result<usize, Exit> {
    let request = "Think of an English word, and keep it to yourself. I will do the guessing.";
    ui.show(Page::saying(MODE.title, request));
    loop {
        let line = ui.ask(&Question::Line("How many letters are in your word?".into()))?;
        if let Ok(length @ 1..=LONGEST) = clean(&line).parse() {
            return Ok(length);
        }
        let advice = format!("Type a number from 1 to {LONGEST}, or /quit to leave.");
        ui.say(Tone::Advice.note(advice));
    }
}

/// Keeps the secret by asking the player about it.
#[derive(Default)]
struct Answers {
    asked: Key,
    /// The board that was last thought about, and what came of it. Thinking can take a moment.
    thought: Option<(Board, Option<Advice>)>,
    /// Where the player said that letter is.
    places: Vec<usize>,
}

impl Opponent for Answers {
    fn question(&mut self, board: &Board) -> Question {
        self.thought.take_if(|(earlier, _)| earlier != board);
        let think = || (board.clone(), Solver::new(&ENGLISH).advise(board));
        let advice = self.thought.get_or_insert_with(think).1;
        self.asked = advice.map_or(self.asked, |advice| advice.key);
        let thought = match advice.map(|advice| advice.basis) {
            Some(Basis::Dictionary(fit)) => format!("I know {} like that.", counted(fit, "word")),
            _ => BY_SPELLING.into(),
        };
        let guess = format!("My guess is {}.", sentences::capital(self.asked));
        Question::Line(format!(
            "{thought}\n{guess} In which places? (like 2 5, or no)"
        ))
    }

    fn validate(&mut self, line: &str, round: &Round) -> Result<Input, String> {
        if let Some(command @ Input::Command(_)) = Input::command(line) {
            return Ok(command);
        }
        let board = round.board();
        self.places = places(&clean(line).to_lowercase(), &board)?;
        let is_last_letter = ('a'..='z').all(|key| key == self.asked || board.has_tried(key));
        if is_last_letter && self.secret(&board).contains(STAND_IN) {
            return Err(
                "Hmm, no other letter is left for the blanks. Type /undo to go back.".into(),
            );
        }
        Ok(Input::Move(Move::Guess(Guess::Letter(self.asked))))
    }

    fn pick_secret(&mut self, _: &Guess, round: &Round, _: &mut GameRng) -> Option<String> {
        Some(self.secret(&round.board()))
    }
}

impl Answers {
    /// As much of it as the player has told.
    fn secret(&self, board: &Board) -> String {
        let letter = |(place, slot): (usize, &Slot)| match slot {
            Slot::Found(_, key) => *key,
            _ if self.places.contains(&place) => self.asked,
            _ => STAND_IN,
        };
        board.slots.iter().enumerate().map(letter).collect()
    }
}

/// The places that an answer names, counted from 0.
fn places(answer: &str, board: &Board) -> Result<Vec<usize>, String> {
    if ["n", "no", "none", "0", "-"].contains(&answer) {
        return Ok(Vec::new());
    }
    let parts = answer.split([' ', ',']);
    let numbers = Vec::from_iter(parts.filter(|part| !["", "and"].contains(part)));
    if numbers.is_empty() || !numbers.concat().bytes().all(|each| each.is_ascii_digit()) {
        return Err("Type the letter's places, like 2 or 1 4, or no if it is not there.".into());
    }
    numbers.iter().map(|each| free_place(each, board)).collect()
}

fn free_place(number: &str, board: &Board) -> Result<usize, String> {
    let place = number.parse::<usize>().unwrap_or(0).wrapping_sub(1);
    match board.slots.get(place) {
        Some(Slot::Hidden) => Ok(place),
        Some(taken) => Err(format!(
            "Place {number} is already {}. If that was a mistake, type /undo.",
            taken.text().to_uppercase()
        )),
        None => Err(format!(
            "There is no place {}: they go from 1 to {}. Put spaces between numbers.",
            excerpt(number, 12),
            board.slots.len()
        )),
    }
}
