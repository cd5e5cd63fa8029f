//! A person's own list from the menu: a recent one, a file, or words typed in.

use std::env;
use std::path::PathBuf;

use super::preview;
use super::sitting::Session;
use crate::english::counted;
use crate::failure::Failure;
use crate::modes::list;
use crate::rules::text::{clean, excerpt};
use crate::store::{Source, typed_list};
use crate::ui::{Exit, Item, Page, Question, Tone};

const TITLE: &str = "Your own words";
const HOW_TO_TYPE: &str = "Type or paste the words, one on each line. A clue can follow a dash. /undo takes the last one back, and an empty line ends the list.";
const RECENT: usize = 8;

enum Way {
    Recent(Source),
    File,
    Typing,
}

pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    let recent = session.kit.store.recent_lists(RECENT).into_iter();
    let mut offers: Vec<_> = recent
        .map(|source| {
            (
                Item::new(&source.name(), &choices_in(&source)),
                Way::Recent(source),
            )
        })
        .collect();
    offers.push((
        Item::new("Open a file", "Word, Excel, CSV or text"),
        Way::File,
    ));
    if session.kit.store.saves() {
        offers.push((
            Item::new("Type them in", "They are saved for next time"),
            Way::Typing,
        ));
    }
    let source = match session.choose(Some(Page::titled(TITLE)), offers, 0)? {
        Some(Way::Recent(source)) => source,
        Some(Way::Typing) => source_at(type_in(session)?, session),
        Some(Way::File) => return open_a_file(session),
        None => return Ok(()),
    };
    let list = list::load(&source)?;
    preview::show(source, list, session)
}

fn choices_in(source: &Source) -> String {
    let column = source
        .column
        .as_ref()
        .map(|column| format!("column {column}"));
    let clues = source.shows_clues.then(|| "clues shown".into());
    let choices: Vec<String> = [column, source.category.clone(), clues]
        .into_iter()
        .flatten()
        .collect();
    clean(&choices.join(", "))
}

fn source_at(path: PathBuf, session: &Session<'_>) -> Source {
    Source {
        path,
        shows_clues: session.flags.clues,
        ..Source::default()
    }
}

fn open_a_file(session: &mut Session<'_>) -> Result<(), Exit> {
    let request = "Type the name of the file, or drag the file here. Enter alone goes back.";
    session.kit.ui.show(Page::saying(TITLE, request));
    loop {
        let source = source_at(path_from(&ask_or_go_back("File", session)?), session);
        match list::load(&source) {
            Err(Failure::Unusable(problem)) => session.kit.ui.say(Tone::Advice.note(problem)),
            list => return preview::show(source, list?, session),
        }
    }
}

fn ask_or_go_back(question: &str, session: &mut Session<'_>) -> Result<String, Exit> {
    let answer = session.kit.ui.ask(&Question::Line(question.into()))?;
    Some(answer)
        .filter(|answer| !answer.trim().is_empty())
        .ok_or(Exit::Menu)
}

/// Returns the file that the words were saved in.
fn type_in(session: &mut Session<'_>) -> Result<PathBuf, Exit> {
    session.kit.ui.show(Page::saying(
        TITLE,
        "What shall we call this list? Enter alone goes back.",
    ));
    let name = excerpt(&ask_or_go_back("Name", session)?, 40);
    session.kit.ui.show(Page::saying(&name, HOW_TO_TYPE));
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
        let ui = &mut session.kit.ui;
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
    let (folder, text) = (
        session.kit.store.folder().join("lists"),
        words.join("\n") + "\n",
    );
    let saved = typed_list::save(&folder, name, &text)
        .or_else(|_| typed_list::save(&env::temp_dir(), name, &text));
    let path = saved.map_err(|error| {
        Failure::Unusable(format!(
            "the list cannot be saved: {error}. Make room on the disk. The words were: {}",
            words.join(", ")
        ))
    })?;
    let news = format!(
        "Saved {} in {}",
        counted(words.len(), "line"),
        clean(&path.to_string_lossy())
    );
    session.recap.end_with(vec![Tone::Share.note(&news)]);
    session.kit.ui.say(Tone::Plain.note(news));
    session
        .kit
        .store
        .remember_list(&source_at(path.clone(), session));
    Ok(path)
}

/// No shell stands between this prompt and a dragged file's quotes and backslashes, or a `~`. The
/// first reading that names something wins.
fn path_from(typed: &str) -> PathBuf {
    let text = typed.trim();
    let by_unix_shell = shlex::split(text)
        .filter(|words| words.len() == 1)
        .map(|words| words.concat());
    let by_windows = text
        .trim_start_matches("& ")
        .trim_matches(['\'', '"'])
        .replace("''", "'");
    let at_home = |path: String| match (path.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    };
    let readings = [
        Some(typed.into()),
        Some(text.into()),
        by_unix_shell,
        Some(by_windows.clone()),
    ];
    let found = readings
        .into_iter()
        .flatten()
        .map(at_home)
        .find(|path| path.exists());
    found.unwrap_or(by_windows.into())
}
