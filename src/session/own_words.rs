//! Opening a person's own list from the menu.

use std::path::PathBuf;

use super::sitting::Session;
use crate::modes::{Request, list};
use crate::ui::{Exit, Page, Question};

pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    let request =
        "Type the name of a text or CSV file, or drag the file here. Enter alone goes back.";
    session.kit.ui.show(Page::saying("Your own words", request));
    let answer = session.kit.ui.ask(&Question::Line("File".into()))?;
    if answer.trim().is_empty() {
        return Ok(());
    }
    let request = Request {
        words: Some(path_from(&answer)),
        category: None,
        ..session.request()
    };
    Err(session.play(&list::MODE, &request))
}

/// No shell stands between this prompt and a dragged file's quotes and backslashes, or a `~`.
fn path_from(typed: &str) -> PathBuf {
    let path = typed.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
    let at_home = path
        .strip_prefix("~/")
        .and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| path.into())
}
