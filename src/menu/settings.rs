//! The Settings menu.

use super::players;
use crate::classroom::pupils::pin;
use crate::game::{Action, Choice, Session};
use crate::language::{LANGUAGES, Language, tr};
use crate::store::Switch;
use crate::ui::sentences::on_or_off;
use crate::ui::{Art, Exit, Item, Next, Page};

pub fn open(session: &mut Session) -> Result<Next, Exit> {
    let mut arrow = 0;
    loop {
        let options = options(session);
        let page = Page::titled(tr!("Settings"));
        let Some(action) = session.choose_again(page, options, &mut arrow)? else {
            return Ok(Next::Back);
        };
        match action.run(session)? {
            Next::Back => {}
            elsewhere => return Ok(elsewhere),
        }
    }
}

fn options(session: &mut Session) -> Vec<(Item, Action)> {
    let (style, store) = (session.choices.style, &mut session.context.store);
    let name = store
        .player()
        .map_or(tr!("No name"), |player| player.name().into());
    let player = Item::new(tr!("Player"), tr!("Each has their own record and settings"));
    let keys = Item::new(
        tr!("One key a guess"),
        tr!("Enter is only for a whole word"),
    );
    let picture = Item::new(tr!("Picture"), tr!("A snowman or a gallows"));
    let speech = Item::new(tr!("Screen reader"), tr!("Plain lines, worded for speech"));
    // Someone who cannot read this menu must still be able to find their own language.
    let names: Vec<&str> = LANGUAGES.iter().map(|language| language.name).collect();
    let language = Item::new(tr!("Language"), names.join(", "));
    let aloud = Item::new(
        tr!("Read aloud"),
        tr!("A voice says clues, letters and words"),
    );
    let animation = Item::new(
        tr!("Animation"),
        tr!("He dances or slumps when a round ends"),
    );
    let animation = animation.set_to(on_or_off(style.is_animated));
    let pin = Item::new(
        tr!("Teacher's PIN"),
        tr!("Keeps pupils out of the words and marks"),
    );
    let (keys, speech) = (
        keys.set_to(on_or_off(style.single_keys)),
        speech.set_to(on_or_off(style.screen_reader)),
    );
    let aloud = aloud.set_to(on_or_off(session.choices.reads_aloud));
    vec![
        (player.set_to(name), Action::Go(players::open)),
        (keys, Action::Do(|session| session.flip(Switch::SingleKeys))),
        (
            picture.set_to(name_of(style.art)),
            Action::Do(switch_picture),
        ),
        (
            speech,
            Action::Do(|session| session.flip(Switch::ScreenReader)),
        ),
        (
            language.set_to(session.choices.language.name),
            Action::Do(choose_language),
        ),
        (aloud, Action::Do(switch_reading_aloud)),
        (
            animation,
            Action::Do(|session| session.flip(Switch::Animation)),
        ),
        (
            pin.set_to(on_or_off(store.may_have_a_pin())),
            Action::Do(pin::switch_pin),
        ),
    ]
}

fn switch_picture(session: &mut Session) -> Result<(), Exit> {
    session.set(Choice::Picture(session.choices.style.art.other()))
}

/// It is not turned on without a voice, and it says so with the one that it has.
pub fn switch_reading_aloud(session: &mut Session) -> Result<(), Exit> {
    if !session.choices.reads_aloud {
        let language = session.choices.bank.language;
        session.context.speak(language.name, language)?;
    }
    session.flip(Switch::ReadAloud)
}

fn choose_language(session: &mut Session) -> Result<(), Exit> {
    let options = LANGUAGES
        .iter()
        .map(|language| (Item::named(language.name), language));
    let Some(language) = session.change(&tr!("Language"), options, session.choices.language)?
    else {
        return Ok(());
    };
    if language != session.choices.language {
        change_bank(language, session)?;
    }
    session.set(Choice::Language(language))
}

/// Each bank has categories of its own, so the chosen one goes.
pub fn change_bank(language: &'static Language, session: &mut Session) -> Result<(), Exit> {
    session.set(Choice::Bank(language))?;
    session.set(Choice::Category(None))
}

fn name_of(art: Art) -> String {
    match art {
        Art::Snowman => tr!("picture" => "snowman"),
        Art::Gallows => tr!("picture" => "gallows"),
    }
}
