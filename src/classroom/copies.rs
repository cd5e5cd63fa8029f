//! What is carried on a stick: a whole copy for another computer, or one list for a parent.

use super::dragged::{ask_for_path, ask_for_paths};
use super::lists::open_list::OpenList;
use super::pupils::changing;
use super::{merging, new_file};
use crate::failure::Failure;
use crate::game::{Action, Session};
use crate::import::exact;
use crate::language::tr;
use crate::rules::text::excerpt;
use crate::store::Merged;
use crate::ui::{Exit, Item, Page, sentences};

const LONGEST_COMPUTER_NAME: usize = 40;

pub fn rows() -> Vec<(Item, Action)> {
    let save_item = Item::new(
        tr!("Save a copy"),
        tr!("For another computer, or as a backup"),
    );
    let merge_item = Item::new(
        tr!("Bring in a copy"),
        tr!("Adds its pupils, lists and marks"),
    );
    vec![
        (save_item, Action::Do(save)),
        (merge_item, Action::Do(bring_in)),
    ]
}

fn save(session: &mut Session) -> Result<(), Exit> {
    let request =
        tr!("Drag in the folder to save it in, such as a stick. Enter alone saves it here.");
    session.explain(tr!("Save a copy"), request);
    let folder = loop {
        match ask_for_path(tr!("Folder"), session)? {
            Some(path) if !path.is_dir() => session.advise(tr!("That is not a folder.")),
            folder => break folder,
        }
    };
    let computer = excerpt(
        &gethostname::gethostname().to_string_lossy(),
        LONGEST_COMPUTER_NAME,
    );
    let name = format!("snowman {computer} {}", session.context.today());
    let copy = session.context.store.copy()?;
    match folder {
        Some(folder) => {
            new_file::tell_where(&name, new_file::save(&folder, &name, "db", &copy), session)
        }
        None => new_file::save_and_tell(&name, "db", Ok(copy), session),
    }
}

fn bring_in(session: &mut Session) -> Result<(), Exit> {
    let request = tr!(
        "Drag in the stick or folder that has the copies, or the copies themselves. Enter alone goes back."
    );
    session.explain(tr!("Bring in a copy"), request);
    while let Some(paths) = ask_for_paths(tr!("File"), session)? {
        let merged = match merging::merge(&paths, &mut session.context.store) {
            Err(Failure::Unusable(problem)) => Merged {
                refusals: vec![problem],
                ..Merged::default()
            },
            merged => merged?,
        };
        let refusals = merged.refusals.iter().map(sentences::sorry).collect();
        if merged.taken.is_empty() {
            session.context.ui.say_all(refusals);
            continue;
        }
        session.tell(Page {
            rows: merging::summary(&merged),
            ..Page::of_notes(tr!("Bring in a copy"), refusals)
        })?;
        return changing::catch_up(session);
    }
    Ok(())
}

pub fn save_list(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let file = exact::write(&open.list.entries(), open.list.choices.to_send_home());
    new_file::save_and_tell(open.list.name(), "json", Ok(file.into()), session)
}
