//! The player's own list: each entry once, and then just those that were missed.

use std::io;

use super::Chooser;
use crate::english::counted;
use crate::rules::{Entry, Mode, Outcome, Round, Settings};
use crate::ui::{Note, Tone, Ui};
use crate::words::deck::{Card, Deck};
use crate::words::{Dice, fingerprint};

pub struct Practice {
    entries: Vec<Entry>,
    deck: Deck,
    settings: Settings,
    /// The card of the round being played, until that round ends.
    in_play: Option<Card>,
    has_finished_any: bool,
    /// Missed, and not found since.
    missed: Vec<Card>,
}

impl Practice {
    pub fn new(entries: Vec<Entry>, history: &[u32], dice: Dice, settings: Settings) -> Self {
        let deck = Deck::new(cards(&entries), history, dice);
        Self {
            entries,
            deck,
            settings,
            in_play: None,
            has_finished_any: false,
            missed: Vec::new(),
        }
    }

    fn has_run_out(&self) -> bool {
        let (dealt, total) = self.deck.progress();
        dealt == total
    }

    fn summary(&self, occasion: &str) -> Note {
        let name = |card: &Card| self.entries[card.number].text.clone();
        let names: Vec<String> = self.missed.iter().map(name).collect();
        Tone::Advice.note(match names.len() {
            0 => format!("{occasion} You missed no words."),
            count => format!(
                "{occasion} You missed {}: {}.",
                counted(count, "word"),
                crate::english::listed(&names)
            ),
        })
    }
}

fn cards(entries: &[Entry]) -> Vec<Card> {
    let card = |(number, entry): (usize, &Entry)| Card {
        number,
        fingerprint: fingerprint(&entry.text),
    };
    entries.iter().enumerate().map(card).collect()
}

impl Chooser for Practice {
    fn deal(&mut self, _: &mut dyn Ui) -> io::Result<Option<Round>> {
        if self.has_run_out() && !self.missed.is_empty() {
            self.deck.refill(self.missed.clone());
        } else if self.has_run_out() && self.deck.progress().1 < self.entries.len() {
            self.deck.refill(cards(&self.entries));
        }
        let card = *self.in_play.insert(self.deck.deal());
        Ok(Some(Round::new(
            self.entries[card.number].clone(),
            Mode::List,
            self.settings,
        )))
    }

    fn progress(&self) -> Option<String> {
        let (dealt, total) = self.deck.progress();
        Some(format!("word {dealt} of {total}"))
    }

    fn finish(&mut self, round: &Round) -> Option<Note> {
        let card = self.in_play.take()?;
        self.has_finished_any = true;
        self.missed.retain(|&missed| missed != card);
        if round.outcome() == Some(Outcome::Lost) {
            self.missed.push(card);
        }
        self.has_run_out()
            .then(|| self.summary("That is the end of the list."))
    }

    fn offer(&self, _: &Round) -> Option<String> {
        self.has_run_out().then(|| match self.missed.len() {
            0 => "the whole list".into(),
            count => format!("just the {} you missed", counted(count, "word")),
        })
    }

    fn farewell(&self) -> Vec<Note> {
        Vec::from_iter(
            self.has_finished_any
                .then(|| self.summary("Practice is over.")),
        )
    }

    fn list(&self) -> &[Entry] {
        &self.entries
    }
}
