//! Which test is taken, and whether it gives a mark. With a PIN, the teacher opens it for the day.

use crate::classroom::pupils::pin;
use crate::game::Session;
use crate::language::tr;
use crate::modes::own_list::Selection;
use crate::rules::categories;
use crate::store::{List, Player, Store};
use crate::ui::{Exit, Item, Page};

pub fn item() -> Item {
    Item::new(tr!("Open the test"), tr!("For today, on this computer"))
}

/// The words that the teacher has opened for today.
fn open_tests(list: &List, store: &mut Store) -> Vec<Selection> {
    let open = store.open_parts(list);
    let mut parts = if open.is_empty() {
        Vec::new()
    } else {
        parts_of(list)
    };
    parts.retain(|words| open.contains(&words.part()));
    parts
}

/// Each category, if there are several, and then the whole list.
fn parts_of(list: &List) -> Vec<Selection> {
    let entries = list.entries();
    let mut names = categories(&entries);
    if names.len() < 2 {
        names.clear();
    }
    let parts = names
        .into_iter()
        .map(|name| Selection::of(list.clone(), Some(name)));
    parts
        .chain([Selection::of_every_category(list.clone())])
        .flatten()
        .collect()
}

/// In a class, "No name" could be any pupil, and so takes no marked test.
pub fn is_nobody(session: &mut Session) -> bool {
    session.has_a_class() && session.context.store.player().is_none()
}

/// Says whether this sitting gives a mark. A test that gives none is only practice.
pub fn gives_a_mark(list: &List, words: &Selection, session: &mut Session) -> bool {
    !is_nobody(session)
        && (!pin::is_locked(session)
            || session
                .context
                .store
                .open_parts(list)
                .contains(&words.part()))
}

/// For a pupil: a test that is open, or else the category that was chosen for everyone. A workbook
/// with a sheet for each week is tested a week at a time, but a script is not asked which.
pub fn part_to_take(
    list: &List,
    category: Option<&str>,
    session: &mut Session,
) -> Result<Option<Selection>, Exit> {
    let words = Selection::of(list.clone(), category)?;
    if category.is_some() || !session.has_a_person() {
        return Ok(Some(words));
    }
    let store = &mut session.context.store;
    let mut open = open_tests(list, store);
    let player = store.player().cloned();
    if let Some(latest) = open.last().cloned() {
        open.retain(|words| !has_finished(player.as_ref(), words, store));
        return if open.is_empty() {
            Ok(Some(latest))
        } else {
            choose(open, list, session)
        };
    }
    match words.category {
        Some(_) => Ok(Some(words)),
        None => any_part(list, session),
    }
}

/// The arrow starts at the category that was chosen for everyone.
pub fn any_part(list: &List, session: &mut Session) -> Result<Option<Selection>, Exit> {
    if !session.has_a_person() {
        return Ok(Some(Selection::of(list.clone(), None)?));
    }
    choose(parts_of(list), list, session)
}

fn choose(
    mut parts: Vec<Selection>,
    list: &List,
    session: &mut Session,
) -> Result<Option<Selection>, Exit> {
    if parts.len() < 2 {
        return Ok(parts.pop());
    }
    let chosen =
        |words: &Selection| words.category.is_some() && words.category == list.choices.category;
    let arrow = parts.iter().position(chosen).unwrap_or(0);
    let options = parts.into_iter().map(|words| {
        (
            Item::named(words.category.clone().unwrap_or(tr!("All"))),
            words,
        )
    });
    session.choose(Some(Page::titled(tr!("Which test?"))), options, arrow)
}

pub fn has_finished(player: Option<&Player>, words: &Selection, store: &mut Store) -> bool {
    let attempts = store.attempts_at(player, &words.entries);
    attempts.iter().any(|sitting| sitting.mark().is_finished())
}
