//! Saves a file for a person, and never over another.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use super::dragged::ask_for_path;
use crate::game::Session;
use crate::language::tr;
use crate::rules::text::clean;
use crate::store::whole_file;
use crate::ui::{Exit, Tone};

pub fn save_here(name: &str, ending: &str, content: &[u8], session: &mut Session) {
    let saved = save_in(None, name, ending, content, session);
    say_where(saved, session);
}

/// Asks for a folder, and returns `None` for Enter alone.
pub fn ask_for_folder(title: &str, session: &mut Session) -> Result<Option<PathBuf>, Exit> {
    let request =
        tr!("Drag in the folder to save it in, such as a stick. Enter alone saves it here.");
    session.explain(title, request);
    loop {
        match ask_for_path(tr!("Folder"), session)? {
            Some(path) if !path.is_dir() => session.advise(tr!("That is not a folder.")),
            folder => return Ok(folder),
        }
    }
}

/// Without a folder, it goes in the one that the game was started from, or failing that the data folder.
pub fn save_in(
    folder: Option<PathBuf>,
    name: &str,
    ending: &str,
    content: &[u8],
    session: &Session,
) -> io::Result<PathBuf> {
    if let Some(folder) = folder {
        return save(&folder, name, ending, content);
    }
    path::absolute(session.context.environment.working_folder.join("."))
        .and_then(|here| save(&here, name, ending, content))
        .or_else(|_| save(session.context.store.home(), name, ending, content))
}

/// Says where a file was saved, above the next menu and again after the game.
pub fn say_where(saved: io::Result<PathBuf>, session: &mut Session) {
    let note = match saved {
        Ok(path) => Tone::Share.note(tr!(
            "Saved in {place}",
            place = clean(&path.to_string_lossy())
        )),
        Err(error) if error.kind() == io::ErrorKind::StorageFull => Tone::Advice.note(tr!(
            "It cannot be saved: {error}. Make room on the disk, and try again.",
            error
        )),
        Err(error) => Tone::Advice.note(tr!(
            "It cannot be saved there: {error}. Try another folder.",
            error
        )),
    };
    session.recap.end_with(vec![note.clone()]);
    session.say(note);
}

/// A name that is taken gets a number.
pub fn save(folder: &Path, name: &str, ending: &str, content: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let stem = file_stem(name);
    let mut number = 1;
    let mut path = folder.join(format!("{stem}.{ending}"));
    loop {
        match whole_file::write(&path, content) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            written => return written.map(|()| path),
        }
        path = folder.join(format!("{stem} {number}.{ending}"));
    }
}

/// Never a path, and never one of the names that Windows keeps for devices.
fn file_stem(name: &str) -> String {
    let is_safe = |each: char| !each.is_ascii() || each.is_alphanumeric() || "'-_".contains(each);
    let stem = clean(&name.replace(|each| !is_safe(each), " "));
    let device = stem.trim_end_matches(char::is_numeric).to_lowercase();
    match ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&device.as_str()) {
        true => format!("List {stem}").trim_end().into(),
        false => stem,
    }
}
