//! The player's own list: each entry once, and then just those that were missed.

use std::path::PathBuf;
use std::rc::Rc;

use super::{Chooser, Deal, Ending, Kit, Mode, Plan, classic};
use crate::english::{counted, listed};
use crate::failure::Failure;
use crate::lists::{self, List};
use crate::rules::text::excerpt;
use crate::rules::{Entry, Outcome, Round, Settings};
use crate::store::Tagged;
use crate::ui::{Exit, Note, Tone, interruptible};
use crate::words::deck::{Card, Deck};
use crate::words::{fingerprint, narrow};

/// It needs a `Source` as well as a request, so it is started by `open` or `plan`.
pub const MODE: Mode = Mode {
    names: &["list"],
    ..classic::MODE
};

/// A list file, and how to read it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub path: PathBuf,
    pub column: Option<String>,
    pub category: Option<String>,
}

impl Source {
    /// The file's name, without its folder or its ending.
    pub fn name(&self) -> String {
        excerpt(
            &self.path.file_stem().unwrap_or_default().to_string_lossy(),
            40,
        )
    }

    pub fn load(&self) -> Result<List, Failure> {
        let Self { path, column, .. } = self.clone();
        interruptible(move || lists::load(&path, column.as_deref()))?
    }
}

/// Straight from the command line, with no preview to tell what was read.
pub fn open(source: &Source, settings: Settings, kit: &mut Kit) -> Result<Plan, Exit> {
    let list = source.load()?;
    let remarks = list
        .remarks(true)
        .into_iter()
        .map(|remark| Tone::Warning.note(remark));
    let notes: Vec<Note> = [Tone::Plain.note(list.summary())]
        .into_iter()
        .chain(remarks)
        .collect();
    let words = counted(list.entries.len(), "word");
    let brief = Tone::Plain.note(match (list.skipped, notes.len()) {
        (0, 1) => format!("{words}."),
        (0, _) => format!("{words}. To check them: snowman words FILE"),
        (skipped, _) => format!("{words}, {skipped} skipped. See: snowman words FILE"),
    });
    let plan = plan(list, source, settings, kit)?;
    kit.ui.say_if_room(notes, brief);
    Ok(plan)
}

pub fn plan(list: List, source: &Source, settings: Settings, kit: &mut Kit) -> Result<Plan, Exit> {
    // A teacher wants every word practiced, so here difficulty does not thin them out.
    let entries = narrow::in_category(list, source.category.as_deref())?;
    let practice = Practice {
        deck: Deck::new(cards(&entries), &kit.store.dealt()),
        entries: entries.into(),
        settings,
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
