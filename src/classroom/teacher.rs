//! The teacher's page, which has the rows that a PIN takes out of other menus.

use super::copies;
use super::lists::new_list;
use super::marks::marks_menu;
use super::pupils::{changing, pin};
use crate::game::{Action, Session};
use crate::language::tr;
use crate::ui::{Exit, Item, Next};

/// These rows, or else the one that they are kept behind.
pub fn guarded(rows: Vec<(Item, Action)>, session: &mut Session) -> Vec<(Item, Action)> {
    if pin::is_locked(session) {
        return vec![(pin::item(), Action::Go(show))];
    }
    rows
}

fn show(session: &mut Session) -> Result<Next, Exit> {
    if !pin::unlock(session)? {
        return Ok(Next::Back);
    }
    loop {
        let rows = [list_rows(session), changing::rows(session)].concat();
        let Some(action) = session.pick(tr!("Teacher"), rows)? else {
            return Ok(Next::Back);
        };
        match action.run(session)? {
            Next::Back => {}
            elsewhere => return Ok(elsewhere),
        }
    }
}

/// Those of "Your own words".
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
