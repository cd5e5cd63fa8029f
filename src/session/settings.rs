//! The Settings menu, and who is playing.

use super::choices::{Choices, on_or_off};
use super::state::Session;
use crate::recap::Recap;
use crate::store::Player;
use crate::ui::{Exit, Item, Page, Question, Tone};

const UNNAMED: &str = "No name";

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Player,
    Keys,
    Picture,
    ScreenReader,
}

/// Stays open until the player goes back, with the arrow on what was last changed.
pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut last = Setting::Player;
    while let Some(setting) = session.change("Settings", options(session), last)? {
        match setting {
            Setting::Player => choose_player(session),
            Setting::Keys => session.change_choices(|it| it.style.single_keys ^= true),
            Setting::Picture => session.change_choices(|it| it.style.art = it.style.art.other()),
            Setting::ScreenReader => session.change_choices(|it| it.style.screen_reader ^= true),
        }?;
        last = setting;
    }
    Ok(())
}

fn options(session: &Session<'_>) -> Vec<(Item, Setting)> {
    let style = session.choices.style;
    let name = session.context.store.player().map_or(UNNAMED, Player::name);
    let player = Item::new("Player", "Each has their own record and settings");
    let keys = Item::new("One key a guess", "Enter is only for a whole word");
    let picture = Item::new("Picture", "A snowman or a gallows");
    let speech = Item::new("Screen reader", "Plain lines, worded for speech");
    vec![
        (player.set_to(name), Setting::Player),
        (keys.set_to(on_or_off(style.single_keys)), Setting::Keys),
        (picture.set_to(style.art.name()), Setting::Picture),
        (
            speech.set_to(on_or_off(style.screen_reader)),
            Setting::ScreenReader,
        ),
    ]
}

#[derive(PartialEq)]
enum Who {
    Known(Option<Player>),
    New,
}

fn choose_player(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut options = vec![(Item::new(UNNAMED, ""), Who::Known(None))];
    for player in session.context.store.players() {
        options.push((Item::new(player.name(), ""), Who::Known(Some(player))));
    }
    options.push((Item::new("New player", ""), Who::New));
    let current = Who::Known(session.context.store.player().cloned());
    match session.change("Player", options, current)? {
        Some(Who::Known(player)) => switch_to(player, session),
        Some(Who::New) => add_player(session),
        None => Ok(()),
    }
}

fn add_player(session: &mut Session<'_>) -> Result<(), Exit> {
    let ui = &mut session.context.ui;
    let request = "What is your name? Enter alone goes back.";
    ui.show(Page::saying("New player", request));
    let player = loop {
        let name = ui.ask(&Question::Line("Name".into()))?;
        match Player::named(&name) {
            _ if name.trim().is_empty() => return Ok(()),
            Ok(player) => break session.context.store.enroll(&player),
            Err(why) => ui.say(Tone::Advice.note(format!("Sorry, {why}."))),
        }
    };
    switch_to(Some(player), session)
}

fn switch_to(player: Option<Player>, session: &mut Session<'_>) -> Result<(), Exit> {
    let store = &mut session.context.store;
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
