//! The teacher's page, which has the rows that a PIN takes out of other menus.

use super::copies;
use super::lists::open_list::OpenList;
use super::lists::{new_list, page, shelf};
use super::marks::{class_menu, marks_menu, opening, test_day};
use super::pupils::{changing, pin};
use crate::game::{Action, Session};
use crate::language::tr;
use crate::store::ListId;
use crate::ui::{Exit, Item, Next, Page};

/// Returns these rows, or the one Teacher row if a PIN hides them.
pub fn guarded(rows: Vec<(Item, Action)>, session: &mut Session) -> Vec<(Item, Action)> {
    if pin::is_locked(session) {
        return vec![(pin::item(), Action::Go(show))];
    }
    rows
}

enum Row {
    OpenTest(ListId),
    Report(ListId),
    Other(Action),
}

pub fn show(session: &mut Session) -> Result<Next, Exit> {
    if !pin::unlock(session)? {
        return Ok(Next::Back);
    }
    // Each group's file may have this week's words by now, and the rows must be for those.
    for (_, id) in shelf::newest(&mut session.context.store) {
        OpenList::of_changed_file(id, session)?;
    }
    loop {
        // The Enter after the PIN must not open a test.
        let page = Page {
            is_news: true,
            ..Page::titled(tr!("Teacher"))
        };
        let rows = rows(session);
        let next = match session.choose(Some(page), rows, 0)? {
            Some(Row::OpenTest(id)) => with_list(
                id,
                |open, session| test_day::open_for_today(&open.list, session),
                session,
            ),
            Some(Row::Report(id)) => with_list(
                id,
                |open, session| class_menu::show(open, session).map(|()| Next::Back),
                session,
            ),
            Some(Row::Other(action)) => action.run(session),
            None => return Ok(Next::Back),
        };
        match next? {
            Next::Back => {}
            elsewhere => return Ok(elsewhere),
        }
    }
}

/// This week's lists come first.
fn rows(session: &mut Session) -> Vec<(Item, Row)> {
    let newest = shelf::newest(&mut session.context.store);
    let mut rows = Vec::new();
    for (list, id) in &newest {
        rows.push((opening::item().set_to(list.label()), Row::OpenTest(*id)));
    }
    for (list, id) in &newest {
        rows.push((
            Item::named(tr!("Class report")).set_to(list.label()),
            Row::Report(*id),
        ));
    }
    if !newest.is_empty() {
        let lists = Item::new(tr!("Lists"), tr!("Check one, or open an earlier test"));
        rows.push((lists, Row::Other(Action::Go(choose_a_list))));
    }
    for (item, action) in [list_rows(session), changing::rows(session)].concat() {
        rows.push((item, Row::Other(action)));
    }
    rows
}

fn choose_a_list(session: &mut Session) -> Result<Next, Exit> {
    let lists = shelf::all(&mut session.context.store);
    match session.pick(tr!("Lists"), lists)? {
        Some(id) => with_list(id, page::show_to_the_teacher, session),
        None => Ok(Next::Back),
    }
}

fn with_list(
    id: ListId,
    act: fn(&mut OpenList, &mut Session) -> Result<Next, Exit>,
    session: &mut Session,
) -> Result<Next, Exit> {
    match OpenList::for_the_teacher(id, session)? {
        Some(mut open) => act(&mut open, session),
        None => Ok(Next::Back),
    }
}

/// Returns the teacher's rows under "Your own words".
pub fn list_rows(session: &Session) -> Vec<(Item, Action)> {
    let file = Item::new(tr!("Open a file"), tr!("Word, Excel, CSV or text"));
    let mut rows: Vec<(Item, Action)> = vec![(file, Action::Go(new_list::open_a_file))];
    if session.context.store.saves() {
        let typing = Item::new(tr!("Type them in"), tr!("They are saved for next time"));
        rows.push((typing, Action::Go(new_list::type_them_in)));
        let marks = Item::new(tr!("Mark book"), tr!("Every test of every pupil"));
        rows.push((marks, Action::Do(marks_menu::show)));
        rows.extend(copies::rows());
    }
    rows
}
