//! The player holds the secret and the computer guesses. The round starts with a word of stand-in
//! letters, and each answer fills some of them in just before the guess is tested.

use std::thread;

use super::context::Context;
use super::mode::{MenuPage, Mode};
use super::opponent::{AfterRound, Opponent};
use super::picker::{GameSetup, Opening, WordPicker};
use super::play::Play;
use crate::language::{Command, Language, current_language, is_one_of, tr, trn};
use crate::rules::text::{clean, excerpt};
use crate::rules::{
    Accents, Board, Entry, Fit, Guess, Guesser, Key, Refusal, Round, Settings, Slot, keys_of,
};
use crate::solver::{Advice, Basis, Solver};
use crate::store::{ModeKind, SavedMode, SavedRound};
use crate::ui::spelled;
use crate::ui::{Exit, Note, Page, Question, Tone, Ui, capital, command_in, sentences};
use crate::words::{Bank, GameRng};

pub const MODE: Mode = Mode {
    kind: ModeKind::Reverse,
    title: || tr!("Snowman guesses"),
    about: || tr!("You think of a word, and he guesses it"),
    menu: Some(MenuPage::MoreGames),
    start: |request, _| Ok(Opening::game(None, Reverse(request.settings))),
    argument: None,
    describe: |_| None,
    // A reverse round is never saved, since the secret is only in the player's head.
    resume: |saved, _| Ok(GameSetup::new(None, Reverse(saved.round.settings()))),
};

/// A Latin letter that is in no language's row of letters, and so is never guessed.
const STAND_IN: char = 'ʬ';
const LONGEST: usize = 30;

struct Reverse(Settings);

impl WordPicker for Reverse {
    fn next_round(&mut self, context: &mut Context) -> Result<Play, Exit> {
        let bank = Bank::for_settings(self.0);
        // The snowman loads his dictionary while the player is thinking of a word.
        let _or_when_he_needs_them = thread::Builder::new().spawn(|| bank.dictionary().model());
        let length = ask_for_length(bank.language, context.ui.as_mut())?;
        let entry = Entry::bare(&String::from(STAND_IN).repeat(length));
        let settings = Settings {
            accents: Accents::Exact,
            guesser: Guesser::Computer,
            ..self.0
        };
        let saved = SavedRound::new(Round::new(entry, settings), SavedMode::Reverse);
        let mut play = Play::new(saved, (MODE.title)());
        play.opponent = Box::new(Answers::default());
        Ok(play)
    }
}

fn ask_for_length(language: &Language, ui: &mut dyn Ui) -> Result<usize, Exit> {
    let mut request = if language == current_language() {
        // Translators: name your own language in place of English.
        tr!("Think of an English word, and keep it to yourself. I will do the guessing.")
    } else {
        tr!(
            "Think of a word in {language}, and keep it to yourself. I will do the guessing.",
            language = language.name
        )
    };
    if language != Language::english() {
        request += " ";
        request += &tr!("A letter with an accent counts as the plain letter.");
    }
    ui.show(Page::saying((MODE.title)(), request));
    loop {
        let line = ui.ask(&Question::Line(tr!("How many letters are in your word?")))?;
        if let Ok(length @ 1..=LONGEST) = clean(&line).parse() {
            return Ok(length);
        }
        let advice = tr!(
            "Type a number from 1 to {last}, or /quit to leave.",
            last = LONGEST
        );
        ui.advise(advice);
    }
}

/// Keeps the secret by asking the player about it.
#[derive(Default)]
struct Answers {
    asked: Key,
    /// This is the last board that he thought about, with his advice. It is kept because thinking
    /// takes a moment.
    thought: Option<(Board, Option<Advice>)>,
    /// The player said that the asked letter is in these places.
    places: Vec<usize>,
}

impl Opponent for Answers {
    fn question(&mut self, round: &Round, ui: &mut dyn Ui) -> Result<Question, Exit> {
        let board = &round.board();
        self.thought.take_if(|(earlier, _)| earlier != board);
        if self.thought.is_none() {
            ui.show_busy(&tr!("Hmm, let me think..."))?;
        }
        let think = || {
            (
                board.clone(),
                Solver::new(Bank::for_settings(board.settings).dictionary()).advise(board),
            )
        };
        let advice = self.thought.get_or_insert_with(think).1;
        self.asked = advice.map_or(self.asked, |advice| advice.key);
        let (basis, letter) = (advice.map(|advice| advice.basis), capital(self.asked));
        // A listener has heard how to answer, and cannot skim the rest as a reader would.
        if ui.has_a_listener()
            && !board.turns.is_empty()
            && matches!(basis, Some(Basis::Dictionary(_)))
        {
            return Ok(Question::Line(tr!(
                "My guess is {letter}. Where?",
                letter = spelled(&letter)
            )));
        }
        let thought = match basis {
            Some(Basis::Dictionary(fit)) => trn!(
                "I know {count} word like that.",
                "I know {count} words like that.",
                fit
            ),
            _ => tr!(
                "No word I know fits, so I am going by spelling. If you made a mistake, type /undo."
            ),
        };
        let guess = tr!(
            "My guess is {letter}. In which places? (like 2 5, or no)",
            letter
        );
        Ok(Question::Line(format!("{thought}\n{guess}")))
    }

    /// The player answers with places, so no word can be the answer.
    fn fit(&self, _: &str, _: &Round) -> Fit {
        Fit::Impossible
    }

    fn validate(&mut self, line: &str, round: &Round) -> Result<Guess, Refusal> {
        let board = round.board();
        self.places = places(&clean(line).to_lowercase(), &board)?;
        let is_last_letter = board
            .abc
            .chars()
            .all(|key| key == self.asked || board.has_tried(key));
        if is_last_letter && self.secret(&board).contains(STAND_IN) {
            return Err(Refusal::NoLetterLeft);
        }
        Ok(Guess::Letter(self.asked))
    }

    /// Asks a person for their word, and checks it. A script is not asked, since its next line is
    /// meant for "Play again?".
    fn after_round(&mut self, round: &Round, context: &mut Context) -> Result<AfterRound, Exit> {
        let board = round.board();
        if !board.player_has_won() || !context.has_a_person() {
            return Ok(AfterRound::GoOn);
        }
        let ui = &mut context.ui;
        let word = clean(&ui.ask(&Question::Line(tr!("What was your word? (or just Enter)")))?);
        match command_in(&word) {
            Some(Command::Undo) => return Ok(AfterRound::Undo),
            None if !word.is_empty() => ui.say(verdict_on(&word, &board)),
            _ => {}
        }
        Ok(AfterRound::GoOn)
    }

    fn pick_secret(&mut self, _: &Guess, round: &Round, _: &mut GameRng) -> Option<String> {
        Some(self.secret(&round.board()))
    }
}

impl Answers {
    /// Returns as much of the secret as the player has told, with stand-in letters for the rest.
    fn secret(&self, board: &Board) -> String {
        let letter = |(place, slot): (usize, &Slot)| match slot {
            Slot::Found(_, key) => *key,
            _ if self.places.contains(&place) => self.asked,
            _ => STAND_IN,
        };
        board.slots.iter().enumerate().map(letter).collect()
    }
}

/// Says whether the player's word agrees with all of their answers.
fn verdict_on(typed: &str, board: &Board) -> Note {
    let word = excerpt(typed, LONGEST);
    let keys = keys_of(typed, Bank::for_settings(board.settings).letter_rules());
    let said = board.slots.len();
    if keys.len() != said {
        return Tone::Advice.note(trn!(
            "Hmm, {word} has {count} letter, but you said {said}.",
            "Hmm, {word} has {count} letters, but you said {said}.",
            keys.len(),
            word,
            said
        ));
    }
    let is_wrong = |place: &usize| !board.allows(&board.slots[*place], keys[*place]);
    Tone::Advice.note(match (0..said).find(is_wrong) {
        Some(place) => tr!(
            "Hmm, {word} does not fit what you told me about place {number}.",
            word,
            number = place + 1
        ),
        None => tr!(
            "So it was {word}! That fits all your answers. Well played!",
            word
        ),
    })
}

/// The places that an answer names, counted from 0.
fn places(answer: &str, board: &Board) -> Result<Vec<usize>, Refusal> {
    if sentences::is_no(answer)
        || is_one_of(answer, &tr!("answers that mean no place" => "none, 0, -"))
    {
        return Ok(Vec::new());
    }
    let and = tr!("between two places" => "and");
    let parts = answer.split([' ', ',']);
    let numbers: Vec<&str> = parts
        .filter(|part| !part.is_empty() && *part != and)
        .collect();
    if numbers.is_empty() || !numbers.concat().bytes().all(|each| each.is_ascii_digit()) {
        return Err(Refusal::NotPlaces);
    }
    numbers.iter().map(|each| free_place(each, board)).collect()
}

fn free_place(typed: &str, board: &Board) -> Result<usize, Refusal> {
    let last = board.slots.len();
    let number = typed.parse().unwrap_or(0);
    if !(1..=last).contains(&number) {
        return Err(Refusal::NoSuchPlace {
            typed: typed.into(),
            last,
        });
    }
    match &board.slots[number - 1] {
        Slot::Hidden => Ok(number - 1),
        taken => Err(Refusal::PlaceTaken {
            number,
            letter: taken.text().to_uppercase(),
        }),
    }
}
