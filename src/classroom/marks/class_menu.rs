//! The class report's menu.

use super::class::Class;
use super::{accepting, marks_menu, report, spreadsheet};
use crate::classroom::lists::open_list::OpenList;
use crate::game::Session;
use crate::language::tr;
use crate::store::Sitting;
use crate::ui::{Exit, Item, Page};

/// A list of up to this many words has its grid above the menu, if all the pupils fit in one.
const MOST_WORDS_ABOVE: usize = 10;

enum Row {
    Grids,
    Scores,
    OnePupil,
    Answers,
    Accept,
    HardWords,
    Save,
}

pub fn show(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    session.context.store.check_whole_file()?;
    loop {
        let (today, has_symbols) = (
            session.context.today(),
            session.context.environment.has_symbols,
        );
        let class = Class::of(&open.list, open.words()?, &mut session.context.store, today);
        session.context.store.check_was_read()?;
        let title = report::title(&class);
        if class.pupils.is_empty() {
            return session.tell(Page::saying(title, report::no_pupils()));
        }
        let options = [
            (Item::named(tr!("Every pupil and word")), Row::Grids),
            (Item::named(tr!("Scores")), Row::Scores),
            (Item::named(tr!("One pupil")), Row::OnePupil),
            (marks_menu::answers_item(), Row::Answers),
            (
                Item::named(tr!("Accept a spelling for everyone")),
                Row::Accept,
            ),
            (Item::named(tr!("The hardest words")), Row::HardWords),
            (Item::named(tr!("Save as a spreadsheet")), Row::Save),
        ];
        match session.choose(Some(overview(&class, has_symbols)), options, 0)? {
            Some(Row::Grids) => session.browse(&title, &report::grids(&class, has_symbols)),
            Some(Row::Scores) => report::scores(&class)
                .into_iter()
                .try_for_each(|(_, page)| session.tell(page)),
            Some(Row::OnePupil) => session.browse(&title, &each_pupil(&class)),
            Some(Row::Answers) => {
                marks_menu::show_answers(|sitting| is_of(&class, open, sitting), session)
            }
            Some(Row::Accept) => accepting::tick_spellings(&class, &open.list, session),
            Some(Row::HardWords) => session.tell(report::hard_words(&class)),
            Some(Row::Save) => spreadsheet::save(&[spreadsheet::of_class(&class)], session),
            None => return Ok(()),
        }?;
    }
}

fn is_of(class: &Class, open: &OpenList, sitting: &Sitting) -> bool {
    let mut reported = class.pupils.iter().flat_map(|pupil| &pupil.sittings);
    open.list.id == sitting.list || reported.any(|each| each.test == sitting.test)
}

fn overview(class: &Class, has_symbols: bool) -> Page {
    let mut page = Page::titled(report::title(class));
    if class.words.entries.len() <= MOST_WORDS_ABOVE
        && let [(_, grid)] = &report::grids(class, has_symbols)[..]
    {
        // The table would be too long for a listener to hear before every choice.
        page = Page {
            spoken: Some(Vec::new()),
            ..grid.clone()
        };
    }
    page.notes.push(report::summary(class));
    page
}

fn each_pupil(class: &Class) -> Vec<(Item, Page)> {
    let mut pages = Vec::new();
    for pupil in &class.pupils {
        let page = report::progress(pupil, &class.words.entries);
        pages.push((Item::person(&pupil.name), page));
    }
    pages
}
