//! The player's own list: each entry once, and then just those that were missed.

use std::io;

use super::Chooser;
use crate::rules::text::counted;
use crate::rules::{Entry, Mode, Outcome, Round, Settings};
use crate::ui::{Note, Tone, Ui, text};
use crate::words::deck::Deck;

pub struct Practice {
    deck: Deck,
    settings: Settings,
    /// The whole list, while the deck holds only the missed words.
    set_aside: Option<Vec<Entry>>,
    /// How many rounds of this pass through the deck have ended.
    finished: usize,
    /// Missed, and not found since.
    missed: Vec<Entry>,
}

impl Practice {
    pub fn new(deck: Deck, settings: Settings) -> Self {
        Self {
            deck,
            settings,
            set_aside: None,
            finished: 0,
            missed: Vec::new(),
        }
    }

    fn start_next_pass(&mut self) {
        self.finished = 0;
        if !self.missed.is_empty() {
            let last_pass = self.deck.refill(self.missed.clone());
            self.set_aside.get_or_insert(last_pass);
        } else if let Some(whole_list) = self.set_aside.take() {
            self.deck.refill(whole_list);
        }
    }

    fn summary(&self, occasion: &str) -> Vec<Note> {
        let names: Vec<String> = self
            .missed
            .iter()
            .map(|entry| entry.text.to_string())
            .collect();
        let verdict = match names.len() {
            0 => "You missed no words.".into(),
            count => format!(
                "You missed {}: {}.",
                counted(count, "word"),
                text::listed(&names)
            ),
        };
        vec![Tone::Advice.note(format!("{occasion} {verdict}"))]
    }

    fn has_run_out(&self) -> bool {
        self.finished == self.deck.progress().1
    }
}

impl Chooser for Practice {
    fn deal(&mut self, _: &mut dyn Ui) -> io::Result<Option<Round>> {
        if self.has_run_out() {
            self.start_next_pass();
        }
        Ok(Some(Round::new(
            self.deck.deal(),
            Mode::List,
            self.settings,
        )))
    }

    fn progress(&self) -> Option<String> {
        let (dealt, total) = self.deck.progress();
        Some(format!("word {dealt} of {total}"))
    }

    fn finish(&mut self, round: &Round) -> Vec<Note> {
        self.finished += 1;
        self.missed.retain(|entry| entry != round.entry());
        if round.outcome() == Some(Outcome::Lost) {
            self.missed.push(round.entry().clone());
        }
        if self.has_run_out() {
            self.summary("That is the end of the list.")
        } else {
            Vec::new()
        }
    }

    fn offer(&self, _: &Round) -> Option<String> {
        self.has_run_out().then(|| match self.missed.len() {
            0 => "The whole list".into(),
            count => format!("Just the {} you missed", counted(count, "word")),
        })
    }

    fn farewell(&self) -> Vec<Note> {
        if self.finished == 0 && self.missed.is_empty() {
            return Vec::new();
        }
        self.summary("Practice is over.")
    }

    fn list(&self) -> &[Entry] {
        self.set_aside.as_deref().unwrap_or(self.deck.entries())
    }
}
