//! A list's own page. It may be on a projector, so it shows no word until someone asks.

use super::open_list::{ListAction, OpenList};
use super::{choices, editing, practice, readings, typing};
use crate::classroom::copies;
use crate::classroom::marks::class::Pupil;
use crate::classroom::marks::{class_menu, opening, report, test_day};
use crate::classroom::pupils::pin;
use crate::game::Session;
use crate::language::{tr, trn};
use crate::store::List;
use crate::ui::{Exit, Item, Next, Page, Tone};

enum Row {
    Play,
    Test,
    OpenTest,
    Teacher,
    Remove,
    Other(ListAction),
}

pub fn show(open: &mut OpenList, session: &mut Session) -> Result<Next, Exit> {
    Ok(match run(open, session, View::Everyones)? {
        Next::Back => Next::Menu,
        elsewhere => elsewhere,
    })
}

/// Shows a list's page to the teacher. The page has no row for playing, so that no pupil is left at
/// it.
pub fn show_to_the_teacher(open: &mut OpenList, session: &mut Session) -> Result<Next, Exit> {
    run(open, session, View::Teachers)
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Everyones,
    Teachers,
}

/// A list takes the language of whoever first opens it, so that every pupil's test is marked alike.
pub fn take_the_language(open: &mut OpenList, session: &mut Session) {
    let (store, language) = (&mut session.context.store, session.choices.bank.language);
    if open.list.choices.language.is_none() {
        let _holds_for_this_session =
            store.choose_for_list(&mut open.list, |list| list.language = Some(language));
    }
}

fn run(open: &mut OpenList, session: &mut Session, view: View) -> Result<Next, Exit> {
    take_the_language(open, session);
    let mut arrow = 0;
    loop {
        let mut page = page(open, open.words()?.entries.len());
        let mut rows = match view {
            View::Everyones => pupils_rows(&open.list, session),
            View::Teachers => Vec::new(),
        };
        if view == View::Everyones && pin::is_locked(session) {
            page.notes.clear();
            rows.push((pin::item(), Row::Teacher));
        } else {
            rows.extend(teachers_rows(open, session));
        }
        let Some(row) = session.choose_again(page, rows, &mut arrow)? else {
            return Ok(Next::Back);
        };
        match act(row, open, session)? {
            Next::Back => {}
            elsewhere => return Ok(elsewhere),
        }
    }
}

fn act(row: Row, open: &mut OpenList, session: &mut Session) -> Result<Next, Exit> {
    match row {
        Row::Play => play(open, session),
        Row::Test => test_day::from_the_menu(&open.list, session),
        Row::OpenTest => test_day::open_for_today(&open.list, session),
        Row::Teacher if pin::unlock(session)? => {
            if let Some(latest) = OpenList::for_the_teacher(open.list.id, session)? {
                *open = latest;
            }
            show_to_the_teacher(open, session)
        }
        Row::Teacher => Ok(Next::Back),
        Row::Remove => remove(open, session),
        Row::Other(action) => action(open, session).map(|()| Next::Back),
    }
}

fn pupils_rows(list: &List, session: &mut Session) -> Vec<(Item, Row)> {
    let is_shut = pin::is_locked(session) && session.context.store.open_parts(list).is_empty();

    let test = Item::new(
        tr!("Spelling test"),
        tr!("Type each word whole, with one try"),
    );
    let test = if is_shut || opening::is_nobody(session) {
        test.set_to(tr!("practice, with no mark"))
    } else {
        test
    };
    vec![
        (Item::named(tr!("Play")), Row::Play),
        (test, Row::Test),
        (Item::named(tr!("Progress")), Row::Other(show_progress)),
    ]
}

/// With a PIN a test is opened for the day. Without one, this is the way to another week's sheet.
fn test_rows(list: &List, session: &mut Session) -> Vec<(Item, Row)> {
    let mut rows = Vec::new();
    if pin::is_locked(session) {
        rows.push((opening::item(), Row::OpenTest));
        if !session.context.store.open_parts(list).is_empty() {
            rows.push((
                Item::named(tr!("Close the test")),
                Row::Other(close_the_test),
            ));
        }
    } else if session.has_a_person() && list.choices.category.is_some() {
        rows.push((
            Item::new(tr!("Test another sheet"), tr!("For a pupil who was away")),
            Row::OpenTest,
        ));
    }
    rows
}

fn close_the_test(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    session.save_and_say(tr!("That is done."), |store| store.close_tests(&open.list));
    Ok(())
}

fn page(open: &OpenList, words: usize) -> Page {
    let mut page = Page::titled(editing::title(open.list.name(), words));
    let has_remarks = open.imported().is_some_and(|file| !file.remarks.is_empty());
    if let count @ 1.. = open.left_out() {
        page.notes.push(Tone::Advice.note(trn!(
            "{count} line or cell was left out.",
            "{count} lines or cells were left out.",
            count
        )));
    } else if has_remarks && !open.is_checked() {
        page.notes.push(Tone::Plain.note(tr!(
            "I skipped or guessed at parts of this file. Check the words."
        )));
    }
    page
}

fn teachers_rows(open: &OpenList, session: &mut Session) -> Vec<(Item, Row)> {
    let check = Item::new(
        tr!("Check the words"),
        tr!("See them, fix them, or add more"),
    );
    let report = Item::new(tr!("Class report"), tr!("How every pupil is doing"));
    let save = Item::new(tr!("Save this list"), tr!("As a file, to send home"));
    let mut rows: Vec<(Item, ListAction)> =
        vec![(check, editing::show), (report, class_menu::show)];
    if open.left_out() > 0 {
        rows.insert(
            0,
            (Item::named(tr!("See what was left out")), editing::tick),
        );
    }
    if readings::looks_wrong(open) {
        rows.insert(0, (readings::item(), readings::show));
    }
    let other = |(item, action): (Item, ListAction)| (item, Row::Other(action));
    let mut rows: Vec<_> = rows.into_iter().map(other).collect();
    rows.extend(test_rows(&open.list, session));

    rows.extend(choices::rows(open, session).into_iter().map(other));
    rows.push((save, Row::Other(copies::save_list)));
    if session.context.store.saves() {
        rows.push((Item::named(tr!("Rename this list")), Row::Other(rename)));
        rows.push((Item::named(tr!("Remove this list")), Row::Remove));
    }
    rows
}

fn play(open: &mut OpenList, session: &mut Session) -> Result<Next, Exit> {
    let settings = practice::settings(&open.list.choices, true, session);
    practice::play(open.words()?, settings, session)
}

fn show_progress(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let mut words = open.words()?;
    let pupil = Pupil::playing(&open.list, &words, &mut session.context.store);
    session.context.store.check_was_read()?;
    if pin::is_locked(session) {
        // The rest are the answers to a test that is still to come.
        words.entries.retain(|entry| pupil.has_met(&entry.text));
    }
    session.tell(report::progress(&pupil, &words.entries))
}

fn rename(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    if let Some(name) = typing::ask_for_name(open.list.name().into(), session)? {
        open.choose(session, |choices| choices.name = name)?;
    }
    Ok(())
}

fn remove(open: &mut OpenList, session: &mut Session) -> Result<Next, Exit> {
    let question = tr!("Remove {name} from the menu?", name = open.list.name());
    let outcome = tr!("Its file is not deleted, and everyone keeps their progress.");
    if session.confirm(question, outcome)?
        && session.save(|store| store.show_list(&open.list, false))
    {
        return Ok(Next::Menu);
    }
    Ok(Next::Back)
}
