//! Asks for a file or a folder, whose name may be typed or dragged in.

use std::env;
use std::path::{Path, PathBuf};

use crate::game::Session;
use crate::ui::{Exit, Question};

/// `None` for Enter alone.
pub fn ask_for_path(prompt: String, session: &mut Session) -> Result<Option<PathBuf>, Exit> {
    let typed = session.context.ui.ask(&Question::Line(prompt))?;
    Ok((!typed.trim().is_empty())
        .then(|| path_from(&typed, &session.context.environment.working_folder)))
}

/// The same for several that were dragged in together.
pub fn ask_for_paths(prompt: String, session: &mut Session) -> Result<Option<Vec<PathBuf>>, Exit> {
    let typed = session.context.ui.ask(&Question::Line(prompt))?;
    Ok((!typed.trim().is_empty())
        .then(|| paths_from(&typed, &session.context.environment.working_folder)))
}

fn paths_from(typed: &str, folder: &Path) -> Vec<PathBuf> {
    let whole = path_from(typed, folder);
    // Windows quotes a path that has a space, and its backslashes are no escapes.
    let by_each_shell = [
        shlex::split(typed),
        shlex::split(&typed.replace('\\', "\\\\").replace("\"\"", "\" \"")),
    ];
    let mut readings = by_each_shell
        .into_iter()
        .flatten()
        .map(|parts| Vec::from_iter(parts.into_iter().map(|part| folder.join(at_home(part)))));
    let several = readings.find(|paths| paths.iter().any(|path| path.exists()));
    several.filter(|_| !whole.exists()).unwrap_or(vec![whole])
}

/// No shell stands between this prompt and a dragged file's quotes and backslashes, or a `~`. The
/// first reading that names something wins.
pub fn path_from(typed: &str, folder: &Path) -> PathBuf {
    let text = typed.trim();
    let by_unix_shell = shlex::split(text).filter(|words| words.len() == 1);
    let by_windows = text.trim_start_matches("& ").trim_matches(['\'', '"']);
    let by_windows = by_windows.replace("''", "'");
    let mut readings = vec![typed.to_owned(), text.to_owned()];
    readings.extend(by_unix_shell.into_iter().flatten());
    readings.push(by_windows.clone());
    let mut paths = readings
        .into_iter()
        .map(|reading| folder.join(at_home(reading)));
    paths
        .find(|path| path.exists())
        .unwrap_or(folder.join(by_windows))
}

fn at_home(path: String) -> PathBuf {
    match (path.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}
