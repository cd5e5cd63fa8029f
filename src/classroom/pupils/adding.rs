//! Adding players, one at a time or a class at once.

use std::path::Path;

use super::{pin, register};
use crate::classroom::dragged::path_from;
use crate::classroom::lists::reading;
use crate::failure::Failure;
use crate::game::Session;
use crate::import::{self, Options};
use crate::language::{labeled, listed, tr};
use crate::modes::own_list;
use crate::rules::text::excerpt;
use crate::store::{Name, Player};
use crate::ui::{Exit, Item, Question, sentences};

pub fn add_class(session: &mut Session) -> Result<(), Exit> {
    let request =
        tr!("Type one name on each line, or drag in a file of names. An empty line ends the list.");
    session.explain(tr!("Add a class"), request);
    // A question in the middle of a paste would be answered by the rest of it, so these wait.
    let mut once_removed = Vec::new();
    loop {
        let typed = session.context.ui.ask(&Question::Lines(tr!("Name")))?;
        let path = path_from(&typed, &session.context.environment.working_folder);
        let mut lines: Vec<String> = typed.lines().map(String::from).collect();
        if typed.trim().is_empty() {
            return once_removed.iter().try_for_each(|name| add(name, session));
        } else if typed.contains(['.', '/', '\\']) && path.is_file() {
            lines = names_in(&path, session)?;
            session.explain(tr!("Add a class"), String::new());
        }
        for line in lines.iter().filter(|line| !line.trim().is_empty()) {
            match Name::new(line) {
                Err(why) => session.say(sentences::sorry(labeled(&excerpt(line, 40), &why))),
                Ok(name) if is_taken(&name, session) => say_it_is_taken(&name, session),
                Ok(name)
                    if session.context.store.roster().called(&name).is_some()
                        && session.has_a_person() =>
                {
                    once_removed.push(name)
                }
                Ok(name) => add(&name, session)?,
            }
        }
    }
}

/// The reader is made for lists of words, so a person checks what it found.
fn names_in(path: &Path, session: &mut Session) -> Result<Vec<String>, Exit> {
    if let Some(names) = register::names_in(&import::rows_of(path)) {
        let options = names
            .into_iter()
            .map(|name| (Item::named(&name), true, name));
        return session.tick(tr!("Tick the names to add"), options);
    }
    let language = session.choices.language;
    let mut file = match own_list::read(path, &Options::default(), language) {
        Err(Failure::Unusable(problem)) => {
            session.advise(problem);
            return Ok(Vec::new());
        }
        file => file?,
    };
    if file.reading.columns.len() > 1
        && let Some(column) =
            session.pick(tr!("Which column has the names?"), reading::columns(&file))?
    {
        let options = Options {
            column,
            ..Options::default()
        };
        file = own_list::read(path, &options, language)?;
    }
    let mut options = Vec::new();
    for (entries, was_read) in [(file.entries, true), (file.left_out, false)] {
        for entry in entries {
            let is_a_name = was_read && !import::names_a_column(&entry.text);
            options.push((Item::named(&entry.text), is_a_name, entry.text));
        }
    }
    let names = session.tick(tr!("Tick the names to add"), options)?;
    if !file.repeated.is_empty() {
        session.advise(tr!(
            "{name} comes twice, and is added once. Type the other with an initial.",
            name = listed(&file.repeated)
        ));
    }
    Ok(names)
}

pub fn is_taken(name: &Name, session: &mut Session) -> bool {
    let namesake = session.context.store.roster().called(name);
    namesake.is_some_and(|player| !player.is_removed())
}

pub fn say_it_is_taken(name: &Name, session: &mut Session) {
    let name = name.as_str();
    session.advise(tr!(
        "The name {name} is taken. Type another, or add an initial.",
        name
    ));
}

/// For the teacher, who has given the PIN already.
fn add(name: &Name, session: &mut Session) -> Result<(), Exit> {
    let returning = returning_as(name, session)?;
    save(name, returning, session);
    Ok(())
}

/// For whoever is at the keyboard. A removed player's record is the teacher's to give back.
pub fn add_oneself(name: &Name, session: &mut Session) -> Result<(), Exit> {
    let returning = returning_as(name, session)?;
    if returning.is_some() && !pin::unlock(session)? {
        return Err(Exit::Menu);
    }
    save(name, returning, session);
    Ok(())
}

/// Next year's Zoë must not get the marks of last year's, so a person is asked.
fn returning_as(name: &Name, session: &mut Session) -> Result<Option<Player>, Exit> {
    let namesake = session.context.store.roster().called(name);
    if session.has_a_person() && namesake.as_ref().is_some_and(Player::is_removed) {
        let question = tr!("Is this the {name} who was removed?", name = name.as_str());
        let outcome = tr!("Yes brings their record back. No starts a new one.");
        if !session.confirm(question, outcome)? {
            return Ok(None);
        }
    }
    Ok(namesake)
}

fn save(name: &Name, returning: Option<Player>, session: &mut Session) {
    let news = tr!("Added: {word}", word = name.as_str());
    match returning {
        Some(player) => session.save_and_say(news, |store| store.bring_back(&player)),
        None => session.save_and_say(news, |store| store.add_player(name)),
    }
}

/// `None` for Enter alone.
pub fn ask_for_name(session: &mut Session) -> Result<Option<Name>, Exit> {
    while let Some(typed) = session.ask(tr!("Name"))? {
        match Name::new(&typed) {
            Ok(name) => return Ok(Some(name)),
            Err(why) => session.say(sentences::sorry(why)),
        }
    }
    Ok(None)
}
