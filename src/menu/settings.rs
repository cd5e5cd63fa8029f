//! The Settings menu.

use super::players;
use crate::game::Session;
use crate::language::{LANGUAGES, tr};
use crate::ui::sentences::on_or_off;
use crate::ui::{Art, Exit, Item};
use crate::words::Bank;

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Player,
    Keys,
    Picture,
    ScreenReader,
    Language,
}

/// Stays open until the player goes back, with the arrow on what was last changed.
pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut last = Setting::Player;
    while let Some(setting) = session.change(&tr!("Settings"), options(session), last)? {
        match setting {
            Setting::Player => players::open(session),
            Setting::Language => choose_language(session),
            Setting::Keys => session.change_choices(|choices| {
                choices.style.single_keys = !choices.style.single_keys;
            }),
            Setting::Picture => session.change_choices(|choices| {
                choices.style.art = choices.style.art.other();
            }),
            Setting::ScreenReader => session.change_choices(|choices| {
                choices.style.screen_reader = !choices.style.screen_reader;
            }),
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
    // Someone who cannot read this menu must still be able to find their own language.
    let names: Vec<&str> = LANGUAGES.iter().map(|language| language.name).collect();
    let language = Item::new(tr!("Language"), names.join(", "));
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
        (
            language.set_to(session.choices.language.name),
            Setting::Language,
        ),
    ]
}

fn choose_language(session: &mut Session<'_>) -> Result<(), Exit> {
    let options = LANGUAGES
        .iter()
        .map(|language| (Item::named(language.name), language));
    let Some(language) = session.change(&tr!("Language"), options, session.choices.language)?
    else {
        return Ok(());
    };
    // It may only have come from the locale or a flag until now, and is a choice even so.
    session.context.store.remember("language", language.code());
    if language == session.choices.language {
        return Ok(());
    }
    session.change_choices(|choices| {
        choices.language = language;
        choices.bank = Bank::of(language);
        choices.category = None;
    })
}

fn name_of(art: Art) -> String {
    match art {
        Art::Snowman => tr!("picture" => "snowman"),
        Art::Gallows => tr!("picture" => "gallows"),
    }
}
