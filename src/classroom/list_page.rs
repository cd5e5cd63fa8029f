//! A list's own page. It may be on a projector, so it shows no word until someone asks.

use super::class::Pupil;
use super::open_list::{ListAction, OpenList};
use super::{class_menu, editing, list_choices, practice, reading, report, test, typing};
use crate::game::Session;
use crate::language::{tr, trn};
use crate::ui::{Exit, Item, Page, Tone};

/// With more remarks than this, the page has an item for them.
const FEW_REMARKS: usize = 3;

pub fn show(mut open: OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut selected = 0;
    loop {
        let (items, actions): (Vec<Item>, Vec<ListAction>) =
            rows(&open, session).into_iter().unzip();
        let page = page(&open, open.words()?.entries.len());
        let place = session.choose(Some(page), items.iter().cloned().zip(0..), selected)?;
        let place: usize = place.ok_or(Exit::Menu)?;
        actions[place](&mut open, session)?;
        // The arrow stays on a row that sets something.
        selected = if items[place].value.is_empty() {
            0
        } else {
            place
        };
    }
}

fn page(open: &OpenList, words: usize) -> Page {
    let mut page = Page::titled(editing::title(open.list.name(), words));
    if open.imported().is_some_and(|file| !file.remarks.is_empty()) && !open.list.is_edited() {
        page.notes.push(Tone::Plain.note(tr!(
            "I had to guess at parts of this file. Check the words."
        )));
    }
    page
}

fn rows(open: &OpenList, session: &mut Session<'_>) -> Vec<(Item, ListAction)> {
    let test = Item::new(
        tr!("Spelling test"),
        tr!("Type each word whole, with one try"),
    );
    let check = Item::new(
        tr!("Check the words"),
        tr!("See them, fix them, or add more"),
    );
    let report = Item::new(tr!("Class report"), tr!("How every pupil is doing"));
    let mut rows: Vec<(Item, ListAction)> = vec![
        (Item::named(tr!("Play")), play),
        (test, |open, session| {
            test::from_the_menu(&open.list, session)
        }),
        (check, editing::show),
    ];
    if let Some(item) = reading::words_item(open) {
        rows.push((item, reading::choose_words));
    }
    rows.extend(list_choices::rows(open, session));
    rows.push((Item::named(tr!("Progress")), show_progress));
    rows.push((report, class_menu::show));
    if let Some(file) = open
        .imported()
        .filter(|file| file.remarks.len() > FEW_REMARKS)
    {
        let lines = trn!("{count} line", "{count} lines", file.skipped);
        rows.push((
            Item::named(tr!("Skipped")).set_to(lines),
            reading::show_remarks,
        ));
    }
    if session.context.store.saves() {
        rows.push((Item::named(tr!("Rename this list")), rename));
        rows.push((Item::named(tr!("Remove this list")), remove));
    }
    rows
}

fn play(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let settings = practice::settings(&open.list.choices, true, session);
    Err(practice::play(open.words()?, settings, session))
}

fn show_progress(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let words = open.words()?;
    let pupil = Pupil::playing(&open.list, &words, &mut session.context.store);
    session.tell(report::progress(&pupil, &words.entries))
}

fn rename(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    if let Some(name) = typing::ask_for_name(open.list.name().into(), session)? {
        list_choices::choose(open, session, |choices| choices.name = name)?;
    }
    Ok(())
}

fn remove(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let question = tr!("Remove {name} from the menu?", name = open.list.name());
    let outcome = tr!("Its file is not deleted, and everyone keeps their progress.");
    if session.confirm(question, outcome)?
        && session.save(|store| store.show_list(&open.list, false))
    {
        return Err(Exit::Menu);
    }
    Ok(())
}
