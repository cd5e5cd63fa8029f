//! Words from the bank. It also takes over after a one-off round, such as the day's word.

use super::mode::{Mode, Request};
use super::picker::{Context, CurrentRound, Ending, GameSetup, WordPicker};
use crate::rules::{Difficulty, Round, Settings};
use crate::store::SavedRound;
use crate::ui::Exit;
use crate::words::bank;
use crate::words::deck::Deck;

/// The other modes fill in from this what they do not say themselves.
pub const MODE: Mode = Mode {
    names: &["classic"],
    title: "Snowman",
    about: "",
    place: None,
    argument: None,
    start,
    describe,
    resume,
};

fn start(request: &Request, context: &mut Context) -> Result<GameSetup, Exit> {
    let picker = Classic::new(request.category, request.settings, context)?;
    Ok(GameSetup::new(None, picker))
}

fn describe(SavedRound { round, tag, .. }: &SavedRound) -> Option<String> {
    let level = round.settings().difficulty.name();
    (tag == MODE.names[0]).then(|| format!("{}, {level}", round.entry().category))
}

pub fn resume(saved: SavedRound, context: &mut Context) -> Result<GameSetup, Exit> {
    let afterward = Classic::after(&saved, context)?;
    Ok(GameSetup::new(Some(deal(saved)), afterward))
}

fn deal(saved: SavedRound) -> CurrentRound {
    let mut deal = CurrentRound::of(saved, MODE.title);
    let round = &deal.saved.round;
    if round.settings().difficulty == Difficulty::Starter {
        deal.heading.picture = bank::picture_of(&round.entry().text);
    }
    deal
}

pub struct Classic {
    deck: Deck,
    category: Option<&'static str>,
    settings: Settings,
}

impl Classic {
    pub fn new(
        category: Option<&'static str>,
        settings: Settings,
        context: &mut Context,
    ) -> Result<Self, Exit> {
        let cards = bank::cards(category, settings.difficulty)?;
        Ok(Self {
            deck: Deck::new(cards, &context.store.dealt()),
            category,
            settings,
        })
    }

    /// Goes on as a resumed round began. Its sequel names the category, if one was chosen.
    pub fn after(saved: &SavedRound, context: &mut Context) -> Result<Self, Exit> {
        let (settings, category) = (saved.round.settings(), saved.sequel.first());
        let category = category.and_then(|name| bank::suited(name, settings.difficulty));
        Self::new(category, settings, context)
    }
}

impl WordPicker for Classic {
    fn deal(&mut self, context: &mut Context) -> Result<CurrentRound, Exit> {
        let card = self.deck.deal(&mut context.rng);
        let entry = bank::entry(card.number, self.settings.difficulty);
        let mut saved = SavedRound::new(Round::new(entry, self.settings), MODE.names[0]);
        saved.sequel.extend(self.category.map(String::from));
        Ok(deal(saved))
    }

    fn finish(&mut self, saved: &SavedRound, _: &mut Context) -> Ending {
        Ending {
            next: (saved.tag != MODE.names[0]).then(|| "a new word".into()),
            ..Ending::default()
        }
    }
}
