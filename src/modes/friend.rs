//! Two players at one keyboard take turns to hide a word.

use super::classic;
use super::mode::{Mode, Place};
use super::picker::{Context, CurrentRound, Ending, GameSetup, WordPicker};
use crate::language::counted;
use crate::rules::{Accents, Command, Entry, Input, Outcome, Round, Settings, Word};
use crate::store::SavedRound;
use crate::ui::{Exit, Page, Question, Tone, Ui};

pub const MODE: Mode = Mode {
    names: &["friend"],
    title: "Two players",
    about: "Take turns to hide a word",
    place: Some(Place::MoreGames),
    start: |request, _| Ok(GameSetup::new(None, Friends::new(request.settings, ""))),
    resume: |saved, _| {
        let friends = Friends::new(saved.round.settings(), &saved.tag);
        Ok(GameSetup::new(Some(friends.present(saved.round)), friends))
    },
    ..classic::MODE
};

/// Whether a stored round was the player's own, and not a turn at a shared keyboard.
pub fn counts_for_player(tag: &str) -> bool {
    tag.split(' ').next() != Some(MODE.names[0])
}

struct Friends {
    settings: Settings,
    rounds: u32,
    /// The words found by Player 1, and by Player 2.
    found: [u32; 2],
}

impl Friends {
    /// A round's tag has the rounds played before it, and each player's score.
    fn new(settings: Settings, tag: &str) -> Self {
        let mut numbers = tag.split(' ').filter_map(|number| number.parse().ok());
        let mut next = || numbers.next().unwrap_or(0);
        Self {
            // A friend who writes a clue means it to be seen.
            settings: settings.with_clue(true),
            rounds: next(),
            found: [next(), next()],
        }
    }

    /// Player 1 hides the first word, and they take turns.
    fn guesser(&self) -> usize {
        if self.rounds.is_multiple_of(2) { 2 } else { 1 }
    }

    fn present(&self, round: Round) -> CurrentRound {
        let [first, second] = self.found;
        let tag = format!("{} {} {first} {second}", MODE.names[0], self.rounds);
        let mut deal = CurrentRound::new(round, &tag, MODE.title);
        deal.heading.progress = format!("Player {} guesses", self.guesser());
        deal
    }
}

impl WordPicker for Friends {
    fn deal(&mut self, context: &mut Context) -> Result<CurrentRound, Exit> {
        let (guesser, hider) = (self.guesser(), 3 - self.guesser());
        let request =
            format!("Player {hider}, think of a word or phrase. Player {guesser}, look away!");
        context.ui.show(Page::saying(MODE.title, &request));
        Ok(self.present(Round::new(
            ask_for_entry(context.ui.as_mut())?,
            self.settings,
        )))
    }

    fn finish(&mut self, saved: &SavedRound, _: &mut Context) -> Ending {
        let found = &mut self.found[self.guesser() - 1];
        *found = found.saturating_add((saved.round.outcome() == Some(Outcome::Won)).into());
        self.rounds = self.rounds.saturating_add(1);
        let [first, second] = self.found;
        let score = format!("Score: Player 1 has {first}, Player 2 has {second}.");
        Ending {
            notes: vec![Tone::Advice.note(score)],
            next: Some(format!("Player {}'s turn to guess", self.guesser())),
            farewell: Vec::new(),
        }
    }
}

/// Has a person type a secret unseen, and a clue if they like.
pub fn ask_for_entry(ui: &mut dyn Ui) -> Result<Entry, Exit> {
    loop {
        let secret = ui.ask(&Question::Secret("Your secret (hidden)".into()))?;
        let advice = match Entry::new(&secret, "", "") {
            _ if Input::command(&secret).is_some() => {
                "Type a word for your friend to guess, or /quit to leave.".into()
            }
            Err(why) => format!("That will not work: {why}. Type another word."),
            Ok(entry) => match ask_for_clue(&entry, ui)? {
                Some(clue) => return Ok(Entry::new(&secret, "", &clue).unwrap_or(entry)),
                None => "Type your secret again.".into(),
            },
        };
        ui.say(Tone::Advice.note(advice));
    }
}

/// The secret was typed unseen, so its length is told. `None` takes it back.
fn ask_for_clue(entry: &Entry, ui: &mut dyn Ui) -> Result<Option<String>, Exit> {
    let word = Word::new(&entry.text, Accents::Folded);
    let letters = counted(word.keys().count(), "letter");
    ui.say(Tone::Advice.note(format!("That has {letters}. If it should not, type /undo.")));
    // A script may end its input with the secret, and that means no clue.
    let clue = ui.read(&Question::Line("A clue, or Enter for none".into()))?;
    let clue = Exit::unless_leaving(clue.unwrap_or_default())?;
    Ok(Some(clue).filter(|clue| Input::command(clue) != Some(Input::Command(Command::Undo))))
}
