//! Opening a person's own list from the menu.

use std::path::PathBuf;

use super::preview;
use super::sitting::Session;
use crate::failure::Failure;
use crate::modes::list::Source;
use crate::ui::{Exit, Item, Page, Question, Tone};

const TITLE: &str = "Your own words";

pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    let offers = vec![(Item::new("Open a file", "Word, Excel, CSV or text"), ())];
    match session.choose(Some(Page::titled(TITLE)), offers, 0)? {
        Some(()) => open_a_file(session),
        None => Ok(()),
    }
}

fn open_a_file(session: &mut Session<'_>) -> Result<(), Exit> {
    let request = "Type the name of the file, or drag the file here. Enter alone goes back.";
    session.kit.ui.show(Page::saying(TITLE, request));
    loop {
        let answer = session.kit.ui.ask(&Question::Line("File".into()))?;
        if answer.trim().is_empty() {
            return Ok(());
        }
        let source = Source {
            path: path_from(&answer),
            ..Source::default()
        };
        match source.load() {
            Err(Failure::Unusable(problem)) => session.kit.ui.say(Tone::Advice.note(problem)),
            list => return preview::show(source, list?, session),
        }
    }
}

/// No shell stands between this prompt and a dragged file's quotes and backslashes, or a `~`.
fn path_from(typed: &str) -> PathBuf {
    let path = typed.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
    let at_home = path
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| path.into())
}
