//! The class report's menu.

use super::class::Class;
use super::open_list::OpenList;
use super::{new_file, report, spreadsheet};
use crate::game::Session;
use crate::language::tr;
use crate::ui::{Exit, Item, Page};

/// A list of up to this many words has its grid above the menu, if all the pupils fit in one.
const MOST_WORDS_ABOVE: usize = 10;

type Action = fn(&Class, &mut Session<'_>) -> Result<(), Exit>;

pub fn show(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let class = Class::of(&open.list, open.words()?, &mut session.context.store);
    if class.pupils.is_empty() {
        return session.tell(Page::saying(report::title(&class), report::no_pupils()));
    }
    while let Some(action) = session.choose(Some(overview(&class)), options(), 0)? {
        action(&class, session)?;
    }
    Ok(())
}

fn overview(class: &Class) -> Page {
    let mut page = Page::titled(report::title(class));
    if class.words.entries.len() <= MOST_WORDS_ABOVE
        && let [(_, grid)] = &report::grids(class)[..]
    {
        // It would be too long to hear before every choice.
        page = Page {
            spoken: Some(Vec::new()),
            ..grid.clone()
        };
    }
    page.notes.push(report::summary(class));
    page
}

fn options() -> Vec<(Item, Action)> {
    let row = |name: String, action: Action| (Item::new(name, ""), action);
    vec![
        row(tr!("Every pupil and word"), |class, session| {
            session.browse(&report::title(class), &report::grids(class))
        }),
        row(tr!("Scores"), |class, session| {
            session.tell(report::scores(class))
        }),
        row(tr!("One pupil"), show_pupils),
        row(tr!("The hardest words"), |class, session| {
            session.tell(report::hard_words(class))
        }),
        row(tr!("Save as a spreadsheet"), save),
    ]
}

fn show_pupils(class: &Class, session: &mut Session<'_>) -> Result<(), Exit> {
    let pupils = class.pupils.iter();
    let pages: Vec<_> = pupils
        .map(|pupil| {
            (
                pupil.name.clone(),
                report::progress(pupil, &class.words.entries),
            )
        })
        .collect();
    session.browse(&report::title(class), &pages)
}

fn save(class: &Class, session: &mut Session<'_>) -> Result<(), Exit> {
    new_file::save_and_tell(
        &report::title(class),
        "csv",
        &spreadsheet::of_class(class),
        session,
    )
}
