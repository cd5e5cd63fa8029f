//! The list of lists, and the ways to add one.

use super::dragged::ask_for_file;
use super::open_list::OpenList;
use super::{list_page, marks_menu, typing};
use crate::failure::Failure;
use crate::game::Session;
use crate::language::tr;
use crate::store::{Id, ListName};
use crate::ui::{Exit, Item};

enum Way {
    Kept(Id),
    File,
    Typing,
    Marks,
}

pub fn open(session: &mut Session<'_>) -> Result<(), Exit> {
    let lists = session.context.store.lists_on_the_menu();
    let mut options: Vec<_> = lists
        .iter()
        .map(|list| (item_for(list, &lists), Way::Kept(list.ids[0])))
        .collect();
    options.push((
        Item::new(tr!("Open a file"), tr!("Word, Excel, CSV or text")),
        Way::File,
    ));
    if session.context.store.saves() {
        options.push((
            Item::new(tr!("Type them in"), tr!("They are saved for next time")),
            Way::Typing,
        ));
    }
    if !lists.is_empty() {
        options.push((
            Item::new(tr!("Mark book"), tr!("Every test of every pupil")),
            Way::Marks,
        ));
    }
    match session.pick(tr!("Your own words"), options)? {
        Some(Way::Marks) => marks_menu::show(session),
        Some(Way::Kept(id)) => open_kept(id, session),
        Some(Way::Typing) => open_kept(typing::type_in(session)?, session),
        Some(Way::File) => open_a_file(session),
        None => Ok(()),
    }
}

/// Two lists of one name are told apart by their days.
fn item_for(list: &ListName, all: &[ListName]) -> Item {
    let choices = &list.choices;
    let mut about = Vec::from_iter(
        choices
            .reading
            .column
            .as_ref()
            .map(|name| tr!("column {name}", name)),
    );
    about.extend(choices.category.clone());
    let item = Item::new(&choices.name, about.join(", "));
    match all
        .iter()
        .filter(|other| other.choices.name == choices.name)
        .count()
    {
        1 => item,
        _ => item.set_to(list.day.to_string()),
    }
}

pub fn open_kept(id: Id, session: &mut Session<'_>) -> Result<(), Exit> {
    let open = OpenList::of_kept(id, &mut session.context.store).ok_or(Exit::Menu)?;
    list_page::show(open, session)
}

fn open_a_file(session: &mut Session<'_>) -> Result<(), Exit> {
    let request = tr!("Type the name of the file, or drag the file here. Enter alone goes back.");
    session.explain(tr!("Your own words"), request);
    while let Some(path) = ask_for_file(session)? {
        match OpenList::of_file(&path, &mut session.context.store) {
            Err(Failure::Unusable(problem)) => session.advise(problem),
            open => {
                let open = open?;
                session.context.store.show_list(&open.list, true);
                return list_page::show(open, session);
            }
        }
    }
    Ok(())
}
