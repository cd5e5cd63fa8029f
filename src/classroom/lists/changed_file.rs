//! Opens a file for a person. If it has changed it is a new list, and they are asked what the game
//! cannot know: whether a new spelling is a correction, and whether an old correction still holds.

use std::path::Path;

use crate::classroom::marks::correcting;
use crate::classroom::pupils::pin;
use crate::game::Session;
use crate::import::{Imported, Options};
use crate::language::tr;
use crate::modes::own_list;
use crate::rules::Entry;
use crate::store::{Line, List};
use crate::ui::{Exit, Page, Table, Tone};

/// For a file that is named on the command line. With a PIN, it may be a pupil at the keyboard.
pub fn open_named(path: &Path, session: &mut Session) -> Result<(List, Option<Imported>), Exit> {
    let may_ask = !pin::is_locked(session);
    open(path, &session.flags.reading.clone(), may_ask, session)
}

pub fn open(
    path: &Path,
    reading: &Options,
    may_ask: bool,
    session: &mut Session,
) -> Result<(List, Option<Imported>), Exit> {
    let mut changed = session
        .has_a_person()
        .then(|| list_before_a_change(path, session))
        .flatten();
    if let Some((earlier, file)) = changed.as_mut().filter(|_| may_ask)
        && session.context.store.has_marks(earlier)
    {
        let question = tr!(
            "{name} has changed since it was tested. Is this a correction?",
            name = earlier.name()
        );
        offer(
            question,
            earlier.respelled_in(&file.entries),
            earlier,
            session,
        )?;
    }
    let (language, store) = (session.choices.bank.language, &mut session.context.store);
    let (mut list, file) = own_list::open(path, reading, language, store)?;
    if let Some((earlier, _)) = changed.filter(|(earlier, _)| earlier.id != list.id) {
        session.say(Tone::Plain.note(tr!(
            "{name} has changed, so this is a new list.",
            name = list.name()
        )));
        let category = list
            .newest_sheet(&earlier)
            .or(earlier.choices.category.clone());
        let category = category.filter(|name| list.tests().iter().any(|(_, other)| other == name));
        let _holds_for_this_session = session
            .context
            .store
            .choose_for_list(&mut list, |choices| choices.category = category);
        if may_ask {
            let question = tr!("You corrected this in the last list. Do the same here?");
            offer(
                question,
                list.fixes_left_behind(&earlier),
                &mut list,
                session,
            )?;
        }
    }
    Ok((list, file))
}

/// The list that the file was, and the file as it is now. `None` if it has not changed.
fn list_before_a_change(path: &Path, session: &mut Session) -> Option<(List, Imported)> {
    let store = &mut session.context.store;
    let name = store.list_at(path).filter(|_| store.has_changed(path))?;
    let list = store.list(name.id)?;
    let (file, _) = own_list::read_as_chosen(path, name.choices.reading, list.language()).ok()?;
    Some((list, file))
}

/// Shows each line with the word that it would become, and fixes them all if the answer is yes.
fn offer(
    question: String,
    fixes: Vec<(Line, String)>,
    list: &mut List,
    session: &mut Session,
) -> Result<(), Exit> {
    if fixes.is_empty() {
        return Ok(());
    }
    let mut table = Table::new(question, [tr!("Word"), tr!("Would be")]);
    for (line, word) in &fixes {
        table.add([line.entry.text.clone(), word.clone()]);
    }
    let page = Page {
        is_news: true,
        ..table.page()
    };
    if session.yes_or_no(page)?.ok_or(Exit::Menu)? {
        let with_word = |(line, text): (Line, String)| {
            let entry = Entry {
                text,
                written: None,
                ..line.entry.clone()
            };
            (line, entry)
        };
        correcting::fix(fixes.into_iter().map(with_word).collect(), list, session)?;
    }
    Ok(())
}
