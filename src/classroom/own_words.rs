//! The list of lists, and the ways to add one.

use super::dragged::ask_for_file;
use super::open_list::OpenList;
use super::{copies, list_page, marks_menu, teacher, typing};
use crate::failure::Failure;
use crate::game::{Action, Session};
use crate::import::Options;
use crate::language::tr;
use crate::modes::own_list;
use crate::store::{Id, ListName};
use crate::ui::{Exit, Item};

enum Row {
    List(Id),
    Other(Action),
}

pub fn open(session: &mut Session) -> Result<(), Exit> {
    let lists = session.context.store.lists_on_the_menu();
    let mut options = Vec::new();
    for list in &lists {
        options.push((item_for(list, &lists), Row::List(list.ids[0])));
    }
    for (item, action) in teacher::guarded(rows(session), session) {
        options.push((item, Row::Other(action)));
    }
    match session.pick(tr!("Your own words"), options)? {
        Some(Row::List(id)) => open_kept(id, session),
        Some(Row::Other(action)) => action(session),
        None => Ok(()),
    }
}

/// Those that are the teacher's, if there is one.
pub fn rows(session: &Session) -> Vec<(Item, Action)> {
    let file = Item::new(tr!("Open a file"), tr!("Word, Excel, CSV or text"));
    let mut rows: Vec<(Item, Action)> = vec![(file, open_a_file)];
    if session.context.store.saves() {
        let typing = Item::new(tr!("Type them in"), tr!("They are saved for next time"));
        rows.push((typing, type_them_in));
        let marks = Item::new(tr!("Mark book"), tr!("Every test of every pupil"));
        rows.push((marks, marks_menu::show));
        rows.extend(copies::rows());
    }
    rows
}

/// Two lists of one name are told apart by their days.
fn item_for(list: &ListName, all: &[ListName]) -> Item {
    let choices = &list.choices;
    let column = choices.reading.column.as_ref();
    let mut about = Vec::from_iter(column.map(|name| tr!("column {name}", name)));
    about.extend(choices.category.clone());
    let item = Item::new(&choices.name, about.join(", "));
    let is_a_namesake = |other: &&ListName| other.choices.name == choices.name;
    match all.iter().filter(is_a_namesake).count() {
        1 => item,
        _ => item.set_to(list.day.to_string()),
    }
}

pub fn open_kept(id: Id, session: &mut Session) -> Result<(), Exit> {
    let mut open = OpenList::of_kept(id, &mut session.context.store).ok_or(Exit::Menu)?;
    list_page::show(&mut open, session)
}

fn type_them_in(session: &mut Session) -> Result<(), Exit> {
    let id = typing::type_in(session)?;
    show_new(
        OpenList::of_kept(id, &mut session.context.store).ok_or(Exit::Menu)?,
        session,
    )
}

fn open_a_file(session: &mut Session) -> Result<(), Exit> {
    let request = tr!("Type the name of the file, or drag the file here. Enter alone goes back.");
    session.explain(tr!("Your own words"), request);
    while let Some(path) = ask_for_file(session)? {
        let problem =
            match OpenList::of_file(&path, &Options::default(), &mut session.context.store) {
                Err(Failure::Unusable(problem)) => problem,
                open => return show_new(open?, session),
            };
        let lines = Options::from_fields(&["lines".into()]);
        if own_list::read(&path, &lines).is_err() {
            session.advise(problem);
        } else if session.confirm(tr!("Open it as lines anyway?"), problem)? {
            return show_new(
                OpenList::of_file(&path, &lines, &mut session.context.store)?,
                session,
            );
        }
    }
    Ok(())
}

fn show_new(mut open: OpenList, session: &mut Session) -> Result<(), Exit> {
    session.context.store.show_list(&open.list, true);
    if teacher::is_locked(session) {
        return list_page::show_to_the_teacher(&mut open, session);
    }
    list_page::show(&mut open, session)
}
