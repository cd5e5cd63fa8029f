//! The rows of a list's page that set something. Each holds for every player.

use super::open_list::{ListAction, OpenList};
use super::{practice, reading};
use crate::classroom::marks::{opening, test_day};
use crate::classroom::new_file;
use crate::game::Session;
use crate::language::{LANGUAGES, tr};
use crate::rules::categories;
use crate::store::Ask;
use crate::ui::sentences::on_or_off;
use crate::ui::{Exit, Item, Table};
use crate::words::Bank;

/// Only those that would make a difference to this list.
pub fn rows(open: &OpenList, session: &Session) -> Vec<(Item, ListAction)> {
    let entries = open.list.entries();
    let choices = &open.list.choices;
    let settings = practice::settings(choices, true, session);
    let mut rows: Vec<(Item, ListAction)> = Vec::new();
    let mut add =
        |name, value: String, action| rows.push((Item::named(name).set_to(value), action));
    if categories(&entries).len() > 1 {
        let category = choices
            .category
            .clone()
            .unwrap_or(tr!("categories" => "all"));
        add(tr!("Category"), category, choose_category);
    }
    if entries.iter().any(|entry| !entry.clue.is_empty()) {
        let clues = match choices.shows_clues {
            Some(false) => tr!("clues" => "on request"),
            _ => tr!("clues" => "shown"),
        };
        add(tr!("Clues"), clues, switch_clues);
    }
    if choices.exact_accents || entries.iter().any(|entry| !entry.text.is_ascii()) {
        // In a test they always count.
        let accents = tr!(
            "{setting} in play",
            setting = on_or_off(choices.exact_accents)
        );
        add(tr!("Exact accents"), accents, switch_accents);
    }
    let capitals = on_or_off(test_day::capitals_count(&open.list, settings));
    add(tr!("Capitals count"), capitals, switch_capitals);
    add(
        tr!("Give the words"),
        name_of(choices.ask),
        choose_how_to_ask,
    );
    if choices.ask == Ask::Teacher {
        add(tr!("Words to read out"), String::new(), show_words_to_read);
    }
    let language = Bank::for_settings(settings).language.name;
    add(
        tr!("Language of the words"),
        language.into(),
        choose_language,
    );
    rows
}

fn switch_clues(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let were_hidden = open.list.choices.shows_clues == Some(false);
    open.choose(session, |list| list.shows_clues = Some(were_hidden))
}

fn switch_accents(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    open.choose(session, |list| list.exact_accents ^= true)
}

fn switch_capitals(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let settings = practice::settings(&open.list.choices, true, session);
    let counted = test_day::capitals_count(&open.list, settings);
    open.choose(session, |list| list.capitals_count = Some(!counted))
}

fn choose_category(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let mut options = vec![(Item::named(tr!("All")), None)];
    for name in categories(&open.list.entries()) {
        options.push((Item::named(name), Some(name.to_owned())));
    }
    let current = open.list.choices.category.clone();
    match session.change(&tr!("Category"), options, current)? {
        Some(category) => open.choose(session, |list| list.category = category),
        None => Ok(()),
    }
}

fn choose_language(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let options = LANGUAGES
        .iter()
        .map(|each| (Item::named(each.name), Some(each)));
    let current = open.list.choices.language;
    if let Some(language) = session.change(&tr!("Language of the words"), options, current)? {
        open.choose(session, |list| list.language = language)?;
        if open.imported().is_some_and(|file| file.is_in_a_code_page) {
            reading::reread(open, open.list.choices.reading.clone(), session)?;
        }
    }
    Ok(())
}

fn choose_how_to_ask(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let options = Ask::ALL.map(|ask| (Item::named(name_of(ask)), ask));
    match session.change(&tr!("Give the words"), options, open.list.choices.ask)? {
        Some(ask) => open.choose(session, |list| list.ask = ask),
        None => Ok(()),
    }
}

fn name_of(ask: Ask) -> String {
    match ask {
        Ask::Clue => tr!("By the clue, if there is one"),
        Ask::Look => tr!("Look and cover"),
        Ask::Voice => tr!("Said by the computer's voice"),
        Ask::Teacher => tr!("Read out by the teacher"),
    }
}

/// The pupils need the screen, so the teacher can print them.
fn show_words_to_read(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let Some(words) = opening::any_part(&open.list, session)? else {
        return Ok(());
    };
    let mut table = Table::new(tr!("Words to read out"), [tr!("Word"), tr!("Clue")]);
    for (number, entry) in (1..).zip(words.entries) {
        table.add([format!("{number}. {}", entry.text), entry.clue]);
    }
    session.tell(table.page())?;
    if session.confirm(tr!("Save them in a file, to print?"), words.name.clone())? {
        let text = table.page().rows.join("\r\n") + "\r\n";
        let name = format!("{} {}", words.name, table.title);
        new_file::save_here(&name, "txt", text.as_bytes(), session);
    }
    Ok(())
}
