//! Words from the bank. It also takes over after a one-off round, such as the day's word.

use super::chooser::{Chooser, Deal, Ending, Kit, Plan};
use super::mode::{Mode, Request};
use crate::rules::{Difficulty, Round, Settings};
use crate::store::Tagged;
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

fn start(request: &Request, kit: &mut Kit) -> Result<Plan, Exit> {
    let chooser = Classic::new(request.category, request.settings, kit)?;
    Ok(Plan::new(None, chooser))
}

fn describe(Tagged { round, tag, .. }: &Tagged) -> Option<String> {
    let level = round.settings().difficulty.name();
    (tag == MODE.names[0]).then(|| format!("{}, {level}", round.entry().category))
}

pub fn resume(kept: Tagged, kit: &mut Kit) -> Result<Plan, Exit> {
    let afterward = Classic::after(&kept, kit)?;
    Ok(Plan::new(Some(deal(kept)), afterward))
}

fn deal(played: Tagged) -> Deal {
    let mut deal = Deal::of(played, MODE.title);
    let round = &deal.played.round;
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
        kit: &mut Kit,
    ) -> Result<Self, Exit> {
        let cards = bank::cards(category, settings.difficulty)?;
        Ok(Self {
            deck: Deck::new(cards, &kit.store.dealt()),
            category,
            settings,
        })
    }

    /// Goes on as a resumed round began. Its sequel names the category, if one was chosen.
    pub fn after(kept: &Tagged, kit: &mut Kit) -> Result<Self, Exit> {
        let (settings, category) = (kept.round.settings(), kept.sequel.first());
        let category = category.and_then(|name| bank::suited(name, settings.difficulty));
        Self::new(category, settings, kit)
    }
}

impl Chooser for Classic {
    fn deal(&mut self, kit: &mut Kit) -> Result<Deal, Exit> {
        let card = self.deck.deal(&mut kit.dice);
        let entry = bank::entry(card.number, self.settings.difficulty);
        let mut played = Tagged::new(Round::new(entry, self.settings), MODE.names[0]);
        played.sequel.extend(self.category.map(String::from));
        Ok(deal(played))
    }

    fn finish(&mut self, played: &Tagged, _: &mut Kit) -> Ending {
        Ending {
            next: (played.tag != MODE.names[0]).then(|| "a new word".into()),
            ..Ending::default()
        }
    }
}
