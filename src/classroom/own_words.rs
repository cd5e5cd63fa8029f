//! The list of lists.

use super::lists::open_list::OpenList;
use super::lists::page;
use super::teacher;
use crate::game::{Action, Session};
use crate::language::tr;
use crate::store::{ListId, ListName};
use crate::ui::{Exit, Item, Next};

enum Row {
    List(ListId),
    Other(Action),
}

pub fn open(session: &mut Session) -> Result<Next, Exit> {
    let lists = session.context.store.lists_on_the_menu();
    let mut options = Vec::new();
    for list in &lists {
        options.push((item_for(list, &lists), Row::List(list.ids[0])));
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

pub fn open_kept(id: ListId, session: &mut Session) -> Result<Next, Exit> {
    match OpenList::of_kept(id, &mut session.context.store) {
        Some(mut open) => page::show(&mut open, session),
        None => Ok(Next::Back),
    }
}
