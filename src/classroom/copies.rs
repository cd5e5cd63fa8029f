//! What is carried on a stick: a whole copy for another computer, or one list for a parent.

use super::dragged::ask_for_paths;
use super::lists::open_list::OpenList;
use super::pupils::changing;
use super::{merging, new_file};
use crate::failure::Failure;
use crate::game::{Action, Session};
use crate::import::exact;
use crate::language::tr;
use crate::rules::text::excerpt;
use crate::store::Merged;
use crate::ui::{Exit, Item, Tone, sentences};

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
    let folder = new_file::ask_for_folder(&tr!("Save a copy"), session)?;
    let computer = excerpt(
        &gethostname::gethostname().to_string_lossy(),
        LONGEST_COMPUTER_NAME,
    );
    let name = format!("snowman {computer} {}", session.context.today());
    let copy = session.context.store.copy()?;
    let saved = new_file::save_in(folder, &name, "db", &copy, session);
    new_file::say_where(saved, session);
    Ok(())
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
        if merged.taken > 0 {
            changing::catch_up(session)?;
        }
        for sentence in merging::summary(&merged, session.context.today()) {
            session.say(Tone::Good.note(sentence));
        }
        session.context.ui.say_all(refusals);
        if merged.taken > 0 {
            break;
        }
    }
    Ok(())
}

pub fn save_list(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let file = exact::write(&open.list.entries(), open.list.choices.to_send_home());
    new_file::save_here(open.list.name(), "json", file.as_bytes(), session);
    Ok(())
}
