//! A file has other words than when its list was tested. Only a person can say what that means.

use std::path::Path;

use crate::classroom::pupils::pin;
use crate::game::Session;
use crate::import::Imported;
use crate::language::tr;
use crate::modes::own_list;
use crate::store::List;
use crate::ui::{Exit, Item, Page};

/// For a file that is named on the command line. With a PIN, it may be a pupil at the keyboard.
pub fn open(path: &Path, session: &mut Session) -> Result<(List, Option<Imported>), Exit> {
    if !pin::is_locked(session) {
        ask_the_teacher(path, session)?;
    }
    let language = session.choices.bank.language;
    Ok(own_list::open(
        path,
        &session.flags.reading,
        language,
        &mut session.context.store,
    )?)
}

/// Opening the file makes a new list of it, unless it is taken for a correction here first. Says
/// whether the answer was a new list.
pub fn ask_the_teacher(path: &Path, session: &mut Session) -> Result<bool, Exit> {
    let has_a_person = session.has_a_person();
    let store = &mut session.context.store;
    let tested = store
        .list_at(path)
        .filter(|list| has_a_person && store.has_marks(&list.ids));
    let Some(mut list) = tested.and_then(|list| store.list(list.ids[0])) else {
        return Ok(false);
    };
    let mut file =
        match own_list::read_as_chosen(path, list.choices.reading.clone(), list.language()) {
            Ok((file, _)) if store.has_new_words(path, &file) => file,
            _ => return Ok(false),
        };
    let title = tr!("{name} has changed since it was tested", name = list.name());
    let options = [
        (
            Item::named(tr!("A new list")).with_news(tr!("The old one keeps its marks")),
            true,
        ),
        (
            Item::named(tr!("A correction")).with_news(tr!("It is still the same list")),
            false,
        ),
    ];
    let is_new = session
        .choose(
            Some(Page::saying(title, tr!("What is it now?"))),
            options,
            0,
        )?
        .ok_or(Exit::Menu)?;
    if !is_new {
        session.save(|store| store.correct_from_file(&mut list, path, &mut file));
    }
    Ok(is_new)
}
