//! The list of lists.

use super::lists::open_list::OpenList;
use super::lists::{page, shelf};
use super::pupils::pin;
use super::teacher;
use crate::game::{Action, Session};
use crate::language::tr;
use crate::store::ListId;
use crate::ui::{Exit, Next};

enum Row {
    List(ListId),
    Other(Action),
}

pub fn open(session: &mut Session) -> Result<Next, Exit> {
    let mut options = Vec::new();
    for (item, id) in shelf::all(&mut session.context.store) {
        options.push((item, Row::List(id)));
    }
    for (item, action) in teacher::guarded(teacher::list_rows(session), session) {
        options.push((item, Row::Other(action)));
    }
    match session.pick(tr!("Your own words"), options)? {
        Some(Row::List(id)) => open_kept(id, session),
        Some(Row::Other(action)) => action.run(session),
        None => Ok(Next::Back),
    }
}

pub fn open_kept(id: ListId, session: &mut Session) -> Result<Next, Exit> {
    let open = if pin::is_locked(session) {
        OpenList::of_kept(id, &mut session.context.store)
    } else {
        OpenList::for_the_teacher(id, session)?
    };
    match open {
        Some(mut open) => page::show(&mut open, session),
        None => Ok(Next::Back),
    }
}
