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

    start: |request, kit| Ok(Plan::new(None, Classic::new(request, kit)?)),
    describe: |kept| {
        (kept.tag == MODE.names[0]).then(|| {
            format!(
                "{}, {}",
                kept.round.entry().category,
                kept.round.settings().difficulty.name()
            )
        })
    },
    resume,
};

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
    pub fn new(request: &Request, kit: &mut Kit) -> Result<Self, Exit> {
        Self::of(request.category, request.settings, kit)
    }

    /// Goes on as a resumed round began. Its sequel names the category, if one was chosen.
    pub fn after(kept: &Tagged, kit: &mut Kit) -> Result<Self, Exit> {
        let (settings, category) = (kept.round.settings(), kept.sequel.first());
        let category = category.and_then(|name| bank::category_named(name));
        let category = category.filter(|category| category.suits(settings.difficulty));
        Self::of(category.map(|category| category.name), settings, kit)
    }

    pub fn of(
        category: Option<&'static str>,
        settings: Settings,
        kit: &mut Kit,
    ) -> Result<Self, Exit> {
        let deck = Deck::new(
            bank::cards(category, settings.difficulty)?,
            &kit.store.dealt(),
        );
        Ok(Self {
            deck,
            category,
            settings,
        })
    }
}

impl Chooser for Classic {
    fn deal(&mut self, kit: &mut Kit) -> Result<Deal, Exit> {
        let entry = bank::entry(
            self.deck.deal(&mut kit.dice).number,
            self.settings.difficulty,
        );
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
