//! The player's own list: each entry once, and then just those that were missed.

use std::rc::Rc;

use super::{Chooser, Deal, Ending, Kit, Mode, Plan, Request, classic};
use crate::english::{counted, listed};
use crate::lists;
use crate::rules::{Entry, Outcome, Round, Settings};
use crate::store::Tagged;
use crate::ui::{Exit, Note, Tone};
use crate::words::deck::{Card, Deck};
use crate::words::{fingerprint, narrow};

pub const MODE: Mode = Mode {
    names: &["list"],
    start,
    ..classic::MODE
};

fn start(request: &Request, kit: &mut Kit) -> Result<Plan, Exit> {
    let list = lists::load(
        &request.words.clone().unwrap_or_default(),
        request.column.as_deref(),
    )?;
    // A teacher wants every word practiced, so here difficulty does not thin them out.
    let entries = narrow::in_category(list.entries, request.category.as_deref())?;
    kit.ui.say(Tone::Plain.note(list.summary));
    for warning in list.warnings {
        kit.ui.say(Tone::Warning.note(warning));
    }
    let practice = Practice {
        deck: Deck::new(cards(&entries), &kit.store.dealt()),
        entries: entries.into(),
        settings: request.settings,
        in_play: None,
        missed: Vec::new(),
    };
    Ok(Plan::new(None, practice))
}

struct Practice {
    entries: Rc<[Entry]>,
    deck: Deck,
    settings: Settings,
    /// The card of the round being played, until that round ends.
    in_play: Option<Card>,
    /// Missed, and not found since.
    missed: Vec<Card>,
}

impl Practice {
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
                listed(&names)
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
    fn deal(&mut self, kit: &mut Kit) -> Result<Deal, Exit> {
        if self.has_run_out() && !self.missed.is_empty() {
            self.deck.refill(self.missed.clone());
        } else if self.has_run_out() && self.deck.progress().1 < self.entries.len() {
            self.deck.refill(cards(&self.entries));
        }
        let card = *self.in_play.insert(self.deck.deal(&mut kit.dice));
        let round = Round::new(self.entries[card.number].clone(), self.settings);
        let mut deal = Deal::new(round, MODE.names[0], MODE.title);
        let (dealt, total) = self.deck.progress();
        deal.heading.progress = format!("word {dealt} of {total}");
        deal.list = Rc::clone(&self.entries);
        Ok(deal)
    }

    fn finish(&mut self, played: &Tagged, _: &mut Kit) -> Ending {
        let card = self.in_play.take();
        self.missed.retain(|&missed| Some(missed) != card);
        self.missed
            .extend(card.filter(|_| played.round.outcome() == Some(Outcome::Lost)));
        let is_over = self.has_run_out();
        Ending {
            notes: Vec::from_iter(is_over.then(|| self.summary("That is the end of the list."))),
            next: is_over.then(|| match self.missed.len() {
                0 => "the whole list".into(),
                1 => "the word you missed".into(),
                count => format!("the {count} words you missed"),
            }),
            farewell: Vec::from_iter((!is_over).then(|| self.summary("Practice is over."))),
        }
    }
}
