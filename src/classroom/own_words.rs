//! A person's own list from the menu: a known one, a file, or words typed in.

use std::env;
use std::path::{Path, PathBuf};

use super::list_page;
use super::open_list::OpenList;
use crate::failure::Failure;
use crate::game::Session;
use crate::language::{tr, trn};
use crate::rules::text::{clean, excerpt, identity};
use crate::store::{ListChange, ListFile, new_file};
use crate::ui::{Exit, Item, Page, Question, Tone, has_a_person};

enum Way {
    Known(ListFile),
    File,
    Typing,
}

pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut options = Vec::new();
    let lists = session.context.store.known_lists();
    for file in &lists {
        options.push((item_for(file, &lists), Way::Known(file.clone())));
    }
    let file = Item::new(tr!("Open a file"), tr!("Word, Excel, CSV or text"));
    options.push((file, Way::File));
    let typing = Item::new(tr!("Type them in"), tr!("They are saved for next time"));
    options.extend(
        session
            .context
            .store
            .saves()
            .then_some((typing, Way::Typing)),
    );
    let file = match session.choose(Some(Page::titled(tr!("Your own words"))), options, 0)? {
        Some(Way::Known(file)) => file,
        Some(Way::Typing) => list_at(type_in(session)?),
        Some(Way::File) => return open_a_file(session),
        None => return Ok(()),
    };
    list_page::show(OpenList::open(file, &mut session.context.store)?, session)
}

/// Two lists of one name are told apart by their folders.
fn item_for(file: &ListFile, all: &[ListFile]) -> Item {
    let mut about: Vec<_> = file
        .column
        .iter()
        .map(|name| tr!("column {name}", name))
        .collect();
    about.extend(file.category.clone());
    let item = Item::new(file.name(), clean(&about.join(", ")));
    if all
        .iter()
        .filter(|other| other.name() == file.name())
        .count()
        == 1
    {
        return item;
    }
    let folder = file
        .path
        .ancestors()
        .skip(1)
        .find(|folder| !folder.ends_with("lists"));
    item.set_to(clean(
        &folder
            .and_then(Path::file_name)
            .unwrap_or_default()
            .to_string_lossy(),
    ))
}

fn list_at(path: PathBuf) -> ListFile {
    ListFile {
        path,
        ..ListFile::default()
    }
}

fn open_a_file(session: &mut Session<'_>) -> Result<(), Exit> {
    let request = tr!("Type the name of the file, or drag the file here. Enter alone goes back.");
    session.explain(tr!("Your own words"), request);
    loop {
        let file = list_at(path_from(&session.ask(&tr!("File"))?));
        match OpenList::open(file, &mut session.context.store) {
            Err(Failure::Unusable(problem)) => session.advise(problem),
            list => {
                let mut list = list?;
                list.change(vec![ListChange::Added], &mut session.context.store);
                return list_page::show(list, session);
            }
        }
    }
}

/// Returns the file that the words were saved in.
fn type_in(session: &mut Session<'_>) -> Result<PathBuf, Exit> {
    let request = tr!("What shall we call this list? Enter alone goes back.");
    session.explain(tr!("Your own words"), request);
    let name = excerpt(&session.ask(&tr!("Name"))?, 40);
    if let Some(path) = list_to_reopen(&name, session)? {
        return Ok(path);
    }
    session.explain(&name, how_to_type());
    let mut words = Vec::new();
    // However the typing ends, even by Ctrl-C, what was typed is saved first.
    let ended = take_words(&mut words, session);
    if words.is_empty() {
        return Err(ended.err().unwrap_or(Exit::Menu));
    }
    let path = save(&name, &words, session)?;
    ended.map(|()| path)
}

/// Someone who types a list's name again most often wants to correct it. A script is not asked.
fn list_to_reopen(name: &str, session: &mut Session<'_>) -> Result<Option<PathBuf>, Exit> {
    let Some(ListFile { path, .. }) = list_called(name, session).filter(|_| has_a_person()) else {
        return Ok(None);
    };
    let page = Page::saying(name, tr!("There is already a list of that name."));
    let options = vec![
        (
            Item::new(tr!("Open it"), tr!("You can fix its words, or add more")),
            Some(path),
        ),
        (Item::new(tr!("Make another list"), ""), None),
    ];
    session.choose(Some(page), options, 0)?.ok_or(Exit::Menu)
}

fn list_called(name: &str, session: &mut Session<'_>) -> Option<ListFile> {
    let mut lists = session.context.store.known_lists().into_iter();
    lists.find(|file| identity(&file.name()) == identity(name))
}

fn how_to_type() -> String {
    tr!(
        "Type or paste the words, one on each line. A clue can follow a dash. /undo takes the last one back, and an empty line ends the list."
    )
}

fn take_words(words: &mut Vec<String>, session: &mut Session<'_>) -> Result<(), Exit> {
    loop {
        let ui = &mut session.context.ui;
        let typed = ui.ask(&Question::Lines(tr!(
            "Word {number}",
            number = words.len() + 1
        )))?;
        match typed.trim() {
            "" => return Ok(()),
            "/undo" => {
                words.pop();
            }
            command if command.starts_with('/') || command == "?" => {
                ui.say(Tone::Advice.note(how_to_type()))
            }
            lines => {
                let lines = lines.lines().map(|line| clean(&line.replace('\t', " - ")));
                words.extend(lines.filter(|line| !line.is_empty()));
            }
        }
        let latest = excerpt(&words[words.len().saturating_sub(8)..].join(", "), 150);
        ui.say_if_room(
            Vec::new(),
            Some(Tone::Advice.note(tr!("So far: {latest}", latest))),
        );
    }
}

fn save(name: &str, words: &[String], session: &mut Session<'_>) -> Result<PathBuf, Failure> {
    let is_a_new_name = list_called(name, session).is_none();
    // Under a heading, the first word cannot be taken for a title.
    // A separator in the heading could make it look like a table's header.
    let heading = name.replace([',', ';', '|'], " ");
    let content = format!("# {heading}\n{}\n", words.join("\n"));
    let save_in = |folder: PathBuf| new_file::save(&folder, name, "txt", &content);
    let saved = save_in(session.context.store.typed_lists_folder());
    let path = saved
        .or_else(|_| save_in(env::temp_dir()))
        .map_err(|error| {
            Failure::Unusable(tr!(
                "the list cannot be saved: {error}. Make room on the disk. The words were: {words}",
                error,
                words = words.join(", ")
            ))
        })?;
    let place = clean(&path.to_string_lossy());
    let news = trn!(
        "Saved {count} line in {place}",
        "Saved {count} lines in {place}",
        words.len(),
        place
    );
    session.recap.end_with(vec![Tone::Share.note(&news)]);
    session.say(Tone::Plain.note(news));
    session.context.store.change_list(&path, &ListChange::Added);
    // A list that was removed leaves its file, so this one's may have had a number added.
    let stem = list_at(path.clone()).name();
    if is_a_new_name && stem != name && stem.starts_with(name) {
        session
            .context
            .store
            .change_list(&path, &ListChange::Name(name.into()));
    }
    Ok(path)
}

/// No shell stands between this prompt and a dragged file's quotes and backslashes, or a `~`. The
/// first reading that names something wins.
fn path_from(typed: &str) -> PathBuf {
    let text = typed.trim();
    let by_unix_shell = shlex::split(text).filter(|words| words.len() == 1);
    let by_windows = text.trim_start_matches("& ").trim_matches(['\'', '"']);
    let by_windows = by_windows.replace("''", "'");
    let mut readings = vec![typed.to_owned(), text.to_owned()];
    readings.extend(by_unix_shell.into_iter().flatten());
    readings.push(by_windows.clone());
    let existing = readings.into_iter().map(at_home).find(|path| path.exists());
    existing.unwrap_or(by_windows.into())
}

fn at_home(path: String) -> PathBuf {
    match (path.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
