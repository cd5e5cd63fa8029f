//! The two ways to add a list: from a file, or by typing it.

use super::open_list::OpenList;
use super::{page, readings, typing};
use crate::classroom::dragged::ask_for_path;
use crate::classroom::pupils::pin;
use crate::failure::Failure;
use crate::game::Session;
use crate::import::Options;
use crate::language::tr;
use crate::modes::own_list;
use crate::ui::{Exit, Next};

pub fn type_them_in(session: &mut Session) -> Result<Next, Exit> {
    let id = typing::type_in(session)?;
    match id.and_then(|id| OpenList::of_kept(id, &mut session.context.store)) {
        Some(open) => show_new(open, session),
        None => Ok(Next::Menu),
    }
}

pub fn open_a_file(session: &mut Session) -> Result<Next, Exit> {
    let request = tr!("Type the name of the file, or drag the file here. Enter alone goes back.");
    session.explain(tr!("Your own words"), request);
    while let Some(path) = ask_for_path(tr!("File"), session)? {
        let problem = match OpenList::of_file(&path, &Options::default(), session) {
            Err(Exit::Failed(Failure::Unusable(problem))) => problem,
            open => return show_new(open?, session),
        };
        let lines = Options::from_fields(&["lines".into()]);
        if own_list::read(&path, &lines, session.choices.bank.language).is_err() {
            session.advise(problem);
        } else if session.confirm(tr!("Open it as lines anyway?"), problem)? {
            return show_new(OpenList::of_file(&path, &lines, session)?, session);
        }
    }
    Ok(Next::Back)
}

fn show_new(mut open: OpenList, session: &mut Session) -> Result<Next, Exit> {
    let _plays_on_unsaved = session.context.store.show_list(&open.list, true);
    page::take_the_language(&mut open, session);
    if session.has_a_person() && readings::looks_wrong(&open) {
        readings::show(&mut open, session)?;
    }
    if pin::is_locked(session) {
        return page::show_to_the_teacher(&mut open, session);
    }
    page::show(&mut open, session)
}
