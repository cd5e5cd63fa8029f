//! The Settings menu, and who is playing.

use super::choices::{Choices, on_or_off};
use super::sitting::Session;
use crate::recap::Recap;
use crate::store::Player;
use crate::ui::{Art, Exit, Item, Page, Question, Style, Tone};

const UNNAMED: &str = "No name";

/// Stays open until the player goes back, with the arrow on what was last changed.
pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut selected = 0;
    loop {
        let style = session.choices.style;
        let player = session.kit.store.player().map_or(UNNAMED, Player::name);
        let mut items =
            vec![Item::new("Player", "Each has their own record and settings").set_to(player)];
        let (toggles, styles): (Vec<Item>, Vec<Style>) = toggles(style).into_iter().unzip();
        items.extend(toggles);
        let offers = items.into_iter().zip(0..).collect();
        selected = match session.change("Settings", offers, selected)? {
            Some(0) => choose_player(session).map(|()| 0)?,
            Some(place) => {
                session.choose_anew(Choices {
                    style: styles[place - 1],
                    ..session.choices
                })?;
                place
            }
            None => return Ok(()),
        };
    }
}

/// Each with the style that choosing it gives.
fn toggles(style: Style) -> [(Item, Style); 3] {
    let Style {
        art,
        single_keys,
        screen_reader,
        ..
    } = style;
    let other_art = if art == Art::Snowman {
        Art::Gallows
    } else {
        Art::Snowman
    };
    [
        (
            Item::new("One key a guess", "Enter is only for a whole word")
                .set_to(on_or_off(single_keys)),
            Style {
                single_keys: !single_keys,
                ..style
            },
        ),
        (
            Item::new("Picture", "A snowman or a gallows").set_to(art.name()),
            Style {
                art: other_art,
                ..style
            },
        ),
        (
            Item::new("Screen reader", "Plain lines, worded for speech")
                .set_to(on_or_off(screen_reader)),
            Style {
                screen_reader: !screen_reader,
                ..style
            },
        ),
    ]
}

#[derive(PartialEq)]
enum Who {
    Known(Option<Player>),
    New,
}

fn choose_player(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut offers = vec![(Item::new(UNNAMED, ""), Who::Known(None))];
    for player in session.kit.store.players() {
        offers.push((Item::new(player.name(), ""), Who::Known(Some(player))));
    }
    offers.push((Item::new("New player", ""), Who::New));
    let current = Who::Known(session.kit.store.player().cloned());
    match session.change("Player", offers, current)? {
        Some(Who::Known(player)) => switch_to(player, session),
        Some(Who::New) => add_player(session),
        None => Ok(()),
    }
}

fn add_player(session: &mut Session<'_>) -> Result<(), Exit> {
    let ui = &mut session.kit.ui;
    ui.show(Page::saying(
        "New player",
        "What is your name? Enter alone goes back.",
    ));
    let player = loop {
        let name = ui.ask(&Question::Line("Name".into()))?;
        match Player::named(&name) {
            _ if name.trim().is_empty() => return Ok(()),
            Ok(player) => break session.kit.store.enroll(&player),
            Err(why) => ui.say(Tone::Advice.note(format!("Sorry, {why}."))),
        }
    };
    switch_to(Some(player), session)
}

fn switch_to(player: Option<Player>, session: &mut Session<'_>) -> Result<(), Exit> {
    let store = &mut session.kit.store;
    store.switch_to(player);
    store.remember_player();
    let mut remembered = store.remembered();
    // Someone who got here by ear must not be dropped into a screen of pictures.
    if session.choices.style.screen_reader && remembered.is_empty() {
        store.remember("screen-reader", "on");
        remembered.insert("screen-reader".into(), "on".into());
    }
    session.recap = Recap::default();
    session.adopt(Choices::of(session.flags, &remembered)?)
}
