//! The Settings menu, and who is playing.

use super::choices::Choices;
use super::state::Session;
use crate::language::tr;
use crate::recap::Recap;
use crate::store::Player;
use crate::ui::{Art, Exit, Item, Page, Question, sentences};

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
    while let Some(setting) = session.change(&tr!("Settings"), options(session), last)? {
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
    let name = session
        .context
        .store
        .player()
        .map_or(tr!("No name"), |player| player.name().into());
    let player = Item::new(tr!("Player"), tr!("Each has their own record and settings"));
    let keys = Item::new(
        tr!("One key a guess"),
        tr!("Enter is only for a whole word"),
    );
    let picture = Item::new(tr!("Picture"), tr!("A snowman or a gallows"));
    let speech = Item::new(tr!("Screen reader"), tr!("Plain lines, worded for speech"));
    vec![
        (player.set_to(name), Setting::Player),
        (keys.set_to(on_or_off(style.single_keys)), Setting::Keys),
        (picture.set_to(name_of(style.art)), Setting::Picture),
        (
            speech.set_to(on_or_off(style.screen_reader)),
            Setting::ScreenReader,
        ),
    ]
}

fn on_or_off(is_on: bool) -> String {
    if is_on {
        tr!("setting" => "on")
    } else {
        tr!("setting" => "off")
    }
}

fn name_of(art: Art) -> String {
    match art {
        Art::Snowman => tr!("picture" => "snowman"),
        Art::Gallows => tr!("picture" => "gallows"),
    }
}

#[derive(PartialEq)]
enum Who {
    Known(Option<Player>),
    New,
}

fn choose_player(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut options = vec![(Item::new(tr!("No name"), ""), Who::Known(None))];
    for player in session.context.store.players() {
        options.push((Item::new(player.name(), ""), Who::Known(Some(player))));
    }
    options.push((Item::new(tr!("New player"), ""), Who::New));
    let current = Who::Known(session.context.store.player().cloned());
    match session.change(&tr!("Player"), options, current)? {
        Some(Who::Known(player)) => switch_to(player, session),
        Some(Who::New) => add_player(session),
        None => Ok(()),
    }
}

fn add_player(session: &mut Session<'_>) -> Result<(), Exit> {
    let ui = &mut session.context.ui;
    let request = tr!("What is your name? Enter alone goes back.");
    ui.show(Page::saying(tr!("New player"), request));
    let player = loop {
        let name = ui.ask(&Question::Line(tr!("Name")))?;
        match Player::named(&name) {
            _ if name.trim().is_empty() => return Ok(()),
            Ok(player) => break session.context.store.enroll(&player),
            Err(why) => ui.say(sentences::sorry(why)),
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
