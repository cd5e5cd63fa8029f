//! A person's own list from the menu: a recent one, a file, or words typed in.

use std::env;
use std::path::PathBuf;

use super::list_page;
use super::state::Session;
use crate::failure::Failure;
use crate::language::counted;
use crate::modes::list;
use crate::rules::text::{clean, excerpt};
use crate::store::{ListFile, typed_list};
use crate::ui::{Exit, Item, Page, Question, Tone};

const TITLE: &str = "Your own words";
const HOW_TO_TYPE: &str = "Type or paste the words, one on each line. A clue can follow a dash. /undo takes the last one back, and an empty line ends the list.";
const RECENT: usize = 8;

enum Way {
    Recent(ListFile),
    File,
    Typing,
}

pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    let mut options = Vec::new();
    for source in session.context.store.recent_lists(RECENT) {
        let item = Item::new(&source.name(), &choices_in(&source));
        options.push((item, Way::Recent(source)));
    }
    let file = Item::new("Open a file", "Word, Excel, CSV or text");
    options.push((file, Way::File));
    let typing = Item::new("Type them in", "They are saved for next time");
    options.extend(
        session
            .context
            .store
            .saves()
            .then_some((typing, Way::Typing)),
    );
    let source = match session.choose(Some(Page::titled(TITLE)), options, 0)? {
        Some(Way::Recent(source)) => source,
        Some(Way::Typing) => source_at(type_in(session)?, session),
        Some(Way::File) => return open_a_file(session),
        None => return Ok(()),
    };
    let list = list::load(&source)?;
    list_page::show(source, list, session)
}

fn choices_in(source: &ListFile) -> String {
    let mut choices = Vec::from_iter(source.column.iter().map(|name| format!("column {name}")));
    choices.extend(source.category.clone());
    choices.extend(source.shows_clues.then(|| "clues shown".into()));
    clean(&choices.join(", "))
}

fn source_at(path: PathBuf, session: &Session<'_>) -> ListFile {
    ListFile {
        path,
        shows_clues: session.flags.clues,
        ..ListFile::default()
    }
}

fn open_a_file(session: &mut Session<'_>) -> Result<(), Exit> {
    let request = "Type the name of the file, or drag the file here. Enter alone goes back.";
    session.context.ui.show(Page::saying(TITLE, request));
    loop {
        let source = source_at(path_from(&session.ask("File")?), session);
        match list::load(&source) {
            Err(Failure::Unusable(problem)) => session.advise(problem),
            list => return list_page::show(source, list?, session),
        }
    }
}

/// Returns the file that the words were saved in.
fn type_in(session: &mut Session<'_>) -> Result<PathBuf, Exit> {
    let request = "What shall we call this list? Enter alone goes back.";
    session.context.ui.show(Page::saying(TITLE, request));
    let name = excerpt(&session.ask("Name")?, 40);
    session.context.ui.show(Page::saying(&name, HOW_TO_TYPE));
    let mut words = Vec::new();
    // However the typing ends, even by Ctrl-C, what was typed is saved first.
    let ended = take_words(&mut words, session);
    if words.is_empty() {
        return Err(ended.err().unwrap_or(Exit::Menu));
    }
    let path = save(&name, &words, session)?;
    ended.map(|()| path)
}

fn take_words(words: &mut Vec<String>, session: &mut Session<'_>) -> Result<(), Exit> {
    loop {
        let ui = &mut session.context.ui;
        let typed = ui.ask(&Question::Lines(format!("Word {}", words.len() + 1)))?;
        match typed.trim() {
            "" => return Ok(()),
            "/undo" => drop(words.pop()),
            command if command.starts_with('/') || command == "?" => {
                ui.say(Tone::Advice.note(HOW_TO_TYPE))
            }
            lines => {
                let lines = lines.lines().map(|line| clean(&line.replace('\t', " - ")));
                words.extend(lines.filter(|line| !line.is_empty()));
            }
        }
        let latest = excerpt(&words[words.len().saturating_sub(8)..].join(", "), 150);
        ui.say_if_room(Vec::new(), Tone::Advice.note(format!("So far: {latest}")));
    }
}

fn save(name: &str, words: &[String], session: &mut Session<'_>) -> Result<PathBuf, Failure> {
    let save_in = |folder: PathBuf| typed_list::save(&folder, name, &(words.join("\n") + "\n"));
    let saved = save_in(session.context.store.folder().join("lists"));
    let path = saved
        .or_else(|_| save_in(env::temp_dir()))
        .map_err(|error| {
            let cure = format!(
                "Make room on the disk. The words were: {}",
                words.join(", ")
            );
            Failure::Unusable(format!("the list cannot be saved: {error}. {cure}"))
        })?;
    let place = clean(&path.to_string_lossy());
    let news = format!("Saved {} in {place}", counted(words.len(), "line"));
    session.recap.end_with(vec![Tone::Share.note(&news)]);
    session.context.ui.say(Tone::Plain.note(news));
    let source = source_at(path, session);
    session.context.store.remember_list(&source);
    Ok(source.path)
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
    let found = readings.into_iter().map(at_home).find(|path| path.exists());
    found.unwrap_or(by_windows.into())
}

fn at_home(path: String) -> PathBuf {
    match (path.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
